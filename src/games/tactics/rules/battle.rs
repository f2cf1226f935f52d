//! Turns, goals and forecasts.

use super::{
    Action, Board, Event, Goal, Intent, Kind, Level, Log, Order, Side, Square, Squares, Status, Strike, Unit,
    UnitId,
};
use crate::play::text::texts;
use crate::play::{Game, Text};

texts! {
    OVER: "The battle is over.", "戦いはもう終わっています。";
    NOT_OURS: "That is not one of your units.", "それは味方のユニットではありません。";
    ACTED: "That unit has finished its turn.", "そのユニットはもう行動しました。";
    MOVED: "That unit has already moved.", "そのユニットはもう動きました。";
    TOO_FAR: "The {0} cannot move to {1}.", "{0}は{1}へ動けません。";
    NO_TARGET: "The {0} cannot aim there.", "{0}はそこをねらえません。";
    ORDERS: "It must give {0} enemy {0?move|moves}.", "敵の動きが{0}つ必要です。";
    ROUTED: "The enemy is routed.", "敵をすべてたおしました。";
    HELD: "The village is safe.", "村を守りきりました。";
    ESCAPED: "You got away.", "にげきりました。";
    DEFEATED: "All your units have fallen.", "味方がすべてたおれました。";
    RAZED: "A cottage has fallen.", "家がこわされました。";
    LATE: "Time has run out.", "時間切れです。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Routed,
    Held,
    Escaped,
    Defeated,
    Razed,
    OutOfTime,
}

impl Outcome {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Routed | Self::Held | Self::Escaped)
    }

    pub fn text(self) -> Text {
        [ROUTED, HELD, ESCAPED, DEFEATED, RAZED, LATE][self as usize].clone()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    pub won: bool,
    /// Won with none of our units lost.
    pub unbroken: bool,
    /// Won on the turn of par or before. A level without a par has no such medal.
    pub par: bool,
}

/// What the rules did to a copy.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub events: Vec<Event>,
    pub after: Battle,
}

/// A battle in progress. It is always our turn, unless it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub(in super::super) board: Board,
    goal: Goal,
    turns: Option<u8>,
    par: Option<u8>,
    turn: u16,
    undoable: u8,
    outcome: Option<Outcome>,
}

impl Battle {
    /// The level must be valid.
    pub(in super::super) fn new(level: &Level) -> Self {
        let (goal, turns, par) = (level.goal.unwrap_or(Goal::Rout), level.turns, level.par);
        Self { board: Board::new(level), goal, turns, par, turn: 1, undoable: 0, outcome: None }
    }

    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The last turn: when it ends a defence is won, as is an escape if anyone got away, and any other
    /// battle lost. Without one it is [`Level::MAX_TURNS`], so that every record fits in a link.
    pub fn turns(&self) -> Option<u8> {
        self.turns
    }

    pub fn par(&self) -> Option<u8> {
        self.par
    }

    /// From 1.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many actions undo may take back: those of this turn.
    pub fn undoable(&self) -> usize {
        self.undoable.into()
    }

    /// Our units that have neither moved nor acted, or have moved and could still hit an enemy or dig.
    pub fn unused(&self) -> impl Iterator<Item = &Unit> {
        let is_enemy =
            |square: &Square| self.board.unit_at(*square).is_some_and(|it| it.side() == Side::Theirs);
        let has_use = move |unit: &Unit| {
            let is_useful = |square: &Square| unit.kind == Kind::Engineer || is_enemy(square);
            !unit.moved || self.board.targets(unit.id, unit.square).iter().any(is_useful)
        };
        self.board.units().filter(move |unit| unit.can_act() && has_use(unit))
    }

    /// How many of our units have fallen, or been left behind by an escape.
    pub fn losses(&self) -> usize {
        let left = self.outcome == Some(Outcome::Escaped);
        let is_lost = |unit: &Unit| unit.status == Status::Fallen || (left && unit.is_standing());
        self.board.roster().iter().filter(|unit| unit.side() == Side::Ours && is_lost(unit)).count()
    }

