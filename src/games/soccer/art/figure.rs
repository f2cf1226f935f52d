//! One little player, posed. Lengths are in pitch units from the ground under them, with y down.

use std::f32::consts::PI;

use super::animals::{Shirt, rgb};
use super::camera::Camera;
use super::looks::{self, Headgear};
use crate::games::soccer::rules::{Player, PlayerId, Pose, Talent, Team};
use crate::ui::cast::{Face, Head, Mood, fur};
use crate::ui::theme::{INK, hex, mix};
use crate::ui::{Affine2, Canvas, Color, Rect, Vec2, about, around, square, vec2};

/// From the ground to the tips of the ears.
pub const HEIGHT: f32 = 33.0;
const HIP: Vec2 = vec2(2.9, -4.5);
const SHOULDER: Vec2 = vec2(6.2, -12.5);
const GLOVES: Color = hex(0xFFF27A);
/// Radians of the running cycle in a tick.
const CADENCE: f32 = 0.3;

/// Where the limbs are. Pairs are left, then right.
struct Stance {
    feet: [Vec2; 2],
    hands: [Vec2; 2],
    lean: f32,
    lift: f32,
}

fn mirrored(right: Vec2) -> [Vec2; 2] {
    [right * vec2(-1.0, 1.0), right]
}

impl Stance {
    fn of(player: &Player, id: PlayerId, camera: &Camera, now: f32) -> Self {
        let (facing, run) =
            (camera.direction(player.facing), camera.direction(player.velocity).clamp_length_max(1.0));
        let beat = now * CADENCE + id.index() as f32 * 1.7;
        let swing = run * vec2(4.6, 2.6) * beat.sin();
        let rest = if id.is_keeper() { vec2(10.5, -9.0) } else { vec2(8.8, -7.0) };
        let ([left_foot, right_foot], [left_hand, right_hand]) = (mirrored(vec2(3.0, 1.0)), mirrored(rest));
        let mut stance = Self {
            feet: [left_foot + swing, right_foot - swing],
            hands: [left_hand - swing * 0.6, right_hand + swing * 0.6],
            lean: run.x * 0.16,
            lift: beat.cos().abs() * 1.7 * run.length() + (beat * 0.3).sin() * 0.3,
        };
        let age = now - player.since as f32;
        let done = player.pose.ticks().map_or(0.0, |ticks| (age / ticks as f32).clamp(0.0, 1.0));
        // The player goes quickly into the pose, and eases out of it toward its end.
        let depth = (done * 7.0).min((1.0 - done) * 3.5).min(1.0);
        let (foot, way) = (usize::from(facing.x > 0.0), facing.x.signum());
        let mut raise = |to: Vec2, share: f32| {
            stance.hands = [0, 1].map(|hand| stance.hands[hand].lerp(mirrored(to)[hand], share));
        };
        match player.pose {
            Pose::Running => {}
            Pose::Kicking => {
                raise(vec2(12.0, -13.0), depth);
                stance.feet[foot] = stance.feet[foot].lerp(facing * vec2(11.0, 6.0) - vec2(0.0, 3.0), depth);
                stance.lean -= facing.x * 0.42 * depth;
            }
            Pose::Tackling => {
                raise(vec2(11.0, -17.0), depth);
                stance.feet[foot] = stance.feet[foot].lerp(vec2(way * 4.0, 5.0), depth);
                (stance.lean, stance.lift) = (-way * depth, -2.0 * depth);
            }
            Pose::Diving => {
                raise(vec2(6.0, -31.0), depth);
                let lunge = camera.direction(player.lunge);
                stance.lean = lunge.x.atan2(-lunge.y).clamp(-2.1, 2.1) * depth;
                stance.lift = ((done * 2.0).min(1.0) * PI).sin() * 4.0 - 6.0 * depth;
            }
            Pose::Stumbling => {
                raise(vec2(12.0, -15.0), depth);
                stance.lean = (age * 0.4).sin() * 0.4 * depth;
            }
            Pose::Jumping => {
                raise(if id.is_keeper() { vec2(7.0, -33.0) } else { vec2(13.0, -15.0) }, depth);
                stance.feet = stance.feet.map(|foot| foot.lerp(vec2(foot.x.signum() * 5.0, -1.5), depth));
                stance.lean = facing.x * 0.4 * depth;
            }
            Pose::Celebrating => {
                raise(vec2(12.0 + beat.sin() * 1.5, -23.0), 1.0);
                stance.lift = (beat * 0.55).sin().abs() * 8.0;
            }
        }
        stance
    }
}

pub fn draw(canvas: &mut Canvas, camera: &Camera, player: &Player, id: PlayerId, team: Team, now: f32) {
    let (Stance { feet, hands, lean, lift }, unit) = (Stance::of(player, id, camera, now), camera.scale);
    let ground =
        Affine2::from_translation(camera.lifted(player.at, player.height(now)) - vec2(0.0, lift * unit));
    let talent = Talent::of(team, id);
    canvas.moved(ground * about(vec2(0.0, -8.0 * unit), Vec2::ONE, lean), |canvas| {
        let (kit, edge) = (team.kit(), mix(fur(team.animal()), INK, 0.68));
        for (hip, foot) in mirrored(HIP).into_iter().zip(feet) {
            canvas.line(hip * unit, foot * unit, 3.4 * unit, rgb(kit.trim));
            canvas.fill(around(foot * unit, vec2(5.4, 3.6) * unit), 1.8 * unit, looks::boots(talent));
        }
        canvas.fill(
            around(vec2(0.0, -4.0) * unit, vec2(11.5, 5.0) * unit),
            2.0 * unit,
            mix(rgb(kit.main), INK, 0.55),
        );
        let (palm, size) = if id.is_keeper() { (GLOVES, 3.2) } else { (fur(team.animal()), 1.7) };
        for (shoulder, hand) in mirrored(SHOULDER).into_iter().zip(hands) {
            canvas.line(shoulder * unit, hand * unit, 3.6 * unit, mix(rgb(kit.main), INK, 0.15));
            canvas.disc(hand * unit, (size + 0.6) * unit, edge);
            canvas.disc(hand * unit, size * unit, palm);
        }
        canvas.art(Shirt(team), around(vec2(0.0, -10.0) * unit, vec2(15.5, 13.5) * unit));
        let look = camera.direction(player.facing) * vec2(1.7, 1.0) * unit;
        let head = square(vec2(0.0, -23.6) * unit, 21.0 * unit).offset(look * 0.3);
        canvas.art(Head(team.animal()), head);
        canvas.art(
            Face(team.animal(), if player.pose == Pose::Celebrating { Mood::Happy } else { Mood::Calm }),
            head.offset(look * 0.8),
        );
        canvas.art(Headgear(talent), head.offset(look * 0.5));
    });
}

/// A team's animal in its shirt, from the waist up, in a square.
pub fn badge(canvas: &mut Canvas, team: Team, rect: Rect) {
    let side = rect.w;
    canvas.art(Shirt(team), around(rect.center() + vec2(0.0, 0.26 * side), vec2(0.6, 0.5) * side));
    head(canvas, team, square(rect.center() - vec2(0.0, 0.2 * side), 0.72 * side));
}

pub fn head(canvas: &mut Canvas, team: Team, rect: Rect) {
    canvas.art(Head(team.animal()), rect);
    canvas.art(Face(team.animal(), Mood::Calm), rect);
}
