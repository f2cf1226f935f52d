//! The ball: rolling, rebounding, and where it is going.

use wide::f32x4;

use super::pitch::{BALL_RADIUS, BAR_HEIGHT, CENTRE, GOAL_DEPTH, LENGTH, POSTS, WIDTH, is_between_posts};
use super::{Event, HEAD_HEIGHT, JUMP_HEIGHT, Player, Point, TOP_SPEED, point};

/// The share of its speed that the ball loses each tick, on the grass or over it. It is also the speed lost
/// for each unit covered.
pub const DRAG: f32 = 0.014;
/// The share of its speed toward a board or post that the ball keeps as it rebounds.
pub const BOUNCE: f32 = 0.75;
/// No kick or rebound sends the ball up faster, in units a tick.
pub(super) const MOST_CLIMB: f32 = 4.4;
/// The farthest that the ball moves between checks for a rebound. At half its radius, it cannot skip a post.
const STEP: f32 = BALL_RADIUS / 2.0;
/// Gentler contact with a board is not worth an event.
const AUDIBLE_SPEED: f32 = 0.3;
/// The share of its speed that the ball keeps each tick in the net.
const NET_GRIP: f32 = 0.85;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    pub at: Point,
    pub velocity: Point,
    /// It is 0 on the grass.
    pub height: f32,
    /// Its upward speed.
    pub climb: f32,
}

impl Ball {
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// Whether its centre is over a goal line.
    pub(super) fn is_in_goal(&self) -> bool {
        !(0.0..=LENGTH).contains(&self.at.x)
    }

    /// Rolls or flies for one tick, or until it is in a goal, and returns its last rebound.
    pub(super) fn roll(&mut self) -> Option<Event> {
        let steps = ((self.speed() + self.climb.abs()) / STEP) as u32 + 1;
        let mut rebound = None;
        for _ in 0..steps {
            self.at += self.velocity * (1.0 / steps as f32);
            self.fall(1.0 / steps as f32);
            rebound = self.rebound().or(rebound);
            if self.is_in_goal() {
                break;
            }
        }
        self.velocity = self.velocity * (1.0 - DRAG);
        rebound
    }

    fn rebound(&mut self) -> Option<Event> {
        let end = if self.at.x < CENTRE.x { 0.0 } else { LENGTH };
        let side = if self.at.y < CENTRE.y { 0.0 } else { WIDTH };
        if is_between_posts(self.at.y) {
            if let Some(rebound) = self.rebound_from_above(end) {
                return Some(rebound);
            }
            let post = point(end, POSTS[usize::from(self.at.y > CENTRE.y)]);
            let speed = self.bounce_off(post, post.toward(self.at))?;
            return Some(Event::Post { at: post, speed });
        }
        let off_end = self.bounce_off(point(end, self.at.y), point(1.0_f32.copysign(CENTRE.x - end), 0.0));
        let off_side = self.bounce_off(point(self.at.x, side), point(0.0, 1.0_f32.copysign(CENTRE.y - side)));
        let (at, speed) = (self.at, off_end.or(off_side)?);
        let is_post = self.height < BAR_HEIGHT && POSTS.iter().any(|post| (at.y - post).abs() < BALL_RADIUS);
        Some(if is_post { Event::Post { at, speed } } else { Event::Board { at, speed } })
    }

    /// Bounces off the crossbar at one end, or off the netting over it.
    fn rebound_from_above(&mut self, end: f32) -> Option<Event> {
        // Seen from the side of the pitch, the bar is a post and the netting is a board.
        let (at, velocity) = (point(self.at.x, self.height), point(self.velocity.x, self.climb));
        let surface = point(end, self.height.max(BAR_HEIGHT));
        if !at.is_within(BALL_RADIUS, surface) {
            return None;
        }
        let (mut seen, inward) =
            (Self { at, velocity, ..*self }, point(1.0_f32.copysign(CENTRE.x - end), 0.0));
        let impact = seen.bounce_off(surface, if at.y < BAR_HEIGHT { surface.toward(at) } else { inward });
        (self.at.x, self.height) = (seen.at.x, seen.at.y);
        (self.velocity.x, self.climb) = (seen.velocity.x, seen.velocity.y.clamp(-MOST_CLIMB, MOST_CLIMB));
        let (at, speed) = (self.at, impact?);
        Some(if self.height < BAR_HEIGHT + BALL_RADIUS {
            Event::Bar { at, speed }
        } else {
            Event::Board { at, speed }
        })
    }

    /// Bounces if it overlaps a surface, and returns the speed of an impact that can be heard.
    fn bounce_off(&mut self, surface: Point, normal: Point) -> Option<f32> {
        if !self.at.is_within(BALL_RADIUS, surface) {
            return None;
        }
        self.at = surface + normal * BALL_RADIUS;
        let impact = (-self.velocity.dot(normal)).max(0.0);
        self.velocity += normal * (impact * (1.0 + BOUNCE));
        (impact > AUDIBLE_SPEED).then_some(impact)
    }

