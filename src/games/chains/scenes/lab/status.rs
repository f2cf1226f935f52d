//! What the lab says about its field.

use super::history::Mode;
use super::sheets::OpenSheet;
use super::{AdviceState, Check, LabScene, puzzle_sheet, readout, words};
use crate::games::chains::ai::Advice;
use crate::games::chains::rules::field::{Field, Pop};
use crate::games::chains::rules::is_lost;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Pasted;

texts! {
    LINK_OF: "Link {0} of {1}: {2}.", "{0}/{1}連鎖目：{2}。";
    NOTHING_POPS: "Nothing pops.", "消えるものはありません。";
    FULL: "Column 3 is full, so no pair can enter.", "3列目がいっぱいで、ペアを出せません。";
    THINKING: "The AI is thinking…", "AIが考えています…";
    ITS_MOVE: "AI’s move: {0}.", "おすすめ：{0}。";
    AFTER_CHAIN: "AI’s move, once this chain is over: {0}.", "この連鎖のあとのおすすめ：{0}。";
    CHAIN_FIRST: "No pair can enter until the chain is over.", "連鎖が終わるまで、ペアを出せません。";
    ITS_AIM: "It aims at a chain of {0} for {1} points, lit by {2} in column {3}.",
        "ねらいは{0}連鎖、{1}点。{3}列目の{2}から発火します。";
    NO_AIM: "It sees no chain to aim at yet.", "ねらえる連鎖はまだありません。";
    HOW_TO_PAINT: "Pick a colour, then tap or drag in the field.", "色を選んで、フィールドをタップするかなぞります。";
    FLOATING_ADVICE: "Nothing pops until it has fallen.", "落とすまでは何も消えません。";
}

impl LabScene {
    /// The link that is popping, or that will pop next.
    pub(super) fn link(&self) -> Option<&Pop> {
        self.history.pops().get(self.step())
    }

    pub(super) fn headline(&self) -> Text {
        let (shown, pops) = (self.history.shown(), self.history.pops());
        if let Err(floating) = shown.field.check_settled() {
            return floating.into();
        }
        match (self.link(), &self.advice) {
            (Some(pop), _) => LINK_OF.with(&[&pop.number, &pops.len(), &words::groups(pop)]),
            (_, AdviceState::Thinking(_)) => THINKING,
            (_, AdviceState::Given(advice)) => {
                ITS_MOVE.with(&[&words::placed(shown.pairs[0], advice.placement)])
            }
            _ if !pops.is_empty() => words::CHAIN_AND_POINTS.with(&[&pops.len(), &words::total(pops)]),
            _ if is_lost(&shown.field) => FULL,
            _ => shown.goal().map_or(NOTHING_POPS, |goal| goal.words()),
        }
    }

    pub(super) fn advice_after_chain(&self, advice: &Advice) -> Text {
        AFTER_CHAIN.with(&[&words::placed(self.history.shown().pairs[0], advice.placement)])
    }

    /// Why no pair can be placed on this field.
    pub(super) fn why_no_pair(&self, field: &Field) -> Text {
        match field.check_settled() {
            Err(floating) => floating.into(),
            Ok(()) if is_lost(field) => FULL,
            Ok(()) => CHAIN_FIRST,
        }
    }

    /// The words for the strip, when it has no link's arithmetic to show.
    pub(super) fn remark(&self) -> Text {
        match (&self.advice, self.mode()) {
            _ if self.floats() => FLOATING_ADVICE,
            (AdviceState::Given(advice), _) => advice.aim.map_or(NO_AIM, |aim| {
                let (points, colour) = (words::number(aim.chain.score), words::colour(aim.colour));
                ITS_AIM.with(&[&aim.chain.length, &points, &colour, &(aim.column + 1)])
            }),
            (_, Mode::Paint) => HOW_TO_PAINT,
            (_, Mode::Pairs) => words::HOW_TO_STEER,
        }
    }

    /// What the count of the puzzle's answers has shown so far.
    pub(super) fn verdict(&self) -> Option<Text> {
        match &self.check {
            Check::None => None,
            Check::Counting(_) => Some(puzzle_sheet::CHECKING),
            Check::Done(answers) => Some(puzzle_sheet::verdict(answers)),
        }
    }

    pub(super) fn sentence(&self) -> Text {
        let (headline, shown) = (self.headline(), self.history.shown());
        match (&self.sheet, self.link(), &self.advice) {
            (Some(OpenSheet::Paste(Pasted { problem: Some(problem), .. })), ..) => problem.clone(),
            (Some(OpenSheet::Puzzle), ..) => puzzle_sheet::sentence(&shown, self.verdict()),
            (_, Some(pop), _) => headline.then(&words::POINTS.with(&[&readout::arithmetic(pop)])),
            (.., AdviceState::Given(_)) => headline.then(&self.remark()),
            _ if self.mode() == Mode::Pairs && self.can_place() => {
                headline.then(&self.held_pair.describe(shown.pairs[0], &shown.field))
            }
            _ => headline,
        }
    }
}
