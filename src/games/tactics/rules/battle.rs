//! A battle in progress: checking and playing actions, and deciding who has won.

use super::{
    Action, ActionError, Board, Event, Goal, Intent, Kind, Level, Log, Medals, Objective, Order, Outcome,
    Side, Square, Status, Unit, UnitId,
};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    TO_TOPPLE: "Stop the {0} in {1} {1?turn|turns}.", "{1}ターン以内に{0}を止めよう。";
    TO_CLEAR: "Defeat the enemies in {0} {0?turn|turns}. Each one left costs the village 1.",
        "{0}ターン以内に敵をたおそう。のこった数だけ、村の体力がへります。";
    TO_HOLD: "Protect the village for {0} {0?turn|turns}.", "{0}ターンの間、村を守ろう。";
}

/// A battle in progress. It is always our turn, unless it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub(crate) board: Board,
    goal: Goal,
    turns: Option<u8>,
    par: Option<u8>,
    objective: Option<Objective>,
    pub(super) outcome: Option<Outcome>,
}

impl Battle {
    /// The level must be valid.
    pub(crate) fn new(level: &Level) -> Self {
        let (goal, turns, par) = (level.goal.unwrap_or(Goal::Rout), level.turns, level.par);
        Self { board: Board::new(level), goal, turns, par, objective: level.objective, outcome: None }
    }

    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The last turn, if the level names one. When it ends, a defence is won, an escape is won if anyone got
    /// away, and any other battle is lost. Otherwise the last is [`Level::MAX_TURNS`], so that every record
    /// fits in a link.
    pub fn turns(&self) -> Option<u8> {
        self.turns
    }

    pub fn par(&self) -> Option<u8> {
        self.par
    }

    /// The optional objective. [`Battle::progress`] says how it stands.
    #[inline]
    pub fn objective(&self) -> Option<Objective> {
        self.objective
    }

    /// The number of the present turn, counted from 1.
    #[inline]
    pub fn turn(&self) -> u16 {
        self.board.turn
    }

    #[inline]
    pub fn is_last_turn(&self) -> bool {
        self.turn() >= self.turns.unwrap_or(Level::MAX_TURNS).into()
    }

