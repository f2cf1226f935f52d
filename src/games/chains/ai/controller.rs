//! Turns a chosen placement into button presses, at a person's pace.

use super::skill::Skill;
use crate::games::chains::rules::{Button, Falling, Input, Manoeuvre, Placement, Routes, Side, Skyline};

/// The most manoeuvres for one pair. Without a limit, the bot would keep retrying a climb that it is too slow
/// to make.
const MOST_MANOEUVRES: usize = 7;

/// Steers one pair.
pub(super) struct Controller {
    /// The placements to try, best first. Once the pair has fallen too far to reach one, the next takes over.
    targets: Vec<Placement>,
    /// The next press waits until the pair has been falling for this many ticks.
    ready: u32,
    presses: usize,
}

impl Controller {
    pub fn new(targets: Vec<Placement>) -> Self {
        Self { targets, ready: 0, presses: 0 }
    }

    pub fn target(&self) -> Option<Placement> {
        self.targets.first().copied()
    }

    /// The input for a pair that has been falling for `ticks`.
    pub fn input(&mut self, skyline: Skyline, falling: &Falling, ticks: u32, skill: &Skill) -> Input {
        let idle = Input::default();
        let arrived = |target: &Placement| {
            *target == falling.pose.placement()
                || (falling.pair.is_double() && target.swapped() == falling.pose.placement())
        };
        if self.targets.first().is_none_or(arrived) {
            return if ticks >= skill.drop_delay { idle.holding(Button::Drop) } else { idle };
        }
        if ticks < self.ready {
            return idle;
        }
        let (routes, presses) = (Routes::new(skyline, falling.pose), self.presses);
        let route_to = |target: Placement| {
            let twin = falling.pair.is_double().then(|| target.swapped());
            [Some(target), twin]
                .into_iter()
                .filter_map(|placement| routes.to(placement?))
                .filter(|route| presses + route.len() <= MOST_MANOEUVRES)
                .min_by_key(Vec::len)
        };
        let missed = self.targets.iter().take_while(|&&target| route_to(target).is_none()).count();
        self.targets.drain(..missed);
        let button = match self.target().and_then(route_to).as_deref() {
            Some([(Manoeuvre::Step(Side::Left), _), ..]) => Button::Left,
            Some([(Manoeuvre::Step(Side::Right), _), ..]) => Button::Right,
            Some([(Manoeuvre::Turn(spin), _), ..]) => (*spin).into(),
            _ => return idle,
        };
        self.ready = ticks + skill.press_gap;
        self.presses += 1;
        idle.pressing(button)
    }
}
