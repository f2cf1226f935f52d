//! One finger steering a pair. Distances are in cells, rightward and downward.

use std::collections::VecDeque;

use super::handling::Handling;
use crate::games::chains::rules::field::COLUMNS;
use crate::games::chains::rules::{Button, Input, Spin};
use crate::ui::Vec2;

/// A stretch of the finger's path long enough to have a direction.
const STRIDE: f32 = 0.2;
/// The sideways travel that shifts the pair. It is more than half a cell, so that a trembling finger does not
/// shift the pair to and fro.
const SHIFT: f32 = 0.6;
/// A stride is part of a pull if it goes at least this far down for each cell sideways.
const STEEPNESS: f32 = 0.9;
/// The downward travel that starts a soft drop.
const PULL: f32 = 0.6;
/// A pull this long carries on after the finger lifts.
const FLICK: f32 = 1.5;
/// The upward travel that ends a pull.
const LET_UP: f32 = 0.4;
/// A touch that never strays further than this is a tap.
const WOBBLE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Finger {
    Down(Trail),
    /// The finger is still down, but its pair has locked, so it is ignored until it lifts.
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Trail {
    start: Vec2,
    last: Vec2,
    strayed: bool,
    /// Sideways travel that has not yet shifted the pair.
    slid: f32,
    pulled: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Swipe {
    pub handling: Handling,
    finger: Option<Finger>,
    /// The column that the pair is on its way to.
    aim: Option<u8>,
    dropping: bool,
    /// Whether the pull has gone far enough to carry on by itself.
    is_flicked: bool,
    turns: VecDeque<Spin>,
}

impl Swipe {
    /// A finger comes down. This also stops the soft drop of a pair that was flicked.
    pub fn press(&mut self, at: Vec2) {
        self.finger = Some(Finger::Down(Trail { start: at, last: at, ..Trail::default() }));
        (self.dropping, self.is_flicked) = (false, false);
    }

    /// The finger moves. `column` is the pivot's column, or the one where the next pair will appear.
    pub fn drag(&mut self, at: Vec2, column: u8) {
        self.extend_trail(at, column);
        if let Some(Finger::Down(trail)) = self.finger {
            self.is_flicked = trail.pulled >= FLICK;
        }
    }

    fn extend_trail(&mut self, at: Vec2, column: u8) {
        let Some(Finger::Down(trail)) = &mut self.finger else { return };
        trail.strayed |= at.distance(trail.start) > WOBBLE;
        let stride = at - trail.last;
        if self.dropping {
            // During a pull, only the lowest point reached counts, and sideways drift is ignored.
            trail.pulled += stride.y.max(0.0);
            trail.last = Vec2::new(at.x, at.y.max(trail.last.y));
            if stride.y < -LET_UP {
                (self.dropping, trail.pulled, trail.last) = (false, 0.0, at);
            }
        } else if stride.length() >= STRIDE {
            trail.last = at;
            if stride.y > stride.x.abs() * STEEPNESS {
                trail.pulled += stride.y;
                self.dropping = trail.pulled >= PULL;
                return;
            }
            (trail.pulled, trail.slid) = (0.0, trail.slid + stride.x * self.handling.drag_gain());
            let shifts = (trail.slid.abs() + 1.0 - SHIFT).floor().copysign(trail.slid);
            if shifts != 0.0 {
                trail.slid -= shifts;
                let aim = f32::from(self.aim.unwrap_or(column)) + shifts;
                self.aim = Some(aim.clamp(0.0, f32::from(COLUMNS - 1)) as u8);
            }
        }
    }

    /// The finger lifts. If it was a tap, or a screen reader sent no press at all, the pair turns.
    pub fn lift(&mut self, spin: Spin) {
        match self.finger.take() {
            Some(Finger::Down(trail)) if trail.strayed => self.dropping &= trail.pulled >= FLICK,
            Some(Finger::Spent) => {}
            _ => self.turns.push_back(spin),
        }
    }

    /// Ends the gesture, because its pair has locked or the round is over.
    pub fn spend(&mut self) {
        *self =
            Self { handling: self.handling, finger: self.finger.map(|_| Finger::Spent), ..Self::default() };
    }

    /// Forgets the finger, whose touch has been taken away.
    pub fn cancel(&mut self) {
        self.finger = None;
        self.spend();
    }

    /// Takes the next turn that has been tapped.
    pub fn take_turn(&mut self) -> Option<Spin> {
        self.turns.pop_front()
    }

    /// Passes a tick with no pair to steer. It forgets the gesture of a finger that has lifted, which came
    /// too late for the last pair and was not meant for the next.
    pub fn idle(&mut self) {
        if self.finger.is_none() {
            self.spend();
        }
    }

    /// Adds to the input of a tick with a pair in the air. `can_near` says whether the pair can get
    /// any closer to a column.
    pub fn steer(&mut self, mut input: Input, can_near: impl Fn(u8) -> bool) -> Input {
        self.aim = self.aim.filter(|&column| can_near(column));
        input.toward = self.aim;
        if let Some(spin) = self.take_turn() {
            input = input.pressing(spin.into());
        }
        input.hard_drop |= self.handling.hard_drop && self.is_flicked && self.aim.is_none();
        if self.dropping { input.holding(Button::Drop) } else { input }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::vec2;

    /// A finger that starts at the origin and moves smoothly through some points, over a pair in column 2.
    fn traced(points: &[(f32, f32)]) -> Swipe {
        let (mut swipe, mut from) = (Swipe::default(), Vec2::ZERO);
        swipe.press(from);
        for &(x, y) in points {
            (1..=40u8).for_each(|step| swipe.drag(from.lerp(vec2(x, y), f32::from(step) / 40.0), 2));
            from = vec2(x, y);
        }
        swipe
    }

    fn asked(swipe: &mut Swipe) -> (Option<u8>, bool, bool) {
        let input = swipe.steer(Input::default(), |_| true);
        (input.toward, input.is_held(Button::Drop), input.is_pressed(Button::Clockwise))
    }

    const NOTHING: (Option<u8>, bool, bool) = (None, false, false);

    #[test]
    fn a_drag_moves_by_columns_and_comes_straight_back_from_a_wall() {
        assert_eq!(asked(&mut traced(&[(0.5, 0.0)])), NOTHING);
        assert_eq!(asked(&mut traced(&[(2.0, 0.9)])), (Some(4), false, false));
        assert_eq!(asked(&mut traced(&[(-6.0, 0.0)])).0, Some(0));
        assert_eq!(asked(&mut traced(&[(-6.0, 0.0), (-5.0, 0.0)])).0, Some(1));
    }

    #[test]
    fn sensitivity_scales_a_drag_and_outlasts_the_pair() {
        for (sensitivity, column) in [(75, 3), (100, 4), (200, 5)] {
            let mut swipe =
                Swipe { handling: Handling { sensitivity, ..Handling::default() }, ..Swipe::default() };
            swipe.spend();
            swipe.press(Vec2::ZERO);
            swipe.drag(vec2(1.7, 0.0), 2);
            assert_eq!(asked(&mut swipe).0, Some(column), "{sensitivity}");
        }
    }

    #[test]
    fn only_a_long_pull_drops_hard_and_only_once_the_pair_has_reached_its_column() {
        let drops_hard = |points: &[(f32, f32)], can_near: bool| {
            let mut swipe = traced(points);
            swipe.handling.hard_drop = true;
            swipe.steer(Input::default(), |_| can_near).hard_drop
        };
        let across_and_down = [(2.0, 0.0), (2.0, 2.0)];
        assert!(!drops_hard(&[(0.0, 1.0)], false) && !drops_hard(&across_and_down, true));
        assert!(drops_hard(&across_and_down, false));
    }

    #[test]
    fn a_pull_holds_its_column_despite_drift() {
        assert_eq!(asked(&mut traced(&[(1.5, 2.0), (4.0, 3.0)])), (None, true, false));
        assert_eq!(asked(&mut traced(&[(1.0, 0.0), (-1.0, 4.0)])), (Some(3), true, false));
    }

    #[test]
    fn raising_the_finger_ends_a_pull_and_steers_again() {
        assert_eq!(asked(&mut traced(&[(0.0, 2.0), (0.0, 1.0), (-1.1, 1.0)])), (Some(1), false, false));
    }

    #[test]
    fn a_long_pull_carries_on_until_the_next_touch_and_a_short_one_stops() {
        let (mut long, mut short) = (traced(&[(0.0, 2.0)]), traced(&[(0.0, 1.0)]));
        long.lift(Spin::Clockwise);
        short.lift(Spin::Clockwise);
        assert_eq!([asked(&mut long), asked(&mut short)], [(None, true, false), NOTHING]);
        long.press(Vec2::ZERO);
        assert_eq!(asked(&mut long), NOTHING);
    }

    #[test]
    fn a_wobbly_tap_turns_once_and_a_drag_that_comes_back_does_not() {
        let (mut tap, mut drag) = (traced(&[(0.2, 0.2)]), traced(&[(0.5, 0.0), (0.0, 0.0)]));
        tap.lift(Spin::Clockwise);
        drag.lift(Spin::Clockwise);
        assert_eq!(
            [asked(&mut tap), asked(&mut tap), asked(&mut drag)],
            [(None, false, true), NOTHING, NOTHING]
        );
    }

    #[test]
    fn a_gesture_never_spills_into_the_next_pair() {
        for points in [&[][..], &[(2.0, 0.0), (2.0, 3.0)]] {
            let mut swipe = traced(points);
            swipe.spend();
            swipe.drag(vec2(-3.0, 3.0), 2);
            swipe.drag(vec2(-3.0, 9.0), 2);
            assert_eq!(asked(&mut swipe), NOTHING);
            swipe.lift(Spin::Clockwise);
            assert_eq!(asked(&mut swipe), NOTHING);
        }
    }

    #[test]
    fn between_pairs_only_a_finger_that_stays_down_counts() {
        let mut swipe = traced(&[(2.0, 0.0)]);
        swipe.idle();
        assert_eq!(asked(&mut swipe).0, Some(4));
        swipe.lift(Spin::Clockwise);
        swipe.idle();
        assert_eq!(asked(&mut swipe), NOTHING);
    }

    #[test]
    fn a_column_that_is_reached_or_blocked_is_forgotten() {
        let mut swipe = traced(&[(2.0, 0.0)]);
        assert_eq!(swipe.steer(Input::default(), |_| false).toward, None);
        assert_eq!(asked(&mut swipe), NOTHING);
    }
}
