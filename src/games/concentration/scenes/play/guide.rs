//! Where the paw points in a beginner's first game.

use crate::games::concentration::rules::{Concentration, Place, Player};

/// It shows the flips of the first turn, and then only a pair that the player has seen, until they have taken one.
pub fn card_to_flip(game: &Concentration) -> Option<Place> {
    let (seat, view) = (game.to_move(), game.view_of(game.to_move()));
    if game.player_to_move() != Player::Human || game.scores()[seat.index()] > 0 {
        return None;
    }
    let seen: Vec<Place> = view.seen().map(|(place, _)| place).collect();
    let wanted = if view.up().is_empty() { &seen } else { view.up() };
    let has_mate = |card: &Place| {
        wanted.iter().any(|other| other != card && game.face(*other).kind() == game.face(*card).kind())
    };
    // A tap on a card of the last miss would only turn it back.
    let is_face_down = |card: &Place| {
        !view.up().contains(card) && game.showing_miss().is_none_or(|miss| !miss.contains(card))
    };
    let mate = seen.iter().copied().filter(is_face_down).find(has_mate);
    mate.or_else(|| {
        view.in_play().skip(view.cards() / 3).filter(|_| game.turns() == 0).step_by(4).find(is_face_down)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::concentration::rules::Rival;
    use crate::games::concentration::study::ladder::rung;
    use crate::play::{Game, Rng};

    #[test]
    fn after_the_first_turn_it_points_only_at_seen_cards_that_make_a_pair() {
        let mut pairs_shown = 0;
        for seed in 0..100 {
            let (mut game, mut rng) =
                (Concentration::start(&rung(Rival::LastTwo, seed)), Rng::stream(seed, 1));
            while !game.is_over() {
                let pointed = card_to_flip(&game);
                assert!(pointed.is_some() || game.turns() > 0);
                assert!(pointed.is_none() || game.scores()[0] == 0);
                if let Some(card) = pointed.filter(|_| game.turns() > 0) {
                    assert!(game.view().sighting(card).is_some());
                    game.apply(&card).unwrap();
                    if game.first_up().is_some() {
                        game.apply(&card_to_flip(&game).unwrap()).unwrap();
                    }
                    assert_eq!(game.scores()[0], 1);
                    pairs_shown += 1;
                } else {
                    _ = game.apply(&pointed.unwrap_or(Place::new(rng.below(12))));
                }
            }
        }
        assert!(pairs_shown > 60, "{pairs_shown}");
    }
}
