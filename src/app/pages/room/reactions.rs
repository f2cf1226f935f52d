//! How a room's screen marks what has just happened.

use super::control::Panel;
use super::screen::{Before, RoomScene};
use super::sentences;
use crate::net::Request;
use crate::play::Outcome;
use crate::ui::{Confetti, Context, sound};

/// The result waits this many seconds, so that the last move is seen first.
const RESULT_DELAY: f64 = 0.7;

impl RoomScene {
    /// Marks whatever has happened since the last frame with a sound, a notice or the result.
    pub(super) fn react(&mut self, cx: &mut Context) {
        let now = Before {
            progress: self.room().transcript().map(|it| (it.deal.number, it.steps.len())),
            is_over: self.winners().is_some(),
            is_asking: self.own_request().is_some(),
            asker: self.request_to_answer().map(|(_, asker, revision)| (asker, revision)),
        };
        if now.progress != self.before.progress {
            self.can_undo = self.room().can_ask(&Request::Undo);
        } else if self.before.is_asking && !now.is_asking {
            cx.notify(sentences::REFUSED);
        }
        if self.before.progress.zip(now.progress).is_some_and(|(before, now)| before.0 != now.0) {
            cx.play(sound::CHIME);
        }
        if now.asker.is_some() && now.asker != self.before.asker {
            cx.play(sound::CHIME);
            self.result = self.result.or(now.is_over.then_some(cx.now()));
        }
        if now.is_over && !self.before.is_over {
            self.result = Some(cx.now() + RESULT_DELAY);
            self.panel.take_if(|panel| *panel == Panel::Resign);
            let outcome = sentences::outcome(self.room());
            self.confetti = (outcome == Some(Outcome::Won)).then(|| Confetti::new(cx, 0.2));
            cx.play(match outcome {
                Some(Outcome::Won) => sound::WIN,
                Some(Outcome::Lost) => sound::LOSE,
                Some(Outcome::Drawn) | None => sound::CHIME,
            });
        }
        self.before = now;
    }
}
