//! How a lesson's stage, or a full well, ends.

use super::{Control, PracticeScene};
use crate::games::chains::rules::Chains;
use crate::games::chains::scenes::shared::school::{self, TEACHER};
use crate::games::chains::scenes::shared::{verdict, words};
use crate::games::chains::study::practice::{Failure, Verdict};
use crate::games::chains::study::school::{Lesson, LessonGoal, Stage};
use crate::play::text::texts;
use crate::play::{Game, Outcome, Text};
use crate::ui::ladder::Finish;
use crate::ui::words::{FROM_A_LINK, NEXT, PLAY_AGAIN, UNDO};
use crate::ui::{Button, Icon, Rect, Request, Sheet};

texts! {
    FULL: "The well is full.", "いっぱいになりました。";
    SPOILT: "That pair spoils the shape. Each number takes one colour, unlike its neighbours.",
        "形がくずれました。同じ数字は同じ色、となりの数字はちがう色にします。";
    HIT: "The garbage fell.", "おじゃまが落ちてしまいました。";
    TOO_LITTLE: "You cancelled it, but sent only {0} back.", "相殺できましたが、返せたのは{0}個でした。";
    FIRED: "You fired {0} links!", "{0}連鎖できました！";
    DUG: "No garbage is left!", "おじゃまを全部消せました！";
    CANCELLED: "Nothing fell!", "全部相殺できました！";
    COUNTERED: "You sent {0} back!", "{0}個送り返しました！";
    NOW_ALONE: "Now try it with no shape to follow.", "次は、わくなしでやってみよう。";
    BUILT: "Well built!", "できました！";
    PASSED: "Passed!", "合格！";
    TAKE_TEST: "Take the test", "テストへ";
    FOR_TWO_STARS: "Pass with no advice for more stars.", "助言なしなら、星がふえます。";
    FOR_THREE_STARS: "Pass with no undo for three stars.", "戻さずに合格すると、星3つです。";
    pub NEW_PAIRS: "New pairs", "別のペア";
}

impl PracticeScene {
    /// How the attempt has ended, in a sentence.
    pub(super) fn verdict(&self) -> Text {
        let practice = self.practice();
        match (practice.verdict, practice.goal()) {
            (None, _) => Text::default(),
            (Some(Verdict::Failed(Failure::Full)), _) => FULL,
            (Some(Verdict::Failed(Failure::Spoilt)), _) => SPOILT,
            (Some(Verdict::Failed(Failure::Hit)), _) => HIT,
            (Some(Verdict::Failed(Failure::TooLittle)), _) => TOO_LITTLE.with(&[&practice.sent]),
            (_, Some(LessonGoal::Dig)) => DUG,
            (_, Some(LessonGoal::Cancel)) => CANCELLED,
            (_, Some(LessonGoal::Counter(_))) => COUNTERED.with(&[&practice.sent]),
            _ => FIRED.with(&[&practice.last_chain.length]),
        }
    }

    pub(super) fn result(&self, safe: Rect) -> Sheet<'static, Control> {
        match self.practice().setup.lesson.filter(|_| self.practice().is_over()) {
            Some((lesson, Stage::Guided)) => self.built(lesson),
            Some((lesson, Stage::Test)) => self.passed(lesson, safe),
            None => self.failed(),
        }
    }

    /// One undo mends a spoilt shape. After any other failure, a new start is the likelier wish.
    fn failed(&self) -> Sheet<'static, Control> {
        let practice = self.practice();
        let undo = Button::new(Control::Undo, UNDO).enabled(practice.placed > 0);
        let again =
            Button::new(Control::NewPairs, if practice.goal().is_some() { words::RETRY } else { NEW_PAIRS });
        let buttons = match practice.verdict {
            Some(Verdict::Failed(Failure::Spoilt)) => vec![undo.icon(Icon::Undo).primary()],
            _ if practice.setup.has_position() => {
                vec![undo, Button::new(Control::SamePairs, words::RETRY).primary()]
            }
            _ => vec![undo, again.primary()],
        };
        Sheet::new(words::NOT_QUITE, Control::CloseResult).words(self.verdict()).footer(buttons)
    }

    fn footer(onward: Button<Control>) -> [Button<Control>; 3] {
        [
            Button::round(Request::Return(school::link(), None), Icon::List, words::SCHOOL),
            Button::round(Control::NewPairs, Icon::Again, PLAY_AGAIN),
            onward.primary(),
        ]
    }

    fn built(&self, lesson: Lesson) -> Sheet<'static, Control> {
        let test = Button::new(Request::Replace(school::lesson_link(lesson, Stage::Test)), TAKE_TEST);
        verdict::verdict(Sheet::new(BUILT, Control::CloseResult), true, self.verdict().then(&NOW_ALONE))
            .footer(Self::footer(test))
    }

    fn passed(&self, lesson: Lesson, safe: Rect) -> Sheet<'static, Control> {
        let stars = self.session.ladder_stars();
        let remark =
            [FROM_A_LINK, FOR_TWO_STARS, FOR_THREE_STARS, self.verdict()][usize::from(stars)].clone();
        let onward = match lesson.next() {
            Some(next) => Button::new(Request::Replace(school::lesson_link(next, Stage::Guided)), NEXT),
            None => Button::new(Request::Replace(school::practice_link()), words::PRACTICE),
        };
        let (game, rival, outcome, again) = (Chains::NAME, Some(TEACHER), Outcome::Won, Control::NewPairs);
        Finish { game, rival, outcome, stars, remark, next: None, again, help: None }
            .fill(Sheet::new(PASSED, Control::CloseResult), safe)
            .footer(Self::footer(onward.icon(Icon::Play)))
    }
}
