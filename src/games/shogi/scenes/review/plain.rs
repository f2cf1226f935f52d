//! The review for beginners, which calls each move safe, danger or winning, and shows why with an arrow.

use crate::games::shogi::art::board::{ADVICE, DANGER};
use crate::games::shogi::rules::{Action, Move, Position, Shogi};
use crate::games::shogi::scenes::shared::banner::Note;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::layout::{Layout, Spot};
use crate::games::shogi::scenes::shared::{marks, plain_coach, words};
use crate::games::shogi::study::{MoveOutlook, Outlook};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::{Canvas, Clock};

texts! {
    AT_START: "The start of the game.", "はじめの局面です。";
    VERDICT: "Move {0}, {1}: {2}.", "{0}手目、{1}：{2}。";
    THREAT: "The reply: {0}.", "つぎに{0}。";
    FOLLOW_UP: "Next: {0}.", "つぎに{0}。";
    BETTER: "Better: {0}.", "おすすめ：{0}。";
    MISSED: "{0} missed a win here: {1}.", "{0}はここで勝てました：{1}。";
    SLIPS: "{0} {0?move|moves} walked into danger or missed a win.", "あぶない手や、勝ちをのがした手は{0}つです。";
    FLAWLESS: "Nobody walked into danger or missed a quick win.", "あぶない手も、勝ちをのがした手もありません。";
    WORKING: "Going over the game…", "対局を調べています…";
}

/// So many moves are judged in one frame.
const MOVES_PER_FRAME: usize = 4;

pub struct JudgedMove {
    pub before: Position,
    pub played: MoveOutlook,
    /// The best move, if its outlook was better.
    better: Option<MoveOutlook>,
}

impl JudgedMove {
    fn missed_win(&self) -> Option<Move> {
        self.better.filter(|better| better.outlook() == Outlook::Winning).map(|better| better.played)
    }

    fn walked_into_danger(&self) -> bool {
        self.better.is_some() && self.played.outlook() == Outlook::Danger
    }
}

pub struct PlainReview {
    /// The game as it stands before the first move that has not been judged yet.
    game: Shogi,
    pub judged: Vec<JudgedMove>,
    pub is_done: bool,
}

impl PlainReview {
    pub fn new(record: &Record<Shogi>) -> Self {
        Self { game: Shogi::new(record.setup().start), judged: Vec::new(), is_done: false }
    }

    pub fn update(&mut self, record: &Record<Shogi>, clock: &Clock) {
        for _ in 0..MOVES_PER_FRAME {
            let Some(action @ &Action::Move(played)) = record.line().get(self.judged.len()) else {
                self.is_done = true;
                return;
            };
            let (played, best) = (MoveOutlook::of(&self.game, played), MoveOutlook::all(&self.game)[0]);
            let better = (best.outlook() > played.outlook()).then_some(best);
            self.judged.push(JudgedMove { before: *self.game.position(), played, better });
            self.game.apply(action).expect("a recorded move is legal");
        }
        clock.wake_in(0.0);
    }

    /// The number of moves after which each slip is best seen: after a move into danger, when the threat is on the
    /// board, or else before the move that missed a win.
    fn slips_of(&self, counts: impl Fn(&JudgedMove) -> bool) -> Vec<usize> {
        let slips = self.judged.iter().enumerate().filter(|(_, each)| each.better.is_some() && counts(each));
        slips.map(|(index, each)| index + usize::from(each.walked_into_danger())).collect()
    }

    pub fn slips(&self) -> Vec<usize> {
        self.slips_of(|_| true)
    }

    /// The review opens on a person's last slip, which is the one that decided the game.
    pub fn opening_slip(&self, board: &Board) -> Option<usize> {
        let own = self.slips_of(|each| !board.is_computer(each.before.turn()));
        own.last().copied().or(self.slips().last().copied()).filter(|_| self.is_done)
    }

    fn last(&self, board: &Board) -> Option<&JudgedMove> {
        self.judged.get(board.played().checked_sub(1)?)
    }

    /// The move just played, if it walked into danger and is what the review speaks of. A person's missed win
    /// matters more than the rival's slip that allowed it.
    fn last_slip(&self, board: &Board) -> Option<&JudgedMove> {
        let is_outweighed =
            |last: &JudgedMove| board.is_computer(last.before.turn()) && self.missed_win(board).is_some();
        self.last(board).filter(|last| last.walked_into_danger() && !is_outweighed(last))
    }

    fn missed_win(&self, board: &Board) -> Option<Move> {
        self.judged.get(board.played())?.missed_win()
    }

    /// How many moves stand when the player tries again: a move into danger is taken back first.
    pub fn retry_point(&self, board: &Board) -> usize {
        let is_own_slip = self.last_slip(board).is_some_and(|last| !board.is_computer(last.before.turn()));
        board.played() - usize::from(is_own_slip)
    }

    pub fn headline(&self, board: &Board) -> Text {
        match (self.last(board), board.game().ending()) {
            (_, Some(ending)) => words::verdict(ending, board.opponent()),
            (Some(last), _) => {
                let mover = words::player(board.opponent(), last.before.turn());
                VERDICT.with(&[&board.played(), &mover, &plain_coach::word(last.played.outlook())])
            }
            _ if board.played() == 0 => AT_START,
            _ => WORKING,
        }
    }

    pub fn note(&self, board: &Board) -> Note {
        let reason = self.last(board).and_then(|last| {
            let (before, next) = last.played.reason?;
            let text = if last.played.outlook() == Outlook::Danger { THREAT } else { FOLLOW_UP };
            Some(text.with(&[&words::step(next, &before)]))
        });
        if let Some(JudgedMove { before, better: Some(better), .. }) = self.last_slip(board) {
            let better = BETTER.with(&[&words::step(better.played, before)]);
            return Note::coloured(reason.map_or(better.clone(), |reason| reason.then(&better)), DANGER);
        }
        if let Some(win) = self.missed_win(board) {
            let mover = words::subject(board.opponent(), board.position().turn());
            return Note::coloured(MISSED.with(&[&mover, &words::step(win, board.position())]), ADVICE);
        }
        Note::plain(reason.unwrap_or_else(|| match self.slips().len() {
            _ if !self.is_done => WORKING,
            0 => FLAWLESS,
            count => SLIPS.with(&[&count]),
        }))
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, layout: &Layout) {
        match (self.missed_win(board).filter(|_| self.last_slip(board).is_none()), self.last(board)) {
            (Some(win), _) => marks::draw_move(canvas, layout, board.position(), win, ADVICE, 1.0),
            (_, Some(last)) => plain_coach::draw_reason(canvas, layout, &last.played, 1.0),
            _ => {}
        }
        if let Some(JudgedMove { played, .. }) = self.last(board) {
            plain_coach::draw_badge(canvas, layout.badge(Spot::Board(played.played.to())), played.outlook());
        }
    }
}
