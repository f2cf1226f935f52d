//! The daily challenge on the menu.

use super::{Standing, TITLE, challenges, visit};
use crate::ui::theme::{AMBER, CORAL, CREAM, INK, Theme, WHITE, deep, hex};
use crate::ui::{Art, Color, Cut, Icon, Ink, Pen, Rect, Target, Ui, square, vec2, words};

/// The streak's mascot, which sleeps until the day's first win.
#[derive(Hash)]
pub struct Flame {
    pub awake: bool,
}

impl Art for Flame {
    fn draw(&self, pen: &mut Pen) {
        let (outer, inner) = if self.awake { (CORAL, hex(0xFFD262)) } else { (AMBER, CREAM) };
        pen.plump(
            "M50 6C56 26 84 36 84 63A34 32 0 0 1 16 63Q16 46 27 33Q30 41 35 43Q34 20 50 6Z",
            2.0,
            outer,
        );
        pen.fill("M52 36C58 50 75 54 75 70A25 21 0 0 1 25 70C25 56 46 52 52 36Z", inner);
        pen.both_sides(|pen| match self.awake {
            true => pen.disc(40.0, 68.0, 3.4, INK),
            false => pen.stroke("M35 68q4 4 8 0", 2.6, INK),
        });
        pen.stroke(if self.awake { "M44 76q6 7 12 0" } else { "M48 79h4" }, 2.8, INK);
    }
}

/// The ground behind the flame. Amber would be muddy in the dark.
pub fn warmth(theme: &Theme) -> Color {
    theme.wash(if theme.dark { CORAL } else { AMBER })
}

pub struct Card(Standing);

impl Card {
    pub fn new(ui: &mut Ui) -> Self {
        Self(Standing::load(ui))
    }

    pub fn draw(&mut self, ui: &mut Ui, rect: Rect) {
        if self.0.day != ui.today() {
            *self = Self::new(ui);
        }
        let (Self(standing), theme) = (self, ui.theme);
        ui.target(Target::new(visit(), rect, words::NAMED.with(&[&TITLE, &standing.summary()])));
        let sunk = f32::from(ui.is_pressed(visit()));
        let mut rest = rect.offset(vec2(0.0, sunk));
        ui.shadow(rest, 20.0, 4.0 - 3.0 * sunk);
        ui.fill(rest, 20.0, warmth(&theme));
        rest = rest.pad(8.0, (rect.h - 40.0) / 2.0);
        ui.art(Flame { awake: standing.done() > 0 }, square(rest.cut_left(38.0).center(), 36.0));
        let pitch = (rest.w * 0.095).min(26.0);
        let mut marks = rest.cut_right(pitch * standing.stars.len() as f32 + 2.0);
        for ((entry, _), &stars) in challenges().zip(&standing.stars) {
            let (centre, radius) = (marks.cut_left(pitch).center(), pitch * 0.44);
            ui.disc(centre, radius, if stars > 0 { deep(entry.colour) } else { theme.card });
            match stars {
                0 => ui.ring(centre, radius, 2.0, entry.colour),
                _ => ui.tinted(Icon::Check, square(centre, radius * 1.5), WHITE),
            }
        }
        rest = rest.pad(4.0, 1.0);
        ui.one_line(TITLE, rest.cut_top(21.0), Ink::new(16.0, theme.ink).left());
        ui.one_line(standing.summary(), rest, Ink::new(12.0, theme.ink).left());
    }
}
