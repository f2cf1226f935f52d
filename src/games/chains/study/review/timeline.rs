//! Goes through a record a few pairs at a time, and keeps what is needed to return to any of them.

use super::faults::Played;
use super::judge::Judge;
use super::moment::Moment;
use super::position::Position;
use crate::games::chains::rules::{Action, Chains, Event, Seat, Setup};
use crate::games::chains::study::Potential;
use crate::play::{Game, Record, Step, Thinker};

/// What one action is counted as costing. Most cost less, and one that spoils a chain costs more.
const NODES_AN_ACTION: u32 = 125;
/// The game is copied once in so many actions, and any position is played out from the copy before it.
const ACTIONS_A_COPY: usize = 32;
/// The most faults shown for each player, when one player is judged and when two are.
const MOST_FAULTS: [usize; 2] = [4, 2];

/// One pair that a player placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The index of its action in the record.
    pub action: usize,
    /// The round, counted from 1.
    pub round: u32,
    /// The tick at which it locked.
    pub tick: u32,
    /// The links that it fired.
    pub fired: u32,
    /// The links of the [`Potential`] that it left, before any garbage fell.
    pub waiting: u32,
}

/// It can be read while it thinks: the turns grow, and the moments come at the end.
pub struct Review {
    actions: Vec<Action>,
    /// The game after the actions that have been reviewed, and how many those are.
    game: Chains,
    reviewed: usize,
    copies: Vec<Chains>,
    turns: Vec<Turn>,
    total_turns: usize,
    /// The people are judged, or the computers if no person played.
    judges: Vec<(Seat, Judge)>,
    moments: Vec<Moment>,
}

impl Review {
    pub fn new(record: &Record<Chains>) -> Self {
        let (setup, actions) = (record.setup(), record.actions().to_vec());
        let total_turns = actions.iter().filter(|action| action.lock.is_some()).count();
        let judged = if setup.has_people() { setup.people().collect() } else { setup.seats().to_vec() };
        Self {
            actions,
            game: Chains::start(setup),
            reviewed: 0,
            copies: Vec::new(),
            turns: Vec::with_capacity(total_turns),
            total_turns,
            judges: judged.into_iter().map(|seat| (seat, Judge::default())).collect(),
            moments: Vec::new(),
        }
    }

    pub fn setup(&self) -> &Setup {
        self.game.setup()
    }

    /// Both players' turns so far, in the order in which their pairs locked.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How many turns there will be in the end.
    pub fn total_turns(&self) -> usize {
        self.total_turns
    }

    pub fn is_finished(&self) -> bool {
        self.reviewed == self.actions.len()
    }

    /// The moments that mattered, in order. No turn has two.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The position at an index of [`Review::turns`].
    pub fn position(&self, turn: usize) -> Position {
        let index = self.turns[turn].action;
        let mut game = self.copies[index / ACTIONS_A_COPY].clone();
        for action in &self.actions[index - index % ACTIONS_A_COPY..index] {
            game.apply(action).expect("a recorded action is legal");
        }
        let Action { delay, lock } = self.actions[index];
        let lock = lock.expect("a turn is a lock");
        game.run_to(game.tick() + u32::from(delay), &mut Vec::new());
        Position::new(&game, lock.seat, lock.placement)
    }

    fn judge(&mut self, seat: Seat) -> Option<&mut Judge> {
        self.judges.iter_mut().find(|(judged, _)| *judged == seat).map(|(_, judge)| judge)
    }

    fn review_action(&mut self, action: Action) {
        if self.reviewed.is_multiple_of(ACTIONS_A_COPY) {
            self.copies.push(self.game.clone());
        }
        let mut events = Vec::new();
        self.game.run_to(self.game.tick() + u32::from(action.delay), &mut events);
        events.iter().for_each(|event| self.review_event(event));
        if let Some(lock) = action.lock {
            self.review_pair(lock.seat, &Position::new(&self.game, lock.seat, lock.placement));
        }
        // The wait before a record's last action may already have ended the game.
        if !self.game.is_over() {
            self.game.apply(&action).expect("a recorded action is legal");
        }
        self.reviewed += 1;
    }

    fn review_event(&mut self, event: &Event) {
        match event {
            Event::Board(seat, event) => {
                self.judge(*seat).into_iter().for_each(|judge| judge.see_event(event))
            }
            Event::RoundOver { .. } => self.judges.iter_mut().for_each(|(_, judge)| judge.end_round()),
            _ => {}
        }
    }

    fn review_pair(&mut self, seat: Seat, position: &Position) {
        let outcome = position.outcome(position.played);
        let (turn, waiting) = (self.turns.len(), Potential::links(&outcome.after));
        let (action, round, tick) = (self.reviewed, self.game.round(), self.game.tick());
        self.turns.push(Turn { seat, action, round, tick, fired: outcome.chain.length, waiting });
        if let Some(judge) = self.judge(seat) {
            judge.see_pair(&Played { turn, position, outcome, waiting });
        }
    }
}

impl Thinker for Review {
    type Answer = ();

    fn step(&mut self, nodes: u32) -> Step<()> {
        for _ in 0..nodes.div_ceil(NODES_AN_ACTION) {
            let Some(&action) = self.actions.get(self.reviewed) else { break };
            self.review_action(action);
        }
        if !self.is_finished() {
            return Step::Working;
        }
        let most_faults = MOST_FAULTS[self.judges.len() - 1];
        self.moments = self.judges.iter().flat_map(|(_, judge)| judge.moments(most_faults)).collect();
        self.moments.sort_by_key(|moment| moment.turn);
        Step::Done(())
    }
}
