//! One player's well, with all that is in it.

use std::f32::consts::{PI, TAU};

use super::layout::{HEADROOM, Place};
use super::show::Act;
use super::table::Table;
use crate::games::chains::art::{self, Grid, Look, Mood, NIGHT};
use crate::games::chains::rules::{Board, Falling, MAX_GARBAGE_FALL, Motion, Phase, Seat, Sprite, timing};
use crate::ui::theme::{CORAL, WHITE, deep, mix};
use crate::ui::{Affine2, Cut, Ink, Rect, Ui, Vec2, about, vec2};

/// The ticks in one beat of a field in danger.
const HEARTBEAT: f32 = 50.0;
/// How strongly the hidden row shows above the well.
const HIDDEN_OPACITY: f32 = 0.35;
/// The hops of the winner's blobs.
const HOPS: f32 = 5.0;

/// `backdrop` draws on the back of the well, behind the blobs.
pub fn draw(ui: &mut Ui, table: &Table, seat: Seat, place: Place, backdrop: impl FnOnce(&mut Ui)) {
    let (view, blend, grid) = (table.view(), table.blend(), place.grid);
    let (board, stance, lively) = (view.game.board(seat), table.show.stance(seat), !ui.reduced_motion());
    let beat = if lively { (table.show.time(blend) / HEARTBEAT * TAU).sin() } else { 0.0 };
    let (danger, mut quake, mut impact) = (stance.danger * (0.75 + 0.25 * beat), 0.0, 0.0);
    for (act, progress) in table.show.acts(seat, blend).filter(|_| lively) {
        match *act {
            Act::Quake(garbage) => {
                let weight = garbage as f32 / MAX_GARBAGE_FALL as f32;
                quake = (0.04 + 0.22 * weight) * (progress * 3.0 * TAU).sin() * (1.0 - progress);
            }
            Act::Impact => impact = (progress * PI).sin() * (1.0 - progress),
            _ => {}
        }
    }
    ui.moved(Affine2::from_translation(vec2(0.0, quake * grid.side())), |ui| {
        art::well(ui, grid, danger);
        art::losing_mark(ui, grid, grid.rows, danger);
        backdrop(ui);
        draw_field(ui, table, seat, grid);
    });
    let tray = place.tray();
    ui.moved(about(tray.center(), vec2(1.0, 1.0 + 0.6 * impact), 0.0), |ui| {
        draw_waiting(ui, board.waiting(), tray)
    });
    if let Some(falling) = view.falling(seat) {
        let places = stance.glide.places(&falling, blend);
        ui.clipped(grid.outer().combine_with(tray), |ui| draw_falling(ui, &falling, places, grid, blend));
    }
    draw_next(ui, board, place.next, blend);
}

/// The garbage that waits, on a warning band with its count.
fn draw_waiting(ui: &mut Ui, waiting: u32, tray: Rect) {
    if waiting == 0 {
        return;
    }
    let (band, radius) = (tray.pad(0.0, tray.h * 0.03), tray.h * 0.3);
    let colour = if waiting >= MAX_GARBAGE_FALL { deep(CORAL) } else { mix(NIGHT, CORAL, 0.3) };
    ui.fill(band, radius, colour);
    let mut signs = band.pad(tray.h * 0.1, 0.0);
    // A rival's small tray has no room for figures that could be read.
    if tray.h > 20.0 {
        let count = signs.cut_right(tray.w * 0.2);
        ui.one_line(waiting, count, Ink::new(tray.h * 0.6, WHITE));
    }
    art::tray(ui, waiting, signs.fit(tray.w / tray.h));
}

fn draw_field(ui: &mut Ui, table: &Table, seat: Seat, grid: Grid) {
    let (game, blend) = (table.view().game, table.blend());
    let (board, ovation) = (game.board(seat), table.show.ovation(blend));
    let mut sprites = board.sprites(blend);
    let mood = match board.phase() {
        Phase::Ended if board.has_lost() => Mood::Dizzy,
        Phase::Ended => Mood::Happy,
        _ if table.show.stance(seat).danger > 0.5 => Mood::Worried,
        _ => Mood::Calm,
    };
    if mood == Mood::Happy && ovation < 1.0 && !ui.reduced_motion() {
        for sprite in &mut sprites {
            let hop = (ovation * (HOPS + 1.0) - f32::from(sprite.spot.column) / 6.0).clamp(0.0, HOPS);
            sprite.row += 0.4 * (hop * PI).sin().abs();
            sprite.motion = Motion::Falling(0.0);
        }
    }
    let sides = grid.rect.pad(-grid.side() * 0.6, 0.0);
    let inside = Rect { h: sides.h + grid.side() * 0.6, ..sides };
    ui.clipped(inside, |ui| art::sprites(ui, grid, &sprites, grid.rows, mood));

    let height = grid.side() * (HEADROOM + Grid::RIM);
    let high: Vec<Sprite> =
        sprites.into_iter().filter(|sprite| sprite.row + 1.0 > grid.rows.into()).collect();
    ui.clipped(Rect { y: sides.y - height, h: height, ..sides }, |ui| {
        ui.faded(HIDDEN_OPACITY, |ui| art::sprites(ui, grid, &high, grid.rows, mood));
    });
    if mood == Mood::Dizzy {
        ui.fill(grid.rect, grid.side() * 0.3, NIGHT.with_alpha((ovation * 3.0).min(0.55)));
    }
}

fn draw_falling(ui: &mut Ui, falling: &Falling, places: [Vec2; 2], grid: Grid, blend: f32) {
    art::ghosts(ui, grid, falling.pair, falling.landing);
    let rested = falling.rested.map_or(0.0, |ticks| (ticks as f32 + blend) / timing::REST as f32);
    let look = Look { squash: 0.14 * ((rested * 3.0).min(1.0) * PI).sin(), ..Look::default() };
    art::steered(ui, grid, falling.pair, places, look);
}

/// The two pairs that wait: the first large, the second small under or beside it.
fn draw_next(ui: &mut Ui, board: &Board, panel: Rect, blend: f32) {
    let stacked = panel.h > panel.w * 2.0;
    let side = if stacked { panel.w * 0.78 } else { (panel.w * 0.47).min(panel.h * 0.42) };
    art::panel(ui, panel, side * 0.36);
    let [first, second] = match stacked {
        true => [panel.at(0.5, 0.29), panel.at(0.5, 0.77)],
        false => [panel.at(0.31, 0.5), panel.at(0.76, 0.6)],
    };
    // Each slot's centre and scale, from the way out to the way in.
    let slots = [(first - vec2(0.0, side * 2.5), 1.0), (first, 1.0), (second, 0.7), (second, 0.0)];
    let moving = board.phase() == Phase::Appearing && !ui.reduced_motion();
    let part = if moving { simple_easing::cubic_out(board.progress(blend)) } else { 1.0 };
    let pairs = [board.pair().filter(|_| moving), Some(board.next()[0]), Some(board.next()[1])];
    ui.clipped(panel, |ui| {
        for (pair, way) in pairs.into_iter().zip(slots.windows(2)) {
            let (Some(pair), (to, large), (from, small)) = (pair, way[0], way[1]) else { continue };
            let scale = Vec2::splat(small + (large - small) * part);
            ui.moved(Affine2::from_scale_angle_translation(scale, 0.0, from.lerp(to, part)), |ui| {
                art::pair(ui, pair, Rect::new(-side / 2.0, -side, side, 2.0 * side));
            });
        }
    });
}
