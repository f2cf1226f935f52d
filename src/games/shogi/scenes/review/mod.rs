//! The review screen, which shows who was winning at each move and which moves threw away a win or a draw.

mod analysis;
mod commentary;
mod graph;
mod plain;

use super::shared::aids::Aids;
use super::shared::banner::{self, Note, Tone};
use super::shared::board::Board;
use super::shared::cast::Cast;
use super::shared::layout::{Places, Spot};
use super::shared::move_list::{Column, Step};
use super::shared::sheets::{self, SheetControl, Sheets};
use super::shared::sprites::Sprites;
use super::shared::{board_view, links, marks, words};
use crate::games::shogi::art::board::{ADVICE, DANGER};
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::study::ReviewedPosition;
use crate::play::saves::{Kind, games};
use crate::play::text::texts;
use crate::play::{Game, Link, MAX_ACTIONS, Record, Saving, Text};
use crate::ui::words::{BACK, CLOSE, NEXT};
use crate::ui::{
    Button, Context, Cut, Frame, Gesture, Icon, Input, Key, Rect, Request, Scene, Target, Ui, sound,
};
use analysis::Analysis;
use commentary::Commentary;
use plain::PlainReview;

texts! {
    SLIP: "Slip", "ミス";
    NEXT_SLIP: "Next slip", "次のミス";
    RETRY: "Retry", "指し直す";
    RETRY_HERE: "Try again from here", "ここから指し直す";
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Board(Spot),
    Step(Step),
    Sheet(SheetControl),
    Graph,
    NextSlip,
    Exact,
    Flip,
    Export,
    Close,
}

pub struct ReviewScene {
    /// The game in the link, which is only looked at and so is never saved.
    record: Record<Shogi>,
    analysis: Analysis,
    plain: PlainReview,
    /// Until the player steps, the first slip is shown as soon as it is found.
    is_guided: bool,
    is_flipped: bool,
    /// They say whether the review is plain, and are passed on to the games that are started from here.
    aids: Aids,
    cast: Option<Cast>,
    sprites: Sprites,
    column: Column,
    sheets: Sheets,
}

impl ReviewScene {
    pub fn open(link: &Link, cx: &Context) -> Result<Self, Text> {
        let shown = link.number(links::REVIEW_KEY, 0..=MAX_ACTIONS as u64)?.unwrap_or(0) as usize;
        let (mut record, aids) = (Record::from_link(link)?, Aids::read(link)?);
        record.seek(shown);
        let (analysis, (sprites, column, sheets)) = (Analysis::new(&record), Default::default());
        Ok(Self {
            plain: PlainReview::new(&record),
            cast: Cast::of(record.setup().opponent, cx),
            record,
            analysis,
            is_guided: shown == 0,
            is_flipped: false,
            aids,
            sprites,
            column,
            sheets,
        })
    }

    fn board(&self) -> Board<'_> {
        let has_threat_arrow = self.plain().is_some();
        Board { is_flipped: self.is_flipped, is_locked: true, has_threat_arrow, ..Board::new(&self.record) }
    }

    fn commentary(&self) -> Commentary<'_> {
        Commentary::new(self.board(), &self.analysis)
    }

    /// The plain review, if that is the one on screen.
    fn plain(&self) -> Option<&PlainReview> {
        (self.aids.plain == Some(true)).then_some(&self.plain)
    }

    fn slips(&self) -> Vec<usize> {
        self.plain().map_or_else(|| self.commentary().slips(), PlainReview::slips)
    }

    /// The headline and the note under it.
    fn remarks(&self) -> (Text, Note) {
        match self.plain() {
            Some(plain) => (plain.headline(&self.board()), plain.note(&self.board())),
            None => (self.commentary().headline(), self.commentary().note()),
        }
    }

    fn step(&mut self, step: Step, cx: &mut Context) {
        self.is_guided = false;
        let played = self.record.actions().len();
        self.record.seek(step.from(played));
        if self.record.actions().len() != played {
            cx.play_higher(sounds::PLACE, 5.0);
        }
    }

    fn next_slip(&mut self, cx: &mut Context) {
        let (slips, shown) = (self.slips(), self.commentary().shown());
        if let Some(&slip) = slips.iter().find(|&&slip| slip > shown).or(slips.first()) {
            self.step(Step::To(slip), cx);
        }
    }

    /// Returns to the saved game that has these moves, just as it was left. If there is none, the moves
    /// open as a game.
    fn close(&self, cx: &mut Context) {
        let whole = self.record.link_to(self.record.line().len());
        let same =
            games::starting_at(cx.store, &whole.start()).into_iter().filter(|saved| saved.link == whole);
        // A retry from the last move has the same moves as its game, and must not stand in for it.
        let saved = same.min_by_key(|saved| saved.details.kind == Kind::Practice);
        cx.play(sound::TICK);
        cx.request(Request::Return(self.aids.written_in(whole), saved.map(|saved| saved.id)));
    }

    /// The places that every screen has, and the graph's.
    fn places(&self, safe: Rect) -> (Places, Rect) {
        let mut frame = Frame::new(safe, 6);
        let area = if frame.wide { &mut frame.spare } else { &mut frame.stage };
        let strip = area.cut_bottom((area.h * if frame.wide { 0.3 } else { 0.125 }).clamp(52.0, 120.0));
        area.cut_bottom(6.0);
        let note = banner::reserve(&mut frame, 38.0, 80.0);
        let graph = strip.pad((strip.w - frame.tools.w) / 2.0, 0.0);
        let mut layout = self.board().layout(&frame);
        layout.has_portraits = self.cast.is_some();
        (Places { frame, note, layout }, graph)
    }

    fn tools(&self) -> [Button<Control>; 6] {
        let (record, played) = (&self.record, self.record.actions().len());
        let retry_point = self.plain().map_or(played, |plain| plain.retry_point(&self.board()));
        let retry = Request::Practise(self.aids.written_in(record.link_to(retry_point)));
        [
            Button::tool(Control::Step(Step::Back), Icon::Back, BACK).enabled(played > 0),
            Button::tool(Control::Step(Step::On), Icon::Next, NEXT).enabled(played < record.line().len()),
            Button::tool(Control::NextSlip, Icon::Fast, SLIP)
                .named(NEXT_SLIP)
                .enabled(!self.slips().is_empty()),
            Button::tool(retry, Icon::Again, RETRY)
                .named(RETRY_HERE)
                .enabled(!record.state().is_over() || retry_point < played),
            Button::tool(Control::Close, Icon::Close, CLOSE),
            Button::more_tool(),
        ]
    }
}

