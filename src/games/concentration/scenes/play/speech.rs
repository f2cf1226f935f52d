//! The game in words, for the status and the cards' accessible names.

use super::driver::Driver;
use super::peek;
use crate::games::concentration::rules::Place;
use crate::games::concentration::scenes::shared::words::{CLEAR, face, tied, turn, verdict};
use crate::play::text::texts;
use crate::play::{Game, Text};

texts! {
    CARD: "card {0}, {1}", "カード{0}、{1}";
    FACE_DOWN: "face down", "裏向き";
    MATCHED: "matched", "そろった";
    TURNED_UP: "Card {0} is the {1}.", "カード{0}は{1}です。";
    NO_MATCH: "No match.", "はずれ。";
    ONE_MORE: "Flip a third card.", "もう1枚めくれます。";
    A_PAIR: "A pair!", "そろった！";
    COUNTS: "{0} cards left, {1} {1?turn|turns}.", "残り{0}枚、{1}ターン。";
}

/// A card's accessible name.
pub fn card(driver: &Driver, place: Place) -> Text {
    let state = match driver.game().matched_by(place) {
        Some(_) => MATCHED,
        None if driver.is_showing(place) => face(driver.game().face(place)),
        None => FACE_DOWN,
    };
    CARD.with(&[&place.number(), &state])
}

/// It leaves out the seconds, which a screen reader would otherwise read out as they pass.
pub fn status(driver: &Driver) -> Text {
    let game = driver.game();
    if game.is_over() {
        return tied(game).iter().fold(CLEAR.then(&verdict(game)), |status, tied| status.then(tied));
    }
    if driver.waits_for_peek() {
        return if driver.peek.is_showing() { peek::SHOWING } else { peek::invitation(&driver.session) };
    }
    let mut status = COUNTS.with(&[&game.cards_left(), &game.turns()]);
    if !driver.is_solo() {
        status = turn(game).then(&status);
    }
    let Some(&last) = driver.flips().last() else { return status };
    // A turn's first card is named again with its second, since the computer flips faster than a voice reads.
    let cards = game.latest_turn().iter();
    let named = cards.map(|&place| TURNED_UP.with(&[&place.number(), &face(game.face(place))]));
    let shown = named.reduce(|first, second| first.then(&second)).unwrap_or_default();
    if game.matched_by(last).is_some() {
        shown.then(&A_PAIR).then(&status)
    } else if driver.showing_miss().is_some() {
        shown.then(&NO_MATCH).then(&status)
    } else if game.second_up().is_some() {
        shown.then(&ONE_MORE).then(&status)
    } else if driver.is_showing(last) {
        shown.then(&status)
    } else {
        status
    }
}
