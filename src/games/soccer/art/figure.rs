//! One little player, posed. Lengths are in pitch units from the ground under them, with y down.

use super::animals::{Shirt, rgb};
use super::camera::Camera;
use super::looks::{self, Headgear};
use super::manner::Manner;
use super::stance::{Stance, mirrored};
use crate::games::soccer::rules::{Club, Player, PlayerId, Pose, Talent};
use crate::ui::cast::{Face, Head, Mood, fur};
use crate::ui::theme::{INK, hex, mix};
use crate::ui::{Affine2, Canvas, Color, Rect, Vec2, about, around, square, vec2};

/// From the ground to the tips of the ears.
pub const HEIGHT: f32 = 33.0;
const HIP: Vec2 = vec2(2.9, -4.5);
const SHOULDER: Vec2 = vec2(6.2, -12.5);
const GLOVES: Color = hex(0xFFF27A);
const WATER: Color = hex(0xC9EEFF);

/// With reduced motion, a celebration is one held pose and nobody twirls or somersaults.
fn stance(canvas: &Canvas, camera: &Camera, player: &Player, id: PlayerId, team: Club, now: f32) -> Stance {
    let is_calm = canvas.reduced_motion();
    let manner = if is_calm { Manner::of(team.animal).calmed() } else { Manner::of(team.animal) };
    let now = if is_calm && player.pose == Pose::Celebrating { player.since as f32 } else { now };
    Stance::of(player, id, &manner, camera, now)
}

fn draw_spout(canvas: &mut Canvas, share: f32, unit: f32) {
    for drop in 0..15_u8 {
        let flown = (share + f32::from(drop) / 15.0).fract();
        let at = vec2((f32::from(drop % 3) - 1.0) * 12.0 * flown, -31.0 - 46.0 * flown * (1.0 - 0.8 * flown));
        canvas.disc(at * unit, (2.2 - flown) * unit, WATER);
    }
}

pub fn draw(canvas: &mut Canvas, camera: &Camera, player: &Player, id: PlayerId, team: Club, now: f32) {
    let Stance { feet, hands, lean, lift, stretch, spout } = stance(canvas, camera, player, id, team, now);
    let unit = camera.art_scale;
    let ground =
        camera.standing(player.at, player.height(now)) * Affine2::from_translation(vec2(0.0, -lift * unit));
    let talent = Talent::of(team.animal, id);
    canvas.moved(
        ground * about(vec2(0.0, -10.0 * unit), Vec2::ONE, lean) * Affine2::from_scale(stretch),
        |canvas| {
            if let Some(share) = spout {
                draw_spout(canvas, share, unit);
            }
            let (kit, edge) = (team.kit, mix(fur(team.animal), INK, 0.68));
            for (hip, foot) in mirrored(HIP).into_iter().zip(feet) {
                canvas.line(hip * unit, foot * unit, 3.4 * unit, rgb(kit.trim()));
                canvas.fill(around(foot * unit, vec2(5.4, 3.6) * unit), 1.8 * unit, looks::boots(talent));
            }
            canvas.fill(
                around(vec2(0.0, -4.0) * unit, vec2(11.5, 5.0) * unit),
                2.0 * unit,
                mix(rgb(kit.main()), INK, 0.55),
            );
            let (palm, size) = if id.is_keeper() { (GLOVES, 3.2) } else { (fur(team.animal), 1.7) };
            for (shoulder, hand) in mirrored(SHOULDER).into_iter().zip(hands) {
                canvas.line(shoulder * unit, hand * unit, 3.6 * unit, mix(rgb(kit.main()), INK, 0.15));
                canvas.disc(hand * unit, (size + 0.6) * unit, edge);
                canvas.disc(hand * unit, size * unit, palm);
            }
            canvas.art(Shirt(team.kit), around(vec2(0.0, -10.0) * unit, vec2(15.5, 13.5) * unit));
            let look = camera.direction(player.facing) * vec2(1.7, 1.0) * unit;
            let head = square(vec2(0.0, -23.6) * unit, 21.0 * unit).offset(look * 0.3);
            canvas.art(Head(team.animal), head);
            let mood = match player.pose {
                Pose::Celebrating => Mood::Happy,
                Pose::Stumbling => Mood::Sweating,
                _ => Mood::Calm,
            };
            canvas.art(Face(team.animal, mood), head.offset(look * 0.8));
            canvas.art(Headgear(talent), head.offset(look * 0.5));
        },
    );
}

/// A team's animal in its shirt, from the waist up, in a square.
pub fn badge(canvas: &mut Canvas, team: Club, rect: Rect) {
    let side = rect.w;
    canvas.art(Shirt(team.kit), around(rect.center() + vec2(0.0, 0.26 * side), vec2(0.6, 0.5) * side));
    head(canvas, team, square(rect.center() - vec2(0.0, 0.2 * side), 0.72 * side));
}

pub fn head(canvas: &mut Canvas, team: Club, rect: Rect) {
    canvas.art(Head(team.animal), rect);
    canvas.art(Face(team.animal, Mood::Calm), rect);
}
