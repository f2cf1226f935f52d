//! The actions of a battle, and how links spell them.

use std::fmt;
use std::str::FromStr;

use super::{ActionError, Direction, Intent, Square, UnitId};

/// One enemy's part of a turn: the square that it walks to, or stays on, and its next attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub to: Square,
    pub intent: Option<Intent>,
}

/// Written `1-c5`, `1xc4` and `end/d3u/e5/f2l3`, with units numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move {
        unit: UnitId,
        to: Square,
    },
    Act {
        unit: UnitId,
        target: Square,
    },
    /// The enemies strike, and then each that is left follows its order. `ai::end_turn` makes this.
    End(Vec<Order>),
}

impl Action {
    fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        if let Some(orders) = text.strip_prefix("end") {
            let orders = orders.split('/').filter(|order| !order.is_empty());
            return orders.map(Order::read).collect::<Option<_>>().map(Self::End);
        }
        let (number, square) = text.split_once(['-', 'x'])?;
        let (unit, to) = (UnitId(number.parse::<u8>().ok()?.checked_sub(1)?), square.parse().ok()?);
        Some(if text.contains('-') { Self::Move { unit, to } } else { Self::Act { unit, target: to } })
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        Self::read(text).ok_or(ActionError::Unreadable)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { unit, to } => write!(f, "{}-{to}", u32::from(unit.0) + 1),
            Self::Act { unit, target } => write!(f, "{}x{target}", u32::from(unit.0) + 1),
            Self::End(orders) => {
                f.write_str("end")?;
                orders.iter().try_for_each(|order| write!(f, "/{}{}", order.to, spell(order.intent, 1)))
            }
        }
    }
}

impl Order {
    fn read(text: &str) -> Option<Self> {
        let (to, rest) = Square::read_start(text)?;
        Some(Self { to, intent: if rest.is_empty() { None } else { Some(read_intent(rest)?) } })
    }
}

/// Spells an intent with the first `letters` of its direction, then its distance unless that is 1: `u`,
/// `up3`.
pub(super) fn spell(intent: Option<Intent>, letters: usize) -> String {
    let Some(Intent { direction, distance }) = intent else { return String::new() };
    let word: String = direction.word().chars().take(letters).collect();
    if distance == 1 { word } else { format!("{word}{distance}") }
}

/// Reads `up`, `u` or `up3`.
fn read_intent(text: &str) -> Option<Intent> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let direction = read_direction(word)?;
    Some(Intent { direction, distance: if word == text { 1 } else { text[word.len()..].parse().ok()? } })
}

pub(super) fn read_direction(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| word == way.word() || word == &way.word()[..1])
}

/// As a link's actions spell it: `u`, `l3`.
impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(Some(*self), 1))
    }
}
