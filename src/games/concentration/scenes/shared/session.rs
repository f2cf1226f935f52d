//! How a game is saved, listed and counted.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::words;
use crate::games::concentration::art::thumbnail;
use crate::games::concentration::rules::{self, Concentration, Level, Player, Setup};
use crate::games::concentration::study::{self, Best};
use crate::play::text::texts;
use crate::play::{Day, Game, Outcome, Playable, Record, Seat, Stake, Store, Summary};
use crate::ui::words::{LEVEL_NUMBER, SOLO, outcome};

texts! {
    SEEN_BEFORE: "This game won't count: you have seen this deal.", "見たことのある配りは、記録に入りません。";
    CARDS_LEFT: "{0} of {1} cards left", "{1}枚中、残り{0}枚";
    CARDS_IN: "{0} cards in {1} turns", "{0}枚、{1}ターン";
    PLAYERS: "{0} players", "{0}人";
}

/// What is saved beside the record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub grid: Option<Grid>,
    pub milliseconds: u64,
    /// How many flips there had been when a miss was last turned back.
    pub turned_back_at: usize,
    /// Whether its ending set a best for turns or for time.
    pub new_best: bool,
    /// Whether the deal had been cleared before this game began.
    pub seen_before: bool,
}

/// The only person at the table, and the strongest computer there if there is one.
fn lone_person(players: &[Player]) -> Option<(rules::Seat, Option<Level>)> {
    let mut people = (0..players.len()).filter(|&index| players[index] == Player::Human);
    let level = |player: &Player| if let Player::Computer(level) = player { Some(*level) } else { None };
    let person = people.next().filter(|_| people.next().is_none())?;
    Some((rules::Seat::new(person), players.iter().filter_map(level).max()))
}

impl Playable for Concentration {
    type Notes = Notes;

    fn seats(setup: &Setup) -> Vec<Seat> {
        setup.players().iter().map(|&player| player.into()).collect()
    }

    fn summary(record: &Record<Self>, notes: &Notes) -> Summary {
        let (game, cards) = (record.state(), record.setup().cards());
        let title = match lone_person(game.players()) {
            Some((_, Some(level))) => LEVEL_NUMBER.with(&[&level.number()]),
            Some((_, None)) => SOLO,
            None => PLAYERS.with(&[&game.players().len()]),
        };
        let detail = match game.is_over() {
            true => CARDS_IN.with(&[&cards, &game.turns()]),
            false => CARDS_LEFT.with(&[&game.cards_left(), &cards]),
        };
        let result = game.is_over().then(|| match Self::result(record, notes) {
            Some((_, result)) => outcome(result),
            None if game.players().len() == 1 => words::CLEAR,
            None => words::verdict(game),
        });
        Summary { title, detail, result, picture: thumbnail::picture(game) }
    }

    fn stake(record: &Record<Self>, notes: &Notes) -> Stake {
        match lone_person(record.setup().players()) {
            None => Stake::Nothing,
            Some(_) if notes.seen_before => Stake::Forfeited(SEEN_BEFORE),
            Some(_) => Stake::FirstEnding,
        }
    }

    /// One person's game counts against the strongest computer at the table.
    fn result(record: &Record<Self>, _notes: &Notes) -> Option<(usize, Outcome)> {
        let (person, level) = lone_person(record.setup().players())?;
        let outcome = match record.state().winners() {
            winners if !winners.contains(&person) => Outcome::Lost,
            winners if winners.len() == 1 => Outcome::Won,
            _ => Outcome::Drawn,
        };
        Some((usize::from(level?.number() - 1), outcome))
    }

    /// Whoever has seen a deal cleared knows its cards, even if that game did not count.
    fn note_ending(record: &Record<Self>, _notes: &mut Notes, store: &mut Store) {
        study::note_cleared(store, record.setup());
    }

    fn award(record: &Record<Self>, notes: &mut Notes, _origin: &str, store: &mut Store) {
        if record.setup().players() == [Player::Human] {
            let result = Best { turns: record.state().turns(), seconds: notes.milliseconds / 1000 };
            notes.new_best |= result.enter(store, record.setup());
        }
    }

    fn is_daily(setup: &Setup, day: Day) -> bool {
        *setup == study::daily_deal(day)
    }

    fn stars(record: &Record<Self>, _notes: &Notes) -> u8 {
        study::stars(record.state().turns(), record.state().par()) as u8
    }

    /// A second start on a deal would know the cards that the first had shown.
    fn resumes(_setup: &Setup) -> bool {
        true
    }
}
