//! Draws the board with its hands, marks and pieces, and declares their targets.

use super::board::Board;
use super::layout::{Layout, Spot};
use super::sprites::{Selection, Sprites};
use super::{coach, marks, plain_coach, words};
use crate::games::shogi::art;
use crate::games::shogi::art::tile;
use crate::games::shogi::rules::{Opponent, Piece, Side, Square};
use crate::games::shogi::study::{MoveValue, Outlook};
use crate::play::text::texts;
use crate::play::{Game, Say, Text};
use crate::ui::theme::{INK, WHITE, hex, mix};
use crate::ui::words::{NAMED, YOU};
use crate::ui::{Canvas, Color, Cut, Ink, Target, Ui, Vec2, about, around, square, vec2};

texts! {
    FRIEND: "Your friend", "相手";
}

/// The colour of the letters on the wood.
const WOOD_INK: Color = hex(0x573714);

/// Draws everything but a dragged piece, which the caller draws last. `values` are the coach's, and are
/// empty while the coach is off.
pub fn draw(
    ui: &mut Ui<Spot>,
    board: &Board,
    sprites: &Sprites,
    layout: &Layout,
    selection: Option<Selection>,
    values: &[MoveValue],
) {
    let position = *board.position();
    let moves = selection.map(|selection| board.moves_from(selection.spot)).unwrap_or_default();
    let under_finger = selection.and_then(|selection| layout.spot_at(selection.pointer?));
    for side in Side::ALL {
        let on_turn = position.turn() == side && !board.game().is_over();
        // When two people sit at either end of the device, the far one reads the screen upside down.
        let is_shared = board.opponent() == Opponent::Human && board.sitters.is_empty();
        let across = is_shared && !board.is_locked && !layout.is_near(side);
        let name = match board.posting_side {
            _ if side.index() < board.sitters.len() => board.sitters[side.index()].name.clone(),
            Some(own) if own == side => YOU,
            Some(_) => FRIEND,
            None => words::player(board.opponent(), side),
        };
        draw_tray(ui, layout, side, on_turn, name.clone(), across && !layout.wide);
        // Pieces are named by side, so a screen reader must also say who plays each side.
        if name != words::side(side) {
            ui.announce(layout.tray(side), NAMED.with(&[&words::side(side), &name]));
        }
    }
    draw_squares(ui, layout);
    marks::draw_below(ui, board, layout, selection, &moves);
    sprites.draw(ui, layout);

    for legal in moves.iter().filter(|legal| position.piece_at(legal.to()).is_some()) {
        ui.art(art::board::CaptureMark, layout.rect(Spot::Board(legal.to())));
    }
    let fatal: Vec<Spot> = moves
        .iter()
        .filter(|&&legal| board.is_warned_against(legal))
        .map(|legal| Spot::Board(legal.to()))
        .collect();
    // The plain coach puts the same sign on these squares.
    let fatal = if board.outlooks.is_empty() { fatal } else { Vec::new() };
    for &spot in &fatal {
        ui.art(Outlook::Danger, square(layout.rect(spot).center(), layout.cell * 0.46));
    }
    if let Some(spot @ Spot::Board(square)) = under_finger {
        let legal = moves.iter().any(|legal| legal.to() == square);
        art::board::outline_square(ui, layout.rect(spot), if legal { INK } else { WHITE.with_alpha(0.75) });
    }
    marks::draw_above(ui, board, layout, sprites.changed_at());
    plain_coach::draw_reasons(ui, board, layout, selection);

    let lion = position.lion(board.person()).map(Spot::Board);
    declare_spots(ui, &named_spots(layout, &Spot::pieces(&position)), |ui, spot, name| {
        let name = coach::mark(ui, layout, &position, values, selection, spot, name);
        let name = plain_coach::mark(ui, board, layout, selection, spot, name);
        let name = if fatal.contains(&spot) { plain_coach::named(&name, Outlook::Danger) } else { name };
        ui.target(
            Target::new(spot, layout.rect(spot), name)
                .chosen(is_picked_up(spot, selection))
                .draggable(board.can_lift(spot))
                .preferred(Some(spot) == lion),
        );
    });
}

/// Has `declare` make a target of each spot. The squares are one stop for Tab, and each other spot is its own.
pub fn declare_spots<C>(ui: &mut Ui<C>, spots: &[(Spot, Text)], declare: impl Fn(&mut Ui<C>, Spot, Text)) {
    for run in spots.chunk_by(|(a, _), (b, _)| matches!((a, b), (Spot::Board(_), Spot::Board(_)))) {
        ui.grid(|ui| run.iter().for_each(|(spot, name)| declare(ui, *spot, name.clone())));
    }
}

