//! Paper on cloth.

use crate::games::concentration::rules::Event;
use crate::ui::Context;
use crate::ui::sound::Voice::{Bell, Knock, Marimba, Rustle};
use crate::ui::sound::{Sound, effects, note};

effects! {
    pub const FLIP: Sound = Sound(&[note(Rustle, 5200.0, 0.0, 0.06, 0.2), note(Knock, 520.0, 0.05, 0.05, 0.14)]);
    pub const TURN_BACK: Sound = Sound(&[note(Rustle, 2600.0, 0.0, 0.09, 0.16)]);
    pub const MISS: Sound = Sound(&[note(Marimba, 294.0, 0.16, 0.2, 0.1)]);
    pub const DEAL: Sound = Sound(&[
        note(Rustle, 3800.0, 0.0, 0.05, 0.14),
        note(Rustle, 4400.0, 0.08, 0.05, 0.14),
        note(Rustle, 3600.0, 0.16, 0.05, 0.14),
        note(Rustle, 4600.0, 0.24, 0.05, 0.12),
        note(Rustle, 4000.0, 0.32, 0.08, 0.1),
    ]);
    pub const PAIR: Sound = Sound(&[note(Bell, 659.0, 0.12, 0.25, 0.14), note(Bell, 988.0, 0.2, 0.5, 0.14)]);
}

/// Each pair in a row rings higher, on notes of the tune's key. These are semitones.
const SCALE: [f32; 6] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0];

pub fn pair_pitch(streak: usize) -> f32 {
    SCALE[streak.min(SCALE.len() - 1)]
}

/// `streak` is how many pairs in a row came before this event.
pub fn play(cx: &mut Context, event: &Event, streak: usize) {
    match event {
        Event::Flipped { .. } => cx.play(FLIP),
        Event::Matched { .. } => cx.play_higher(PAIR, pair_pitch(streak)),
        Event::Missed { .. } => cx.play(MISS),
        Event::Cleared { .. } | Event::TurnedBack { .. } | Event::TurnPassed { .. } => {}
    }
}
