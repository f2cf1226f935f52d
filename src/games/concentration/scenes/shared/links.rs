//! Links to new games.

use crate::games::concentration::rules::{Concentration, Deck, Handicaps, Player, Rival, Setup};
use crate::games::concentration::study::ladder::rung;
use crate::play::{Game, Link};

/// The link to a table without its seed, which is dealt afresh whenever it is opened.
pub fn fresh(setup: &Setup) -> Link {
    let mut link = Link::new(Concentration::NAME);
    Concentration::write_setup(setup, &mut link);
    link.remove("seed");
    link
}

fn of_people(deck: Deck, people: usize) -> Link {
    fresh(&Setup::new(0, deck, deck.default_size(), &vec![Player::Human; people]).expect("they have seats"))
}

/// The 52 cards, alone.
pub fn classic() -> Link {
    of_people(Deck::Standard, 1)
}

pub fn pictures(people: usize) -> Link {
    of_people(Deck::Pictures, people)
}

/// Two or three people against a rival, with the cards of its rung.
pub fn together(rival: Rival, people: usize) -> Link {
    let (table, players) =
        (rung(rival, 0), [vec![Player::Human; people], vec![Player::Computer(rival)]].concat());
    let handicaps = Handicaps { together: true, ..Handicaps::default() };
    let setup =
        Setup::new(0, table.deck(), table.cards(), &players).and_then(|it| it.with_handicaps(handicaps));
    fresh(&setup.expect("they make a team"))
}
