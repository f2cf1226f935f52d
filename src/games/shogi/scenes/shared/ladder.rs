//! The ladder: three chapters of lessons, then the rivals from the weakest.

use super::aids::Aids;
use super::lesson_progress::LessonProgress;
use super::{links, rivals};
use crate::games::shogi::art::modes;
use crate::games::shogi::rules::{Opponent, Position, Setup, Shogi, Side, Strength};
use crate::games::shogi::study::Lesson;
use crate::play::saves::{LadderStars, Tally};
use crate::play::text::texts;
use crate::play::{Game, Store, Text};
use crate::ui::ladder::{Emblem, Rung};

texts! {
    STEPS: "First steps", "はじめの一歩";
    STEPS_NOTE: "Learn how each animal moves.", "どうぶつの動きをおぼえよう。";
    TRICKS: "Catch and grow", "つかまえて育てる";
    TRICKS_NOTE: "Catch, make a hen, and drop a piece.", "つかまえる、にわとりになる、駒を打つ。";
    LIONS: "Lion school", "ライオン教室";
    LIONS_NOTE: "Save your lion, and trap the other.", "ライオンを守って、相手を追いつめよう。";
}

pub fn chapter_title(chapter: usize) -> Text {
    [STEPS, TRICKS, LIONS][chapter].clone()
}

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let progress = LessonProgress::load(store);
    let (stars, tally) = (LadderStars::load(store, Shogi::NAME), Tally::load(store, Shogi::NAME));
    let chapter = |(index, note)| {
        let (emblem, link) = (Emblem::Picture(modes::chapter, index), progress.resume(index).link());
        Rung::lesson(emblem, chapter_title(index), note, link, progress.stars(index))
    };
    let notes: [Text; Lesson::CHAPTERS] = [STEPS_NOTE, TRICKS_NOTE, LIONS_NOTE];
    let rival = |strength| {
        let won =
            Rung::stars_against(&stars, &rivals::rung_key(strength), &tally, rivals::tally_index(strength));
        rival_rung(strength, won, Aids::default())
    };
    notes.into_iter().enumerate().map(chapter).chain(Strength::all().map(rival)).collect()
}

/// The player moves first, except against Perfect, whom only the second player can beat.
pub fn rival_rung(strength: Strength, stars: u8, aids: Aids) -> Rung {
    let side = if strength == Strength::Perfect { Side::First } else { Side::Second };
    let setup = Setup { start: Position::start(), opponent: Opponent::Computer { strength, side } };
    Rung::rival(rivals::animal(strength), rivals::habit(strength), links::game(setup, aids), stars)
}
