//! Saving a session, and counting its result once.

use std::ops::Range;

use super::{Due, Session};
use crate::play::saves::daily::Stars;
use crate::play::saves::games::Line;
use crate::play::saves::{LadderStars, Progress, SavedGame, Tally, to_value};
use crate::play::{Link, Playable, Record, Saving, Stake, Standing, Store};

/// The most milliseconds between saves of a game that changes at every tick.
const SNAPSHOT_GAP: u64 = 2000;

fn line<'a, G: Playable>(
    record: &Record<G>,
    unchanged: usize,
    spell: &'a dyn Fn(Range<usize>) -> String,
) -> Line<'a> {
    let start = if G::LISTS_ACTIONS { record.link_to(0) } else { record.link() };
    Line { start, length: record.line().len(), unchanged, spell }
}

impl<G: Playable> Session<G> {
    /// Why an ending would earn nothing just now, although something seems to be at stake.
    fn forfeit(&self) -> Option<Standing> {
        match G::stake(&self.record, &self.notes) {
            Stake::Nothing => None,
            _ if self.is_practice() && !G::is_practice(self.setup()) => Some(Standing::Practice),
            _ if !self.is_own() => Some(Standing::Borrowed),
            Stake::Forfeited(reason) => Some(Standing::Forfeited(reason)),
            Stake::FirstEnding if self.file.details.is_counted || self.is_tallied => Some(Standing::Counted),
            Stake::FirstEnding | Stake::EveryEnding => None,
        }
    }

    /// The rung that this game was on and the stars that it has earned there, if it is over and can earn any.
    fn earned_rung(&self) -> Option<(String, u8)> {
        let can_earn = self.state().is_over() && matches!(self.forfeit(), None | Some(Standing::Counted));
        G::rung(&self.record, &self.notes).filter(|_| can_earn && self.is_own())
    }

    /// The stars that this game has earned on its ladder.
    pub fn ladder_stars(&self) -> u8 {
        self.earned_rung().map_or(0, |(_, stars)| stars)
    }

    fn count_ending(&mut self, store: &mut Store) {
        if self.is_own() {
            G::note_ending(&self.record, &mut self.notes, store);
        }
        let is_owed = self.file.details.is_award_owed;
        let (stake, origin) = (G::stake(&self.record, &self.notes), &self.file.details.origin);
        let is_forfeited = matches!(stake, Stake::Forfeited(_));
        let counts = match stake {
            _ if self.forfeit().is_some() && !is_owed => false,
            Stake::FirstEnding => {
                self.is_tallied = true;
                Tally::enter(store, G::NAME, origin, G::result(&self.record, &self.notes)) || is_owed
            }
            stake => stake == Stake::EveryEnding,
        };
        if counts {
            G::award(&self.record, &mut self.notes, origin, store);
        }
        if let Some((rung, stars)) = self.earned_rung() {
            LadderStars::enter(store, G::NAME, &rung, stars);
        }
        if let Some(day) = self.day.filter(|_| self.is_own() && !is_forfeited && self.has_won_daily()) {
            Stars::enter(store, day, G::NAME, G::stars(&self.record, &self.notes));
        }
        // If storage has refused any of this, the next opening of the game saves it again.
        self.file.details.is_ending_owed = store.has_refused();
        self.file.details.is_award_owed = counts && store.has_refused();
        self.file.details.is_counted |= counts && !store.has_refused();
    }

    /// Makes way for the next game on the same screen, as when one match follows another.
    pub fn replace(&mut self, next: Self, store: &mut Store) {
        self.save(store, true);
        *self = next;
    }

    fn with_notes(&self, mut link: Link) -> Link {
        G::add_notes(&mut link, &self.notes);
        link
    }

    fn update_details(&mut self, now: u64) {
        let (record, details) = (&self.record, &mut self.file.details);
        details.notes = to_value(&self.notes);
        details.rival = G::rival(record.setup(), &self.notes);
        details.played = Some(record.actions().len()).filter(|&played| played < record.line().len());
        details.progress = match G::has_begun(record, &self.notes) {
            false => Progress::Fresh,
            true if self.line_ends => Progress::Finished,
            true => Progress::Unfinished,
        };
        details.ended = self.line_ends.then(|| details.ended.unwrap_or(now));
        // Looking back through a finished game leaves its result in the list.
        if !self.line_ends || details.played.is_none() {
            details.summary = Some(G::summary(record, &self.notes));
        }
    }
}

impl<G: Playable> Saving for Session<G> {
    fn has_changed(&self) -> bool {
        self.due == Due::Now
    }

    fn save(&mut self, store: &mut Store, at_rest: bool) -> bool {
        let is_late = store.now().abs_diff(self.file.details.touched) >= SNAPSHOT_GAP;
        let least = if at_rest {
            Due::AtRest
        } else if is_late {
            Due::Soon
        } else {
            Due::Now
        };
        if self.due < least {
            return false;
        }
        self.due = Due::Never;
        if std::mem::take(&mut self.has_just_ended) && self.state().is_over() {
            self.count_ending(store);
        }
        if !self.is_behind {
            self.update_details(store.now());
            let record = &self.record;
            self.file.write(line(record, self.unchanged, &|range| record.spell(range)), store);
            self.unchanged = record.line().len();
        }
        true
    }

    fn link(&self) -> Link {
        self.with_notes(G::address(&self.record))
    }

    fn shared_link(&self) -> Link {
        self.with_notes(G::shared_link(&self.record))
    }

    fn id(&self) -> &str {
        &self.file.id
    }

    fn is_stored(&self) -> bool {
        self.file.is_stored()
    }

    fn copy(&self) -> SavedGame {
        self.file.copy(&line(&self.record, 0, &|range| self.record.spell(range)))
    }

    fn is_behind(&self) -> bool {
        self.is_behind
    }

    fn is_over(&self) -> bool {
        self.state().is_over()
    }

    fn standing(&self) -> Option<Standing> {
        self.forfeit().filter(|_| !self.is_over()).or(self.day.map(|_| Standing::Daily))
    }

    fn can_take_back(&self) -> bool {
        self.way_back.is_some()
    }

    fn take_back(&mut self) {
        self.return_to_checkpoint();
    }

    fn refresh(&mut self, store: &mut Store) {
        if self.forfeit() != Some(Standing::Counted)
            && G::stake(&self.record, &self.notes) == Stake::FirstEnding
        {
            self.is_tallied = Tally::load(store, G::NAME).has(&self.file.details.origin);
        }
    }
}
