//! The link that takes a reviewed position to Practice.

use super::timeline::Review;
use crate::games::chains::rules::{Setup, rate_at};
use crate::games::chains::study::practice::{Practice, PracticeSetup};
use crate::games::chains::study::school::Attack;
use crate::play::{Link, Record};

/// Practice from just before a turn, with the pairs that really came and any garbage that was on its way.
pub fn practice_link(review: &Review, turn: usize) -> Link {
    let (&Setup { seed, colours, .. }, position) = (review.setup(), review.position(turn));
    let attack = position.attack.map_or(Attack::default(), |attack| {
        // The garbage waits for as many pairs as the player had time to settle, and falls after one more.
        let turns = review.turns();
        let in_time =
            (turn..turns.len()).filter(|&later| turns[later].seat == turns[turn].seat).take_while(|&later| {
                turns[later].tick + review.position(later).settling_ticks() < attack.ready_at
            });
        Attack { garbage: attack.amount, after: in_time.count() as u32 + 1 }
    });
    let (field, pairs) = (position.field, position.pairs.to_vec());
    let is_attacked = attack.garbage > 0;
    let rate = Some(position.rate).filter(|&rate| is_attacked && rate != rate_at(0));
    let points = if is_attacked { position.points_in_hand() } else { 0 };
    Record::<Practice>::new(PracticeSetup { seed, colours, field, pairs, attack, rate, points, lesson: None })
        .link()
}
