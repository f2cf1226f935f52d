//! The school as the home screen, the list of lessons and the album show it.

use super::{links, words};
use crate::games::chains::ai::Form;
use crate::games::chains::art::{self, guides, pictures};
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::{Colour, Field};
use crate::games::chains::study::practice;
use crate::games::chains::study::school::{KEY, Lesson, Stage};
use crate::play::saves::LadderStars;
use crate::play::text::texts;
use crate::play::{Animal, Game, Link, Store};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::ladder::{Emblem, Mode, Rung};
use crate::ui::{Canvas, Cut, Icon, Rect, Request};

texts! {
    TEST_IS_NEXT: "The shape is built. Now the test!", "形は完成。次はテスト！";
}

pub const TEACHER: Animal = Animal::Owl;

/// The list of lessons.
pub fn link() -> Link {
    links::with_key(KEY, "1")
}

/// A link with no seed returns to the unfinished attempt, or else begins one.
pub fn lesson_link(lesson: Lesson, stage: Stage) -> Link {
    let mut link = links::with_key(practice::LESSON, lesson.name());
    if stage == Stage::Test {
        link.set(practice::TEST, 1);
    }
    link
}

pub fn practice_link() -> Link {
    links::with_key(practice::KEY, "1")
}

/// The key among the ladder's stars. Those of a test are the lesson's, and any other says that the ghost was built.
pub fn stars_key(lesson: Lesson, stage: Stage) -> String {
    format!("{}-{}", if stage == Stage::Test { "test" } else { "guided" }, lesson.name())
}

/// Of the forms that the player has built in a lesson, the one that is taught last.
pub fn form_learnt(store: &mut Store) -> Option<Form> {
    let stars = LadderStars::load(store, Chains::NAME);
    let is_learnt = |&form: &Form| {
        [Stage::Guided, Stage::Test].iter().any(|&stage| stars.of(&stars_key(Lesson::about(form), stage)) > 0)
    };
    Form::ALL.into_iter().filter(is_learnt).max_by_key(|&form| Lesson::about(form) as usize)
}

/// The lesson's chain in one choice of colours.
pub fn sample(lesson: Lesson) -> Field {
    lesson.shape().ghost(&Field::default()).expect("a lesson's shape can be built").finished
}

fn draw_emblem(canvas: &mut Canvas, mut rect: Rect, index: usize) {
    let lesson = Lesson::ALL[index];
    let garbage = lesson.attack(Stage::Guided).garbage;
    if garbage > 0 {
        let sign = rect.cut_top(rect.h * 0.34).fit(1.0);
        art::tray(canvas, garbage, Rect { w: sign.w * 6.0, ..sign });
    }
    guides::miniature(canvas, rect.inset(-rect.w * 0.05), &sample(lesson));
}

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let stars = LadderStars::load(store, Chains::NAME);
    let rung = |lesson: Lesson| {
        let [built, passed] = [Stage::Guided, Stage::Test].map(|stage| stars.of(&stars_key(lesson, stage)));
        let stage = if built > 0 && passed == 0 { Stage::Test } else { Stage::Guided };
        let emblem = Emblem::Picture(draw_emblem, lesson as usize);
        let note = if stage == Stage::Test { TEST_IS_NEXT } else { lesson.idea() };
        Rung::lesson(emblem, lesson.title(), note, lesson_link(lesson, stage), passed)
    };
    Lesson::ALL.map(rung).into()
}

pub fn draw_teacher(canvas: &mut Canvas, rect: Rect) {
    canvas.art(Portrait(TEACHER, Mood::Calm), rect);
}

pub fn practice_mode<C>() -> Mode<C> {
    Mode::new(Request::Visit(practice_link()), words::PRACTICE, |canvas, rect| {
        pictures::blob_with(canvas, rect, Colour::Green, Icon::Hint)
    })
}
