//! A table in miniature, for lists of saved games.

use super::cloth::draw_cloth;
use super::style::GOLD;
use crate::games::concentration::rules::Concentration;
use crate::ui::theme::{CREAM, PLUM, WHITE, mix};
use crate::ui::{Canvas, Cut, Rect};

const MATCHED: u8 = b'o';
const FACE_DOWN: u8 = b'#';
const MOST_CARDS: usize = 52;

/// A letter for each card.
pub fn picture(game: &Concentration) -> String {
    game.places().map(|place| char::from(game.matched_by(place).map_or(FACE_DOWN, |_| MATCHED))).collect()
}

pub fn draw(canvas: &mut Canvas, rect: Rect, picture: &str) -> bool {
    let count = picture.len();
    if !(1..=MOST_CARDS).contains(&count) {
        return false;
    }
    draw_cloth(canvas, rect.inset(-4.0));
    let columns = (count as f32).sqrt().ceil() as usize;
    for (index, card) in picture.bytes().enumerate() {
        let place = rect.inset(2.0).cell(index, columns, count.div_ceil(columns), 1.5);
        canvas.fill(place, 2.0, if card == MATCHED { CREAM } else { mix(PLUM, WHITE, 0.2) });
        canvas.disc(place.center(), place.w * 0.2, if card == MATCHED { PLUM } else { GOLD });
    }
    true
}
