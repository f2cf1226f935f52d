//! How a game is saved, listed and counted.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::words;
use crate::games::concentration::art::thumbnail;
use crate::games::concentration::rules::{Concentration, Player, Setup};
use crate::games::concentration::study::{self, Best, ladder};
use crate::play::text::texts;
use crate::play::{Animal, Day, Game, Outcome, Playable, Record, Seat, Stake, Store, Summary};
use crate::ui::words::{SOLO, outcome};

texts! {
    SEEN_BEFORE: "This game won't count: you have seen this deal.", "見たことのある配りは、記録に入りません。";
    CARDS_LEFT: "{0} of {1} cards left", "{1}枚中、残り{0}枚";
    CARDS_IN: "{0} cards in {1} turns", "{0}枚、{1}ターン";
    TOGETHER_AGAINST: "Together against {0}", "みんなで{0}と対戦";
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
    /// Whether the deal had been cleared before this game began, or peeked at in another game.
    pub seen_before: bool,
    pub has_peeked: bool,
}

fn is_solo(setup: &Setup) -> bool {
    setup.players() == [Player::Human]
}

impl Playable for Concentration {
    type Notes = Notes;

    fn seats(setup: &Setup) -> Vec<Seat> {
        setup.players().iter().map(|player| player.rival().map_or(Seat::Here, |_| Seat::Computer)).collect()
    }

    fn summary(record: &Record<Self>, notes: &Notes) -> Summary {
        let (game, cards) = (record.state(), record.setup().cards());
        let title = match ladder::opponent(record.setup()).map(|rival| rival.animal().name()) {
            Some(rival) if record.setup().handicaps().together => TOGETHER_AGAINST.with(&[&rival]),
            Some(rival) => rival,
            None if is_solo(record.setup()) => SOLO,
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
        let setup = record.setup();
        match ladder::opponent(setup) {
            None if !is_solo(setup) => Stake::Nothing,
            _ if notes.seen_before => Stake::Forfeited(SEEN_BEFORE),
            None if setup.handicaps().any() => Stake::Forfeited(words::NO_BEST),
            _ => Stake::FirstEnding,
        }
    }

    /// A game counts against the strongest rival at the table, unless it has a handicap.
    fn result(record: &Record<Self>, _notes: &Notes) -> Option<(usize, Outcome)> {
        let rival = ladder::opponent(record.setup()).filter(|_| !record.setup().handicaps().any())?;
        Some((rival.tally_index(), ladder::outcome(record.state())))
    }

    fn rival(setup: &Setup, _notes: &Notes) -> Option<Animal> {
        ladder::opponent(setup).filter(|_| setup.players().len() == 2).map(|rival| rival.animal())
    }

    fn rung(record: &Record<Self>, _notes: &Notes) -> Option<(String, u8)> {
        let rival = ladder::opponent(record.setup())?;
        Some((rival.key().to_owned(), ladder::stars(record.setup(), record.state())))
    }

    /// A game is saved from its peek on, so that it cannot be had again.
    fn has_begun(record: &Record<Self>, notes: &Notes) -> bool {
        notes.has_peeked || !record.line().is_empty()
    }

    /// Whoever has seen a deal cleared knows its cards, even if that game did not count.
    fn note_ending(record: &Record<Self>, _notes: &mut Notes, store: &mut Store) {
        study::note_cleared(store, record.setup());
    }

    fn award(record: &Record<Self>, notes: &mut Notes, _origin: &str, store: &mut Store) {
        if is_solo(record.setup()) {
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
