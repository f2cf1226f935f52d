//! The match screen: one match after another, which anyone may join.

mod bracket;
mod buttons;
mod commentary;
mod control;
mod draw;
mod layout;
mod people;
mod playback;
mod report;
mod saves;
mod scoreboard;
mod sheets;
mod state;
mod thumb;

pub use saves::open;

use crate::games::soccer::rules::Side;
use crate::games::soccer::scenes::shared::words;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Button, Gesture, Input, Key, Save, Scene, Ui};
use control::Control;
use state::MatchScene;

texts! {
    PAUSED: "Paused.", "一時停止中。";
    PLAYING: "You are playing for {0}.", "{0}を操作中。";
}

/// The id of a thumb that comes down on a replay.
const REPLAY_THUMB: u8 = u8::MAX;

impl Scene for MatchScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let (camera, now) = (self.camera(ui), ui.now());
        self.by_keys &= !matches!(input.gesture, Gesture::Press { .. });
        match (input.on(), &input.gesture) {
            (Some(Control::Thumb(thumb)), gesture) => self.people.touch(thumb, gesture, &camera, now),
            // A tap on a replay only skips it, but a drag joins the match, as it does anywhere else.
            (Some(Control::Skip), Gesture::Tap { .. }) => {
                self.people.thumbs.feed(REPLAY_THUMB, &Gesture::Cancel, now);
                self.press(Control::Skip, ui);
            }
            (Some(Control::Skip), gesture @ Gesture::Drag { .. }) => {
                self.playback.skip_replay();
                self.people.touch(REPLAY_THUMB, gesture, &camera, now);
            }
            (Some(Control::Skip), gesture) => _ = self.people.thumbs.feed(REPLAY_THUMB, gesture, now),
            (Some(control), Gesture::Tap { .. }) => self.press(control, ui),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        (self.by_keys, self.by_pad) = (true, key.pad.is_some());
        let is_press = key.down && !key.repeat && !key.command;
        let control = match key.name.as_str() {
            // A Mac reports no key's release while Command is down.
            _ if key.down && key.command => {
                self.people.let_go();
                return false;
            }
            _ if self.screensaver => Control::Screensaver,
            // A gamepad's B shoots.
            "KeyP" | "Escape" if key.pad.is_none() || self.paused => Control::Pause,
            "Space" | "Enter" | "KeyZ" | "KeyX" if self.playback.is_replaying() => Control::Skip,
            // While nothing is in play, the arrows move the focus.
            _ if key.down && (self.paused || self.playback.game.is_over()) => return false,
            _ => return self.people.key(key),
        };
        if is_press {
            self.press(control, ui);
        }
        true
    }

    fn interrupt(&mut self, _ui: &mut Ui) {
        self.people.let_go();
    }

    fn update(&mut self, ui: &mut Ui) {
        // Someone who was playing needs a moment when they come back; a watcher does not.
        self.paused |= ui.is_hidden() && self.people.are_playing();
        if self.paused || self.sheet.is_some() || ui.is_covered() || ui.is_hidden() {
            self.people.let_go();
            if self.stopwatch.stop() {
                ui.autosave();
            }
            return;
        }
        let seconds = self.stopwatch.lap(ui.watched());
        self.run(seconds as f32, ui);
        ui.wake_in(0.0);
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let mut status = self.playback.commentary.headline.then(&words::score(&self.playback.game));
        for (side, team) in Side::BOTH.into_iter().zip(self.playback.teams()) {
            if self.people.has(side) {
                status = status.then(&PLAYING.with(&[&team.name()]));
            }
        }
        if self.paused { PAUSED.then(&status) } else { status }
    }

    fn save(&self) -> Option<Save> {
        Some(self.snapshot())
    }

    fn more(&self) -> Vec<Button> {
        draw::more()
    }
}
