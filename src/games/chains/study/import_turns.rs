//! The pairs, moves, garbage and goal that follow the field in a link to puyop.com or ishikawapuyo.net.

use super::custom::{CustomError, Goal, GoalKind, MOST_GARBAGE, MOST_TURNS, Subject, Turn};
use super::import::simulator_address;
use super::site_codes::{ALPHABET, COLOURS, GOAL_KINDS};
use crate::games::chains::rules::field::COLUMNS;
use crate::games::chains::rules::{Pair, Placement, Side};
use crate::play::{errors, quote, without_closing_marks};

errors! {
    pub enum TurnsError from [Custom(CustomError)] {
        BadTurn { number: usize, text: String }: "Step {0} of this link, {1}, is not a pair, a move or garbage that Chains can read.",
            "このリンクの{0}手目の{1}は、ペア、手、おじゃまのどれとしても読めません。";
        BadGoal { text: String }: "This link's goal, {0}, is not one that Chains knows.",
            "このリンクのクリア条件{0}は読めません。";
    }
}

/// On puyop.com, a step whose second value is this or more is garbage, and the excess is its whole rows.
const PUYOP_GARBAGE: usize = 56;

#[derive(Default)]
pub struct Tail {
    pub turns: Vec<Turn>,
    pub goal: Option<Goal>,
    /// Whether the steps stop half way through one, as in a link that a message has cut short.
    pub is_cut_short: bool,
}

/// Reads what follows the field. A text with nothing there, or with no such link, gives no turns and no goal.
pub fn read(text: &str) -> Result<Tail, TurnsError> {
    let Some((host, path)) = simulator_address(text).filter(|(host, _)| host != "puyonexus.com") else {
        return Ok(Tail::default());
    };
    let is_puyop = host == "puyop.com";
    let code = path.split(['?', '&']).nth(usize::from(!is_puyop)).unwrap_or_default();
    let tail = &code[code.find('_').unwrap_or(code.len())..];
    let (steps, goal) = tail.split_once("__").filter(|_| !is_puyop).unwrap_or((tail, ""));
    let steps: Vec<char> = whole_units(steps, 2).chars().take(2 * MOST_TURNS + 1).collect();
    if steps.len() > 2 * MOST_TURNS {
        return Err(CustomError::TooManyTurns { most: MOST_TURNS }.into());
    }
    let read_turn = |(index, marks): (usize, &[char])| {
        let text = String::from_iter(marks);
        let turn = match is_puyop {
            // For its last two values, puyop.com writes brackets where ishikawapuyo.net has a dot and a dash.
            true => values(&text.replace('[', ".").replace(']', "-")).and_then(puyop_turn),
            false => values(&text).and_then(ishikawa_turn),
        };
        turn.ok_or_else(|| TurnsError::BadTurn { number: index + 1, text: quote(&text) })
    };
    let is_cut_short = steps.len() % 2 == 1 && whole_units(goal, 3).is_empty();
    let turns = steps[..steps.len() - usize::from(is_cut_short)]
        .chunks(2)
        .enumerate()
        .map(read_turn)
        .collect::<Result<_, _>>()?;
    let read_goal =
        |text| values(text).and_then(ishikawa_goal).ok_or(TurnsError::BadGoal { text: quote(text) });
    let goal = Some(whole_units(goal, 3)).filter(|goal| !goal.is_empty()).map(read_goal).transpose()?;
    Ok(Tail { turns, goal, is_cut_short })
}

/// A part without the punctuation around it. A dot is also a value, so one stays if the part is short without it.
fn whole_units(part: &str, unit: usize) -> &str {
    let part = part.trim_start_matches('_');
    let end = without_closing_marks(part).len();
    &part[..end + usize::from(!end.is_multiple_of(unit) && part[end..].starts_with('.'))]
}

fn values<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    text.chars().map(|mark| ALPHABET.find(mark)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn pair(pivot: usize, partner: usize) -> Option<Pair> {
    Some(Pair { pivot: *COLOURS.get(pivot)?, partner: *COLOURS.get(partner)? })
}

fn placement(column: usize, side: usize) -> Option<Placement> {
    (column < COLUMNS.into()).then_some(Placement { column: column as u8, side: *Side::ALL.get(side)? })
}

fn puyop_turn([colours, place]: [usize; 2]) -> Option<Turn> {
    if let Some(rows) = place.checked_sub(PUYOP_GARBAGE) {
        let counts = std::array::from_fn(|column| (rows + (colours >> column & 1)) as u8);
        return counts.iter().all(|&count| count <= MOST_GARBAGE).then_some(Turn::Garbage(counts));
    }
    let at = match place {
        0 => None,
        _ if place % 2 == 1 => return None,
        _ => Some(placement((place / 8).checked_sub(1)?, place / 2 % 4)?),
    };
    Some(Turn::Pair(pair(colours / 5, colours % 5)?, at))
}

fn ishikawa_turn([colours, place]: [usize; 2]) -> Option<Turn> {
    if colours % 12 == 10 {
        let count = |column: usize| (colours / 12 + (place >> (5 - column) & 1)) as u8;
        return Some(Turn::Garbage(std::array::from_fn(count)));
    }
    let at = match place {
        _ if colours % 2 == 1 => return None,
        1 => None,
        _ if place % 2 == 1 => return None,
        _ => Some(placement(place / 2 % 6, place / 12)?),
    };
    Some(Turn::Pair(pair(colours / 2 % 6, colours / 12)?, at))
}

fn ishikawa_goal([code, subject, number]: [usize; 3]) -> Option<Goal> {
    let or_more = code % 2 == 1;
    let kind = GoalKind::ALL[GOAL_KINDS.iter().position(|&exactly| exactly == code - code % 2)?];
    let goal = Goal { kind, subject: *Subject::ALL.get(subject)?, number: number as u8, or_more };
    (kind.has_number() || !or_more).then_some(goal.normalised())
}
