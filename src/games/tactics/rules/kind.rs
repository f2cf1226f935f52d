//! The kinds of unit, with their sides and stats.

use std::ops::RangeInclusive;

use self::Kind::*;
use super::Gait;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Ours,
    Theirs,
    /// The cottages, which the player defends but does not move.
    Village,
}

impl Side {
    /// The most units of this side that a level can start with.
    pub const fn most(self) -> usize {
        [4, 7, 5][self as usize]
    }
}

/// An expedition's link spells a kind by its place here, so a new one goes last.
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
    Angler,
    Trickster,
    Leaper,
    Guard,
    Wrestler,
    Magnet,
    Spinner,
    Lancer,
    Stoker,
    Kite,
    Drummer,
    Snowplough,
    Dredger,
    Furnace,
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
    /// The four animals and six toys that skirmishes and most of the campaign are made of.
    pub const BASIC_ANIMALS: [Self; 4] = [Soldier, Archer, Rider, Engineer];
    pub const BASIC_TOYS: [Self; 6] = [Raider, Slinger, Mortar, Ram, Ogre, Bomber];

    pub const ANIMALS: [Self; 9] =
        [Soldier, Archer, Rider, Engineer, Angler, Trickster, Leaper, Guard, Wrestler];
    /// Every enemy but the bosses.
    pub const TOYS: [Self; 12] =
        [Raider, Slinger, Mortar, Ram, Ogre, Bomber, Magnet, Spinner, Lancer, Stoker, Kite, Drummer];
    pub const BOSSES: [Self; 3] = [Snowplough, Dredger, Furnace];

    /// Every kind that a level can have.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ANIMALS.into_iter().chain(Self::TOYS).chain(Self::BOSSES).chain([Cottage])
    }

    /// The one letter that stands for it in an expedition's link.
    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::all().find(|kind| kind.letter() == letter)
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        match self {
            Soldier | Archer | Rider | Engineer | Angler | Trickster | Leaper | Guard | Wrestler => {
                Side::Ours
            }
            Cottage => Side::Village,
            _ => Side::Theirs,
        }
    }

    /// A boss takes no damage but from its own weakness, and never drowns. Its fall wins the battle.
    #[inline(always)]
    pub fn is_boss(self) -> bool {
        matches!(self, Snowplough | Dredger | Furnace)
    }

    /// The default stats, which a level may override.
    pub fn stats(self) -> Stats {
        let (health, steps, power) = match self {
            Soldier => (4, 4, 2),
            Archer => (2, 3, 1),
            Rider => (3, 6, 1),
            Engineer => (3, 4, 0),
            Raider => (3, 4, 2),
            Slinger => (2, 3, 1),
            Mortar => (2, 2, 2),
            Ram => (3, 3, 2),
            Ogre => (5, 3, 3),
            Bomber => (2, 4, 2),
            Cottage => (3, 0, 0),
            Angler => (3, 4, 1),
            Trickster => (3, 4, 1),
            Leaper => (3, 3, 1),
            Guard => (5, 4, 1),
            Wrestler => (4, 4, 2),
            Magnet => (3, 3, 1),
            Spinner => (3, 4, 1),
            Lancer => (3, 3, 2),
            Stoker => (2, 3, 1),
            Kite => (2, 5, 1),
            Drummer => (2, 2, 0),
            Snowplough => (3, 3, 2),
            Dredger => (3, 2, 2),
            Furnace => (3, 2, 1),
        };
        Stats { health, steps, power }
    }

    /// How far along a row or column it aims.
    #[inline]
    pub fn reach(self) -> RangeInclusive<u8> {
        match self {
            Archer | Stoker | Dredger => 2..=4,
            Angler => 1..=4,
            Trickster | Guard => 1..=3,
            Leaper => 2..=3,
            // It never aims.
            Drummer => RangeInclusive::new(1, 0),
            Mortar => 2..=5,
            _ => 1..=1,
        }
    }

    /// Whether its attack runs along a line to the first thing in the way, however far that is.
    #[inline(always)]
    pub fn has_lane(self) -> bool {
        matches!(self, Slinger | Ram | Magnet | Snowplough)
    }

    /// How many squares in a line its attack covers.
    #[inline(always)]
    pub fn length(self) -> u8 {
        match self {
            Lancer => 2,
            Furnace => 3,
            _ => 1,
        }
    }

    /// How many squares its attack pushes.
    #[inline]
    pub fn push(self) -> u8 {
        match self {
            Rider => 2,
            Soldier | Archer | Engineer | Raider | Ram => 1,
            Leaper | Guard | Spinner | Snowplough => 1,
            _ => 0,
        }
    }

    /// Whether pushes and pulls leave it where it is.
    #[inline]
    pub fn is_heavy(self) -> bool {
        matches!(self, Ogre | Cottage | Dredger | Furnace)
    }

    #[inline]
    pub fn gait(self) -> Gait {
        match self {
            Rider => Gait::Mounted,
            Kite => Gait::Flying,
            _ if self.side() == Side::Theirs => Gait::Clockwork,
            _ => Gait::Foot,
        }
    }
}
