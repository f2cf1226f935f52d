//! The marks that show what is about to happen: attacks, flights, pushes, arrivals, the tide and fire.

use super::preview::{Change, Preview};
use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{DANGER, GOLD, Grid, OURS, Prop, Sign, land, marks, middle};
use crate::games::tactics::rules::{Board, Direction, Event, Kind, Square, Status, Strike, Terrain};
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Icon, Vec2, vec2};

const FLAME: Color = hex(0xF07A1E);
const TIDE: Color = hex(0x4FD0D8);
pub const GHOST: Color = WHITE.with_alpha(0.45);

pub fn way(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x.into(), y.into())
}

/// How far a lob is from its straight line, part of the way along.
pub fn arc(way: Vec2, share: f32) -> Vec2 {
    (if way.x == 0.0 { vec2(0.5, 0.0) } else { vec2(0.0, -0.75) }) * 4.0 * share * (1.0 - share)
}

/// A dotted arc with a head. `bend` is 1, or less for a flatter one, and negative for the other side.
fn lob(canvas: &mut Canvas, grid: &Grid, from: Square, to: Square, bend: f32, colour: Color) {
    let (from, to) = (middle(from), middle(to));
    let length = from.distance(to);
    let place = |share: f32| from.lerp(to, share) + arc(to - from, share) * bend;
    let dots = (length * 3.5) as u8;
    for share in (1..dots.saturating_sub(1)).map(|dot| (f32::from(dot) + 0.3) / f32::from(dots)) {
        canvas.disc(grid.point(place(share)), grid.cell * 0.085, WHITE);
        canvas.disc(grid.point(place(share)), grid.cell * 0.055, colour);
    }
    marks::arrow(canvas, grid, &[place(1.0 - 0.3 / length), place(1.0 - 0.18 / length)], 0.08, colour);
}

/// The line of an attack: a short arrow for a blow, a long one for a shot or charge, an arc for a lob.
pub fn aim(canvas: &mut Canvas, grid: &Grid, strike: &Strike, colour: Color) {
    let Strike { from, to, direction, .. } = *strike;
    let mut straight = |direction, to: Square| {
        let (start, way, length) = (middle(from), way(direction), from.distance(to) as f32);
        marks::arrow(
            canvas,
            grid,
            &[start + way * 0.42, start + way * (length - 0.3).max(0.66)],
            0.085,
            colour,
        );
    };
    match strike.kind {
        // What these move is marked instead.
        Kind::Bomber | Kind::Trickster | Kind::Leaper | Kind::Wrestler | Kind::Angler => {}
        Kind::Spinner => {
            strike.hits().iter().for_each(|&at| straight(from.toward(at).unwrap_or(direction), at))
        }
        Kind::Lancer | Kind::Furnace => straight(direction, strike.hits().last().copied().unwrap_or(to)),
        Kind::Mortar | Kind::Archer | Kind::Stoker | Kind::Dredger | Kind::Guard if from.distance(to) > 1 => {
            lob(canvas, grid, from, to, 1.0, colour)
        }
        _ => straight(direction, to),
    }
}

/// Where a plan would leave those it moves, and the ground it would change.
pub fn ghosts(canvas: &mut Canvas, grid: &Grid, board: &Board, events: &[Event]) {
    for event in events {
        if let Event::Reshaped { square, to, .. } = *event {
            land::swatch(canvas, grid.rect(square).inset(grid.cell * 0.08), to)
        }
    }
    for event in events {
        if let Event::Pushed { unit, to, .. }
        | Event::Flew { unit, to, .. }
        | Event::Charged { unit, to, .. } = *event
        {
            piece::draw(canvas, grid, board.unit(unit).kind, Pose { tint: GHOST, ..Pose::on(to) });
        }
    }
}

/// A small sign at the upper right of a square, crossed out if it is `gone`.
fn corner_sign(canvas: &mut Canvas, grid: &Grid, at: Square, sign: Sign, gone: bool) {
    let centre = grid.rect(at).at(0.78, 0.2);
    grid.put(canvas, sign, centre, 0.5);
    if gone {
        grid.tint(canvas, Icon::Close, centre, 0.46, DANGER);
    }
}

