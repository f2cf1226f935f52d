//! The habits that set one rival apart from another of the same strength.

use super::{Style, Weights};
use crate::games::chains::rules::field::{Chain, Field};
use crate::games::chains::rules::{Pair, Placement, place};

/// The columns, from 0, that a side stacker keeps clear.
pub(super) const MIDDLE: [u8; 2] = [2, 3];
/// A side stacker keeps out of the middle for as long as it can stay this many rows under the rim.
const SIDE_CLEARANCE: u8 = 2;
/// What a side stacker's builder gives for each row by which the walls stand above the middle.
const DEEP_BOWL: i32 = 400;
/// The longest chain that counts as a jab.
const JAB_LINKS: u32 = 3;
/// The least garbage that makes a jab worth throwing.
const JAB_GARBAGE: i32 = 4;
/// A giant lets this much garbage fall on it, rather than break into its chain.
const GIANT_SHRUGS_OFF: i32 = 3;
/// With this many blobs, a counter player's chain is ready and it stops hurrying.
const READY_BLOBS: u32 = 36;
/// With this few empty cells left, a counter player can wait no longer.
const COUNTER_LAST_CELLS: u32 = 16;
/// With this few, a giant takes any chance that it has.
const GIANT_LAST_CELLS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// It plays only by its style and the speed of its hands.
    Plain,
    /// It throws a short chain whenever the opponent has no garbage waiting.
    Harasser,
    /// It fills the two columns at each wall before it uses the middle.
    SideStacker,
    /// Until its field is nearly full, it fires only to defend itself, and not against a few pebbles.
    Giant,
    /// It holds its chain until the opponent fires, and lets its pairs drift down meanwhile.
    Counter,
}

fn empty_cells(field: &Field) -> u32 {
    (field.visible() - field.occupied()).count()
}

impl Manner {
    /// The style with which a builder plans the moves that this manner will make.
    pub fn adapt(self, style: Style) -> Style {
        match self {
            Self::SideStacker => Style { weights: Weights { bowl: DEEP_BOWL, ..style.weights }, ..style },
            _ => style,
        }
    }

    /// Whether it fires short of its goal at an opponent who cannot answer.
    pub fn seizes_chances(self, field: &Field) -> bool {
        match self {
            Self::Giant => empty_cells(field) <= GIANT_LAST_CELLS,
            _ => self != Self::Counter,
        }
    }

    /// Whether it would fire to cancel this much garbage.
    pub fn answers(self, garbage: i32, field: &Field) -> bool {
        garbage
            > if self == Self::Giant && empty_cells(field) > GIANT_LAST_CELLS { GIANT_SHRUGS_OFF } else { 0 }
    }

    /// Whether it would throw this chain, which makes this much garbage, just to annoy.
    pub fn jabs_with(self, chain: Chain, garbage: i32) -> bool {
        self == Self::Harasser && chain.length <= JAB_LINKS && garbage >= JAB_GARBAGE
    }

    /// Whether it keeps its chain back, however long that is, unless it is attacked.
    pub fn holds_fire(self, field: &Field) -> bool {
        self == Self::Counter && empty_cells(field) > COUNTER_LAST_CELLS
    }

    /// Whether it plays for time, unless it is attacked.
    pub fn lies_in_wait(self, field: &Field) -> bool {
        self.holds_fire(field) && field.coloured().count() >= READY_BLOBS
    }

    /// Puts the moves that suit it first. The best move stays first if it fires a chain worth `goal`.
    pub fn rerank(self, ranking: &mut [Placement], field: &Field, pair: Pair, goal: u32) {
        let fires = |&best: &Placement| place(field, pair, best).resolve().score >= goal;
        if self != Self::SideStacker || ranking.first().is_some_and(fires) {
            return;
        }
        ranking.sort_by_cached_key(|&placement| {
            let heights = place(field, pair, placement).heights();
            [placement.column, placement.partner_column()].into_iter().any(|column| {
                MIDDLE.contains(&column)
                    || heights[usize::from(column)] + SIDE_CLEARANCE > field.rows().visible()
            })
        });
    }
}
