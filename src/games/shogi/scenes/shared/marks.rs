//! Draws the marks on the board: the last move, where a piece may go, an attacked lion and a hint.

use super::board::Board;
use super::layout::{Layout, Spot};
use super::sprites::{SLIDE_SECONDS, Selection};
use crate::games::shogi::art;
use crate::games::shogi::art::board::{DANGER, HIGHLIGHT};
use crate::games::shogi::rules::{Move, Origin, Position, Reason, Side};
use crate::ui::theme::{AMBER, WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Icon, Vec2, about, square};

pub fn draw_below(
    canvas: &mut Canvas,
    board: &Board,
    layout: &Layout,
    selection: Option<Selection>,
    moves: &[Move],
) {
    let rect = |square| layout.rect(Spot::Board(square));
    if let Some(last) = board.last_move() {
        let strength = if selection.is_some() { 0.25 } else { 0.8 };
        art::board::fill_square(canvas, rect(last.to()), hex(0xF7C948).with_alpha(strength));
        if let Origin::Board(from) = last.origin() {
            art::board::fill_square(canvas, rect(from), hex(0xF7C948).with_alpha(strength * 0.55));
            let heading = rect(last.to()).center() - rect(from).center();
            let turn = about(rect(from).center(), Vec2::ONE, heading.x.atan2(-heading.y));
            canvas.moved(turn, |canvas| {
                canvas.tinted(art::board::PawPrints, rect(from), hex(0x7A6420).with_alpha(strength * 0.5))
            });
        }
    }
    for lion in board.in_danger().filter_map(|side| board.position().lion(side)) {
        art::board::fill_square(canvas, rect(lion), DANGER.with_alpha(0.85));
    }
    let Some(selection) = selection else { return };
    let grown = canvas.entrance(("marks", selection.spot), 0.14);
    for legal in moves {
        let aimed = selection.pointer.is_some_and(|pointer| rect(legal.to()).contains(pointer));
        if board.is_warned_against(*legal) {
            art::signs::fatal_square(canvas, rect(legal.to()), grown);
            continue;
        }
        art::board::fill_square(
            canvas,
            rect(legal.to()),
            if aimed { WHITE } else { HIGHLIGHT.with_alpha(0.78 * grown) },
        );
        art::board::step_mark(canvas, rect(legal.to()), board.position().turn(), grown);
    }
}

/// `changed_at` is the time of the last move, after which the marks on the lions spring up.
pub fn draw_above(canvas: &mut Canvas, board: &Board, layout: &Layout, changed_at: f64) {
    let (position, rect) = (board.position(), |square| layout.rect(Spot::Board(square)));
    let ending = board.game().ending().filter(|ending| ending.reason == Reason::Try);
    let crowned = ending.and_then(|ending| position.lion(ending.winner?));
    let warned = board.in_danger().filter(|_| !board.has_threat_arrow && board.outlooks.is_empty());
    for lion in warned.filter_map(|side| position.lion(side)).chain(crowned) {
        let corner = rect(lion).at(0.86, 0.13);
        let grown =
            simple_easing::back_out(canvas.progress(changed_at + f64::from(SLIDE_SECONDS) * 0.6, 0.25));
        canvas.moved(about(corner, Vec2::splat(grown), 0.0), |canvas| {
            if crowned.is_some() {
                canvas.tinted(Icon::Star, square(corner, layout.cell * 0.56), WHITE);
                canvas.tinted(Icon::Star, square(corner, layout.cell * 0.44), AMBER);
            } else {
                art::board::warning_mark(canvas, rect(lion));
            }
        });
    }
    if let Some(best) = board.hint {
        draw_move(canvas, layout, position, best, art::board::ADVICE, 1.0);
    }
}

/// Draws a move that has not been made, such as a hint. A `weight` of 1 gives a bold arrow.
pub fn draw_move(
    canvas: &mut Canvas,
    layout: &Layout,
    position: &Position,
    legal: Move,
    colour: Color,
    weight: f32,
) {
    let Some(from) = Spot::of_mover(legal, position) else { return };
    let to = Spot::Board(legal.to());
    let (start, end, shown) = (layout.rect(from), layout.rect(to), canvas.entrance(("advice", legal), 0.2));
    if let Spot::Board(_) = from {
        let tip = start.center().lerp(end.center(), 0.6 + 0.4 * shown);
        art::board::arrow(canvas, start.center(), tip, layout.cell * 0.095 * weight, colour);
    } else {
        // An arrow from the hand would cross other pieces, and seem to point from them.
        let ghost = layout.pose(to, position.turn());
        canvas.faded(0.6 * shown * weight, |canvas| {
            canvas.moved(
                about(ghost.centre, Vec2::splat(weight), ghost.turn * std::f32::consts::PI),
                |canvas| canvas.art(position.mover(legal), square(ghost.centre, ghost.size)),
            )
        });
        art::board::outline_square(canvas, start, colour);
        art::board::outline_square(canvas, end, colour);
    }
}

/// Draws an arrow from each piece that attacks a side's lion.
pub fn draw_attacks(canvas: &mut Canvas, layout: &Layout, position: &Position, side: Side) {
    let Some(lion) = position.lion(side) else { return };
    let centre = |square| layout.rect(Spot::Board(square)).center();
    for attacker in position.attackers(lion, side.other()) {
        art::board::arrow(canvas, centre(attacker), centre(lion), layout.cell * 0.07, DANGER);
    }
}
