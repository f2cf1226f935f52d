//! A level, finished or not, and what makes it playable.

use super::{
    Gait, Intent, Kind, LevelError, LevelProblem, Map, Objective, Piece, Side, Square, Stats, Terrain,
    Upgrades,
};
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub fn word(self) -> &'static str {
        ["rout", "defend", "escape"][self as usize]
    }
}

/// An enemy's first intent. Enemies do not walk before the first turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// The enemy chooses its first intent when the battle is set up.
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
    pub stats: Stats,
    pub opening: Opening,
    pub upgrades: Upgrades,
    pub shield: bool,
    /// For a reinforcement, its first turn on the board, from 2. Its square is marked a turn before.
    pub arrives: Option<u8>,
}

impl Placement {
    pub fn new(kind: Kind, square: Square) -> Self {
        Self {
            kind,
            square,
            stats: kind.stats(),
            opening: Opening::Choose,
            upgrades: Upgrades::default(),
            shield: false,
            arrives: None,
        }
    }
}

/// A level, which an editor may change freely. It displays as its file, valid or not, and
/// [`Level::draft`] reads that back. Parsing it with `FromStr` also checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The name and the tip may be empty.
    pub name: String,
    pub tip: String,
    pub goal: Option<Goal>,
    /// The last turn. A defence must have one.
    pub turns: Option<u8>,
    /// The turn to win by for a medal.
    pub par: Option<u8>,
    /// The village's shared health. With one, a cottage may fall, and the battle is lost when this runs out.
    pub village: Option<u8>,
    /// The tide turns at the end of each turn whose number is a multiple of this.
    pub tide: u8,
    pub objective: Option<Objective>,
    pub map: Map,
    /// Enemies strike and move in this order.
    pub units: Vec<Placement>,
    pub flags: Vec<Square>,
}

/// The part of a level that has a problem, from which the parser finds the line and column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Name,
    Tip,
    Goal,
    Par,
    Village,
    Tide,
    Objective,
    Unit(usize),
    Flag(usize),
    /// The level lacks something, so the error points after its last line.
    End,
}

impl Level {
    pub const MAX_TURNS: u8 = 99;
    /// The most animals, enemies and cottages together, reinforcements included.
    pub const MAX_UNITS: usize = 16;
    pub const MAX_VILLAGE: u8 = 20;
    pub const USUAL_TIDE: u8 = 2;
    pub const MAX_FLAGS: usize = 8;
    /// The longest name and tip, in characters.
    pub const MAX_NAME: usize = 40;
    pub const MAX_TIP: usize = 200;

    /// An unfinished level with nothing on its map.
    pub fn new(map: Map) -> Self {
        let (name, tip, units, flags) = Default::default();
        Self {
            name,
            tip,
            goal: None,
            turns: None,
            par: None,
            village: None,
            tide: Self::USUAL_TIDE,
            objective: None,
            map,
            units,
            flags,
        }
    }

    /// Finds the level's first problem. The line and column refer to the text that the level displays as.
    pub fn check(&self) -> Result<(), LevelError> {
        self.to_string().parse::<Self>().map(drop)
    }

    /// The first reason that it cannot be played.
    pub(super) fn first_problem(&self) -> Result<(), (Part, LevelProblem)> {
        let require = |holds: bool, part, problem| if holds { Ok(()) } else { Err((part, problem)) };
        for (part, word, text, most) in
            [(Part::Name, "name", &self.name, Self::MAX_NAME), (Part::Tip, "tip", &self.tip, Self::MAX_TIP)]
        {
            require(text.chars().count() <= most, part, LevelProblem::TooManyCharacters { key: word, most })?;
        }
        let mut counts = [0; 3];
        for (index, unit) in self.units.iter().enumerate() {
            let (part, side) = (Part::Unit(index), unit.kind.side());
            counts[side as usize] += usize::from(unit.arrives.is_none());
            let most = side.most();
            let too_many = match side {
                Side::Ours => LevelProblem::TooManyUnits { most },
                Side::Theirs => LevelProblem::TooManyEnemies { most },
                Side::Village => LevelProblem::TooManyCottages { most },
            };
            require(counts[side as usize] <= most, part, too_many)?;
            require(index < Self::MAX_UNITS, part, LevelProblem::TooManyPieces { most: Self::MAX_UNITS })?;
            let is_timely = |turn| side == Side::Theirs && turn <= self.turns.unwrap_or(Self::MAX_TURNS);
            require(
                unit.arrives.is_none_or(is_timely),
                part,
                LevelProblem::BadArrival { kind: unit.kind, at: unit.square },
            )?;
            let shared = self.units[..index].iter().any(|other| other.square == unit.square);
            self.check_square(part, Piece::Unit(unit.kind), unit.square, shared)?;
            let aims_well = match unit.opening {
                Opening::Choose => true,
                Opening::Wait => side == Side::Theirs,
                Opening::Aim(intent) => {
                    side == Side::Theirs
                        && unit.arrives.is_none()
                        && unit.kind.reach().contains(&intent.distance)
                }
            };
            require(aims_well, part, LevelProblem::BadAim { kind: unit.kind, at: unit.square })?;
        }
        for (index, &flag) in self.flags.iter().enumerate() {
            let part = Part::Flag(index);
            require(index < Self::MAX_FLAGS, part, LevelProblem::TooManyFlags { most: Self::MAX_FLAGS })?;
            let covers = |unit: &Placement| unit.square == flag && unit.kind.side() != Side::Theirs;
            self.check_square(
                part,
                Piece::Flag,
                flag,
                self.flags[..index].contains(&flag) || self.units.iter().any(covers),
            )?;
        }
        let goal = self.goal.ok_or((Part::End, LevelProblem::NoGoal))?;
        let [ours, theirs, cottages] = counts;
        require(ours > 0, Part::End, LevelProblem::NoUnit)?;
        require(theirs > 0, Part::End, LevelProblem::NoEnemy)?;
        require(goal != Goal::Defend || self.turns.is_some(), Part::Goal, LevelProblem::NoTurns)?;
        require(goal != Goal::Defend || cottages > 0, Part::Goal, LevelProblem::NoCottage)?;
        require(goal != Goal::Escape || !self.flags.is_empty(), Part::Goal, LevelProblem::NoFlag)?;
        require(goal == Goal::Escape || self.flags.is_empty(), Part::Flag(0), LevelProblem::StrayFlag)?;
        require(self.turns.is_none() || self.par <= self.turns, Part::Par, LevelProblem::ParAfterLastTurn)
    }

    fn check_square(
        &self,
        part: Part,
        piece: Piece,
        at: Square,
        shared: bool,
    ) -> Result<(), (Part, LevelProblem)> {
        let gait = if let Piece::Unit(kind) = piece { kind.gait() } else { Gait::Foot };
        let problem = match self.map.get(at) {
            _ if !self.map.contains(at) => LevelProblem::OffMap { piece, at },
            Terrain::Wall => LevelProblem::InWall { piece, at },
            terrain if terrain.cost(gait).is_none() => LevelProblem::InWater { piece, at },
            _ if shared => LevelProblem::SharedSquare { piece, at },
            _ => return Ok(()),
        };
        Err((part, problem))
    }
}
