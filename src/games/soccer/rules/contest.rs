//! Winning the ball: first touches, headers, blocks, saves and tackles. Players who reach the ball on the
//! same tick try for it in a random order.

use super::pitch::{BALL_RADIUS, CENTRE, PLAYER_RADIUS, is_between_posts};
use super::tick::Tick;
use super::{
    Act, Event, Flight, HEAD_HEIGHT, KEEPER_HEIGHT, KEEPER_REACH, Match, Order, PlayerId, Point, Pose, REACH,
    ShotOutcome, Talent, point,
};

/// Anyone controls a ball slower than the first speed. At the second, only the side that passed it can.
const CONTROL_SPEEDS: [f32; 2] = [3.2, 7.5];
/// What the hardest pass, and the tightest marking, each add to the chance that a receiver loses the ball.
const HEAVY_TOUCH: [f32; 2] = [0.3, 0.3];
/// Ticks before a player who has missed the ball can try again.
const RETRY_TICKS: u32 = 14;
/// The share of its speed that the ball keeps off a body, and off a keeper's hands.
const BLOCK_BOUNCE: f32 = 0.4;
const PARRY_BOUNCE: f32 = 0.5;
/// The greatest slope at which the ball glances off a body.
const GLANCE: f32 = 1.5;
/// A parry goes wide, at between these slopes from the goal line.
const PARRY_SLOPES: [f32; 2] = [0.15, 1.2];
/// The chance that a keeper spills the hardest shot even when it comes straight at them.
const BODY_SPILL: f32 = 0.6;
/// A keeper holds any ball slower than the first speed, and finds the second the hardest.
const HOLD_SPEEDS: [f32; 2] = [3.5, 9.0];
/// The chance that a fast shot gets past a keeper's fingertips.
const FINGERTIP_MISS: f32 = 0.58;
/// Ticks into a dive after which the keeper is on the ground and can stop nothing.
const DIVE_ACTIVE_TICKS: u32 = 28;
/// The chance of winning a tackle from behind the carrier, and from in front.
const TACKLE_CHANCES: [f32; 2] = [0.2, 0.62];
/// Between these ticks on the ball, a carrier's back stops protecting it.
const SHIELDING_TICKS: [f32; 2] = [180.0, 420.0];
/// A tackler this near the carrier can reach the ball from behind.
const HEELS: f32 = 2.0 * PLAYER_RADIUS + 0.5;
/// A ball just won cannot be tackled for this many ticks.
const SETTLING_TICKS: u32 = 8;
/// A shot that has slowed to this is just a loose ball.
const SPENT_SPEED: f32 = 1.0;

/// How far `value` is through a range, from 0 to 1.
fn share(value: f32, [low, high]: [f32; 2]) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

fn reach(id: PlayerId) -> f32 {
    if id.is_keeper() { KEEPER_REACH } else { REACH }
}

impl Match {
    /// Gives everyone whom the ball passed on its way from `from` their chance at it.
    pub(super) fn contest(&mut self, from: Point, orders: &[Order; 10], tick: &mut Tick) {
        if self.ball.is_in_goal() {
            return;
        }
        if self.flight == Flight::Shot && self.ball.speed() < SPENT_SPEED && !self.ball.is_airborne() {
            self.end_shot(ShotOutcome::Wide, tick);
        }
        let mut rivals: Vec<PlayerId> = PlayerId::all().filter(|&id| self.can_reach(id, from)).collect();
        tick.rng.shuffle(&mut rivals);
        for id in rivals {
            let is_touched = match self.carrier {
                Some(carrier) => self.tackle(id, carrier, tick),
                None if self.can_handle(id) => self.handle(id, tick),
                // A ball over the head can be headed, but not controlled.
                None if self.ball.height > HEAD_HEIGHT
                    && !orders[id.index()].act.is_some_and(Act::is_kick) =>
                {
                    false
                }
                None => self.trap(id, tick),
            };
            if is_touched {
                let can_kick = self.carrier == Some(id) && self.player(id).pose != Pose::Diving;
                if let Some(kick) = orders[id.index()].act.filter(|_| can_kick) {
                    self.kick(id, kick, tick);
                }
                return;
            }
        }
    }

