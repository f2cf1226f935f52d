//! A tune as a host plays it: a few samples, and when to strike each.

use serde::Serialize;

/// Seconds over which a strike dies away once it has been held. `web/playback.js` has the same figure.
pub const RELEASE_SECONDS: f32 = 0.08;

/// One instrument at one pitch. It is made as it is read, so that a host can make it a little at a time.
pub type Sample = Box<dyn Iterator<Item = f32> + Send>;

pub struct Score {
    pub name: &'static str,
    /// When it starts again. The last strikes ring on into the first.
    pub seconds: f32,
    pub samples: Vec<Sample>,
    /// They are not in the order of time.
    pub strikes: Vec<Strike>,
}

/// One note of a [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Strike {
    /// Seconds into the tune.
    pub start: f32,
    /// Seconds until it is released.
    pub hold: f32,
    /// An index into [`Score::samples`].
    pub sample: usize,
    pub speed: f32,
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// Whether it is heard only with the extra layer.
    pub in_layer: bool,
}

/// How the tune is to be heard. A host fades from one mix to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Mix {
    /// At 0 the tune stands still, and it later goes on from there.
    pub volume: f32,
    pub has_layer: bool,
}
