//! From the platform's events to inputs on targets.

use macroquad::math::{Vec2, vec2};

use super::gesture::{Outcome, PressKind};
use super::interaction::Interaction;
use super::seen::Cause;
use super::{Clock, Gesture, Handle, Key, Target};
use crate::platform::{Address, Event, NAVIGATES_FOCUS, Phase, Role};
use crate::play::MAX_TEXT_BYTES;

type Input = super::Input<Handle>;

/// An event as the shell sees it.
pub enum Message {
    Input(Input),
    Key(Key),
    /// Held keys and touches are to be forgotten.
    Interrupted,
    Hidden,
    /// Another tab has changed the saves.
    StorageChanged,
    Arrived(Address),
    /// The browser's Back is to close the sheet on top.
    Back,
    Copied(bool),
    Picked(Option<String>),
    Pasted(String),
}

impl Interaction {
    /// The tap that a key or a screen reader stands for.
    fn tap(&self, target: &Target<Handle>) -> Option<Input> {
        (target.enabled && self.seen.counts_key(target.control.id, self.input_time)).then(|| Input {
            gesture: Gesture::Tap { at: target.rect.center() },
            control: target.control.clone(),
        })
    }

    /// The tap that closes the sheet on top, or else a floating card.
    pub fn dismissal(&self) -> Option<Input> {
        let control = self.dismiss.as_ref().or(self.floating.as_ref())?.clone();
        Some(Input { gesture: Gesture::Tap { at: Vec2::ZERO }, control })
    }

    /// The screen that is about to open is the late answer to the player's last tap or key, or to the browser's own.
    pub fn note_arrival(&mut self, is_from_browser: bool) {
        self.seen.note_arrival(if is_from_browser { Cause::Browser } else { Cause::Itself }, self.input_time);
    }

    pub fn interpret(&mut self, event: Event, clock: &mut Clock) -> Vec<Message> {
        let input = match event {
            Event::Pointer { id, phase, x, y, finger, time } => {
                let at = vec2(x, y) / self.zoom;
                self.mouse = (!finger).then_some(at);
                if phase == Phase::Down {
                    let field = self
                        .targets
                        .iter()
                        .rfind(|target| target.is_under(at))
                        .filter(|target| target.role.is_editable());
                    (self.focus.visible, self.focus.id) = (false, field.map(|field| field.control.id));
                }
                // A finger that stops a coasting list can scroll it again, but presses nothing in it.
                let catches_list = phase == Phase::Down && self.scrolls.stop();
                let mut under = self.targets.as_slice();
                if let Some(list) = under
                    .iter()
                    .rfind(|target| catches_list && target.is_under(at))
                    .and_then(|target| target.scroller)
                {
                    under =
                        &under[..=under.iter().position(|target| target.scroller == Some(list)).unwrap_or(0)];
                }
                let is_meant = phase != Phase::Down || self.seen.counts_press(at, time);
                let outcomes = self.gestures.feed(id, phase, at, PressKind { finger, is_meant }, under);
                if phase != Phase::Move && !outcomes.is_empty() {
                    self.seen.note(Cause::Tap(at));
                }
                return self.carry_out(outcomes);
            }
            Event::Interrupted => {
                let outcomes = self.gestures.cancel_all();
                return self.carry_out(outcomes).into_iter().chain([Message::Interrupted]).collect();
            }
            Event::Hidden(hidden) => {
                clock.is_hidden = hidden;
                return hidden.then_some(Message::Hidden).into_iter().collect();
            }
            Event::Key(key) => {
                if key.down && !key.repeat {
                    self.seen.note(Cause::Key);
                }
                return vec![Message::Key(key)];
            }
            Event::Back => {
                self.seen.note(Cause::Key);
                return vec![Message::Back];
            }
            Event::Stick { player, x, y } => {
                self.sticks[usize::from(player > 0)] = vec2(x, y);
                None
            }
            Event::Arrived(address) => {
                self.note_arrival(true);
                return vec![Message::Arrived(address)];
            }
            Event::StorageChanged => return vec![Message::StorageChanged],
            Event::Copied(copied) => return vec![Message::Copied(copied)],
            Event::Picked(text) => return vec![Message::Picked(text)],
            Event::Wheel(pixels) => {
                let under =
                    self.targets.iter().rfind(|target| self.mouse.is_some_and(|at| target.is_under(at)));
                match under.and_then(|target| target.scroller) {
                    Some((area, _)) => self.scrolls.shift(area, -pixels / self.zoom),
                    None => self.wheel += pixels,
                }
                None
            }
            Event::Focused(id) => {
                // The page also reports the focus that we gave it, which may be out of date by now.
                if self.described.focus.replace(id) != Some(id) {
                    self.focus.id = Some(id);
                    self.focus.visible =
                        self.focus.target(&self.targets).is_some_and(|target| target.role == Role::Button);
                    self.reveal_focus();
                }
                None
            }
            Event::Activated(id) => {
                (self.focus.id, self.focus.visible) = (Some(id), true);
                self.seen.note(Cause::Key);
                self.focus.target(&self.targets).and_then(|target| self.tap(target))
            }
            Event::Edited { id, text } => self.edit(Some(id), |value| *value = text),
            Event::Pasted(text)
                if NAVIGATES_FOCUS
                    || self.focus.target(&self.targets).is_none_or(|it| !it.role.is_editable()) =>
            {
                return vec![Message::Pasted(text)];
            }
            Event::Typed(text) | Event::Pasted(text) => self.edit(self.focus.id, |value| *value += &text),
        };
        input.map(Message::Input).into_iter().collect()
    }