    fn can_reach(&self, id: PlayerId, from: Point) -> bool {
        let player = self.player(id);
        /// No ball travels this far in a tick, so most players need no closer look.
        const NEAR: f32 = KEEPER_REACH + 12.0;
        // A lunge from behind is stopped by the carrier's body, but a foot can still hook round it.
        let is_on_heels = || {
            player.pose == Pose::Tackling
                && self.carrier.is_some_and(|carrier| player.at.is_within(HEELS, self.player(carrier).at))
        };
        player.at.is_within(NEAR, from)
            && self.now >= player.ready_at
            && player.pose != Pose::Stumbling
            && self.ball.height <= self.highest_reach(id)
            && (player.pose != Pose::Diving || self.now - player.since < DIVE_ACTIVE_TICKS)
            && (player.at.is_within(reach(id), player.at.nearest_on(from, self.ball.at)) || is_on_heels())
    }

    /// The highest ball that a player can touch just now.
    fn highest_reach(&self, id: PlayerId) -> f32 {
        self.player(id).height(self.now as f32)
            + if self.can_handle(id) { KEEPER_HEIGHT } else { HEAD_HEIGHT }
    }

    /// How far from a player's centre the ball is going to pass, or already is if it is leaving.
    fn miss_distance(&self, id: PlayerId) -> f32 {
        const AHEAD_TICKS: f32 = 10.0;
        let player = self.player(id);
        let ahead = self.ball.at + (self.ball.velocity - player.velocity) * AHEAD_TICKS;
        player.at.distance(player.at.nearest_on(self.ball.at, ahead))
    }

    /// An outfielder's try at a loose ball. Says whether they touched it.
    fn trap(&mut self, id: PlayerId, tick: &mut Tick) -> bool {
        let is_ours = id.side() == self.owner.side();
        let speed = self.ball.speed();
        let chance = match self.flight {
            // Team-mates let a shot go by.
            Flight::Shot if is_ours => return false,
            Flight::Pass { .. } if is_ours => 1.0 - self.heavy_touch(id),
            _ => 1.0 - share(speed, CONTROL_SPEEDS),
        };
        if tick.rng.chance(chance) {
            self.end_shot(ShotOutcome::Blocked, tick);
            self.take(id, tick);
            return true;
        }

        self.players[id.index()].ready_at = self.now + RETRY_TICKS;
        let is_hit = self.miss_distance(id) < PLAYER_RADIUS + BALL_RADIUS / 2.0;
        if is_hit {
            let glance = self.player(id).at.toward(self.ball.at).veered(tick.rng.between(-GLANCE, GLANCE));
            self.deflect(glance * (speed * BLOCK_BOUNCE));
            tick.events.push(Event::Deflection { by: id });
            self.end_shot(ShotOutcome::Blocked, tick);
        }
        is_hit
    }

    /// The ball comes off a body or a keeper's hands.
    fn deflect(&mut self, velocity: Point) {
        (self.ball.velocity, self.touched_at, self.considered) = (velocity, self.now, [None; 5]);
        self.ball.climb *= BLOCK_BOUNCE;
        if let Flight::Pass { is_deflected, .. } = &mut self.flight {
            *is_deflected = true;
        }
    }

    /// The chance of failing to control a team-mate's pass, which grows with its pace and with a marker.
    fn heavy_touch(&self, id: PlayerId) -> f32 {
        (HEAVY_TOUCH[0] * share(self.ball.speed(), CONTROL_SPEEDS) + HEAVY_TOUCH[1] * self.pressure(id))
            * self.seats.handicap(id.side()).scatter
    }