pub fn draw_tray(
    canvas: &mut Canvas,
    layout: &Layout,
    side: Side,
    on_turn: bool,
    name: Text,
    upside_down: bool,
) {
    let (theme, tray, colour) = (canvas.theme, layout.tray(side), tile::colour(side));
    let lit = canvas.glide(("tray", side), f32::from(on_turn), 0.2);
    art::board::tray(canvas, tray, side, lit);

    let plate = layout.nameplate(side);
    let size = (layout.cell * 0.15).clamp(14.0, 18.0);
    let ink = Ink::new(size, if layout.wide { mix(theme.muted, theme.ink, lit) } else { WOOD_INK });
    let width = canvas.text_width(&name, size) + size * 1.5;
    if layout.wide || plate.w > width {
        // In a tray, a name stands next to its portrait, where a speech bubble covers it whole.
        let slack = if layout.has_portraits && !layout.wide { (plate.w - width) / 2.0 - 6.0 } else { 0.0 };
        let shift = vec2(slack.max(0.0) * if layout.is_near(side) { 1.0 } else { -1.0 }, 0.0);
        let mut plate = around(plate.center() + shift, vec2(width.min(plate.w), plate.h));
        canvas.moved(
            about(plate.center(), Vec2::splat(if upside_down { -1.0 } else { 1.0 }), 0.0),
            |canvas| {
                let emblem = square(plate.cut_left(size * 1.5).at(0.35, 0.52), size * 0.9);
                let facing = if layout.is_near(side) || upside_down { 1.0 } else { -1.0 };
                canvas.moved(about(emblem.center(), Vec2::splat(facing), 0.0), |canvas| {
                    canvas.tinted(tile::Silhouette, emblem, colour)
                });
                canvas.text(&name, plate, ink);
            },
        );
    }
}

pub fn draw_squares(canvas: &mut Canvas, layout: &Layout) {
    let rect = |file, rank| layout.rect(Spot::Board(Square::new(file, rank)));
    let grid = rect(0, 0).combine_with(rect(Square::FILES - 1, Square::RANKS - 1));
    art::board::frame(canvas, layout.board, layout.cell);
    art::board::grid_lines(canvas, grid, layout.cell);
    for at in Square::all() {
        art::board::grass_square(canvas, rect(at.file(), at.rank()), at.rank() * Square::FILES + at.file());
    }
    let rim = grid.x - layout.board.x;
    let ink = Ink::new((rim * 0.72).max(9.0), WOOD_INK);
    let language = canvas.language;
    let name = |file, rank| Square::new(file, rank).say(language).into_owned();
    for file in 0..Square::FILES {
        canvas.text(
            &name(file, 0)[..1],
            square(vec2(rect(file, 0).center().x, grid.bottom() + rim * 0.48), 20.0),
            ink,
        );
    }
    for rank in 0..Square::RANKS {
        canvas.text(
            &name(0, rank)[1..],
            square(vec2(grid.x - rim * 0.54, rect(0, rank).center().y), 20.0),
            ink,
        );
    }
}

/// The squares and held pieces with their names, in reading order: the far hand, the board from the
/// top left, the near hand.
pub fn named_spots(layout: &Layout, pieces: &[(Spot, Piece)]) -> Vec<(Spot, Text)> {
    let on = |at| pieces.iter().find(|(spot, _)| *spot == Spot::Board(at)).map(|&(_, piece)| piece);
    let held = pieces.iter().filter(|(spot, _)| matches!(spot, Spot::Hand(..)));
    let squares = Square::all().map(|at| (Spot::Board(at), words::square(at, on(at))));
    let mut spots: Vec<_> = squares.chain(held.map(|&(spot, piece)| (spot, words::held(piece)))).collect();
    spots.sort_by_cached_key(|&(spot, _)| match spot {
        Spot::Hand(side, index) => (if layout.is_near(side) { 2 } else { 0 }, 0, index as i32),
        _ => (1, layout.rect(spot).y as i32, layout.rect(spot).x as i32),
    });
    spots
}

/// A spot is marked as chosen while its piece is picked up. At other times it is a plain button.
pub fn is_picked_up(spot: Spot, selection: Option<Selection>) -> Option<bool> {
    selection.is_some_and(|selection| selection.spot == spot).then_some(true)
}
