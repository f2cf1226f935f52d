//! The moves so far, to step through: a column beside the board, or a strip under it.

use super::board::Board;
use super::words;
use crate::games::shogi::rules::{Action, Origin, Position};
use crate::games::shogi::study::notation::book_move;
use crate::play::text::texts;
use crate::play::{Language, Text};
use crate::ui::words::{BACK, NEXT};
use crate::ui::{Button, Clock, Cut, Icon, Ink, Key, Rect, TOUCH, Ui, square};

texts! {
    START: "Opening", "はじめ";
    NUMBERED: "Move {0}. {1}", "{0}手目。{1}";
    NO_MOVES: "Moves will be listed here.", "ここに棋譜が並びます。";
}

const GAP: f32 = 4.0;
/// The least width of a move in the strip, in English and in Japanese.
const CHIP_WIDTHS: [f32; 2] = [76.0, 88.0];

#[derive(Clone, Copy, Hash)]
pub enum Step {
    Back,
    On,
    To(usize),
}

impl Step {
    pub fn of_key(key: &Key) -> Option<Self> {
        match key.name.as_str() {
            _ if !key.down || key.command => None,
            "Comma" => Some(Self::Back),
            "Period" => Some(Self::On),
            _ => None,
        }
    }

    /// How many actions stand played after this step, if `played` did before it.
    pub fn from(self, played: usize) -> usize {
        match self {
            Self::Back => played.saturating_sub(1),
            Self::On => played + 1,
            Self::To(count) => count,
        }
    }
}

/// The list beside the board. It scrolls to the present move whenever that or its own height changes.
#[derive(Default)]
pub struct Column {
    /// The number of moves played and the height, as of the last update.
    shown: Option<(usize, f32)>,
    changed_at: f64,
}

impl Column {
    pub fn update(&mut self, board: &Board, area: Rect, clock: &Clock) {
        let shown = Some((board.played(), area.h));
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.changed_at = clock.now();
        }
    }

    pub fn draw(&self, ui: &mut Ui<Step>, board: &Board, area: Rect) {
        if area.h > TOUCH {
            draw_column(ui, board, area, self.changed_at == ui.now());
        }
    }
}

/// The button that goes to the position after `count` of the board's `steps`.
fn draw_chip(ui: &mut Ui<Step>, board: &Board, steps: &[(Action, Position)], count: usize, rect: Rect) {
    let chip = |label: Text| Button::new(Step::To(count), label).chosen(count == board.played());
    let Some(index) = count.checked_sub(1) else { return chip(START).draw(ui, rect) };
    let (action, before) = (steps[index].0, &steps[index].1);
    let name = NUMBERED.with(&[&count, &words::action(action, before)]);
    match action {
        Action::Move(played) if ui.language == Language::Japanese => {
            let last = match steps[..index].last() {
                Some((Action::Move(last), _)) => Some(last.to()),
                _ => None,
            };
            // The move names its animal, so the picture's room goes to the words.
            let (face, ink) = chip(name).draw_blank(ui, rect);
            ui.one_line(book_move(played, before, last), face.pad(4.0, 0.0), Ink::new(15.0, ink));
        }
        Action::Move(played) => {
            let label = match played.origin() {
                Origin::Hand(_) => format!("↓{}", played.to()),
                Origin::Board(from) if before.piece_at(played.to()).is_some() => {
                    format!("{from}×{}", played.to())
                }
                Origin::Board(from) => format!("{from}-{}", played.to()),
            };
            chip(Text::plain(label)).named(name).draw_with(ui, rect, before.mover(played));
        }
        Action::Resign(_) => chip(words::RESIGN).named(name).draw(ui, rect),
    }
}

/// Draws the list. If `follow` is set, it scrolls to the present move.
fn draw_column(ui: &mut Ui<Step>, board: &Board, area: Rect, follow: bool) {
    let (theme, window, pitch) = (ui.theme, area.inset(6.0), TOUCH + GAP);
    ui.fill(area, 16.0, theme.well);
    if board.line().is_empty() {
        return ui.text(NO_MOVES, window.inset(6.0), Ink::new(14.0, theme.muted));
    }
    // The start has a row of its own, so that each later row is one move by each side.
    let row_of = |count: usize| count.div_ceil(2);
    let top = row_of(board.played()) as f32 * pitch;
    let height = (row_of(board.line().len()) + 1) as f32 * pitch - GAP;
    let steps: Vec<_> = board.steps().collect();
    ui.scroll("moves", window, height, follow.then_some((top, top + TOUCH)), |ui, list| {
        // One more row is drawn past each edge, so that the keyboard can reach the moves that are out of
        // view.
        let first = (((window.y - list.y) / pitch) as usize).saturating_sub(1);
        for count in (first * 2).saturating_sub(1)
            ..=board.line().len().min((first + (window.h / pitch) as usize + 3) * 2)
        {
            let row = Rect { y: list.y + row_of(count) as f32 * pitch, h: TOUCH, ..list };
            draw_chip(
                ui,
                board,
                &steps,
                count,
                if count == 0 { row } else { row.cell((count + 1) % 2, 2, 1, GAP) },
            );
        }
    });
}

/// Draws the moves around the present one in a row, with buttons that step back and on.
pub fn draw_strip(ui: &mut Ui<Step>, board: &Board, mut area: Rect) {
    let steps: Vec<_> = board.steps().collect();
    let (played, last) = (board.played(), steps.len());
    let slot = |rect: Rect| square(rect.center(), TOUCH);
    area.cut_left(GAP);
    let (next, back) = (slot(area.cut_right(TOUCH)), slot(area.cut_right(TOUCH + 2.0 * GAP)));
    let slots = ((area.w / (CHIP_WIDTHS[ui.language as usize] + GAP)) as usize).max(1);
    let first = played.saturating_sub(slots / 2).min((last + 1).saturating_sub(slots));
    for (index, count) in (first..=last).take(slots).enumerate() {
        draw_chip(ui, board, &steps, count, area.pad(0.0, 3.0).cell(index, slots, 1, GAP));
    }
    Button::round(Step::Back, Icon::Back, BACK).enabled(played > 0).draw(ui, back);
    Button::round(Step::On, Icon::Next, NEXT).enabled(played < last).draw(ui, next);
}
