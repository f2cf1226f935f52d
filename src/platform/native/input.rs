//! miniquad's event stream as our events. Polling would lose a click that fits within one frame.

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use crate::platform::{Event, Key, Phase};

const MOUSE: i64 = -1;
const PIXELS_A_NOTCH: f32 = 48.0;

#[derive(Default)]
pub struct Collector {
    pub events: Vec<Event>,
}

impl Collector {
    fn pointer(&mut self, id: i64, phase: Phase, x: f32, y: f32) {
        let density = window::dpi_scale();
        let (x, y) = (x / density, y / density);
        self.events.push(Event::Pointer { id, phase, x, y, finger: id != MOUSE, time: super::monotonic() });
    }

    fn key(&mut self, code: KeyCode, modifiers: KeyMods, down: bool, repeat: bool) {
        let (shift, command) = (modifiers.shift, modifiers.ctrl || modifiers.logo);
        self.events.push(Event::Key(Key {
            name: dom_name(code),
            down,
            repeat,
            shift,
            command,
            ..Key::default()
        }));
        if down && command && code == KeyCode::V {
            self.events.extend(window::clipboard_get().map(Event::Pasted));
        }
    }
}

fn dom_name(code: KeyCode) -> String {
    let name = format!("{code:?}");
    if matches!(code, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down) {
        format!("Arrow{name}")
    } else if let Some(side) = ["Left", "Right"].into_iter().find(|side| name.starts_with(side)) {
        format!("{}{side}", name[side.len()..].replace("Super", "Meta"))
    } else if name.len() == 1 {
        format!("Key{name}")
    } else {
        name.replace("Key", "Digit")
            .replace("Kp", "Numpad")
            .replace("Apostrophe", "Quote")
            .replace("GraveAccent", "Backquote")
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer(MOUSE, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE, Phase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        // Each system has its own unit, so only the direction is trusted.
        self.events.push(Event::Wheel(-y.clamp(-1.0, 1.0) * PIXELS_A_NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.pointer(id as i64, phase, x, y);
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.key(code, modifiers, true, repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        self.key(code, modifiers, false, false);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        if !character.is_control() && !modifiers.ctrl && !modifiers.logo {
            if let Some(Event::Key(key @ Key { shift: false, .. })) = self.events.last_mut() {
                key.printed = Some(character);
            }
            self.events.push(Event::Typed(character.into()));
        }
    }

    /// miniquad reports a lost focus as this too.
    fn window_minimized_event(&mut self) {
        self.events.extend([Event::Interrupted, Event::Hidden(true)]);
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Hidden(false));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_named_as_in_the_browser() {
        let codes = [KeyCode::Left, KeyCode::Z, KeyCode::Key1, KeyCode::KpEnter, KeyCode::RightBracket];
        assert_eq!(codes.map(dom_name), ["ArrowLeft", "KeyZ", "Digit1", "NumpadEnter", "BracketRight"]);
    }
}
