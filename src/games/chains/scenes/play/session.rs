//! How a game is saved, listed and counted.

use serde::{Deserialize, Serialize};

use crate::games::chains::art::thumbnail;
use crate::games::chains::rules::{Chains, Level, Player, Setup};
use crate::games::chains::scenes::shared::{ladder, words};
use crate::games::chains::study::{BestChain, HighScores};
use crate::play::{Animal, Game, Outcome, Playable, Record, Seat, Stake, Store, Summary};
use crate::ui::words::outcome;

/// What is saved beside the record.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Notes {
    /// The tick that play has reached, which may be a whole chain later than the record's last action.
    pub tick: Option<u32>,
    /// The place in the high scores that the game has just taken.
    #[serde(skip)]
    pub rank: Option<usize>,
}

/// The computer that one person plays against.
pub fn rival(setup: &Setup) -> Option<Level> {
    let Player::Computer(level) = setup.player(setup.only_person()?.other())? else { return None };
    Some(level)
}

impl Playable for Chains {
    type Notes = Notes;

    fn seats(setup: &Setup) -> Vec<Seat> {
        setup.seats().iter().filter_map(|&seat| setup.player(seat)).map(Seat::from).collect()
    }

    fn summary(record: &Record<Self>, notes: &Notes) -> Summary {
        let (game, setup) = (record.state().resumed(notes.tick), record.setup());
        let result =
            || Self::result(record, notes).map_or(words::verdict(&game), |(_, result)| outcome(result));
        Summary {
            title: words::mode(setup),
            detail: words::standing(&game),
            result: game.is_over().then(result),
            picture: thumbnail::picture(setup.seats().iter().map(|&seat| game.board(seat).field())),
        }
    }

    fn stake(record: &Record<Self>, _notes: &Notes) -> Stake {
        record.setup().only_person().map_or(Stake::Nothing, |_| Stake::FirstEnding)
    }

    /// A match has no winner only if its record filled up.
    fn result(record: &Record<Self>, _notes: &Notes) -> Option<(usize, Outcome)> {
        let (person, level) = (record.setup().only_person()?, rival(record.setup())?);
        let outcome = match record.state().winner() {
            Some(winner) if winner == person => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        };
        Some((usize::from(level.number() - 1), outcome))
    }

    fn rival(setup: &Setup, _notes: &Notes) -> Option<Animal> {
        rival(setup).map(ladder::animal)
    }

    fn rung(record: &Record<Self>, notes: &Notes) -> Option<(String, u8)> {
        let (level, (_, outcome)) = (rival(record.setup())?, Self::result(record, notes)?);
        Some((
            ladder::key(level),
            if outcome == Outcome::Won { ladder::stars(record.state(), level) } else { 0 },
        ))
    }

    fn award(record: &Record<Self>, notes: &mut Notes, _origin: &str, store: &mut Store) {
        BestChain::of(record.state()).enter(store);
        if !record.setup().is_versus() {
            notes.rank = HighScores::enter(store, record);
        }
    }
}
