//! Places and directions.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::play::text::texts;
use crate::play::{Language, Say, Text, errors, quote};

errors! {
    pub enum SquareError {
        NotASquare { text: String }: "{0} is not a square, which looks like c5.", "{0}はマスではありません。c5 のように書きます。";
    }
}

/// The most columns or rows that a map can have, so that one row of [`Squares`] fits in a `u64`.
pub(super) const MAX_SIDE: u8 = 64;

texts! {
    NORTH: "up", "上";
    EAST: "right", "右";
    SOUTH: "down", "下";
    WEST: "left", "左";
}

/// A column and row, from 0 at the top left. It is written as in a spreadsheet: `a1`, `c5`, `aa30`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub x: u8,
    pub y: u8,
}

impl Square {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The neighbour, which may be off the map: see [`super::Map::contains`].
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        self.ahead(direction, 1)
    }

    #[inline(always)]
    pub fn ahead(self, direction: Direction, distance: u8) -> Self {
        let (x, y) = direction.offset();
        let along = |start: u8, sign: i8| start.wrapping_add((sign as u8).wrapping_mul(distance));
        Self::new(along(self.x, x), along(self.y, y))
    }

    /// The Manhattan distance: columns apart plus rows apart.
    #[inline(always)]
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The distance to the nearest of some squares, or 0 if there are none.
    #[inline]
    pub fn distance_to_nearest(self, squares: &[Self]) -> u32 {
        let mut least = if squares.is_empty() { 0 } else { u32::MAX };
        for &square in squares {
            least = least.min(self.distance(square));
        }
        least
    }

    /// The way to another square of the same row or column.
    #[inline]
    pub fn toward(self, other: Self) -> Option<Direction> {
        match (self.x == other.x, self.y == other.y) {
            (true, false) => Some(if other.y < self.y { Direction::Up } else { Direction::Down }),
            (false, true) => Some(if other.x < self.x { Direction::Left } else { Direction::Right }),
            _ => None,
        }
    }

    /// Reads a square from the start of lower-case text, and returns the rest.
    pub(super) fn read_start(text: &str) -> Option<(Self, &str)> {
        let digits = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let column = match text.as_bytes()[..text.len() - digits.len()] {
            [only] => only - b'a',
            [first @ b'a'..=b'c', second] => (first - b'a' + 1) * 26 + (second - b'a'),
            _ => return None,
        };
        let row: u8 = digits[..digits.len() - rest.len()].parse().ok()?;
        Some((Self::new(column, row.checked_sub(1)?), rest))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.x >= 26 {
            write!(f, "{}", char::from(b'a' + self.x / 26 - 1))?;
        }
        write!(f, "{}{}", char::from(b'a' + self.x % 26), u32::from(self.y) + 1)
    }
}

impl Say for Square {
    fn say(&self, _: Language) -> Cow<'_, str> {
        self.to_string().into()
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        match Self::read_start(&text.to_ascii_lowercase()) {
            Some((square, "")) => Ok(square),
            _ => Err(SquareError::NotASquare { text: quote(text) }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change of column and row.
    #[inline(always)]
    pub fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// This direction after some quarter turns clockwise.
    #[inline(always)]
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn name(self) -> Text {
        [NORTH, EAST, SOUTH, WEST][self as usize].clone()
    }

    pub(super) fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// A set of squares of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares([u64; MAX_SIDE as usize]);

impl Default for Squares {
    #[inline]
    fn default() -> Self {
        Self([0; MAX_SIDE as usize])
    }
}

impl Squares {
    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        (square.x | square.y) < MAX_SIDE && self.0[usize::from(square.y)] >> square.x & 1 == 1
    }

    /// Adds a square, which must be on a map.
    #[inline(always)]
    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.y)] |= 1 << square.x;
    }

    /// The squares of the set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        let rows = (0..MAX_SIDE).filter(|&y| self.0[usize::from(y)] != 0);
        rows.flat_map(|y| (0..MAX_SIDE).map(move |x| Square::new(x, y))).filter(|&at| self.contains(at))
    }
}
