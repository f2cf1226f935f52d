//! Opening a session: from a saved game, or from a link that may belong to one.

use super::{Due, Session};
use crate::play::saves::{Formats, Kind, Progress, SavedGame, games};
use crate::play::session::save_file::SaveFile;
use crate::play::{Day, Game, Intent, Opening, Playable, Record, RecordError, Saving, Stake, Store, Summary};

type OpenError<G> = RecordError<<G as Game>::Error>;

impl<G: Playable> Session<G> {
    /// The formats of a game that saves nothing but its sessions. Others fill in the rest with `..`.
    pub const FORMATS: Formats =
        Formats { version: G::VERSION, describe: Self::describe, merges: &[], upgrade: |_| {} };

    pub fn open(opening: &Opening, store: &mut Store) -> Result<Self, OpenError<G>> {
        let mut session = match &opening.saved {
            Some(saved) => Self::reopen(saved.clone(), !opening.is_unstored, store)?,
            None => {
                let record = Record::from_link(&opening.link)?;
                let found =
                    (opening.intent == Intent::Visit).then(|| Self::find_saved(&record, store)).flatten();
                found.unwrap_or_else(|| Self::begin(record, opening.intent, store))
            }
        };
        // A game that was resigned in a room ended with play left in it. A copy is played out, so that the result stands.
        if session.file.details.is_resigned && !session.line_ends {
            session = Self::begin(session.record, Intent::Practise, store);
        }
        session.find_day(opening.today);
        session.refresh(store);
        Ok(session)
    }

    /// A new game, which is saved once there is something of the player's in it. Any actions that
    /// the record has already count as somebody else's.
    pub fn begin(record: Record<G>, intent: Intent, store: &mut Store) -> Self {
        let is_practice = intent == Intent::Practise || G::is_practice(record.setup());
        let kind = if is_practice { Kind::Practice } else { Kind::Game };
        let mut file = SaveFile::new(&record.link_to(0).to_string(), kind, store);
        let is_under_way = !record.line().is_empty() || record.state().snapshot().is_some();
        file.details.borrowed_from = is_under_way.then_some(0);
        Self::new(record, G::Notes::default(), file, Due::Now)
    }

    fn new(record: Record<G>, notes: G::Notes, file: SaveFile, due: Due) -> Self {
        let seats = G::seats(record.setup());
        let (line_ends, unchanged) = (record.state().is_over(), record.line().len());
        Self {
            record,
            notes,
            seats,
            file,
            due,
            unchanged,
            line_ends,
            has_just_ended: false,
            is_tallied: false,
            is_behind: false,
            day: None,
            way_back: None,
        }
    }

    fn read(saved: &mut SavedGame) -> Result<(Record<G>, G::Notes), OpenError<G>> {
        G::upgrade(saved);
        let notes = serde_json::from_value(saved.details.notes.clone()).unwrap_or_default();
        Ok((Record::from_link(&saved.link)?, notes))
    }

    fn reopen(mut saved: SavedGame, is_stored: bool, store: &mut Store) -> Result<Self, OpenError<G>> {
        let ((record, notes), played) = (Self::read(&mut saved)?, saved.details.played);
        let is_save_due = !is_stored || saved.details.is_ending_owed;
        let due = if is_save_due { Due::Now } else { Due::Never };
        let mut session = Self::new(record, notes, SaveFile::reopen(saved, is_stored, store), due);
        session.record.seek(played.unwrap_or(usize::MAX));
        if is_save_due {
            // Storage that has refused saves may lack the game's result, or what that earned.
            (session.has_just_ended, session.unchanged) = (session.state().is_over(), 0);
        }
        Ok(session)
    }

    /// The summary of a saved game, unless the rules refuse it.
    pub fn describe(mut saved: SavedGame) -> Option<Summary> {
        let (mut record, notes) = Self::read(&mut saved).ok()?;
        if !record.state().is_over() {
            record.seek(saved.details.played.unwrap_or(usize::MAX));
        }
        Some(G::summary(&record, &notes))
    }

    /// Opens the saved game that a link's record is a part of, or carries on.
    fn find_saved(record: &Record<G>, store: &mut Store) -> Option<Self> {
        let (link, start, count) = (record.link(), record.link_to(0), record.actions().len());
        if link == start && !G::resumes(record.setup()) {
            return None;
        }
        let mut all = games::starting_at(store, &start);
        all.iter_mut().for_each(G::upgrade);
        all.retain(|saved| (saved.details.kind == Kind::Practice) == G::is_practice(record.setup()));
        // The player's own come first, and otherwise the latest.
        all.sort_by_key(|saved| saved.details.borrowed_from.is_some_and(|from| from < count.max(1)));
        let length = |saved: &SavedGame| saved.link.actions().count();
        if link == start {
            let is_own_attempt =
                |saved: &SavedGame| saved.details.can_continue() && saved.details.borrowed_from != Some(0);
            return Self::reopen(all.into_iter().find(is_own_attempt)?, true, store).ok();
        }
        let same = all.iter().find(|saved| saved.link == link);
        if let Some(saved) = same.or_else(|| all.iter().find(|saved| saved.link.extends(&link))) {
            let mut session = Self::reopen(saved.clone(), true, store).ok()?;
            session.is_behind = count < length(saved) && saved.details.played != Some(count);
            session.record.seek(count);
            return Some(session);
        }
        // Moves from a link would stop a game from counting, so one that can still count is left as it is.
        let is_at_stake =
            matches!(G::stake(record, &G::Notes::default()), Stake::FirstEnding | Stake::EveryEnding);
        let is_carried_on = |saved: &SavedGame| {
            let can_count = is_at_stake && saved.details.borrowed_from.is_none();
            saved.details.progress == Progress::Unfinished && !can_count && link.extends(&saved.link)
        };
        let mut saved =
            all.into_iter().filter(is_carried_on).min_by_key(|saved| usize::MAX - length(saved))?;
        saved.details.borrowed_from = saved.details.borrowed_from.or(Some(length(&saved)));
        (saved.link, saved.details.played) = (link, None);
        let mut session = Self::reopen(saved, true, store).ok()?;
        (session.due, session.unchanged) = (Due::Now, 0);
        Some(session)
    }

    /// A challenge that was opened on its day can be finished until the midnight after.
    fn find_day(&mut self, today: Day) {
        let details = &mut self.file.details;
        let is_daily = |day: &Day| G::is_daily(self.record.setup(), *day);
        let was_begun =
            details.day.map_or(details.progress != Progress::Fresh, |day| day == today.before(1).0);
        self.day =
            Some(today).filter(is_daily).or(Some(today.before(1)).filter(|day| was_begun && is_daily(day)));
        details.day = self.day.map(|day| day.0).or(details.day);
    }
}
