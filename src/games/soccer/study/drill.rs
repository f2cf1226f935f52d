//! The drill: five short exercises against players who stand still. None of them can be failed.

use crate::games::soccer::ai::{Button, Driver, Input};
use crate::games::soccer::rules::{
    Event, Fixture, Match, Order, PlayerId, Point, Side, TICKS_PER_SECOND, Technique, point,
};

/// Where the first exercise's star lies, and how near to it the ball must come.
pub const STAR: Point = point(265.0, 150.0);
const STAR_REACH: f32 = 24.0;
/// Play goes on for this long after an exercise is done, so that the kick is seen to arrive.
const PRAISE_TICKS: u32 = 90;
/// After this long at one exercise, the next begins anyway.
const PATIENCE_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// An exercise is set up again once the ball has been out of place for this long.
const STRAY_TICKS: u32 = 60;
/// How fast the opponent who is to be tackled walks, in units a tick.
const AMBLE: Point = point(-0.2, 0.0);
/// Where the players wait who have no part in an exercise.
const BYSTANDERS: [Point; 10] = [
    point(14.0, 150.0),
    point(40.0, 280.0),
    point(62.0, 280.0),
    point(84.0, 280.0),
    point(106.0, 280.0),
    point(590.0, 150.0),
    point(40.0, 20.0),
    point(62.0, 20.0),
    point(84.0, 20.0),
    point(106.0, 20.0),
];
/// The players who have parts, by [`PlayerId::index`].
const MATE: usize = 3;
const PUPIL: usize = 4;
const OPPONENT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exercise {
    Run,
    Pass,
    Shoot,
    Tackle,
    Loft,
}

impl Exercise {
    pub const ALL: [Self; 5] = [Self::Run, Self::Pass, Self::Shoot, Self::Tackle, Self::Loft];

    /// The side that starts with the ball.
    fn holders(self) -> Side {
        if self == Self::Tackle { Side::Away } else { Side::Home }
    }

    fn stage(self, fixture: Fixture) -> Match {
        let parts: &[(usize, Point)] = match self {
            Self::Run => &[(PUPIL, point(175.0, 150.0))],
            Self::Pass => &[(PUPIL, point(340.0, 170.0)), (MATE, point(425.0, 130.0))],
            Self::Shoot => &[(PUPIL, point(490.0, 150.0))],
            Self::Tackle => &[(PUPIL, point(380.0, 150.0)), (OPPONENT, point(416.0, 122.0))],
            Self::Loft => {
                &[(PUPIL, point(320.0, 166.0)), (OPPONENT, point(375.0, 150.0)), (MATE, point(435.0, 132.0))]
            }
        };
        let mut places = BYSTANDERS;
        parts.iter().for_each(|&(index, at)| places[index] = at);
        Match::staged(fixture, places, self.holders().players()[PUPIL])
    }

    /// What a press does here. One that would only lose the ball does nothing, and a slow tap still passes.
    fn allow(self, button: Button) -> Option<Button> {
        match (self, button) {
            (Self::Pass, Button::PassOrTackle | Button::Loft) => Some(Button::PassOrTackle),
            (Self::Shoot, Button::Shoot { .. }) | (Self::Tackle, _) | (Self::Loft, Button::Loft) => {
                Some(button)
            }
            _ => None,
        }
    }

    fn is_done(self, game: &Match, events: &[Event]) -> bool {
        let is_done_by = |event: &Event| match (self, *event) {
            (Self::Pass, Event::Pass { .. }) | (Self::Shoot, Event::Shot { .. } | Event::Goal(_)) => true,
            (Self::Tackle, Event::Tackle { won, .. }) => won,
            (Self::Loft, Event::Pass { technique, .. } | Event::Shot { technique, .. }) => {
                technique == Technique::Loft
            }
            _ => false,
        };
        events.iter().any(is_done_by) || self == Self::Run && game.ball().at.is_within(STAR_REACH, STAR)
    }
}

/// The pupil has the home side.
pub struct Drill {
    pub game: Match,
    driver: Driver,
    /// How many exercises are behind.
    passed: usize,
    /// Ticks spent on this exercise, and the one on which it was done.
    spent: u32,
    done_at: Option<u32>,
    stray_ticks: u32,
    /// Nobody moves until the pupil has tried something.
    is_tried: bool,
}

impl Drill {
    pub fn new(fixture: Fixture) -> Self {
        Self::at(0, fixture)
    }

