//! The graph: a bar for each position, on the winner's side of the middle and taller as the win nears.

use super::plain::JudgedMove;
use crate::games::shogi::art::board::DANGER;
use crate::games::shogi::art::signs::SAFE;
use crate::games::shogi::art::tile;
use crate::games::shogi::rules::Side;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::words;
use crate::games::shogi::study::{Outlook, Review, ReviewedPosition};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Cut, Ink, Rect, around, square, vec2};

texts! {
    GRAPH: "Graph of who is winning, move by move", "一手ごとの勝ち負けのグラフ";
    WINS: "{0} wins", "{0}の勝ち";
    SIGNS: "Signs for each move: safe, danger or winning", "一手ごとのしるし：あんぜん、あぶない、かてる";
    YOU_WIN: "You win", "あなたの勝ち";
}

/// A win this many plies away, or more, has the shortest bar.
const FAR_PLIES: f32 = 80.0;
const SHORTEST: f32 = 0.35;

/// The width of the legend at the left, which says whose each half of the graph is.
const LEGEND_WIDTH: f32 = 72.0;

fn plot(mut rect: Rect) -> Rect {
    rect.cut_left(LEGEND_WIDTH);
    rect.pad(10.0, 6.0)
}

pub fn wins(board: &Board, side: Side) -> Text {
    if board.is_computer(side.other()) {
        YOU_WIN
    } else {
        WINS.with(&[&words::player(board.opponent(), side)])
    }
}

/// The position whose bar is nearest to `x`.
pub fn index_at(rect: Rect, total: usize, x: f32) -> usize {
    (((x - plot(rect).x) / plot(rect).w * total as f32) as usize).min(total - 1)
}

/// Draws the well, with a half and a label for each side.
fn draw_ground(canvas: &mut Canvas, rect: Rect, near: Side, label: impl Fn(Side) -> Text) {
    let theme = canvas.theme;
    canvas.fill(rect, 12.0, theme.well);
    canvas.line(vec2(rect.x + 8.0, rect.center().y), plot(rect).at(1.0, 0.5), 1.0, theme.line);
    for side in Side::ALL {
        let mut half = Rect { w: LEGEND_WIDTH + 8.0, ..rect }.cell(usize::from(side == near), 1, 2, 0.0);
        canvas.fill(around(half.cut_left(16.0).at(0.6, 0.5), vec2(5.0, 14.0)), 2.5, tile::colour(side));
        canvas.text(label(side), half, Ink::new(11.0, theme.ink).left());
    }
}

/// Draws the plain review's graph of `total` positions: each move's sign, in the half of the side that made it.
pub fn draw_signs(canvas: &mut Canvas, rect: Rect, judged: &[JudgedMove], total: usize, board: &Board) {
    let (plot, near, ink) = (plot(rect), board.near(), canvas.theme.ink);
    let pitch = plot.w / total as f32;
    let x = |index: usize| plot.x + (index as f32 + 0.5) * pitch;
    draw_ground(canvas, rect, near, |side| words::player(board.opponent(), side));
    let cursor = canvas.glide("graph cursor", x(board.played().min(total - 1)), 0.1);
    canvas.line(vec2(cursor, rect.y + 4.0), vec2(cursor, rect.bottom() - 4.0), 2.0, ink);
    // A very long game gets a sign for each pixel. The stride is odd, so that both sides have some.
    for (index, each) in judged.iter().enumerate().step_by((1.0 / pitch) as usize | 1) {
        let centre = vec2(x(index + 1), plot.at(0.0, if each.before.turn() == near { 0.77 } else { 0.23 }).y);
        match each.played.outlook() {
            Outlook::Safe => canvas.disc(centre, (pitch * 0.7).clamp(1.0, 4.0), SAFE),
            outlook => canvas.art(outlook, square(centre, (pitch * 2.0).clamp(14.0, 22.0).floor())),
        }
    }
    canvas.announce(rect, SIGNS);
}

/// Draws the graph. The bars of the side at the bottom of the screen point down, toward its end of the
/// board.
pub fn draw(canvas: &mut Canvas, rect: Rect, review: &Review, shown: usize, board: &Board) {
    let (theme, plot, reviewed, near) = (canvas.theme, plot(rect), review.reviewed(), board.near());
    let (pitch, middle) = (plot.w / review.total() as f32, plot.center().y);
    let x = |index: usize| plot.x + (index as f32 + 0.5) * pitch;
    draw_ground(canvas, rect, near, |side| wins(board, side));
    // A very long game gets a bar for each pixel.
    let stride = ((1.0 / pitch).ceil() as usize).max(1);
    let width = (pitch * stride as f32 * 0.8).min(18.0);
    for (index, ReviewedPosition { position, verdict, .. }) in reviewed.iter().enumerate().step_by(stride) {
        let Some(winner) = verdict.value.winner(position.turn()) else {
            canvas.fill(around(vec2(x(index), middle), vec2(width, 4.0)), 2.0, theme.muted);
            continue;
        };
        let nearness = 1.0 - (f32::from(verdict.value.plies()) / FAR_PLIES).min(1.0).sqrt();
        let height = plot.h / 2.0 * (SHORTEST + (1.0 - SHORTEST) * nearness);
        let bar = Rect::new(
            x(index) - width / 2.0,
            if winner == near { middle } else { middle - height },
            width,
            height,
        );
        canvas.fill(
            bar,
            (width / 2.0).min(3.0),
            tile::colour(winner).with_alpha(if verdict.is_exact { 1.0 } else { 0.45 }),
        );
    }
    let cursor = canvas.glide("graph cursor", x(shown), 0.1);
    canvas.line(vec2(cursor, rect.y + 4.0), vec2(cursor, rect.bottom() - 4.0), 2.0, theme.ink);
    canvas.disc(vec2(cursor, middle), 4.5, theme.ink);
    for (index, entry) in reviewed.iter().enumerate().filter(|(_, entry)| entry.mistake.is_some()) {
        // A mistake is marked in the half of the player who made it.
        let centre = vec2(x(index), plot.at(0.0, f32::from(entry.position.turn() == near)).y);
        let centre = vec2(centre.x, centre.y.max(rect.y + 9.0).min(rect.bottom() - 9.0));
        canvas.disc(centre, 8.0, WHITE);
        canvas.disc(centre, 7.0, DANGER);
        canvas.text("?", square(centre, 14.0), Ink::new(11.0, WHITE));
    }
    canvas.announce(rect, GRAPH);
}
