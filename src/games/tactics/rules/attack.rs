//! Attacks, pushes and falls.

use super::{
    Board, Direction, Event, Intent, Kind, Log, Side, Square, Squares, Status, Strike, Terrain, Unit, UnitId,
};

/// The damage to each party when a push is stopped.
const BUMP_DAMAGE: u8 = 1;

impl Board {
    /// The attack that an enemy intends, as it would land if no other enemy struck first.
    pub fn strike(&self, enemy: UnitId) -> Option<Strike> {
        let unit = self.unit(enemy);
        Some(self.strike_from(unit, unit.square, unit.intent?))
    }

    /// The attack that a unit would make if it stood at `from`.
    pub fn strike_from(&self, unit: &Unit, from: Square, intent: Intent) -> Strike {
        let (map, kind, direction) = (self.map(), unit.kind, intent.direction);
        let mut to = if kind == Kind::Bomber { from } else { from.ahead(direction, intent.distance) };
        if matches!(kind, Kind::Slinger | Kind::Ram) {
            let crosses =
                |terrain: Terrain| terrain.is_ground() || (terrain, kind) == (Terrain::Water, Kind::Slinger);
            while crosses(map.get(to))
                && self.unit_at(to).is_none_or(|other| other.id == unit.id)
                && map.contains(to.step(direction))
            {
                to = to.step(direction);
            }
        }
        let mut strike = Strike { kind, from, direction, to, hits: [from; 8], count: 0 };
        let mut hit = |square| {
            if map.contains(square) {
                strike.hits[usize::from(strike.count)] = square;
                strike.count += 1;
            }
        };
        match kind {
            Kind::Bomber => Direction::ALL.into_iter().for_each(|side| {
                hit(from.step(side));
                hit(from.step(side).step(side.turned(1)));
            }),
            Kind::Ogre => {
                [to.step(direction.turned(3)), to, to.step(direction.turned(1))].into_iter().for_each(hit)
            }
            _ => hit(to),
        }
        // A mortar that has been pushed may aim off the map. Its shell is then shown landing at the edge.
        while !map.contains(strike.to) {
            strike.to = strike.to.step(direction.turned(2));
        }
        strike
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

    /// Makes an attack and settles all that follows from it.
    pub(super) fn attack(&mut self, id: UnitId, intent: Intent, log: &mut Log) {
        self.deliver(id, intent, log);
        // A burst can fell more units, bombers among them.
        while self.dying != 0 {
            let unit = *self.unit(UnitId(self.dying.trailing_zeros() as u8));
            if unit.kind == Kind::Bomber {
                self.deliver(unit.id, Intent { direction: Direction::Down, distance: 1 }, log);
            } else {
                self.fell(unit.id, log);
            }
        }
    }

    fn deliver(&mut self, id: UnitId, intent: Intent, log: &mut Log) {
        let unit = *self.unit(id);
        let strike = self.strike_from(&unit, unit.square, intent);
        log.note(|| Event::Attacked { unit: id, strike });
        self.spend(id);
        match unit.kind {
            Kind::Ram => self.charge(id, &strike, log),
            Kind::Bomber => self.fell(id, log),
            _ => {}
        }
        for &square in strike.hits() {
            let terrain = self.map().get(square);
            match (self.unit_at(square).map(|victim| victim.id), unit.kind) {
                (Some(victim), _) if victim == id => {}
                (Some(victim), _) => {
                    self.hurt(victim, unit.stats.power, log);
                    self.push(victim, strike.direction, unit.kind.push(), log);
                }
                (None, Kind::Engineer) => self.reshape(square, terrain.worked(), log),
                (None, Kind::Ram | Kind::Bomber) if terrain == Terrain::Wall => {
                    self.reshape(square, Terrain::Rock, log);
                }
                (None, _) => {}
            }
        }
    }

    fn charge(&mut self, id: UnitId, strike: &Strike, log: &mut Log) {
        let Strike { from, to, direction, .. } = *strike;
        let blocked =
            self.map().get(to) == Terrain::Wall || self.unit_at(to).is_some_and(|other| other.id != id);
        let to = if blocked { to.step(direction.turned(2)) } else { to };
        if to != from {
            log.note(|| Event::Charged { unit: id, from, to });
            self.place(id, to);
            self.land(id, log);
        }
    }

    fn push(&mut self, id: UnitId, direction: Direction, squares: u8, log: &mut Log) {
        let Unit { square: from, kind, .. } = *self.unit(id);
        if kind.is_heavy() {
            return;
        }
        let (mut to, mut stopped) = (from, None);
        for _ in 0..squares {
            let next = to.step(direction);
            let other = self.unit_at(next).map(|other| other.id);
            if other.is_some() || self.map().get(next) == Terrain::Wall {
                stopped = Some(other);
                break;
            }
            to = next;
            if self.map().get(to) == Terrain::Water {
                break;
            }
        }
        if to != from {
            log.note(|| Event::Pushed { unit: id, from, to });
            self.place(id, to);
        }
        if let Some(other) = stopped {
            log.note(|| Event::Bumped { unit: id, at: to, toward: direction, other });
            self.hurt(id, BUMP_DAMAGE, log);
            if let Some(other) = other {
                self.hurt(other, BUMP_DAMAGE, log);
            }
        }
        self.land(id, log);
    }

    /// Takes a unit off the board if it has stopped in water, or if it is ours and has reached a flag alive.
    pub(super) fn land(&mut self, id: UnitId, log: &mut Log) {
        let unit = self.unit(id);
        let at = unit.square;
        if self.map().get(at) == Terrain::Water {
            log.note(|| Event::Splashed { unit: id, at });
            self.remove(id, Status::Fallen);
        } else if unit.side() == Side::Ours && unit.health > 0 && self.flags().contains(&at) {
            log.note(|| Event::Escaped { unit: id, at });
            self.remove(id, Status::Escaped);
        }
    }

    fn hurt(&mut self, id: UnitId, damage: u8, log: &mut Log) {
        let unit = self.unit_mut(id);
        let damage = damage.min(unit.health);
        if damage > 0 {
            unit.health -= damage;
            log.note(|| Event::Hurt { unit: id, at: unit.square, damage, health: unit.health });
            self.dying |= u16::from(unit.health == 0) << id.0;
        }
    }

    fn fell(&mut self, id: UnitId, log: &mut Log) {
        log.note(|| Event::Fell { unit: id, at: self.unit(id).square });
        self.remove(id, Status::Fallen);
    }
}
