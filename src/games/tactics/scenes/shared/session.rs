//! How a battle is saved, listed and counted.

use serde::{Deserialize, Serialize};

use super::{links, medals, records, words};
use crate::games::tactics::art::thumbnail;
use crate::games::tactics::rules::Medals;
use crate::games::tactics::study::{Origin, Setup, Tactics, campaign};
use crate::play::saves::{Tally, games};
use crate::play::text::texts;
use crate::play::{Day, Game, Outcome, Playable, Record, Seat, Session, Stake, Store, Summary};
use crate::ui::words::{LOST, WON};

texts! {
    OTHER_VERSION: "No medals: this is another version of the level.", "版がちがうので、メダルは残りません。";
    AT_TURN: "turn {0}", "ターン{0}";
}

/// What is saved beside the record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Whether a hint has been shown, which forfeits the par medal and all but one of a daily's stars.
    pub hinted: bool,
}

impl Notes {
    /// Those of a battle's medals that the player keeps.
    pub fn allow(&self, medals: Medals) -> Medals {
        Medals { par: medals.par && !self.hinted, ..medals }
    }
}

/// A hint gives a day's challenge away, so one that was taken in any attempt at it holds for the others too.
pub fn inherit_hint(session: &mut Session<Tactics>, store: &mut Store) {
    if session.is_daily() && !session.notes().hinted && !session.line_ends() {
        let attempts = games::starting_at(store, &session.record().link_to(0));
        let mut notes = attempts.iter().flat_map(|saved| Notes::deserialize(&saved.details.notes));
        if notes.any(|notes| notes.hinted) {
            session.notes_mut().hinted = true;
        }
    }
}

impl Playable for Tactics {
    type Notes = Notes;

    /// The enemies need no seat, because their moves are part of the action that ends the player's turn.
    fn seats(_setup: &Setup) -> Vec<Seat> {
        vec![Seat::Here]
    }

    fn summary(record: &Record<Self>, _notes: &Notes) -> Summary {
        let (setup, battle) = (record.setup(), record.state());
        Summary {
            title: words::title(setup, campaign::mission_of(setup)),
            detail: AT_TURN.with(&[&battle.turn()]),
            result: battle.outcome().map(|outcome| if outcome.is_win() { WON } else { LOST }),
            picture: thumbnail::picture_of_board(battle.board()),
        }
    }

    fn stake(record: &Record<Self>, _notes: &Notes) -> Stake {
        match record.setup().origin() {
            Origin::Custom => Stake::Nothing,
            Origin::Campaign(_) if campaign::mission_of(record.setup()).is_none() => {
                Stake::Forfeited(OTHER_VERSION)
            }
            Origin::Campaign(_) | Origin::Skirmish { .. } => Stake::EveryEnding,
        }
    }

    fn award(record: &Record<Self>, notes: &mut Notes, origin: &str, store: &mut Store) {
        if let Some((mission, earned)) = campaign::earned(record) {
            medals::award(store, mission.number, notes.allow(earned));
        }
        if let Origin::Campaign(number) = record.setup().origin() {
            let outcome = if record.state().medals().won { Outcome::Won } else { Outcome::Lost };
            // A win after an undo or a hint ends a run of losses, although its battle has been lost once.
            Tally::enter(
                store,
                Self::NAME,
                &format!("{origin}.{}", outcome as u8),
                Some((number - 1, outcome)),
            );
        }
        if let Origin::Skirmish { seed, difficulty } = record.setup().origin()
            && record.state().medals().won
        {
            records::count_skirmish(store, seed, difficulty);
        }
    }

    fn is_daily(setup: &Setup, day: Day) -> bool {
        let (seed, difficulty) = links::daily_keys(day);
        setup.origin() == Origin::Skirmish { seed, difficulty }
    }

    /// Each medal is a star.
    fn stars(record: &Record<Self>, notes: &Notes) -> u8 {
        let stars = medals::each(record.state().medals()).iter().map(|&(_, earned)| u8::from(earned)).sum();
        if notes.hinted { u8::min(stars, 1) } else { stars }
    }

    fn resumes(_setup: &Setup) -> bool {
        true
    }

    fn has_begun(record: &Record<Self>, notes: &Notes) -> bool {
        notes.hinted || !record.line().is_empty()
    }
}
