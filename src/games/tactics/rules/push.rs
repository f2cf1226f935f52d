//! Pushes and pulls, and where they leave a unit.

use super::{Board, Direction, Event, Gait, Kind, Log, Side, Square, Status, Terrain, UnitId, Upgrade};

/// The damage to each party when a push is stopped.
const BUMP_DAMAGE: u8 = 1;

impl Board {
    /// Pushes a unit some squares, and further for as long as it is on ice. Returns the unit that it bumps.
    pub(super) fn push(
        &mut self,
        id: UnitId,
        direction: Direction,
        squares: u8,
        log: &mut Log,
    ) -> Option<UnitId> {
        let unit = self.unit(id);
        if squares == 0 || unit.is_heavy() {
            return None;
        }
        let (from, mut to, mut stopped) = (unit.square, unit.square, None);
        let slides = |at| self.map().get(at) == Terrain::Ice && unit.gait() != Gait::Flying;
        while from.distance(to) < squares.into() || slides(to) {
            let next = to.step(direction);
            let other = self.unit_at(next).map(|other| other.id);
            if other.is_some() || self.map().get(next) == Terrain::Wall {
                stopped = Some(other);
                break;
            }
            to = next;
            if unit.drowns_in(self.map().get(to)) {
                break;
            }
        }
        self.shift(id, to, log);
        if let Some(other) = stopped {
            log.note(|| Event::Bumped { unit: id, at: to, toward: direction, other });
            self.bump(id, log);
            other.into_iter().for_each(|other| self.bump(other, log));
        }
        self.land(id, log);
        stopped.flatten()
    }

    /// Pushes a unit away from a square of its row or column.
    pub(super) fn push_from(&mut self, id: UnitId, middle: Square, squares: u8, log: &mut Log) {
        if let Some(direction) = middle.toward(self.unit(id).square) {
            self.push(id, direction, squares, log);
        }
    }

    /// Draws a unit along a clear line until it is next to `puller`, or drowns on the way.
    pub(super) fn pull(&mut self, id: UnitId, puller: Square, log: &mut Log) {
        let (unit, mut to) = (self.unit(id), self.unit(id).square);
        let Some(direction) = to.toward(puller).filter(|_| !unit.is_heavy()) else { return };
        while to.distance(puller) > 1 && !unit.drowns_in(self.map().get(to)) {
            to = to.step(direction);
        }
        self.shift(id, to, log);
        self.land(id, log);
    }

    #[inline]
    fn shift(&mut self, id: UnitId, to: Square, log: &mut Log) {
        let from = self.unit(id).square;
        if to != from {
            log.note(|| Event::Pushed { unit: id, from, to });
            self.place(id, to);
        }
    }

    pub(super) fn bump(&mut self, id: UnitId, log: &mut Log) {
        if !self.unit(id).has(Upgrade::Anchor) {
            self.hurt(id, BUMP_DAMAGE, log);
        }
    }

    /// Takes a unit off the board if it drowns where it has stopped, or if it is ours and has reached a flag alive.
    pub(super) fn land(&mut self, id: UnitId, log: &mut Log) {
        let unit = self.unit(id);
        let at = unit.square;
        if unit.drowns_in(self.map().get(at)) {
            self.drown(id, log);
        } else if unit.side() == Side::Ours && unit.health > 0 && self.flags().contains(&at) {
            log.note(|| Event::Escaped { unit: id, at });
            self.remove(id, Status::Escaped);
        }
    }

    pub(super) fn drown(&mut self, id: UnitId, log: &mut Log) {
        log.note(|| Event::Splashed { unit: id, at: self.unit(id).square });
        self.sink(id);
        self.hurt_village_for_loss(id, log);
        if self.unit(id).side() == Side::Theirs {
            for boss in self.ids() {
                if self.unit(boss).kind == Kind::Dredger {
                    self.weaken(boss, log);
                }
            }
        }
    }
}