impl Scene for ReviewScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match (input.control, &input.gesture) {
            (Control::Graph, Gesture::Press { at, .. } | Gesture::Drag { at }) => {
                let total = self.analysis.review().total();
                self.step(Step::To(graph::index_at(self.places(cx.safe).1, total, at.x)), cx);
            }
            (Control::Sheet(control), _) => self.sheets.input(&input.with(control), cx),
            (Control::Step(step), Gesture::Tap { .. }) => self.step(step, cx),
            (Control::NextSlip, Gesture::Tap { .. }) => self.next_slip(cx),
            (Control::Exact, Gesture::Tap { .. }) => self.aids.plain = Some(self.plain().is_none()),
            (Control::Flip, Gesture::Tap { .. }) => self.is_flipped ^= true,
            (Control::Export, Gesture::Tap { .. }) => self.sheets.open_export(&self.record, cx),
            (Control::Close, Gesture::Tap { .. }) => self.close(cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        match (Step::of_key(key), key.name.as_str()) {
            (Some(step), _) => self.step(step, cx),
            _ if !key.down || key.command => return false,
            (_, "KeyN") => self.next_slip(cx),
            (_, "KeyF") => self.is_flipped ^= true,
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) {
        self.sheets.update(cx);
        let slip = if self.plain().is_some() {
            self.plain.update(&self.record, cx);
            self.is_guided.then(|| self.plain.opening_slip(&self.board()))
        } else {
            self.analysis.update(&self.record, cx);
            self.is_guided.then(|| self.commentary().opening_slip())
        };
        slip.flatten().inspect(|&slip| self.step(Step::To(slip), cx));
        let (places, board) = (self.places(cx.safe).0, Board::new(&self.record));
        self.sprites.update(board.pieces(), &places.layout, None, cx);
        self.cast.iter_mut().for_each(|cast| cast.update(&board, false, cx));
        self.column.update(&board, places.frame.spare, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let (Places { frame, note, layout }, graph) = self.places(ui.safe);
        let (board, commentary) = (self.board(), self.commentary());
        frame.draw_header(ui, &words::REVIEW);
        let (headline, remark) = self.remarks();
        banner::draw(ui, &frame, headline, Tone::Calm);
        remark.draw(ui, note);
        ui.part(Control::Board, |ui| board_view::draw(ui, &board, &self.sprites, &layout, None, &[]));
        self.cast.iter().for_each(|cast| cast.draw(ui, &layout));
        if let Some(plain) = self.plain() {
            plain.draw(ui, &board, &layout);
        } else if let Some(ReviewedPosition { position, played: Some(played), .. }) =
            commentary.shown_review()
            && let Some(better) = commentary.better(commentary.shown())
        {
            marks::draw_move(ui, &layout, &position, played.played, DANGER, 0.55);
            marks::draw_move(ui, &layout, &position, better.played, ADVICE, 1.0);
        }
        if frame.wide {
            ui.part(Control::Step, |ui| self.column.draw(ui, &board, frame.spare));
        }
        match self.plain() {
            Some(plain) => {
                graph::draw_signs(ui, graph, &plain.judged, self.analysis.review().total(), &board)
            }
            None => graph::draw(ui, graph, &self.analysis.review(), commentary.shown(), &board),
        }
        ui.target(Target::surface(Control::Graph, graph).draggable(true));
        frame.draw_tools(ui, &self.tools());
        ui.part(Control::Sheet, |ui| self.sheets.draw(ui));
    }

    fn status(&self) -> Text {
        let (headline, note) = self.remarks();
        let status = words::status(&self.board(), None, headline).then(&note.text);
        self.sheets.status().unwrap_or(status)
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(links::review(&self.record, self.record.actions().len(), self.aids))
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            sheets::new_game_button(self.aids).map(Control::Sheet),
            Button::new(Control::Exact, words::EXACT_DISTANCES)
                .icon(Icon::Graph)
                .chosen(self.plain().is_none()),
            Button::new(Control::Flip, words::FLIP_BOARD).icon(Icon::Flip),
            links::editor_button(self.board().position()),
            Button::share(),
            Button::new(Control::Export, words::EXPORT).icon(Icon::Copy),
            sheets::offline_button().map(Control::Sheet),
            Button::ladder(Shogi::NAME),
        ]
    }
}
