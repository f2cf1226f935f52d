//! How a match is saved, listed and counted.

use serde::{Deserialize, Serialize};

use super::words;
use crate::games::soccer::art::thumbnail;
use crate::games::soccer::rules::{Difficulty, Entrant, Match, Setup, Side, TICKS_PER_SECOND};
use crate::games::soccer::study::seasons::{Seasons, Step};
use crate::games::soccer::study::{Cups, Involvement, Rival, upgrade};
use crate::play::saves::{SavedGame, Tally};
use crate::play::text::texts;
use crate::play::{Animal, Outcome, Playable, Record, Seat, Stake, Store, Summary, Text};
use crate::ui::words::{VERSUS, clock, list, outcome};

texts! {
    TOO_SHORT: "This match won't count: it takes a minute of play.", "操作が1分に満たない試合は、記録に入りません。";
}

/// The place in the tally of matches against made teams. They may be as weak as their makers like, so a win earns
/// no star on the ladder.
pub const MADE_TEAMS: usize = Difficulty::ALL.len() + Rival::ALL.len();

/// Which side a touch or a key takes over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    #[default]
    Home,
    Away,
    Both,
}

impl Seating {
    /// The side that thumbs play.
    pub fn side(self) -> Side {
        if self == Self::Away { Side::Away } else { Side::Home }
    }
}

impl From<Side> for Seating {
    fn from(side: Side) -> Self {
        if side == Side::Away { Self::Away } else { Self::Home }
    }
}

/// What is saved beside the match.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub seating: Seating,
    /// Whether a person has a side just now, and so should find the match paused when they return.
    pub playing: bool,
    /// Whether a person has had a side at any time in this match.
    pub joined: bool,
    pub involvement: Involvement,
    /// Whether it is a tie of one of the player's cups.
    pub is_tie: bool,
    /// Whether its ending decided a cup.
    pub decided_cup: bool,
    /// Its place in one of the player's seasons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub season: Option<Step>,
    /// Whether it waits at the kick-off for the person who has asked to play it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub waits: bool,
    /// The rung that it is on, if it is a match of the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// Whether the rival has been asked to go easy.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_helped: bool,
    pub paused: bool,
    /// The speed for watching.
    pub speed: u8,
    pub plans: bool,
}

impl Playable for Match {
    type Notes = Notes;

    /// A person may take either side at any moment.
    fn seats(_setup: &Setup) -> Vec<Seat> {
        vec![Seat::Here; 2]
    }

    fn summary(record: &Record<Self>, notes: &Notes) -> Summary {
        let game = record.state();
        let (teams, [home_goals, away_goals]) = (*game.clubs(), game.score());
        let [home, away] = teams.map(words::short_name);
        let detail = [
            notes.is_tie.then_some(words::CUP),
            notes.season.map(|_| words::SEASON),
            Some(Text::plain(format_args!("{home_goals}–{away_goals}"))),
            (!game.is_over()).then(|| clock(game.clock() / TICKS_PER_SECOND)),
        ];
        let result = Self::result(record, notes).map_or(words::FULL_TIME, |(_, how)| outcome(how));
        Summary {
            title: VERSUS.with(&[&home, &away]),
            detail: list(detail.into_iter().flatten()),
            result: game.is_over().then_some(result),
            picture: thumbnail::picture(teams),
        }
    }

    fn stake(record: &Record<Self>, notes: &Notes) -> Stake {
        match notes.involvement {
            involvement if involvement.side().is_some() => Stake::FirstEnding,
            _ if !notes.joined || notes.seating == Seating::Both => Stake::Nothing,
            involvement if involvement.can_count(record.state()) => Stake::FirstEnding,
            _ => Stake::Forfeited(TOO_SHORT),
        }
    }

    /// A match with a handicap is left out of the figures.
    fn result(record: &Record<Self>, notes: &Notes) -> Option<(usize, Outcome)> {
        let (side, difficulty) =
            (notes.involvement.side().filter(|_| !notes.is_helped)?, notes.involvement.difficulty?);
        let outcome = Outcome::for_side(side, record.state().leader());
        let is_made = matches!(record.state().fixture().entrant(side.other()), Entrant::Made(_));
        Some((
            notes.rival.map_or(if is_made { MADE_TEAMS } else { difficulty as usize }, Rival::level),
            outcome,
        ))
    }

    fn rival(_setup: &Setup, notes: &Notes) -> Option<Animal> {
        notes.rival.map(Rival::animal)
    }

    fn rung(record: &Record<Self>, notes: &Notes) -> Option<(String, u8)> {
        let (rival, stars) = (notes.rival?, Rival::stars(record.state()));
        let most = if notes.is_helped { 1 } else { stars };
        (notes.involvement.side() == Some(Side::Home)).then(|| (rival.key().to_owned(), stars.min(most)))
    }

    /// A cup or a season moves on whether its match was played or only watched.
    fn note_ending(record: &Record<Self>, notes: &mut Notes, store: &mut Store) {
        let cup = Cups::enter_result(store, record.state(), notes.involvement.steered);
        notes.decided_cup |= cup.is_some_and(|cup| cup.champion().is_some());
        if notes.season.is_some() {
            Seasons::enter_result(store, record.state());
        }
    }

    fn award(record: &Record<Self>, notes: &mut Notes, origin: &str, store: &mut Store) {
        if notes.decided_cup && matches!(Self::result(record, notes), Some((_, Outcome::Won))) {
            Tally::enter(store, Cups::WON, origin, Some((0, Outcome::Won)));
        }
    }

    fn resumes(setup: &Setup) -> bool {
        setup.fixture.knockout
    }

    /// A friendly that is only watched is nobody's.
    fn has_begun(record: &Record<Self>, notes: &Notes) -> bool {
        notes.joined || notes.is_tie || notes.season.is_some() && record.state().now() > 0
    }

    fn upgrade(saved: &mut SavedGame) {
        upgrade::saved_match(saved);
    }
}
