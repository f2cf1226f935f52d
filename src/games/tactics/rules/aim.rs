//! Where an attack lands on a board.

use super::{
    Board, Direction, Intent, Kind, Square, Squares, Status, Strike, Terrain, Unit, UnitId, Upgrade,
};

impl Board {
    /// The attack that an enemy intends, as it would land if no other enemy struck first.
    pub fn intended_strike(&self, enemy: UnitId) -> Option<Strike> {
        let unit = self.unit(enemy);
        Some(self.strike_from(unit, unit.square, unit.intent?))
    }

    /// The attack that a unit would make if it stood at `from`.
    pub fn strike_from(&self, unit: &Unit, from: Square, intent: Intent) -> Strike {
        let (map, kind, direction) = (self.map(), unit.kind, intent.direction);
        let to = match kind {
            Kind::Bomber | Kind::Spinner => from,
            _ if kind.has_lane() => self.end_of_lane(unit, from, direction),
            _ => from.ahead(direction, intent.distance),
        };
        let mut strike = Strike { kind, from, direction, to, hits: [from; 8], count: 0 };
        let mut hit = |square| {
            if map.contains(square) {
                strike.hits[usize::from(strike.count)] = square;
                strike.count += 1;
            }
        };
        let around = |middle: Square| Direction::ALL.map(|side| middle.step(side));
        match kind {
            Kind::Bomber => Direction::ALL.into_iter().for_each(|side| {
                hit(from.step(side));
                hit(from.step(side).step(side.turned(1)));
            }),
            Kind::Spinner | Kind::Leaper => around(to).into_iter().for_each(hit),
            Kind::Lancer | Kind::Furnace => (0..kind.length())
                .map(|further| to.ahead(direction, further))
                .take_while(|&square| map.get(square) != Terrain::Wall)
                .for_each(hit),
            _ if kind == Kind::Ogre || unit.has(Upgrade::Sweep) || unit.has(Upgrade::Gust) => {
                [to.step(direction.turned(3)), to, to.step(direction.turned(1))].into_iter().for_each(hit)
            }
            _ if unit.upgrades.is_empty() => hit(to),
            _ if unit.has(Upgrade::Spin) && intent.distance == 1 => around(from).into_iter().for_each(hit),
            _ => {
                hit(to);
                if unit.has(Upgrade::Kick) {
                    hit(from.step(direction.turned(2)));
                } else if unit.has(Upgrade::Twin) {
                    self.first_in_line(unit, from, direction.turned(2)).into_iter().for_each(hit);
                }
            }
        }
        // A mortar that has been pushed may aim off the map. Its shell is then shown landing at the edge.
        while !map.contains(strike.to) {
            strike.to = strike.to.step(direction.turned(2));
        }
        strike
    }

    /// The square that stops a shot, a fishing line or a run, or else the last one on the map.
    #[inline]
    pub(super) fn end_of_lane(&self, unit: &Unit, from: Square, direction: Direction) -> Square {
        let (map, runs) = (self.map(), matches!(unit.kind, Kind::Ram | Kind::Soldier));
        let stops = |terrain| terrain == Terrain::Wall || (runs && unit.drowns_in(terrain));
        let mut to = from.step(direction);
        while !stops(map.get(to))
            && self.unit_at(to).is_none_or(|other| other.id == unit.id)
            && map.contains(to.step(direction))
        {
            to = to.step(direction);
        }
        to
    }

    /// The square of the unit that an angler's line or a soldier's dash would meet.
    pub(super) fn first_in_line(&self, unit: &Unit, from: Square, direction: Direction) -> Option<Square> {
        let to = self.end_of_lane(unit, from, direction);
        let is_near = match unit.kind {
            Kind::Angler => from.distance(to) <= u32::from(*unit.reach().end()),
            _ => true,
        };
        self.unit_at(to).filter(|other| is_near && other.id != unit.id).map(|_| to)
    }

    /// Every square that an enemy could strike after its next walk. The enemies before it in the order walk
    /// first, so this assumes that they have left their squares and its line of fire.
    pub fn threat(&self, enemy: UnitId) -> Squares {
        let (unit, mut board, mut squares) = (self.unit(enemy), self.clone(), Squares::default());
        for earlier in self.enemies().filter(|other| other.id.0 < enemy.0 && other.stats.steps > 0) {
            board.remove(earlier.id, Status::Fallen);
        }
        for (from, _) in board.range(enemy).iter() {
            for direction in Direction::ALL {
                for distance in unit.kind.reach() {
                    board.strike_from(unit, from, Intent { direction, distance }).mark(&mut squares);
                }
            }
        }
        squares
    }
}
