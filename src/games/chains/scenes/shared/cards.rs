//! The cards that both the lab and the puzzles show: a strip of words, and the pairs to come.

use crate::games::chains::art;
use crate::games::chains::rules::Pair;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Cut, Ink, Rect, square, vec2};

texts! {
    NEXT_PAIRS: "Next", "つぎ";
    NO_MORE: "No more pairs", "残りなし";
}

pub const RADIUS: f32 = 14.0;

pub fn draw_card(canvas: &mut Canvas, rect: Rect) {
    let well = canvas.theme.well;
    canvas.fill(rect, RADIUS, well);
}

pub fn draw_words(canvas: &mut Canvas, rect: Rect, text: Text) {
    draw_card(canvas, rect);
    let ink = Ink::new((rect.h * 0.27).clamp(14.0, 16.0).floor(), canvas.theme.ink);
    canvas.text(&text, rect.pad(8.0, 2.0), ink);
    canvas.announce(rect, text);
}

/// The pairs after the one in hand.
pub fn draw_queue(canvas: &mut Canvas, mut rect: Rect, pairs: &[Pair]) {
    art::panel(canvas, rect, RADIUS);
    let faint = Ink::new(14.0, WHITE.with_alpha(0.7));
    if pairs.is_empty() {
        return canvas.text(NO_MORE, rect.inset(8.0), faint);
    }
    let caption = if rect.w > rect.h * 1.8 {
        rect.cut_left(rect.w * 0.35)
    } else {
        rect.cut_top(26.0).offset(vec2(0.0, 3.0))
    };
    canvas.text(NEXT_PAIRS, caption, faint);
    let side = ((rect.h - 14.0) / 2.0).min(rect.w * 0.36).min(54.0);
    for (index, &pair) in pairs.iter().enumerate() {
        let across = (index as f32 - (pairs.len() - 1) as f32 / 2.0) * side * 1.2;
        art::pair(
            canvas,
            pair,
            square(rect.center() + vec2(across, 0.0), side * if index == 0 { 2.0 } else { 1.6 }),
        );
    }
}
