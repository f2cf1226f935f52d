//! What the ground does as a turn ends, before the enemies strike: fire, the tide, and a furnace's smothering.

use super::{Board, Direction, Event, Gait, Kind, Log, Square, Terrain, UnitId};

const FIRE_DAMAGE: u8 = 2;
/// How many blocked sides smother a furnace.
const SMOTHERING_SIDES: usize = 3;

impl Board {
    /// The turn at whose end the tide next turns, which may be this one. Without tidal flats there is none.
    pub fn next_tide(&self) -> Option<u16> {
        let is_tidal =
            [Terrain::Shallows, Terrain::Flood].map(|flat| self.map().squares_of(flat).next().is_some());
        is_tidal.contains(&true).then(|| self.turn.next_multiple_of(self.tide.into()))
    }

    /// The brush that will catch fire as this turn ends.
    pub fn catching_fire(&self) -> Vec<Square> {
        let map = self.map();
        let is_by_fire =
            |at: &Square| Direction::ALL.iter().any(|&side| map.get(at.step(side)) == Terrain::Fire);
        map.squares_of(Terrain::Brush).filter(is_by_fire).collect()
    }

    /// How many sides of a unit would have a wall, the edge or another unit against them if it stood `at` a square.
    pub fn blocked_sides(&self, id: UnitId, at: Square) -> usize {
        Direction::ALL.iter().filter(|&&side| !self.is_open(self.unit(id), at.step(side))).count()
    }

    /// The ground acts on the units and then changes.
    pub(super) fn update_ground(&mut self, log: &mut Log) {
        if !self.has_hazards {
            return;
        }
        let (fires, catching): (Vec<_>, _) =
            (self.map().squares_of(Terrain::Fire).collect(), self.catching_fire());
        self.burn_and_smother(log);
        if !fires.is_empty() {
            log.note(|| Event::FireSpread);
            catching.into_iter().for_each(|square| self.reshape(square, Terrain::Fire, log));
            fires.into_iter().for_each(|square| self.reshape(square, Terrain::Grass, log));
        }
        if self.next_tide() == Some(self.turn) {
            log.note(|| Event::TideTurned);
            for square in self.map().squares() {
                match self.map().get(square) {
                    Terrain::Shallows => self.reshape(square, Terrain::Flood, log),
                    Terrain::Flood => self.reshape(square, Terrain::Shallows, log),
                    _ => {}
                }
            }
            self.drown_all_on(Terrain::Flood, log);
        }
    }

    /// What [`Board::update_ground`] does to the units, with the map left as it is. A search's estimates use this.
    #[inline]
    pub(crate) fn apply_ground_damage(&mut self, log: &mut Log) {
        if self.has_hazards {
            self.burn_and_smother(log);
            if self.turn.is_multiple_of(self.tide.into()) {
                self.drown_all_on(Terrain::Shallows, log);
            }
        }
    }

    fn burn_and_smother(&mut self, log: &mut Log) {
        for id in self.ids() {
            let unit = self.unit(id);
            match unit.kind {
                _ if !unit.is_standing() => {}
                Kind::Furnace if self.blocked_sides(id, unit.square) >= SMOTHERING_SIDES => {
                    self.weaken(id, log);
                    self.change_intent(id, None, log);
                }
                kind if self.map().get(unit.square) == Terrain::Fire
                    && unit.gait() != Gait::Flying
                    && !kind.is_boss() =>
                {
                    log.note(|| Event::Burned { unit: id, at: unit.square });
                    self.hurt(id, FIRE_DAMAGE, log);
                }
                _ => {}
            }
        }
        self.remove_dying(log);
    }

    fn drown_all_on(&mut self, flat: Terrain, log: &mut Log) {
        for id in self.ids() {
            let unit = self.unit(id);
            if unit.is_standing() && self.map().get(unit.square) == flat && unit.drowns_in(Terrain::Flood) {
                self.drown(id, log);
            }
        }
        self.remove_dying(log);
    }

    /// Sets dry ground on fire, unless a cottage stands on it.
    pub(super) fn ignite(&mut self, square: Square, log: &mut Log) {
        let is_dry = matches!(
            self.map().get(square),
            Terrain::Grass | Terrain::Sand | Terrain::Rock | Terrain::Brush | Terrain::Ice
        );
        if is_dry && self.unit_at(square).is_none_or(|unit| unit.kind != Kind::Cottage) {
            self.reshape(square, Terrain::Fire, log);
        }
    }

    /// Turns an empty square into water, unless it has a flag.
    pub(super) fn dig_water(&mut self, square: Square, log: &mut Log) {
        if self.map().get(square) != Terrain::Water && !self.flags().contains(&square) {
            self.reshape(square, Terrain::Water, log);
        }
    }
}
