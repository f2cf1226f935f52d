//! A finished solo game that is raced on the same pairs.

use std::cmp::Ordering;

use crate::games::chains::rules::{Chains, Player, RulesError, Seat, Setup};
use crate::play::{Game, Link, Record, RecordError, errors};

/// The key that lists the ghost's moves in a solo game's link.
pub const KEY: &str = "ghost";
/// The most moves of a ghost. They are saved again with each move of the race, and must leave room in a link.
const MOST_MOVES: usize = 5_000;

errors! {
    pub enum GhostError {
        NotSolo: "Only a solo game can race a ghost.", "ゴーストと競争できるのは、ひとりのゲームだけです。";
        TooLong { most: usize }: "A ghost can have {0} moves at most.", "ゴーストの手は{0}手までです。";
        BadMove { number: usize }: "The ghost's move {0} cannot be played. Ask for the whole link again.",
            "ゴーストの{0}手目が読めません。リンク全体をもう一度送ってもらってください。";
        Unfinished: "The ghost's game stops before its end. Ask for the whole link again.",
            "ゴーストのゲームが途中で切れています。リンク全体をもう一度送ってもらってください。";
    }
}

#[derive(Clone)]
pub struct Ghost(Record<Chains>);

impl Ghost {
    /// Reads the moves of a game that had this setup.
    pub fn read(setup: &Setup, moves: &str) -> Result<Self, GhostError> {
        if setup.is_versus() {
            return Err(GhostError::NotSolo);
        }
        let link = Record::<Chains>::new(*setup).link().with_actions(moves);
        if link.actions().nth(MOST_MOVES).is_some() {
            return Err(GhostError::TooLong { most: MOST_MOVES });
        }
        match Record::<Chains>::from_link(&link) {
            Ok(record) if record.state().is_over() => Ok(Self(record)),
            Err(RecordError::<RulesError>::AtMove { number, .. }) => Err(GhostError::BadMove { number }),
            _ => Err(GhostError::Unfinished),
        }
    }

    /// The ghost that a game's link names, if it names one.
    pub fn in_link(link: &Link, setup: &Setup) -> Result<Option<Self>, GhostError> {
        link.get(KEY).map(|moves| Self::read(setup, moves)).transpose()
    }

    /// Whether a game can be made a ghost.
    pub fn can_be(record: &Record<Chains>) -> bool {
        !record.setup().is_versus() && record.state().is_over() && record.actions().len() <= MOST_MOVES
    }

    /// The link that starts a person's race against a game.
    pub fn race_against(record: &Record<Chains>) -> Link {
        let mut link = Record::<Chains>::new(Setup { first: Player::Human, ..*record.setup() }).link();
        link.set(KEY, record.spell(0..record.actions().len()));
        link
    }

    pub fn record(&self) -> &Record<Chains> {
        &self.0
    }

    /// Its moves, as its key lists them.
    pub fn moves(&self) -> String {
        self.0.spell(0..self.0.actions().len())
    }

    /// The score that it ends with.
    pub fn score(&self) -> u64 {
        self.0.state().board(Seat::FIRST).score()
    }
}

/// How a game's score compares with a ghost's final one. The higher score wins, however long either lasted.
pub fn compare(game: &Chains, ghost_score: u64) -> Ordering {
    game.board(Seat::FIRST).score().cmp(&ghost_score)
}
