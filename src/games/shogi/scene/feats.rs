//! Animal Shogi's records.

use crate::games::shogi::rules::{Level, Opponent, Position, Shogi, Strength};
use crate::play::{Game, Record};
use crate::ui::Store;
use crate::ui::feats::{Feats, Figures, Outcome, Results};

pub const FEATS: Feats = Feats { records, challenge: None };

/// Counts a game that has just ended, if it was against the computer from the usual start.
pub fn enter(store: &mut Store, record: &Record<Shogi>) {
    let (setup, Some(ending)) = (record.setup(), record.state().ending()) else { return };
    if let Opponent::Computer { strength, side } = setup.opponent
        && setup.start == Position::start()
    {
        let outcome = match ending.winner {
            Some(winner) if winner == side => Outcome::Lost,
            Some(_) => Outcome::Won,
            None => Outcome::Drawn,
        };
        let index = match strength {
            Strength::Level(level) => usize::from(level.number() - 1),
            Strength::Perfect => Level::ALL.len(),
        };
        Results::enter(store, Shogi::NAME, index, outcome);
    }
}

fn records(store: &mut Store) -> Vec<Figures> {
    let mut opponents = Results::numbered(Level::ALL.len());
    opponents.push(super::words::PERFECT);
    vec![Results::load(store, Shogi::NAME).figures(opponents)]
}
