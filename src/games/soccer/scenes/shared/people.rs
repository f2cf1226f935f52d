//! The people at the screen: which side each has, what they hold, and whether they have let go.

use super::bearings::Bearings;
use super::session::Seating;
use super::thumb::{ThumbAction, Thumbs};
use crate::games::soccer::ai::{Button, Input, Inputs};
use crate::games::soccer::rules::{Point, Side, TICKS_PER_SECOND};
use crate::ui::{Gesture, Key, Vec2};

/// Ticks of live play without input after which the computer takes a side back.
const IDLE_TICKS: u32 = 4 * TICKS_PER_SECOND;
const KEY_POWER: f32 = 0.9;
const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];

struct Keys {
    /// In the order of `WAYS`.
    steer: [&'static str; 4],
    pass: [&'static str; 2],
    shoot: [&'static str; 2],
    loft: [&'static str; 2],
}

/// By side when two people play. One person may use both sets.
const KEYS: [Keys; 2] = [
    Keys {
        steer: ["KeyW", "KeyA", "KeyS", "KeyD"],
        pass: ["KeyF", "KeyZ"],
        shoot: ["KeyG", "KeyX"],
        loft: ["KeyH", "KeyC"],
    },
    Keys {
        steer: ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
        pass: ["KeyK", "Comma"],
        shoot: ["KeyL", "Period"],
        loft: ["KeyJ", "KeyM"],
    },
];

/// On a gamepad, A passes, B shoots and X lofts. Its stick does the steering.
const PAD: Keys = Keys { steer: [""; 4], pass: ["Enter"; 2], shoot: ["Escape"; 2], loft: ["Space"; 2] };

/// The side that a set of keys plays.
fn side_of_keys(seating: Seating, set: Side) -> Side {
    if seating == Seating::Both { set } else { seating.side() }
}

#[derive(Default)]
pub struct People {
    pub seating: Seating,
    pub thumbs: Thumbs,
    /// Each gamepad's tilt. The first goes with the first set of keys.
    pub sticks: [Vec2; 2],
    /// Which steering keys are down, by set of keys and then by direction.
    held: [[bool; 4]; 2],
    pressed: [Option<Button>; 2],
    /// Ticks until the computer takes each side back.
    ticks_left: [u32; 2],
}

impl People {
    pub fn new(seating: Seating) -> Self {
        Self { seating, ..Self::default() }
    }

    /// Gives people their sides before they touch anything, with extra time to find the controls.
    pub fn join(&mut self) {
        self.leave();
        for set in Side::BOTH {
            self.ticks_left[side_of_keys(self.seating, set).index()] = 2 * IDLE_TICKS;
        }
    }

    pub fn leave(&mut self) {
        *self = Self::new(self.seating);
    }

    /// Forgets the keys and thumbs that are down, for when their release may never be reported.
    pub fn let_go(&mut self) {
        *self = Self { ticks_left: self.ticks_left, ..Self::new(self.seating) };
    }

    pub fn has(&self, side: Side) -> bool {
        self.ticks_left[side.index()] > 0
    }

    pub fn are_playing(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.has(side))
    }

    fn keep_side(&mut self, side: Side) {
        self.ticks_left[side.index()] = self.ticks_left[side.index()].max(IDLE_TICKS);
    }

    pub fn touch(&mut self, thumb: u8, gesture: &Gesture, bearings: &Bearings, now: f64) {
        let side = self.seating.side();
        self.keep_side(side);
        let button = self.thumbs.feed(thumb, gesture, now).map(|stroke| match stroke {
            ThumbAction::Tap => Button::PassOrTackle,
            ThumbAction::Hold => Button::Loft,
            ThumbAction::Flick { direction, power } => {
                Button::Shoot { direction: bearings.pointed(side, direction), power }
            }
        });
        self.pressed[side.index()] = button.or(self.pressed[side.index()]);
    }

    /// Says whether the key is one for playing.
    pub fn key(&mut self, key: &Key) -> bool {
        let name = key.name.as_str();
        for (set, keys) in Side::BOTH.into_iter().zip(&KEYS) {
            let side = side_of_keys(self.seating, set);
            let keys = match key.pad {
                Some(pad) if usize::from(pad) != set.index() => continue,
                Some(_) if name.starts_with("Arrow") => return true,
                Some(_) => &PAD,
                None => keys,
            };
            let button = if keys.pass.contains(&name) {
                Some(Button::PassOrTackle)
            } else if keys.shoot.contains(&name) {
                Some(Button::Shoot { direction: Point::ZERO, power: KEY_POWER })
            } else if keys.loft.contains(&name) {
                Some(Button::Loft)
            } else if let Some(way) = keys.steer.iter().position(|&steer| steer == name) {
                self.held[set.index()][way] = key.down;
                None
            } else {
                continue;
            };
            if key.down && !key.repeat {
                self.keep_side(side);
                self.pressed[side.index()] = button.or(self.pressed[side.index()]);
            }
            return true;
        }
        false
    }

    /// The inputs for one tick. The wait before the computer takes a side back runs only while the ball is in
    /// play.
    pub fn take_inputs(&mut self, is_live: bool, bearings: &Bearings, now: f64) -> Inputs {
        Side::BOTH.map(|side| {
            let sets = Side::BOTH.into_iter().filter(|&set| side_of_keys(self.seating, set) == side);
            let keys = sets.clone().flat_map(|set| WAYS.into_iter().zip(self.held[set.index()]));
            let keyed: Vec2 = keys.filter_map(|(way, held)| held.then_some(way)).sum();
            let mut pointed: Vec2 = sets.map(|set| self.sticks[set.index()]).sum();
            let has_thumbs = side == self.seating.side();
            if has_thumbs {
                pointed += self.thumbs.steer(now);
            }
            if keyed + pointed != Vec2::ZERO || has_thumbs && self.thumbs.is_down() {
                self.keep_side(side);
            }
            self.ticks_left[side.index()] = self.ticks_left[side.index()].saturating_sub(is_live.into());
            let button = self.pressed[side.index()].take();
            self.has(side)
                .then(|| Input { steer: bearings.keyed(keyed) + bearings.pointed(side, pointed), button })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::ai::NOBODY;
    use crate::games::soccer::art::camera::Camera;
    use crate::games::soccer::rules::{Fixture, Match, point};
    use crate::ui::Rect;

    fn press(people: &mut People, name: &str, down: bool) {
        assert!(people.key(&Key { name: name.into(), down, ..Key::default() }));
    }

    fn tick(people: &mut People, is_live: bool) -> Inputs {
        let camera = Camera::fitting(Rect::new(0.0, 0.0, 800.0, 400.0), Side::Home);
        people.take_inputs(is_live, &Bearings::of(camera, &Match::new(Fixture::drawn(0))), 0.0)
    }

    #[test]
    fn two_people_have_a_set_of_keys_each_and_a_button_counts_once() {
        let mut people = People::new(Seating::Both);
        press(&mut people, "KeyD", true);
        press(&mut people, "KeyK", true);
        let home = Some(Input { steer: point(1.0, 0.0), button: None });
        let away = Input { steer: Point::ZERO, button: Some(Button::PassOrTackle) };
        assert_eq!(tick(&mut people, true), [home, Some(away)]);
        assert_eq!(tick(&mut people, true), [home, Some(Input::default())]);
    }

    #[test]
    fn two_pads_have_a_side_each_and_a_gentle_tilt_is_a_gentle_run() {
        let mut people = People::new(Seating::Both);
        people.sticks[0] = Vec2::X / 2.0;
        for name in ["ArrowUp", "Enter"] {
            assert!(people.key(&Key { name: name.into(), down: true, pad: Some(1), ..Key::default() }));
        }
        let home = Input { steer: point(0.5, 0.0), button: None };
        let away = Input { steer: Point::ZERO, button: Some(Button::PassOrTackle) };
        assert_eq!(tick(&mut people, true), [Some(home), Some(away)]);
    }

    #[test]
    fn the_computer_takes_over_after_four_seconds_of_play_with_nothing_held() {
        let mut people = People::new(Seating::Away);
        press(&mut people, "ArrowUp", true);
        assert!((0..1000).all(|_| matches!(tick(&mut people, true), [None, Some(_)])));
        press(&mut people, "ArrowUp", false);
        assert!((0..1000).all(|_| tick(&mut people, false) != NOBODY));
        let kept = (0..1000).take_while(|_| tick(&mut people, true) != NOBODY).count();
        assert!((230..=240).contains(&kept), "{kept}");
    }
}
