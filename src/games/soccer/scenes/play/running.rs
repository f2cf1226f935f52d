//! What happens in each frame of a match.

use super::sheets::OpenSheet;
use super::state::{MatchScene, REPORT_DELAY};
use crate::games::soccer::art::sounds;
use crate::games::soccer::rules::Event;
use crate::games::soccer::scenes::shared::people::People;
use crate::games::soccer::scenes::shared::session::Seating;
use crate::ui::{Confetti, Context, sound};

impl MatchScene {
    /// A match for two waits at the sheet for joining until there are keys. Without them, it becomes a match for one.
    pub fn check_keys(&mut self, cx: &Context) {
        self.lacks_keys = self.people.seating == Seating::Both && !cx.has_keys();
        if self.lacks_keys && self.sheet.is_none() {
            if self.people.are_playing() {
                self.sheet = Some(OpenSheet::Join { offers_drill: false });
                self.people.leave();
            } else {
                (self.people, self.lacks_keys) = (People::default(), false);
            }
        }
    }

    /// Saves who has a side, so that a reload gives it back to them.
    pub fn note_people(&mut self) {
        let (playing, seating) = (self.people.are_playing() && !self.game().is_over(), self.people.seating);
        if (playing, seating) != (self.notes().playing, self.notes().seating) {
            let notes = self.session.notes_mut();
            (notes.playing, notes.seating) = (playing, seating);
            notes.joined |= playing;
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        let is_final = self.cup.as_ref().is_some_and(|cup| cup.played() + 1 == cup.ties().len());
        let is_persons = |side| self.people.has(side) || self.notes().involvement.side() == Some(side);
        if is_final || self.champion().is_some() || self.game().leader().is_some_and(is_persons) {
            self.confetti = Some(Confetti::new(cx, 0.5));
            cx.play(sound::WIN);
        }
        self.people.leave();
        self.tour.iter_mut().for_each(|tour| tour.enter_result(self.session.state()));
    }

    /// By the time the report comes up, the session has entered this result in the cup.
    fn begin_report(&mut self, cx: &mut Context) {
        self.find_cup(cx);
        self.duel.iter_mut().for_each(|duel| duel.count_losses(cx));
        if self.screensaver {
            self.playback.show_highlight(0);
        }
    }

    pub fn run(&mut self, cx: &mut Context) {
        let (camera, speed, was_over) =
            (self.camera(cx.safe, cx.reduced_motion()), self.speed(), self.game().is_over());
        self.people.sticks = if self.screensaver || was_over { Default::default() } else { cx.sticks() };
        let waited = self.playback.seconds_since_end;
        let (seconds, events) = self.playback.run(&mut self.session, speed, &mut self.people, &camera, cx);
        self.view.zoom(self.people.are_playing(), seconds);
        self.watched += seconds;
        self.played += if self.people.are_playing() { seconds } else { 0.0 };
        if let Some(duel) = &mut self.duel {
            duel.follow(self.session.state(), &events, cx);
        }
        if self.people.are_playing() && events.iter().any(|event| matches!(event, Event::Goal(_))) {
            let is_ours = self.game().goals().last().is_some_and(|goal| self.people.has(goal.side));
            cx.vibrate(if is_ours { sound::Vibration::Cheer } else { sound::Vibration::Thump });
        }
        if events.contains(&Event::FullTime) {
            self.finish(cx);
        }
        self.tour.iter_mut().for_each(|tour| tour.collect_results());
        if waited <= REPORT_DELAY && self.playback.seconds_since_end > REPORT_DELAY {
            self.begin_report(cx);
        }
        if cx.watched() - self.murmured_at >= sounds::MURMUR_SECONDS {
            self.murmured_at = cx.watched();
            sounds::murmur(self.game(), cx);
        }
        let is_time = self.interval().is_some_and(|interval| self.playback.seconds_since_end >= interval);
        if is_time && self.is_reporting() {
            self.next_match(cx);
        }
    }
}