    pub fn medals(&self) -> Medals {
        let won = self.outcome.is_some_and(Outcome::is_win);
        let par = won && self.par.is_some_and(|par| self.turn <= par.into());
        Medals { won, unbroken: won && self.losses() == 0, par }
    }

    /// What some actions would do: usually one, or a move and then an act.
    pub fn forecast(&self, actions: &[Action]) -> Result<Forecast, Text> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        for action in actions {
            events.append(&mut after.apply(action)?);
        }
        Ok(Forecast { events, after })
    }

    /// What the enemies' strikes would do if the turn ended now, up to the moment that they walk.
    pub fn forecast_strikes(&self) -> Forecast {
        let (mut after, mut log) = (self.clone(), Log::ON);
        after.strike(&mut log);
        Forecast { events: log.events(), after }
    }

    /// Each attack as it would really land if the turn ended now, after those before it have pushed and
    /// felled. An enemy that would fall before its time has none.
    pub fn strikes(&self) -> Vec<(UnitId, Strike)> {
        let attack =
            |event| if let Event::Attacked { unit, strike } = event { Some((unit, strike)) } else { None };
        let mut log = Log::ON;
        self.struck(&mut log);
        log.events().into_iter().filter_map(attack).collect()
    }

    /// Unlike the real turn this goes on past a defeat, which must not hide the other dangers.
    fn struck(&self, log: &mut Log) -> Board {
        let mut board = self.board.clone();
        self.board.enemies().for_each(|enemy| board.carry_out(enemy.id, log));
        board
    }

    /// Where one enemy or all could aim next if the turn ended now. They walk only after the strikes.
    pub fn reach(&self, enemy: Option<UnitId>) -> Squares {
        let (mut squares, mut log) = (Squares::default(), Log::OFF);
        let board = self.struck(&mut log);
        for unit in board.enemies().filter(|unit| enemy.is_none_or(|enemy| enemy == unit.id)) {
            board.threat(unit.id).iter().for_each(|at| squares.insert(at));
        }
        squares
    }

    /// The hits and lanes of [`Battle::strikes`], for one enemy or all.
    pub fn danger(&self, enemy: Option<UnitId>) -> Squares {
        let mut squares = Squares::default();
        for (_, strike) in self.strikes().iter().filter(|(unit, _)| enemy.is_none_or(|enemy| enemy == *unit))
        {
            strike.mark(&mut squares);
        }
        squares
    }

    /// Checks and plays an action. On failure the battle may be left half changed.
    pub(super) fn play(&mut self, action: &Action, log: &mut Log) -> Result<(), Text> {
        if self.outcome.is_some() {
            return Err(OVER);
        }
        match *action {
            Action::Move { unit, to } => {
                if self.ready(unit)?.moved {
                    return Err(MOVED);
                }
                self.note_walk(unit, to, log)?;
                self.walk(unit, to, log);
                self.undoable += 1;
            }
            Action::Act { unit, target } => {
                let Unit { square, kind, .. } = *self.ready(unit)?;
                if !self.board.targets(unit, square).contains(&target) {
                    return Err(NO_TARGET.with(&[&kind.name()]));
                }
                self.act(unit, target, log);
                self.undoable += 1;
            }
            Action::End(ref orders) => {
                self.strike(log);
                self.follow(orders, log)?;
                self.undoable = 0;
            }
        }
        Ok(())
    }

    fn ready(&self, id: UnitId) -> Result<&Unit, Text> {
        let unit = self.board.side(Side::Ours).find(|unit| unit.id == id).ok_or(NOT_OURS)?;
        if unit.acted { Err(ACTED) } else { Ok(unit) }
    }

    fn note_walk(&self, unit: UnitId, to: Square, log: &mut Log) -> Result<(), Text> {
        let path = self.board.range(unit).path(to).filter(|path| path.len() > 1);
        let path =
            path.ok_or_else(|| TOO_FAR.with(&[&self.board.unit(unit).kind.name(), &to.to_string()]))?;
        log.note(|| Event::Walked { unit, path });
        Ok(())
    }

    fn follow(&mut self, orders: &[Order], log: &mut Log) -> Result<(), Text> {
        let enemies: Vec<Unit> = self.board.enemies().filter(|_| self.outcome.is_none()).copied().collect();
        if orders.len() != enemies.len() {
            return Err(ORDERS.with(&[&enemies.len()]));
        }
        for (enemy, &Order { to, intent }) in enemies.iter().zip(orders) {
            if intent.is_some_and(|intent| !enemy.kind.reach().contains(&intent.distance)) {
                return Err(NO_TARGET.with(&[&enemy.kind.name()]));
            }
            if to != enemy.square {
                self.note_walk(enemy.id, to, log)?;
            }
            log.note(|| Event::Aimed { unit: enemy.id, intent });
            self.obey(enemy.id, Order { to, intent });
        }
        if self.outcome.is_none() {
            self.begin_turn();
            log.note(|| Event::NewTurn(self.turn));
        }
        Ok(())
    }

    // The steps below check nothing, so that a search can call them with what it knows is legal.

    pub(in super::super) fn walk(&mut self, unit: UnitId, to: Square, log: &mut Log) {
        self.board.place(unit, to);
        self.board.unit_mut(unit).moved = true;
        if self.goal == Goal::Escape {
            self.board.land(unit, log);
            self.judge(log);
        }
    }

    pub(in super::super) fn act(&mut self, unit: UnitId, target: Square, log: &mut Log) {
        let from = self.board.unit(unit).square;
        let direction = from.toward(target).expect("a target is in line");
        self.board.attack(unit, Intent { direction, distance: from.distance(target) as u8 }, log);
        self.judge(log);
    }

    /// The enemies strike in order, and the clock is read.
    pub(in super::super) fn strike(&mut self, log: &mut Log) {
        log.note(|| Event::EnemyTurn);
        for id in (0..self.board.roster().len() as u8).map(UnitId) {
            if self.outcome.is_none() && self.board.unit(id).intent.is_some() {
                self.board.carry_out(id, log);
                self.judge(log);
            }
        }
        if self.outcome.is_none() && self.turn >= self.turns.unwrap_or(Level::MAX_TURNS).into() {
            // Were a straggler to lose the battle, it would pay to fell him oneself.
            let escaped = self.board.roster().iter().any(|unit| unit.status == Status::Escaped);
            let outcome = match self.goal {
                Goal::Defend => Outcome::Held,
                Goal::Escape if escaped => Outcome::Escaped,
                _ => Outcome::OutOfTime,
            };
            self.end(outcome, log);
        }
    }

    pub(in super::super) fn obey(&mut self, enemy: UnitId, order: Order) {
        self.board.place(enemy, order.to);
        self.board.unit_mut(enemy).intent = order.intent;
    }

    pub(in super::super) fn begin_turn(&mut self) {
        self.board.refresh();
        self.turn = self.turn.saturating_add(1);
    }

    fn judge(&mut self, log: &mut Log) {
        let (mut ours, mut theirs, mut escaped, mut razed) = (false, false, false, false);
        for unit in self.board.roster() {
            match (unit.side(), unit.status) {
                (Side::Ours, Status::Standing) => ours = true,
                (Side::Theirs, Status::Standing) => theirs = true,
                (Side::Village, Status::Fallen) => razed = true,
                (_, Status::Escaped) => escaped = true,
                _ => {}
            }
        }
        match (razed, ours, theirs) {
            (true, ..) => self.end(Outcome::Razed, log),
            (_, false, _) => self.end(if escaped { Outcome::Escaped } else { Outcome::Defeated }, log),
            (_, _, false) => self.end(Outcome::Routed, log),
            _ => {}
        }
    }

    fn end(&mut self, outcome: Outcome, log: &mut Log) {
        self.outcome = Some(outcome);
        log.note(|| Event::Ended(outcome));
    }
}

impl Board {
    /// Makes a unit's intended attack, if it has one.
    #[inline]
    pub(in super::super) fn carry_out(&mut self, enemy: UnitId, log: &mut Log) {
        if let Some(intent) = self.unit(enemy).intent {
            self.attack(enemy, intent, log);
        }
    }
}
