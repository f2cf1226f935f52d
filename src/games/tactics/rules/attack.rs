//! An attack from start to finish, and what the enemies' attacks do. The animals' are in `animals`.

use super::{Board, Direction, Event, Intent, Kind, Log, Side, Strike, Terrain, Unit, UnitId, Upgrade};

const THORN_DAMAGE: u8 = 2;

impl Board {
    /// The damage of a unit's attack, with what a drummer adds.
    #[inline]
    pub fn power(&self, unit: &Unit) -> u8 {
        let is_drummed = self.has_drummer
            && unit.side() == Side::Theirs
            && self.units().any(|other| other.kind == Kind::Drummer && other.id != unit.id);
        unit.stats.power + u8::from(is_drummed)
    }

    /// Makes a unit's intended attack, if it has one.
    #[inline]
    pub(crate) fn attack_as_intended(&mut self, enemy: UnitId, log: &mut Log) {
        if let Some(intent) = self.unit(enemy).intent {
            self.attack(enemy, intent, log);
        }
    }

    /// Makes an attack and settles all that follows from it.
    pub(super) fn attack(&mut self, id: UnitId, intent: Intent, log: &mut Log) {
        self.resolve_attack(id, intent, log);
        self.remove_dying(log);
    }

    /// Fells every unit that has no health left. A burst can fell more units, bombers among them.
    #[inline]
    pub(super) fn remove_dying(&mut self, log: &mut Log) {
        while self.dying != 0 {
            let unit = *self.unit(UnitId(self.dying.trailing_zeros() as u8));
            if unit.kind == Kind::Bomber {
                self.resolve_attack(unit.id, Intent { direction: Direction::Down, distance: 1 }, log);
            } else {
                self.fell(unit.id, log);
            }
        }
    }

    fn resolve_attack(&mut self, id: UnitId, intent: Intent, log: &mut Log) {
        let unit = *self.unit(id);
        let strike = self.strike_from(&unit, unit.square, intent);
        log.note(|| Event::Attacked { unit: id, strike });
        self.mark_acted(id);
        match unit.kind {
            _ if unit.side() == Side::Ours => return self.resolve_act(&unit, &strike, log),
            Kind::Ram | Kind::Snowplough => self.charge(id, &strike, log),
            Kind::Bomber => self.fell(id, log),
            _ => {}
        }
        for &square in strike.hits() {
            let terrain = self.map().get(square);
            match (self.unit_at(square).map(|victim| victim.id), unit.kind) {
                (Some(victim), _) if victim == id => {}
                (Some(victim), _) => self.hit(&unit, &strike, victim, log),
                (None, Kind::Ram | Kind::Bomber | Kind::Snowplough) if terrain == Terrain::Wall => {
                    self.reshape(square, Terrain::Rock, log);
                    if unit.kind == Kind::Snowplough {
                        self.weaken(id, log);
                    }
                }
                (None, Kind::Dredger) => self.dig_water(square, log),
                (None, _) => {}
            }
            if matches!(unit.kind, Kind::Stoker | Kind::Furnace) {
                self.ignite(square, log);
            }
        }
    }

    /// An enemy's attack meets a unit.
    #[inline]
    fn hit(&mut self, enemy: &Unit, strike: &Strike, victim: UnitId, log: &mut Log) {
        self.hurt(victim, self.power(enemy), log);
        match enemy.kind {
            Kind::Magnet => self.pull(victim, strike.from, log),
            Kind::Spinner => self.push_from(victim, strike.from, 1, log),
            kind => _ = self.push(victim, strike.direction, kind.push(), log),
        }
        if enemy.kind == Kind::Snowplough && self.unit(victim).side() == Side::Theirs {
            self.weaken(enemy.id, log);
        }
        if self.unit(victim).has(Upgrade::Thorns) {
            self.hurt(enemy.id, THORN_DAMAGE, log);
        }
    }

    pub(super) fn charge(&mut self, id: UnitId, strike: &Strike, log: &mut Log) {
        let Strike { from, to, direction, .. } = *strike;
        let to = if self.is_open(self.unit(id), to) { to } else { to.step(direction.turned(2)) };
        if to != from {
            log.note(|| Event::Charged { unit: id, from, to });
            self.place(id, to);
            self.land(id, log);
        }
    }
}
