//! The coach: what each legal move is worth, and the badges that say so.

use super::banner::Note;
use super::board::Board;
use super::layout::{Layout, Spot};
use super::loader::{self, LoadProblem, QueryTask};
use super::sprites::Selection;
use super::words;
use crate::games::shogi::rules::Position;
use crate::games::shogi::study::{MoveValue, Verdict, move_values};
use crate::games::shogi::tablebase::Outcome;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Canvas, Clock, Cut, Ink, Rect, Vec2, about, around, vec2};

texts! {
    BEST: "Best: {0}.", "おすすめ：{0}。";
    WAITING: "The coach marks each move on your turn.", "あなたの番に、コーチが一手ずつ結果を示します。";
    LOOKING: "The coach is looking…", "コーチが考え中…";
    UNABLE: "No coach just now: {0}.", "いまはコーチできません：{0}。";
    SHORT_WIN: "win {0}", "勝ち{0}";
    SHORT_DRAW: "draw", "分け";
    SHORT_LOSS: "lose {0}", "負け{0}";
    UNSURE: "{0}?", "{0}？";
}

const LEAST_SIZE: f32 = 11.0;

/// The coach's knowledge of one position.
#[derive(Default)]
pub struct Coach {
    query: Option<QueryTask<Vec<MoveValue>>>,
    problem: Option<LoadProblem>,
    /// The value of every legal move, with the best first. It is empty until the values are known.
    pub values: Vec<MoveValue>,
}

impl Coach {
    pub fn update(&mut self, board: &Board, clock: &Clock) {
        if !board.awaits_person() || !self.values.is_empty() {
            return;
        }
        let ask = || QueryTask::new(move_values(&loader::tablebase(), board.game()));
        if let Some(values) = self.query.get_or_insert_with(ask).answer(&mut self.problem, clock) {
            (self.values, self.query) = (values, None);
        }
    }

    pub fn note(&self, position: &Position) -> Note {
        match (self.values.first(), &self.problem) {
            (Some(best), _) => {
                Note::plain(BEST.with(&[&words::valued_step(best.played, best.verdict, position)]))
            }
            (_, Some(problem)) => Note::problem(UNABLE, problem),
            _ => Note::plain(if self.query.is_some() { LOOKING } else { WAITING }),
        }
    }
}

/// Draws a spot's badge, and returns the spot's accessible name with the values added. A piece's badge
/// shows its best move, and its name lists all its moves. While a piece is picked up, each square that it
/// can go to shows the value of going there.
pub fn mark(
    canvas: &mut Canvas,
    layout: &Layout,
    position: &Position,
    values: &[MoveValue],
    selection: Option<Selection>,
    spot: Spot,
    mut name: Text,
) -> Text {
    let origin = selection.map_or(spot, |selection| selection.spot).origin(position);
    let is_here = |each: &&MoveValue| {
        Some(each.played.origin()) == origin && (selection.is_none() || Spot::Board(each.played.to()) == spot)
    };
    for (index, each) in values.iter().filter(is_here).enumerate() {
        if index == 0 {
            let grown = canvas.entrance((spot, each.played, selection.is_some()), 0.16);
            draw_badge(canvas, layout.badge(spot), each.verdict, each.verdict == values[0].verdict, grown);
        }
        name = words::with_worth(&name, each.played, words::worth(each.verdict), selection.is_some());
    }
    name
}

/// Draws a verdict as a badge. The best moves have a gold rim.
fn draw_badge(canvas: &mut Canvas, place: Rect, verdict: Verdict, is_best: bool, grown: f32) {
    let (face, ink, short) = match verdict.value.outcome() {
        Outcome::Win => (hex(0x1F7A3A), WHITE, SHORT_WIN),
        Outcome::Draw => (WHITE, INK, SHORT_DRAW),
        Outcome::Loss => (hex(0xA8322A), WHITE, SHORT_LOSS),
    };
    let sized = |text: Text| {
        let text = if verdict.is_exact { text } else { UNSURE.with(&[&text]) };
        (canvas.size_to_fit(&text, place.w - 10.0, place.h * 0.68), text)
    };
    // Where the whole phrase would be too small to read, as in a hand, it is cut short.
    let whole = Some(sized(words::value(verdict.value))).filter(|(size, _)| *size >= LEAST_SIZE);
    let (size, text) = whole.unwrap_or_else(|| sized(short.with(&[&verdict.value.plies()])));
    let badge = around(place.center(), vec2((canvas.text_width(&text, size) + 16.0).min(place.w), place.h));
    canvas.moved(about(badge.center(), Vec2::splat(grown), 0.0), |canvas| {
        let (rim, width) = if is_best { (hex(0xFFD23F), 2.5) } else { (ink, 1.0) };
        canvas.fill(badge, badge.h / 2.0, rim);
        canvas.fill(badge.inset(width), badge.h / 2.0 - width, face);
        canvas.text(&text, badge.pad(2.0, 0.0), Ink::new(size, ink));
    });
}
