//! One player's well, with all that is in it.

use std::f32::consts::{PI, TAU};

use super::animation::Effect;
use super::lane::Lane;
use super::layout::{BoardLayout, HEADROOM};
use crate::games::chains::art::{self, Grid, Mood, NIGHT};
use crate::games::chains::rules::{MAX_GARBAGE_FALL, Motion, Phase, Sprite};
use crate::ui::{Affine2, Canvas, Cut, Rect, about, vec2};

/// The ticks in one beat of a field in danger.
const HEARTBEAT: f32 = 50.0;
/// How strongly the hidden row shows above the well.
const HIDDEN_OPACITY: f32 = 0.35;
const GHOST_OPACITY: f32 = 0.75;
/// How many times the winner's blobs hop.
const HOPS: f32 = 5.0;

/// Draws a seat's well, tray, falling pair and next pairs. `backdrop` draws behind the blobs.
pub fn draw(canvas: &mut Canvas, lane: Lane, place: BoardLayout, backdrop: impl FnOnce(&mut Canvas)) {
    let (blend, grid) = (lane.blend, place.grid);
    let (board, board_animation, lively) = (lane.board(), lane.board_animation(), !canvas.reduced_motion());
    let beat = if lively { (lane.animation.time(blend) / HEARTBEAT * TAU).sin() } else { 0.0 };
    let (danger, mut shake, mut impact) = (board_animation.danger * (0.75 + 0.25 * beat), 0.0, 0.0);
    for (effect, progress) in lane.effects().filter(|_| lively) {
        match *effect {
            Effect::Shake(garbage) => {
                let weight = garbage as f32 / MAX_GARBAGE_FALL as f32;
                shake = (0.04 + 0.22 * weight) * (progress * 3.0 * TAU).sin() * (1.0 - progress);
            }
            Effect::Impact => impact = (progress * PI).sin() * (1.0 - progress),
            _ => {}
        }
    }
    let opacity = if lane.is_ghost { GHOST_OPACITY } else { 1.0 };
    canvas.moved(Affine2::from_translation(vec2(0.0, shake * grid.side())), |canvas| {
        art::well(canvas, grid, danger);
        art::losing_mark(canvas, grid, grid.rows, danger);
        backdrop(canvas);
        canvas.faded(opacity, |canvas| draw_field(canvas, lane, grid));
    });
    let tray = place.tray();
    canvas.moved(about(tray.center(), vec2(1.0, 1.0 + 0.6 * impact), 0.0), |canvas| {
        art::garbage_warning(canvas, board.waiting(), tray)
    });
    if let Some(falling) = lane.falling() {
        let places = board_animation.smoothing.places(&falling, blend);
        canvas.clipped(grid.outer().combine_with(tray), |canvas| {
            canvas.faded(opacity, |canvas| art::falling_pair(canvas, &falling, places, grid, blend))
        });
    }
    art::next_pairs(canvas, board, place.next, blend);
}

fn draw_field(canvas: &mut Canvas, lane: Lane, grid: Grid) {
    let (board, celebration) = (lane.board(), lane.celebration());
    let mut sprites = board.sprites(lane.blend);
    let mood = match board.phase() {
        Phase::Ended if board.has_lost() => Mood::Dizzy,
        Phase::Ended => Mood::Happy,
        _ if lane.board_animation().danger > 0.5 => Mood::Worried,
        _ => Mood::Calm,
    };
    if mood == Mood::Happy && celebration < 1.0 && !canvas.reduced_motion() {
        for sprite in &mut sprites {
            let hop = (celebration * (HOPS + 1.0) - f32::from(sprite.spot.column) / 6.0).clamp(0.0, HOPS);
            sprite.row += 0.4 * (hop * PI).sin().abs();
            sprite.motion = Motion::Falling(0.0);
        }
    }
    let sides = grid.rect.pad(-grid.side() * 0.6, 0.0);
    let inside = Rect { h: sides.h + grid.side() * 0.6, ..sides };
    canvas.clipped(inside, |canvas| art::sprites(canvas, grid, &sprites, grid.rows, mood));

    let height = grid.side() * (HEADROOM + Grid::RIM);
    let high: Vec<Sprite> =
        sprites.into_iter().filter(|sprite| sprite.row + 1.0 > grid.rows.into()).collect();
    canvas.clipped(Rect { y: sides.y - height, h: height, ..sides }, |canvas| {
        canvas.faded(HIDDEN_OPACITY, |canvas| art::sprites(canvas, grid, &high, grid.rows, mood));
    });
    if mood == Mood::Dizzy {
        canvas.fill(grid.rect, grid.side() * 0.3, NIGHT.with_alpha((celebration * 3.0).min(0.55)));
    }
}
