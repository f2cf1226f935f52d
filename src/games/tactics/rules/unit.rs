//! A unit in battle.

use std::ops::RangeInclusive;

use super::{Direction, Gait, Kind, Side, Square, Stats, Terrain, Upgrade, Upgrades};

/// A unit's place in its level's list, from 0. It never changes during a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub u8);

/// An enemy's next attack, from wherever it then stands. A bomber's direction is only the way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intent {
    pub direction: Direction,
    /// How far a mortar, stoker or dredger lobs. For the others it is 1.
    pub distance: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Standing,
    Fallen,
    Escaped,
    /// A reinforcement that has yet to arrive.
    Waiting,
}

/// One of ours, an enemy or a cottage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: UnitId,
    pub kind: Kind,
    /// Where it is, last was, or will arrive.
    pub square: Square,
    /// What is left of `stats.health`.
    pub health: u8,
    pub stats: Stats,
    pub status: Status,
    pub intent: Option<Intent>,
    pub moved: bool,
    pub acted: bool,
    pub upgrades: Upgrades,
    /// Whether the next damage that it would take is stopped.
    pub shield: bool,
    /// The first turn on which it can be on the board, which is 1 unless it is a reinforcement.
    pub arrives: u8,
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

    #[inline(always)]
    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.has(self.kind, upgrade)
    }

    #[inline]
    pub fn gait(&self) -> Gait {
        if self.has(Upgrade::Balloon) { Gait::Flying } else { self.kind.gait() }
    }

    /// How far along a row or column it aims. A soldier that dashes goes further.
    #[inline]
    pub fn reach(&self) -> RangeInclusive<u8> {
        if self.has(Upgrade::Pole) { 1..=2 } else { self.kind.reach() }
    }

    /// Whether pushes and pulls leave it where it is.
    #[inline]
    pub fn is_heavy(&self) -> bool {
        self.kind.is_heavy() || self.has(Upgrade::Anchor)
    }

    /// Whether stopping on this terrain puts it out of the battle.
    #[inline(always)]
    pub fn drowns_in(&self, terrain: Terrain) -> bool {
        matches!(terrain, Terrain::Water | Terrain::Flood)
            && terrain.cost(self.gait()).is_none()
            && !self.kind.is_boss()
    }

    pub fn can_move(&self) -> bool {
        self.can_act() && !self.moved
    }

    #[inline]
    pub fn can_act(&self) -> bool {
        self.side() == Side::Ours && self.is_standing() && !self.acted
    }
}
