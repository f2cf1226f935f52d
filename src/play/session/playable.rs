//! What a [`super::Session`] needs to know about a game beyond its rules.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::saves::SavedGame;
use crate::play::{Animal, Day, Game, Link, Outcome, Record, Store, Summary, Text};

/// Who plays a seat. A game with people on other devices has a room in place of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Here,
    Computer,
}

/// What a game's ending can earn.
#[derive(Clone, Debug, PartialEq)]
pub enum Stake {
    /// Nothing, and nobody would expect it to, as between two people.
    Nothing,
    /// Its first ending counts, whatever is undone afterwards.
    FirstEnding,
    /// Every ending counts, since it can only add to what was earned, as with medals and solved puzzles.
    EveryEnding,
    /// It looks as if it would count, but will not. The screen shows this short sentence.
    Forfeited(Text),
}

pub trait Playable: Game {
    /// What is saved beside the record because it belongs to this player: a clock, the board's way up, hints taken.
    type Notes: Default + Serialize + DeserializeOwned;

    /// Who plays each seat, in the order of [`Game::actor`]. People are [`Seat::Here`].
    fn seats(setup: &Self::Setup) -> Vec<Seat>;

    /// It is made at every save, so its cost must not grow with the record.
    fn summary(record: &Record<Self>, notes: &Self::Notes) -> Summary;

    fn stake(record: &Record<Self>, notes: &Self::Notes) -> Stake;

    /// For a finished game against the computer: the index of its level, and how the person did.
    fn result(_record: &Record<Self>, _notes: &Self::Notes) -> Option<(usize, Outcome)> {
        None
    }

    /// The rival on whose rung this game is, so that choosing the rung again returns to it.
    fn rival(_setup: &Self::Setup, _notes: &Self::Notes) -> Option<Animal> {
        None
    }

    /// For a finished game on the ladder: its rung's key, and the stars that it earns, which are none unless it was
    /// won. Every ending of the player's own game can earn them, even after an undo, unless the stake is forfeited.
    fn rung(_record: &Record<Self>, _notes: &Self::Notes) -> Option<(String, u8)> {
        None
    }

    /// Saves what follows from any ending of the player's own game, even one that earns nothing.
    fn note_ending(_record: &Record<Self>, _notes: &mut Self::Notes, _store: &mut Store) {}

    /// Saves what an ending that counts has earned besides its result: a best, a medal, a solved puzzle.
    /// `origin` is the same for every line of this game, on every device. If storage was full, it is called
    /// again for the same ending, which must add nothing twice.
    fn award(_record: &Record<Self>, _notes: &mut Self::Notes, _origin: &str, _store: &mut Store) {}

    /// Whether a game with this setup is a day's challenge.
    fn is_daily(_setup: &Self::Setup, _day: Day) -> bool {
        false
    }

    /// The stars that a finished challenge earns, from 1 to 3, or none if it was lost.
    fn stars(_record: &Record<Self>, _notes: &Self::Notes) -> u8 {
        0
    }

    /// Whether it is a puzzle or the like, which never takes a game's place on Continue.
    fn is_practice(_setup: &Self::Setup) -> bool {
        false
    }

    /// Whether the setup names one particular game, such as battle 7, so that choosing it again
    /// returns to the unfinished attempt.
    fn resumes(_setup: &Self::Setup) -> bool {
        false
    }

    /// Whether anything of the player's is in it yet. Until there is, only the history entry keeps it.
    fn has_begun(record: &Record<Self>, _notes: &Self::Notes) -> bool {
        !record.line().is_empty()
    }

    /// What the address bar shows. It may leave out the actions, since a reload finds the saved game by its id.
    fn address(record: &Record<Self>) -> Link {
        record.link()
    }

    /// What Share gives. A solved puzzle gives its start instead, which keeps the answer secret.
    fn shared_link(record: &Record<Self>) -> Link {
        Self::address(record)
    }

    /// Adds to the address, and to what Share gives, any note that belongs in a link, such as a ghost to race.
    fn add_notes(_link: &mut Link, _notes: &Self::Notes) {}

    /// Rewrites a game that was saved in an older form, just before it is opened.
    fn upgrade(_saved: &mut SavedGame) {}
}
