//! The paw's three lessons in a first match. Play stands still until each is tried, or for a few seconds.

use crate::games::soccer::rules::{Match, Side};
use crate::ui::{Canvas, Clock, Cut, Rect, Vec2, draw_paw};

/// How near to the goal a shot is asked for, in the pitch's units.
const SHOOTING_RANGE: f32 = 170.0;
/// Ticks of running before a pass is asked for.
const RUN_TICKS: u32 = 100;
const PATIENCE_SECONDS: f64 = 6.0;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Lesson {
    Steer,
    Pass,
    Shoot,
}

#[derive(Default)]
pub struct Teacher {
    /// The lessons that are still to come.
    left: Vec<Lesson>,
    /// The one that play is waiting for, and since when.
    asking: Option<(Lesson, f64)>,
}

impl Teacher {
    pub fn for_beginner() -> Self {
        Self { left: vec![Lesson::Pass, Lesson::Shoot], asking: None }
    }

    pub fn asking(&self) -> Option<Lesson> {
        self.asking.map(|(lesson, _)| lesson)
    }

    /// Returns whether play is to wait. `has_kicked` says that a tap or a flick is about to be played.
    pub fn update(&mut self, game: &Match, has_kicked: bool, clock: &Clock) -> bool {
        if self.asking.take_if(|(_, since)| has_kicked || clock.has_come(*since + PATIENCE_SECONDS)).is_some()
        {
            return false;
        }
        let carrier = game.carrier().filter(|&id| game.is_live() && game.controlled(Side::Home) == Some(id));
        let due = carrier.filter(|_| self.asking.is_none() && !has_kicked).and_then(|id| {
            match game.player(id).at.is_within(SHOOTING_RANGE, Side::Home.far_goal()) {
                true => Some(Lesson::Shoot),
                false => (game.phase_age() > RUN_TICKS).then_some(Lesson::Pass),
            }
        });
        if let Some(lesson) = due.filter(|lesson| self.left.contains(lesson)) {
            self.left.retain(|&other| other != lesson);
            self.asking = Some((lesson, clock.now()));
            clock.wake_in(PATIENCE_SECONDS);
        }
        self.asking.is_some()
    }
}

impl Lesson {
    /// `forward` is the way to the goal on screen.
    pub fn draw(self, canvas: &mut Canvas, pitch: Rect, forward: Vec2) {
        let from = pitch.at(0.66, 0.72) - forward * 20.0;
        let reach = match self {
            Self::Steer => 70.0,
            Self::Pass => 0.0,
            Self::Shoot => 150.0,
        };
        draw_paw(canvas, self, from, from + forward * reach);
    }
}
