//! Felt feet, wooden swords and rattling tin.

use crate::ui::sound::Voice::{Bell, Bubble, Knock, Marimba, Rustle};
use crate::ui::sound::{Sound, effects, note};

effects! {
    pub const STEP: Sound = Sound(&[note(Knock, 420.0, 0.0, 0.06, 0.19)]);
    pub const WIND_UP: Sound = Sound(&[
        note(Knock, 1500.0, 0.0, 0.025, 0.14),
        note(Knock, 1650.0, 0.05, 0.025, 0.14),
        note(Knock, 1800.0, 0.1, 0.025, 0.14),
    ]);
    pub const SWING: Sound = Sound(&[note(Rustle, 2200.0, 0.0, 0.16, 0.3)]);
    pub const SHOT: Sound = Sound(&[note(Bubble, 300.0, 0.0, 0.12, 0.18), note(Rustle, 5000.0, 0.0, 0.14, 0.14)]);
    pub const THUMP: Sound = Sound(&[note(Knock, 170.0, 0.0, 0.14, 0.4), note(Rustle, 1500.0, 0.0, 0.06, 0.25)]);
    pub const CLANG: Sound = Sound(&[
        note(Knock, 240.0, 0.0, 0.1, 0.3),
        note(Bell, 930.0, 0.0, 0.2, 0.1),
        note(Bell, 1370.0, 0.0, 0.14, 0.07),
    ]);
    pub const BOOM: Sound = Sound(&[note(Knock, 95.0, 0.0, 0.35, 0.45), note(Rustle, 700.0, 0.0, 0.4, 0.5)]);
    pub const SPLASH: Sound = Sound(&[
        note(Rustle, 3000.0, 0.0, 0.3, 0.25),
        note(Bubble, 260.0, 0.05, 0.14, 0.2),
        note(Bubble, 380.0, 0.17, 0.12, 0.15),
    ]);
    pub const FALL: Sound = Sound(&[
        note(Marimba, 620.0, 0.0, 0.1, 0.15),
        note(Marimba, 470.0, 0.07, 0.1, 0.15),
        note(Marimba, 310.0, 0.14, 0.2, 0.15),
    ]);
    pub const DIG: Sound = Sound(&[note(Rustle, 1100.0, 0.0, 0.12, 0.4), note(Knock, 260.0, 0.08, 0.1, 0.3)]);
    pub const REEL: Sound = Sound(&[
        note(Knock, 1900.0, 0.0, 0.03, 0.16),
        note(Knock, 1750.0, 0.04, 0.03, 0.16),
        note(Knock, 1600.0, 0.08, 0.03, 0.16),
        note(Knock, 1450.0, 0.12, 0.03, 0.16),
    ]);
    pub const POOF: Sound = Sound(&[note(Rustle, 1400.0, 0.0, 0.2, 0.3), note(Bubble, 700.0, 0.14, 0.1, 0.2)]);
    pub const SPRING: Sound = Sound(&[note(Bubble, 220.0, 0.0, 0.14, 0.26), note(Bubble, 440.0, 0.08, 0.16, 0.22)]);
    pub const SLIDE: Sound = Sound(&[note(Rustle, 6000.0, 0.0, 0.3, 0.22), note(Bell, 2093.0, 0.02, 0.25, 0.08)]);
    pub const SHIELD: Sound = Sound(&[note(Bell, 784.0, 0.0, 0.25, 0.14), note(Bell, 1175.0, 0.08, 0.35, 0.14)]);
    pub const PING: Sound = Sound(&[note(Knock, 900.0, 0.0, 0.05, 0.22), note(Bell, 1760.0, 0.0, 0.25, 0.14)]);
    pub const CRACKLE: Sound = Sound(&[
        note(Rustle, 900.0, 0.0, 0.35, 0.35),
        note(Knock, 2100.0, 0.06, 0.025, 0.16),
        note(Knock, 1700.0, 0.15, 0.025, 0.16),
        note(Knock, 2400.0, 0.21, 0.025, 0.16),
    ]);
    pub const TIDE: Sound = Sound(&[
        note(Rustle, 1200.0, 0.0, 0.5, 0.3),
        note(Rustle, 3200.0, 0.2, 0.5, 0.22),
        note(Bubble, 330.0, 0.3, 0.14, 0.18),
    ]);
    pub const YOUR_TURN: Sound =
        Sound(&[note(Marimba, 587.0, 0.0, 0.16, 0.16), note(Marimba, 880.0, 0.1, 0.3, 0.16)]);
}
