//! How a game is saved, listed and counted.

use std::cmp::Ordering;

use super::notes::Notes;
use super::race::GHOST_RACE;
use crate::games::chains::art::thumbnail;
use crate::games::chains::rules::{Chains, Player, Rival, Setup};
use crate::games::chains::scenes::shared::{ladder, words};
use crate::games::chains::study::{BestChain, HighScores, ghost};
use crate::play::{Animal, Game, Link, Outcome, Playable, Record, Seat, Stake, Store, Summary};
use crate::ui::words::outcome;

/// The computer that one person plays against.
pub fn rival(setup: &Setup) -> Option<Rival> {
    let Player::Computer(rival) = setup.player(setup.only_person()?.other())? else { return None };
    Some(rival)
}

impl Playable for Chains {
    type Notes = Notes;

    fn seats(setup: &Setup) -> Vec<Seat> {
        setup.seats().iter().filter_map(|&seat| setup.player(seat)).map(Seat::from).collect()
    }

    fn summary(record: &Record<Self>, notes: &Notes) -> Summary {
        let (game, setup) = (record.state().resumed(notes.tick), record.setup());
        let raced = notes.ghost.as_ref().map(|ghost| match ghost::compare(&game, ghost.score) {
            Ordering::Greater => Outcome::Won,
            Ordering::Less => Outcome::Lost,
            Ordering::Equal => Outcome::Drawn,
        });
        let result = || {
            let ending = raced.or(Self::result(record, notes).map(|(_, result)| result));
            ending.map_or(words::verdict(&game), outcome)
        };
        Summary {
            title: if raced.is_some() { GHOST_RACE } else { words::mode(setup) },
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
        let (person, rival) = (record.setup().only_person()?, rival(record.setup())?);
        let outcome = Outcome::for_side(person, record.state().winner());
        Some((ladder::tally_index(rival), outcome))
    }

    fn rival(setup: &Setup, _notes: &Notes) -> Option<Animal> {
        rival(setup).map(ladder::animal)
    }

    fn rung(record: &Record<Self>, notes: &Notes) -> Option<(String, u8)> {
        let (rival, (_, outcome)) = (rival(record.setup())?, Self::result(record, notes)?);
        Some((
            ladder::key(rival),
            if outcome == Outcome::Won { ladder::stars(record.state(), rival) } else { 0 },
        ))
    }

    /// The moves stay last, where a reader of messages expects them.
    fn add_notes(link: &mut Link, notes: &Notes) {
        let Some(note) = &notes.ghost else { return };
        let moves = link.actions().collect::<Vec<_>>().join(",");
        link.set(ghost::KEY, &note.moves);
        *link = std::mem::take(link).with_actions(&moves);
    }

    fn award(record: &Record<Self>, notes: &mut Notes, _origin: &str, store: &mut Store) {
        BestChain::of(record.state()).enter(store);
        if !record.setup().is_versus() {
            notes.rank = HighScores::enter(store, record);
        }
    }
}
