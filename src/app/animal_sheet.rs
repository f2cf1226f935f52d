//! The sheet on which the player picks an animal to be.

use crate::play::Animal;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::AMBER;
use crate::ui::{Button, Control, Cut, Rect, Sheet, Target, is_low, words};

pub fn sheet<C: Control>(chosen: Animal, choose: fn(Animal) -> C, close: C, safe: Rect) -> Sheet<'static, C> {
    let columns = if is_low(safe) {
        9
    } else if safe.w < 360.0 {
        5
    } else {
        6
    };
    let rows = Animal::ALL.len().div_ceil(columns);
    Sheet::new(words::YOUR_ANIMAL, close.clone())
        .custom(rows as f32 * 60.0, move |ui, rect| {
            for (index, animal) in Animal::ALL.into_iter().enumerate() {
                let cell = rect.cell(index, columns, rows, 0.0);
                let badge = cell.fit(1.0).inset(3.0);
                ui.target(Target::new(choose(animal), cell, animal.title()).chosen(Some(animal == chosen)));
                if animal == chosen {
                    ui.disc(badge.center(), badge.w / 2.0 + 3.0, AMBER);
                }
                ui.art(Portrait(animal, if animal == chosen { Mood::Happy } else { Mood::Calm }), badge);
            }
        })
        .footer([Button::new(close, chosen.title())
            .icon(crate::ui::Icon::Check)
            .primary()
            .named(words::DONE)])
}
