//! Which lessons have been solved. Each board is saved among the ladder's stars, so backups merge them.

use crate::games::shogi::rules::Shogi;
use crate::games::shogi::study::Lesson;
use crate::play::saves::LadderStars;
use crate::play::{Game, Store};

const AFTER_A_SLIP: u8 = 1;
const FIRST_TRY: u8 = 2;

pub struct LessonProgress(LadderStars);

fn key(lesson: Lesson) -> String {
    format!("lesson{}", lesson.number())
}

impl LessonProgress {
    pub fn load(store: &mut Store) -> Self {
        Self(LadderStars::load(store, Shogi::NAME))
    }

    pub fn enter(store: &mut Store, lesson: Lesson, has_slipped: bool) {
        LadderStars::enter(
            store,
            Shogi::NAME,
            &key(lesson),
            if has_slipped { AFTER_A_SLIP } else { FIRST_TRY },
        );
    }

    pub fn is_solved(&self, lesson: Lesson) -> bool {
        self.0.of(&key(lesson)) > 0
    }

    /// A finished chapter has three stars if every board was solved at the first try, and two if all but one were.
    pub fn stars(&self, chapter: usize) -> u8 {
        let slips = Lesson::in_chapter(chapter).filter(|&lesson| self.0.of(&key(lesson)) < FIRST_TRY).count();
        match Lesson::in_chapter(chapter).all(|lesson| self.is_solved(lesson)) {
            true => 3 - slips.min(2) as u8,
            false => 0,
        }
    }

    /// The first unsolved board of a chapter, or else its first board.
    pub fn resume(&self, chapter: usize) -> Lesson {
        Lesson::in_chapter(chapter)
            .min_by_key(|&lesson| self.is_solved(lesson))
            .expect("a chapter has boards")
    }
}
