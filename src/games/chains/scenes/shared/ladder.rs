//! The ladder: the first chain, and then a rival for each level.

use super::links;
use crate::games::chains::art::{self, Look};
use crate::games::chains::rules::field::{Cell, Colour};
use crate::games::chains::rules::{Chains, Level, Player};
use crate::games::chains::study::{BestChain, first_chain};
use crate::play::saves::{LadderStars, Tally};
use crate::play::text::texts;
use crate::play::{Animal, Game, Store, Text};
use crate::ui::ladder::{Emblem, Rung};
use crate::ui::{Canvas, Cut, Rect};

texts! {
    pub FIRST_CHAIN: "First chain", "はじめての連鎖";
    FIRST_CHAIN_NOTE: "Drop, move, turn, and watch it pop.", "落として、動かして、回してみよう。";
    LEVEL_1: "Slow, and pops whatever it can.", "のんびり。消せるものから消します。";
    LEVEL_2: "Gentle, and makes short chains.", "やさしい。小さな連鎖を組みます。";
    LEVEL_3: "Builds steadily, and strikes back.", "しっかり。連鎖には連鎖で返します。";
    LEVEL_4: "Quick, and fires long chains.", "すばやい。大きな連鎖をねらいます。";
    LEVEL_5: "A master, and very hard to beat.", "名人。めったに勝てません。";
}

fn index(level: Level) -> usize {
    usize::from(level.number() - 1)
}

pub fn animal(level: Level) -> Animal {
    [Animal::Sheep, Animal::Frog, Animal::Tanuki, Animal::Whale, Animal::Dragon][index(level)]
}

pub fn habit(level: Level) -> Text {
    [LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4, LEVEL_5][index(level)].clone()
}

pub fn key(level: Level) -> String {
    format!("level{}", level.number())
}

/// The chains that make a win worth a second and a third star.
pub fn chains_for_stars(level: Level) -> [u32; 2] {
    [1, 3].map(|more| u32::from(level.number()) + more)
}

/// The stars for a match that the person has won.
pub fn stars(game: &Chains, level: Level) -> u8 {
    let BestChain(best) = BestChain::of(game);
    1 + chains_for_stars(level).iter().filter(|&&length| best >= length).count() as u8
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
    let lesson = Rung::lesson(Emblem::Picture(draw_blobs, 0), FIRST_CHAIN, FIRST_CHAIN_NOTE, link, done);
    let rival = |level: Level| {
        let mut link = links::with_key("players", &format!("{},{}", Player::Human, Player::Computer(level)));
        // A beginner's first matches are over in one round.
        link.set("wins", if level <= Level::Two { 1 } else { 2 });
        Rung::rival(
            animal(level),
            habit(level),
            link,
            Rung::stars_against(&stars, &key(level), &tally, index(level)),
        )
    };
    [lesson].into_iter().chain(Level::ALL.map(rival)).collect()
}
