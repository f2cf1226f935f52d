//! The one state machine that turns fingers and the mouse into taps and drags.

use macroquad::math::Vec2;

use super::geometry::Cut;
use super::target::{Handle, Target};
use crate::platform::Phase;

/// How far a pointer may wander before a press becomes a drag or a scroll.
const SLOP: f32 = 7.0;

/// Every `Press` is followed by just one of `Tap`, `Drop` and `Cancel`. Keys and screen readers
/// send a `Tap` alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Press {
        at: Vec2,
        finger: bool,
    },
    /// Only on a draggable target.
    Drag {
        at: Vec2,
    },
    Drop {
        at: Vec2,
    },
    Tap {
        at: Vec2,
    },
    Cancel,
    /// A field's new text.
    Edit(String),
}

/// A gesture and the target on which it began.
#[derive(Clone)]
pub struct Input<C> {
    pub control: C,
    pub gesture: Gesture,
}

impl<C> Input<C> {
    pub fn is_tap(&self) -> bool {
        matches!(self.gesture, Gesture::Tap { .. })
    }

    /// The control, if it was tapped.
    pub fn tapped(&self) -> Option<C>
    where
        C: Clone,
    {
        self.is_tap().then(|| self.control.clone())
    }

    /// The same gesture on one of a part's own controls, for handing on to that part.
    pub fn with<P>(&self, control: P) -> Input<P> {
        Input { control, gesture: self.gesture.clone() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct PressKind {
    pub finger: bool,
    /// Whether what it lands on has been there long enough to be seen.
    pub is_meant: bool,
}

pub(super) enum Outcome {
    Input(Input<Handle>),
    /// Move the content of a scrolling area by this much.
    Scroll(u32, f32),
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// Pressing something that has only just appeared. The scene hears of it only if it becomes a drag.
    Unmeant {
        finger: bool,
    },
    Pressing,
    Dragging,
    Scrolling(u32),
}

struct Touch {
    pointer: i64,
    target: Target<Handle>,
    start: Vec2,
    last: Vec2,
    stage: Step,
}

impl Touch {
    fn input(&self, gesture: Gesture) -> Outcome {
        Outcome::Input(Input { gesture, control: self.target.control.clone() })
    }

    fn is_on_target(&self) -> bool {
        self.target.rect.inset(-SLOP).contains(self.last)
    }

    fn move_to(&mut self, at: Vec2) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        if let Step::Unmeant { finger } = self.stage {
            let is_scroll = self.target.scroller.is_some() && (at.y - self.start.y).abs() > SLOP;
            if is_scroll || (self.target.draggable && at.distance(self.start) > SLOP) {
                self.stage = Step::Pressing;
                outcomes.push(self.input(Gesture::Press { at: self.start, finger }));
            }
        }
        outcomes.extend(self.follow(at));
        outcomes
    }

    fn follow(&mut self, at: Vec2) -> Option<Outcome> {
        let before = std::mem::replace(&mut self.last, at);
        match (self.stage, self.target.scroller) {
            (Step::Dragging, _) => Some(self.input(Gesture::Drag { at })),
            (Step::Scrolling(area), _) => Some(Outcome::Scroll(area, at.y - before.y)),
            (Step::Pressing, _) if self.target.draggable && at.distance(self.start) > SLOP => {
                self.stage = Step::Dragging;
                Some(self.input(Gesture::Drag { at }))
            }
            (Step::Pressing, Some((area, _))) if (at.y - self.start.y).abs() > SLOP => {
                self.stage = Step::Scrolling(area);
                Some(self.input(Gesture::Cancel))
            }
            (Step::Pressing | Step::Unmeant { .. }, _) => None,
        }
    }

    fn end(&self, cancelled: bool) -> Option<Outcome> {
        Some(self.input(match self.stage {
            Step::Scrolling(_) | Step::Unmeant { .. } => return None,
            Step::Dragging if !cancelled => Gesture::Drop { at: self.last },
            Step::Pressing if !cancelled && self.target.enabled && self.is_on_target() => {
                Gesture::Tap { at: self.start }
            }
            _ => Gesture::Cancel,
        }))
    }
}

/// Two thumbs may tap in overlap, but a finger on something draggable has the screen to itself,
/// unless that is a [`Target::stick`].
#[derive(Default)]
pub(super) struct Gestures {
    touches: Vec<Touch>,
}

impl Gestures {
    /// `targets` are in drawing order, so the last one under a press takes it.
    pub fn feed(
        &mut self,
        pointer: i64,
        phase: Phase,
        at: Vec2,
        press: PressKind,
        targets: &[Target<Handle>],
    ) -> Vec<Outcome> {
        let known = self.touches.iter().position(|touch| touch.pointer == pointer);
        match (phase, known) {
            (Phase::Down, _) => {
                // A second press from one pointer means that its release was lost.
                let lost = known.and_then(|index| self.touches.remove(index).end(true));
                lost.into_iter().chain(self.press(pointer, at, press, targets)).collect()
            }
            (Phase::Move, Some(index)) => self.touches[index].move_to(at),
            (Phase::Up, Some(index)) => {
                let mut touch = self.touches.remove(index);
                let moved = if at == touch.last { Vec::new() } else { touch.move_to(at) };
                moved.into_iter().chain(touch.end(false)).collect()
            }
            (Phase::Cancel, Some(index)) => self.touches.remove(index).end(true).into_iter().collect(),
            (_, None) => Vec::new(),
        }
    }

    fn press(
        &mut self,
        pointer: i64,
        at: Vec2,
        press: PressKind,
        targets: &[Target<Handle>],
    ) -> Vec<Outcome> {
        let PressKind { finger, is_meant } = press;
        let Some(target) = targets.iter().rfind(|target| target.is_under(at)) else { return Vec::new() };
        let busy = self
            .touches
            .iter()
            .any(|touch| touch.target.is_exclusive() || touch.target.control.id == target.control.id);
        if busy {
            return Vec::new();
        }
        let mut outcomes = if target.is_exclusive() { self.cancel_all() } else { Vec::new() };
        let stage = if is_meant { Step::Pressing } else { Step::Unmeant { finger } };
        let touch = Touch { pointer, target: target.clone(), start: at, last: at, stage };
        outcomes.extend(is_meant.then(|| touch.input(Gesture::Press { at, finger })));
        self.touches.push(touch);
        outcomes
    }

    /// For a lost focus, a rotation or a change of scene.
    pub fn cancel_all(&mut self) -> Vec<Outcome> {
        self.touches.drain(..).filter_map(|touch| touch.end(true)).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.touches.is_empty()
    }

    pub fn is_pressing(&self, id: u32) -> bool {
        self.touches.iter().any(|touch| {
            touch.target.control.id == id && touch.stage == Step::Pressing && touch.is_on_target()
        })
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::{Rect, vec2};
    use proptest::prelude::*;

    use super::*;
    use crate::platform::Phase::{Cancel, Down, Move, Up};

    /// A piece at x 0 to 100, then two buttons, then a button in a list, then a stick.
    fn targets() -> Vec<Target<Handle>> {
        let at =
            |name: &'static str, x| Target::with(Handle::new(name), Rect::new(x, 0.0, 100.0, 100.0), None);
        let row = Target { scroller: Some((1, Rect::new(300.0, 0.0, 100.0, 100.0))), ..at("row", 300.0) };
        vec![
            at("piece", 0.0).draggable(true),
            at("left", 100.0),
            at("right", 200.0),
            row,
            at("stick", 400.0).stick(),
        ]
    }

    fn describe(outcome: Outcome) -> String {
        match outcome {
            Outcome::Scroll(_, by) => format!("scroll {by}"),
            Outcome::Input(input) => {
                let gesture = format!("{:?}", input.gesture);
                format!("{} {}", gesture.split(' ').next().unwrap(), input.control.get::<&str>().unwrap())
            }
        }
    }

    /// Each step is a pointer, a phase and a place; whatever is still held is then interrupted.
    fn play(steps: &[(i64, Phase, u16, u16)]) -> Vec<String> {
        play_meaning(steps, true)
    }

    fn play_meaning(steps: &[(i64, Phase, u16, u16)], is_meant: bool) -> Vec<String> {
        let (mut gestures, press) = (Gestures::default(), PressKind { finger: true, is_meant });
        let mut outcomes = Vec::new();
        for &(pointer, phase, x, y) in steps {
            outcomes.extend(gestures.feed(pointer, phase, vec2(x.into(), y.into()), press, &targets()));
        }
        outcomes.into_iter().chain(gestures.cancel_all()).map(describe).collect()
    }

    #[test]
    fn a_wobble_is_a_tap_and_a_pull_is_a_drag() {
        assert_eq!(
            play(&[(1, Down, 50, 50), (1, Move, 54, 53), (1, Up, 54, 53)]),
            ["Press piece", "Tap piece"]
        );
        assert_eq!(play(&[(1, Down, 50, 50), (1, Up, 150, 50)]), ["Press piece", "Drag piece", "Drop piece"]);
    }

    #[test]
    fn a_button_is_tapped_unless_the_finger_leaves_it() {
        assert_eq!(play(&[(1, Down, 110, 50), (1, Up, 190, 50)]), ["Press left", "Tap left"]);
        assert_eq!(play(&[(1, Down, 110, 50), (1, Up, 250, 50)]), ["Press left", "Cancel left"]);
    }

    #[test]
    fn a_second_finger_is_ignored_while_a_piece_is_held() {
        let steps =
            [(1, Down, 50, 50), (2, Down, 150, 50), (2, Up, 150, 50), (1, Move, 90, 50), (1, Cancel, 0, 0)];
        assert_eq!(play(&steps), ["Press piece", "Drag piece", "Cancel piece"]);
    }

    #[test]
    fn a_second_finger_counts_while_a_stick_is_held() {
        let steps = [(1, Down, 420, 50), (2, Down, 150, 50), (2, Up, 150, 50), (1, Up, 480, 50)];
        assert_eq!(play(&steps), ["Press stick", "Press left", "Tap left", "Drag stick", "Drop stick"]);
    }

    #[test]
    fn a_resting_thumb_taps_nothing_once_a_piece_is_held() {
        let steps = [(1, Down, 150, 50), (2, Down, 50, 50), (1, Up, 150, 50), (2, Up, 50, 50)];
        assert_eq!(play(&steps), ["Press left", "Cancel left", "Press piece", "Tap piece"]);
    }

    #[test]
    fn overlapping_taps_both_count() {
        let steps = [(1, Down, 150, 50), (2, Down, 250, 50), (1, Up, 150, 50), (2, Up, 250, 50)];
        assert_eq!(play(&steps), ["Press left", "Press right", "Tap left", "Tap right"]);
    }

    #[test]
    fn pulling_a_list_scrolls_it_and_taps_nothing() {
        let steps = [(1, Down, 350, 50), (1, Move, 350, 40), (1, Move, 350, 25), (1, Up, 350, 25)];
        assert_eq!(play(&steps), ["Press row", "Cancel row", "scroll -15"]);
    }

    #[test]
    fn a_press_that_was_not_meant_taps_nothing_but_may_drag() {
        assert_eq!(play_meaning(&[(1, Down, 150, 50), (1, Up, 150, 50)], false), [""; 0]);
        let pull = [(1, Down, 50, 50), (1, Move, 70, 50), (1, Up, 70, 50)];
        assert_eq!(play_meaning(&pull, false), ["Press piece", "Drag piece", "Drop piece"]);
    }

    proptest! {
        #![proptest_config(crate::play::seeded(256))]

        #[test]
        fn every_press_ends_exactly_once(
            steps in prop::collection::vec((0..3_i64, prop::sample::select(vec![Down, Move, Up, Cancel]), 0..450_u16, 0..120_u16), 0..40),
            is_meant: bool,
        ) {
            let mut held = std::collections::BTreeSet::new();
            for outcome in play_meaning(&steps, is_meant) {
                match outcome.split_once(' ').unwrap() {
                    ("Press", name) => prop_assert!(held.insert(name.to_owned())),
                    ("Drag", name) => prop_assert!(held.contains(name)),
                    ("scroll", _) => {}
                    (_, name) => prop_assert!(held.remove(name)),
                }
            }
            prop_assert!(held.is_empty());
        }
    }
}
