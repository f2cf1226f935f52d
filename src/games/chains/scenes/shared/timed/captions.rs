//! The figures beside the fields, and the words at the back of a well.

use super::lane::Lane;
use crate::games::chains::art::{self, GOLD, Grid};
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{Button, Chains, Phase, rate_at};
use crate::games::chains::scenes::shared::bindings::{Bindings, KeySet, PAD_CAPS};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::words::clock;
use crate::ui::{Canvas, Cut, Ink, Rect, around, square, vec2};

texts! {
    TIME: "Time", "時間";
    RATE: "Rate", "レート";
    DRAG: "Drag to move", "なぞって移動";
    TAP: "Tap to turn", "タップで回転";
    PULL: "Pull down to drop", "下に引いて落下";
    BONUS: "All clear +30", "全消し +30";
}

/// The control hints stay in the well until this many pairs have been placed.
pub const HINTED_PAIRS: u32 = 2;
const STAT_HEIGHT: f32 = 42.0;

pub fn versus_figures(game: &Chains) -> Vec<(Text, Text)> {
    let rate = (game.rate() < rate_at(0)).then(|| (RATE, Text::plain(game.rate())));
    rate.into_iter().chain([(TIME, clock(game.play_ticks() / TICKS_A_SECOND))]).collect()
}

/// Draws figures under their captions, as many as there is room for.
pub fn draw_figures(canvas: &mut Canvas, stats: Vec<(Text, Text)>, mut rect: Rect) {
    let theme = canvas.theme;
    for (caption, value) in stats {
        let mut place = rect.cut_top(STAT_HEIGHT);
        if place.h >= STAT_HEIGHT - 6.0 {
            canvas.one_line(caption, place.cut_top(15.0), Ink::new(12.0, theme.muted));
            canvas.one_line(value, place.cut_top(21.0), Ink::new(20.0, theme.ink));
        }
    }
}

/// A reminder, at the back of the well, that the next chain has a bonus.
pub fn draw_bonus(canvas: &mut Canvas, lane: Lane, grid: Grid) {
    let board = lane.board();
    if lane.view.game.setup().is_versus() && board.has_all_clear() && board.phase() != Phase::Ended {
        let size = (grid.side() * 0.55).floor();
        canvas.faded(0.8, |canvas| art::banner(canvas, BONUS, grid.rect.at(0.5, 0.16), size, GOLD));
    }
}

/// A person's controls, written in their well as a game begins.
pub fn draw_control_hints(
    canvas: &mut Canvas,
    Lane { view, seat, .. }: Lane,
    set: KeySet,
    grid: Grid,
    bindings: &Bindings,
    touch: bool,
    by_pad: bool,
) {
    let (game, side) = (view.game, grid.side());
    if game.round() > 1 || game.board(seat).placed() >= HINTED_PAIRS || (touch && bindings.buttons) {
        return;
    }
    let (colour, size) = (WHITE.with_alpha(0.72), (side * 0.42).clamp(11.0, 20.0).floor());
    let area = around(grid.rect.at(0.5, 0.66), vec2(side * 5.4, size * 5.4));
    if touch {
        for (index, text) in [DRAG, TAP, PULL].iter().enumerate() {
            canvas.text(text, area.cell(index, 1, 3, 0.0), Ink::new(size, colour));
        }
        return;
    }
    let buttons = [Button::Left, Button::Drop, Button::Right, Button::Anticlockwise, Button::Clockwise];
    for (index, button) in buttons.into_iter().enumerate() {
        let column = area.cell(index, buttons.len(), 1, side * 0.12);
        let cap = square(column.center() + vec2(0.0, column.w * 0.5), column.w);
        art::button_icon(canvas, button, cap.offset(vec2(0.0, -column.w)).inset(column.w * 0.2), colour);
        canvas.outline(cap, cap.w * 0.22, 1.5, colour);
        let label = if by_pad { PAD_CAPS[button as usize].into() } else { bindings.cap(set, button) };
        canvas.one_line(&label, cap.inset(2.0), Ink::new(size * 1.2, colour));
    }
}

/// Whose well it is, where no scoreboard says so.
pub fn draw_owner(canvas: &mut Canvas, name: &Text, grid: Grid) {
    let size = (grid.side() * 0.55).clamp(13.0, 24.0).floor();
    let area = around(grid.rect.at(0.5, 0.45), vec2(grid.side() * 5.4, size * 1.5));
    canvas.one_line(name, area, Ink::new(size, WHITE.with_alpha(0.5)));
}
