//! Values that ease from frame to frame. They are kept by id, so that drawing changes no scene.

use super::Clock;
use super::id::IdMap;

#[derive(Default)]
pub(super) struct Tweens {
    /// Those of the last frame and of this one. One that misses a frame is forgotten.
    earlier: IdMap<Tween>,
    current: IdMap<Tween>,
}

#[derive(Clone, Copy)]
struct Tween {
    from: f32,
    to: f32,
    start: f64,
}

impl Tween {
    fn value(self, seconds: f32, clock: &Clock) -> f32 {
        let Self { from, to, start } = self;
        if from == to {
            to
        } else {
            from + (to - from) * simple_easing::cubic_out(clock.progress(start, seconds))
        }
    }
}

impl Tweens {
    pub fn begin_frame(&mut self) {
        self.earlier = std::mem::take(&mut self.current);
    }

    /// The moment since which an id has been asked for in every frame.
    pub fn since(&mut self, id: u64, clock: &Clock) -> f64 {
        self.ease(id, 0.0, 0.0, 0.0, clock);
        self.current[&id].start
    }

    /// A value that starts at `first`, and eases toward `to` whenever that changes.
    pub fn ease(&mut self, id: u64, first: f32, to: f32, seconds: f32, clock: &Clock) -> f32 {
        let known = self.current.get(&id).or(self.earlier.get(&id)).copied();
        let mut tween = known.unwrap_or(Tween { from: first, to, start: clock.now() });
        if tween.to != to {
            tween = Tween { from: tween.value(seconds, clock), to, start: clock.now() };
        }
        self.current.insert(id, tween);
        tween.value(seconds, clock)
    }
}
