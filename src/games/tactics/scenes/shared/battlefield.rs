//! The battlefield at rest: who stands where, what each enemy intends, and what a plan would do.

use std::f32::consts::PI;

use super::forecast_marks::{self, GHOST, aim, way};
use super::preview::{Change, Preview, order};
use crate::games::tactics::art::piece::{self, Health, Pose};
use crate::games::tactics::art::{ADVICE, DANGER, GOLD, Grid, Prop, Sign, land, marks, middle};
use crate::games::tactics::rules::{
    Board, Direction, Gait, Kind, Side, Square, Status, Strike, Unit, UnitId, Upgrade,
};
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Icon, Vec2, about, vec2};

const SPENT: Color = hex(0xA9ADBD);

/// How a unit stands when nothing is happening to it.
pub fn resting(unit: &Unit) -> Pose {
    let left = unit.intent.is_some_and(|intent| intent.direction == Direction::Left);
    Pose {
        scale: vec2(if left { -1.0 } else { 1.0 }, 1.0),
        tint: if unit.side() == Side::Ours && unit.acted { SPENT } else { WHITE },
        lift: if unit.gait() == Gait::Flying { 0.14 } else { 0.0 },
        ..Pose::on(unit.square)
    }
}

/// `pointed` is a square to show the path to. `opened` runs to 1 after a unit is chosen.
pub fn draw(canvas: &mut Canvas, grid: &Grid, preview: &Preview, pointed: Option<Square>, opened: f32) {
    let Preview { selection, range, strikes, .. } = preview;
    let (board, enemy) = (preview.board(), selection.enemy(preview.board()));
    let acting = selection.plan.is_some_and(|plan| plan.target.is_some());
    let emphasis = |unit: UnitId| if enemy.is_none_or(|enemy| enemy == unit) { 1.0 } else { 0.25 };
    marks::reach(canvas, grid, board.map(), &preview.reach);
    if let Some(range) = range {
        canvas
            .faded(if acting { 0.3 } else { 1.0 }, |canvas| marks::range_tiles(canvas, grid, range, opened));
    }
    for (unit, strike) in strikes {
        canvas.faded(emphasis(*unit), |canvas| struck_squares(canvas, grid, strike));
    }
    scenery(canvas, grid, board);
    forecast_marks::announcements(canvas, grid, preview);
    let end = selection.plan.map(|plan| plan.stand).or(pointed);
    if let Some(path) = range.as_ref().zip(end).and_then(|(range, end)| range.path(end)) {
        marks::path(canvas, grid, &path);
    }
    if let Some(at) = selection.looking.or(selection.unit.map(|unit| board.unit(unit).square)) {
        marks::border(canvas, grid, at, GOLD);
        marks::wash(canvas, grid, at, GOLD.with_alpha(0.3));
    }
    let cheer = if preview.battle.medals().won { canvas.entrance("cheer", 2.0) } else { 0.0 };
    let mover = selection.plan.filter(|plan| plan.stand != board.unit(plan.unit).square);
    let pose = |unit: &Unit| match mover.filter(|plan| plan.unit == unit.id) {
        Some(plan) => Pose::on(plan.stand),
        None if cheer > 0.0 && unit.side() == Side::Ours => {
            Pose { lift: 0.25 * (cheer * PI * 4.0).sin().abs(), ..Pose::on(unit.square) }
        }
        None if selection.unit == Some(unit.id) => Pose { lift: 0.14 * (opened * PI).sin(), ..resting(unit) },
        None => resting(unit),
    };
    if let Some(unit) = mover.map(|plan| board.unit(plan.unit)) {
        piece::draw(canvas, grid, unit.kind, Pose { tint: GHOST, ..resting(unit) });
    }
    // While an act is planned, the board shows that act's result. Otherwise it shows the result of ending the
    // turn.
    let (forecast, changes) =
        if acting { (&preview.planned, preview.effects()) } else { (&preview.ended, preview.cost()) };
    forecast_marks::ghosts(canvas, grid, board, &preview.planned.events);
    pieces(canvas, grid, board, pose);
    for (unit, strike) in strikes {
        canvas.faded(emphasis(*unit), |canvas| aim(canvas, grid, strike, DANGER));
    }
    for &at in preview.targets.iter().filter(|_| !acting) {
        marks::sights(canvas, grid, at, GOLD);
    }
    if let Some(range) = range.as_ref().filter(|_| !acting) {
        marks::range_numbers(canvas, grid, range, opened, end);
    }
    forecast_marks::consequences(canvas, grid, &forecast.events, &changes, acting);
    hearts(canvas, grid, board, forecast.after.board(), pose);
    forecast_marks::terrain_change_signs(canvas, grid, preview);
    forecast_marks::parachutes(canvas, grid, preview);
    labels(canvas, grid, board, pose);
    for change in changes {
        damage_badge(
            canvas,
            grid,
            grid.point(pose(board.unit(change.before.id)).place + vec2(0.32, -0.36)),
            &change,
        );
    }
    selection.plan.inspect(|plan| confirm(canvas, grid, plan.square_to_confirm()));
}

