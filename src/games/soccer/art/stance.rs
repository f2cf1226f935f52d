//! Where a player's limbs are. Lengths are in pitch units from the ground under them, with y down.

use std::f32::consts::{PI, TAU};

use super::camera::Camera;
use super::manner::{Celebration, Flourish, Gait, Manner};
use crate::games::soccer::rules::{Player, PlayerId, Pose};
use crate::ui::{Vec2, vec2};

/// How long one round of a celebration lasts.
const ROUND_TICKS: f32 = 44.0;

/// Pairs are left, then right.
#[derive(Debug, PartialEq)]
pub struct Stance {
    pub feet: [Vec2; 2],
    pub hands: [Vec2; 2],
    /// Radians clockwise.
    pub lean: f32,
    pub lift: f32,
    /// What the whole figure's width and height are multiplied by. A negative width has turned round.
    pub stretch: Vec2,
    /// How far through its rise and fall a whale's spout is.
    pub spout: Option<f32>,
}

pub fn mirrored(right: Vec2) -> [Vec2; 2] {
    [right * vec2(-1.0, 1.0), right]
}

impl Stance {
    pub fn of(player: &Player, id: PlayerId, manner: &Manner, camera: &Camera, now: f32) -> Self {
        let (facing, run) =
            (camera.direction(player.facing), camera.direction(player.velocity).clamp_length_max(1.0));
        let age = now - player.since as f32;
        let done = player.pose.ticks().map_or(0.0, |ticks| (age / ticks as f32).clamp(0.0, 1.0));
        // The player goes quickly into the pose, and eases out of it toward its end.
        let depth = (done * 7.0).min((1.0 - done) * 3.5).min(1.0);
        let beat = now * manner.cadence + id.index() as f32 * 1.7;
        let mut stance = Self::running(manner, run * (1.0 - depth), beat, id.is_keeper());
        let (foot, way) = (usize::from(facing.x > 0.0), facing.x.signum());
        match player.pose {
            Pose::Running => {}
            Pose::Kicking => {
                stance.raise(vec2(12.0, -13.0), depth);
                stance.feet[foot] = stance.feet[foot].lerp(facing * vec2(11.0, 6.0) - vec2(0.0, 3.0), depth);
                stance.lean -= facing.x * 0.42 * depth;
            }
            Pose::Tackling => {
                stance.raise(vec2(11.0, -17.0), depth);
                stance.feet[foot] = stance.feet[foot].lerp(vec2(way * 4.0, 5.0), depth);
                (stance.lean, stance.lift) = (-way * depth, -2.0 * depth);
            }
            Pose::Diving => {
                stance.raise(vec2(6.0, -31.0), depth);
                let lunge = camera.direction(player.lunge);
                stance.lean = lunge.x.atan2(-lunge.y).clamp(-2.1, 2.1) * depth;
                stance.lift = ((done * 2.0).min(1.0) * PI).sin() * 4.0 - 6.0 * depth;
            }
            Pose::Stumbling => {
                stance.raise(vec2(12.0, -15.0), depth);
                stance.lean = (age * 0.4).sin() * 0.4 * depth;
            }
            Pose::Jumping => {
                stance.raise(if id.is_keeper() { vec2(7.0, -33.0) } else { vec2(13.0, -15.0) }, depth);
                stance.feet = stance.feet.map(|foot| foot.lerp(vec2(foot.x.signum() * 5.0, -1.5), depth));
                stance.lean = facing.x * 0.4 * depth;
            }
            Pose::Celebrating => {
                stance.celebrate(manner.celebration, age / ROUND_TICKS + id.index() as f32 * 0.13)
            }
        }
        match player.pose {
            Pose::Kicking => stance.add(manner.kick, done, depth, way),
            Pose::Jumping if !id.is_keeper() => stance.add(manner.header, done, depth, way),
            // The second half of a dive is spent on the ground.
            Pose::Diving => stance.add(manner.dive, (done * 2.0).min(1.0), depth, stance.lean.signum()),
            _ => {}
        }
        stance
    }

    fn running(manner: &Manner, run: Vec2, beat: f32, is_keeper: bool) -> Self {
        let (pace, (sine, cosine)) = (run.length(), beat.sin_cos());
        let swing = run * vec2(1.0, 0.56) * manner.stride * sine;
        let mut stance = Self {
            feet: mirrored(vec2(3.0, 0.0)),
            hands: mirrored(if is_keeper { vec2(10.5, -9.0) } else { vec2(8.8, -7.0) }),
            lean: run.x * manner.lean + sine * pace * manner.waddle,
            lift: 0.0,
            stretch: vec2(1.0, 1.0 + (beat * 0.3).sin() * 0.015),
            spout: None,
        };
        match manner.gait {
            Gait::Stride => {
                for (limb, sign) in [1.0, -1.0].into_iter().enumerate() {
                    stance.feet[limb] +=
                        swing * sign - Vec2::Y * (cosine * sign).max(0.0) * manner.knees * pace;
                    stance.hands[limb] -= swing * sign * 0.6;
                }
                stance.lift = cosine.abs() * manner.bounce * pace;
            }
            Gait::Hop => {
                let air = (beat / 2.0).sin().abs();
                stance.feet = stance.feet.map(|foot| foot - swing);
                stance.raise(vec2(10.0, -13.0), air * pace);
                stance.lift = air * manner.bounce * pace;
                stance.lengthen((air - 0.6) * 0.2 * pace);
            }
            Gait::Fly => {
                stance.feet = stance.feet.map(|foot| foot - run * vec2(3.0, 1.0) + swing);
                stance.raise(vec2(13.5, -13.0 + 5.0 * sine), pace);
                stance.lift = (1.0 + 0.25 * sine) * manner.bounce * pace;
            }
        }
        stance
    }

