//! Stoppages: goals, the ends of periods, and lining up for a kick-off.

use super::kick_off::{homes, taker};
use super::pitch::{CENTRE, WIDTH};
use super::tick::Tick;
use super::{
    Aim, Event, Flight, Goal, HALF_TICKS, Intent, Match, Order, Period, Phase, PlayerId, Point, Pose, Shot,
    ShotOutcome, Side, TOP_SPEED, Technique, pitch, point,
};

pub const CELEBRATION_TICKS: u32 = 130;
/// The celebration goes on for this much longer, so that a screen can replay the goal while the match ticks on.
pub const REPLAY_TICKS: u32 = 300;
/// A line-up lasts at least the first of these ticks. After the second, play starts even if someone is out of
/// place.
const LINEUP_TICKS: [u32; 2] = [30, 600];
/// A player this near their place is in it.
const IN_PLACE: f32 = 4.0;
/// With the clock stopped, players go home at this many times their top speed, so that nobody waits.
const HURRY: f32 = 1.5;
/// The ball's speed on its way back to the centre.
const RETURN_SPEED: f32 = 3.0;
impl Match {
    pub(super) fn award_goal(&mut self, tick: &mut Tick) {
        let side = if self.ball.at.x > CENTRE.x { Side::Home } else { Side::Away };
        let scorer = self.owner;
        let is_meant = scorer.side() == side;
        if self.flight == Flight::Shot {
            self.end_shot(if is_meant { ShotOutcome::Goal } else { ShotOutcome::Wide }, tick);
        } else if is_meant {
            self.credit_shot(scorer);
        }
        let assist = self.last_passer.filter(|_| is_meant);
        let goal =
            Goal { side, scorer, assist, clock: self.clock, at: self.ball.at, velocity: self.ball.velocity };
        self.goals.push(goal);
        tick.events.push(Event::Goal(goal));
        self.stop_for(Phase::Celebration(side));
    }

    /// Puts a goal that did not come straight from a shot on the shot map. A rebound that went in counts as
    /// the original shot scoring, and any other touch is added as a shot.
    fn credit_shot(&mut self, scorer: PlayerId) {
        let (from, clock, outcome) = (self.player(scorer).at, self.clock, ShotOutcome::Goal);
        match self.shots.last_mut() {
            Some(shot) if self.flight == Flight::Rebound => {
                let saves = &mut self.stats[scorer.side().other().index()].saves;
                *saves = saves.saturating_sub(u32::from(shot.outcome == ShotOutcome::Saved));
                shot.outcome = outcome;
            }
            _ => self.shots.push(Shot { by: scorer, from, clock, outcome, technique: Technique::Ground }),
        }
    }

    /// Ends the period if its time is up, once any shot has had its outcome.
    pub(super) fn keep_time(&mut self, tick: &mut Tick) {
        let (event, period, phase) = match self.period {
            _ if self.flight == Flight::Shot => return,
            Period::First if self.clock >= HALF_TICKS => {
                (Event::HalfTime, Period::Second, Phase::Lineup(Side::Away))
            }
            Period::Second
                if self.clock >= 2 * HALF_TICKS && self.fixture.knockout && self.leader().is_none() =>
            {
                (Event::GoldenGoal, Period::GoldenGoal, Phase::Lineup(Side::BOTH[tick.rng.below(2)]))
            }
            Period::Second if self.clock >= 2 * HALF_TICKS => (Event::FullTime, self.period, Phase::FullTime),
            Period::GoldenGoal if self.leader().is_some() => (Event::FullTime, self.period, Phase::FullTime),
            _ => return,
        };
        if period != self.period {
            self.clock = HALF_TICKS * period as u32;
        }
        self.period = period;
        tick.events.push(event);
        self.stop_for(phase);
    }

    fn stop_for(&mut self, phase: Phase) {
        (self.phase, self.phase_since) = (phase, self.now);
        (self.carrier, self.last_passer, self.streak) = (None, None, 0);
        (self.flight, self.considered, self.turned_over_at) = (Flight::Loose, [None; 5], None);
    }

