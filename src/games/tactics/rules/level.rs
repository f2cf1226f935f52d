//! A level, finished or not, and what makes it playable.

use super::{Fault, Figures, Intent, Kind, Map, Side, Square};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    ROUT: "Rout", "全めつ";
    DEFEND: "Defend", "守り";
    ESCAPE: "Escape", "だっ出";
    TO_ROUT: "Defeat every enemy.", "敵をすべてたおそう。";
    TO_ROUT_BY: "Defeat every enemy in {0} {0?turn|turns}.", "{0}ターン以内に敵をすべてたおそう。";
    TO_DEFEND: "Keep every cottage standing for {0} {0?turn|turns}.", "{0}ターンの間、すべての家を守ろう。";
    TO_ESCAPE: "Bring everyone to a flag.", "全員で旗まで行こう。";
    TO_ESCAPE_BY: "Bring all you can to a flag in {0} {0?turn|turns}.", "{0}ターン以内に、一人でも多く旗へ。";
    NO_GOAL: "The level has no goal: rout, defend or escape.", "目的（rout、defend、escape）がありません。";
    NO_TURNS: "A defence needs a number of turns, as in “goal defend 4”.",
        "守りには「goal defend 4」のようにターン数が必要です。";
    NO_COTTAGE: "A defence needs a cottage.", "守りには家が必要です。";
    NO_FLAG: "An escape needs a flag.", "だっ出には旗が必要です。";
    STRAY_FLAG: "Only an escape can have flags.", "旗を置けるのは、だっ出のときだけです。";
    NO_UNIT: "The level needs a unit of yours.", "味方のユニットが必要です。";
    NO_ENEMY: "The level needs an enemy.", "敵が必要です。";
    OURS: "units of yours", "味方";
    ENEMIES: "enemies", "敵";
    COTTAGES: "cottages", "家";
    FLAGS: "flags", "旗";
    FLAG: "flag", "旗";
    TOO_MANY: "A level can have {0} {1} at most.", "{1}は{0}つまでです。";
    OFF_MAP: "The {0} at {1} is off the map.", "{1}の{0}がマップの外にあります。";
    IN_WALL: "The {0} at {1} is in a wall.", "{1}の{0}がかべの中にあります。";
    IN_WATER: "The {0} at {1} is in water.", "{1}の{0}が水の中にあります。";
    SHARED: "The {0} at {1} shares its square.", "{1}の{0}が、ほかのものと同じマスにあります。";
    BAD_AIM: "The {0} at {1} cannot aim like that.", "{1}の{0}は、そのようにはねらえません。";
    LATE_PAR: "Par is later than the last turn.", "パーが最後のターンより後になっています。";
    pub(super) BAD_NUMBER: "{0} must be a whole number from {1} to {2}.", "{0} は{1}から{2}までの整数にしてください。";
    LONG_TEXT: "The {0} can have {1} characters at most.", "{0} は{1}文字までです。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Rout,
    Defend,
    Escape,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Rout, Self::Defend, Self::Escape];

    pub fn name(self) -> Text {
        [ROUT, DEFEND, ESCAPE][self as usize].clone()
    }

    /// What to do, in a sentence.
    pub fn sentence(self, turns: Option<u8>) -> Text {
        match (self, turns) {
            (Self::Rout, None) => TO_ROUT,
            (Self::Escape, None) => TO_ESCAPE,
            _ => [TO_ROUT_BY, TO_DEFEND, TO_ESCAPE_BY][self as usize].with(&[&turns.unwrap_or(0)]),
        }
    }

    pub(super) fn word(self) -> &'static str {
        ["rout", "defend", "escape"][self as usize]
    }
}

/// An enemy's first intent. Enemies do not walk before the first turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// Left to the enemy, when the battle is set up.
    #[default]
    Choose,
    Wait,
    Aim(Intent),
}

/// A unit or cottage as a level places it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub kind: Kind,
    pub square: Square,
    pub figures: Figures,
    pub opening: Opening,
}

impl Placement {
    pub fn new(kind: Kind, square: Square) -> Self {
        Self { kind, square, figures: kind.figures(), opening: Opening::Choose }
    }
}

