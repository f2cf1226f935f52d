//! Draws the table: board, hands, marks and pieces.

use super::layout::{Layout, Spot};
use super::meadow::{self, DANGER, SUNLIGHT};
use super::table::{Hint, Table};
use super::tokens::{Grip, SLIDE_SECONDS};
use super::{tile, words};
use crate::games::shogi::rules::{Move, Origin, Reason, Side, Square};
use crate::play::Game;
use crate::play::sort_by_key;
use crate::ui::theme::{AMBER, INK, WHITE, hex, mix};
use crate::ui::{Color, Cut, Icon, Ink, Target, Ui, Vec2, about, around, square, vec2};

/// Letters on wood.
const BURNT: Color = hex(0x573714);

pub fn draw(ui: &mut Ui, table: &mut Table, layout: &Layout, grip: Option<Grip>) {
    let moves = grip.map(|grip| table.moves_from(grip.spot)).unwrap_or_default();
    let under_finger = grip.and_then(|grip| layout.square_at(grip.pointer?));
    for side in Side::ALL {
        draw_tray(ui, table, layout, side);
    }
    draw_ground(ui, layout);
    draw_marks_below(ui, table, layout, grip, &moves);
    table.tokens.draw(ui, layout, grip);

    for legal in moves.iter().filter(|legal| table.position().piece_at(legal.to()).is_some()) {
        ui.art(meadow::Sights, layout.rect(Spot::Board(legal.to())));
    }
    if let Some(square) = under_finger {
        let legal = moves.iter().any(|legal| legal.to() == square);
        meadow::border(
            ui,
            layout.rect(Spot::Board(square)),
            if legal { INK } else { WHITE.with_alpha(0.75) },
        );
    }
    draw_marks_above(ui, table, layout);
    declare_targets(ui, table, layout, grip);
}

fn draw_tray(ui: &mut Ui, table: &Table, layout: &Layout, side: Side) {
    let (theme, tray, colour) = (ui.theme, layout.tray(side), tile::colour(side));
    let on_turn = table.position().turn() == side && !table.game().is_over();
    let lit = ui.glide(("tray", side), f32::from(on_turn), 0.2);
    meadow::stand(ui, tray, side, lit);

    let (plate, name) = (layout.nameplate(side), words::player(table.opponent(), side));
    let size = (layout.cell * 0.15).clamp(14.0, 18.0);
    let ink = Ink::new(size, if layout.wide { mix(theme.muted, theme.ink, lit) } else { BURNT });
    let width = ui.text_width(&name, size) + size * 1.5;
    // Across a table, the far player reads the screen upside down.
    let upside_down =
        !layout.wide && !layout.is_near(side) && !table.is_computer(side) && !table.is_computer(side.other());
    if layout.wide || plate.w > width {
        let mut plate = around(plate.center(), vec2(width.min(plate.w), plate.h));
        ui.moved(about(plate.center(), Vec2::splat(if upside_down { -1.0 } else { 1.0 }), 0.0), |ui| {
            let emblem = square(plate.cut_left(size * 1.5).at(0.35, 0.52), size * 0.9);
            let facing = if layout.is_near(side) || upside_down { 1.0 } else { -1.0 };
            ui.moved(about(emblem.center(), Vec2::splat(facing), 0.0), |ui| {
                ui.tinted(tile::Silhouette, emblem, colour)
            });
            ui.text(&name, plate, ink);
        });
    }
}

fn draw_ground(ui: &mut Ui, layout: &Layout) {
    let rect = |file, rank| layout.rect(Spot::Board(Square::new(file, rank)));
    let grid = rect(0, 0).combine_with(rect(Square::FILES - 1, Square::RANKS - 1));
    meadow::frame(ui, layout.board, layout.cell);
    meadow::bed(ui, grid, layout.cell);
    for at in Square::all() {
        meadow::plot(ui, rect(at.file(), at.rank()), at.rank() * Square::FILES + at.file());
    }
    let rim = grid.x - layout.board.x;
    let ink = Ink::new((rim * 0.72).max(9.0), BURNT);
    for file in 0..Square::FILES {
        ui.text(
            char::from(b'a' + file),
            square(vec2(rect(file, 0).center().x, grid.bottom() + rim * 0.48), 20.0),
            ink,
        );
    }
    for rank in 0..Square::RANKS {
        ui.text(rank + 1, square(vec2(grid.x - rim * 0.54, rect(0, rank).center().y), 20.0), ink);
    }
}