/// Draws what a forecast moves, bumps, shields and muddles. For a `planned` act it also draws the attack and any
/// burst that it sets off. A unit that the `changes` hurt or fell has a badge instead of a sign of what it withstood.
pub fn consequences(canvas: &mut Canvas, grid: &Grid, events: &[Event], changes: &[Change], planned: bool) {
    let is_harmed = |unit| {
        changes
            .iter()
            .any(|it| it.before.id == unit && (it.damage() > 0 || it.after.status == Status::Fallen))
    };
    for event in events {
        match *event {
            Event::Attacked { strike, .. } if planned && strike.kind == Kind::Bomber => {
                strike.hits().iter().for_each(|&at| marks::sights(canvas, grid, at, FLAME));
            }
            Event::Attacked { strike, .. } if planned => aim(canvas, grid, &strike, OURS),
            Event::Pushed { from, to, .. } => {
                let (from, to) = (middle(from), middle(to));
                let (way, width) = ((to - from).normalize_or_zero(), if planned { 0.11 } else { 0.06 });
                marks::arrow(canvas, grid, &[from + way * 0.42, to - way * 0.18], width, INK);
            }
            Event::Flew { from, to, .. } => lob(canvas, grid, from, to, 1.0, INK),
            Event::Swapped { from, to, .. } => {
                lob(canvas, grid, from, to, 0.6, OURS);
                lob(canvas, grid, to, from, -0.6, INK);
            }
            Event::Bumped { at, toward, .. } => {
                let edge = grid.point(middle(at) + way(toward) * 0.5);
                grid.tint(canvas, Prop::Burst, edge, 0.42, INK);
                grid.tint(canvas, Prop::Burst, edge, 0.32, GOLD);
            }
            Event::Shielded { at, .. } => {
                canvas.faded(0.75, |canvas| piece::shield(canvas, grid, Pose::on(at)))
            }
            Event::ShieldBroke { unit, .. } | Event::Deflected { unit, .. } if is_harmed(unit) => {}
            Event::ShieldBroke { at, .. } => corner_sign(canvas, grid, at, Sign::Shield, true),
            Event::Deflected { at, .. } => {
                marks::badge(canvas, grid, grid.rect(at).at(0.82, 0.14), 0.28, "0", INK)
            }
            Event::Muddled { at, .. } => grid.put(canvas, Sign::Dizzy, grid.rect(at).at(0.42, -0.06), 0.44),
            _ => {}
        }
    }
}

/// What lies on the ground for the end of this turn: where the tide turns, fire spreads and enemies land.
pub fn announcements(canvas: &mut Canvas, grid: &Grid, preview: &Preview) {
    for &(at, terrain) in preview.terrain_changes.iter().filter(|(at, _)| grid.shows(*at)) {
        match terrain {
            Terrain::Fire => {
                marks::wash(canvas, grid, at, FLAME.with_alpha(0.25));
                marks::border(canvas, grid, at, FLAME);
            }
            Terrain::Flood => marks::wash(canvas, grid, at, TIDE.with_alpha(0.18)),
            _ => {}
        }
    }
    preview.planned.after.arrivals().for_each(|unit| landing(canvas, grid, unit.square, unit.kind));
}

/// The sign of what each square is about to become. It goes over the pieces, on a disc beside any that stands there.
pub fn terrain_change_signs(canvas: &mut Canvas, grid: &Grid, preview: &Preview) {
    let boards = [preview.board(), preview.planned.after.board()];
    for &(at, terrain) in preview.terrain_changes.iter().filter(|(at, _)| grid.shows(*at)) {
        let (sign, rim) = match terrain {
            Terrain::Fire => (Sign::Flame, FLAME),
            Terrain::Flood => (Sign::Wave, TIDE),
            _ => (Sign::Shell, TIDE),
        };
        let mut centre = grid.rect(at).at(0.78, 0.22);
        if boards.iter().any(|board| board.unit_at(at).is_some()) {
            centre = grid.rect(at).at(0.86, 0.6);
            canvas.disc(centre, grid.cell * 0.21, rim);
            canvas.disc(centre, grid.cell * 0.17, WHITE);
        }
        grid.put(canvas, sign, centre, 0.34);
    }
}

/// The pad on which an enemy will land, with a pale picture of it.
pub fn landing(canvas: &mut Canvas, grid: &Grid, at: Square, kind: Kind) {
    canvas.disc(grid.centre(at), grid.cell * 0.47, WHITE.with_alpha(0.6));
    for dot in 0..12 {
        let out = Vec2::from_angle(dot as f32 * std::f32::consts::TAU / 12.0) * grid.cell * 0.44;
        canvas.disc(grid.centre(at) + out, grid.cell * 0.055, DANGER);
    }
    grid.tint(canvas, kind, grid.centre(at), 0.64, WHITE.with_alpha(0.6));
}

/// A parachute over each landing, which is crossed out if the landing would be blocked.
pub fn parachutes(canvas: &mut Canvas, grid: &Grid, preview: &Preview) {
    for at in preview.planned.after.arrivals().map(|unit| unit.square) {
        let blocks = |event: &Event| matches!(*event, Event::Blocked { at: square, .. } if square == at);
        let centre = grid.rect(at).at(0.2, 0.14);
        grid.put(canvas, Sign::Parachute, centre, 0.46);
        if preview.ended.events.iter().any(blocks) {
            grid.tint(canvas, Icon::Close, centre, 0.5, INK);
        }
    }
}
