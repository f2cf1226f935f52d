//! What the review says about the position shown, and about the game as a whole.

use std::cell::Ref;

use super::analysis::Analysis;
use super::graph;
use crate::games::shogi::art::board::DANGER;
use crate::games::shogi::scenes::shared::banner::Note;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::words;
use crate::games::shogi::study::{MoveValue, Review, ReviewedPosition};
use crate::games::shogi::tablebase::Outcome;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    AT_START: "At the start: {0}", "はじめの局面：{0}";
    AFTER: "After move {0}: {1}", "{0}手目のあと：{1}";
    WINNING: "{0} in {1}", "{1}手で{0}";
    SENTENCE: "{0}.", "{0}。";
    DRAWN: "Best play draws.", "おたがい正しく指せば引き分け。";
    UNKNOWN: "not known yet.", "まだわかりません。";
    THREW_WIN: "{0} threw away a win with move {1}.", "{0}は{1}手目で勝ちをのがしました。";
    THREW_CHANCE: "{0} threw away a likely win with move {1}.", "{0}は{1}手目で勝てそうな形をのがしました。";
    THREW_DRAW: "{0} threw away a draw with move {1}.", "{0}は{1}手目で引き分けをのがしました。";
    MAY_HAVE: "{0} may have thrown away a draw with move {1}.", "{0}は{1}手目で引き分けをのがしたかもしれません。";
    NONE_FOUND: "No slip is certain: repetitions leave some moves in doubt.", "はっきりしたミスはありません（千日手がからむ手をのぞく）。";
    BETTER: "Better: {0}.", "おすすめ：{0}。";
    MISTAKES: "{0} {0?move|moves} threw away a win or a draw.", "勝ちや引き分けをのがした手は{0}つです。";
    FLAWLESS: "Nobody threw away a win or a draw.", "勝ちや引き分けをのがした手はありません。";
    HASTENED: "{0} sped up the loss most with move {1}, which loses in {2}.", "{0}は{1}手目で負けをいちばん早めました（{2}手で負け）。";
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

    /// How many moves came before each slip. If there is none, the worst defence stands in.
    pub fn slips(&self) -> Vec<usize> {
        (0..self.review.reviewed().len()).filter(|&index| self.better(index).is_some()).collect()
    }

    /// The slip that the review opens on. It is the first by a person, or failing that the computer's.
    pub fn opening_slip(&self) -> Option<usize> {
        let slips = self.slips();
        let is_by_person =
            |&&index: &&usize| !self.board.is_computer(self.review.reviewed()[index].position.turn());
        slips
            .iter()
            .find(is_by_person)
            .or(slips.first().filter(|_| self.analysis.progress().is_none()))
            .copied()
    }

    /// The move to show in place of the one that was played after `index` moves.
    pub fn better(&self, index: usize) -> Option<MoveValue> {
        let defence = self.analysis.worst_defence.filter(|&(at, _)| at == index).map(|(_, best)| best);
        self.review.reviewed().get(index)?.mistake.map(|mistake| mistake.better).or(defence)
    }

    /// Says who went wrong with the move after `index` moves, and how.
    fn blame(&self, index: usize) -> Text {
        let ReviewedPosition { position, verdict, played, .. } = self.review.reviewed()[index];
        let text = match verdict.value.outcome() {
            Outcome::Win if verdict.is_exact => THREW_WIN,
            Outcome::Win => THREW_CHANCE,
            Outcome::Draw if is_in_doubt(played) => MAY_HAVE,
            Outcome::Draw => THREW_DRAW,
            Outcome::Loss => HASTENED,
        };
        let left = played.map_or(0, |played| played.verdict.value.plies());
        text.with(&[&words::subject(self.board.opponent(), position.turn()), &(index + 1), &left])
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
        if let Some((entry, better)) = self.shown_review().zip(self.better(self.shown())) {
            let better = words::valued_step(better.played, better.verdict, &entry.position);
            return Note::coloured(self.blame(self.shown()).then(&BETTER.with(&[&better])), DANGER);
        }
        let slips = self.review.reviewed().iter().filter(|entry| entry.mistake.is_some()).count();
        match (&self.analysis.problem, self.analysis.progress(), slips) {
            (Some(problem), ..) => Note::problem(UNABLE, problem),
            (_, Some(share), _) => Note { progress: Some(share), ..Note::plain(WORKING) },
            (_, _, 0) if self.review.reviewed().iter().any(|entry| is_in_doubt(entry.played)) => {
                Note::plain(NONE_FOUND)
            }
            (_, _, 0) => Note::plain(
                self.analysis.worst_defence.map_or(FLAWLESS, |(index, _)| FLAWLESS.then(&self.blame(index))),
            ),
            (_, _, count) => Note::plain(MISTAKES.with(&[&count])),
        }
    }
}
