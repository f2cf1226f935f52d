//! The link that takes a reviewed position to Practice.

use super::timeline::Review;
use crate::games::chains::rules::field::Rows;
use crate::games::chains::rules::{Chains, Colours};
use crate::games::chains::study::write_pairs;
use crate::play::{Game, Link};

/// Practice from just before a turn, with the pairs that really came and any garbage that was on its way.
pub fn practice_link(review: &Review, turn: usize) -> Link {
    let (setup, position) = (review.setup(), review.position(turn));
    let mut link = Link::new(Chains::NAME);
    link.set("practice", 1);
    link.set("seed", setup.seed);
    if setup.colours != Colours::default() {
        link.set("colours", setup.colours.count());
    }
    if setup.rows != Rows::default() {
        link.set("rows", setup.rows.visible());
    }
    link.set("field", position.field);
    link.set("pairs", write_pairs(&position.pairs));
    if let Some(attack) = position.attack {
        // The garbage waits for as many pairs as the player had time to settle, and falls after one more.
        let turns = review.turns();
        let in_time =
            (turn..turns.len()).filter(|&later| turns[later].seat == turns[turn].seat).take_while(|&later| {
                turns[later].tick + review.position(later).settling_ticks() < attack.ready_at
            });
        link.set("attack", attack.amount);
        link.set("after", in_time.count() + 1);
    }
    link
}
