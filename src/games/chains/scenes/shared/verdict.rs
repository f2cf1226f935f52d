//! The row of a result sheet that says how a game or a puzzle went.

use crate::games::chains::art::{Look, Mood, blob};
use crate::games::chains::rules::field::{Cell, Colour};
use crate::play::Text;
use crate::ui::{Control, Cut, Ink, Sheet};

/// Adds a row of words to a result, beside a blob that is happy or dizzy.
pub fn verdict<C: Control>(sheet: Sheet<'static, C>, is_happy: bool, words: Text) -> Sheet<'static, C> {
    let mood = if is_happy { Mood::Happy } else { Mood::Dizzy };
    sheet.custom(56.0, move |ui, mut rect| {
        blob(ui, Cell::Blob(Colour::Yellow), rect.cut_left(rect.h), Look { mood, ..Look::default() });
        rect.cut_left(12.0);
        let ink = Ink::new(16.0, ui.theme.ink).left();
        ui.text(&words, rect, ink);
        ui.announce(rect, words);
    })
}
