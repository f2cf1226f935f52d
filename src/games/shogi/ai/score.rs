//! What a position is worth to the side to move.

use std::ops::{Add, Neg, Sub};

/// An estimate in points, or a proven result with its distance in plies from the search's root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

const WIN: i16 = 30_000;
const PROVEN: i16 = 20_000;
/// Estimates are capped here, which leaves room below [`PROVEN`] for noise and margins.
const MAX_ESTIMATE: i16 = 10_000;

impl Score {
    pub const DRAW: Self = Self(0);
    pub const INFINITE: Self = Self(WIN + 1);
    /// This many points multiply the odds of winning by e.
    pub const POINTS_PER_LOGIT: i16 = 200;

    pub fn estimate(points: i32) -> Self {
        Self(points.clamp((-MAX_ESTIMATE).into(), MAX_ESTIMATE.into()) as i16)
    }

    pub const fn win_in(plies: usize) -> Self {
        Self(WIN - plies as i16)
    }

    pub const fn points(self) -> i16 {
        self.0
    }

    pub const fn is_win(self) -> bool {
        self.0 > PROVEN
    }

    pub const fn is_loss(self) -> bool {
        self.0 < -PROVEN
    }

    pub const fn is_proven(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The plies to the end of a proven win or loss.
    pub fn distance(self) -> Option<usize> {
        self.is_proven().then(|| (WIN - self.0.abs()).max(0) as usize)
    }

    /// The same result, counted from this many plies further down the line.
    pub(super) fn nearer(self, plies: i16) -> Self {
        if self.is_proven() { self + plies * self.0.signum() } else { self }
    }

    /// Adds random noise to an estimate. A proven result is left as it is.
    pub(super) fn with_noise(self, points: i16) -> Self {
        if self.is_proven() { self } else { self + points }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i16> for Score {
    type Output = Self;

    fn add(self, points: i16) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i16> for Score {
    type Output = Self;

    fn sub(self, points: i16) -> Self {
        Self(self.0 - points)
    }
}
