//! How one line of words is to be drawn.

/// Lengths are in pixels.
#[derive(serde::Serialize)]
pub struct Stamp {
    pub em: f32,
    /// The picture's width and height.
    pub size: [u32; 2],
    /// Where the baseline starts.
    pub origin: [f32; 2],
    pub colour: [u8; 3],
}
