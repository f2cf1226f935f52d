//! The end of a snapshot: the ball's height, and all else that a match needs to go on tick for tick.
//! Snapshots from before the ball could fly have none, and go on from the same picture.

use serde::{Deserialize, Serialize};

use super::air::GRAVITY;
use super::pitch::{self, LENGTH};
use super::{
    Flight, Intent, Match, PassOption, Player, PlayerId, Point, Pose, ShotOutcome, Side, TICKS_PER_SECOND,
    Technique,
};

/// No ball has the energy to rise higher.
const HIGHEST: f32 = 200.0;

#[derive(Serialize, Deserialize)]
pub(super) struct Motion {
    height: f32,
    climb: f32,
    bodies: [Body; 10],
    phase_since: u32,
    touched_at: u32,
    turned_over_at: Option<u32>,
    last_passer: Option<PlayerId>,
    streak: u32,
    flight: Flight,
    considered: [Option<PassOption>; 5],
    kicked_from: Point,
    controlled: [Option<PlayerId>; 2],
    /// How each of the match's shots was struck.
    techniques: Vec<Technique>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Body {
    pose: Pose,
    since: u32,
    lunge: Point,
    intent: Intent,
    ready_at: u32,
}

impl Motion {
    pub(super) fn of(game: &Match) -> Self {
        let body = |Player { pose, since, lunge, intent, ready_at, .. }| Body {
            pose,
            since,
            lunge,
            intent,
            ready_at,
        };
        Self {
            height: game.ball.height,
            climb: game.ball.climb,
            bodies: game.players.map(body),
            phase_since: game.phase_since,
            touched_at: game.touched_at,
            turned_over_at: game.turned_over_at,
            last_passer: game.last_passer,
            streak: game.streak,
            flight: game.flight,
            considered: game.considered,
            kicked_from: game.kicked_from,
            controlled: game.seats.controlled,
            techniques: game.shots.iter().map(|shot| shot.technique).collect(),
        }
    }

    fn fits(&self, game: &Match) -> bool {
        let is_near = |at: Point| at.is_finite() && pitch::inside(at, -LENGTH) == at;
        let is_sound = |body: &Body| {
            body.since <= game.now
                && body.ready_at <= game.now + TICKS_PER_SECOND
                && body.lunge.length() < 1.01
                && is_near(body.intent.target)
        };
        let is_weighed = |pass: &PassOption| {
            is_near(pass.target)
                && (0.0..=1.0).contains(&pass.safety)
                && [pass.score, pass.speed, pass.loft.unwrap_or(0.0)].iter().all(|value| value.is_finite())
        };
        let is_seated = |side: Side| self.controlled[side.index()].is_none_or(|id| id.side() == side);
        let is_shot = game.shots.last().is_some_and(|shot| shot.outcome == ShotOutcome::InFlight);
        self.height >= 0.0
            && self.height + self.climb * self.climb / (2.0 * GRAVITY) <= HIGHEST
            && self.bodies.iter().all(is_sound)
            && self.phase_since.max(self.touched_at).max(self.streak).max(self.turned_over_at.unwrap_or(0))
                <= game.now
            && is_shot == (self.flight == Flight::Shot)
            && !matches!(self.flight, Flight::Pass { target, .. } if !is_near(target))
            && self.considered.iter().flatten().all(is_weighed)
            && is_near(self.kicked_from)
            && Side::BOTH.into_iter().all(is_seated)
            && self.techniques.len() == game.shots.len()
    }

    /// The match with this motion put back into it, or `None` if it could not have had it.
    pub(super) fn restore(self, mut game: Match) -> Option<Match> {
        if !self.fits(&game) {
            return None;
        }
        (game.ball.height, game.ball.climb, game.seats.controlled) =
            (self.height, self.climb, self.controlled);
        for (player, Body { pose, since, lunge, intent, ready_at }) in
            game.players.iter_mut().zip(self.bodies)
        {
            *player = Player { pose, since, lunge, intent, ready_at, ..*player };
        }
        for (shot, technique) in game.shots.iter_mut().zip(self.techniques) {
            shot.technique = technique;
        }
        let Self {
            phase_since,
            touched_at,
            turned_over_at,
            last_passer,
            streak,
            flight,
            considered,
            kicked_from,
            ..
        } = self;
        Some(Match {
            phase_since,
            touched_at,
            turned_over_at,
            last_passer,
            streak,
            flight,
            considered,
            kicked_from,
            ..game
        })
    }
}
