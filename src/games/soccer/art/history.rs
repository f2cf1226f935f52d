//! The last few seconds of a match, for drawing between ticks, the ball's trail and replays.

use std::collections::VecDeque;

use crate::games::soccer::rules::{Goal, Match, Phase, Player, PlayerId, Point, Side, point};
use crate::ui::{Quat, vec3};

/// Enough to cut a replay from.
const KEPT_TICKS: usize = 160;
/// How many radians the ball turns for each unit that it rolls. A true roll would be too quick to see.
const ROLL: f32 = 0.13;
/// The share of the way to what it is watching that the camera goes in a tick.
const PAN: f32 = 0.055;
/// The camera looks this many ticks ahead of the ball, and this many pitch units toward the goal being attacked.
const LEAD_TICKS: f32 = 12.0;
const LEAD_UNITS: f32 = 42.0;
/// The share of the way from the ball to a person's player at which it looks.
const PERSON_PULL: f32 = 0.3;
/// It stays on the net for this many ticks after a goal, and then finds the scorer.
const NET_TICKS: u32 = 35;

/// Where the action is, or is about to be.
fn interest(game: &Match) -> Point {
    if let Some(goal) = game.goals().last().filter(|_| matches!(game.phase(), Phase::Celebration(_))) {
        return if game.phase_age() < NET_TICKS { goal.at } else { game.player(goal.scorer).at };
    }
    let attack = game.carrier().map_or(Point::ZERO, |id| id.side().direction(point(LEAD_UNITS, 0.0)));
    let people = Side::BOTH.into_iter().filter_map(|side| game.controlled(side));
    let ball = game.ball().at;
    people.fold(ball + game.ball().velocity * LEAD_TICKS + attack, |at, id| {
        at + (game.player(id).at - ball) * PERSON_PULL
    })
}

/// All that is drawn of one instant.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The time in ticks. An `f32` counts ticks exactly for much longer than a match lasts.
    pub now: f32,
    pub players: [Player; 10],
    pub ball: Point,
    pub ball_height: f32,
    pub carrier: Option<PlayerId>,
    pub spin: Quat,
    /// Where a following camera looks. It trails the action, so that kicks do not jolt it.
    pub gaze: Point,
    /// The goal being celebrated, and when it went in.
    pub goal: Option<(Goal, f32)>,
}

impl Moment {
    pub fn of(game: &Match) -> Self {
        let now = game.now() as f32;
        let goal = game.goals().last().filter(|_| matches!(game.phase(), Phase::Celebration(_)));
        let goal = goal.map(|&goal| (goal, now - game.phase_age() as f32));
        Self {
            now,
            players: *game.players(),
            ball: game.ball().at,
            ball_height: game.ball().height,
            carrier: game.carrier(),
            spin: Quat::IDENTITY,
            gaze: interest(game),
            goal,
        }
    }

    pub fn scorers(&self) -> Option<Side> {
        self.goal.map(|(goal, _)| goal.side)
    }

    pub(super) fn toward(mut self, next: &Self, share: f32) -> Self {
        for (player, next) in self.players.iter_mut().zip(&next.players) {
            player.at = player.at.lerp(next.at, share);
        }
        let (ball, spin) = (self.ball.lerp(next.ball, share), self.spin.lerp(next.spin, share));
        let ball_height = self.ball_height + (next.ball_height - self.ball_height) * share;
        Self {
            now: self.now + share,
            ball,
            ball_height,
            spin,
            gaze: self.gaze.lerp(next.gaze, share),
            ..self
        }
    }
}

/// The latest moments, oldest first. It is never empty.
pub struct History(VecDeque<Moment>);

impl History {
    pub fn new(game: &Match) -> Self {
        Self::starting_at(Moment::of(game))
    }

    pub(super) fn starting_at(moment: Moment) -> Self {
        let mut moments = VecDeque::with_capacity(KEPT_TICKS);
        moments.push_back(moment);
        Self(moments)
    }

    pub fn push(&mut self, game: &Match) {
        self.push_moment(Moment::of(game));
    }

    pub(super) fn push_moment(&mut self, moment: Moment) {
        let last = self.0[self.0.len() - 1];
        let rolled = (moment.ball - last.ball) * ROLL;
        let spin = (Quat::from_scaled_axis(vec3(-rolled.y, rolled.x, 0.0)) * last.spin).normalize();
        if moment.now != last.now + 1.0 {
            // A skipped replay makes the match's count of ticks leap.
            self.0.clear();
        } else if self.0.len() == KEPT_TICKS {
            self.0.pop_front();
        }
        self.0.push_back(Moment { spin, gaze: last.gaze.lerp(moment.gaze, PAN), ..moment });
    }

    pub fn start(&self) -> f32 {
        self.0[0].now
    }

    /// The moment at a time, which may lie between ticks. A time outside the history gives its nearest end.
    pub fn at(&self, time: f32) -> Moment {
        let last = self.0.len() - 1;
        let place = (time - self.start()).clamp(0.0, last as f32);
        self.0[place as usize].toward(&self.0[(place as usize + 1).min(last)], place.fract())
    }
}
