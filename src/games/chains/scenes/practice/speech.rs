//! What the banner and the teacher say.

use super::{Advice, PracticeScene};
use crate::games::chains::ai::Form;
use crate::games::chains::rules::{Pair, Placement};
use crate::games::chains::scenes::shared::words;
use crate::games::chains::study::Potential;
use crate::games::chains::study::practice::{Effect, Reason};
use crate::games::chains::study::school::{Lesson, LessonGoal};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    BUILD: "Fill in the shape.", "わくをうめよう。";
    BUILD_IN_TIME: "Fill in the shape before the garbage falls.", "おじゃまが落ちる前に、わくをうめよう。";
    BEST: "Practice. Longest chain: {0}.", "練習。最大{0}連鎖。";
    FREE: "Practice. Take your time.", "練習。ゆっくりどうぞ。";
    FIRE_LINKS: "Fire {0} links or more.", "{0}連鎖以上をうとう。";
    FIRE_IN_FORM: "Fire {0} links from {1}.", "{1}で{0}連鎖をうとう。";
    CLEAR_GARBAGE: "Clear all the garbage that falls.", "落ちるおじゃまを全部消そう。";
    CANCEL_GARBAGE: "Cancel the garbage before it falls.", "落ちる前に、おじゃまを相殺しよう。";
    COUNTER_GARBAGE: "Cancel the garbage and send {0} back.", "相殺して、{0}個送り返そう。";
    A_GTR: "a GTR", "GTR積み";
    STAIRS: "stairs", "階段";
    A_SANDWICH: "a sandwich", "はさみ込み";

    NUMBERS: "Cells with one number take one colour. You choose which.", "同じ数字には同じ色。どの色かは自由です。";
    ORDER: "The numbers are the order in which the links pop.", "数字は、消える順番です。";
    ASTRAY: "Not there. That would spoil the shape.", "そこだと形がくずれます。";
    TEST_STARS: "On your own now! Undo costs a star, and Advice two.", "ひとりでやってみよう。「戻す」は星1つ、「助言」は星2つへります。";
    SPARE: "Only one of these fits. Put the other aside.", "合うのは片方だけ。もう片方はわきへ。";
    FIRE_NOW: "It is ready. Fire it at the star!", "できました。星のところで発火！";
    BURIED: "Garbage covers the trigger. Build a link on top to dig it out.",
        "発火点がうまりました。上で消して掘り出そう。";
    THINKING: "Let me think…", "考えています…";
    WOULD_BREAK: "Careful! That would cut your chain from {0} links to {1}.", "そこだと{0}連鎖が{1}連鎖になります！";
    WOULD_FIRE_SHORT: "That would fire only {1} of your {0} links.", "そこだと{0}連鎖のうち{1}連鎖だけです。";
    WOULD_FIRE: "That fires {0} links!", "そこで{0}連鎖！";
    WOULD_LENGTHEN: "Dropped there, it would make {0} links.", "そこに置くと{0}連鎖の形になります。";
    BROKE: "That cut your chain from {0} links to {1}. Undo takes it back.", "{0}連鎖が{1}連鎖に。「戻す」でやり直せます。";
    FIRED: "{0} links, for {1} points!", "{0}連鎖、{1}点！";
    FIRED_SHORT: "{0} links. It takes {1}, so build again.", "{0}連鎖。{1}連鎖をめざして、もう一度。";
    FIRED_FORMLESS: "{0} links, but not from {1}. Build again.", "{0}連鎖ですが、{1}ではありません。もう一度。";
    FIRES_AT: "The star shows where {0} fires {1} links.", "星のところに{0}を置くと{1}連鎖です。";
    OPENING: "Build as you like. Press Advice, and I will show a way.", "自由に組もう。「助言」で手本を見せます。";

    WHY_FIRES: "This fires {0} links.", "これで{0}連鎖します。";
    WHY_DIGS: "This clears garbage.", "おじゃまを消せます。";
    WHY_TIDIES: "This clears blobs that are in the way.", "じゃまな色を片づけます。";
    WHY_FINISHES: "This finishes {0}.", "{0}が完成します。";
    WHY_LENGTHENS: "This makes it {0} links.", "{0}連鎖にのびます。";
    WHY_BUILDS: "This builds toward {0}.", "{0}の形を進めます。";
    WHY_JOINS: "This joins a colour for a later link.", "次の連鎖のために色をつなぎます。";
    WHY_SPARES: "This leaves your {0} links whole.", "{0}連鎖をこわさない置き方です。";
    WHY_PREPARES: "This makes room for the next links.", "次の連鎖の準備です。";

    THEN: "Then {0}.", "次は{0}。";
    TRIGGER: "Trigger: {0} {1} in column {2}.", "発火点：{2}列目に{1}を{0}個。";
    WANTED: "Column {0} wants {1}.", "{0}列目に{1}。";
    LINK_COLOUR: "a colour for link {0}", "{0}連鎖目の色";
}

/// A form as a sentence names it.
fn named(form: Form) -> Text {
    match form {
        Form::Gtr => A_GTR,
        Form::Stairs => STAIRS,
        Form::Sandwich => A_SANDWICH,
    }
}

fn why(reason: Reason) -> Text {
    match reason {
        Reason::Fires(links) => WHY_FIRES.with(&[&links]),
        Reason::Digs => WHY_DIGS,
        Reason::Tidies => WHY_TIDIES,
        Reason::FinishesForm(form) => WHY_FINISHES.with(&[&named(form)]),
        Reason::Lengthens(links) => WHY_LENGTHENS.with(&[&links]),
        Reason::BuildsForm(form) => WHY_BUILDS.with(&[&named(form)]),
        Reason::Joins => WHY_JOINS,
        Reason::Spares(links) => WHY_SPARES.with(&[&links]),
        Reason::Prepares => WHY_PREPARES,
    }
}

