//! The player's choice of controls: gestures or buttons, the keys, and the handling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use crate::games::chains::rules::{Button as Move, Seat, Setup};
use crate::play::Store;
use crate::ui::{Key, key_cap};

const KEY: &str = "chains.controls";
/// The default keys of a lone player, and then of each of two players, in the order of [`Move::ALL`].
const USUAL: [[&str; 5]; 3] = [
    ["ArrowLeft", "ArrowRight", "ArrowDown", "KeyX", "KeyZ"],
    ["KeyA", "KeyD", "KeyS", "KeyG", "KeyF"],
    ["ArrowLeft", "ArrowRight", "ArrowDown", "Period", "Comma"],
];
/// This key also turns a lone player's pair clockwise, unless it is bound to another move.
const SPARE_TURN: &str = "ArrowUp";
/// The key names that a gamepad sends, in the order of [`Move::ALL`]: the cross, then A and B.
const ON_A_PAD: [&str; 5] = ["ArrowLeft", "ArrowRight", "ArrowDown", "Enter", "Escape"];
pub const PAD_CAPS: [&str; 5] = ["←", "→", "↓", "A", "B"];

/// Which set of keys is meant: a lone player's (`None`), or that of one seat when two people play.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct KeySet(pub Option<Seat>);

impl KeySet {
    pub fn of(seat: Seat, setup: &Setup) -> Self {
        Self((setup.people().count() == 2).then_some(seat))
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
    /// What is printed on those keys that differ from an American keyboard's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    printed: BTreeMap<String, char>,
    #[serde(default, skip_serializing_if = "Handling::is_usual")]
    pub handling: Handling,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            buttons: false,
            keys: USUAL.map(|set| set.map(String::from)),
            printed: BTreeMap::new(),
            handling: Handling::default(),
        }
    }
}

impl Bindings {
    pub fn load(store: &mut Store) -> Self {
        let saved: Self = store.load(KEY).unwrap_or_default();
        Self { handling: saved.handling.as_offered(), ..saved }
    }

    pub fn save(&self, store: &mut Store) {
        store.save_choice(KEY, self);
    }

    pub fn reset_keys(&mut self) {
        self.keys = Self::default().keys;
    }

    /// The seat and the move that a key or a gamepad's button stands for in this game.
    pub fn find(&self, key: &Key, setup: &Setup) -> Option<(Seat, Move)> {
        let Some(pad) = key.pad else { return self.find_name(&key.name, setup) };
        let seat = setup.people().take(usize::from(pad) + 1).last()?;
        Some((seat, Move::ALL.into_iter().find(|&button| ON_A_PAD[button as usize] == key.name)?))
    }

    fn find_name(&self, name: &str, setup: &Setup) -> Option<(Seat, Move)> {
        setup.people().find_map(|seat| {
            let set = KeySet::of(seat, setup);
            let bound = Move::ALL.into_iter().find(|&button| self.keys[set.index()][button as usize] == name);
            let spare = (name == SPARE_TURN && set.0.is_none()).then_some(Move::Clockwise);
            Some((seat, bound.or(spare)?))
        })
    }

    /// The label on the key that is bound to a move, such as "←" or "Z".
    pub fn cap(&self, set: KeySet, button: Move) -> String {
        let name = &self.keys[set.index()][button as usize];
        key_cap(name, self.printed.get(name).copied())
    }

    /// Learns what is printed on a key of this keyboard. Returns whether that is news.
    pub fn learn(&mut self, key: &Key) -> bool {
        let is_bound = self.keys.as_flattened().contains(&key.name);
        let known = key_cap(&key.name, self.printed.get(&key.name).copied());
        let news = key.printed.filter(|_| is_bound && key_cap(&key.name, key.printed) != known);
        self.printed.extend(news.map(|letter| (key.name.clone(), letter)));
        news.is_some()
    }

    /// Binds a key to a move. If another move in the same game has that key, the two swap keys, so that no
    /// move is left without one.
    pub fn bind(&mut self, set: KeySet, button: Move, name: &str) {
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
        let (bindings, computer) = (Bindings::default(), Player::from(Level::One));
        let second = Setup::versus(0, [computer, Player::Human], 1);
        assert_eq!(bindings.find_name("ArrowUp", &second), Some((Seat::SECOND, Move::Clockwise)));
        assert_eq!(bindings.find_name("KeyZ", &Setup::versus(0, [computer; 2], 1)), None);
    }
}
