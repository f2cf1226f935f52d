//! The player's choice of controls, and the sheet on which they are changed.

use serde::{Deserialize, Serialize};

use super::hands::people;
use super::words::{self, CONTROLS, DONE};
use crate::games::chains::rules::{Button as Move, Seat, Setup};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::NAMED;
use crate::ui::{Button, Cut, Ink, Input, Key, Sheet, TOUCH, Target, Ui, sound, theme};

texts! {
    TOUCH_BY: "Touch", "タッチ操作";
    GESTURES: "Gestures", "スワイプ";
    BUTTONS: "Buttons", "ボタン";
    KEYS_FOR: "Keys for", "キーの設定";
    ALONE: "One player", "ひとり用";
    RESET: "Reset keys", "リセット";
    PRESS: "Press the new key for “{0}”.", "「{0}」に使うキーを押してください。";
    RESERVED: "That key works the menus. Choose another.", "そのキーはメニューで使います。ほかのキーを選んでください。";
}

const KEY: &str = "chains.controls";
/// For one person, then for each of two, in the order of [`Move::ALL`].
const USUAL: [[&str; 5]; 3] = [
    ["ArrowLeft", "ArrowRight", "ArrowDown", "KeyX", "KeyZ"],
    ["KeyA", "KeyD", "KeyS", "KeyG", "KeyF"],
    ["ArrowLeft", "ArrowRight", "ArrowDown", "Period", "Comma"],
];
/// It turns one person's pair too, unless it has been given another job.
const SPARE_TURN: &str = "ArrowUp";
/// A gamepad's, in the order of [`Move::ALL`]: the cross, A and B.
const ON_A_PAD: [&str; 5] = ["ArrowLeft", "ArrowRight", "ArrowDown", "Enter", "Escape"];
pub const PAD_CAPS: [&str; 5] = ["←", "→", "↓", "A", "B"];
const MENU_KEYS: [&str; 4] = ["Enter", "NumpadEnter", "Space", "Tab"];
const IN_READING_ORDER: [Move; 5] =
    [Move::Left, Move::Right, Move::Drop, Move::Anticlockwise, Move::Clockwise];

/// Whose keys: one person's, or those of one seat out of two people.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct KeySet(Option<Seat>);

impl KeySet {
    pub fn of(seat: Seat, setup: &Setup) -> Self {
        Self((people(setup).count() == 2).then_some(seat))
    }

