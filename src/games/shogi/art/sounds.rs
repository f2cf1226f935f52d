//! The sounds of wooden pieces on a wooden board.

use crate::games::shogi::rules::Event;
use crate::ui::Context;
use crate::ui::sound::Voice::{Bell, Bubble, Knock, Marimba, Rustle};
use crate::ui::sound::{Sound, Vibration, effects, note};

effects! {
    pub const PLACE: Sound =
        Sound(&[note(Knock, 330.0, 0.06, 0.09, 0.4), note(Rustle, 4000.0, 0.055, 0.025, 0.2)]);
    const CAPTURE: Sound = Sound(&[note(Knock, 210.0, 0.1, 0.12, 0.3), note(Bubble, 520.0, 0.15, 0.12, 0.16)]);
    const PROMOTE: Sound = Sound(&[
        note(Bell, 880.0, 0.2, 0.3, 0.1),
        note(Bell, 1109.0, 0.27, 0.3, 0.1),
        note(Bell, 1319.0, 0.34, 0.5, 0.1),
    ]);
    const ATTACK: Sound = Sound(&[note(Marimba, 740.0, 0.22, 0.12, 0.16), note(Marimba, 740.0, 0.34, 0.2, 0.16)]);
}

pub fn play(cx: &mut Context, event: Event) {
    match event {
        Event::Moved { .. } => cx.play(PLACE),
        Event::Captured { .. } => {
            cx.play(CAPTURE);
            cx.vibrate(Vibration::Thump);
        }
        Event::Promoted { .. } => cx.play(PROMOTE),
        Event::LionAttacked(_) => cx.play(ATTACK),
        Event::Ended(_) => {}
    }
}
