//! A match, and one tick of it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::control::Seat;
use super::pitch::{self, BALL_RADIUS, CENTRE};
use super::player::separate;
use super::snapshot::Snapshot;
use super::{
    Ball, CARRYING_PACE, Difficulty, Event, Fixture, Flight, Goal, Inputs, NOBODY, Order, PassOption, Player,
    PlayerId, Point, Shot, ShotOutcome, Side, Stats, TOP_SPEED, point, restart,
};
use crate::games::soccer::ai;
use crate::play::Rng;

pub const TICKS_PER_SECOND: u32 = 60;
pub const HALF_TICKS: u32 = 90 * TICKS_PER_SECOND;
/// How far ahead of a carrier's centre the ball runs.
pub const DRIBBLE_LEAD: f32 = 7.5;
/// The share of the way to that place that the ball moves each tick.
const DRIBBLE_GRIP: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    First,
    Second,
    GoldenGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Everyone goes to their place for this side's kick-off. Each period begins so.
    Lineup(Side),
    /// The only phase in which the clock runs.
    Live,
    /// This side has just scored.
    Celebration(Side),
    FullTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Snapshot", try_from = "Snapshot")]
pub struct Match {
    pub(super) fixture: Fixture,
    pub(super) difficulty: Difficulty,
    pub(super) now: u32,
    pub(super) clock: u32,
    pub(super) period: Period,
    pub(super) phase: Phase,
    pub(super) phase_since: u32,
    pub(super) players: [Player; 10],
    pub(super) ball: Ball,
    pub(super) carrier: Option<PlayerId>,
    /// When the ball was last won, kicked or deflected.
    pub(super) touched_at: u32,
    /// Who last had the ball under control.
    pub(super) owner: PlayerId,
    /// Who passed it to them.
    pub(super) provider: Option<PlayerId>,
    pub(super) streak: u32,
    pub(super) flight: Flight,
    pub(super) considered: [Option<PassOption>; 5],
    pub(super) kicked_from: Point,
    pub(super) seats: [Option<Seat>; 2],
    pub(super) stats: [Stats; 2],
    pub(super) shots: Vec<Shot>,
    pub(super) goals: Vec<Goal>,
}

/// What the steps of one tick share.
pub(super) struct Tick {
    pub rng: Rng,
    pub events: Vec<Event>,
}

impl Match {
    pub fn new(fixture: Fixture) -> Self {
        let mut players = [Player::default(); 10];
        for id in PlayerId::all() {
            let facing = id.side().direction(point(1.0, 0.0));
            players[id.index()] = Player::standing(restart::home(id, Side::Home), facing);
        }
        Self {
            fixture,
            difficulty: Difficulty::default(),
            now: 0,
            clock: 0,
            period: Period::First,
            phase: Phase::Lineup(Side::Home),
            phase_since: 0,
            players,
            ball: Ball { at: CENTRE, ..Ball::default() },
            carrier: None,
            touched_at: 0,
            owner: restart::taker(Side::Home),
            provider: None,
            streak: 0,
            flight: Flight::Loose,
            considered: [None; 5],
            kicked_from: CENTRE,
            seats: [None; 2],
            stats: Default::default(),
            shots: Vec::new(),
            goals: Vec::new(),
        }
    }

    /// Plays a sixtieth of a second. A side without an input is played by the computer.
    pub fn tick(&mut self, inputs: Inputs) -> Vec<Event> {
        // A stream for each tick leaves no generator to save.
        let mut tick = Tick { rng: Rng::stream(self.fixture.seed, self.now.into()), events: Vec::new() };
        self.now = self.now.saturating_add(1);
        self.seat_people(inputs);
        match self.phase {
            Phase::Live => self.play(&mut tick),
            Phase::Lineup(side) => self.line_up(side, &mut tick),
            Phase::Celebration(side) => self.celebrate(side, &mut tick),
            Phase::FullTime => self.wind_down(),
        }
        tick.events
    }

    /// The match at its end, with the computer playing both sides from here.
    pub fn played_out(mut self) -> Self {
        while !self.is_over() {
            self.tick(NOBODY);
        }
        self
    }

    fn play(&mut self, tick: &mut Tick) {
        // Both sides decide before anything moves.
        let plans = Side::BOTH.map(|side| ai::plan(self, side, &mut tick.rng));
        if let Some(considered) = plans[0].considered.or(plans[1].considered) {
            self.considered = considered;
        }
        let mut orders: [Order; 10] = std::array::from_fn(|index| plans[index / 5].orders[index % 5]);
        self.obey_people(&mut orders);

        self.act(&orders, tick);
        self.move_players(&orders, TOP_SPEED);
        let from = self.ball.at;
        self.move_ball(tick);
        self.contest(from, &orders, tick);

        self.clock += 1;
        self.stats[self.owner.side().index()].possession += 1;
        if self.ball.is_in_goal() {
            self.award_goal(tick);
        } else {
            self.keep_time(tick);
        }
    }