    fn index(self) -> usize {
        self.0.map_or(0, |seat| 1 + seat.index())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings {
    /// Whether buttons on the screen take the place of gestures.
    pub buttons: bool,
    keys: [[String; 5]; 3],
}

impl Default for Bindings {
    fn default() -> Self {
        Self { buttons: false, keys: USUAL.map(|set| set.map(String::from)) }
    }
}

impl Bindings {
    pub fn load(ui: &mut Ui) -> Self {
        ui.store.load(KEY).unwrap_or_default()
    }

    pub fn find(&self, key: &Key, setup: &Setup) -> Option<(Seat, Move)> {
        let Some(pad) = key.pad else { return self.find_name(&key.name, setup) };
        let seat = people(setup).take(usize::from(pad) + 1).last()?;
        Some((seat, Move::ALL.into_iter().find(|&button| ON_A_PAD[button as usize] == key.name)?))
    }

    fn find_name(&self, name: &str, setup: &Setup) -> Option<(Seat, Move)> {
        people(setup).find_map(|seat| {
            let set = KeySet::of(seat, setup);
            let bound = Move::ALL.into_iter().find(|&button| self.keys[set.index()][button as usize] == name);
            let spare = (name == SPARE_TURN && set.0.is_none()).then_some(Move::Clockwise);
            Some((seat, bound.or(spare)?))
        })
    }

    /// What is printed on a key.
    pub fn cap(&self, set: KeySet, button: Move) -> &str {
        match self.keys[set.index()][button as usize].as_str() {
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "Comma" => ",",
            "Period" => ".",
            "Slash" => "/",
            "Semicolon" => ";",
            name => name.trim_start_matches("Key").trim_start_matches("Digit"),
        }
    }

    /// If the key is in use in the same game, the two swap, so no move is ever left without one.
    fn bind(&mut self, set: KeySet, button: Move, name: &str) {
        let old = self.keys[set.index()][button as usize].clone();
        let together = if set.0.is_some() { &mut self.keys[1..] } else { &mut self.keys[..1] };
        together
            .as_flattened_mut()
            .iter_mut()
            .filter(|key| *key == name)
            .for_each(|key| key.clone_from(&old));
        self.keys[set.index()][button as usize] = name.to_owned();
    }
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Buttons(bool),
    Set(KeySet),
    Listen(Option<Move>),
    Reset,
}

/// The state of the sheet of controls.
#[derive(Clone, Copy)]
pub struct Binder {
    set: KeySet,
    /// The move that takes the next key.
    listening: Option<Move>,
}

impl Binder {
    pub fn new(setup: &Setup) -> Self {
        Self { set: KeySet::of(Seat::FIRST, setup), listening: None }
    }

    pub fn input(&mut self, input: &Input, bindings: &mut Bindings, ui: &mut Ui) {
        let Some(control) = input.tapped() else { return };
        ui.play(sound::TICK);
        match control {
            Control::Set(set) => return self.set = set,
            Control::Listen(button) => return self.listening = button,
            Control::Buttons(buttons) => bindings.buttons = buttons,
            Control::Reset => bindings.keys = Bindings::default().keys,
        }
        ui.store.save(KEY, bindings);
    }

    pub fn key(&mut self, key: &Key, bindings: &mut Bindings, ui: &mut Ui) -> bool {
        let Some(button) = self.listening.filter(|_| key.down && !key.repeat && !key.command) else {
            return false;
        };
        if MENU_KEYS.contains(&key.name.as_str()) {
            ui.notify(RESERVED);
            return true;
        }
        if key.name != "Escape" {
            bindings.bind(self.set, button, &key.name);
            ui.store.save(KEY, bindings);
        }
        self.listening = None;
        true
    }

    pub fn prompt(self) -> Option<Text> {
        self.listening.map(|button| PRESS.with(&[&words::button(button)]))
    }

    pub fn draw(self, ui: &mut Ui, bindings: &Bindings, close: impl std::hash::Hash + Copy + 'static) {
        if let Some(prompt) = self.prompt() {
            // A sheet that covered the scene would keep the keys from it, so this one floats.
            let (screen, area, cancel) = (ui.screen, ui.safe.inset(10.0), Control::Listen(None));
            ui.fill(screen, 0.0, theme::INK.with_alpha(0.6));
            ui.target(Target::surface(cancel, screen));
            return Sheet::new(CONTROLS, cancel).words(prompt).draw_floating(ui, area, 0.5);
        }
        let of_two = Seat::BOTH.map(|seat| (KeySet(Some(seat)), words::numbered(seat)));
        Sheet::new(CONTROLS, close)
            .choice(TOUCH_BY, [(false, GESTURES), (true, BUTTONS)], bindings.buttons, Control::Buttons)
            .choice(KEYS_FOR, [(KeySet(None), ALONE)].into_iter().chain(of_two), self.set, Control::Set)
            .custom(TOUCH + 36.0, |ui, rect| {
                for (index, button) in IN_READING_ORDER.into_iter().enumerate() {
                    let (mut place, colour) = (rect.cell(index, 5, 1, 6.0), ui.theme.muted);
                    let (job, cap) = (words::button(button), Text::plain(bindings.cap(self.set, button)));
                    ui.text(&job, place.cut_top(34.0), Ink::new(13.0, colour));
                    let name = NAMED.with(&[&job, &cap]);
                    Button::new(Control::Listen(Some(button)), cap).named(name).draw(ui, place);
                }
            })
            .footer([Button::new(Control::Reset, RESET), Button::new(close, DONE).primary()])
            .draw(ui);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::rules::{Level, Player};

    #[test]
    fn a_key_taken_from_the_other_player_is_swapped_and_one_persons_keys_stay() {
        let (two, mut bindings) = (Setup::versus(0, [Player::Human; 2], 1), Bindings::default());
        bindings.bind(KeySet::of(Seat::FIRST, &two), Move::Drop, "ArrowLeft");
        assert_eq!(bindings.find_name("ArrowLeft", &two), Some((Seat::FIRST, Move::Drop)));
        assert_eq!(bindings.find_name("KeyS", &two), Some((Seat::SECOND, Move::Left)));
        assert_eq!(bindings.find_name("ArrowLeft", &Setup::solo(0)), Some((Seat::FIRST, Move::Left)));
    }

    #[test]
    fn one_person_has_the_same_keys_in_either_seat_and_a_computer_has_none() {
        let (bindings, computer) = (Bindings::default(), Player::Computer(Level::One));
        let second = Setup::versus(0, [computer, Player::Human], 1);
        assert_eq!(bindings.find_name("ArrowUp", &second), Some((Seat::SECOND, Move::Clockwise)));
        assert_eq!(bindings.find_name("KeyZ", &Setup::versus(0, [computer; 2], 1)), None);
    }
}
