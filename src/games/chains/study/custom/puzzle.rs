//! A custom puzzle or a match record, and its keys in a link.

use std::sync::Arc;

use super::{Goal, GoalError};
use crate::games::chains::rules::field::{COLUMNS, Field, FieldError, Rows, RowsError};
use crate::games::chains::rules::{Pair, Placement};
use crate::games::chains::study::puzzles::KEY;
use crate::games::chains::study::{Move, NotationError, read_pairs, write_pairs};
use crate::play::{Link, errors, quote};

errors! {
    pub enum CustomError from [Field(FieldError), Rows(RowsError), Goal(GoalError), Notation(NotationError)] {
        TooManyTurns { most: usize }: "A link can hold {0} pairs and falls of garbage at most.",
            "リンクに入れられるペアとおじゃまは、合わせて{0}個までです。";
        NotGarbage { text: String }: "A fall of garbage is six digits from 0 to 5, such as 110001, not {0}.",
            "おじゃまは 110001 のように、0から5の数字六つで書きます。{0}は使えません。";
        TooManyMoves: "The link records more moves than it has pairs.", "リンクの手順がペアの数より多くなっています。";
        InWall { pair: usize }: "The link puts pair {0} into the wall.", "リンクの{0}組目が壁にはみ出しています。";
        Over: "No more pairs can be placed.", "もうペアは置けません。";
        OutOfReach: "The pair cannot get there.", "そこには置けません。";
    }
}

/// The value of the `puzzle` key for a puzzle that its link spells out.
pub const CUSTOM: &str = "custom";
pub const GOAL: &str = "goal";
/// The key that lists where the link's author put each pair.
pub const RECORD: &str = "record";
pub const MOST_TURNS: usize = 1000;
/// The most garbage that one fall may put in a column.
pub const MOST_GARBAGE: u8 = 5;
const NOT_PLACED: &str = "x";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A pair, and where the link's author put it.
    Pair(Pair, Option<Placement>),
    /// How much garbage falls in each column.
    Garbage([u8; COLUMNS as usize]),
}

impl Turn {
    pub fn pair(&self) -> Option<Pair> {
        if let Self::Pair(pair, _) = *self { Some(pair) } else { None }
    }

    fn read(word: &str) -> Result<Self, CustomError> {
        if !word.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(Self::Pair(read_pairs(word)?[0], None));
        }
        let counts = <[u8; 6]>::try_from(word.as_bytes()).ok();
        let counts =
            counts.filter(|digits| digits.iter().all(|digit| (b'0'..=b'0' + MOST_GARBAGE).contains(digit)));
        let counts = counts.ok_or_else(|| CustomError::NotGarbage { text: quote(word) })?;
        Ok(Self::Garbage(counts.map(|digit| digit - b'0')))
    }

    fn write(&self) -> String {
        match *self {
            Self::Pair(pair, _) => write_pairs(&[pair]),
            Self::Garbage(counts) => counts.iter().map(|count| char::from(b'0' + count)).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomPuzzle {
    /// Its cells may float. They fall before the first pair comes.
    pub field: Field,
    pub turns: Arc<[Turn]>,
    /// A match record has none.
    pub goal: Option<Goal>,
}

fn words<'a>(link: &'a Link, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    link.get(key).unwrap_or_default().split([',', ' ']).filter(|word| !word.is_empty())
}

impl CustomPuzzle {
    pub fn new(field: Field, turns: Vec<Turn>, goal: Option<Goal>) -> Result<Self, CustomError> {
        if turns.len() > MOST_TURNS {
            return Err(CustomError::TooManyTurns { most: MOST_TURNS });
        }
        let puzzle = Self { field, turns: turns.into(), goal };
        let in_wall = puzzle.recorded().position(|at| at.is_some_and(|at| at.partner_column() >= COLUMNS));
        in_wall.map_or(Ok(puzzle), |index| Err(CustomError::InWall { pair: index + 1 }))
    }

    pub fn is_in(link: &Link) -> bool {
        link.get(KEY).is_some_and(|which| which.eq_ignore_ascii_case(CUSTOM))
    }

    /// Where the link's author put each pair.
    pub fn recorded(&self) -> impl Iterator<Item = Option<Placement>> {
        self.turns.iter().filter_map(|turn| if let Turn::Pair(_, at) = *turn { Some(at) } else { None })
    }

    pub fn pair_count(&self) -> usize {
        self.recorded().count()
    }

    pub(super) fn read(link: &Link) -> Result<Self, CustomError> {
        let rows = link.get("rows").map_or(Ok(Rows::default()), str::parse)?;
        let field = Field::read_unsettled(link.get("field").unwrap_or("-"), rows)?;
        let turns = words(link, "pairs").take(MOST_TURNS + 1).map(Turn::read);
        let mut turns = turns.collect::<Result<Vec<_>, _>>()?;
        let mut moves = words(link, RECORD);
        for turn in &mut turns {
            if let Turn::Pair(_, at) = turn
                && let Some(word) = moves.next().filter(|word| !word.eq_ignore_ascii_case(NOT_PLACED))
            {
                *at = Some(word.parse::<Move>()?.0);
            }
        }
        let puzzle = Self::new(field, turns, link.get(GOAL).map(str::parse).transpose()?)?;
        moves.next().map_or(Ok(puzzle), |_| Err(CustomError::TooManyMoves))
    }

    pub(super) fn write(&self, link: &mut Link) {
        link.set(KEY, CUSTOM);
        if self.field.rows() != Rows::default() {
            link.set("rows", self.field.rows().visible());
        }
        link.set("field", self.field);
        if !self.turns.is_empty() {
            link.set("pairs", self.turns.iter().map(Turn::write).collect::<Vec<_>>().join(","));
        }
        self.goal.inspect(|goal| link.set(GOAL, goal));
        if self.recorded().any(|at| at.is_some()) {
            let write = |at: Option<Placement>| at.map_or(NOT_PLACED.to_owned(), |at| Move(at).to_string());
            link.set(RECORD, self.recorded().map(write).collect::<Vec<_>>().join(","));
        }
    }
}
