//! The ladder: the first chain, and then the rivals.

use super::links;
use crate::games::chains::art::{self, Look};
use crate::games::chains::rules::field::{Cell, Colour};
use crate::games::chains::rules::{Chains, Colours, Player, Rival, Setup};
use crate::games::chains::study::{BestChain, first_chain};
use crate::play::saves::{LadderStars, Tally};
use crate::play::text::texts;
use crate::play::{Animal, Game, Store, Text};
use crate::ui::ladder::{Emblem, Place, Rung};
use crate::ui::{Canvas, Cut, Rect};

texts! {
    pub FIRST_CHAIN: "First chain", "はじめての連鎖";
    FIRST_CHAIN_NOTE: "Drop, move, turn, and watch it pop.", "落として、動かして、回してみよう。";
    LAMB: "Slow, and pops whatever it can.", "のんびり。消せるものから消します。";
    MOUSE: "Saves up for two links at a time.", "こつこつ。2連鎖をねらいます。";
    FROG: "Gentle, and makes short chains.", "やさしい。小さな連鎖を組みます。";
    BOAR: "Piles up both sides, and hopes.", "いちかばちか。両はしに高く積みます。";
    PENGUIN: "Builds neat stairs. Watch and copy!", "きちんと階段積み。まねしてみよう。";
    BEE: "Stings with one quick chain after another.", "せっかち。小さな連鎖でチクチクさします。";
    TANUKI: "Builds steadily, and strikes back.", "しっかり。連鎖には連鎖で返します。";
    FOX: "Waits for you to fire, and counters.", "待ちぶせ。あなたの連鎖に打ち返します。";
    CRANE: "Folds its chains into sandwiches.", "ていねい。はさみこみで組みます。";
    WHALE: "Quick, and fires long chains.", "すばやい。大きな連鎖をねらいます。";
    TURTLE: "Takes its time over one huge chain.", "じっくり。特大の連鎖を一つ組みます。";
    OWL: "Builds on GTR, just as the books say.", "ものしり。定石のGTRで組みます。";
    DRAGON: "A master, and very hard to beat.", "名人。めったに勝てません。";
}

/// A rival's animal, its line on the ladder, and its index in the tally. Saves hold that index, so it never
/// changes. The five levels have the first five.
fn casting(rival: Rival) -> (Animal, Text, usize) {
    match rival {
        Rival::Lamb => (Animal::Sheep, LAMB, 0),
        Rival::Mouse => (Animal::Mouse, MOUSE, 5),
        Rival::Frog => (Animal::Frog, FROG, 1),
        Rival::Boar => (Animal::Boar, BOAR, 6),
        Rival::Penguin => (Animal::Penguin, PENGUIN, 7),
        Rival::Bee => (Animal::Bee, BEE, 8),
        Rival::Tanuki => (Animal::Tanuki, TANUKI, 2),
        Rival::Fox => (Animal::Fox, FOX, 9),
        Rival::Crane => (Animal::Crane, CRANE, 10),
        Rival::Whale => (Animal::Whale, WHALE, 3),
        Rival::Turtle => (Animal::Turtle, TURTLE, 11),
        Rival::Owl => (Animal::Owl, OWL, 12),
        Rival::Dragon => (Animal::Dragon, DRAGON, 4),
    }
}

pub fn animal(rival: Rival) -> Animal {
    casting(rival).0
}

pub fn habit(rival: Rival) -> Text {
    casting(rival).1
}

pub fn tally_index(rival: Rival) -> usize {
    casting(rival).2
}

/// The key under which its stars are saved.
pub fn key(rival: Rival) -> String {
    rival.level().map_or(rival.name().to_owned(), |level| format!("level{}", level.number()))
}

/// The chains that make a win worth a second and a third star.
pub fn chains_for_stars(rival: Rival) -> [u32; 2] {
    [1, 3].map(|more| u32::from(rival.level_reached().number()) + more)
}

/// With three colours, long chains come by themselves.
pub fn has_usual_rules(setup: &Setup) -> bool {
    setup.colours != Colours::Three
}

/// The stars for a match that the person has won.
pub fn stars(game: &Chains, rival: Rival) -> u8 {
    let best = if has_usual_rules(game.setup()) { BestChain::of(game).0 } else { 0 };
    1 + chains_for_stars(rival).iter().filter(|&&length| best >= length).count() as u8
}

fn draw_blobs(canvas: &mut Canvas, rect: Rect, _: usize) {
    for (index, colour) in [Colour::Red, Colour::Yellow, Colour::Blue, Colour::Green].into_iter().enumerate()
    {
        art::blob(canvas, Cell::Blob(colour), rect.inset(-1.0).cell(index, 2, 2, 0.0), Look::default());
    }
}

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let (stars, tally) = (LadderStars::load(store, Chains::NAME), Tally::load(store, Chains::NAME));
    let (link, done) = (links::with_key(first_chain::KEY, "1"), stars.of(first_chain::KEY));
    // Its stars count the boards, and it is not done until all are.
    let done = if usize::from(done) < first_chain::BOARDS.len() { 0 } else { done };
    let lesson = Rung::lesson(Emblem::Picture(draw_blobs, 0), FIRST_CHAIN, FIRST_CHAIN_NOTE, link, done);
    let rung = |rival: Rival| {
        let mut link = links::with_key("players", &format!("{},{}", Player::Human, Player::Computer(rival)));
        // A beginner's first matches are over in one round.
        link.set("wins", if rival <= Rival::Frog { 1 } else { 2 });
        let won = Rung::stars_against(&stars, &key(rival), &tally, tally_index(rival));
        Rung::rival(animal(rival), habit(rival), link, won)
    };
    [lesson].into_iter().chain(Rival::ALL.map(rung)).collect()
}

/// Where a finished match against a rival leaves the player.
pub fn place(store: &mut Store, rival: Rival) -> Option<Place> {
    let is_theirs = |rung: &Rung| matches!(rung.emblem, Emblem::Rival(own) if own == animal(rival));
    let index = rungs(store).iter().position(is_theirs)?;
    Some(Place::load(store, Chains::NAME, rungs, index, tally_index(rival)))
}