    /// What to do to win, in a sentence.
    pub fn sentence(&self) -> Text {
        let (turns, boss) = (self.turns.unwrap_or(Level::MAX_TURNS), self.board.boss());
        match (self.goal, boss) {
            (Goal::Rout, Some(boss)) => TO_TOPPLE.with(&[&boss.kind, &turns]),
            (Goal::Rout, None) if self.board.village.is_some() => TO_CLEAR.with(&[&turns]),
            (Goal::Defend, _) if self.board.village.is_some() => TO_HOLD.with(&[&turns]),
            _ => self.goal.sentence(self.turns),
        }
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Our units that have neither moved nor acted, or have moved and could still hit an enemy, dig, leap or shield.
    pub fn unused(&self) -> impl Iterator<Item = &Unit> {
        let is_enemy =
            |square: &Square| self.board.unit_at(*square).is_some_and(|it| it.side() == Side::Theirs);
        let has_use = move |unit: &Unit| {
            let is_useful = |square: &Square| {
                matches!(unit.kind, Kind::Engineer | Kind::Leaper | Kind::Guard) || is_enemy(square)
            };
            !unit.moved || self.board.targets(unit.id, unit.square).iter().any(is_useful)
        };
        self.board.units().filter(move |unit| unit.can_act() && has_use(unit))
    }

    /// How many of our units have fallen, or been left behind by an escape.
    pub fn losses(&self) -> usize {
        self.lost().count()
    }

    /// The units that [`Battle::losses`] counts. Those left behind are still standing.
    pub fn lost(&self) -> impl Iterator<Item = &Unit> {
        let left = self.outcome == Some(Outcome::Escaped);
        let is_lost = move |unit: &Unit| unit.status == Status::Fallen || (left && unit.is_standing());
        self.board.roster().iter().filter(move |unit| unit.side() == Side::Ours && is_lost(unit))
    }

    pub fn medals(&self) -> Medals {
        let won = self.outcome.is_some_and(Outcome::is_win);
        let par = won && self.par.is_some_and(|par| self.turn() <= par.into());
        Medals { won, unbroken: won && self.losses() == 0, par }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Plays an action and returns what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Vec<Event>, ActionError> {
        let (mut next, mut log) = (self.clone(), Log::ON);
        next.play(action, &mut log)?;
        *self = next;
        Ok(log.events())
    }

    /// Checks and plays an action. On failure the battle may be left half changed.
    fn play(&mut self, action: &Action, log: &mut Log) -> Result<(), ActionError> {
        if self.outcome.is_some() {
            return Err(ActionError::BattleOver);
        }
        match *action {
            Action::Move { unit, to } => {
                if self.ready_unit(unit)?.moved {
                    return Err(ActionError::AlreadyMoved);
                }
                self.check_walk(unit, to, log)?;
                self.walk(unit, to, log);
            }
            Action::Act { unit, target } => {
                let Unit { square, kind, .. } = *self.ready_unit(unit)?;
                if !self.board.targets(unit, square).contains(&target) {
                    return Err(ActionError::BadTarget { kind });
                }
                self.act(unit, target, log);
            }
            Action::End(ref orders) => {
                self.resolve_turn_end(log);
                self.play_orders(orders, log)?;
            }
        }
        Ok(())
    }

    fn ready_unit(&self, id: UnitId) -> Result<&Unit, ActionError> {
        let unit = self.board.side(Side::Ours).find(|unit| unit.id == id).ok_or(ActionError::NotOurs)?;
        if unit.acted { Err(ActionError::AlreadyActed) } else { Ok(unit) }
    }

    fn check_walk(&self, unit: UnitId, to: Square, log: &mut Log) -> Result<(), ActionError> {
        let path = self.board.range(unit).path(to).filter(|path| path.len() > 1);
        let path = path.ok_or(ActionError::OutOfRange { kind: self.board.unit(unit).kind, to })?;
        log.note(|| Event::Walked { unit, path });
        Ok(())
    }

    fn play_orders(&mut self, orders: &[Order], log: &mut Log) -> Result<(), ActionError> {
        let enemies: Vec<Unit> = self.board.enemies().filter(|_| self.outcome.is_none()).copied().collect();
        if orders.len() != enemies.len() {
            return Err(ActionError::WrongOrderCount { enemies: enemies.len() });
        }
        for (enemy, &Order { to, intent }) in enemies.iter().zip(orders) {
            if intent.is_some_and(|intent| !enemy.kind.reach().contains(&intent.distance)) {
                return Err(ActionError::BadTarget { kind: enemy.kind });
            }
            if to != enemy.square {
                self.check_walk(enemy.id, to, log)?;
            }
            log.note(|| Event::Aimed { unit: enemy.id, intent });
            self.give_order(enemy.id, Order { to, intent });
        }
        if self.outcome.is_none() {
            self.board.begin_turn();
            log.note(|| Event::NewTurn(self.turn()));
        }
        Ok(())
    }

    // The methods below check nothing, so that the solver can play actions that it knows are legal quickly.

    pub(crate) fn walk(&mut self, unit: UnitId, to: Square, log: &mut Log) {
        self.board.place(unit, to);
        self.board.unit_mut(unit).moved = true;
        if self.goal == Goal::Escape {
            self.board.land(unit, log);
            self.check_outcome(log);
        }
    }

    pub(crate) fn act(&mut self, unit: UnitId, target: Square, log: &mut Log) {
        let from = self.board.unit(unit).square;
        let direction = from.toward(target).expect("a target is in line");
        self.board.attack(unit, Intent { direction, distance: from.distance(target) as u8 }, log);
        self.check_outcome(log);
    }

    pub(crate) fn give_order(&mut self, enemy: UnitId, order: Order) {
        self.board.place(enemy, order.to);
        self.board.unit_mut(enemy).intent = order.intent;
    }
}
