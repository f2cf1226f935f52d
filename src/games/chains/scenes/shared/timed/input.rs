//! The people's inputs: keys, the buttons on screen and a finger on the field.

use super::early_presses::EarlyPresses;
use super::touch::Steering;
use crate::games::chains::art::Grid;
use crate::games::chains::rules::{
    BoardEvent, Button, Event, Input, InputBuffer, SPAWN_COLUMN, Seat, Setup, Side, Skyline, Spin, View,
};
use crate::games::chains::scenes::shared::handling::Handling;
use crate::games::chains::scenes::shared::swipe::Swipe;
use crate::ui::{Gesture, Key};

#[derive(Default)]
pub struct PlayerInput {
    /// The only seat that is played on this device, if the other person is elsewhere.
    own_seat: Option<Seat>,
    controls: [InputBuffer; 2],
    early: [EarlyPresses; 2],
    swipe: Swipe,
    /// The half of the screen on which the steering finger came down, while it stays down.
    finger: Option<Spin>,
}

/// The seat that the screen's touches steer.
pub fn touch_seat(setup: &Setup) -> Option<Seat> {
    setup.people().next()
}

impl PlayerInput {
    pub fn for_seat(seat: Seat) -> Self {
        Self { own_seat: Some(seat), ..Self::default() }
    }

    fn touch_seat(&self, setup: &Setup) -> Option<Seat> {
        self.own_seat.or(touch_seat(setup))
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.swipe.handling = handling;
    }

    /// The rules do their own auto-repeat. The system's is passed on only for shifts and drop, so that a key held
    /// since before a pause counts as down again. A hard drop needs a press of its own.
    pub fn bound_key(&mut self, seat: Seat, button: Button, key: &Key, setup: &Setup) {
        let is_soft_drop = button == Button::Drop && (setup.is_versus() || !self.swipe.handling.hard_drop);
        if !key.repeat || is_soft_drop || matches!(button, Button::Left | Button::Right) {
            self.key(seat, button, key.down);
        }
    }

    pub fn steer(&mut self, seat: Seat, control: Steering, gesture: &Gesture, view: View, grid: Grid) {
        match control {
            Steering::Half(spin) => self.touch(seat, spin, gesture, view, grid),
            Steering::SecondFinger(spin) => self.second_finger(seat, spin, gesture),
            Steering::Button(button) => self.button(seat, button, gesture),
        }
    }

    fn key(&mut self, seat: Seat, button: Button, down: bool) {
        let controls = &mut self.controls[seat.index()];
        if down { controls.press(button) } else { controls.release(button) }
    }

    /// Takes a gesture on an on-screen button. The button is held for as long as the finger stays on it.
    fn button(&mut self, seat: Seat, button: Button, gesture: &Gesture) {
        if matches!(gesture, Gesture::Press { .. } | Gesture::Tap { .. }) {
            self.key(seat, button, true);
        }
        if !matches!(gesture, Gesture::Press { .. }) {
            self.key(seat, button, false);
        }
    }

    /// A gesture that began on the half of the screen that turns the pair by `spin`.
    fn touch(&mut self, seat: Seat, spin: Spin, gesture: &Gesture, view: View, grid: Grid) {
        if self.finger.is_some_and(|half| half != spin) {
            return self.second_finger(seat, spin, gesture);
        }
        self.finger = match gesture {
            Gesture::Press { .. } => Some(spin),
            Gesture::Drag { .. } => self.finger,
            _ => None,
        };
        let column = view.falling(seat).map_or(SPAWN_COLUMN, |falling| falling.pose.pivot.column);
        match *gesture {
            Gesture::Press { at, .. } => self.swipe.press(at / grid.side()),
            Gesture::Drag { at } => self.swipe.drag(at / grid.side(), column),
            Gesture::Drop { .. } | Gesture::Tap { .. } => self.swipe.lift(spin),
            Gesture::Cancel | Gesture::Edit(_) => self.swipe.cancel(),
        }
    }

    pub fn is_steering(&self) -> bool {
        self.finger.is_some()
    }

    /// While one finger steers, another only turns the pair.
    fn second_finger(&mut self, seat: Seat, spin: Spin, gesture: &Gesture) {
        if matches!(gesture, Gesture::Press { .. }) {
            self.controls[seat.index()].tap(spin.into());
        }
    }

    fn take_buttons(&mut self, seat: Seat, view: View) -> Input {
        let is_touched = Some(seat) == self.touch_seat(view.game.setup());
        let (controls, early) = (&mut self.controls[seat.index()], &mut self.early[seat.index()]);
        if view.falling(seat).is_some() {
            early.hand_over(controls);
            let mut input = controls.take();
            input.hard_drop = self.swipe.handling.hard_drop && input.is_pressed(Button::Drop);
            return input;
        }
        if is_touched {
            std::iter::from_fn(|| self.swipe.take_turn()).for_each(|spin| controls.tap(spin.into()));
        }
        let input = controls.take();
        early.keep(input);
        input
    }

    pub fn take(&mut self, view: View) -> [Input; 2] {
        let mut inputs = [Input::default(); 2];
        for seat in view.game.setup().people() {
            inputs[seat.index()] = self.take_buttons(seat, view);
        }
        let Some(seat) = self.touch_seat(view.game.setup()) else { return inputs };
        let board = view.game.board(seat);
        if let Some(falling) = view.falling(seat) {
            let (pose, skyline) = (falling.pose, Skyline::of(board.field()));
            let can_near = |column: u8| {
                let toward = if column < pose.pivot.column { Side::Left } else { Side::Right };
                column != pose.pivot.column && skyline.step(pose, toward).is_some()
            };
            inputs[seat.index()] = self.swipe.steer(inputs[seat.index()], can_near);
        } else if board.pair().is_none() {
            self.swipe.idle();
        }
        inputs
    }

    pub fn follow(&mut self, event: &Event, setup: &Setup) {
        match *event {
            Event::Board(seat, BoardEvent::Locked(..)) if Some(seat) == self.touch_seat(setup) => {
                self.swipe.spend()
            }
            Event::RoundOver { .. } => self.swipe.spend(),
            _ => {}
        }
    }
}
