//! How a game is saved, listed and counted.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::aids::Aids;
use super::board::Board;
use super::{rivals, words};
use crate::games::shogi::art::thumbnail;
use crate::games::shogi::rules::{Action, Handicap, Opponent, Setup, Shogi, Side};
use crate::play::saves::SavedGame;
use crate::play::text::texts;
use crate::play::{Animal, Outcome, Playable, Record, Seat, Stake, Summary};
use crate::ui::words::{DRAWN, MOVES, outcome};

texts! {
    UNUSUAL_START: "This game won't count: it has an unusual start.", "はじめの形がちがう対局は、記録に入りません。";
    GUESSED: "This game won't count: Tatsu had to guess.", "かんぺきでない手があり、記録に入りません。";
    FIRST_WON: "First won", "先手の勝ち";
    SECOND_WON: "Second won", "後手の勝ち";
}

/// What is saved beside the record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GameNotes {
    pub flipped: bool,
    /// Whether the player is stepping through the list of moves, during which the computer does not move.
    pub looking_back: bool,
    #[serde(flatten)]
    pub aids: Aids,
    /// Whether the player has had a hint, the coach or a review during the game.
    #[serde(skip_serializing_if = "Not::not")]
    pub was_advised: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub took_back: bool,
    /// How many of the perfect player's moves came from a search.
    pub guesses: u32,
    /// Whether each side has made a move on this device. In a game by post, only one has.
    #[serde(skip_serializing_if = "is_neither")]
    pub moved_here: [bool; 2],
}

fn is_neither(sides: &[bool; 2]) -> bool {
    *sides == [false; 2]
}

impl GameNotes {
    /// The side that is played on this device in a game by post: the one that last moved here, or else the one
    /// that the link was sent to.
    pub fn posting_side(&self, record: &Record<Shogi>) -> Option<Side> {
        let turn = record.setup().start.turn();
        let addressee = || match record.line().last() {
            Some(&Action::Resign(loser)) => loser.other(),
            _ if record.line().len().is_multiple_of(2) => turn,
            _ => turn.other(),
        };
        let mover = Side::ALL.into_iter().find(|side| self.moved_here[side.index()]);
        (record.setup().opponent == Opponent::ByPost).then(|| mover.unwrap_or_else(addressee))
    }
}

/// How a finished game against the computer went for the person.
pub fn outcome_of(record: &Record<Shogi>) -> Option<Outcome> {
    let Opponent::Computer { side, .. } = record.setup().opponent else { return None };
    Some(Outcome::for_side(side.other(), record.state().ending()?.winner))
}

impl Playable for Shogi {
    type Notes = GameNotes;

    fn seats(setup: &Setup) -> Vec<Seat> {
        let seat = |of: Side| match setup.opponent {
            Opponent::Computer { side, .. } if side == of => Seat::Computer,
            _ => Seat::Here,
        };
        Side::ALL.map(seat).to_vec()
    }

    fn summary(record: &Record<Self>, notes: &GameNotes) -> Summary {
        let board = Board {
            is_flipped: notes.flipped,
            posting_side: notes.posting_side(record),
            ..Board::new(record)
        };
        let result = board.game().ending().map(|ending| match (outcome_of(record), ending.winner) {
            (Some(result), _) => outcome(result),
            (None, Some(Side::First)) => FIRST_WON,
            (None, Some(Side::Second)) => SECOND_WON,
            (None, None) => DRAWN,
        });
        Summary {
            title: words::opponent(board.opponent()),
            detail: MOVES.with(&[&board.game().plies()]),
            result,
            picture: thumbnail::picture(&board.position().into(), board.near()),
        }
    }

    fn stake(record: &Record<Self>, notes: &GameNotes) -> Stake {
        match record.setup() {
            setup if setup.opponent.strength().is_none() => Stake::Nothing,
            setup if setup.handicap().is_none() => Stake::Forfeited(UNUSUAL_START),
            _ if notes.guesses > 0 => Stake::Forfeited(GUESSED),
            _ => Stake::FirstEnding,
        }
    }

    /// A game with a handicap stays out of the tally.
    fn result(record: &Record<Self>, _notes: &GameNotes) -> Option<(usize, Outcome)> {
        let strength = record.setup().opponent.strength()?;
        let outcome = outcome_of(record).filter(|_| record.setup().handicap() == Some(Handicap::NONE))?;
        Some((rivals::tally_index(strength), outcome))
    }

    /// Any win earns a star. One without a handicap or advice earns two, or three if no move was taken back.
    fn rival(setup: &Setup, _notes: &GameNotes) -> Option<Animal> {
        setup.handicap().and(setup.opponent.strength()).map(rivals::animal)
    }

    fn rung(record: &Record<Self>, notes: &GameNotes) -> Option<(String, u8)> {
        let (strength, handicap) = (record.setup().opponent.strength()?, record.setup().handicap()?);
        let stars = match outcome_of(record)? {
            Outcome::Lost | Outcome::Drawn => 0,
            Outcome::Won if handicap != Handicap::NONE || notes.was_advised => 1,
            Outcome::Won if notes.took_back => 2,
            Outcome::Won => 3,
        };
        Some((rivals::rung_key(strength), stars))
    }

    /// Format version 1 said in a note that a game had been counted, even after its ending was undone.
    fn upgrade(saved: &mut SavedGame) {
        saved.details.is_counted |= saved.details.notes["counted"] == true;
    }
}