    /// A keeper's try at a loose ball, which is none at a team-mate's shot. Says whether they touched it.
    fn handle(&mut self, keeper: PlayerId, tick: &mut Tick) -> bool {
        let side = keeper.side();
        let is_sure = side == self.owner.side();
        if is_sure && self.flight == Flight::Shot {
            return false;
        }
        let pace = if is_sure { 0.0 } else { share(self.ball.speed(), HOLD_SPEEDS) };
        let stretch = share(self.miss_distance(keeper), [PLAYER_RADIUS, KEEPER_REACH]);
        let miss = FINGERTIP_MISS * stretch * (2.0 * pace).min(1.0);
        if tick.rng.chance(miss * self.talent_factor(keeper, Talent::Reaching)) {
            self.players[keeper.index()].ready_at = self.now + RETRY_TICKS;
            return false;
        }
        let held =
            !tick.rng.chance(pace * (BODY_SPILL + stretch) * self.talent_factor(keeper, Talent::Catching));
        if self.flight == Flight::Shot {
            let (at, velocity) = (side.place(self.ball.at), side.direction(self.ball.velocity));
            let is_on_target = velocity.x < 0.0 && is_between_posts(at.y - velocity.y * at.x / velocity.x);
            if is_on_target {
                self.stats[side.index()].saves += 1;
                tick.events.push(Event::Save { keeper, held });
            }
            self.end_shot(if is_on_target { ShotOutcome::Saved } else { ShotOutcome::Wide }, tick);
        }
        if held {
            self.take(keeper, tick);
        } else {
            let wide = 1.0_f32.copysign(self.ball.at.y - CENTRE.y);
            let out = side.direction(point(tick.rng.between(PARRY_SLOPES[0], PARRY_SLOPES[1]), 0.0))
                + point(0.0, wide);
            self.deflect(out.unit_or(out) * (self.ball.speed() * PARRY_BOUNCE));
            self.players[keeper.index()].ready_at = self.now + RETRY_TICKS;
        }
        true
    }

    /// A try at the carrier's ball. Says whether it was won.
    fn tackle(&mut self, by: PlayerId, on: PlayerId, tick: &mut Tick) -> bool {
        if by.side() == on.side() || self.is_held() {
            return false;
        }
        let (tackler, carrier) = (self.player(by), self.player(on));
        let is_trying = tackler.pose == Pose::Tackling || by.is_keeper();
        if !is_trying || self.touch_age() < SETTLING_TICKS {
            return false;
        }
        let front = share(carrier.at.toward(tackler.at).dot(carrier.facing), [-1.0, 1.0]);
        let chance = TACKLE_CHANCES[0]
            + (TACKLE_CHANCES[1] - TACKLE_CHANCES[0])
                * front.max(share(self.touch_age() as f32, SHIELDING_TICKS));
        let talents = self.talent_factor(by, Talent::Tackling) * self.talent_factor(on, Talent::Dribbling);
        let won = tick.rng.chance(chance * talents * self.seats.handicap(by.side()).tackling);
        tick.events.push(Event::Tackle { by, on, won });
        self.players[if won { on } else { by }.index()].set_pose(Pose::Stumbling, self.now);
        if won {
            self.dispossess(by, tick);
        }
        won
    }

    fn dispossess(&mut self, by: PlayerId, tick: &mut Tick) {
        self.stats[by.side().index()].tackles += 1;
        self.take(by, tick);
    }

    /// A player gets the ball under control.
    fn take(&mut self, id: PlayerId, tick: &mut Tick) {
        let (from, side) = (self.owner, id.side());
        let was_pass = matches!(self.flight, Flight::Pass { .. });
        if side != from.side() {
            self.stats[from.side().index()].turnovers += u32::from(self.flight != Flight::Rebound);
            (self.last_passer, self.streak, self.turned_over_at) = (None, 0, Some(self.now));
            if was_pass {
                self.stats[side.index()].interceptions += 1;
                tick.events.push(Event::Interception { by: id, from });
            }
        } else if id != from {
            self.last_passer = was_pass.then_some(from);
            if was_pass {
                self.stats[side.index()].completed += 1;
                self.streak += 1;
                tick.events.push(Event::Completed { from, to: id, streak: self.streak });
            }
        }
        (self.carrier, self.owner, self.touched_at) = (Some(id), id, self.now);
        (self.flight, self.considered) = (Flight::Loose, [None; 5]);
        (self.ball.velocity, self.ball.climb) = (self.player(id).velocity, 0.0);
    }
}
