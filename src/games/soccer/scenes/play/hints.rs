//! The lines that take the commentary's place for a while.

use super::state::MatchScene;
use crate::games::soccer::scenes::shared::session::Seating;
use crate::games::soccer::scenes::shared::words;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::NAMED;

texts! {
    TO_START: "Drag anywhere to run, and the match begins", "ドラッグで走ると、試合がはじまります";
    TO_START_BY_KEYS: "Run with the arrows, and the match begins", "矢印で走ると、試合がはじまります";
    INVITATION: "Drag anywhere to play for the {0}", "ドラッグすると{0}を操作できます";
    TO_LOFT: "Hold, then let go, to loft or chip", "長おししてはなすと、うきだま";
    TO_LOFT_BY_KEYS: "C to loft or chip", "Cでうきだま";
    TO_LOFT_BY_PAD: "X to loft or chip", "Xでうきだま";
}

/// A match of a cup or a season names its round for this long.
const ROUND_TICKS: u32 = 240;
/// Seconds of play for which a hint stays up.
const HINT_SECONDS: f32 = 5.0;

impl MatchScene {
    pub(super) fn invitation_to_start(&self) -> Option<Text> {
        let invitation = self.device.pick(TO_START, TO_START_BY_KEYS, TO_START_BY_KEYS);
        (self.awaits_first_touch() && !self.notes().paused).then_some(invitation)
    }

    fn round(&self) -> Option<Text> {
        let tie = self.cup.as_ref().and_then(|cup| cup.ties().get(cup.played()).copied());
        let in_cup = tie.map(|tie| NAMED.with(&[&words::CUP, &tie.round.name()]));
        in_cup.or(self.stage.map(|stage| NAMED.with(&[&words::SEASON, &words::stage(stage)])))
    }

    /// The highlight that is on screen, the round, how to join, and then how to play.
    pub(super) fn hint(&self) -> Option<Text> {
        if let Some((place, caption)) = self.highlight() {
            return Some(if self.screensaver { caption.clone() } else { place });
        }
        let opening = self.invitation_to_start().or_else(|| self.round());
        if opening.is_some() && self.game().now() < ROUND_TICKS {
            return opening;
        }
        let team = words::short_name(self.teams()[self.people.seating.side().index()]);
        let (hint, age) = if self.played >= HINT_SECONDS {
            (self.device.pick(TO_LOFT, TO_LOFT_BY_KEYS, TO_LOFT_BY_PAD), self.played - HINT_SECONDS)
        } else if self.played > 0.0 {
            (self.device.pick(words::KICK_BY_THUMB, words::KICK_BY_KEYS, words::KICK_BY_PAD), self.played)
        } else {
            (INVITATION.with(&[&team]), self.watched)
        };
        let is_touch_play =
            self.people.seating != Seating::Both && !self.screensaver && self.game().is_live();
        (is_touch_play && age < HINT_SECONDS).then_some(hint)
    }
}
