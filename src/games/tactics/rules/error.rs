//! Why the rules refuse an action, a level or a map.

use std::borrow::Cow;
use std::fmt;

use super::{Kind, Square, SquareError};
use crate::play::text::texts;
use crate::play::{Language, Say, Text, errors};

texts! {
    AT: "Line {0}, column {1}: {2}", "{0}行目の{1}文字目：{2}";
    FLAG: "flag", "旗";
}

errors! {
    /// Why an action cannot be read or played.
    pub enum ActionError {
        Unreadable: "A move looks like 1-c5, 1xc4 or end.", "手は 1-c5、1xc4、end のように書きます。";
        BattleOver: "The battle is over.", "戦いはもう終わっています。";
        NotOurs: "That is not one of your units.", "それは味方のユニットではありません。";
        AlreadyActed: "That unit has finished its turn.", "そのユニットはもう行動しました。";
        AlreadyMoved: "That unit has already moved.", "そのユニットはもう動きました。";
        OutOfRange { kind: Kind, to: Square }: "The {0} cannot move to {1}.", "{0}は{1}へ動けません。";
        BadTarget { kind: Kind }: "The {0} cannot aim there.", "{0}はそこをねらえません。";
        WrongOrderCount { enemies: usize }: "It must give {0} enemy {0?move|moves}.", "敵の動きが{0}つ必要です。";
    }

    /// What is wrong with a level or a map. [`LevelError`] adds the place. What a person wrote is quoted.
    pub enum LevelProblem from [Square(SquareError)] {
        TextTooLong { kilobytes: usize }: "The text is too long: the limit is {0} KB.", "テキストが長すぎます。上限は{0}KBです。";
        UnknownTerrain { symbol: String }: "{0} is not a kind of square. Use one of . s r # ~ i t u b f.",
            "{0}という地形はありません。. s r # ~ i t u b f が使えます。";
        RaggedRow { length: u8, first: u8 }: "This row has {0} {0?square|squares}, but the first has {1}.",
            "この行は{0}マスですが、最初の行は{1}マスです。";
        MapTooBig { most: u8 }: "A map can be {0} × {0} at most.", "マップは{0}×{0}までです。";
        NoMap: "There is no map.", "マップがありません。";
        UnknownLine { word: String }: "{0} is not a unit, or name, tip, goal, par, flag, village, tide or objective.",
            "{0}はユニットでも、name、tip、goal、par、flag、village、tide、objective でもありません。";
        UnknownGoal { word: String }: "The goal must be rout, defend or escape, not {0}.",
            "目的は rout、defend、escape のどれかです。{0}は使えません。";
        UnknownObjective { word: String }: "The objective must be sink, block, defeat, hunt, shelter or unhurt, not {0}.",
            "objective は sink、block、defeat、hunt、shelter、unhurt のどれかです。{0}は使えません。";
        UnexpectedWord { word: String }: "{0} does not belong here.", "ここに{0}は書けません。";
        GivenTwice { word: String }: "{0} is given twice.", "{0}が二つあります。";
        BadNumber { name: String, least: u8, most: u8 }: "{0} must be a whole number from {1} to {2}.",
            "{0} は{1}から{2}までの整数にしてください。";
        TooManyCharacters { key: &'static str, most: usize }: "The {0} can have {1} characters at most.", "{0} は{1}文字までです。";
        NoGoal: "The level has no goal: rout, defend or escape.", "目的（rout、defend、escape）がありません。";
        NoTurns: "A defence needs a number of turns, as in “goal defend 4”.", "守りには「goal defend 4」のようにターン数が必要です。";
        NoCottage: "A defence needs a cottage.", "守りには家が必要です。";
        NoFlag: "An escape needs a flag.", "だっ出には旗が必要です。";
        StrayFlag: "Only an escape can have flags.", "旗を置けるのは、だっ出のときだけです。";
        NoUnit: "The level needs a unit of yours.", "味方のユニットが必要です。";
        NoEnemy: "The level needs an enemy.", "敵が必要です。";
        TooManyUnits { most: usize }: "A level can have {0} units of yours at most.", "味方は{0}つまでです。";
        TooManyEnemies { most: usize }: "A level can have {0} enemies at most.", "敵は{0}つまでです。";
        TooManyCottages { most: usize }: "A level can have {0} cottages at most.", "家は{0}つまでです。";
        TooManyPieces { most: usize }: "A level can have {0} units, reinforcements and cottages in all.",
            "ユニットと家は、あとから来る敵もふくめて{0}までです。";
        BadArrival { kind: Kind, at: Square }: "The {0} at {1} cannot arrive then. Only an enemy can come late, and by the last turn.",
            "{1}の{0}は、そのターンには来られません。あとから来られるのは敵だけで、最後のターンまでです。";
        TooManyFlags { most: usize }: "A level can have {0} flags at most.", "旗は{0}つまでです。";
        OffMap { piece: Piece, at: Square }: "The {0} at {1} is off the map.", "{1}の{0}がマップの外にあります。";
        InWall { piece: Piece, at: Square }: "The {0} at {1} is in a wall.", "{1}の{0}がかべの中にあります。";
        InWater { piece: Piece, at: Square }: "The {0} at {1} is in water.", "{1}の{0}が水の中にあります。";
        SharedSquare { piece: Piece, at: Square }: "The {0} at {1} shares its square.", "{1}の{0}が、ほかのものと同じマスにあります。";
        BadAim { kind: Kind, at: Square }: "The {0} at {1} cannot aim like that.", "{1}の{0}は、そのようにはねらえません。";
        ParAfterLastTurn: "Par is later than the last turn.", "パーが最後のターンより後になっています。";
    }
}

/// Something that a level puts on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Unit(Kind),
    Flag,
}

impl Say for Piece {
    fn say(&self, language: Language) -> Cow<'_, str> {
        match self {
            Self::Unit(kind) => kind.say(language),
            Self::Flag => FLAG.get(language).to_owned().into(),
        }
    }
}

/// A problem in the text of a level or a map, with its place. Lines and columns count characters from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub problem: LevelProblem,
    /// The square that the editor marks, if the problem is with a unit or a flag.
    pub square: Option<Square>,
}

impl LevelError {
    pub(super) fn new(line: usize, column: usize, problem: LevelProblem) -> Self {
        Self { line, column, problem, square: None }
    }

    /// The whole sentence, such as "Line 8, column 9: The soldier at d1 is in a wall."
    pub fn text(&self) -> Text {
        AT.with(&[&self.line, &self.column, &self.problem])
    }
}

impl From<LevelError> for Text {
    fn from(error: LevelError) -> Self {
        error.text()
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for LevelError {}
