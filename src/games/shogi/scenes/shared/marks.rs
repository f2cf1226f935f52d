//! Draws the marks on the board: the last move, where a piece may go, an attacked lion and a hint.

use super::board::Board;
use super::layout::{Layout, Spot};
use super::sprites::{SLIDE_SECONDS, Selection};
use crate::games::shogi::art;
use crate::games::shogi::art::board::{DANGER, HIGHLIGHT};
use crate::games::shogi::rules::{Move, Origin, Position, Reason};
use crate::ui::theme::{AMBER, WHITE, hex};
use crate::ui::{Color, Cut, Icon, Ui, Vec2, about, square};

pub fn draw_below(ui: &mut Ui, board: &Board, layout: &Layout, selection: Option<Selection>, moves: &[Move]) {
    let rect = |square| layout.rect(Spot::Board(square));
    if let Some(last) = board.last_move() {
        let strength = if selection.is_some() { 0.25 } else { 0.8 };
        art::board::fill_square(ui, rect(last.to()), hex(0xF7C948).with_alpha(strength));
        if let Origin::Board(from) = last.origin() {
            art::board::fill_square(ui, rect(from), hex(0xF7C948).with_alpha(strength * 0.55));
            let heading = rect(last.to()).center() - rect(from).center();
            let turn = about(rect(from).center(), Vec2::ONE, heading.x.atan2(-heading.y));
            ui.moved(turn, |ui| {
                ui.tinted(art::board::PawPrints, rect(from), hex(0x7A6420).with_alpha(strength * 0.5))
            });
        }
    }
    for lion in board.in_danger().filter_map(|side| board.position().lion(side)) {
        art::board::fill_square(ui, rect(lion), DANGER.with_alpha(0.85));
    }
    let Some(selection) = selection else { return };
    let grown = ui.entrance(("marks", selection.spot), 0.14);
    for legal in moves {
        let aimed = selection.pointer.is_some_and(|pointer| rect(legal.to()).contains(pointer));
        art::board::fill_square(
            ui,
            rect(legal.to()),
            if aimed { WHITE } else { HIGHLIGHT.with_alpha(0.78 * grown) },
        );
        art::board::step_mark(ui, rect(legal.to()), board.position().turn(), grown);
    }
}

pub fn draw_above(ui: &mut Ui, board: &Board, layout: &Layout) {
    let (position, rect) = (board.position(), |square| layout.rect(Spot::Board(square)));
    let ending = board.game().ending().filter(|ending| ending.reason == Reason::Try);
    let crowned = ending.and_then(|ending| position.lion(ending.winner?));
    for lion in board.in_danger().filter_map(|side| position.lion(side)).chain(crowned) {
        let corner = rect(lion).at(0.86, 0.13);
        let grown = simple_easing::back_out(ui.progress(board.since + f64::from(SLIDE_SECONDS) * 0.6, 0.25));
        ui.moved(about(corner, Vec2::splat(grown), 0.0), |ui| {
            if crowned.is_some() {
                ui.tinted(Icon::Star, square(corner, layout.cell * 0.56), WHITE);
                ui.tinted(Icon::Star, square(corner, layout.cell * 0.44), AMBER);
            } else {
                art::board::warning_mark(ui, rect(lion));
            }
        });
    }
    if let Some(best) = board.advice {
        draw_move(ui, layout, position, best, art::board::ADVICE, 1.0);
    }
}

/// Draws a move that has not been made, such as a hint. A `weight` of 1 gives a bold arrow.
pub fn draw_move(ui: &mut Ui, layout: &Layout, position: &Position, legal: Move, colour: Color, weight: f32) {
    let mut spots = Spot::pieces(position).into_iter().map(|(spot, _)| spot);
    let Some(from) = spots.find(|spot| spot.origin(position) == Some(legal.origin())) else { return };
    let to = Spot::Board(legal.to());
    let (start, end, shown) = (layout.rect(from), layout.rect(to), ui.entrance(("advice", legal), 0.2));
    if let Spot::Board(_) = from {
        let tip = start.center().lerp(end.center(), 0.6 + 0.4 * shown);
        art::board::arrow(ui, start.center(), tip, layout.cell * 0.095 * weight, colour);
    } else {
        // An arrow from the hand would cross other pieces, and seem to point from them.
        let ghost = layout.pose(to, position.turn());
        ui.faded(0.6 * shown * weight, |ui| {
            ui.moved(about(ghost.centre, Vec2::splat(weight), ghost.turn * std::f32::consts::PI), |ui| {
                ui.art(position.mover(legal), square(ghost.centre, ghost.size))
            })
        });
        art::board::outline_square(ui, start, colour);
        art::board::outline_square(ui, end, colour);
    }
}
