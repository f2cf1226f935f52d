//! One player's well, with all that is in it.

use std::f32::consts::{PI, TAU};

use super::animation::Effect;
use super::driver::Driver;
use super::layout::{BoardLayout, HEADROOM};
use crate::games::chains::art::{self, Grid, Mood, NIGHT};
use crate::games::chains::rules::{MAX_GARBAGE_FALL, Motion, Phase, Seat, Sprite};
use crate::ui::{Affine2, Cut, Rect, Ui, about, vec2};

/// The ticks in one beat of a field in danger.
const HEARTBEAT: f32 = 50.0;
/// How strongly the hidden row shows above the well.
const HIDDEN_OPACITY: f32 = 0.35;
/// How many times the winner's blobs hop.
const HOPS: f32 = 5.0;

/// Draws a seat's well, tray, falling pair and next pairs. `backdrop` draws behind the blobs.
pub fn draw(ui: &mut Ui, driver: &Driver, seat: Seat, place: BoardLayout, backdrop: impl FnOnce(&mut Ui)) {
    let (view, blend, grid) = (driver.view(), driver.blend(), place.grid);
    let (board, board_animation, lively) =
        (view.game.board(seat), driver.animation.board(seat), !ui.reduced_motion());
    let beat = if lively { (driver.animation.time(blend) / HEARTBEAT * TAU).sin() } else { 0.0 };
    let (danger, mut shake, mut impact) = (board_animation.danger * (0.75 + 0.25 * beat), 0.0, 0.0);
    for (effect, progress) in driver.animation.effects(seat, blend).filter(|_| lively) {
        match *effect {
            Effect::Shake(garbage) => {
                let weight = garbage as f32 / MAX_GARBAGE_FALL as f32;
                shake = (0.04 + 0.22 * weight) * (progress * 3.0 * TAU).sin() * (1.0 - progress);
            }
            Effect::Impact => impact = (progress * PI).sin() * (1.0 - progress),
            _ => {}
        }
    }
    ui.moved(Affine2::from_translation(vec2(0.0, shake * grid.side())), |ui| {
        art::well(ui, grid, danger);
        art::losing_mark(ui, grid, grid.rows, danger);
        backdrop(ui);
        draw_field(ui, driver, seat, grid);
    });
    let tray = place.tray();
    ui.moved(about(tray.center(), vec2(1.0, 1.0 + 0.6 * impact), 0.0), |ui| {
        art::garbage_warning(ui, board.waiting(), tray)
    });
    if let Some(falling) = view.falling(seat) {
        let places = board_animation.smoothing.places(&falling, blend);
        ui.clipped(grid.outer().combine_with(tray), |ui| {
            art::falling_pair(ui, &falling, places, grid, blend)
        });
    }
    art::next_pairs(ui, board, place.next, blend);
}

fn draw_field(ui: &mut Ui, driver: &Driver, seat: Seat, grid: Grid) {
    let (game, blend) = (driver.view().game, driver.blend());
    let (board, celebration) = (game.board(seat), driver.animation.celebration(blend));
    let mut sprites = board.sprites(blend);
    let mood = match board.phase() {
        Phase::Ended if board.has_lost() => Mood::Dizzy,
        Phase::Ended => Mood::Happy,
        _ if driver.animation.board(seat).danger > 0.5 => Mood::Worried,
        _ => Mood::Calm,
    };
    if mood == Mood::Happy && celebration < 1.0 && !ui.reduced_motion() {
        for sprite in &mut sprites {
            let hop = (celebration * (HOPS + 1.0) - f32::from(sprite.spot.column) / 6.0).clamp(0.0, HOPS);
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
        ui.fill(grid.rect, grid.side() * 0.3, NIGHT.with_alpha((celebration * 3.0).min(0.55)));
    }
}
