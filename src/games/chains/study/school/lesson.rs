//! What each lesson builds, says and tests.

use super::Shape;
use crate::games::chains::ai::Form;
use crate::games::chains::rules::field::{Field, Pop};
use crate::games::chains::study::puzzles::Joint;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    STAIRS: "Stairs", "階段積み";
    SANDWICH: "Sandwich", "はさみ込み";
    GTR: "GTR", "GTR";
    TAIL: "The tail", "連鎖尾";
    TURN: "The turn", "折り返し";
    SECOND_FLOOR: "Second floor", "2階建て";
    DIG: "Digging", "掘る";
    CANCEL: "Cancelling", "相殺";
    COUNTER: "Countering", "反撃";
    STAIRS_IDEA: "Stack three, and keep the fourth next door.",
        "たてに3つ。4つ目は、となりの上で待ちます。";
    SANDWICH_IDEA: "Slip one link between the blobs of the next.", "同じ色のあいだに、前の色をはさみます。";
    GTR_IDEA: "Two links hook together in a corner, and leave room to grow.",
        "すみで2色を組むと、前にも後ろにものばせます。";
    TAIL_IDEA: "Add links at the end, along the floor.", "ゆかにそって、後ろへのばします。";
    TURN_IDEA: "Put a new link under the trigger, and the chain climbs.",
        "発火点の下に次の色をはさんで、上へのばします。";
    SECOND_FLOOR_IDEA: "Build back across the top, and reach ten links.", "上の段を反対へ組んで、10連鎖へ。";
    DIG_IDEA: "Garbage clears when something pops beside it.", "おじゃまは、となりで消すといっしょに消えます。";
    CANCEL_IDEA: "A chain wipes out garbage before it can fall.", "落ちる前のおじゃまは、連鎖で消せます。";
    COUNTER_IDEA: "Use the time that you have, and send back more.", "ぎりぎりまで組んで、大きく返します。";
    STAIRS_SECRET: "When a column pops, the blob on top drops beside its own colour.", "列が消えると、上の1つが落ちて同じ色とつながります。";
    SANDWICH_SECRET: "When the filling pops, the top blob drops onto its own colour.", "はさんだ色が消えると、上の1つが同じ色に落ちます。";
    GTR_SECRET: "The L pops first, and the blob in its crook joins the three below.", "L字が消えると、くぼみの1つが下の3つとつながります。";
    TAIL_SECRET: "Each link waits beside the one before, with its fourth on top of it.", "4つ目を前の色の上にのせ、3つはとなりで待たせます。";
    TURN_SECRET: "The old trigger waits on top, and drops when the new link pops.", "元の発火点の色を上にのせ、下が消えたら落とします。";
    SECOND_FLOOR_SECRET: "The top floor pops toward the wall, and the ground floor back.", "上の段は壁へ向かって、下の段は反対へ消えていきます。";
    DIG_SECRET: "Put your trigger's colour on top, and digging fires the chain too.", "発火点の色を上にのせれば、掘るのと同時に発火します。";
    CANCEL_SECRET: "Three links cancel 14 garbage, and four cancel 32.", "3連鎖で14個、4連鎖で32個を相殺できます。";
    COUNTER_SECRET: "One more link about doubles what you send.", "1連鎖ふえると、送る数はおよそ2倍になります。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Stairs,
    Sandwich,
    Gtr,
    Tail,
    Turn,
    SecondFloor,
    Dig,
    Cancel,
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The ghost is shown, and every pair fits it.
    Guided,
    /// The pairs are random, and there is no ghost.
    Test,
}

/// Garbage on its way. What the player's chains have not cancelled begins to fall after so many pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack {
    pub garbage: u32,
    pub after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonGoal {
    /// A chain of at least so many links, in this form if there is one.
    Chain(u32, Option<Form>),
    /// All the garbage has fallen, and none is left.
    Dig,
    /// The attack is cancelled before any of it falls.
    Cancel,
    /// The chain that cancels the attack sends at least this much back.
    Counter(u32),
}

impl LessonGoal {
    /// Whether the chain in a field that is about to pop is built in a form. Stairs and sandwiches count in any
    /// place and with any pattern, as long as two joints are of that kind.
    pub fn has_form(form: Form, field: &Field) -> bool {
        let joint = match form {
            Form::Gtr => return form.fires_in(field),
            Form::Stairs => Joint::Stair,
            Form::Sandwich => Joint::Sandwich,
        };
        let pops: Vec<Pop> = field.pops().collect();
        let joints = pops.windows(2).filter(|two| Joint::between(&two[0], &two[1]) == Some(joint));
        joints.count() >= 2 || form.fires_in(field)
    }
}