    fn carry_out(&mut self, outcomes: Vec<Outcome>) -> Vec<Message> {
        let carry_out = |outcome| match outcome {
            Outcome::Input(input) => Some(Message::Input(input)),
            Outcome::Scroll(area, by) => {
                self.scrolls.drag(area, by);
                None
            }
        };
        outcomes.into_iter().filter_map(carry_out).collect()
    }

    fn edit(&mut self, id: Option<u32>, change: impl FnOnce(&mut String)) -> Option<Input> {
        let field = self
            .targets
            .iter_mut()
            .find(|target| Some(target.control.id) == id && target.role.is_editable())?;
        change(&mut field.value);
        // Enough is kept for the reader to refuse it as too long.
        field.value.truncate(field.value.ceil_char_boundary(MAX_TEXT_BYTES + 1));
        Some(Input { gesture: Gesture::Edit(field.value.clone()), control: field.control.clone() })
    }

    /// What a key does when no scene claims it: it moves the focus, presses it, or closes a sheet.
    pub fn navigate(&mut self, key: &Key) -> Option<Input> {
        if !key.down || key.command {
            return None;
        }
        let focused = self.focus.target(&self.targets);
        let typing = focused.is_some_and(|target| target.role.is_editable());
        let direction = match key.name.as_str() {
            "Escape" if key.repeat => return None,
            "Escape" => return self.dismissal(),
            "Backspace" => return self.edit(self.focus.id, |value| _ = value.pop()),
            "Delete" => return self.edit(self.focus.id, String::clear),
            "Enter" | "NumpadEnter" if focused.is_some_and(|target| target.role == Role::Lines) => {
                return self.edit(self.focus.id, |value| value.push('\n'));
            }
            // A tap on a field would only focus it, so Enter stands for the sheet's main button.
            "Enter" | "NumpadEnter" if typing => {
                return self
                    .targets
                    .iter()
                    .rfind(|target| target.preferred && target.role == Role::Button)
                    .and_then(|target| self.tap(target));
            }
            "Space" if typing => return None,
            "Enter" | "NumpadEnter" | "Space" if focused.is_some() => {
                return focused.filter(|_| !key.repeat).and_then(|target| self.tap(target));
            }
            "Tab" if !NAVIGATES_FOCUS || key.pad.is_some() => {
                self.focus.cycle(key.shift, &self.targets);
                Vec2::ZERO
            }
            "Enter" | "NumpadEnter" | "Space" => Vec2::ZERO,
            "ArrowLeft" => Vec2::NEG_X,
            "ArrowRight" => Vec2::X,
            "ArrowUp" => Vec2::NEG_Y,
            "ArrowDown" => Vec2::Y,
            _ => return None,
        };
        self.focus.step(direction, &self.targets);
        self.focus.visible = true;
        self.focus.settle(&self.targets);
        self.reveal_focus();
        None
    }

    fn reveal_focus(&mut self) {
        if let Some(&Target { rect, scroller: Some((area, window)), .. }) = self.focus.target(&self.targets) {
            self.scrolls.shift(
                area,
                (window.top() - rect.top()).max(0.0) + (window.bottom() - rect.bottom()).min(0.0),
            );
        }
    }
}
