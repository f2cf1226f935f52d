//! How practice or a lesson begins, and its keys in a link.

use crate::games::chains::rules::field::{Field, FieldError};
use crate::games::chains::rules::{Chains, Colours, Pair, RulesError, Setup, rate_at};
use crate::games::chains::study::school::{Attack, Lesson, Stage};
use crate::games::chains::study::{NotationError, read_pairs, write_pairs};
use crate::play::{Game, Link, LinkError, errors, quote};

errors! {
    pub enum PracticeError from [Link(LinkError), Rules(RulesError), Field(FieldError), Notation(NotationError)] {
        NoSuchLesson { text: String, names: String }: "There is no lesson {0}. The lessons are {1}.",
            "{0}というレッスンはありません。あるのは {1} です。";
        TooManyPairs { most: usize }: "Practice can begin with {0} chosen pairs at most.",
            "練習で指定できるペアは{0}組までです。";
        Restless: "Practice needs a field in which nothing floats or pops. The lab opens any field.",
            "ういていたり、すぐ消えたりするフィールドでは練習できません。ラボなら開けます。";
        Over: "No more pairs can be placed.", "もうペアは置けません。";
        OutOfReach: "The pair cannot get there.", "そこには置けません。";
    }
}

pub const KEY: &str = "practice";
pub const LESSON: &str = "lesson";
pub const TEST: &str = "test";
/// The keys that a link to practice may have.
pub const KEYS: [&str; 10] =
    [KEY, "seed", "colours", "rows", "field", "pairs", "attack", "after", "rate", "points"];
pub const LESSON_KEYS: [&str; 3] = [LESSON, TEST, "seed"];
const MOST_PAIRS: usize = 128;
const MOST_GARBAGE: u64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeSetup {
    pub seed: u64,
    pub colours: Colours,
    pub field: Field,
    /// The first pairs. The seed deals the rest.
    pub pairs: Vec<Pair>,
    pub attack: Attack,
    /// The points that make one garbage, if they are not those at the start of a round.
    pub rate: Option<u32>,
    /// The points that the first chain adds to its own when it makes garbage.
    pub points: u32,
    pub lesson: Option<(Lesson, Stage)>,
}

impl PracticeSetup {
    pub fn lesson(lesson: Lesson, stage: Stage, seed: u64) -> Self {
        Self { seed, attack: lesson.attack(stage), lesson: Some((lesson, stage)), ..Self::default() }
    }

    pub fn rate(&self) -> u32 {
        self.rate.unwrap_or(rate_at(0))
    }

    pub fn is_in(link: &Link) -> bool {
        link.has(KEY) || link.has(LESSON)
    }

    /// Whether it begins at a position from somewhere else, such as a review.
    pub fn has_position(&self) -> bool {
        !self.field.is_empty() || !self.pairs.is_empty()
    }

    pub(super) fn read(link: &Link) -> Result<Self, PracticeError> {
        let Setup { seed, colours, rows, .. } = Chains::read_setup(link)?;
        if link.has(LESSON) {
            let text = link.get(LESSON).unwrap_or_default();
            let names = || Lesson::ALL.map(Lesson::name).join(", ");
            let lesson = Lesson::ALL.into_iter().find(|lesson| lesson.name().eq_ignore_ascii_case(text));
            let lesson =
                lesson.ok_or_else(|| PracticeError::NoSuchLesson { text: quote(text), names: names() })?;
            let stage = if link.number(TEST, 0..=1)? == Some(1) { Stage::Test } else { Stage::Guided };
            return Ok(Self::lesson(lesson, stage, seed));
        }
        let field = Field::read_unsettled(link.get("field").unwrap_or("-"), rows)?;
        if !field.floating().is_empty() || field.pop(1).is_some() {
            return Err(PracticeError::Restless);
        }
        let pairs = read_pairs(link.get("pairs").unwrap_or_default())?;
        if pairs.len() > MOST_PAIRS {
            return Err(PracticeError::TooManyPairs { most: MOST_PAIRS });
        }
        let garbage = link.number("attack", 0..=MOST_GARBAGE)?.unwrap_or(0) as u32;
        let after = link.number("after", 1..=1000)?.unwrap_or(1) as u32;
        let attack = if garbage > 0 { Attack { garbage, after } } else { Attack::default() };
        let rate = link.number("rate", 1..=rate_at(0).into())?.map(|rate| rate as u32);
        let points = link.number("points", 0..=MOST_GARBAGE)?.unwrap_or(0) as u32;
        Ok(Self { seed, colours, field, pairs, attack, rate, points, lesson: None })
    }

    pub(super) fn write(&self, link: &mut Link) {
        if let Some((lesson, stage)) = self.lesson {
            link.set(LESSON, lesson.name());
            if stage == Stage::Test {
                link.set(TEST, 1);
            }
            return link.set("seed", self.seed);
        }
        link.set(KEY, 1);
        if self.has_position() {
            link.set("field", self.field);
        }
        if !self.pairs.is_empty() {
            link.set("pairs", write_pairs(&self.pairs));
        }
        if self.attack.garbage > 0 {
            link.set("attack", self.attack.garbage);
            link.set("after", self.attack.after);
        }
        self.rate.inspect(|rate| link.set("rate", rate));
        if self.points > 0 {
            link.set("points", self.points);
        }
        Chains::write_setup(
            &Setup { colours: self.colours, rows: self.field.rows(), ..Setup::solo(self.seed) },
            link,
        );
    }
}