/// A level, which an editor may change freely. It displays as its file, valid or not, and
/// [`Level::draft`] reads that back. Parsing it with `FromStr` also checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// May be empty, as may the tip.
    pub name: String,
    pub tip: String,
    pub goal: Option<Goal>,
    /// The last turn. A defence must have one.
    pub turns: Option<u8>,
    /// The turn to win by for a medal.
    pub par: Option<u8>,
    pub map: Map,
    /// Enemies strike and move in this order.
    pub units: Vec<Placement>,
    pub flags: Vec<Square>,
}

/// The part of a level that a fault is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Name,
    Tip,
    Goal,
    Par,
    Unit(usize),
    Flag(usize),
    /// Something is missing.
    End,
}

impl Level {
    pub const MAX_TURNS: u8 = 99;
    pub const MAX_FLAGS: usize = 8;
    /// In characters.
    pub const MAX_NAME: usize = 40;
    pub const MAX_TIP: usize = 200;

    /// An unfinished level with nothing on its map.
    pub fn new(map: Map) -> Self {
        let (name, tip, units, flags) = Default::default();
        Self { name, tip, goal: None, turns: None, par: None, map, units, flags }
    }

    /// The first fault, placed in the text that this level displays as.
    pub fn check(&self) -> Result<(), Fault> {
        self.to_string().parse::<Self>().map(drop)
    }

    /// The first reason that it cannot be played.
    pub(super) fn flaw(&self) -> Result<(), (Part, Text)> {
        let require = |holds: bool, part, message: Text| if holds { Ok(()) } else { Err((part, message)) };
        for (part, word, text, most) in
            [(Part::Name, "name", &self.name, Self::MAX_NAME), (Part::Tip, "tip", &self.tip, Self::MAX_TIP)]
        {
            require(text.chars().count() <= most, part, LONG_TEXT.with(&[&word, &most]))?;
        }
        let mut counts = [0; 3];
        for (index, unit) in self.units.iter().enumerate() {
            let (part, side) = (Part::Unit(index), unit.kind.side());
            counts[side as usize] += 1;
            let too_many = TOO_MANY.with(&[&side.most(), &[OURS, ENEMIES, COTTAGES][side as usize]]);
            require(counts[side as usize] <= side.most(), part, too_many)?;
            let shared = self.units[..index].iter().any(|other| other.square == unit.square);
            self.check_square(part, &unit.kind.name(), unit.square, shared)?;
            let aims_well = match unit.opening {
                Opening::Choose => true,
                Opening::Wait => side == Side::Theirs,
                Opening::Aim(intent) => side == Side::Theirs && unit.kind.reach().contains(&intent.distance),
            };
            require(aims_well, part, BAD_AIM.with(&[&unit.kind.name(), &unit.square.to_string()]))?;
        }
        for (index, &flag) in self.flags.iter().enumerate() {
            let part = Part::Flag(index);
            require(index < Self::MAX_FLAGS, part, TOO_MANY.with(&[&Self::MAX_FLAGS, &FLAGS]))?;
            let covers = |unit: &Placement| unit.square == flag && unit.kind.side() != Side::Theirs;
            self.check_square(
                part,
                &FLAG,
                flag,
                self.flags[..index].contains(&flag) || self.units.iter().any(covers),
            )?;
        }
        let goal = self.goal.ok_or((Part::End, NO_GOAL))?;
        let [ours, theirs, cottages] = counts;
        require(ours > 0, Part::End, NO_UNIT)?;
        require(theirs > 0, Part::End, NO_ENEMY)?;
        require(goal != Goal::Defend || self.turns.is_some(), Part::Goal, NO_TURNS)?;
        require(goal != Goal::Defend || cottages > 0, Part::Goal, NO_COTTAGE)?;
        require(goal != Goal::Escape || !self.flags.is_empty(), Part::Goal, NO_FLAG)?;
        require(goal == Goal::Escape || self.flags.is_empty(), Part::Flag(0), STRAY_FLAG)?;
        require(self.turns.is_none() || self.par <= self.turns, Part::Par, LATE_PAR)
    }

    fn check_square(
        &self,
        part: Part,
        what: &Text,
        square: Square,
        shared: bool,
    ) -> Result<(), (Part, Text)> {
        let message = match self.map.get(square) {
            _ if !self.map.contains(square) => OFF_MAP,
            super::Terrain::Wall => IN_WALL,
            super::Terrain::Water => IN_WATER,
            _ if shared => SHARED,
            _ => return Ok(()),
        };
        Err((part, message.with(&[what, &square.to_string()])))
    }
}
