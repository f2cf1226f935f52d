//! The ways of striking the ball.

use serde::{Deserialize, Serialize};

/// A ball struck from the first of these heights is volleyed, and from the second it is headed.
const VOLLEY_HEIGHT: f32 = 2.5;
pub const HEADER_HEIGHT: f32 = 10.0;

/// How the ball is struck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// From the grass and along it.
    #[default]
    Ground,
    /// From the grass into the air: a lofted pass, a cross or a chip.
    Loft,
    Volley,
    Header,
}

impl Technique {
    pub fn of(height: f32, is_lofted: bool) -> Self {
        match height {
            HEADER_HEIGHT.. => Self::Header,
            VOLLEY_HEIGHT.. => Self::Volley,
            _ if is_lofted => Self::Loft,
            _ => Self::Ground,
        }
    }
}
