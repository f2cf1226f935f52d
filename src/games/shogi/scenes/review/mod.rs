//! The review screen, which shows who was winning at each move and which moves threw away a win or a draw.

mod analysis;
mod graph;

use crate::games::shogi::art::board::{ADVICE, DANGER};
use crate::games::shogi::scenes::shared::banner::{self, Note, Tone};
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::move_list::{Column, Step};
use crate::games::shogi::scenes::shared::sheets::{SheetControl, Sheets};
use crate::games::shogi::scenes::shared::{board_view, links, loader, marks, words};
use crate::games::shogi::study::{MoveValue, ReviewedPosition};
use crate::games::shogi::tablebase::{Outcome, Value};
use crate::play::text::texts;
use crate::play::{Link, MAX_ACTIONS, Record, Text};
use crate::ui::words::{BACK, CLOSE, MORE, NEXT, SHARE};
use crate::ui::{Button, Cut, Frame, Gesture, Icon, Input, Key, Progress, Rect, Request, Save, Scene, Ui};
use analysis::Analysis;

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
    SLIP: "Slip", "ミス";
    NEXT_SLIP: "Next slip", "次のミス";
    RETRY: "Retry", "指し直す";
    RETRY_HERE: "Try again from here", "ここから指し直す";
}

fn is_in_doubt(played: Option<MoveValue>) -> bool {
    played.is_some_and(|played| !played.verdict.is_exact)
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Graph,
    NextSlip,
    Flip,
}

pub struct ReviewScene {
    board: Board,
    analysis: Analysis,
    /// Until the player steps, the first slip is shown as soon as it is found.
    is_guided: bool,
    graph: Rect,
    column: Column,
    sheets: Sheets,
}

impl ReviewScene {
    pub fn open(link: &Link, ui: &mut Ui) -> Result<Self, Text> {
        let shown = link.number(links::REVIEW_KEY, 0..=MAX_ACTIONS as u64)?.unwrap_or(0) as usize;
        let mut board = Board::new(Record::from_link(link)?, ui.now());
        board.is_locked = true;
        board.rewind(shown);
        let (graph, column, sheets) = Default::default();
        Ok(Self {
            analysis: Analysis::new(board.record()),
            board,
            is_guided: shown == 0,
            graph,
            column,
            sheets,
        })
    }

    /// The review of the position shown, if it is ready. A resignation shares the review of the position
    /// before it.
    fn shown_review(&self) -> Option<ReviewedPosition> {
        self.analysis.review().reviewed().get(self.shown()).copied()
    }

    fn shown(&self) -> usize {
        self.board.played().min(self.analysis.review().total() - 1)
    }

    /// How many moves came before each slip.
    fn slips(&self) -> Vec<usize> {
        let review = self.analysis.review();
        (0..review.reviewed().len()).filter(|&index| review.reviewed()[index].mistake.is_some()).collect()
    }

