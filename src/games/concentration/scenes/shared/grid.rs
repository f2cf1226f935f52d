//! Where the cards lie. The grid is fixed at the deal, because players remember places.

use serde::{Deserialize, Serialize};

use crate::games::concentration::rules::Place;
use crate::ui::{Rect, TOUCH, Vec2, around, vec2};

/// The full deck's customary four rows of thirteen.
const CUSTOMARY: (usize, usize) = (52, 13);
/// A card's width over its height, at its slimmest and at its usual stoutest.
const SLIM: f32 = 0.68;
const STOUT: f32 = 0.76;
/// A card narrower than this may grow toward a square, to stay under a finger.
const COMFORTABLE: f32 = 50.0;
const WIDEST: f32 = 170.0;
/// The gap between cards, as a share of their pitch.
const GAP: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    columns: usize,
    /// Whether it was dealt on a wide screen.
    wide: bool,
}

impl Grid {
    /// So many columns on an upright screen, whatever its size.
    pub const fn upright(columns: usize) -> Self {
        Self { columns, wide: false }
    }

    pub fn choose(cards: usize, area: Rect, wide: bool) -> Self {
        let size = |columns| Self { columns, wide }.lay(cards, area, wide).card;
        if cards == CUSTOMARY.0 && size(CUSTOMARY.1).min_element() >= TOUCH {
            return Self { columns: CUSTOMARY.1, wide };
        }
        // Finger-sized cards come first. Of grids whose cards are equally large, the fullest and then the squarest.
        let merit = |&columns: &usize| {
            let rows = cards.div_ceil(columns);
            let empty = columns * rows - cards;
            let (card, area) = (size(columns), size(columns).element_product() as u32);
            (card.min_element() >= TOUCH, area, std::cmp::Reverse((empty, columns.abs_diff(rows))))
        };
        Self { columns: (1..=cards).max_by_key(merit).unwrap_or(1), wide }
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    /// Whether it is the four long rows in which a whole deck is laid out.
    pub fn is_customary(self) -> bool {
        self.columns == CUSTOMARY.1
    }

    /// A save may hold anything.
    pub fn suits(self, cards: usize) -> bool {
        (1..=cards).contains(&self.columns)
    }

    /// It makes a quarter turn if the screen has turned and that makes the cards larger.
    pub fn lay(self, cards: usize, area: Rect, wide: bool) -> Layout {
        let [dealt, turned] = [false, true].map(|turned| Layout::new(cards, self.columns, area, turned));
        if wide != self.wide && turned.card.element_product() > dealt.card.element_product() {
            turned
        } else {
            dealt
        }
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    cards: usize,
    columns: usize,
    turned: bool,
    centre: Vec2,
    pitch: Vec2,
    card: Vec2,
}

impl Layout {
    fn new(cards: usize, columns: usize, area: Rect, turned: bool) -> Self {
        let (across, down) = (columns as f32, cards.div_ceil(columns) as f32);
        let cell = area.size() / if turned { vec2(down, across) } else { vec2(across, down) };
        let gap = if cell.min_element() < COMFORTABLE { 2.5 } else { cell.min_element().min(WIDEST) * GAP };
        let room = (cell - gap).max(Vec2::ONE);
        let width = (room.y * STOUT).max(room.y.min(COMFORTABLE)).min(room.x).min(WIDEST);
        let card = vec2(width, room.y.min(width / SLIM));
        Self { cards, columns, turned, centre: area.center(), pitch: cell.min(card + gap * 2.5), card }
    }

    /// A short last row is centred.
    pub fn rect(&self, place: Place) -> Rect {
        let (column, row) = (place.index() % self.columns, place.index() / self.columns);
        let counts = vec2(
            (self.cards - row * self.columns).min(self.columns) as f32,
            self.cards.div_ceil(self.columns) as f32,
        );
        let offset = vec2(column as f32, row as f32) - (counts - 1.0) / 2.0;
        around(self.centre + self.pitch * if self.turned { -offset.perp() } else { offset }, self.card)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::concentration::rules::Deck;

    const UPRIGHT: Rect = Rect { x: 0.0, y: 0.0, w: 366.0, h: 660.0 };
    const SIDEWAYS: Rect = Rect { x: 0.0, y: 0.0, w: 614.0, h: 366.0 };

    #[test]
    fn the_full_deck_lies_in_four_rows_of_thirteen_where_that_fits() {
        assert_eq!(Grid::choose(52, SIDEWAYS, true).columns, 13);
        assert_eq!(Grid::choose(52, UPRIGHT, false).columns, 6);
    }

    #[test]
    fn on_a_phone_cards_are_finger_sized_and_apart_however_it_is_turned() {
        let ways = [(UPRIGHT, false), (SIDEWAYS, true)];
        for &cards in Deck::Standard.sizes() {
            for ((dealt, was_wide), (area, wide)) in
                ways.into_iter().flat_map(|way| ways.map(|now| (way, now)))
            {
                let layout = Grid::choose(cards, dealt, was_wide).lay(cards, area, wide);
                let rects: Vec<Rect> = (0..cards).map(|index| layout.rect(Place::new(index))).collect();
                for (index, rect) in rects.iter().enumerate() {
                    assert!(rect.size().min_element() >= TOUCH, "{cards} cards: {rect:?}");
                    assert!(area.contains(rect.point()) && area.contains(rect.point() + rect.size()));
                    assert!(!rects[..index].iter().any(|other| other.overlaps(rect)));
                }
            }
        }
    }
}
