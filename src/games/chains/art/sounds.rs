//! The sound effects of Chains, which are meant to suggest jelly and bubbles.

use crate::ui::Context;
use crate::ui::sound::Voice::{Bell, Bubble, Knock, Marimba, Rustle};
use crate::ui::sound::{Sound, effects, note};

effects! {
    pub const SHIFT: Sound = Sound(&[note(Marimba, 1319.0, 0.0, 0.05, 0.15)]);
    pub const TURN: Sound = Sound(&[note(Bubble, 880.0, 0.0, 0.07, 0.15)]);
    pub const LAND: Sound = Sound(&[note(Knock, 240.0, 0.0, 0.1, 0.2), note(Bubble, 180.0, 0.03, 0.09, 0.1)]);
    pub const THUD: Sound = Sound(&[note(Knock, 110.0, 0.0, 0.28, 0.36), note(Rustle, 700.0, 0.0, 0.2, 0.25)]);
    pub const SEND: Sound = Sound(&[note(Rustle, 2600.0, 0.0, 0.35, 0.14)]);
    pub const OFFSET: Sound = Sound(&[note(Bell, 1568.0, 0.0, 0.2, 0.08), note(Knock, 520.0, 0.0, 0.08, 0.15)]);
    pub const ALARM: Sound = Sound(&[note(Bell, 622.0, 0.0, 0.16, 0.16), note(Bell, 622.0, 0.18, 0.22, 0.16)]);
    pub const COUNT: Sound = Sound(&[note(Marimba, 523.0, 0.0, 0.22, 0.2)]);
    pub const ALL_CLEAR: Sound = Sound(&[
        note(Bell, 1047.0, 0.0, 0.4, 0.1),
        note(Bell, 1319.0, 0.08, 0.4, 0.1),
        note(Bell, 1568.0, 0.16, 0.4, 0.1),
        note(Bell, 2093.0, 0.24, 0.8, 0.1),
    ]);
    const POP: Sound = Sound(&[
        note(Bubble, 330.0, 0.0, 0.1, 0.2),
        note(Bubble, 440.0, 0.04, 0.1, 0.14),
        note(Marimba, 392.0, 0.0, 0.35, 0.2),
        note(Bell, 784.0, 0.06, 0.5, 0.09),
    ]);
}

/// Each link sounds a step further up the major scale, in semitones.
const SCALE: [u8; 15] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];

/// Plays the pop of link `number`, counted from 1.
pub fn pop(cx: &mut Context, number: u32) {
    let (sound, semitones) = pop_of(number);
    cx.play_higher(sound, semitones);
}

/// That pop, and the semitones by which it is raised.
pub fn pop_of(number: u32) -> (Sound, f32) {
    (POP, SCALE[(number.saturating_sub(1) as usize).min(SCALE.len() - 1)].into())
}