    /// Moves the right hand a share of the way to a place, and the left to match.
    fn raise(&mut self, to: Vec2, share: f32) {
        self.hands = [0, 1].map(|hand| self.hands[hand].lerp(mirrored(to)[hand], share));
    }

    fn spread(&mut self, share: f32) {
        self.feet = [0, 1].map(|foot| self.feet[foot].lerp(mirrored(vec2(11.0, -3.0))[foot], share));
    }

    /// Makes the figure taller and thinner by a share, or squatter if that is negative.
    fn lengthen(&mut self, share: f32) {
        self.stretch *= vec2(1.0 - share * 0.7, 1.0 + share);
    }

    /// Turns on the spot by a share of a full turn. A figure is flat, but is never seen quite edge on.
    fn twirl(&mut self, share: f32) {
        let width = (share * TAU).cos();
        self.stretch.x *= (0.62 + 0.38 * width.abs()).copysign(width);
    }

    fn add(&mut self, flourish: Flourish, done: f32, depth: f32, way: f32) {
        match flourish {
            Flourish::Twirl => self.twirl(done),
            Flourish::Flip => self.lean += way * TAU * done * done * (3.0 - 2.0 * done),
            Flourish::Flap => self.raise(vec2(15.0, -18.0 + 7.0 * (done * 2.0 * TAU).sin()), depth),
            Flourish::Stretch => self.lengthen(0.2 * depth),
            Flourish::Splits => self.spread(0.8 * depth),
            Flourish::Charge => {
                self.lengthen(-0.16 * depth);
                self.lean += way * 0.5 * depth;
            }
        }
    }

    fn celebrate(&mut self, celebration: Celebration, rounds: f32) {
        let share = rounds.rem_euclid(1.0);
        let (leap, sway) = ((share * PI).sin(), |times: f32| (share * times * TAU).sin());
        self.raise(vec2(12.0 + sway(2.0) * 1.5, -23.0), 1.0);
        match celebration {
            Celebration::Pirouette => {
                self.twirl(share);
                self.feet[1] = vec2(8.0, -5.0);
                self.lift = 3.0 * leap;
            }
            Celebration::Spout => {
                self.lengthen(0.12 * sway(1.0));
                self.spout = Some(share);
            }
            Celebration::Soar => {
                self.raise(vec2(15.0, -16.0 + 7.0 * sway(3.0)), 1.0);
                (self.lift, self.lean) = (6.0 + 9.0 * leap, 0.2 * sway(1.0));
            }
            Celebration::Bow => {
                self.raise(vec2(17.0, -20.0 + 8.0 * leap), 1.0);
                self.feet[0] = vec2(-10.0, -6.0);
                self.lean = 0.7 * leap;
            }
            Celebration::Backflip => {
                self.add(Flourish::Flip, share, 1.0, -1.0);
                self.lift = 17.0 * leap;
            }
            Celebration::StarJump => {
                self.spread(leap);
                self.lengthen(0.3 * (leap - 0.7));
                self.lift = 13.0 * leap;
            }
            Celebration::Waggle => (self.lift, self.lean) = (7.0 + 3.0 * sway(1.0), 0.35 * sway(4.0)),
            Celebration::Stamp => {
                self.feet = [-1.0, 1.0].map(|side| vec2(6.0 * side, -6.0 * (sway(1.0) * side).max(0.0)));
                self.lean = -0.3 * sway(1.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::rules::{Side, Team, point};
    use crate::ui::Rect;

    #[test]
    fn no_two_animals_run_or_celebrate_alike_and_each_move_has_several_styles() {
        let camera = Camera::overhead(Rect::new(0.0, 0.0, 800.0, 400.0));
        let (id, ahead) = (Side::Home.outfielders()[0], point(1.0, 0.0));
        for (pose, least) in [
            (Pose::Running, 8),
            (Pose::Celebrating, 8),
            (Pose::Kicking, 5),
            (Pose::Jumping, 6),
            (Pose::Diving, 6),
        ] {
            let player = Player { pose, facing: ahead, velocity: ahead, lunge: ahead, ..Player::default() };
            let stances =
                Team::ALL.map(|team| Stance::of(&player, id, &Manner::of(team.animal()), &camera, 7.0));
            let limbs = stances.map(|it| (it.feet, it.hands, it.lean, it.lift, (it.stretch * 10.0).round()));
            let styles = (0..limbs.len()).filter(|&index| !limbs[..index].contains(&limbs[index])).count();
            assert!(styles >= least, "{pose:?} has {styles}");
        }
    }
}
