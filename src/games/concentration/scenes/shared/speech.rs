//! The table in words, for the status and the cards' accessible names.

use super::words::face;
use crate::games::concentration::rules::{Concentration, Place};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::words::join;

texts! {
    CARD: "card {0}, {1}", "カード{0}、{1}";
    FACE_DOWN: "face down", "裏向き";
    MATCHED: "matched", "そろった";
    TURNED_UP: "Card {0} is the {1}.", "カード{0}は{1}です。";
    NO_MATCH: "No match.", "はずれ。";
    ONE_MORE: "Flip a third card.", "もう1枚めくれます。";
    A_PAIR: "A pair!", "そろった！";
    COUNTS: "{0} cards left, {1} {1?turn|turns}.", "残り{0}枚、{1}ターン。";
    ALREADY_MATCHED: "Card {0} is already matched.", "カード{0}はもうそろっています。";
    ALREADY_UP: "Card {0} is already face up.", "カード{0}はもうめくってあります。";
}

/// A card's accessible name.
pub fn card(game: &Concentration, place: Place, is_showing: bool) -> Text {
    let state = match game.matched_by(place) {
        Some(_) => MATCHED,
        None if is_showing => face(game.face(place)),
        None => FACE_DOWN,
    };
    CARD.with(&[&place.number(), &state])
}

/// Why the player to move cannot flip a card.
pub fn refusal(game: &Concentration, place: Place) -> Text {
    if game.matched_by(place).is_some() { ALREADY_MATCHED } else { ALREADY_UP }.with(&[&place.number()])
}

/// What the latest flips showed, then whose `turn` it is, then how far the game has got.
pub fn progress(record: &Record<Concentration>, is_miss_showing: bool, turn: Option<Text>) -> Text {
    let game = record.state();
    let counts = COUNTS.with(&[&game.cards_left(), &game.turns()]);
    let status = turn.map_or(counts.clone(), |turn| turn.then(&counts));
    let Some(&last) = record.actions().last() else { return status };
    // A turn's first card is named again with its second, since the computer flips faster than a voice reads.
    let cards = game.latest_turn().iter();
    let named = cards.map(|&place| TURNED_UP.with(&[&place.number(), &face(game.face(place))]));
    let shown = join(named).unwrap_or_default();
    if game.matched_by(last).is_some() {
        shown.then(&A_PAIR).then(&status)
    } else if is_miss_showing {
        shown.then(&NO_MATCH).then(&status)
    } else if game.second_up().is_some() {
        shown.then(&ONE_MORE).then(&status)
    } else if game.view().up().contains(&last) {
        shown.then(&status)
    } else {
        status
    }
}
