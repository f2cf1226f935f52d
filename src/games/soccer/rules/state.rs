//! The state of a match.

use serde::{Deserialize, Serialize};

use super::pitch::CENTRE;
use super::{
    Ball, Club, Difficulty, Fixture, Flight, Goal, PassOption, Player, PlayerId, Point, Seats, Shot, Side,
    Stats, kick_off, point,
};

pub const TICKS_PER_SECOND: u32 = 60;
pub const HALF_TICKS: u32 = 90 * TICKS_PER_SECOND;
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

/// A match in progress. It is saved as a snapshot, and a snapshot that no match could give fails to load.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(super) fixture: Fixture,
    pub(super) clubs: [Club; 2],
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
    /// When the ball last changed sides in open play, since the latest kick-off.
    pub(super) turned_over_at: Option<u32>,
    /// Who passed the ball to its owner.
    pub(super) last_passer: Option<PlayerId>,
    pub(super) streak: u32,
    pub(super) flight: Flight,
    pub(super) considered: [Option<PassOption>; 5],
    pub(super) kicked_from: Point,
    pub(super) seats: Seats,
    pub(super) stats: [Stats; 2],
    pub(super) shots: Vec<Shot>,
    pub(super) goals: Vec<Goal>,
}

impl Match {
    pub fn new(fixture: Fixture) -> Self {
        let (mut players, clubs) = ([Player::default(); 10], fixture.clubs());
        let homes = kick_off::homes(&clubs, Side::Home);
        for id in PlayerId::all() {
            let facing = id.side().direction(point(1.0, 0.0));
            players[id.index()] = Player::standing(homes[id.index()], facing);
        }
        Self {
            fixture,
            clubs,
            now: 0,
            clock: 0,
            period: Period::First,
            phase: Phase::Lineup(Side::Home),
            phase_since: 0,
            players,
            ball: Ball { at: CENTRE, ..Ball::default() },
            carrier: None,
            touched_at: 0,
            owner: kick_off::taker(Side::Home),
            turned_over_at: None,
            last_passer: None,
            streak: 0,
            flight: Flight::Loose,
            considered: [None; 5],
            kicked_from: CENTRE,
            seats: Seats::default(),
            stats: Default::default(),
            shots: Vec::new(),
            goals: Vec::new(),
        }
    }

    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// Ticks since the match was made, stoppages included.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// What [`Match::now`] will be during the next tick.
    pub fn next_tick(&self) -> u32 {
        self.now.saturating_add(1)
    }

    /// The difficulty that the latest tick was played at.
    pub fn difficulty(&self) -> Difficulty {
        self.seats.difficulty
    }

    /// The player whom a person steered on the latest tick.
    pub fn controlled(&self, side: Side) -> Option<PlayerId> {
        self.seats.controlled[side.index()]
    }

    /// The match as one of two people on a side sees it, with their own player as the one steered.
    pub fn seen_by(&self, player: PlayerId) -> Self {
        let mut seen = self.clone();
        seen.seats.controlled[player.side().index()] = Some(player);
        seen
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

    /// The players, in the order of [`PlayerId::index`].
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

    /// The side whose passes are being considered, and where they start: at the carried ball, or where it was
    /// kicked.
    pub fn considered_from(&self) -> Option<(Side, Point)> {
        let side = self.considered().next()?.to.side();
        Some((side, if self.carrier.is_some() { self.ball.at } else { self.kicked_from }))
    }

    /// The considered pass that is on its way, which need not have the highest score.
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

    pub fn stats(&self) -> &[Stats; 2] {
        &self.stats
    }
}