/// Flags, and the ruins of cottages.
pub fn scenery(canvas: &mut Canvas, grid: &Grid, board: &Board) {
    land::flags(canvas, grid, board.flags());
    for ruin in board.roster().iter().filter(|unit| unit.kind == Kind::Cottage && !unit.is_standing()) {
        grid.put(canvas, Prop::Ruin, grid.centre(ruin.square), 1.0);
    }
}

pub fn struck_squares(canvas: &mut Canvas, grid: &Grid, strike: &Strike) {
    strike.lane().for_each(|at| marks::wash(canvas, grid, at, hex(0xFFC9BC).with_alpha(0.5)));
    strike.hits().iter().for_each(|&at| marks::danger(canvas, grid, at));
}

/// The units from back to front.
pub fn pieces(canvas: &mut Canvas, grid: &Grid, board: &Board, pose: impl Fn(&Unit) -> Pose) {
    let mut units: Vec<(&Unit, Pose)> = board.units().map(|unit| (unit, pose(unit))).collect();
    let depth = |pose: &Pose| pose.place.y + pose.lift;
    units.sort_by(|(_, a), (_, b)| depth(a).total_cmp(&depth(b)));
    for (unit, pose) in units {
        if unit.has(Upgrade::Balloon) {
            grid.tint(
                canvas,
                Sign::Balloon,
                grid.point(pose.place + vec2(-0.36, -0.42 - pose.lift)),
                0.62,
                pose.tint,
            );
        }
        piece::draw(canvas, grid, unit.kind, pose);
        if unit.shield {
            piece::shield(canvas, grid, pose);
        }
    }
}

/// The health that each unit has, and would have on another board.
pub fn hearts(canvas: &mut Canvas, grid: &Grid, board: &Board, after: &Board, pose: impl Fn(&Unit) -> Pose) {
    for unit in board.units() {
        let (pose, later) = (pose(unit), after.unit(unit.id));
        let kept = if later.status == Status::Fallen { 0 } else { later.health };
        let health = Health { most: unit.stats.health, now: unit.health, kept };
        canvas.faded(pose.tint.a, |canvas| piece::health(canvas, grid, pose.place, unit.side(), health));
    }
}

/// Each enemy's number in the order of striking, and a tick on each of ours that has acted.
pub fn labels(canvas: &mut Canvas, grid: &Grid, board: &Board, pose: impl Fn(&Unit) -> Pose) {
    for unit in board.units() {
        let corner = grid.point(pose(unit).place + vec2(-0.34, -0.32));
        if let Some(number) = order(board, unit.id) {
            marks::order(canvas, corner, grid.cell, number);
        } else if pose(unit).tint == SPENT {
            marks::badge(canvas, grid, corner, 0.28, "", hex(0x6B7088));
            grid.tint(canvas, Icon::Check, corner, 0.28, WHITE);
        }
    }
}

/// A skull for a unit that falls, or else the damage that it takes.
pub fn damage_badge(canvas: &mut Canvas, grid: &Grid, centre: Vec2, change: &Change) {
    if change.after.status == Status::Fallen {
        grid.put(canvas, Prop::Skull, centre, 0.4);
    } else if change.damage() > 0 {
        marks::badge(canvas, grid, centre, 0.28, &format!("-{}", change.damage()), INK);
    }
}

/// Marks the square that the player taps again to confirm.
fn confirm(canvas: &mut Canvas, grid: &Grid, at: Square) {
    let grown = canvas.entrance(("confirm", at), 0.16);
    canvas.moved(about(grid.centre(at), Vec2::splat(1.35 - 0.3 * grown), 0.0), |canvas| {
        marks::sights(canvas, grid, at, GOLD)
    });
}

/// Points out the square that a lesson or a hint wants tapped. Its arrow bobs a few times, then rests.
pub fn point_at(canvas: &mut Canvas, grid: &Grid, board: &Board, at: Square, is_bare: bool) {
    canvas.outline(grid.rect(at).inset(grid.cell * -0.06), grid.cell * 0.22, grid.cell * 0.08, ADVICE);
    if is_bare {
        return;
    }
    let bob = (canvas.entrance(("beckon", at), 2.0) * PI * 3.0).sin().abs() * 0.2;
    // The arrow comes from a side on which it hides no unit.
    let is_free =
        |side: &Direction| board.map().contains(at.step(*side)) && board.unit_at(at.step(*side)).is_none();
    let sides = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
    let side = way(sides.into_iter().find(is_free).unwrap_or(Direction::Up));
    let tip = middle(at) + side * (0.42 + bob);
    marks::arrow(canvas, grid, &[tip + side * 0.55, tip], 0.2, ADVICE);
}
