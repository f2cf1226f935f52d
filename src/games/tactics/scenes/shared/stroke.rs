//! Turns one finger's drag into the squares that it crosses.

use super::map_view::Touch;
use crate::games::tactics::art::middle;
use crate::games::tactics::rules::Square;

#[derive(Debug, PartialEq)]
pub enum StrokeEvent {
    Tap(Square),
    /// The squares crossed since the last sweep. The first begins with `from`.
    Sweep {
        from: Square,
        squares: Vec<Square>,
    },
    End,
    /// The drag was cancelled, so the caller undoes what its sweeps did.
    Cancel,
}

#[derive(Default)]
pub struct Stroke {
    /// Where the finger last was, once it has left its first square.
    last: Option<Square>,
}

impl Stroke {
    pub fn is_sweeping(&self) -> bool {
        self.last.is_some()
    }

    pub fn follow(&mut self, touch: Touch) -> Option<StrokeEvent> {
        match touch {
            Touch::Tap(at) => Some(StrokeEvent::Tap(at)),
            Touch::Drag { from, over } => {
                let last = self.last.unwrap_or(from);
                let to = over.filter(|&over| over != last)?;
                let done = usize::from(self.last.replace(to).is_some());
                Some(StrokeEvent::Sweep { from, squares: between(last, to).split_off(done) })
            }
            // A drag that never left its first square counts as a tap.
            Touch::Drop { from, over } => match self.last.take() {
                None => over.map(|_| StrokeEvent::Tap(from)),
                Some(_) => Some(StrokeEvent::End),
            },
            Touch::Cancel => self.last.take().map(|_| StrokeEvent::Cancel),
        }
    }
}

/// The squares on a straight line, ends included. A quick finger skips some between two input events.
fn between(from: Square, to: Square) -> Vec<Square> {
    let count = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let places = (0..=count).map(|step| middle(from).lerp(middle(to), f32::from(step) / f32::from(count)));
    places.map(|place| Square::new(place.x as u8, place.y as u8)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_finger_misses_no_square_and_a_rolling_one_taps() {
        let (mut stroke, from, far) = (Stroke::default(), Square::new(3, 0), Square::new(0, 1));
        assert_eq!(stroke.follow(Touch::Drag { from, over: Some(from) }), None);
        assert_eq!(stroke.follow(Touch::Drop { from, over: Some(from) }), Some(StrokeEvent::Tap(from)));
        let squares = vec![from, Square::new(2, 0), Square::new(1, 1), far];
        assert_eq!(
            stroke.follow(Touch::Drag { from, over: Some(far) }),
            Some(StrokeEvent::Sweep { from, squares })
        );
        assert_eq!(stroke.follow(Touch::Cancel), Some(StrokeEvent::Cancel));
        assert_eq!(stroke.follow(Touch::Cancel), None);
    }
}
