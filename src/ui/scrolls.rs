//! How far each scrolling area has been scrolled, and how it coasts after a flick.

use super::{Clock, Rect};

/// How quickly a flicked list slows down, per second.
const FRICTION: f32 = 3.0;
/// In layout units a second. Slower than this, a list stops.
const SLOWEST: f32 = 60.0;
/// The seconds over which a finger's speed is averaged.
const SMOOTHING: f32 = 0.05;

#[derive(Default)]
struct Area {
    id: u32,
    offset: f32,
    speed: f32,
    /// How far a finger has dragged it since the last frame.
    dragged: f32,
    /// Whether it was drawn in this frame.
    drawn: bool,
    /// Whether it keeps its offset while other screens are shown.
    is_kept: bool,
}

#[derive(Default)]
pub(super) struct Scrolls {
    areas: Vec<Area>,
    /// The id and window of the area being drawn, if it has anything to scroll.
    pub enclosing: Option<(u32, Rect)>,
    last_frame: f64,
}

impl Scrolls {
    pub fn begin_drawing(&mut self, is_touched: bool, clock: &Clock) {
        let seconds = (clock.now() - std::mem::replace(&mut self.last_frame, clock.now())) as f32;
        self.areas.iter_mut().filter(|area| !area.drawn).for_each(|area| area.speed = 0.0);
        self.areas.retain_mut(|area| std::mem::take(&mut area.drawn) || area.is_kept);
        for area in self.areas.iter_mut().filter(|_| seconds > 0.0) {
            let dragged = std::mem::take(&mut area.dragged);
            if is_touched || dragged != 0.0 {
                area.speed += (dragged / seconds - area.speed) * (seconds / SMOOTHING).min(1.0);
            } else if area.speed.abs() < SLOWEST || clock.reduced_motion() || seconds > 2.0 * SMOOTHING {
                // A long wait for this frame means that the finger had stopped before it was lifted.
                area.speed = 0.0;
            } else {
                area.offset -= area.speed * seconds;
                area.speed *= (-FRICTION * seconds).exp();
            }
            if !is_touched && area.speed != 0.0 {
                clock.wake_in(0.0);
            }
        }
    }

    pub fn keep(&mut self, id: u32) {
        self.area(id).is_kept = true;
    }

    pub fn forget(&mut self) {
        self.areas.clear();
    }

    /// Stops every area, and returns whether any was coasting.
    pub fn stop(&mut self) -> bool {
        let speeds = self.areas.iter_mut().map(|area| std::mem::take(&mut area.speed).abs());
        speeds.fold(0.0, f32::max) >= 2.0 * SLOWEST
    }

    /// Moves an area's content down, as a wheel or a key does.
    pub fn shift(&mut self, id: u32, by: f32) {
        self.area(id).offset -= by;
    }

    /// Moves an area's content down under a finger.
    pub fn drag(&mut self, id: u32, by: f32) {
        self.shift(id, by);
        self.area(id).dragged += by;
    }

    /// How far an area that is being drawn has been scrolled, once the span `reveal` is in view.
    pub fn offset(&mut self, id: u32, window: f32, content: f32, reveal: Option<(f32, f32)>) -> f32 {
        let area = self.area(id);
        let wanted = reveal.map_or(area.offset, |(top, bottom)| area.offset.max(bottom - window).min(top));
        (area.offset, area.drawn) = (wanted.clamp(0.0, content - window), true);
        if area.offset != wanted {
            area.speed = 0.0;
        }
        area.offset
    }

    fn area(&mut self, id: u32) -> &mut Area {
        let index = self.areas.iter().position(|area| area.id == id).unwrap_or_else(|| {
            self.areas.push(Area { id, ..Area::default() });
            self.areas.len() - 1
        });
        &mut self.areas[index]
    }
}
