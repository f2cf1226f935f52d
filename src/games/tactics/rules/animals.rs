//! What each animal's act does, with its upgrades.

use super::{
    Board, Direction, Event, Intent, Kind, Log, Side, Square, Strike, Terrain, Unit, UnitId, Upgrade,
};

/// What a slam adds to a wrestler's damage, and does to an enemy that it slams into.
const SLAM_DAMAGE: u8 = 2;

impl Board {
    /// `animal` is the unit as it was before it acted.
    pub(super) fn resolve_act(&mut self, animal: &Unit, strike: &Strike, log: &mut Log) {
        let target = self.unit_at(strike.to).map(|target| target.id);
        match (animal.kind, target) {
            (Kind::Leaper, _) => self.leap(animal, strike, log),
            (Kind::Trickster, Some(target)) => self.swap(animal, target, log),
            (Kind::Wrestler, Some(target)) => self.throw(animal, target, strike.direction.turned(2), log),
            (Kind::Engineer, None) => match self.map().get(strike.to).worked() {
                Terrain::Wall if animal.has(Upgrade::Moat) => self.dig_water(strike.to, log),
                terrain => self.reshape(strike.to, terrain, log),
            },
            _ => {
                if animal.has(Upgrade::Dash) {
                    self.charge(animal.id, strike, log);
                }
                self.strike_all(animal, strike, log);
            }
        }
        if animal.has(Upgrade::Canopy) {
            for side in Direction::ALL {
                if let Some(friend) =
                    self.unit_at(animal.square.step(side)).filter(|it| it.side() != Side::Theirs)
                {
                    self.shield(friend.id, log);
                }
            }
        }
        if animal.has(Upgrade::Parasol) && !animal.moved {
            self.shield(animal.id, log);
        }
    }

    /// Strikes each unit on the act's squares once, even one that is pushed from one of them onto another.
    #[inline]
    fn strike_all(&mut self, animal: &Unit, strike: &Strike, log: &mut Log) {
        let mut struck = 0_u16;
        for &square in strike.hits() {
            if let Some(&victim) = self.unit_at(square).filter(|victim| struck >> victim.id.0 & 1 == 0) {
                struck |= 1 << victim.id.0;
                self.strike_one(animal, strike, &victim, log);
            }
        }
    }

    /// A friend is hurt only by a weapon that was aimed straight at it.
    #[inline]
    fn strike_one(&mut self, animal: &Unit, strike: &Strike, victim: &Unit, log: &mut Log) {
        let (is_aimed_at, is_enemy) = (victim.square == strike.to, victim.side() == Side::Theirs);
        match animal.kind {
            Kind::Guard if !is_enemy && is_aimed_at => self.shield(victim.id, log),
            Kind::Guard if !is_enemy => {}
            Kind::Angler => {
                self.hurt_enemy(victim.id, animal.stats.power, log);
                self.pull(victim.id, strike.from, log);
                if animal.has(Upgrade::Tangle) {
                    self.change_intent(victim.id, None, log);
                }
            }
            Kind::Archer if !is_aimed_at => self.push_from(victim.id, strike.to, 1, log),
            kind => {
                if is_enemy || is_aimed_at {
                    self.hurt(victim.id, animal.stats.power, log);
                }
                let direction = strike.from.toward(victim.square).unwrap_or(strike.direction);
                let bumped = self.push(victim.id, direction, kind.push(), log);
                if let Some(bumped) = bumped.filter(|_| animal.has(Upgrade::Bowl)) {
                    self.push(bumped, direction, kind.push(), log);
                }
                if animal.has(Upgrade::Flame) {
                    self.ignite_under(victim.id, log);
                }
            }
        }
    }

    fn leap(&mut self, leaper: &Unit, strike: &Strike, log: &mut Log) {
        let Strike { from, to, direction, .. } = *strike;
        self.fly(leaper.id, to, log);
        if leaper.has(Upgrade::Pond) {
            self.dig_water(from, log);
        }
        for distance in (1..from.distance(to) as u8).filter(|_| leaper.has(Upgrade::Trample)) {
            if let Some(under) = self.unit_at(from.ahead(direction, distance)) {
                self.change_intent(under.id, None, log);
            }
        }
        self.scatter(to, leaper.id, leaper.stats.power, log);
        self.land(leaper.id, log);
    }

    fn swap(&mut self, trickster: &Unit, other: UnitId, log: &mut Log) {
        let (unit, from, to) = (trickster.id, trickster.square, self.unit(other).square);
        log.note(|| Event::Swapped { unit, other, from, to });
        self.place(unit, to);
        self.place(other, from);
        self.hurt_enemy(other, trickster.stats.power, log);
        self.land(other, log);
        self.land(unit, log);
        if let Some(intent) = self.unit(other).intent.filter(|_| trickster.has(Upgrade::Muddle)) {
            self.change_intent(other, Some(Intent { direction: intent.direction.turned(2), ..intent }), log);
        }
        if trickster.has(Upgrade::Foxfire) {
            self.ignite_under(other, log);
        }
    }

    fn throw(&mut self, wrestler: &Unit, thrown: UnitId, back: Direction, log: &mut Log) {
        let to = wrestler.square.step(back);
        if !self.is_open(wrestler, to) {
            let (at, other) = (self.unit(thrown).square, self.unit_at(to).map(|other| other.id));
            log.note(|| Event::Bumped { unit: thrown, at, toward: back, other });
            self.hurt(thrown, wrestler.stats.power + SLAM_DAMAGE, log);
            return other.into_iter().for_each(|other| self.hurt_enemy(other, SLAM_DAMAGE, log));
        }
        self.fly(thrown, to, log);
        self.hurt_enemy(thrown, wrestler.stats.power, log);
        self.land(thrown, log);
        if wrestler.has(Upgrade::Quake) {
            self.scatter(to, wrestler.id, 0, log);
        }
    }

    fn fly(&mut self, unit: UnitId, to: Square, log: &mut Log) {
        log.note(|| Event::Flew { unit, from: self.unit(unit).square, to });
        self.place(unit, to);
    }

    /// Pushes away the neighbours of a square, except the animal that acts, and hurts the enemies among them.
    fn scatter(&mut self, middle: Square, actor: UnitId, damage: u8, log: &mut Log) {
        for side in Direction::ALL {
            if let Some(id) = self.unit_at(middle.step(side)).map(|unit| unit.id).filter(|&id| id != actor) {
                self.hurt_enemy(id, damage, log);
                self.push(id, side, 1, log);
            }
        }
    }

    fn hurt_enemy(&mut self, id: UnitId, damage: u8, log: &mut Log) {
        if self.unit(id).side() == Side::Theirs {
            self.hurt(id, damage, log);
        }
    }

    fn ignite_under(&mut self, id: UnitId, log: &mut Log) {
        let unit = self.unit(id);
        if unit.side() == Side::Theirs && unit.is_standing() {
            self.ignite(unit.square, log);
        }
    }
}
