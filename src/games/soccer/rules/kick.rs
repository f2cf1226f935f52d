//! Carrying out what was ordered: kicks, headers, lunges, jumps and dives.

use super::air::climb_for;
use super::ball::MOST_CLIMB;
use super::pitch::AREA_RADIUS;
use super::tick::Tick;
use super::{Act, Event, Flight, Match, Order, PlayerId, Point, Pose, Shot, ShotOutcome, Talent, Technique};

/// The widest that a kick strays, as the tangent of an angle. Most stray far less.
const PASS_SCATTER: f32 = 0.16;
const SHOT_SCATTER: f32 = 0.15;
/// The most that the climb strays, in units a tick: of a lofted ball, and of a shot that is met in the air.
const LOFT_SCATTER: f32 = 0.22;
const AERIAL_SCATTER: f32 = 1.0;
/// A header or volley at goal is aimed at this height.
const AERIAL_AIM: f32 = 10.0;
/// Only a talent for it makes a header faster than this, in units a tick.
const HEADER_SPEED: f32 = 4.8;
/// An opponent nearer than this spoils a kick, adding up to `HARRIED` times its scatter.
const PRESSURE_RANGE: f32 = 30.0;
const HARRIED: f32 = 0.8;
/// Kicking straight backward adds this many times the scatter.
const OFF_BALANCE: f32 = 0.6;
/// Ticks before a kicker can play the ball again.
const FOLLOW_THROUGH: u32 = 18;
/// A pass aimed this far goalward of its receiver is a through ball.
const THROUGH_LEAD: f32 = 40.0;
const LUNGE_SPEED: f32 = 1.9;
/// A dive's greatest speed, and its speed for each unit to be covered.
const DIVE_SPEED: f32 = 2.3;
const DIVE_EFFORT: f32 = 0.14;

impl Match {
    pub(crate) fn flight(&self) -> Flight {
        self.flight
    }

    pub(crate) fn owner(&self) -> PlayerId {
        self.owner
    }

    /// Who played the pass that is on its way, or that the carrier received.
    pub(crate) fn passer(&self) -> Option<PlayerId> {
        if matches!(self.flight, Flight::Pass { .. }) {
            Some(self.owner)
        } else {
            self.carrier.and(self.last_passer)
        }
    }

    /// Whom a pass is on its way to, if nobody has touched it.
    pub fn receiver(&self) -> Option<PlayerId> {
        match self.flight {
            Flight::Pass { to, is_deflected: false, .. } => Some(to),
            _ => None,
        }
    }

    /// Passes completed since the ball last changed sides.
    pub(crate) fn streak(&self) -> u32 {
        self.streak
    }

    /// Ticks since the ball last changed sides, if it has since the kick-off.
    pub(crate) fn turnover_age(&self) -> Option<u32> {
        self.turned_over_at.map(|at| self.now - at)
    }

    /// The tick on which the ball was last won, kicked or deflected.
    pub(crate) fn touched_at(&self) -> u32 {
        self.touched_at
    }

    /// Ticks since the ball was last won, kicked or deflected.
    pub(crate) fn touch_age(&self) -> u32 {
        self.now - self.touched_at
    }

    /// Whether this is a keeper in their own area.
    pub(super) fn can_handle(&self, id: PlayerId) -> bool {
        id.is_keeper() && self.player(id).at.is_within(AREA_RADIUS, id.side().own_goal())
    }

    pub(super) fn act(&mut self, orders: &[Order; 10], tick: &mut Tick) {
        let (ball, carrier) = (self.ball, self.carrier);
        for id in PlayerId::all() {
            let player = &mut self.players[id.index()];
            match orders[id.index()].act.filter(|_| player.is_on_feet()) {
                Some(Act::Tackle) => {
                    player.lunge = (ball.at + ball.velocity * 5.0 - player.at).unit_or(player.facing);
                    (player.facing, player.velocity) = (player.lunge, player.lunge * LUNGE_SPEED);
                    player.set_pose(Pose::Tackling, self.now);
                }
                Some(Act::Dive { target }) => {
                    player.lunge = (target - player.at).unit_or(player.facing);
                    player.velocity = ((target - player.at) * DIVE_EFFORT).capped(DIVE_SPEED);
                    player.set_pose(Pose::Diving, self.now);
                    tick.events.push(Event::Dive { keeper: id });
                }
                Some(Act::Jump) if player.pose != Pose::Jumping => player.set_pose(Pose::Jumping, self.now),
                Some(kick) if carrier == Some(id) => self.kick(id, kick, tick),
                _ => {}
            }
        }
    }

