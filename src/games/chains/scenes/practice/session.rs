//! How practice and a lesson are saved, listed and counted.

use crate::games::chains::art::thumbnail;
use crate::games::chains::scenes::shared::school::stars_key;
use crate::games::chains::scenes::shared::words::{N_CHAIN, PRACTICE};
use crate::games::chains::study::practice::{Practice, PracticeSetup};
use crate::games::chains::study::puzzles::Stars;
use crate::games::chains::study::school::Stage;
use crate::play::text::texts;
use crate::play::{Game, Playable, Record, Seat, Stake, Summary, Text};
use crate::ui::words::list;

texts! {
    TEST_OF: "{0}: test", "{0}：テスト";
    PAIRS: "{0} {0?pair|pairs}", "{0}手";
    PASSED: "Passed", "合格";
    BUILT: "Built", "完成";
}

pub fn name(setup: &PracticeSetup) -> Text {
    match setup.lesson {
        Some((lesson, Stage::Guided)) => lesson.title(),
        Some((lesson, Stage::Test)) => TEST_OF.with(&[&lesson.title()]),
        None => PRACTICE,
    }
}

impl Playable for Practice {
    type Notes = Stars;

    fn seats(_setup: &PracticeSetup) -> Vec<Seat> {
        vec![Seat::Here]
    }

    fn summary(record: &Record<Self>, _stars: &Stars) -> Summary {
        let practice = record.state();
        let best = if practice.best > 1 { N_CHAIN.with(&[&practice.best]) } else { Text::default() };
        Summary {
            title: name(record.setup()),
            detail: list([PAIRS.with(&[&practice.placed]), best]),
            result: practice.is_over().then(|| if practice.guided().is_some() { BUILT } else { PASSED }),
            picture: thumbnail::picture([&practice.field]),
        }
    }

    fn stake(record: &Record<Self>, _stars: &Stars) -> Stake {
        if record.setup().lesson.is_some() { Stake::EveryEnding } else { Stake::Nothing }
    }

    fn rung(record: &Record<Self>, stars: &Stars) -> Option<(String, u8)> {
        record.setup().lesson.map(|(lesson, stage)| (stars_key(lesson, stage), stars.count()))
    }

    fn is_practice(_setup: &PracticeSetup) -> bool {
        true
    }

    /// Trying a position from the review begins there each time.
    fn resumes(setup: &PracticeSetup) -> bool {
        !setup.has_position()
    }

    fn has_begun(record: &Record<Self>, stars: &Stars) -> bool {
        !record.line().is_empty() || *stars < Stars::default()
    }
}