    /// Describes the move by which a side that was already lost shortened its defence the most, if any move
    /// shortened it.
    fn worst_defence(&self) -> Option<Text> {
        let review = self.analysis.review();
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

    fn seek(&mut self, count: usize, ui: &mut Ui) {
        self.is_guided = false;
        self.board.seek(count, ui);
    }

    fn next_slip(&mut self, ui: &mut Ui) {
        let slips = self.slips();
        if let Some(&slip) = slips.iter().find(|&&slip| slip > self.shown()).or(slips.first()) {
            self.seek(slip, ui);
            ui.autosave();
        }
    }

    fn step(&mut self, step: Step, ui: &mut Ui) {
        self.seek(step.from(self.board.played()), ui);
        ui.autosave();
    }

    fn headline(&self) -> Text {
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

    fn note(&self) -> Note {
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
            (_, _, 0) if self.analysis.review().reviewed().iter().any(|entry| is_in_doubt(entry.played)) => {
                Note::plain(NONE_FOUND)
            }
            (_, _, 0) => {
                Note::plain(self.worst_defence().map_or(FLAWLESS, |shortening| FLAWLESS.then(&shortening)))
            }
            (_, _, count) => Note::plain(MISTAKES.with(&[&count])),
        }
    }

    fn tools(&self) -> [Button; 6] {
        let (record, played) = (self.board.record(), self.board.played());
        let retry = Button::tool(Request::Visit(record.link()), Icon::Again, RETRY).named(RETRY_HERE);
        [
            Button::tool(Step::Back, Icon::Back, BACK).enabled(played > 0),
            Button::tool(Step::On, Icon::Next, NEXT).enabled(played < record.line().len()),
            Button::tool(Control::NextSlip, Icon::Fast, SLIP)
                .named(NEXT_SLIP)
                .enabled(!self.slips().is_empty()),
            retry.enabled(self.board.game().ending().is_none()),
            Button::tool(Request::Visit(record.link_to(record.line().len())), Icon::Close, CLOSE),
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }
}

impl Scene for ReviewScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        match (input.on(), &input.gesture) {
            (Some(Control::Graph), Gesture::Press { at, .. } | Gesture::Drag { at }) => {
                let total = self.analysis.review().total();
                self.seek(graph::index_at(self.graph, total, at.x), ui);
            }
            // The address changes once, when the finger lifts.
            (Some(Control::Graph), _) => ui.autosave(),
            (Some(Control::NextSlip), Gesture::Tap { .. }) => self.next_slip(ui),
            (Some(Control::Flip), Gesture::Tap { .. }) => self.board.is_flipped ^= true,
            _ => match input.tapped() {
                Some(step) => self.step(step, ui),
                None => _ = self.sheets.input(input, ui),
            },
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        match (Step::of_key(key), key.name.as_str()) {
            (Some(step), _) => self.step(step, ui),
            _ if !key.down || key.command => return false,
            (_, "KeyN") => self.next_slip(ui),
            (_, "KeyF") => self.board.is_flipped ^= true,
            _ => return false,
        }
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        loader::update(ui);
        self.analysis.update(ui);
        if self.is_guided
            && let Some(&first) = self.slips().first()
        {
            self.step(Step::To(first), ui);
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let mut frame = Frame::new(ui, 6);
        frame.draw_header(ui, &words::REVIEW);
        banner::draw(ui, &frame, self.headline(), Tone::Calm);
        let area = if frame.wide { &mut frame.spare } else { &mut frame.stage };
        let strip = area.cut_bottom((area.h * if frame.wide { 0.3 } else { 0.125 }).clamp(52.0, 120.0));
        self.graph = strip.pad((strip.w - frame.tools.w) / 2.0, 0.0);
        area.cut_bottom(6.0);
        self.note().draw(ui, banner::reserve(&mut frame, 38.0, 80.0));

        let (layout, entry) = (self.board.layout(&frame), self.shown_review());
        board_view::draw(ui, &mut self.board, &layout, None, &[]);
        if let Some(ReviewedPosition { position, played: Some(played), mistake: Some(mistake), .. }) = entry {
            marks::draw_move(ui, &layout, &position, played.played, DANGER, 0.55);
            marks::draw_move(ui, &layout, &position, mistake.better.played, ADVICE, 1.0);
        }
        if frame.wide {
            self.column.draw(ui, &self.board, frame.spare);
        }
        graph::draw(ui, self.graph, &self.analysis.review(), self.shown(), &self.board, Control::Graph);
        frame.draw_tools(ui, &self.tools());
        self.sheets.draw(ui);
    }

    fn status(&self) -> Text {
        let status = words::status(&self.board, None, self.headline()).then(&self.note().text);
        self.sheets.status().unwrap_or(status)
    }

    fn save(&self) -> Option<Save> {
        Some(Save::new(links::review(self.board.record(), self.board.played()), &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        vec![
            SheetControl::NewGame.button(),
            Button::new(Control::Flip, words::FLIP_BOARD).icon(Icon::Flip),
            links::editor_button(self.board.position()),
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            SheetControl::Offline.button(),
        ]
    }
}
