//! What a text says about a game, and the game that comes of playing it out.

use super::error::NotationError;
use super::written::WrittenMove;
use crate::games::shogi::rules::{
    Action, Draft, Ending, Position, Reason, Setup, Shogi, ShogiError, Side, Squares,
};
use crate::play::text::texts;
use crate::play::{Game, Record, RecordError, Text, quote};

texts! {
    ENDED_BY_TRY: "The game ends at move {0}, because a lion on the far rank was not captured. lishogi and pychess may play on from there, but the later moves were left out.",
        "いちばん奥の段のライオンが取られなかったので、{0}手目でトライ勝ちです。lishogi や pychess では続くことがありますが、あとの手は読みとばしました。";
    ENDED_BY_REPETITION: "The game ends at move {0}, where a position comes up a third time. The later moves were left out.",
        "同じ局面が3回あらわれたので、{0}手目で千日手です。あとの手は読みとばしました。";
    FIRST_TRY_WINS: "Here the first lion to reach the far rank wins. lishogi and pychess give this game to the second.",
        "ここでは先にトライしたライオンの勝ちです。lishogi や pychess では、あとのライオンの勝ちになります。";
    NOT_ON_BOARD: "The record's result, {0}, is not on the board, so it was left out.", "棋譜の結果{0}は盤上の結果ではないので、読みとばしました。";
}

pub enum Entry {
    Move(WrittenMove),
    Resignation(Side),
    Unreadable,
}

pub struct Step {
    pub entry: Entry,
    pub text: String,
    /// A word that was passed over just before it. If this step fails, that word was probably a move.
    pub word_before: Option<String>,
}

/// How a record says that its game ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// With no side, it is the player to move who resigns.
    Resigns(Option<Side>),
    Wins(Side),
    Draw,
    /// A mate, a loss on time or a foul, whose winner the record does not name.
    Decided,
    Unfinished,
}

#[derive(Default)]
pub struct Transcript {
    /// There is none if the text does not say where the game starts.
    pub start: Option<Draft>,
    pub steps: Vec<Step>,
    /// The result, and how the record spells it.
    pub result: Option<(Claim, String)>,
    /// The number of moves after which an address shows the game.
    pub shown: usize,
    pub remarks: Vec<Text>,
}

impl Transcript {
    pub fn remark(&mut self, remark: Text) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub fn has_moves(&self) -> bool {
        self.steps.iter().any(|step| !matches!(step.entry, Entry::Unreadable))
    }

    /// Whether it is just a position, which need not be one that a game can start from.
    pub fn is_position(&self) -> bool {
        self.steps.is_empty() && !matches!(self.result, Some((Claim::Resigns(_), _)))
    }

    pub fn start_or_usual(&self) -> Draft {
        self.start.clone().unwrap_or_else(|| (&Position::start()).into())
    }

    /// Adds the moves of a transcript that goes on from this one.
    pub fn extend(&mut self, next: Self) {
        self.steps.extend(next.steps);
        self.result = next.result;
        next.remarks.into_iter().for_each(|remark| self.remark(remark));
    }

    /// The game for two players, and the remarks on whatever is not in it.
    pub fn play(&self) -> Result<(Record<Shogi>, Vec<Text>), Text> {
        let start = self.start_or_usual().position()?;
        let (mut record, mut remarks) =
            (Record::<Shogi>::new(Setup { start, ..Setup::default() }), self.remarks.clone());
        for (index, step) in self.steps.iter().enumerate() {
            let cut_short = match record.state().ending().map(|ending| ending.reason) {
                Some(Reason::Try) => Some(ENDED_BY_TRY),
                Some(Reason::Repetition) => Some(ENDED_BY_REPETITION),
                _ => None,
            };
            if let Some(remark) = cut_short {
                remarks.insert(0, remark.with(&[&index]));
                return Ok((record, remarks));
            }
            let action = step.action(&record).map_err(|reason| match &step.word_before {
                Some(word) if !record.state().is_over() => (word, NotationError::Unreadable),
                _ => (&step.text, reason),
            });
            let at_move = |(text, reason): (&String, _)| RecordError::AtMove {
                number: index + 1,
                text: quote(text),
                reason,
            };
            record.play(action.map_err(at_move)?)?;
        }
        remarks.extend(self.conclude(&mut record)?);
        Ok((record, remarks))
    }

    /// Plays a resignation. Any other result must be on the board already, or it earns a remark.
    fn conclude(&self, record: &mut Record<Shogi>) -> Result<Option<Text>, Text> {
        let (position, ending) = (*record.state().position(), record.state().ending());
        if let Some(Ending { winner: Some(winner), reason: Reason::Try }) = ending
            && position.lion(winner.other()).is_some_and(|at| Squares::far_rank(winner.other()).contains(at))
            && !position.is_lion_attacked(winner.other())
        {
            return Ok(Some(FIRST_TRY_WINS));
        }
        let Some((claim, spelling)) = &self.result else { return Ok(None) };
        let is_on_board = match (*claim, ending.map(|ending| ending.winner)) {
            (Claim::Resigns(side), None) => {
                record.play(Action::Resign(side.unwrap_or(position.turn())))?;
                true
            }
            (Claim::Resigns(side), Some(winner)) => winner == Some(side.unwrap_or(position.turn()).other()),
            (Claim::Wins(side), Some(winner)) => winner == Some(side),
            (Claim::Draw, Some(winner)) => winner.is_none(),
            (Claim::Decided, Some(winner)) => winner.is_some(),
            (claim, _) => claim == Claim::Unfinished,
        };
        Ok((!is_on_board).then(|| NOT_ON_BOARD.with(&[&quote(spelling)])))
    }
}

impl Step {
    fn action(&self, record: &Record<Shogi>) -> Result<Action, NotationError> {
        let last = match record.actions().last() {
            Some(Action::Move(played)) => Some(played.to()),
            _ => None,
        };
        match &self.entry {
            _ if record.state().is_over() => Err(ShogiError::GameOver.into()),
            Entry::Move(written) => written.resolve(record.state().position(), last).map(Action::Move),
            Entry::Resignation(side) => Ok(Action::Resign(*side)),
            Entry::Unreadable => Err(NotationError::Unreadable),
        }
    }
}
