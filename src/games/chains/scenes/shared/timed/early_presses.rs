//! Turns and shifts that are tapped just before a pair can be steered, which wait for that pair.

use crate::games::chains::rules::{Button, Input, InputBuffer, timing};

/// How many ticks a press waits. That is less than the time between two pairs, so a press that came just too
/// late for one pair does not steer the next.
const PATIENCE: u32 = 2 * timing::APPEAR;

/// Each press with its age in ticks, the oldest first.
#[derive(Default)]
pub struct EarlyPresses(Vec<(Button, u32)>);

impl EarlyPresses {
    /// Takes the input of a tick with no pair to steer.
    pub fn keep(&mut self, input: Input) {
        self.0.retain_mut(|(_, age)| {
            *age += 1;
            *age < PATIENCE
        });
        let pressed =
            Button::ALL.into_iter().filter(|&button| button != Button::Drop && input.is_pressed(button));
        self.0.extend(pressed.map(|button| (button, 0)));
    }

    /// Presses them again for the pair that has come. A direction that is still held is left to auto-repeat.
    pub fn hand_over(&mut self, controls: &mut InputBuffer) {
        for (button, _) in self.0.drain(..) {
            if !(matches!(button, Button::Left | Button::Right) && controls.is_held(button)) {
                controls.tap(button);
            }
        }
    }
}