fn draw_marks_below(ui: &mut Ui, table: &Table, layout: &Layout, grip: Option<Grip>, moves: &[Move]) {
    let rect = |square| layout.rect(Spot::Board(square));
    if let Some(last) = table.last_move() {
        let strength = if grip.is_some() { 0.25 } else { 0.8 };
        meadow::wash(ui, rect(last.to()), hex(0xF7C948).with_alpha(strength));
        if let Origin::Board(from) = last.origin() {
            meadow::wash(ui, rect(from), hex(0xF7C948).with_alpha(strength * 0.55));
            let heading = rect(last.to()).center() - rect(from).center();
            let turn = about(rect(from).center(), Vec2::ONE, heading.x.atan2(-heading.y));
            ui.moved(turn, |ui| {
                ui.tinted(meadow::Paws, rect(from), hex(0x7A6420).with_alpha(strength * 0.5))
            });
        }
    }
    for lion in table.in_danger().filter_map(|side| table.position().lion(side)) {
        meadow::wash(ui, rect(lion), DANGER.with_alpha(0.85));
    }
    let Some(grip) = grip else { return };
    let grown = ui.entrance(("marks", grip.spot), 0.14);
    for legal in moves {
        let aimed = grip.pointer.is_some_and(|pointer| rect(legal.to()).contains(pointer));
        meadow::wash(ui, rect(legal.to()), if aimed { WHITE } else { SUNLIGHT.with_alpha(0.78 * grown) });
        meadow::step_mark(ui, rect(legal.to()), table.position().turn(), grown);
    }
}

fn draw_marks_above(ui: &mut Ui, table: &Table, layout: &Layout) {
    let (position, rect) = (table.position(), |square| layout.rect(Spot::Board(square)));
    let ending = table.game().ending().filter(|ending| ending.reason == Reason::Try);
    let crowned = ending.and_then(|ending| position.lion(ending.winner?));
    for lion in table.in_danger().filter_map(|side| position.lion(side)).chain(crowned) {
        let corner = rect(lion).at(0.86, 0.13);
        let grown = simple_easing::back_out(ui.progress(table.since + f64::from(SLIDE_SECONDS) * 0.6, 0.25));
        ui.moved(about(corner, Vec2::splat(grown), 0.0), |ui| {
            if crowned.is_some() {
                ui.tinted(Icon::Star, square(corner, layout.cell * 0.56), WHITE);
                ui.tinted(Icon::Star, square(corner, layout.cell * 0.44), AMBER);
            } else {
                meadow::alarm(ui, rect(lion));
            }
        });
    }
    if let Hint::Shown(best) = table.hint
        && let Some((from, _)) =
            Spot::pieces(position).into_iter().find(|(spot, _)| spot.origin(position) == Some(best.origin()))
    {
        let (start, end, shown) = (layout.rect(from), rect(best.to()), ui.entrance("hint", 0.2));
        if let Spot::Board(_) = from {
            meadow::arrow(
                ui,
                start.center(),
                start.center().lerp(end.center(), 0.6 + 0.4 * shown),
                layout.cell * 0.095,
            );
        } else {
            // An arrow from the hand would cross other pieces, and seem to point from them.
            let ghost = layout.pose(Spot::Board(best.to()), position.turn());
            ui.faded(0.6 * shown, |ui| {
                ui.moved(about(ghost.centre, Vec2::ONE, ghost.turn * std::f32::consts::PI), |ui| {
                    ui.art(position.mover(best), square(ghost.centre, ghost.size))
                })
            });
            meadow::border(ui, start, meadow::ADVICE);
            meadow::border(ui, end, meadow::ADVICE);
        }
    }
}

/// In reading order: the far hand, the board from the top left, the near hand.
fn declare_targets(ui: &mut Ui, table: &Table, layout: &Layout, grip: Option<Grip>) {
    let position = table.position();
    let held = Spot::pieces(position).into_iter().filter(|(spot, _)| matches!(spot, Spot::Hand(..)));
    let squares = Square::all().map(|at| (Spot::Board(at), words::square(at, position.piece_at(at))));
    let mut spots: Vec<_> = squares.chain(held.map(|(spot, piece)| (spot, words::held(piece)))).collect();
    sort_by_key(&mut spots, |&(spot, _)| match spot {
        Spot::Board(_) => (1, layout.rect(spot).y as i32, layout.rect(spot).x as i32),
        Spot::Hand(side, index) => (if layout.is_near(side) { 2 } else { 0 }, 0, index as i32),
    });
    let lion = position.lion(table.person()).map(Spot::Board);
    for (spot, label) in spots {
        let movable = table.awaits_person() && spot.origin(position).is_some();
        let chosen = grip.is_some_and(|grip| grip.spot == spot).then_some(true);
        ui.target(
            Target::new(spot, layout.rect(spot), label)
                .draggable(movable)
                .chosen(chosen)
                .preferred(Some(spot) == lion),
        );
    }
}
