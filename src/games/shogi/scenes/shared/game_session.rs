//! How a game is saved, listed and counted.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::words;
use crate::games::shogi::art::thumbnail;
use crate::games::shogi::rules::{Level, Opponent, Position, Setup, Shogi, Side, Strength};
use crate::play::saves::SavedGame;
use crate::play::text::texts;
use crate::play::{Outcome, Playable, Record, Seat, Stake, Summary};
use crate::ui::words::{DRAWN, MOVES, outcome};

texts! {
    UNUSUAL_START: "This game won't count: it has an unusual start.", "はじめの形がちがう対局は、記録に入りません。";
    GUESSED: "This game won't count: Perfect had to guess.", "かんぺきでない手があり、記録に入りません。";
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
    pub coach: bool,
    /// How many of the perfect player's moves came from a search.
    pub guesses: u32,
    /// Whether each side has made a move on this device. In a game by post, only one has.
    #[serde(skip_serializing_if = "is_neither")]
    pub moved_here: [bool; 2],
}

fn is_neither(sides: &[bool; 2]) -> bool {
    *sides == [false; 2]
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
        let board = Board { is_flipped: notes.flipped, ..Board::new(record) };
        let result = board.game().ending().map(|ending| match (Self::result(record, notes), ending.winner) {
            (Some((_, result)), _) => outcome(result),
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
            Setup { opponent: Opponent::Human, .. } => Stake::Nothing,
            Setup { start, .. } if *start != Position::start() => Stake::Forfeited(UNUSUAL_START),
            _ if notes.guesses > 0 => Stake::Forfeited(GUESSED),
            _ => Stake::FirstEnding,
        }
    }

    /// The perfect player comes after the numbered levels.
    fn result(record: &Record<Self>, _notes: &GameNotes) -> Option<(usize, Outcome)> {
        let Opponent::Computer { strength, side } = record.setup().opponent else { return None };
        let outcome = match record.state().ending()?.winner {
            Some(winner) if winner == side => Outcome::Lost,
            Some(_) => Outcome::Won,
            None => Outcome::Drawn,
        };
        let index = match strength {
            Strength::Level(level) => usize::from(level.number() - 1),
            Strength::Perfect => Level::ALL.len(),
        };
        Some((index, outcome))
    }

    /// Format version 1 said in a note that a game had been counted, even after its ending was undone.
    fn upgrade(saved: &mut SavedGame) {
        saved.details.is_counted |= saved.details.notes["counted"] == true;
    }
}
