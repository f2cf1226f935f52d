//! The kinds of unit, their stats, and a unit in battle.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{Direction, Gait, Square};
use crate::play::text::texts;
use crate::play::{Language, Say, Text};

texts! {
    SOLDIER: "soldier", "兵士";
    ARCHER: "archer", "弓兵";
    RIDER: "rider", "騎兵";
    ENGINEER: "engineer", "工兵";
    RAIDER: "raider", "山ぞく";
    SLINGER: "slinger", "石投げ";
    MORTAR: "mortar", "大づつ";
    RAM: "ram", "つき車";
    OGRE: "ogre", "オニ";
    BOMBER: "bomber", "バクダン";
    COTTAGE: "cottage", "家";
    BLOW: "Strikes the next square and pushes.", "となりのマスをたたいて、おします。";
    ARROW: "Shoots over anything, 2 to 4 squares in a line, and pushes.",
        "まっすぐ2から4マス先を、何でもこえてうち、おします。";
    LANCE: "Drives its target back two squares. Sand costs it 3 steps, and rock 5.",
        "となりの相手を2マスおします。砂地は3歩、岩場は5歩かかります。";
    SPADE: "Raises a wall, clears a wall or rock, fills in water, or shoves a unit.",
        "かべを作る、かべや岩をどける、水をうめる、ユニットをおす、のどれかをします。";
    STONE: "Hits the first thing in a line.", "まっすぐ先の、最初のものに当てます。";
    SHELL: "Lobs a shell over anything, 2 to 5 squares in a line.", "まっすぐ2から5マス先を、何でもこえてうちます。";
    CHARGE: "Charges in a line and pushes what it hits. It breaks walls, and cannot stop for water.",
        "まっすぐ走って、当たったものをおします。かべをこわし、水には落ちます。";
    SWEEP: "Sweeps three squares. Nothing can push it.", "前の3マスをなぎはらいます。おしても動きません。";
    BURST: "Bursts on all eight squares around, when it strikes or falls.",
        "こうげきするときも、たおれるときも、まわり8マスをふきとばします。";
    HOME: "If one falls, the battle is lost.", "一つでもこわされると負けです。";
}

/// A unit's place in its level's list, from 0. It never changes during a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Ours,
    Theirs,
    /// The cottages, which the player defends but does not move.
    Village,
}

impl Side {
    /// The most units of this side that a level can have.
    pub const fn most(self) -> usize {
        [4, 7, 5][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Soldier,
    Archer,
    Rider,
    Engineer,
    Raider,
    Slinger,
    Mortar,
    Ram,
    Ogre,
    Bomber,
    Cottage,
}

/// A unit's health, steps and power. A link carries them, so that tuning the defaults breaks no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stats {
    pub health: u8,
    pub steps: u8,
    /// The damage of its attack.
    pub power: u8,
}

impl Stats {
    /// The highest value of each stat.
    pub const MOST: u8 = 9;
}

impl Kind {
    pub const OURS: [Self; 4] = [Self::Soldier, Self::Archer, Self::Rider, Self::Engineer];
    pub const THEIRS: [Self; 6] =
        [Self::Raider, Self::Slinger, Self::Mortar, Self::Ram, Self::Ogre, Self::Bomber];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::OURS.into_iter().chain(Self::THEIRS).chain([Self::Cottage])
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        match self {
            Self::Soldier | Self::Archer | Self::Rider | Self::Engineer => Side::Ours,
            Self::Cottage => Side::Village,
            _ => Side::Theirs,
        }
    }

    /// The default stats, which a level may override.
    pub fn stats(self) -> Stats {
        let (health, steps, power) = match self {
            Self::Soldier => (4, 4, 2),
            Self::Archer => (2, 3, 1),
            Self::Rider => (3, 6, 1),
            Self::Engineer => (3, 4, 0),
            Self::Raider => (3, 4, 2),
            Self::Slinger => (2, 3, 1),
            Self::Mortar => (2, 2, 2),
            Self::Ram => (3, 3, 2),
            Self::Ogre => (5, 3, 3),
            Self::Bomber => (2, 4, 2),
            Self::Cottage => (3, 0, 0),
        };
        Stats { health, steps, power }
    }

    /// How far along a row or column it aims.
    #[inline]
    pub fn reach(self) -> RangeInclusive<u8> {
        match self {
            Self::Archer => 2..=4,
            Self::Mortar => 2..=5,
            _ => 1..=1,
        }
    }

    /// How many squares its attack pushes.
    #[inline]
    pub fn push(self) -> u8 {
        match self {
            Self::Rider => 2,
            Self::Soldier | Self::Archer | Self::Engineer | Self::Raider | Self::Ram => 1,
            _ => 0,
        }
    }

    /// Whether pushes leave it where it is.
    #[inline]
    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Ogre | Self::Cottage)
    }

    pub fn gait(self) -> Gait {
        if self == Self::Rider { Gait::Mounted } else { Gait::Foot }
    }

    /// The name in lower case, to go inside a sentence.
    pub fn name(self) -> Text {
        static NAMES: [Text; 11] =
            [SOLDIER, ARCHER, RIDER, ENGINEER, RAIDER, SLINGER, MORTAR, RAM, OGRE, BOMBER, COTTAGE];
        NAMES[self as usize].clone()
    }

    /// What it does, in a sentence or two.
    pub fn about(self) -> Text {
        static ABOUT: [Text; 11] =
            [BLOW, ARROW, LANCE, SPADE, BLOW, STONE, SHELL, CHARGE, SWEEP, BURST, HOME];
        ABOUT[self as usize].clone()
    }
}

impl Say for Kind {
    fn say(&self, language: Language) -> Cow<'_, str> {
        self.name().get(language).to_owned().into()
    }
}

/// An enemy's next attack, from wherever it then stands. A bomber's direction is only the way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intent {
    pub direction: Direction,
    /// How far a mortar lobs. For the others it is 1.
    pub distance: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Standing,
    Fallen,
    Escaped,
}

/// One of ours, an enemy or a cottage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: UnitId,
    pub kind: Kind,
    /// Where it is, or last was.
    pub square: Square,
    /// What is left of `stats.health`.
    pub health: u8,
    pub stats: Stats,
    pub status: Status,
    pub intent: Option<Intent>,
    pub moved: bool,
    pub acted: bool,
}

impl Unit {
    #[inline(always)]
    pub fn side(&self) -> Side {
        self.kind.side()
    }

    #[inline(always)]
    pub fn is_standing(&self) -> bool {
        self.status == Status::Standing
    }

    pub fn can_move(&self) -> bool {
        self.can_act() && !self.moved
    }

    #[inline]
    pub fn can_act(&self) -> bool {
        self.side() == Side::Ours && self.is_standing() && !self.acted
    }
}
