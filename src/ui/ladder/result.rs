//! The result of a game on a ladder, whose main button is Next or Try again.

use super::rung::Rung;
use crate::play::saves::Tally;
use crate::play::text::texts;
use crate::play::{Animal, Outcome, Store, Text};
use crate::ui::cast::{self, Moment, Portrait};
use crate::ui::records::draw_stars;
use crate::ui::words::{LADDER, NAMED, NEXT, PLAY_AGAIN};
use crate::ui::{Button, Canvas, Control, Cut, Icon, Ink, Rect, Request, Sheet, is_low};

texts! {
    TRY_AGAIN: "Try again", "もう一度";
    STARS: "{0} of 3 stars", "星3つ中{0}つ";
}

/// Losses in a row after which help is offered.
const LOSSES_BEFORE_HELP: usize = 3;

/// Whether the player keeps losing at a level of the game's tally.
pub fn needs_help(store: &mut Store, game: &str, level: usize) -> bool {
    Tally::load(store, game).losses_running(level) >= LOSSES_BEFORE_HELP
}

/// How a rung ended.
pub struct Finish<C> {
    pub game: &'static str,
    /// Who has a last word. A lesson may have nobody.
    pub rival: Option<Animal>,
    pub outcome: Outcome,
    /// What this game earned, which is none unless it was won and counted.
    pub stars: u8,
    /// How it ended or how to earn the next star, in one short sentence.
    pub remark: Text,
    /// The rung above this one, if there is one.
    pub next: Option<Rung>,
    /// Plays this rung again.
    pub again: C,
    /// A handicap or a lesson, to be offered if [`needs_help`].
    pub help: Option<Button<C>>,
}

impl<C: Control> Finish<C> {
    /// Fills a result's sheet, to which the game may add a row of its own buttons.
    pub fn fill<'a>(self, mut sheet: Sheet<'a, C>, safe: Rect) -> Sheet<'a, C> {
        let Self { game, rival, outcome, stars, remark, next, again, help } = self;
        let height = if is_low(safe) || safe.h < 600.0 { 64.0 } else { 88.0 };
        if rival.is_some() || stars > 0 {
            sheet = sheet.custom(height, move |ui, rect| draw_last_word(ui, rect, rival, outcome, stars));
        }
        if remark != Text::default() {
            sheet = sheet.custom(20.0, move |ui, rect| {
                let ink = Ink::new(15.0, ui.theme.muted);
                ui.text(&remark, rect.pad(0.0, -5.0), ink);
                ui.announce(rect, remark);
            });
        }
        if let Some(help) = help.filter(|_| outcome == Outcome::Lost) {
            sheet = sheet.buttons([help.icon(Icon::Hint)]);
        }
        let ladder = Button::round(Request::Ladder(game), Icon::Ladder, LADDER);
        sheet.footer(match (outcome, next) {
            (Outcome::Won, Some(next)) => {
                let onward = Button::new(Request::Replace(next.link), NEXT);
                vec![ladder, Button::round(again, Icon::Again, PLAY_AGAIN), onward.icon(Icon::Play).primary()]
            }
            (Outcome::Won, None) => vec![ladder, Button::new(again, PLAY_AGAIN).icon(Icon::Again).primary()],
            _ => vec![ladder, Button::new(again, TRY_AGAIN).icon(Icon::Again).primary()],
        })
    }
}

fn draw_last_word(canvas: &mut Canvas, mut rect: Rect, rival: Option<Animal>, outcome: Outcome, stars: u8) {
    let badge = rect.cut_left(if rival.is_some() { rect.h } else { 0.0 });
    if stars > 0 {
        let row = rect.cut_bottom(if rival.is_some() { rect.h * 0.5 } else { rect.h });
        draw_stars(canvas, row.fit(3.3), stars.into());
        canvas.announce(row, STARS.with(&[&stars]));
    }
    let Some(rival) = rival else { return };
    let moment = Moment::after(outcome);
    let line = cast::line(rival, moment);
    canvas.shadow(badge, badge.w / 2.0, 2.0);
    canvas.art(Portrait(rival, moment.mood()), badge);
    rect.cut_left(12.0);
    cast::draw_speech(canvas, &line, rect, badge.center());
    canvas.announce(rect, NAMED.with(&[&rival.name(), &line]));
}
