//! Writes a field, its pairs and its goal as links to the other simulators.

use super::custom::Goal;
use super::site_codes::{ALPHABET, COLOURS, GOAL_KINDS};
use crate::games::chains::rules::Pair;
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, Spot};

fn mark(value: usize) -> char {
    ALPHABET.as_bytes()[value].into()
}

fn number(colour: Colour) -> usize {
    COLOURS.iter().position(|&known| known == colour).unwrap_or(0)
}

/// The cells from the highest row that is in use, numbered 0 for empty, 1 to 5 by colour and 6 for garbage.
fn cells(field: &Field) -> Vec<usize> {
    let top = field.cells().map(|(spot, _)| spot.row).max().unwrap_or(0);
    let spots = (0..=top).rev().flat_map(|row| (0..COLUMNS).map(move |column| Spot { column, row }));
    let numbered = |spot| match field.get(spot) {
        Cell::Empty => 0,
        Cell::Blob(colour) => 1 + number(colour),
        Cell::Garbage => 6,
    };
    spots.map(numbered).collect()
}

fn two_cell_code(field: &Field) -> String {
    cells(field).chunks(2).map(|two| mark(8 * two[0] + two[1])).collect()
}

/// It holds the field alone.
pub fn puyo_nexus(field: &Field) -> String {
    let code: String = cells(field).into_iter().map(|cell| char::from(b"0475681"[cell])).collect();
    format!("https://puyonexus.com/chainsim/?w=6&h=12&chain={code}")
}

/// It holds no goal.
pub fn puyop(field: &Field, pairs: &[Pair]) -> String {
    let step = |pair: &Pair| [mark(5 * number(pair.pivot) + number(pair.partner)), '0'];
    let steps: String = pairs.iter().flat_map(step).collect();
    format!("https://www.puyop.com/s/{}_{steps}", two_cell_code(field))
}

pub fn ishikawa(field: &Field, pairs: &[Pair], goal: Option<Goal>) -> String {
    let step = |pair: &Pair| [mark(2 * (number(pair.pivot) + 6 * number(pair.partner))), '1'];
    let steps: String = pairs.iter().flat_map(step).collect();
    let page = if goal.is_some() { "pn" } else { "ps" };
    let mut link = format!("https://ishikawapuyo.net/simu/{page}.html?{}_{steps}", two_cell_code(field));
    if let Some(goal) = goal {
        let kind = GOAL_KINDS[goal.kind as usize] + usize::from(goal.or_more);
        link.push_str("__");
        link.extend([kind, goal.subject.index(), goal.number.into()].map(mark));
    }
    link
}
