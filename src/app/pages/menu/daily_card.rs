//! The daily challenge on the menu.

use crate::app::pages::shared::challenges::{DailyProgress, challenges};
use crate::app::pages::shared::flame::{Flame, warmth};
use crate::ui::theme::{WHITE, deep};
use crate::ui::{Cut, Icon, Ink, Rect, Request, Target, Ui, square, vec2, words};

/// The width that the words and the marks need side by side.
const LEAST_ROOM: f32 = 190.0;

pub fn draw<C>(ui: &mut Ui<C>, progress: &DailyProgress, rect: Rect) {
    let (visit, theme) = (Request::visit_page(Request::DAILY), ui.theme);
    ui.target(Target::new(visit.clone(), rect, words::NAMED.with(&[&words::DAILY, &progress.summary()])));
    let sunk = f32::from(ui.is_pressed(visit));
    let mut rest = rect.offset(vec2(0.0, sunk));
    ui.shadow(rest, 20.0, 4.0 - 3.0 * sunk);
    ui.fill(rest, 20.0, warmth(&theme));
    rest = rest.pad(8.0, (rect.h - 40.0) / 2.0);
    ui.art(Flame { awake: progress.done() > 0 }, square(rest.cut_left(38.0).center(), 36.0));
    // On a narrow card, the marks take the place of the words that count them.
    let (is_narrow, count) = (rest.w < LEAST_ROOM, progress.stars.len() as f32);
    let pitch = if is_narrow { 19.0 } else { (rest.w * 0.095).min(26.0) };
    let mut marks =
        if is_narrow { rest.cut_bottom(18.0).pad(4.0, 0.0) } else { rest.cut_right(pitch * count + 2.0) };
    for ((entry, _), &stars) in challenges().zip(&progress.stars) {
        let (centre, radius) = (marks.cut_left(pitch).center(), pitch * 0.44);
        ui.disc(centre, radius, if stars > 0 { deep(entry.colour) } else { theme.card });
        match stars {
            0 => ui.ring(centre, radius, 2.0, entry.colour),
            _ => ui.tinted(Icon::Check, square(centre, radius * 1.5), WHITE),
        }
    }
    rest = rest.pad(4.0, 1.0);
    ui.one_line(words::DAILY, rest.cut_top(21.0), Ink::new(16.0, theme.ink).left());
    if !is_narrow {
        ui.one_line(progress.summary(), rest, Ink::new(12.0, theme.ink).left());
    }
}
