//! Damage, what stops it, and what it costs the village.

use super::{Board, Event, Intent, Kind, Log, Side, Square, Status, UnitId};

impl Board {
    #[inline]
    pub(super) fn hurt(&mut self, id: UnitId, damage: u8, log: &mut Log) {
        let unit = self.unit_mut(id);
        let at = unit.square;
        if damage == 0 || unit.health == 0 || !unit.is_standing() {
            return;
        }
        if unit.kind.is_boss() {
            log.note(|| Event::Deflected { unit: id, at });
        } else if std::mem::take(&mut unit.shield) {
            log.note(|| Event::ShieldBroke { unit: id, at });
        } else {
            self.wound(id, damage, log);
        }
    }

    /// Takes 1 health from a boss, through its one weakness. Nothing else can hurt it.
    pub(super) fn weaken(&mut self, boss: UnitId, log: &mut Log) {
        let unit = self.unit(boss);
        if unit.is_standing() && unit.health > 0 {
            log.note(|| Event::Weakened { unit: boss, at: unit.square });
            self.wound(boss, 1, log);
        }
    }

    #[inline]
    fn wound(&mut self, id: UnitId, damage: u8, log: &mut Log) {
        let unit = self.unit_mut(id);
        let (at, damage, kind) = (unit.square, damage.min(unit.health), unit.kind);
        unit.health -= damage;
        log.note(|| Event::Hurt { unit: id, at, damage, health: unit.health });
        self.dying |= u16::from(unit.health == 0) << id.0;
        if kind == Kind::Cottage {
            self.hurt_village(at, damage, log);
        }
    }

    pub(super) fn fell(&mut self, id: UnitId, log: &mut Log) {
        log.note(|| Event::Fell { unit: id, at: self.unit(id).square });
        self.remove(id, Status::Fallen);
        self.hurt_village_for_loss(id, log);
    }

    /// An animal that is out of the battle costs the village 1.
    #[inline]
    pub(super) fn hurt_village_for_loss(&mut self, id: UnitId, log: &mut Log) {
        if self.unit(id).side() == Side::Ours {
            self.hurt_village(self.unit(id).square, 1, log);
        }
    }

    #[inline]
    pub(super) fn hurt_village(&mut self, at: Square, damage: u8, log: &mut Log) {
        if let Some(health @ 1..) = &mut self.village {
            let damage = damage.min(*health);
            *health -= damage;
            log.note(|| Event::VillageHurt { at, damage, health: *health });
        }
    }

    pub(super) fn shield(&mut self, id: UnitId, log: &mut Log) {
        let unit = self.unit_mut(id);
        if unit.is_standing() && !std::mem::replace(&mut unit.shield, true) {
            log.note(|| Event::Shielded { unit: id, at: unit.square });
        }
    }

    /// Changes or takes away an enemy's intent, if it has one.
    pub(super) fn change_intent(&mut self, id: UnitId, intent: Option<Intent>, log: &mut Log) {
        let unit = self.unit_mut(id);
        if unit.intent.is_some() {
            unit.intent = intent;
            log.note(|| Event::Muddled { unit: id, at: unit.square, intent });
        }
    }
}
