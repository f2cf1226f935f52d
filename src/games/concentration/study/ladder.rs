//! The table at which each rival waits on the ladder, and the stars that a win there earns.

use crate::games::concentration::rules::{Concentration, Deck, Player, Rival, Setup, people};
use crate::play::Outcome;

/// The game on a rival's rung, in which the person starts.
pub fn rung(rival: Rival, seed: u64) -> Setup {
    let (deck, cards) = match rival {
        Rival::LastTwo => (Deck::Pictures, 12),
        Rival::ShortMemory | Rival::Excitable | Rival::SecondLook => (Deck::Pictures, 16),
        Rival::OwnCards | Rival::FairMemory => (Deck::Standard, 24),
        Rival::Edges => (Deck::Pictures, 24),
        Rival::Muddler => (Deck::Standard, 36),
        Rival::LongMemory => (Deck::Pictures, 36),
        Rival::LastForty | Rival::Perfect => (Deck::Standard, 52),
    };
    Setup::new(seed, deck, cards, &[Player::Human, Player::Computer(rival)]).expect("the deck has this size")
}

/// The strongest rival at a table whose people are all on one side.
pub fn opponent(setup: &Setup) -> Option<Rival> {
    let is_one_side = setup.handicaps().together || people(setup.players()).len() == 1;
    setup.players().iter().filter_map(|player| player.rival()).max().filter(|_| is_one_side)
}

/// How a finished game went for the side of its first person.
pub fn outcome(game: &Concentration) -> Outcome {
    match people(game.players()).first().is_some_and(|person| game.winners().contains(person)) {
        true if game.is_tied() => Outcome::Drawn,
        true => Outcome::Won,
        false => Outcome::Lost,
    }
}

/// The pairs that make a win worth a second and a third star. Only a rung's own game, with no handicap, has them.
pub fn pairs_for_stars(setup: &Setup) -> Option<[usize; 2]> {
    let pairs = setup.cards() / 2;
    let step = if pairs > 12 { 2 } else { 1 };
    (*setup == rung(opponent(setup)?, setup.seed())).then(|| [1, 2].map(|more| pairs / 2 + 1 + more * step))
}

/// The stars that a finished game earns against its [`opponent`].
pub fn stars(setup: &Setup, game: &Concentration) -> u8 {
    let extra = pairs_for_stars(setup).into_iter().flatten().filter(|&pairs| game.scores()[0] >= pairs);
    if outcome(game) == Outcome::Won { 1 + extra.count() as u8 } else { 0 }
}