    /// The scorer runs for the corner with the others after them, while the beaten side trudges off.
    pub(super) fn celebrate(&mut self, side: Side, tick: &mut Tick) {
        const TRUDGE: f32 = 0.45;
        const HUDDLE: f32 = 18.0;
        let hero = if self.owner.side() == side { self.owner } else { taker(side) };
        let hero_at = self.player(hero).at;
        let corner =
            point(side.place(point(500.0, 0.0)).x, if hero_at.y < CENTRE.y { 30.0 } else { WIDTH - 30.0 });
        self.cheer(Some(side));
        let homes = homes(&self.clubs, side.other());
        self.walk(|id, at| match id {
            _ if id == hero => (Aim::Celebrate, corner, 1.0),
            _ if id.side() != side || id.is_keeper() => (Aim::Position, homes[id.index()], TRUDGE),
            _ => (Aim::Celebrate, hero_at + hero_at.toward(at) * HUDDLE, 1.0),
        });
        self.ball.settle_in_net();
        if self.phase_age() >= CELEBRATION_TICKS + REPLAY_TICKS {
            self.stop_for(Phase::Lineup(side.other()));
            self.keep_time(tick);
        }
    }

    pub(super) fn line_up(&mut self, side: Side, tick: &mut Tick) {
        self.cheer(None);
        let homes = homes(&self.clubs, side);
        self.walk(|id, _| (Aim::Position, homes[id.index()], HURRY));
        self.ball.velocity = ((CENTRE - self.ball.at) * 0.15).capped(RETURN_SPEED);
        self.ball.at += self.ball.velocity;
        self.ball.fall(1.0);
        let is_ready = self.ball.at.is_within(0.5, CENTRE)
            && !self.ball.is_airborne()
            && PlayerId::all().all(|id| self.player(id).at.is_within(IN_PLACE, homes[id.index()]));
        if self.phase_age() >= LINEUP_TICKS[usize::from(!is_ready)] {
            (self.ball.at, self.ball.velocity) = (CENTRE, Point::ZERO);
            (self.phase, self.phase_since, self.touched_at) = (Phase::Live, self.now, self.now);
            (self.carrier, self.owner) = (Some(taker(side)), taker(side));
            tick.events.push(Event::KickOff { side });
        }
    }

    pub(super) fn wind_down(&mut self) {
        self.cheer(self.leader());
        self.walk(|_, at| (Aim::Position, at, 0.0));
        // Play is over, so the ball stops short of the goal as it would of a board.
        if self.ball.is_in_goal() {
            self.ball.settle_in_net();
        } else {
            self.ball.roll();
            self.ball.at = pitch::inside(self.ball.at, 0.0);
        }
    }

    /// Makes one side celebrate, and nobody else.
    fn cheer(&mut self, side: Option<Side>) {
        for id in PlayerId::all() {
            let player = &mut self.players[id.index()];
            match (player.pose, Some(id.side()) == side) {
                (Pose::Running, true) => player.set_pose(Pose::Celebrating, self.now),
                (Pose::Celebrating, false) => player.set_pose(Pose::Running, self.now),
                _ => {}
            }
        }
    }

    /// Sends each player to a place at a share of their speed, stepping round whoever is in the way.
    fn walk(&mut self, destination: impl Fn(PlayerId, Point) -> (Aim, Point, f32)) {
        let mut orders = [Order::default(); 10];
        for id in PlayerId::all() {
            let player = self.player(id);
            let (aim, target, pace) = destination(id, player.at);
            let velocity = player.arriving(target) * pace;
            let velocity = player.stepping_round(&self.players, velocity);
            orders[id.index()] = Order { intent: Intent { aim, target, card: None }, velocity, act: None };
        }
        self.move_players(&orders, TOP_SPEED * HURRY);
    }
}
