//! What the review says about the position shown, and about the game as a whole.

use std::cell::Ref;

use super::analysis::Analysis;
use super::graph;
use crate::games::shogi::art::board::DANGER;
use crate::games::shogi::scenes::shared::banner::Note;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::words;
use crate::games::shogi::study::{MoveValue, Review, ReviewedPosition};
use crate::games::shogi::tablebase::{Outcome, Value};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    AT_START: "At the start: {0}", "はじめの局面：{0}";
    AFTER: "After move {0}: {1}", "{0}手目のあと：{1}";
    WINNING: "{0} in {1}", "{1}手で{0}";
    SENTENCE: "{0}.", "{0}。";
    DRAWN: "Best play draws.", "おたがい正しく指せば引き分け。";
    UNKNOWN: "not known yet.", "まだわかりません。";
    THREW_WIN: "Move {0} threw away a win.", "{0}手目で勝ちをのがしました。";
    THREW_CHANCE: "Move {0} threw away a likely win.", "{0}手目で勝てそうな形をのがしました。";
    THREW_DRAW: "Move {0} threw away a draw.", "{0}手目で引き分けをのがしました。";
    MAY_HAVE: "Move {0} may have thrown away a draw.", "{0}手目で引き分けをのがしたかもしれません。";
    NONE_FOUND: "No slip is certain: repetitions leave some moves in doubt.", "はっきりしたミスはありません（千日手がからむ手をのぞく）。";
    BETTER: "Better: {0}.", "おすすめ：{0}。";
    MISTAKES: "{0} {0?move|moves} threw away a win or a draw.", "勝ちや引き分けをのがした手は{0}つです。";
    FLAWLESS: "Nobody threw away a win or a draw.", "勝ちや引き分けをのがした手はありません。";
    HASTENED: "Move {0} sped up the loss most: {1}, not {2}.", "{0}手目で負けがいちばん早まりました（{2}手から、{1}）。";
    WORKING: "Going over the game…", "対局を調べています…";
    UNABLE: "No review just now: {0}.", "いまは調べられません：{0}。";
}

fn is_in_doubt(played: Option<MoveValue>) -> bool {
    played.is_some_and(|played| !played.verdict.is_exact)
}

pub struct Commentary<'a> {
    board: Board<'a>,
    analysis: &'a Analysis,
    review: Ref<'a, Review>,
}

impl<'a> Commentary<'a> {
    pub fn new(board: Board<'a>, analysis: &'a Analysis) -> Self {
        Self { board, analysis, review: analysis.review() }
    }

    /// The review of the position shown, if it is ready. A resignation shares the review of the position
    /// before it.
    pub fn shown_review(&self) -> Option<ReviewedPosition> {
        self.review.reviewed().get(self.shown()).copied()
    }

    pub fn shown(&self) -> usize {
        self.board.played().min(self.review.total() - 1)
    }

    /// How many moves came before each slip.
    pub fn slips(&self) -> Vec<usize> {
        let review = &self.review;
        (0..review.reviewed().len()).filter(|&index| review.reviewed()[index].mistake.is_some()).collect()
    }

    /// Describes the move by which a side that was already lost shortened its defence the most, if any move
    /// shortened it.
    fn worst_defence(&self) -> Option<Text> {
        let review = &self.review;
        let shortenings = review.reviewed().iter().enumerate().filter_map(|(index, entry)| {
            let (Value::Loss(longest), played) = (entry.verdict.value, entry.played?.verdict) else {
                return None;
            };
            Some((longest.saturating_sub(played.value.plies()), index, played, longest))
        });
        let (_, index, played, longest) =
            shortenings.filter(|shortening| shortening.0 > 0).max_by_key(|shortening| shortening.0)?;
        Some(HASTENED.with(&[&(index + 1), &words::worth(played), &longest]))
    }

    pub fn headline(&self) -> Text {
        let standing = match (self.board.game().ending(), self.shown_review()) {
            (Some(ending), _) => words::verdict(ending, self.board.opponent()),
            (_, None) => UNKNOWN,
            (_, Some(ReviewedPosition { position, verdict, .. })) => {
                match verdict.value.winner(position.turn()) {
                    None => DRAWN,
                    Some(winner) => {
                        let won = WINNING.with(&[&graph::wins(&self.board, winner), &verdict.value.plies()]);
                        SENTENCE.with(&[&words::hedged(won, verdict)])
                    }
                }
            }
        };
        match self.shown() {
            0 => AT_START.with(&[&standing]),
            count => AFTER.with(&[&count, &standing]),
        }
    }

    pub fn note(&self) -> Note {
        if let Some(ReviewedPosition { position, verdict, played, mistake: Some(mistake) }) =
            self.shown_review()
        {
            let threw = match verdict.value.outcome() {
                Outcome::Win if verdict.is_exact => THREW_WIN,
                Outcome::Win => THREW_CHANCE,
                _ if is_in_doubt(played) => MAY_HAVE,
                _ => THREW_DRAW,
            };
            let better = words::valued_step(mistake.better.played, mistake.better.verdict, &position);
            return Note::coloured(threw.with(&[&(self.shown() + 1)]).then(&BETTER.with(&[&better])), DANGER);
        }
        match (&self.analysis.problem, self.analysis.progress(), self.slips().len()) {
            (Some(problem), ..) => Note::problem(UNABLE, problem),
            (_, Some(share), _) => Note { progress: Some(share), ..Note::plain(WORKING) },
            (_, _, 0) if self.review.reviewed().iter().any(|entry| is_in_doubt(entry.played)) => {
                Note::plain(NONE_FOUND)
            }
            (_, _, 0) => {
                Note::plain(self.worst_defence().map_or(FLAWLESS, |shortening| FLAWLESS.then(&shortening)))
            }
            (_, _, count) => Note::plain(MISTAKES.with(&[&count])),
        }
    }
}