    /// The carrier kicks the ball, if the act is a kick.
    pub(super) fn kick(&mut self, by: PlayerId, act: Act, tick: &mut Tick) {
        let from = self.ball.at;
        let (target, speed, loft) = match act {
            Act::Pass(pass) => (pass.target, pass.speed, pass.loft),
            Act::Shoot { target, speed, loft } | Act::Clear { target, speed, loft } => (target, speed, loft),
            Act::Tackle | Act::Dive { .. } | Act::Jump => return,
        };
        let technique = Technique::of(self.ball.height, loft.is_some());
        let speed = match act {
            _ if technique == Technique::Header => {
                speed.min(HEADER_SPEED * self.talent_factor(by, Talent::Heading))
            }
            Act::Shoot { loft: None, .. } => speed * self.talent_factor(by, Talent::Shooting),
            _ => speed,
        };
        let mut loft = loft.map(|height| (height, LOFT_SCATTER));
        let scatter = match act {
            Act::Pass(pass) => {
                let to = pass.to;
                let through = by.side().direction(target - self.player(to).at).x > THROUGH_LEAD;
                self.stats[by.side().index()].passes += 1;
                self.flight = Flight::Pass { to, target, is_deflected: false };
                tick.events.push(Event::Pass { by, to, target, through, technique });
                PASS_SCATTER * self.talent_factor(by, Talent::Passing)
            }
            Act::Shoot { .. } => {
                self.shots.push(Shot {
                    by,
                    from,
                    clock: self.clock,
                    outcome: ShotOutcome::InFlight,
                    technique,
                });
                self.flight = Flight::Shot;
                tick.events.push(Event::Shot { by, from, speed, technique });
                if technique != Technique::Ground {
                    loft = loft.or(Some((AERIAL_AIM, AERIAL_SCATTER)));
                }
                SHOT_SCATTER
            }
            _ => {
                tick.events.push(Event::Clearance { by, technique });
                PASS_SCATTER
            }
        };
        let aim = (target - from).unit_or(self.player(by).facing);
        let clumsiness = self.clumsiness(by, aim);
        let mut stray = |scatter: f32| (tick.rng.unit() - tick.rng.unit()) * scatter * clumsiness;
        self.ball.velocity = aim.veered(stray(scatter)) * speed;
        self.ball.climb = loft.map_or(0.0, |(height, scatter)| {
            let climb = climb_for(from.distance(target), speed, height - self.ball.height);
            (climb + stray(scatter)).clamp(-MOST_CLIMB, MOST_CLIMB)
        });
        (self.carrier, self.touched_at, self.kicked_from) = (None, self.now, from);
        match act {
            // A person's pass, or one played first time, was never weighed, so it is added to the passes
            // shown.
            Act::Pass(pass) => self.considered[pass.to.slot()] = Some(pass),
            _ => self.considered = [None; 5],
        }
        let kicker = &mut self.players[by.index()];
        (kicker.facing, kicker.ready_at) = (aim, self.now + FOLLOW_THROUGH);
        if kicker.pose != Pose::Jumping {
            kicker.set_pose(
                if technique == Technique::Header { Pose::Jumping } else { Pose::Kicking },
                self.now,
            );
        }
    }

    /// How many times the usual scatter a kick has.
    fn clumsiness(&self, by: PlayerId, aim: Point) -> f32 {
        let twist = (1.0 - self.player(by).facing.dot(aim)) / 2.0;
        (1.0 + HARRIED * self.pressure(by) + OFF_BALANCE * twist) * self.seats.handicap(by.side()).scatter
    }

    /// How closely a player is marked, from 0 with nobody near to almost 1 with an opponent touching them.
    pub(super) fn pressure(&self, on: PlayerId) -> f32 {
        let gaps = on.side().other().outfielders().map(|id| self.player(id).at.distance(self.player(on).at));
        1.0 - gaps.into_iter().fold(PRESSURE_RANGE, f32::min) / PRESSURE_RANGE
    }

    /// Gives a shot in flight its outcome.
    pub(super) fn end_shot(&mut self, outcome: ShotOutcome, tick: &mut Tick) {
        if let Some(shot) = self.shots.last_mut().filter(|_| self.flight == Flight::Shot) {
            shot.outcome = outcome;
            self.flight = Flight::Rebound;
            tick.events.push(Event::ShotEnded(*shot));
        }
    }
}
