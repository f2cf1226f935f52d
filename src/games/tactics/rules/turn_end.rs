//! The end of a turn, up to the enemies' walks, and the end of the battle.

use super::{Battle, Board, Event, Goal, Log, Outcome, Side, Square, Status, Terrain, Unit};

impl Battle {
    /// The ground acts and the enemies strike in order. Then the battle ends if this was the last turn, or else
    /// reinforcements arrive.
    pub(crate) fn resolve_turn_end(&mut self, log: &mut Log) {
        log.note(|| Event::EnemyTurn);
        if self.outcome.is_none() && self.board.has_hazards {
            self.board.update_ground(log);
            self.check_outcome(log);
        }
        for id in self.board.ids() {
            if self.outcome.is_none() && self.board.unit(id).intent.is_some() {
                self.board.attack_as_intended(id, log);
                self.check_outcome(log);
            }
        }
        if self.outcome.is_none() && self.is_last_turn() {
            self.run_out_of_time(log);
        }
        if self.outcome.is_none() && self.board.has_reinforcements {
            self.board.arrive(log);
            self.check_outcome(log);
        }
    }

    fn run_out_of_time(&mut self, log: &mut Log) {
        // One escaped unit is enough to win. If a unit left behind lost the battle, the player would gain by
        // killing it.
        let escaped = self.board.roster().iter().any(|unit| unit.status == Status::Escaped);
        let can_pay = self.board.village.is_some() && self.board.boss().is_none();
        let (outcome, costly) = match self.goal() {
            Goal::Defend => (Outcome::Held, None),
            Goal::Escape if escaped => (Outcome::Escaped, Some(Side::Ours)),
            Goal::Rout if can_pay => (Outcome::Held, Some(Side::Theirs)),
            _ => (Outcome::OutOfTime, None),
        };
        for id in self.board.ids() {
            let unit = self.board.unit(id);
            if unit.is_standing() && Some(unit.side()) == costly {
                self.board.hurt_village(unit.square, 1, log);
            }
        }
        self.end(if self.board.village == Some(0) { Outcome::Ruined } else { outcome }, log);
    }

    pub(super) fn check_outcome(&mut self, log: &mut Log) {
        let (mut ours, mut theirs, mut escaped, mut razed) = (false, false, false, false);
        let (mut boss_stands, mut boss_fell) = (false, false);
        for unit in self.board.roster() {
            match (unit.side(), unit.status) {
                (Side::Ours, Status::Standing) => ours = true,
                (Side::Theirs, Status::Fallen) => boss_fell |= unit.kind.is_boss(),
                (Side::Theirs, _) => (theirs, boss_stands) = (true, boss_stands || unit.kind.is_boss()),
                (Side::Village, Status::Fallen) => razed = true,
                (_, Status::Escaped) => escaped = true,
                _ => {}
            }
        }
        let outcome = match self.board.village {
            Some(0) => Outcome::Ruined,
            None if razed => Outcome::Razed,
            _ if !ours && escaped => Outcome::Escaped,
            _ if !ours => Outcome::Defeated,
            _ if boss_fell && !boss_stands => Outcome::Toppled,
            _ if !theirs => Outcome::Routed,
            _ => return,
        };
        self.end(outcome, log);
    }

    fn end(&mut self, outcome: Outcome, log: &mut Log) {
        self.outcome = Some(outcome);
        log.note(|| Event::Ended(outcome));
    }
}

impl Board {
    /// The reinforcements that are due by the next turn.
    pub(super) fn due(&self) -> impl Iterator<Item = &Unit> {
        self.waiting().filter(|unit| u16::from(unit.arrives) <= self.turn + 1)
    }

    /// Whether a reinforcement has yet to arrive on a square.
    #[inline]
    pub(crate) fn is_marked(&self, square: Square) -> bool {
        self.has_reinforcements && self.waiting().any(|unit| unit.square == square)
    }

    /// Each reinforcement that is due comes on. One that is blocked bumps the unit or breaks the wall in its way,
    /// and waits a turn.
    #[inline]
    pub(crate) fn arrive(&mut self, log: &mut Log) {
        if !self.has_reinforcements {
            return;
        }
        let due = self.due().fold(0_u16, |due, unit| due | 1 << unit.id.0);
        for unit in self.ids().filter(|id| due >> id.0 & 1 == 1) {
            let at = self.unit(unit).square;
            if self.is_open(self.unit(unit), at) {
                log.note(|| Event::Arrived { unit, at });
                self.enter(unit);
                self.land(unit, log);
            } else {
                let by = self.unit_at(at).map(|blocker| blocker.id);
                log.note(|| Event::Blocked { unit, at, by });
                self.blocked = self.blocked.saturating_add(1);
                match by {
                    Some(blocker) => self.bump(blocker, log),
                    None => self.reshape(at, Terrain::Rock, log),
                }
            }
        }
        self.remove_dying(log);
    }
}
