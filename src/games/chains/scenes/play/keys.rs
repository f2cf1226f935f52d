//! What the keyboard and the gamepads do on the play screen.

use super::control::Control;
use super::{OpenSheet, PlayScene};
use crate::games::chains::scenes::shared::timed::input::touch_seat;
use crate::ui::{Context, Key};

impl PlayScene {
    /// Returns whether the scene claims the key.
    pub(super) fn handle_key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if let Some(OpenSheet::Controls(controls)) = self.sheets.last_mut() {
            return controls.key(key, &mut self.bindings, cx);
        }
        let bound = self.bindings.find(key, self.driver.setup());
        if let Some((seat, button)) = bound.filter(|_| self.is_playing() && !(key.command && key.down)) {
            (self.by_touch, self.by_pad[seat.index()]) = (false, key.pad.is_some());
            self.driver.input.bound_key(seat, button, key, self.driver.session.setup());
            return true;
        }
        if key.name == "KeyP" && key.down && !key.repeat && !key.command && bound.is_none() {
            self.act(if self.driver.playback.is_some() { Control::Hold } else { Control::Pause }, cx);
            return true;
        }
        // The scene claims a game key's repeats, so that one held as the game ends does not move the focus
        // over the result's buttons.
        if key.name != "Escape" || !key.down || key.repeat {
            // It also claims a gamepad's unbound keys during play, such as a stick that strays upward.
            let strays = key.pad.is_some() && self.is_playing() && touch_seat(self.driver.setup()).is_some();
            return strays || bound.is_some() && key.repeat;
        }
        let control = match self.driver.playback {
            Some(_) => Control::StopWatching,
            None if self.driver.is_over() => Control::ShowResult(!self.shows_result()),
            None => Control::Pause,
        };
        self.act(control, cx);
        true
    }
}
