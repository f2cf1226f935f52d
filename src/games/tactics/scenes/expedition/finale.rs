//! The picture of how a run ended: a feast in the village, or the enemy in it.

use std::f32::consts::{PI, TAU};

use super::landscape;
use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{GOLD, Grid, Prop, Sign, land};
use crate::games::tactics::rules::{Kind, Square};
use crate::games::tactics::scenes::shared::diorama;
use crate::games::tactics::study::expedition::{Expedition, Member, Phase};
use crate::play::Animal;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{CORAL, INK, LEAF, PLUM, SKY, WHITE};
use crate::ui::{Canvas, Rect, Vec2, vec2};

const FEAST: [&str; 6] = ["TH.H.HT", ".......", ".......", ".......", ".......", "......."];
const RUINS: [&str; 6] = ["P.....P", ".......", ".......", ".......", ".......", "......."];
/// Its width over its height.
pub const SHAPE: f32 = 7.0 / 6.0;
const DANCE_SECONDS: f32 = 6.0;
const DANCE_HOPS: f32 = 12.0;
/// How much larger the squad is than the village.
const CLOSE_UP: f32 = 1.4;

/// A piece that stands at a place, measured in squares.
fn standing(place: Vec2) -> Pose {
    Pose { place, ..Pose::on(Square::default()) }
}

/// The animals dance for a while from `since`, if they have won.
pub fn draw(canvas: &mut Canvas, area: Rect, run: &Expedition, since: f64) {
    let (Some(stop), is_won) = (run.stop(), run.phase() == Phase::Won) else { return };
    let (rows, turf) = if is_won { (FEAST, land::GRASS) } else { (RUINS, landscape::turf(stop.region)) };
    let grid = diorama::draw_over(canvas, area, diorama::squares(&rows), &land::turf(turf));
    let danced = if is_won { canvas.progress(since, DANCE_SECONDS) } else { 1.0 };
    let vigour = ((1.0 - danced) * 6.0).min(1.0);
    let swing = |delay: f32| Vec2::from_angle((danced * DANCE_HOPS + delay) * PI) * vigour;
    if is_won {
        draw_bunting(canvas, &grid);
        piece::draw(canvas, &grid, stop.foe, Pose { lean: 0.45, ..standing(vec2(3.3, 2.35)) });
        grid.put(canvas, Sign::Dizzy, grid.point(vec2(4.35, 1.85)), 0.5);
        let guests =
            [(0.7, canvas.animal), (1.8, Animal::ALL[1]), (5.2, Animal::ALL[2]), (6.3, Animal::ALL[3])];
        for (x, guest) in guests {
            let centre = grid.point(vec2(x, 2.3 - 0.14 * swing(x).y.abs()));
            grid.put(canvas, Portrait(guest, Mood::Clapping), centre, 0.95);
        }
    } else {
        for at in [vec2(1.7, 0.9), vec2(5.2, 1.3), vec2(1.0, 2.2)] {
            match run.village() {
                0 => grid.put(canvas, Prop::Ruin, grid.point(at), 1.0),
                _ => grid.put(canvas, Kind::Cottage, grid.point(at), 1.0),
            }
        }
        piece::draw(canvas, &grid, stop.foe, Pose { scale: Vec2::splat(1.25), ..standing(vec2(3.5, 1.9)) });
    }
    let near = Grid { cell: (grid.cell * CLOSE_UP).floor(), ..grid };
    for (index, member) in run.squad().iter().enumerate() {
        let (place, swing) = (vec2(1.4 + 2.1 * index as f32, 4.25), swing(index as f32 / 3.0));
        let pose = Pose {
            lift: 0.22 * swing.y.abs(),
            lean: 0.16 * swing.x,
            ..standing(place * grid.cell / near.cell)
        };
        piece::draw(canvas, &near, member.kind, pose);
        draw_upgrades(canvas, &grid, member, place + vec2(0.0, 1.15));
        if !is_won {
            grid.put(canvas, Sign::Dizzy, grid.point(place + vec2(0.55, -0.85)), 0.42);
        }
    }
}

fn draw_upgrades(canvas: &mut Canvas, grid: &Grid, member: &Member, middle: Vec2) {
    let count = member.upgrades.iter(member.kind).count() as f32;
    let pitch = (2.0 / count).min(0.56);
    for (index, upgrade) in member.upgrades.iter(member.kind).enumerate() {
        let centre = grid.point(middle + vec2((index as f32 - (count - 1.0) / 2.0) * pitch, 0.0));
        canvas.disc(centre, grid.cell * pitch * 0.48, WHITE);
        grid.put(canvas, upgrade, centre, pitch * 0.76);
    }
}

fn draw_bunting(canvas: &mut Canvas, grid: &Grid) {
    const LANTERNS: usize = 14;
    let knot = |index: usize| {
        let share = index as f32 / LANTERNS as f32;
        grid.point(vec2(7.0 * share, 0.8 + 0.35 * (share * TAU).sin().abs()))
    };
    for index in 0..LANTERNS {
        let (from, to, colour) = (knot(index), knot(index + 1), [CORAL, GOLD, SKY, PLUM, LEAF][index % 5]);
        canvas.line(from, to, 1.5, INK);
        let centre = from.lerp(to, 0.5) + vec2(0.0, grid.cell * 0.13);
        canvas.disc(centre, grid.cell * 0.14, INK);
        canvas.disc(centre, grid.cell * 0.115, colour);
    }
}
