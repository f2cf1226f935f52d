//! The rule that a tap counts only for what was on screen long enough to be seen.
//!
//! It compares what is under a press with what was there a moment before. A board that stays put is
//! therefore never slowed, however fast it is played.

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2};

use super::{Handle, TOUCH, Target};

/// Seconds for a hand to answer something that it did not expect. The taps of a double tap are less far apart.
const REACTION: f64 = 0.55;
/// The same for something that the player's own tap brought up, elsewhere on the screen.
const GLANCE: f64 = 0.15;
/// Presses that follow an ignored one as closely as this, in the same place, are a finger still drumming.
const DRUMMING: f64 = 0.35;
/// Whatever has been there for this long has been seen.
const LONGEST: f64 = 1.5;

/// What brought a change of the screen.
#[derive(Clone, Copy, Default)]
pub(super) enum Cause {
    #[default]
    Itself,
    Key,
    Tap(Vec2),
    /// The browser's own buttons or address bar, for which the hand has left the page.
    Browser,
}

/// Where the targets lay, from one moment until the next layout's.
struct Layout {
    since: f64,
    cause: Cause,
    /// Targets of different scenes differ, even if they have one id.
    scene: u32,
    targets: Vec<(u32, Rect)>,
}

/// Its times are on [`crate::platform::Host::input_time`].
#[derive(Default)]
pub(super) struct Seen {
    /// The oldest comes first.
    layouts: VecDeque<Layout>,
    scene: u32,
    /// What the player has done in this frame.
    cause: Cause,
    /// The last thing that they did, and when it had been answered.
    last_cause: Option<(Cause, f64)>,
    /// The last press, if it was ignored.
    ignored: Option<(f64, Vec2)>,
}

fn is_near(a: Vec2, b: Vec2) -> bool {
    a.distance(b) < TOUCH
}

impl Seen {
    pub fn note(&mut self, cause: Cause) {
        self.cause = cause;
    }

    /// A screen may open some frames after the tap or key that asked for it. With none just before, it is `otherwise`.
    pub fn note_arrival(&mut self, otherwise: Cause, now: f64) {
        self.cause =
            self.last_cause.filter(|&(_, at)| now - at < LONGEST).map_or(otherwise, |(cause, _)| cause);
    }

    pub fn change_scene(&mut self) {
        self.scene += 1;
    }

    /// Takes the targets of a frame that has just been drawn.
    pub fn show(&mut self, targets: &[Target<Handle>], now: f64) {
        let cause = std::mem::take(&mut self.cause);
        if matches!(cause, Cause::Key | Cause::Tap(_)) {
            self.last_cause = Some((cause, now));
        }
        // A surface for one more thumb comes and goes with each touch, and nothing on screen changes with it.
        let shown = || targets.iter().filter(|target| target.label.is_some() || !target.shared);
        let areas = || shown().filter_map(|target| Some((target.control.id, target.area()?)));
        let is_same = |last: &Layout| last.scene == self.scene && areas().eq(last.targets.iter().copied());
        if !self.layouts.back().is_some_and(is_same) {
            self.layouts.push_back(Layout {
                since: now,
                cause,
                scene: self.scene,
                targets: areas().collect(),
            });
        }
        while self.layouts.get(1).is_some_and(|next| next.since < now - LONGEST) {
            self.layouts.pop_front();
        }
    }

    /// The first of the latest layouts in which `find` finds the same, if it has not always done so.
    fn last_change(&self, find: impl Fn(&[(u32, Rect)]) -> Option<u32>) -> Option<&Layout> {
        let found = |layout: &Layout| (layout.scene, find(&layout.targets));
        let latest = found(self.layouts.back()?);
        self.layouts.get(self.layouts.iter().rposition(|layout| found(layout) != latest)? + 1)
    }

    /// Whether a press is meant for what it lands on.
    pub fn counts_press(&mut self, at: Vec2, time: f64) -> bool {
        let is_drumming =
            self.ignored.is_some_and(|(then, place)| time - then < DRUMMING && is_near(at, place));
        let under = |targets: &[(u32, Rect)]| Some(targets.iter().rfind(|(_, area)| area.contains(at))?.0);
        let counts = self.last_change(under).is_none_or(|change| {
            let needed = match change.cause {
                _ if is_drumming => LONGEST,
                Cause::Tap(place) if !is_near(at, place) => GLANCE,
                Cause::Key => GLANCE,
                Cause::Browser => return true,
                Cause::Tap(_) | Cause::Itself => REACTION,
            };
            time - change.since >= needed
        });
        self.ignored = (!counts).then_some((time, at));
        counts
    }

    /// Whether a key is meant for the target that it would press. Typing ahead of one's own keys is.
    pub fn counts_key(&self, id: u32, time: f64) -> bool {
        self.last_change(|targets| targets.iter().map(|target| target.0).find(|&other| other == id))
            .is_none_or(|change| !matches!(change.cause, Cause::Itself) || time - change.since >= REACTION)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    const LEFT: Vec2 = vec2(50.0, 50.0);
    const RIGHT: Vec2 = vec2(150.0, 50.0);

    fn row(names: [&'static str; 2]) -> Vec<Target<Handle>> {
        let at = |index: usize| Rect::new(100.0 * index as f32, 0.0, 100.0, 100.0);
        (0..2).map(|index| Target::with(Handle::new(names[index]), at(index), None)).collect()
    }

    /// The screen has changed at 10 s.
    fn changed(names: [&'static str; 2], cause: Cause) -> Seen {
        let mut seen = Seen::default();
        seen.show(&row(["a", "b"]), 0.0);
        seen.note(cause);
        seen.show(&row(names), 10.0);
        seen
    }

    #[test]
    fn what_stays_put_counts_at_once_while_its_neighbour_changes() {
        let mut seen = changed(["a", "new"], Cause::Tap(LEFT));
        assert!(seen.counts_press(LEFT, 10.0) && seen.counts_press(LEFT, 10.01));
    }

    #[test]
    fn a_double_tap_is_ignored_but_a_quick_tap_elsewhere_counts() {
        let counts = |at, time| changed(["c", "d"], Cause::Tap(LEFT)).counts_press(at, time);
        assert_eq!([9.9, 10.06, 10.5, 10.6].map(|time| counts(LEFT, time)), [false, false, false, true]);
        assert_eq!([10.06, 10.2].map(|time| counts(RIGHT, time)), [false, true]);
    }

    #[test]
    fn what_comes_by_itself_waits_for_fingers_and_keys() {
        let id = Handle::new("d").id;
        let mut seen = changed(["c", "d"], Cause::Itself);
        assert_eq!([10.5, 10.6].map(|time| seen.counts_key(id, time)), [false, true]);
        assert!(!seen.counts_press(RIGHT, 10.5));
        assert!(changed(["c", "d"], Cause::Key).counts_key(id, 10.0));
    }

    #[test]
    fn a_drumming_finger_is_ignored_for_longer_but_not_for_ever() {
        let mut seen = changed(["c", "d"], Cause::Itself);
        let first = (1..20).find(|&beat| seen.counts_press(LEFT, 10.0 + 0.2 * f64::from(beat)));
        assert_eq!(first, Some(8));
    }

    #[test]
    fn the_same_button_in_another_scene_is_new() {
        let mut seen = changed(["a", "b"], Cause::Itself);
        seen.change_scene();
        seen.show(&row(["a", "b"]), 11.0);
        assert!(!seen.counts_press(LEFT, 11.3));
    }
}