    pub(super) fn move_players(&mut self, orders: &[Order; 10], most: f32) {
        for id in PlayerId::all() {
            let (player, order) = (&mut self.players[id.index()], &orders[id.index()]);
            let is_carrier = self.carrier == Some(id);
            let most = if is_carrier { TOP_SPEED * CARRYING_PACE } else { most };
            let watched = (!is_carrier).then_some(self.ball.at);
            player.intent = order.intent;
            player.run(order.velocity.capped(most), watched, self.now);
        }
        separate(&mut self.players);
    }

    fn move_ball(&mut self, tick: &mut Tick) {
        let Some(id) = self.carrier else {
            let rebound = self.ball.roll();
            match rebound {
                Some(Event::Post { .. }) => self.end_shot(ShotOutcome::Post, tick),
                Some(_) => self.end_shot(ShotOutcome::Wide, tick),
                None => {}
            }
            tick.events.extend(rebound);
            return;
        };
        let carrier = self.player(id);
        let free =
            (self.ball.at + carrier.velocity).lerp(carrier.at + carrier.facing * DRIBBLE_LEAD, DRIBBLE_GRIP);
        // The ball can be walked into the other side's goal, but not by mishap into one's own.
        let is_at_goal = (free.y - CENTRE.y).abs() < pitch::POSTS[1] - CENTRE.y - BALL_RADIUS
            && id.side().place(free).x > CENTRE.x;
        let at = if is_at_goal { free } else { pitch::inside(free, BALL_RADIUS) };
        self.ball = Ball { at, velocity: at - self.ball.at };
    }

    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// Ticks since the match was made, stoppages included.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// Ticks of live play. The second half starts at [`HALF_TICKS`].
    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn period(&self) -> Period {
        self.period
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Ticks since the phase began.
    pub fn phase_age(&self) -> u32 {
        self.now - self.phase_since
    }

    pub fn is_live(&self) -> bool {
        self.phase == Phase::Live
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::FullTime
    }

    /// By [`PlayerId::index`].
    pub fn players(&self) -> &[Player; 10] {
        &self.players
    }

    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    pub fn carrier(&self) -> Option<PlayerId> {
        self.carrier
    }

    /// Whether the carrier is a keeper with the ball in their hands, who cannot be tackled.
    pub fn is_held(&self) -> bool {
        self.carrier.is_some_and(|id| self.can_handle(id))
    }

    /// The passes that the carrier last weighed: the best to each team-mate. Once one is played, they
    /// stay until the ball is next touched.
    pub fn considered(&self) -> impl Iterator<Item = &PassOption> {
        self.considered.iter().flatten()
    }

    /// Whose passes those are, and where they start: at the carried ball, or where it was kicked.
    pub fn considered_from(&self) -> Option<(Side, Point)> {
        let side = self.considered().next()?.to.side();
        Some((side, if self.carrier.is_some() { self.ball.at } else { self.kicked_from }))
    }

    /// The one of them that is on its way, which need not have the highest score.
    pub fn chosen_pass(&self) -> Option<&PassOption> {
        self.considered[self.receiver()?.slot()].as_ref()
    }

    pub fn score(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.goals.iter().filter(|goal| goal.side == side).count() as u32)
    }

    /// The side that is ahead.
    pub fn leader(&self) -> Option<Side> {
        let [home, away] = self.score();
        (home != away).then_some(if home > away { Side::Home } else { Side::Away })
    }

    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn shot_counts(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.shots.iter().filter(|shot| shot.by.side() == side).count() as u32)
    }

    pub fn stats(&self) -> &[Stats; 2] {
        &self.stats
    }

    /// Whole percentages that add up to 100.
    pub fn possession(&self) -> [u32; 2] {
        let [home, away] = self.stats.map(|stats| u64::from(stats.possession));
        let share = (100 * home + (home + away) / 2).checked_div(home + away).unwrap_or(50) as u32;
        [share, 100 - share]
    }

    /// The match as the command line prints it: a JSON object whose fields are a public contract.
    pub fn report(&self) -> serde_json::Value {
        json!({
            "seed": self.fixture.seed,
            "goals": self.score(),
            "shots": self.shot_counts(),
            "passes": self.stats.map(|stats| stats.passes),
            "completed": self.stats.map(|stats| stats.completed),
            "turnovers": self.stats.map(|stats| stats.turnovers),
            "possession": self.possession(),
        })
    }
}
