//! A record played back tick by tick. It holds no key presses, so each pair takes the shortest way.

use super::game::on_board;
use super::{
    Action, BoardEvent, Chains, Event, Falling, Manoeuvre, Phase, Pose, Routes, Seat, Side, Skyline, View,
    timing,
};
use crate::play::{Game, Record};

/// The ticks between manoeuvres, when there is time to spare.
const PACE: u32 = 6;

#[derive(Clone)]
pub struct Replay {
    game: Chains,
    actions: Vec<Action>,
    played: usize,
    /// The tick of the last action.
    length: u32,
    paths: [Option<PairPath>; 2],
}

impl Replay {
    pub fn new(record: &Record<Chains>) -> Self {
        let (game, actions) = (Chains::start(record.setup()), record.actions().to_vec());
        Self { game, actions, played: 0, length: record.state().tick(), paths: [None, None] }
    }

    pub fn state(&self) -> &Chains {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        View { game: &self.game, falling: self.paths.each_ref().map(|path| Some(path.as_ref()?.falling)) }
    }

    /// The tick of the record's last action.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// Whether there is no more to see. An unfinished game runs on until its last chain has ended.
    pub fn is_finished(&self) -> bool {
        let idle = |&seat: &Seat| matches!(self.game.board(seat).phase(), Phase::Steering | Phase::Ended);
        self.played == self.actions.len() && self.game.setup().seats().iter().all(idle)
    }

    /// Plays a sixtieth of a second.
    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.is_finished() {
            self.run_to(self.game.tick() + 1, &mut events);
        }
        events
    }

    /// Jumps to a tick, earlier or later.
    pub fn seek(&mut self, tick: u32) {
        if tick < self.game.tick() {
            (self.game, self.played) = (Chains::start(self.game.setup()), 0);
        }
        self.paths = [None, None];
        self.run_to(tick.min(self.length), &mut Vec::new());
    }

    fn run_to(&mut self, tick: u32, events: &mut Vec<Event>) {
        // A record's last wait may reach past the end of the match, where the clock stops.
        let due = |game: &Chains, action: &Action| game.due(action).min(self.length);
        while let Some(action) =
            self.actions.get(self.played).filter(|action| due(&self.game, action) <= tick)
        {
            self.game.run_to(self.game.due(action), events);
            self.game.act(action.lock, events);
            self.played += 1;
        }
        self.game.run_to(tick, events);
        for &seat in self.game.setup().seats() {
            let board = self.game.board(seat);
            let path = self.paths[seat.index()].take();
            if board.phase() == Phase::Steering {
                let mut path = path.unwrap_or_else(|| self.plan(seat));
                on_board(seat, events, |board_events| path.advance_to(board.elapsed(), board_events));
                self.paths[seat.index()] = Some(path);
            }
        }
    }

    /// Plans the path to a seat's next lock. If the round ends before that lock, the pair just falls.
    fn plan(&self, seat: Seat) -> PairPath {
        let board = self.game.board(seat);
        let skyline = Skyline::of(board.field());
        let start = skyline.spawn();
        let mut tick = self.game.last_action();
        let mut locks = self.actions[self.played..].iter().map_while(|action| {
            tick += u32::from(action.delay);
            Some((tick, action.lock?))
        });
        let next = locks.find(|(_, lock)| lock.seat == seat);
        let route = next.and_then(|(_, lock)| Routes::new(skyline, start).to(lock.placement));
        PairPath {
            skyline,
            route: route.unwrap_or_default(),
            done: 0,
            ticks: next.map_or(u32::MAX, |(tick, _)| tick - self.game.tick() + board.elapsed()),
            ticks_a_row: self.game.ticks_a_row(),
            falling: Falling {
                pair: board.pair().expect("a pair is being steered"),
                pose: start,
                sunk: 0.0,
                speed: 0.0,
                rested: None,
                landing: skyline.landing(start.placement()),
                drop_points: 0,
            },
        }
    }
}

/// The path that a replay invents for one pair: it makes its manoeuvres first, and then falls.
#[derive(Clone)]
struct PairPath {
    skyline: Skyline,
    route: Vec<(Manoeuvre, Pose)>,
    done: usize,
    /// The ticks from the pair's appearing to its locking.
    ticks: u32,
    ticks_a_row: u32,
    falling: Falling,
}

impl PairPath {
    fn advance_to(&mut self, tick: u32, events: &mut Vec<BoardEvent>) {
        let end = self.route.last().map_or(self.skyline.spawn(), |&(_, pose)| pose);
        let rows = u32::from(end.pivot.row - self.skyline.resting(end.placement()).pivot.row);
        let spare = self.ticks.saturating_sub(rows * timing::SOFT_DROP).max(self.ticks / 3);
        let steering = spare.min(PACE * self.route.len() as u32).min(self.ticks - 1);
        while self.done < self.route.len()
            && (self.done as u32 + 1) * steering <= tick * self.route.len() as u32
        {
            let (manoeuvre, pose) = self.route[self.done];
            events.extend(match manoeuvre {
                Manoeuvre::Step(Side::Below) => None,
                Manoeuvre::Step(toward) => Some(BoardEvent::Shifted(toward)),
                Manoeuvre::Turn(spin) => {
                    self.skyline.turn(self.falling.pose, spin).map(|(_, kick)| BoardEvent::Turned(spin, kick))
                }
            });
            self.falling.pose = pose;
            self.falling.landing = self.skyline.landing(pose.placement());
            self.done += 1;
        }
        let Some(ticks) = tick.checked_sub(steering) else { return };
        // The pair falls at its natural speed until it must soft-drop to lock at the recorded tick.
        let fall_ticks = self.ticks - steering;
        let drop_speed = rows as f32 / (rows * timing::SOFT_DROP).min(fall_ticks).max(1) as f32;
        let fallen_after = |ticks: u32| {
            let dropped = rows as f32 - fall_ticks.saturating_sub(ticks) as f32 * drop_speed;
            (ticks as f32 / self.ticks_a_row as f32).max(dropped).min(rows as f32)
        };
        let fallen = fallen_after(ticks);
        let falling = &mut self.falling;
        falling.pose.pivot.row = end.pivot.row - fallen as u8;
        falling.sunk = fallen.fract();
        falling.speed = fallen_after(ticks + 1) - fallen;
        if fallen >= rows as f32 {
            events.extend(falling.rested.is_none().then_some(BoardEvent::Landed));
            falling.rested = Some(falling.rested.map_or(0, |ticks| ticks + 1));
        }
    }
}
