//! The match screen: one match after another, which anyone may join.

mod buttons;
mod commentary;
mod control;
mod draw;
mod duel;
mod full_time;
mod highlights;
mod hints;
mod layout;
mod opening;
mod playback;
mod report;
mod running;
mod sheets;
mod state;
mod toolbar;
mod tour;
mod view;

pub use state::MatchScene;

use crate::games::soccer::rules::Side;
use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::scenes::shared::{bearings::Bearings, words};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::words::{NAMED, NEEDS_KEYS};
use crate::ui::{Button, Context, Gesture, Input, Key, Scene, Ui, Vec2};
use control::Control;
use sheets::OpenSheet;

texts! {
    PAUSED: "Paused.", "一時停止中。";
}

/// The id of a thumb that comes down on a replay.
const REPLAY_THUMB: u8 = u8::MAX;

impl Scene for MatchScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let (camera, now) = (self.camera(cx.safe, cx.reduced_motion()), cx.now());
        let bearings = Bearings::of(camera, self.game());
        if matches!(input.gesture, Gesture::Press { .. }) {
            self.device = Device::Thumb;
        }
        match (input.control, &input.gesture) {
            (Control::Thumb(thumb), gesture) => self.people.touch(thumb, gesture, &bearings, now),
            // A tap on a replay only skips it, but a drag joins the match, as it does anywhere else.
            (Control::Skip, Gesture::Tap { .. }) => {
                self.people.thumbs.feed(REPLAY_THUMB, &Gesture::Cancel, now);
                self.press(Control::Skip, cx);
            }
            (Control::Skip, gesture @ Gesture::Drag { .. }) if !self.game().is_over() => {
                self.playback.skip_replay();
                self.people.touch(REPLAY_THUMB, gesture, &bearings, now);
            }
            (Control::Skip, gesture) => _ = self.people.thumbs.feed(REPLAY_THUMB, gesture, now),
            (control, Gesture::Tap { .. }) => self.press(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        self.device = Device::of(key);
        let is_press = key.down && !key.repeat && !key.command;
        let next_highlight = self.playback.reel().map(|(index, _)| Control::Highlight(index + 1));
        let control = match key.name.as_str() {
            // A Mac reports no key's release while Command is down.
            _ if key.down && key.command => {
                self.people.let_go();
                return false;
            }
            _ if self.screensaver => Control::Screensaver,
            "Escape" if next_highlight.is_some() => Control::Skip,
            // A gamepad's B shoots.
            "KeyP" | "Escape" if key.pad.is_none() || self.is_paused() => Control::Pause,
            "Space" | "Enter" | "KeyZ" | "KeyX" | "KeyC" if self.playback.is_replaying() => {
                next_highlight.unwrap_or(Control::Skip)
            }
            // While nothing is in play, the arrows move the focus.
            _ if key.down && (self.is_paused() || self.game().is_over()) => return false,
            _ => return self.people.key(key),
        };
        if is_press {
            self.press(control, cx);
        }
        true
    }

    fn interrupt(&mut self, _cx: &mut Context) {
        self.people.let_go();
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.find_cup(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.check_keys(cx);
        // Someone who was playing needs a moment when they come back; a watcher does not.
        if cx.is_hidden() && self.people.are_playing() {
            self.set_paused(true);
        }
        if self.is_paused() || self.sheet.is_some() || cx.is_covered() || cx.is_hidden() {
            self.people.let_go();
            self.playback.step.stop();
        } else if self.has_come_to_rest() || self.awaits_first_touch() && cx.sticks() == [Vec2::ZERO; 2] {
            self.playback.step.stop();
        } else {
            self.run(cx);
        }
        self.note_people();
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        if let Some((place, caption)) = self.highlight().filter(|_| !self.is_paused() && self.sheet.is_none())
        {
            return NAMED.with(&[&place, caption]);
        }
        let champion = match &self.sheet {
            Some(OpenSheet::Join { .. }) if self.lacks_keys => return NEEDS_KEYS,
            Some(OpenSheet::Cup(cup, _)) => cup.champion().map(Into::into),
            _ => self.champion(),
        };
        let mut status = self.playback.commentary.headline.then(&words::score(self.game()));
        if let Some(team) = champion {
            status = status.then(&words::CHAMPIONS.with(&[&team.name()]));
        }
        for (side, team) in Side::BOTH.into_iter().zip(self.teams()) {
            if self.people.has(side) {
                status = status.then(&words::PLAYING_FOR.with(&[&team.name()]));
            }
        }
        if let Some(invitation) = self.invitation_to_start() {
            status = invitation.then(&status);
        }
        if self.is_paused() { PAUSED.then(&status) } else { status }
    }

    fn has_music_layer(&self) -> bool {
        crate::games::soccer::art::tune::is_tense(self.game(), |side| self.people.has(side))
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.session)
    }

    fn is_paused(&self) -> bool {
        self.notes().paused
    }

    fn more(&self) -> Vec<Button<Control>> {
        self.more_buttons()
    }
}
