//! What thumbs mean: a drag steers, a tap passes or tackles, a hold lofts, and a flick shoots.

use crate::games::soccer::art::actors;
use crate::ui::{Canvas, Gesture, Vec2};

/// The stick's base follows a thumb that goes farther from it than this.
pub const STICK_RADIUS: f32 = 38.0;
/// A pull this long is full speed.
const FULL_PULL: f32 = 22.0;
/// A thumb has flicked if it moved this far in the last `FLICK_SECONDS` before it lifted.
const FLICK_LENGTH: f32 = 30.0;
const FLICK_SECONDS: f64 = 0.1;
const HARDEST_FLICK: f32 = 90.0;
/// Steering outlasts the thumb by this long, so that one thumb can lift and tap a pass that way.
const COAST_SECONDS: f64 = 0.35;
/// A thumb that stays down this long without dragging lofts the ball as it lifts.
const HOLD_SECONDS: f64 = 0.3;
/// A thumb that comes down while steering lasts keeps it going for this long, so that a loft goes that way
/// too.
const HELD_COAST_SECONDS: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThumbAction {
    Tap,
    Hold,
    /// `power` is from 0 to 1.
    Flick {
        direction: Vec2,
        power: f32,
    },
}

struct Thumb {
    id: u8,
    base: Vec2,
    at: Vec2,
    dragging: bool,
    /// The thumb's recent places, with their times. Only the first may be older than `FLICK_SECONDS`.
    path: Vec<(f64, Vec2)>,
}

impl Thumb {
    fn move_to(&mut self, at: Vec2, now: f64) {
        (self.at, self.dragging) = (at, true);
        self.base = at + (self.base - at).clamp_length_max(STICK_RADIUS);
        self.path.push((now, at));
        let old = self.path.iter().rposition(|&(then, _)| now - then >= FLICK_SECONDS);
        self.path.drain(..old.unwrap_or(0));
    }

    /// How much of the time for a hold has passed, from 0 to 1.
    fn ripeness(&self, now: f64) -> f32 {
        ((now - self.path[0].0) / HOLD_SECONDS).min(1.0) as f32
    }

    fn pull(&self) -> Vec2 {
        ((self.at - self.base) / FULL_PULL).clamp_length_max(1.0)
    }

    fn flick(&self) -> Option<ThumbAction> {
        let swept = self.at - self.path[0].1;
        let power = (swept.length() / HARDEST_FLICK).min(1.0);
        (swept.length() >= FLICK_LENGTH).then(|| ThumbAction::Flick { direction: swept.normalize(), power })
    }
}

/// The first thumb to drag steers. Any thumb may tap or flick.
#[derive(Default)]
pub struct Thumbs {
    down: Vec<Thumb>,
    /// The last pull, and until when it counts.
    coast: (Vec2, f64),
}

impl Thumbs {
    /// The id for the next thumb to come down.
    pub fn free_id(&self) -> u8 {
        (0..u8::MAX).find(|&id| self.down.iter().all(|thumb| thumb.id != id)).unwrap_or(u8::MAX)
    }

    pub fn feed(&mut self, id: u8, gesture: &Gesture, now: f64) -> Option<ThumbAction> {
        let index = self.down.iter().position(|thumb| thumb.id == id);
        match (gesture, index) {
            // A thumb that stayed down through a pause is taken up again when it moves.
            (&(Gesture::Press { at, .. } | Gesture::Drag { at }), None) => {
                if now < self.coast.1 {
                    self.coast.1 = now + HELD_COAST_SECONDS;
                }
                self.down.push(Thumb { id, base: at, at, dragging: false, path: vec![(now, at)] });
            }
            (&Gesture::Drag { at }, Some(index)) => self.down[index].move_to(at, now),
            (&Gesture::Drop { at }, Some(index)) => {
                let mut thumb = self.down.remove(index);
                thumb.move_to(at, now);
                self.coast = (thumb.pull(), now + COAST_SECONDS);
                return thumb.flick();
            }
            (Gesture::Tap { .. }, Some(index)) => {
                self.coast.1 = self.coast.1.min(now + COAST_SECONDS);
                let is_held = self.down.remove(index).ripeness(now) >= 1.0;
                return Some(if is_held { ThumbAction::Hold } else { ThumbAction::Tap });
            }
            (Gesture::Cancel, Some(index)) => drop(self.down.remove(index)),
            _ => {}
        }
        None
    }