    /// The keepers and those who have a part. The rest wait unseen in the corners.
    pub fn cast(&self) -> impl Iterator<Item = PlayerId> + '_ {
        PlayerId::all()
            .filter(|&id| id.is_keeper() || !self.game.player(id).at.is_within(1.0, BYSTANDERS[id.index()]))
    }

    fn at(passed: usize, fixture: Fixture) -> Self {
        let game = Exercise::ALL[passed].stage(fixture);
        Self {
            game,
            driver: Driver::default(),
            passed,
            spent: 0,
            done_at: None,
            stray_ticks: 0,
            is_tried: false,
        }
    }

    /// There is none once the drill is over.
    pub fn exercise(&self) -> Option<Exercise> {
        Exercise::ALL.get(self.passed).copied()
    }

    /// Whether the present exercise has been done, and the next is about to begin.
    pub fn is_praising(&self) -> bool {
        self.done_at.is_some()
    }

    /// How many exercises are done or behind.
    pub fn progress(&self) -> usize {
        self.passed + usize::from(self.is_praising())
    }

    /// The player whom the pupil steers.
    pub fn pupil(&self) -> PlayerId {
        self.game.controlled(Side::Home).unwrap_or(Side::Home.players()[PUPIL])
    }

    /// The team-mate whom a tap would pass to, in the exercises that have one.
    pub fn receiver(&self) -> Option<PlayerId> {
        let is_wanted = matches!(self.exercise()?, Exercise::Pass | Exercise::Loft) && !self.is_praising();
        let before_a_touch = Side::Home.players()[MATE];
        is_wanted.then(|| self.driver.aimed_pass(&self.game, Side::Home).unwrap_or(before_a_touch))
    }

    /// Plays a tick. If it sets the pitch up afresh, the match's count of ticks starts again from 0.
    pub fn tick(&mut self, input: Input) -> Vec<Event> {
        let Some(exercise) = self.exercise() else { return Vec::new() };
        let button = input.button.and_then(|button| exercise.allow(button)).filter(|_| !self.is_praising());
        let mut orders = self.driver.orders(&self.game, [Some(Input { button, ..input }), None]);
        self.is_tried |= input != Input::default();
        for id in PlayerId::all().filter(|&id| !self.is_tried || orders.seats.controlled[0] != Some(id)) {
            let is_ambling = self.is_tried && id.index() == OPPONENT && self.game.carrier() == Some(id);
            orders.players[id.index()] =
                Order { velocity: AMBLE * f32::from(is_ambling), ..Order::default() };
        }
        let events = self.game.tick(&orders);
        self.spent += u32::from(self.is_tried);
        self.done_at = self.done_at.or(exercise.is_done(&self.game, &events).then_some(self.spent));
        let is_in_place = self.game.carrier().is_some_and(|id| id.side() == exercise.holders());
        self.stray_ticks = if is_in_place || self.is_praising() { 0 } else { self.stray_ticks + 1 };
        let fixture = *self.game.fixture();
        if self.spent >= self.done_at.map_or(PATIENCE_TICKS, |done| done + PRAISE_TICKS) {
            match self.passed + 1 {
                next if next < Exercise::ALL.len() => *self = Self::at(next, fixture),
                all => (self.passed, self.done_at) = (all, None),
            }
        } else if self.stray_ticks >= STRAY_TICKS {
            *self = Self { spent: self.spent, ..Self::at(self.passed, fixture) };
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds that a drill takes, and the exercises that were done, when the pupil acts once a second.
    fn run(seed: u64, pupil: impl Fn(Exercise) -> Input) -> (u32, Vec<Exercise>) {
        let (mut drill, mut ticks, mut done) = (Drill::new(Fixture::drawn(seed)), 0, Vec::new());
        while let Some(exercise) = drill.exercise() {
            ticks += 1;
            let input = pupil(exercise);
            drill.tick(Input { button: input.button.filter(|_| ticks % TICKS_PER_SECOND == 0), ..input });
            done.extend(drill.is_praising().then_some(exercise));
        }
        done.dedup();
        (ticks / TICKS_PER_SECOND, done)
    }

    #[test]
    fn a_pupil_who_does_as_shown_does_every_exercise_within_thirty_seconds() {
        let press = |button| Input { steer: Point::ZERO, button: Some(button) };
        for seed in 0..20 {
            let (seconds, done) = run(seed, |exercise| match exercise {
                Exercise::Run => Input { steer: point(1.0, 0.0), button: None },
                Exercise::Pass | Exercise::Tackle => press(Button::PassOrTackle),
                Exercise::Shoot => press(Button::Shoot { direction: Point::ZERO, power: 1.0 }),
                Exercise::Loft => press(Button::Loft),
            });
            assert!(seconds <= 30 && done == Exercise::ALL, "seed {seed}: {seconds} s, {done:?}");
        }
    }

    #[test]
    fn a_pupil_who_does_everything_wrong_still_gets_to_the_end() {
        let button = Some(Button::Shoot { direction: point(-1.0, 0.0), power: 1.0 });
        assert!(run(1, |_| Input { steer: point(-1.0, 0.3), button }).0 <= 80);
    }
}
