//! Plane vectors, from operations that round alike on every machine.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A place, velocity or direction on the pitch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 2]", into = "[f32; 2]")]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// A length to three decimals, for printing.
pub fn rounded(length: f32) -> f64 {
    (f64::from(length) * 1000.0).round() / 1000.0
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        point(x, y)
    }
}

impl From<Point> for [f32; 2] {
    fn from(Point { x, y }: Point) -> Self {
        [x, y]
    }
}

impl Point {
    pub const ZERO: Self = point(0.0, 0.0);

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    pub fn is_within(self, distance: f32, other: Self) -> bool {
        (other - self).dot(other - self) <= distance * distance
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// This direction with length 1, or `fallback` if it has no length.
    pub fn unit_or(self, fallback: Self) -> Self {
        let length = self.length();
        if length > 1e-4 { self * (1.0 / length) } else { fallback }
    }

    /// The direction to another place, or zero if it is this one.
    pub fn toward(self, other: Self) -> Self {
        (other - self).unit_or(Self::ZERO)
    }

    /// Shortened to `most` if it is longer.
    pub fn capped(self, most: f32) -> Self {
        let length = self.length();
        if length > most { self * (most / length) } else { self }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// A quarter turn.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    /// This direction turned by the angle whose tangent is `slope`, with length 1.
    pub fn veered(self, slope: f32) -> Self {
        (self + self.across() * slope).unit_or(self)
    }

    /// The nearest point of a segment.
    pub fn nearest_on(self, from: Self, to: Self) -> Self {
        let along = to - from;
        from + along * ((self - from).dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0)
    }

    /// `[x, y]` to three decimals, for printing.
    pub fn rounded(self) -> [f64; 2] {
        [self.x, self.y].map(rounded)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        point(-self.x, -self.y)
    }
}
