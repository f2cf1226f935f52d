//! A match: the boards, the clock, the garbage between them and the rounds.

use serde_json::json;

use super::board::PhaseOutcome;
use super::field::Field;
use super::garbage::next_rate_drop;
use super::{
    Action, Board, BoardEvent, Event, Lock, Phase, Queue, RulesError, Seat, Setup, placements, rate_at,
    timing,
};
use crate::play::{Game, Link, MAX_ACTIONS, Rng};

/// The most ticks between two actions. It is far longer than the longest chain, garbage fall and stalled pair
/// together.
const MAX_DELAY: u16 = 3600;
/// The most soft-drop points for one pair. It allows for the height of the field, and for a row or two more
/// after each kick.
const MAX_DROP_POINTS: u8 = 32;

/// Everything about a match but the pairs in the air, which a record leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chains {
    setup: Setup,
    queue: Queue,
    boards: Vec<Board>,
    tick: u32,
    last_action: u32,
    /// How many more actions a record has room for. The last of them ends the game.
    actions_left: usize,
    round: u32,
    /// The ticks since the round began, including its countdown. They stop when the round ends.
    round_ticks: u32,
}

impl Chains {
    pub(super) fn with_fields(setup: &Setup, fields: [Field; 2]) -> Self {
        let queue = Queue::new(setup.seed, setup.colours);
        let board = |seat: &Seat| Board::new(fields[seat.index()], &queue, garbage_rng(setup, 0), None);
        let boards = setup.seats().iter().map(board).collect();
        Self {
            setup: *setup,
            queue,
            boards,
            tick: 0,
            last_action: 0,
            actions_left: MAX_ACTIONS,
            round: 0,
            round_ticks: 0,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board of one of [`Setup::seats`].
    pub fn board(&self, seat: Seat) -> &Board {
        &self.boards[seat.index()]
    }

    /// This round's pairs.
    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// The ticks since the match began.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round + 1
    }

    /// The ticks of play in this round.
    pub fn play_ticks(&self) -> u32 {
        self.round_ticks.saturating_sub(timing::READY)
    }

    /// The points that make one garbage.
    pub fn rate(&self) -> u32 {
        rate_at(self.play_ticks())
    }

    /// The speed, counted from 1. It rises only in solo play.
    pub fn speed(&self) -> u32 {
        let rises = if self.setup.is_versus() { 0 } else { self.boards[0].placed() / timing::PAIRS_A_SPEED };
        (rises + 1).min(timing::FALL.len() as u32)
    }

    /// The ticks that a pair takes to fall one row by itself.
    pub fn ticks_a_row(&self) -> u32 {
        timing::FALL[self.speed() as usize - 1]
    }

    /// Who has won the match.
    pub fn winner(&self) -> Option<Seat> {
        self.setup.seats().iter().copied().find(|&seat| self.board(seat).wins() >= self.setup.wins)
    }

    /// Whether the game was ended by its record being full, with nobody having lost it.
    pub fn is_cut_short(&self) -> bool {
        let is_decided =
            if self.setup.is_versus() { self.winner().is_some() } else { self.boards[0].has_lost() };
        self.is_over() && !is_decided
    }

    /// Whether the record has room only for the action that ends the game.
    pub(super) fn is_at_last_action(&self) -> bool {
        self.actions_left == 1
    }

    /// The tick of the last action.
    pub(super) fn last_action(&self) -> u32 {
        self.last_action
    }

    /// The action that happens at this tick.
    pub(super) fn action_now(&self, lock: Option<Lock>) -> Action {
        Action { delay: (self.tick - self.last_action) as u16, lock }
    }

    /// The tick at which an action would happen if it came next.
    pub(super) fn due(&self, action: &Action) -> u32 {
        self.last_action + u32::from(action.delay)
    }

    /// Runs the clock up to a tick with no pair locking, jumping from one change to the next.
    pub fn run_to(&mut self, tick: u32, events: &mut Vec<Event>) {
        while self.tick < tick && !self.is_over() {
            let playing = self.boards[0].phase() != Phase::Ended;
            let rate_drop = next_rate_drop(self.play_ticks()).filter(|_| playing && self.setup.is_versus());
            let rate_drop = rate_drop.map(|at| at + timing::READY - self.round_ticks);
            let ticks = self
                .boards
                .iter()
                .filter_map(Board::remaining)
                .chain(rate_drop)
                .fold(tick - self.tick, u32::min);
            self.tick += ticks;
            self.boards.iter_mut().for_each(|board| board.pass(ticks));
            if playing {
                self.round_ticks += ticks;
                events.extend((rate_drop == Some(ticks)).then(|| Event::RateDropped(self.rate())));
                events.extend((self.round_ticks == timing::READY).then_some(Event::Go));
                self.finish_phases(events);
            } else if self.boards[0].remaining() == Some(0) {
                self.next_round();
                events.push(Event::NewRound);
            }
        }
    }

    /// Ends the phases whose time is up. Both boards pop, then garbage crosses, and only then does any fall,
    /// so that neither seat is favoured.
    fn finish_phases(&mut self, events: &mut Vec<Event>) {
        let rate = self.setup.is_versus().then(|| self.rate());
        let mut outcomes = [PhaseOutcome::default(); 2];
        for &seat in self.setup.seats() {
            let board = &mut self.boards[seat.index()];
            if board.remaining() == Some(0) {
                outcomes[seat.index()] =
                    on_board(seat, events, |board_events| board.finish_phase(rate, board_events));
            }
        }
        for &seat in self.setup.seats() {
            let (board, rival) = (&mut self.boards[seat.index()], outcomes[seat.other().index()]);
            board.waiting.building += rival.sent;
            if rival.settled {
                board.waiting.finish_building();
            }
            if outcomes[seat.index()].settled {
                on_board(seat, events, |board_events| board.end_turn(&self.queue, board_events));
            }
        }
        if self.boards.iter().any(Board::has_lost) {
            self.end_round(events);
        }
    }

    fn end_round(&mut self, events: &mut Vec<Event>) {
        let winner = self.setup.seats().iter().copied().find(|&seat| !self.board(seat).has_lost());
        if let Some(seat) = winner {
            self.boards[seat.index()].wins += 1;
        }
        let is_last = !self.setup.is_versus() || self.winner().is_some();
        self.boards.iter_mut().for_each(|board| board.end_round(is_last));
        events.push(Event::RoundOver { winner });
        events.extend(is_last.then_some(Event::MatchOver { winner }));
    }

    fn next_round(&mut self) {
        self.round += 1;
        self.round_ticks = 0;
        self.queue =
            Queue::dealt(&mut Rng::stream(self.setup.seed, 2 * u64::from(self.round)), self.setup.colours);
        for board in &mut self.boards {
            let rng = garbage_rng(&self.setup, self.round);
            *board = Board::new(Field::empty(self.setup.rows), &self.queue, rng, Some(board));
        }
    }

    fn check(&self, lock: Lock) -> Result<(), RulesError> {
        let board = self.boards.get(lock.seat.index());
        let board = board
            .filter(|board| board.phase() == Phase::Steering && board.elapsed() > 0)
            .ok_or(RulesError::NoPair)?;
        if !placements(board.field()).contains(lock.placement) {
            return Err(RulesError::OutOfReach);
        }
        if u32::from(lock.drop_points) > board.elapsed().min(MAX_DROP_POINTS.into()) {
            return Err(RulesError::TooManyPoints);
        }
        Ok(())
    }

    /// Applies an action at the present tick. The caller has checked that it is legal.
    pub(super) fn act(&mut self, lock: Option<Lock>, events: &mut Vec<Event>) {
        (self.last_action, self.actions_left) = (self.tick, self.actions_left.saturating_sub(1));
        if let Some(lock) = lock {
            self.lock(lock, events);
        }
        if self.actions_left == 0 && !self.is_over() {
            self.boards.iter_mut().for_each(|board| board.end_round(true));
            events.extend([Event::RoundOver { winner: None }, Event::MatchOver { winner: None }]);
        }
    }

    fn lock(&mut self, Lock { seat, placement, drop_points }: Lock, events: &mut Vec<Event>) {
        let speed = self.speed();
        let board = &mut self.boards[seat.index()];
        on_board(seat, events, |board_events| board.lock(placement, drop_points.into(), board_events));
        events.extend((self.speed() > speed).then(|| Event::Board(seat, BoardEvent::SpedUp(self.speed()))));
    }
}

/// The generator that picks the columns where garbage falls. It is separate from the queue's, and both
/// players get the same one.
fn garbage_rng(setup: &Setup, round: u32) -> Rng {
    Rng::stream(setup.seed, 2 * u64::from(round) + 1)
}

/// Runs `change`, and adds the board events that it reports to `events` under this seat.
pub(super) fn on_board<T>(
    seat: Seat,
    events: &mut Vec<Event>,
    change: impl FnOnce(&mut Vec<BoardEvent>) -> T,
) -> T {
    let mut board_events = Vec::new();
    let result = change(&mut board_events);
    events.extend(board_events.into_iter().map(|board_event| Event::Board(seat, board_event)));
    result
}

impl Game for Chains {
    const NAME: &'static str = "chains";
    const VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Error = RulesError;