fn foreseen(effect: Effect) -> Option<Text> {
    let Effect { before, fired, after } = effect;
    match (effect.breaks(), effect.fires()) {
        (true, true) => Some(WOULD_FIRE_SHORT.with(&[&before, &fired])),
        (true, false) => Some(WOULD_BREAK.with(&[&before, &after])),
        (false, true) => Some(WOULD_FIRE.with(&[&fired])),
        (false, false) => effect.lengthens().then(|| WOULD_LENGTHEN.with(&[&after])),
    }
}

impl PracticeScene {
    pub(super) fn headline(&self) -> Text {
        let practice = self.practice();
        match practice.goal() {
            _ if practice.guided().is_some() && practice.waiting > 0 => BUILD_IN_TIME,
            _ if practice.guided().is_some() => BUILD,
            Some(LessonGoal::Chain(links, Some(form))) => FIRE_IN_FORM.with(&[&links, &named(form)]),
            Some(LessonGoal::Chain(links, None)) => FIRE_LINKS.with(&[&links]),
            Some(LessonGoal::Dig) => CLEAR_GARBAGE,
            Some(LessonGoal::Cancel) => CANCEL_GARBAGE,
            Some(LessonGoal::Counter(garbage)) => COUNTER_GARBAGE.with(&[&garbage]),
            None if practice.best > 1 => BEST.with(&[&practice.best]),
            None => FREE,
        }
    }

    /// The placements that are marked in the well. A ghost marks its own where a beginner would be lost.
    pub(super) fn advised(&self) -> Vec<(Pair, Placement)> {
        let practice = self.practice();
        match (&self.advice, practice.deal) {
            (Advice::Given(plan), _) => plan.steps.clone(),
            (_, Some(deal)) if deal.has_spare || practice.placed == 0 => vec![(deal.pair, deal.placement)],
            _ => Vec::new(),
        }
    }

    fn guidance(&self, lesson: Lesson) -> Text {
        let practice = self.practice();
        match practice.deal {
            _ if self.outlook.is_astray => ASTRAY,
            _ if self.outlook.ghost.as_ref().is_some_and(|ghost| ghost.is_ready) => FIRE_NOW,
            Some(deal) if deal.has_spare => SPARE,
            _ if !practice.field.garbage().is_empty() => BURIED,
            _ if lesson == Lesson::Stairs && practice.placed == 0 => NUMBERS,
            // Each sentence stays for two pairs, which is time to read it.
            _ => [lesson.idea(), lesson.secret(), ORDER][practice.placed as usize / 2 % 3].clone(),
        }
    }

    /// What the last pair did.
    fn news(&self, effect: Effect) -> Text {
        let chain = self.practice().last_chain;
        match self.practice().goal() {
            _ if !effect.fires() => BROKE.with(&[&effect.before, &effect.after]),
            Some(LessonGoal::Chain(links, _)) if chain.length < links => {
                FIRED_SHORT.with(&[&chain.length, &links])
            }
            Some(LessonGoal::Chain(_, Some(form))) if self.practice().verdict.is_none() => {
                FIRED_FORMLESS.with(&[&chain.length, &named(form)])
            }
            _ => FIRED.with(&[&chain.length, &words::figure(chain.score.into())]),
        }
    }

    /// The teacher's words.
    pub(super) fn remark(&self) -> Text {
        let practice = self.practice();
        let resting = || match (Potential::of(&practice.field), practice.setup.lesson) {
            (Some(Potential { chain, trigger }), _) => {
                FIRES_AT.with(&[&words::colour(trigger.colour), &chain.length])
            }
            (_, Some(_)) if practice.placed < 2 => TEST_STARS,
            (_, Some((lesson, _))) => lesson.idea(),
            _ => OPENING,
        };
        match (&self.advice, practice.guided(), self.last_effect, self.well.popping()) {
            (.., Some(pop)) => words::N_CHAIN.with(&[&pop.number]),
            _ if practice.verdict.is_some() => self.verdict(),
            (_, Some(lesson), ..) => self.guidance(lesson),
            (Advice::Thinking(_), ..) => THINKING,
            (Advice::Given(plan), ..) if self.warning().is_none() => why(plan.reason),
            (_, _, Some(effect), _) => self.news(effect),
            _ => self
                .outlook
                .effect
                .filter(|it| self.is_steered || it.breaks() || it.fires())
                .and_then(foreseen)
                .unwrap_or_else(resting),
        }
    }

    /// What is drawn in the well, for a screen reader: the advice, or else the ghost's lowest cells or the trigger.
    pub(super) fn marks_in_words(&self) -> Vec<Text> {
        let (practice, heights) = (self.practice(), self.practice().field.heights());
        let step = |(index, (pair, placement))| {
            if index == 0 { words::TRY_THIS } else { THEN }.with(&[&words::placed(pair, placement)])
        };
        let mut sentences: Vec<Text> = self.advised().into_iter().enumerate().map(step).collect();
        if let Some(ghost) = &self.outlook.ghost {
            let lowest =
                ghost.cells.iter().filter(|cell| cell.spot.row == heights[usize::from(cell.spot.column)]);
            sentences.extend(lowest.map(|cell| {
                let colour = cell.colour.map_or(LINK_COLOUR.with(&[&cell.link]), words::colour);
                WANTED.with(&[&(cell.spot.column + 1), &colour])
            }));
        } else if let Some(Potential { trigger, .. }) = Potential::of(&practice.field) {
            sentences.push(TRIGGER.with(&[
                &trigger.blobs,
                &words::colour(trigger.colour),
                &(trigger.column + 1),
            ]));
        }
        sentences
    }
}
