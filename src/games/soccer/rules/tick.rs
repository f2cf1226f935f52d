//! One tick of a match.

use super::pitch::{self, BALL_RADIUS, CENTRE};
use super::player::separate;
use super::{Ball, CARRYING_PACE, Event, Match, Order, Orders, Phase, PlayerId, ShotOutcome, TOP_SPEED};
use crate::play::Rng;

/// How far ahead of a carrier's centre the ball runs.
pub const DRIBBLE_LEAD: f32 = 7.5;
/// The share of the way to that place that the ball moves each tick.
const DRIBBLE_GRIP: f32 = 0.3;
/// A ball that is under control comes down to the grass at this speed, in units a tick.
const CUSHIONED_FALL: f32 = 1.2;

/// What the steps of one tick share.
pub(super) struct Tick {
    pub rng: Rng,
    pub events: Vec<Event>,
}

impl Match {
    /// The chance for the next tick. Each tick has a stream of its own, so a save holds no generator.
    pub fn tick_rng(&self) -> Rng {
        Rng::stream(self.fixture.seed, self.now.into())
    }

    /// Plays a sixtieth of a second, and returns what happened in it.
    pub fn tick(&mut self, orders: &Orders) -> Vec<Event> {
        let mut tick = Tick { rng: self.tick_rng(), events: Vec::new() };
        for _ in 0..orders.draws {
            tick.rng.next_u32();
        }
        (self.now, self.seats) = (self.next_tick(), orders.seats);
        match self.phase {
            Phase::Live => self.play(orders, &mut tick),
            Phase::Lineup(side) => self.line_up(side, &mut tick),
            Phase::Celebration(side) => {
                self.celebrate(side, &mut tick);
                while orders.skips_replay && self.phase == Phase::Celebration(side) {
                    (tick.rng, self.now) = (self.tick_rng(), self.next_tick());
                    self.celebrate(side, &mut tick);
                }
            }
            Phase::FullTime => self.wind_down(),
        }
        tick.events
    }

    fn play(&mut self, orders: &Orders, tick: &mut Tick) {
        self.considered = orders.considered.unwrap_or(self.considered);
        self.act(&orders.players, tick);
        self.move_players(&orders.players, TOP_SPEED);
        let from = self.ball.at;
        self.move_ball(tick);
        self.contest(from, &orders.players, tick);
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
                Some(Event::Bar { .. }) => self.end_shot(ShotOutcome::Bar, tick),
                Some(Event::Board { at, .. }) if pitch::is_between_posts(at.y) => {
                    self.end_shot(ShotOutcome::Over, tick)
                }
                Some(_) => self.end_shot(ShotOutcome::Wide, tick),
                None => {}
            }
            tick.events.extend(rebound);
            return;
        };
        let carrier = self.player(id);
        let free =
            (self.ball.at + carrier.velocity).lerp(carrier.at + carrier.facing * DRIBBLE_LEAD, DRIBBLE_GRIP);
        // A carrier can dribble the ball into the other side's goal, but never by accident into their own.
        let is_at_goal = (free.y - CENTRE.y).abs() < pitch::POSTS[1] - CENTRE.y - BALL_RADIUS
            && id.side().place(free).x > CENTRE.x;
        let at = if is_at_goal { free } else { pitch::inside(free, BALL_RADIUS) };
        let height = (self.ball.height - CUSHIONED_FALL).max(0.0);
        self.ball = Ball { at, velocity: at - self.ball.at, height, climb: 0.0 };
    }
}
