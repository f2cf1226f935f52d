//! The puzzles, chapter by chapter.

use std::convert::Infallible;

use crate::games::chains::art::{self, GOLD, Grid, NIGHT};
use crate::games::chains::scenes::shared::{links, words};
use crate::games::chains::study::puzzles::{self, Chapter, Puzzle, Solved};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::theme::WHITE;
use crate::ui::{
    Context, Cut, Frame, Icon, Ink, Input, Rect, Request, Scene, TOUCH, Target, Ui, about, square, vec2,
};

texts! {
    PROGRESS: "{0} of {1} solved", "{1}問中{0}問クリア";
    TILE: "Puzzle {0}, {1}-chain", "第{0}問、{1}連鎖";
    TILE_SOLVED: "Puzzle {0}, {1}-chain, solved", "第{0}問、{1}連鎖、クリア";
}

const GAP: f32 = 10.0;
const NARROWEST_CARD: f32 = 340.0;
const WIDEST_PAGE: f32 = 1140.0;
const CARD_PADDING: f32 = 10.0;
const HEADING: f32 = 28.0;
const TIP: f32 = 46.0;
/// A tile's height over its width.
const TILE_SHAPE: f32 = 1.45;
/// The rows of a field that a tile shows.
const TILE_ROWS: u8 = 8;

pub struct PuzzleListScene {
    solved: Solved,
    /// How many frames it has been shown for. The first one scrolls to the first unsolved puzzle.
    frames: u8,
}

impl PuzzleListScene {
    pub fn new(cx: &mut Context) -> Self {
        Self { solved: Solved::load(cx.store), frames: 0 }
    }

    fn progress(&self) -> Text {
        PROGRESS.with(&[&self.solved.count(), &puzzles::all().len()])
    }

    fn draw_header(&self, ui: &mut Ui<Infallible>, header: Rect) {
        let (theme, accent) = (ui.theme, ui.accent);
        let mut header = Frame::draw_corners(ui, header);
        ui.text(words::PUZZLES, header.cut_top(27.0), Ink::new(22.0, theme.vivid(accent)));
        ui.text(self.progress(), header, Ink::new(13.0, theme.muted));
    }

    fn draw_chapter(&self, ui: &mut Ui<Infallible>, card: Rect, chapter: Chapter) {
        let theme = ui.theme;
        let own: Vec<_> = puzzles::all().iter().filter(|puzzle| puzzle.chapter == chapter).collect();
        ui.card(card, 18.0, 2.0);
        let mut rest = card.inset(CARD_PADDING);
        let (heading, tip) =
            (rest.cut_top(HEADING).pad(4.0, 0.0), rest.cut_top(TIP).cut_top(TIP - 8.0).pad(4.0, 0.0));
        ui.text(chapter.title(), heading, Ink::new(19.0, theme.ink).left());
        ui.text(chapter.tip(), tip, Ink::new(13.0, theme.muted).left());
        ui.announce(heading, chapter.title());
        ui.announce(tip, chapter.tip());
        for (index, puzzle) in own.iter().enumerate() {
            self.draw_tile(ui, rest.cell(index, own.len(), 1, 6.0), puzzle);
        }
    }

    fn draw_tile(&self, ui: &mut Ui<Infallible>, tile: Rect, puzzle: &'static Puzzle) {
        let (solved, is_next) = (self.solved.has(puzzle), self.solved.first_unsolved() == Some(puzzle));
        let (visit, name) = (Request::Visit(links::puzzle(puzzle)), if solved { TILE_SOLVED } else { TILE });
        let scale = if ui.is_pressed(visit.clone()) { 0.94 } else { 1.0 };
        ui.target(Target::new(visit, tile, name.with(&[&puzzle.number, &puzzle.goal])).preferred(is_next));
        ui.moved(about(tile.center(), vec2(scale, scale), 0.0), |ui| {
            if is_next {
                let accent = ui.accent;
                ui.fill(tile.inset(-3.0), 13.0, accent);
            }
            art::panel(ui, tile, 10.0);
            let side = (tile.w - 8.0) / 6.0;
            let rect = tile.inset(4.0).cut_bottom(side * f32::from(TILE_ROWS));
            art::field(ui, Grid { rect, rows: TILE_ROWS }, &puzzle.field);
            art::banner(ui, puzzle.number, tile.at(0.5, 0.0) + vec2(0.0, 14.0), 17.0, WHITE);
            if solved {
                let corner = tile.at(1.0, 0.0) + vec2(-6.0, 5.0);
                ui.disc(corner, 10.0, GOLD);
                ui.tinted(Icon::Check, square(corner, 14.0), NIGHT);
            }
        });
    }
}

impl Scene for PuzzleListScene {
    /// Every button is a request to the shell.
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn refresh(&mut self, cx: &mut Context) {
        self.solved = Solved::load(cx.store);
    }

    fn update(&mut self, _cx: &mut Context) {
        self.frames = self.frames.saturating_add(1);
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let mut page = ui.safe.pad(((ui.safe.w - WIDEST_PAGE) / 2.0).max(8.0), 8.0);
        self.draw_header(ui, page.cut_top(TOUCH));
        page.cut_top(GAP);
        let across = ((page.w / NARROWEST_CARD) as usize).clamp(1, 3);
        let down = Chapter::ALL.len().div_ceil(across);
        let tile = ((page.w + GAP) / across as f32 - GAP - 2.0 * CARD_PADDING) / 5.0 - 5.0;
        let pitch = 2.0 * CARD_PADDING + HEADING + TIP + tile * TILE_SHAPE + GAP;
        let height = pitch * down as f32;
        let row = self.solved.first_unsolved().map_or(0, |puzzle| puzzle.chapter as usize / across) as f32;
        let reveal = (self.frames == 1).then_some((row * pitch, (row + 1.0) * pitch));
        page.cut_top(((page.h - height) / 3.0).max(0.0));
        ui.scroll("puzzles", page, height, reveal, |ui, mut content| {
            content.cut_bottom(GAP);
            ui.grid(|ui| {
                for (index, chapter) in Chapter::ALL.into_iter().enumerate() {
                    self.draw_chapter(ui, content.cell(index, across, down, GAP), chapter);
                }
            });
        });
    }

    fn status(&self) -> Text {
        self.progress()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