    fn read_setup(link: &Link) -> Result<Setup, RulesError> {
        Setup::read(link)
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        setup.write(link);
    }

    fn start(setup: &Setup) -> Self {
        Self::with_fields(setup, [Field::empty(setup.rows); 2])
    }

    fn read_action(&self, text: &str) -> Result<Action, RulesError> {
        text.parse()
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, RulesError> {
        if self.is_over() {
            return Err(RulesError::Over);
        }
        if action.delay > MAX_DELAY {
            return Err(RulesError::TooLate { most: MAX_DELAY });
        }
        let (mut next, mut events) = (self.clone(), Vec::new());
        next.run_to(self.due(action), &mut events);
        action.lock.map_or(Ok(()), |lock| next.check(lock))?;
        next.act(action.lock, &mut events);
        *self = next;
        Ok(events)
    }

    fn actor(&self, action: &Action) -> Option<usize> {
        action.lock.map(|lock| lock.seat.index())
    }

    fn is_over(&self) -> bool {
        self.boards[0].phase() == Phase::Ended && self.boards[0].duration().is_none()
    }

    fn report(&self) -> serde_json::Value {
        let player = |board: &Board| {
            json!({
                "field": board.field().to_string(),
                "pairs": board.placed(),
                "score": board.score(),
                "best_chain": board.best_chain().length,
                "garbage": board.waiting(),
                "wins": board.wins(),
            })
        };
        json!({
            "tick": self.tick,
            "round": self.round(),
            "over": self.is_over(),
            "winner": self.winner().map(Seat::index),
            "players": self.boards.iter().map(player).collect::<Vec<_>>(),
        })
    }
}
