//! The turn that is on screen, and what its two wells hold.

use super::steps;
use super::well::{Role, Well};
use crate::games::chains::rules::field::Field;
use crate::games::chains::study::review::{Moment, Position, Review, Turn};

pub struct Shown {
    /// An index of the review's turns.
    pub index: usize,
    pub turn: Turn,
    pub position: Position,
    pub moment: Option<Moment>,
    /// The first has the move that was played. The second has the better move if there is one, or else the
    /// opponent's latest pair, or else the field afterwards.
    pub wells: [Well; 2],
}

impl Shown {
    pub fn new(review: &Review, index: usize) -> Self {
        let position = review.position(index);
        let moment = review.moments().iter().copied().find(|moment| moment.turn == index);
        let better = moment.and_then(|moment| moment.better);
        let second = match (better, steps::opponents_turn(review, index).map(|turn| review.position(turn))) {
            (Some(better), _) => Well::of_move(Role::Better, &position, better),
            (None, Some(theirs)) => Well::of_move(Role::Opponent, &theirs, theirs.played),
            _ if review.setup().is_versus() => {
                Well::of_field(Role::Opponent, Field::empty(review.setup().rows))
            }
            _ => Well::of_field(Role::Afterwards, position.outcome(position.played).after),
        };
        let role = if better.is_some() { Role::Fault } else { Role::Played };
        let wells = [Well::of_move(role, &position, position.played), second];
        Self { index, turn: review.turns()[index], position, moment, wells }
    }
}
