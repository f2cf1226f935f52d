//! What is saved of a match. It holds results and no tuning, so tuning the AI breaks no save.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::motion::Motion;
use super::pitch::{self, GOAL_DEPTH};
use super::{
    Ball, Difficulty, Fixture, Flight, Goal, Match, Period, Phase, Player, PlayerId, Point, Seats, Shot,
    ShotOutcome, Stats,
};

/// No count in a real match comes near this, and none that starts below it can overflow.
const MOST_TICKS: u32 = 1 << 30;
/// Nothing on the pitch moves faster.
const MOST_SPEED: f32 = 12.0;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    /// The fixture's link.
    fixture: String,
    difficulty: Difficulty,
    now: u32,
    clock: u32,
    period: Period,
    phase: Phase,
    /// Each player's place, velocity and facing.
    players: [[Point; 3]; 10],
    /// The ball's place and velocity.
    ball: [Point; 2],
    owner: PlayerId,
    is_carried: bool,
    /// The receiver of a pass that is on its way.
    pass_to: Option<PlayerId>,
    stats: [Stats; 2],
    shots: Vec<Shot>,
    goals: Vec<Goal>,
    #[serde(default)]
    motion: Option<Motion>,
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Match::restore(Snapshot::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("not a possible match"))
    }
}

impl Snapshot {
    fn of(game: &Match) -> Self {
        Self {
            fixture: game.fixture.link().to_string(),
            difficulty: game.difficulty(),
            now: game.now,
            clock: game.clock,
            period: game.period,
            phase: game.phase,
            players: game.players.map(|player| [player.at, player.velocity, player.facing]),
            ball: [game.ball.at, game.ball.velocity],
            owner: game.owner,
            is_carried: game.carrier.is_some(),
            pass_to: game.receiver(),
            stats: game.stats,
            shots: game.shots.clone(),
            goals: game.goals.clone(),
            motion: Some(Motion::of(game)),
        }
    }

    fn is_possible(&self) -> bool {
        let is_placed = |at: Point, margin| at.is_finite() && pitch::inside(at, margin) == at;
        let is_moving = |velocity: Point| velocity.length() <= MOST_SPEED;
        let is_counted = |stats: &Stats| {
            let Stats { passes, completed, turnovers, tackles, interceptions, saves, possession } = *stats;
            completed <= passes
                && [passes, turnovers, tackles, interceptions, saves, possession]
                    .iter()
                    .all(|&count| count < MOST_TICKS)
        };
        let is_sound = |&[at, velocity, facing]: &[Point; 3]| {
            is_placed(at, 0.0) && is_moving(velocity) && (facing.length() - 1.0).abs() < 0.01
        };
        let [ball_at, ball_velocity] = self.ball;
        self.clock <= self.now
            && self.now < MOST_TICKS
            && self.players.iter().all(is_sound)
            && is_placed(ball_at, if self.phase == Phase::Live { 0.0 } else { -GOAL_DEPTH })
            && is_moving(ball_velocity)
            && (self.phase == Phase::Live || !self.is_carried)
            && self.stats.iter().all(is_counted)
            && self.shots.iter().all(|shot| is_placed(shot.from, 0.0))
            && self.goals.iter().all(|goal| is_placed(goal.at, -GOAL_DEPTH) && is_moving(goal.velocity))
    }
}

impl Match {
    /// Reads a snapshot in postcard's encoding.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        // An older snapshot ends before `motion`, and a zero byte is how postcard says that there is none.
        let older = || {
            let saved: Snapshot = postcard::from_bytes(&[bytes, &[0]].concat()).ok()?;
            saved.motion.is_none().then_some(saved)
        };
        Self::restore(postcard::from_bytes(bytes).ok().or_else(older)?)
    }

    /// The match that a snapshot was taken of, or `None` if no match could have given it.
    fn restore(saved: Snapshot) -> Option<Self> {
        let fixture = Fixture::from_link(&saved.fixture.parse().ok()?).ok()?;
        if !saved.is_possible() {
            return None;
        }
        let players =
            saved.players.map(|[at, velocity, facing]| Player { velocity, ..Player::standing(at, facing) });
        let [at, velocity] = saved.ball;
        let flight = match (saved.shots.last(), saved.pass_to) {
            (Some(shot), _) if shot.outcome == ShotOutcome::InFlight => Flight::Shot,
            (_, Some(to)) => Flight::Pass { to, target: players[to.index()].at, is_deflected: false },
            _ => Flight::Loose,
        };
        let game = Self {
            seats: Seats { difficulty: saved.difficulty, ..Seats::default() },
            now: saved.now,
            clock: saved.clock,
            period: saved.period,
            phase: saved.phase,
            phase_since: saved.now,
            players,
            ball: Ball { at, velocity, ..Ball::default() },
            carrier: saved.is_carried.then_some(saved.owner),
            touched_at: saved.now,
            owner: saved.owner,
            flight,
            stats: saved.stats,
            shots: saved.shots,
            goals: saved.goals,
            ..Self::new(fixture)
        };
        let game = match saved.motion {
            Some(motion) => motion.restore(game)?,
            None => game,
        };
        let is_undecided = game.is_over() && game.fixture.knockout && game.leader().is_none();
        let is_adrift = game.flight != Flight::Loose && (!game.is_live() || game.carrier.is_some());
        (!is_undecided && !is_adrift).then_some(game)
    }
}