    /// One tick of coming to rest in the net.
    pub(super) fn settle_in_net(&mut self) {
        const DEEPEST: f32 = GOAL_DEPTH - BALL_RADIUS;
        let free = self.at + self.velocity;
        self.at.x = free.x.clamp(-DEEPEST, LENGTH + DEEPEST);
        self.at.y = free.y.clamp(POSTS[0] + 1.0, POSTS[1] - 1.0);
        self.velocity = (self.velocity + (self.at - free)) * NET_GRIP;
        if self.height > BAR_HEIGHT - BALL_RADIUS {
            self.climb = self.climb.min(0.0);
        }
        self.fall(1.0);
    }
}

const STEPS: usize = 32;
const STEP_TICKS: f32 = 4.0;
/// The steps are worked out this many at a time, as explicit vectors, since the site's build vectorises no loop.
const LANES: usize = 4;

/// `f32x4::splat` fills its lanes in a loop, which the site's build leaves as one.
#[inline(always)]
fn lanes(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// Where a loose ball will be every few ticks, if nobody touches it.
pub struct BallPath {
    xs: [f32; STEPS],
    ys: [f32; STEPS],
    /// A bit for each step at which the ball is low enough to head.
    playable: u32,
}

impl BallPath {
    pub fn of(ball: &Ball) -> Self {
        /// How many ticks' worth of its first speed the ball has rolled by each step.
        const ROLLED: [f32; STEPS] = {
            let (mut rolled, mut kept, mut step) = ([0.0; STEPS], 1.0, 0);
            while step < STEPS {
                rolled[step] = (1.0 - kept) / DRAG;
                kept *= (1.0 - DRAG) * (1.0 - DRAG) * (1.0 - DRAG) * (1.0 - DRAG);
                step += 1;
            }
            rolled
        };
        // To allow for a rebound, the part of the straight path beyond a board is folded back and shortened.
        let path = |from: f32, speed: f32, size: f32| {
            let (least, most) = (lanes(BALL_RADIUS), lanes(size - BALL_RADIUS));
            let mut path = ROLLED;
            for steps in path.as_chunks_mut::<LANES>().0 {
                let free = f32x4::from(*steps) * lanes(speed) + lanes(from);
                let held = free.fast_max(least).fast_min(most);
                *steps = (held - (free - held) * lanes(BOUNCE)).fast_max(least).fast_min(most).to_array();
            }
            path
        };
        let (mut playable, mut flying) = (u32::MAX, *ball);
        for step in (0..STEPS).take_while(|_| ball.is_airborne()) {
            playable ^= u32::from(flying.height > HEAD_HEIGHT + JUMP_HEIGHT / 2.0) << step;
            flying.fall(STEP_TICKS);
        }
        Self {
            xs: path(ball.at.x, ball.velocity.x, LENGTH),
            ys: path(ball.at.y, ball.velocity.y, WIDTH),
            playable,
        }
    }

    /// Where and in how many ticks a player can first be within `reach` of the ball, while it is low enough
    /// to play.
    pub fn meeting(&self, player: &Player, reach: f32) -> (Point, f32) {
        /// A player who changes course ends up as if they had first drifted on for this many ticks.
        const DRIFT_TICKS: f32 = 6.0;
        let drifted = player.at + player.velocity * DRIFT_TICKS;
        let at = |step: usize| point(self.xs[step], self.ys[step]);
        let ticks = |step: usize| step as f32 * STEP_TICKS;
        // Trying every step without a branch is several times faster than stopping at the first.
        let (mut met, mut times) = (0, f32x4::from_array([0.0, 1.0, 2.0, 3.0]) * lanes(STEP_TICKS));
        let (xs, ys) = (self.xs.as_chunks::<LANES>().0, self.ys.as_chunks::<LANES>().0);
        for chunk in 0..STEPS / LANES {
            let (across, down) =
                (lanes(drifted.x) - f32x4::from(xs[chunk]), lanes(drifted.y) - f32x4::from(ys[chunk]));
            let run = (times - lanes(DRIFT_TICKS)) * lanes(TOP_SPEED) + lanes(reach);
            met |= (across * across + down * down).simd_le(run * run).to_bitmask() << (chunk * LANES);
            times += lanes(LANES as f32 * STEP_TICKS);
        }
        // In the first two steps the player is still drifting.
        let is_met = |step: usize| at(step).is_within(reach, player.at + player.velocity * ticks(step));
        let met = (met & !0b11 | u32::from(is_met(0)) | u32::from(is_met(1)) << 1) & self.playable;
        let step = (met.trailing_zeros() as usize).min(STEPS - 1);
        (
            at(step),
            if met == 0 { ticks(STEPS).max(drifted.distance(at(step)) / TOP_SPEED) } else { ticks(step) },
        )
    }
}