impl Lesson {
    pub const ALL: [Self; 9] = [
        Self::Stairs,
        Self::Sandwich,
        Self::Gtr,
        Self::Tail,
        Self::Turn,
        Self::SecondFloor,
        Self::Dig,
        Self::Cancel,
        Self::Counter,
    ];

    /// Its name in links and saves.
    pub fn name(self) -> &'static str {
        ["stairs", "sandwich", "gtr", "tail", "turn", "floor", "dig", "cancel", "counter"][self as usize]
    }

    pub fn title(self) -> Text {
        [STAIRS, SANDWICH, GTR, TAIL, TURN, SECOND_FLOOR, DIG, CANCEL, COUNTER][self as usize].clone()
    }

    /// What it teaches, in a sentence.
    pub fn idea(self) -> Text {
        match self {
            Self::Stairs => STAIRS_IDEA,
            Self::Sandwich => SANDWICH_IDEA,
            Self::Gtr => GTR_IDEA,
            Self::Tail => TAIL_IDEA,
            Self::Turn => TURN_IDEA,
            Self::SecondFloor => SECOND_FLOOR_IDEA,
            Self::Dig => DIG_IDEA,
            Self::Cancel => CANCEL_IDEA,
            Self::Counter => COUNTER_IDEA,
        }
    }

    /// Why it works, in a sentence.
    pub fn secret(self) -> Text {
        match self {
            Self::Stairs => STAIRS_SECRET,
            Self::Sandwich => SANDWICH_SECRET,
            Self::Gtr => GTR_SECRET,
            Self::Tail => TAIL_SECRET,
            Self::Turn => TURN_SECRET,
            Self::SecondFloor => SECOND_FLOOR_SECRET,
            Self::Dig => DIG_SECRET,
            Self::Cancel => CANCEL_SECRET,
            Self::Counter => COUNTER_SECRET,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The lesson that introduces a form.
    pub fn about(form: Form) -> Self {
        match form {
            Form::Gtr => Self::Gtr,
            Form::Stairs => Self::Stairs,
            Form::Sandwich => Self::Sandwich,
        }
    }

    /// The form that the teacher keeps to in its test.
    pub fn form(self) -> Option<Form> {
        match self {
            Self::Stairs | Self::Cancel => Some(Form::Stairs),
            Self::Sandwich => Some(Form::Sandwich),
            Self::Gtr | Self::Tail | Self::Turn | Self::SecondFloor | Self::Counter => Some(Form::Gtr),
            Self::Dig => None,
        }
    }

    /// The chain that its ghost shows.
    pub fn shape(self) -> Shape {
        Shape::read(match self {
            Self::Stairs => ".BC.../.ABC../.ABC../*ABC..",
            Self::Sandwich => ".BC.../*AB.../ABC.../ABCC..",
            Self::Gtr => "*...../ABC.../AABC../BBCC..",
            Self::Tail => "*..E../ABCDEE/AABCDE/BBCCDD",
            Self::Turn => ".B*.../CAAA../BBBG../CDEFGG/CCDEFG/DDEEFF",
            Self::SecondFloor => "...DC./..BCB./.EBBC*/FDDDCA/EEEJAA/FGHIJJ/FFGHIJ/GGHHII",
            Self::Dig => "B*..../AAA.../###.../BCD.../BBCD../CCDD..",
            Self::Cancel => ".BCD../.ABCD./.ABCD./*ABCD.",
            Self::Counter => ".BCDE./.ABCDE/.ABCDE/*ABCDE",
        })
    }

    pub fn goal(self, stage: Stage) -> LessonGoal {
        match (self, stage) {
            (Self::Stairs | Self::Sandwich | Self::Gtr, Stage::Test) => LessonGoal::Chain(3, self.form()),
            (Self::Dig, Stage::Test) => LessonGoal::Dig,
            (Self::Cancel, _) => LessonGoal::Cancel,
            (Self::Counter, Stage::Guided) => LessonGoal::Counter(30),
            (Self::Counter, Stage::Test) => LessonGoal::Counter(12),
            _ => LessonGoal::Chain(self.shape().length(), None),
        }
    }

    /// A chain of three links makes 14 garbage, one of four 32, and one of five 69.
    pub fn attack(self, stage: Stage) -> Attack {
        let (garbage, after) = match (self, stage) {
            (Self::Dig, Stage::Test) => (12, 3),
            (Self::Cancel, Stage::Guided) => (30, 12),
            (Self::Cancel, Stage::Test) => (12, 16),
            (Self::Counter, Stage::Guided) => (30, 14),
            (Self::Counter, Stage::Test) => (18, 20),
            _ => (0, 0),
        };
        Attack { garbage, after }
    }
}
