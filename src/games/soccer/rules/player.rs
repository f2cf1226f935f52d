//! A player's body: running, turning, lunging, jumping and keeping apart.

use serde::{Deserialize, Serialize};

use super::pitch::{self, PLAYER_RADIUS};
use super::{Intent, Point, point};

/// The top speed in units a tick, which is the same for every player, style and difficulty.
pub const TOP_SPEED: f32 = 1.15;
/// The share of top speed left to a player with the ball.
pub const CARRYING_PACE: f32 = 0.9;
/// From a player's centre to a ball that they can play: 5 beyond the body, and 9 for a keeper.
pub const REACH: f32 = PLAYER_RADIUS + 5.0;
pub const KEEPER_REACH: f32 = PLAYER_RADIUS + 9.0;
/// The highest ball that a standing player can play, and that a keeper's hands can reach.
pub const HEAD_HEIGHT: f32 = 15.0;
pub const KEEPER_HEIGHT: f32 = 19.0;
/// What the top of a jump adds to those, and how long a jump lasts.
pub const JUMP_HEIGHT: f32 = 8.0;
const JUMP_TICKS: u32 = 24;
/// The most that a player's velocity changes in one tick.
const ACCELERATION: f32 = 0.075;
/// The tangent of the most that a player turns in a tick.
const TURN: f32 = 0.2;
/// Below this speed a player faces the ball, not the way they move.
const SHUFFLE_SPEED: f32 = 0.55;
/// The share of a lunge's or dive's speed that is left after each tick.
const SLIDE: f32 = 0.94;
const SEPARATION_ROUNDS: usize = 8;

/// What a player's body is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    /// Running or standing, by their velocity.
    #[default]
    Running,
    /// Following through, the way they face.
    Kicking,
    /// Lunging, the way they face.
    Tackling,
    /// Diving along `Player::lunge`, and then getting up.
    Diving,
    /// Off balance after losing a tackle.
    Stumbling,
    Celebrating,
    /// In the air, to head or catch the ball.
    Jumping,
}

impl Pose {
    /// How long it lasts, if it ends by itself.
    pub fn ticks(self) -> Option<u32> {
        match self {
            Self::Running | Self::Celebrating => None,
            Self::Kicking => Some(14),
            Self::Tackling => Some(16),
            Self::Diving => Some(42),
            Self::Stumbling => Some(30),
            Self::Jumping => Some(JUMP_TICKS),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    pub at: Point,
    pub velocity: Point,
    /// A direction of length 1.
    pub facing: Point,
    pub pose: Pose,
    /// When the pose began, on the count of `Match::now`.
    pub since: u32,
    /// The direction of the latest dive or tackle.
    pub lunge: Point,
    pub intent: Intent,
    /// After kicking or missing the ball, the player cannot touch it before this tick.
    pub(crate) ready_at: u32,
}

impl Player {
    pub(super) fn standing(at: Point, facing: Point) -> Self {
        Self { at, facing, intent: Intent { target: at, ..Intent::default() }, ..Self::default() }
    }

    pub(super) fn set_pose(&mut self, pose: Pose, now: u32) {
        (self.pose, self.since) = (pose, now);
    }

    /// How far their feet are off the ground at a time in ticks, which may lie between two.
    pub fn height(&self, now: f32) -> f32 {
        if self.pose != Pose::Jumping {
            return 0.0;
        }
        let done = ((now - self.since as f32) / JUMP_TICKS as f32).clamp(0.0, 1.0);
        4.0 * JUMP_HEIGHT * done * (1.0 - done)
    }

    /// Whether they are upright and can steer, as they can in a jump.
    pub(crate) fn is_on_feet(&self) -> bool {
        !matches!(self.pose, Pose::Tackling | Pose::Diving | Pose::Stumbling)
    }

    /// The velocity that reaches a place soonest and stops there.
    pub(crate) fn arriving(&self, target: Point) -> Point {
        const EASE: f32 = 0.09;
        ((target - self.at) * EASE).capped(TOP_SPEED)
    }

    /// Bends a velocity so as to pass any of `others` who is just ahead.
    #[inline(always)]
    pub(crate) fn stepping_round(&self, others: &[Self], velocity: Point) -> Point {
        const SWERVE: f32 = 0.8;
        let ahead = self.at + velocity * (3.0 * PLAYER_RADIUS / TOP_SPEED);
        let is_in_way = |other: &&Self| other.at != self.at && other.at.is_within(2.0 * PLAYER_RADIUS, ahead);
        let Some(blocker) = others.iter().find(is_in_way) else { return velocity };
        velocity - velocity.across() * SWERVE.copysign(velocity.cross(blocker.at - self.at))
    }

    /// Moves for one tick, trying for a velocity. `ball` is what to face when barely moving.
    pub(super) fn run(&mut self, wanted: Point, ball: Option<Point>, now: u32) {
        if self.pose.ticks().is_some_and(|ticks| now - self.since >= ticks) {
            self.set_pose(Pose::Running, now);
        }
        if self.is_on_feet() {
            self.velocity += (wanted - self.velocity).capped(ACCELERATION);
            let heading = match ball {
                Some(ball) if wanted.length() < SHUFFLE_SPEED => ball - self.at,
                _ => wanted,
            };
            if self.pose != Pose::Kicking {
                self.turn_to(heading.unit_or(self.facing));
            }
        } else {
            self.velocity = self.velocity * SLIDE;
        }
        let free = self.at + self.velocity;
        self.at = pitch::inside(free, PLAYER_RADIUS);
        self.velocity += self.at - free;
    }

    fn turn_to(&mut self, heading: Point) {
        let sine = self.facing.cross(heading);
        let is_near = sine.abs() <= TURN * self.facing.dot(heading);
        self.facing = if is_near { heading } else { self.facing.veered(TURN.copysign(sine)) };
    }
}

/// Pushes overlapping players apart. Each round works out all its pushes before it makes any, so that the
/// order of the players gives no side an advantage.
pub(super) fn separate(players: &mut [Player; 10]) {
    const APART: f32 = 2.0 * PLAYER_RADIUS;
    /// Pushing a little too far ends a chain of pushes in a few rounds.
    const SLACK: f32 = 0.1;
    for _ in 0..SEPARATION_ROUNDS {
        let mut pushes = [Point::ZERO; 10];
        let mut is_clear = true;
        for first in 0..players.len() {
            for second in 0..first {
                let gap = players[first].at - players[second].at;
                if gap.dot(gap) < APART * APART {
                    let push = gap.unit_or(point(0.0, 1.0)) * ((APART - gap.length()) / 2.0 + SLACK);
                    pushes[first] += push;
                    pushes[second] += -push;
                    is_clear = false;
                }
            }
        }
        if is_clear {
            return;
        }
        for (player, push) in players.iter_mut().zip(pushes) {
            player.at = pitch::inside(player.at + push, PLAYER_RADIUS);
        }
    }
}
