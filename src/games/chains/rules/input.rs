//! A player's buttons, and the buffer that hands their presses to the ticks.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Left,
    Right,
    Drop,
    Clockwise,
    Anticlockwise,
}

impl Button {
    pub const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Drop, Self::Clockwise, Self::Anticlockwise];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl From<Spin> for Button {
    fn from(spin: Spin) -> Self {
        match spin {
            Spin::Clockwise => Self::Clockwise,
            Spin::Anticlockwise => Self::Anticlockwise,
        }
    }
}

/// One player's input for one tick. By default nothing is pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    held: u8,
    pressed: u8,
    /// The column to move the pivot toward, a step at a time and no faster than auto-repeat.
    pub toward: Option<u8>,
    /// Locks the pair at once where it would land, after this tick's turn and shift. It earns no points, and
    /// a match ignores it.
    pub hard_drop: bool,
}

impl Input {
    /// Adds a fresh press, which also counts as held for this tick.
    pub fn pressing(self, button: Button) -> Self {
        Self { pressed: self.pressed | button.bit(), ..self.holding(button) }
    }

    pub fn holding(self, button: Button) -> Self {
        Self { held: self.held | button.bit(), ..self }
    }

    /// What is still held once this tick's presses are over.
    pub fn without_presses(self) -> Self {
        Self { pressed: 0, hard_drop: false, ..self }
    }

    pub fn is_pressed(self, button: Button) -> bool {
        self.pressed & button.bit() != 0
    }

    pub fn is_held(self, button: Button) -> bool {
        self.held & button.bit() != 0
    }
}

/// Gathers presses as they come and hands them out a tick at a time, in order.
#[derive(Clone, Debug, Default)]
pub struct InputBuffer {
    standing: Input,
    presses: VecDeque<Button>,
}

impl InputBuffer {
    /// Presses a button. Pressing one that is already down is the system's auto-repeat, which is ignored.
    pub fn press(&mut self, button: Button) {
        if !self.standing.is_held(button) {
            self.standing = self.standing.holding(button);
            self.tap(button);
        }
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.standing.is_held(button)
    }

    pub fn release(&mut self, button: Button) {
        self.standing.held &= !button.bit();
    }

    /// Presses a button and releases it at once.
    pub fn tap(&mut self, button: Button) {
        self.presses.push_back(button);
    }

    /// The input for the next tick. A press that the tick cannot obey waits for the one after.
    pub fn take(&mut self) -> Input {
        let mut input = Input::default();
        while let Some(&button) = self.presses.front() {
            // A tick turns, then shifts, then drops, so presses in another order need another tick.
            let stage = |button: Button| [1, 1, 2, 0, 0][button as usize];
            if Button::ALL.into_iter().any(|other| input.is_pressed(other) && stage(other) >= stage(button)) {
                break;
            }
            input = input.pressing(button);
            self.presses.pop_front();
        }
        let waiting = self.presses.iter().fold(0, |bits, button| bits | button.bit());
        input.held |= self.standing.held & !waiting;
        input
    }
}