    pub fn is_down(&self) -> bool {
        !self.down.is_empty()
    }

    fn steering(&self) -> Option<&Thumb> {
        self.down.iter().find(|thumb| thumb.dragging)
    }

    /// A direction on the screen, of length 1 at most.
    pub fn steer(&self, now: f64) -> Vec2 {
        let (pull, until) = self.coast;
        self.steering().map_or(if now < until { pull } else { Vec2::ZERO }, Thumb::pull)
    }

    /// Draws the stick under a thumb that steers, and the ring round one that is held still.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(thumb) = self.steering() {
            actors::draw_stick(canvas, [thumb.base, thumb.at], STICK_RADIUS);
        }
        if let Some(thumb) = self.down.iter().find(|thumb| !thumb.dragging) {
            actors::draw_hold(canvas, thumb.at, STICK_RADIUS, thumb.ripeness(canvas.now()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::vec2;

    const PRESS: Gesture = Gesture::Press { at: Vec2::ZERO, finger: true };

    /// Thumb 0, pulled 100 to the right by the time 0.05.
    fn pulled() -> Thumbs {
        let mut thumbs = Thumbs::default();
        thumbs.feed(0, &PRESS, 0.0);
        thumbs.feed(0, &Gesture::Drag { at: vec2(100.0, 0.0) }, 0.05);
        thumbs
    }

    #[test]
    fn a_long_pull_is_reversed_by_a_short_one() {
        let mut thumbs = pulled();
        assert_eq!(thumbs.steer(1.0), Vec2::X);
        thumbs.feed(0, &Gesture::Drag { at: vec2(40.0, 0.0) }, 1.0);
        assert_eq!(thumbs.steer(1.0), Vec2::NEG_X);
    }

    #[test]
    fn lifting_on_the_move_is_a_flick_the_way_of_the_last_movement() {
        let mut thumbs = pulled();
        let at = vec2(100.0, -45.0);
        thumbs.feed(0, &Gesture::Drag { at }, 2.0);
        let flick = ThumbAction::Flick { direction: Vec2::NEG_Y, power: 0.5 };
        assert_eq!(thumbs.feed(0, &Gesture::Drop { at }, 2.02), Some(flick));
    }

    #[test]
    fn lifting_from_rest_shoots_nothing_and_steers_a_moment_longer() {
        let mut thumbs = pulled();
        assert_eq!(thumbs.feed(0, &Gesture::Drop { at: vec2(100.0, 0.0) }, 1.0), None);
        assert_eq!([thumbs.steer(1.2), thumbs.steer(1.5)], [Vec2::X, Vec2::ZERO]);
    }

    #[test]
    fn a_second_thumb_taps_while_the_first_steers() {
        let mut thumbs = pulled();
        let second = thumbs.free_id();
        thumbs.feed(second, &PRESS, 1.0);
        assert_eq!(thumbs.feed(second, &Gesture::Tap { at: Vec2::ZERO }, 1.1), Some(ThumbAction::Tap));
        assert_eq!(thumbs.steer(1.1), Vec2::X);
    }

    #[test]
    fn one_thumb_lifts_and_holds_to_loft_the_way_that_it_steered() {
        let mut thumbs = pulled();
        thumbs.feed(0, &Gesture::Drop { at: vec2(100.0, 0.0) }, 1.0);
        thumbs.feed(0, &PRESS, 1.2);
        assert_eq!(thumbs.feed(0, &Gesture::Tap { at: Vec2::ZERO }, 1.6), Some(ThumbAction::Hold));
        assert_eq!([thumbs.steer(1.62), thumbs.steer(2.0)], [Vec2::X, Vec2::ZERO]);
    }

    #[test]
    fn a_cancelled_touch_does_nothing() {
        let mut thumbs = pulled();
        assert_eq!(thumbs.feed(0, &Gesture::Cancel, 0.06), None);
        assert_eq!((thumbs.steer(0.06), thumbs.is_down()), (Vec2::ZERO, false));
    }
}
