//! One step of the lab's undo history: a position, and how far its chain has been played.

use serde::{Deserialize, Serialize};

use super::{LabPosition, PositionError};
use crate::play::Link;

/// It is saved as the position's link and the step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(Link, usize)", into = "(Link, usize)")]
pub struct LabVersion {
    /// The position before its chain pops, which is what a link shares.
    pub position: LabPosition,
    step: usize,
}

impl LabVersion {
    pub fn new(position: LabPosition) -> Self {
        Self { position, step: 0 }
    }

    /// How many links of the chain have popped.
    pub fn step(&self) -> usize {
        self.step
    }

    /// This version after so many links, or after all that there are.
    pub fn at_step(self, step: usize) -> Self {
        Self { step: step.min(self.position.pops().len()), ..self }
    }
}

impl TryFrom<(Link, usize)> for LabVersion {
    type Error = PositionError;

    fn try_from((link, step): (Link, usize)) -> Result<Self, PositionError> {
        Ok(Self::new(LabPosition::from_link(&link)?).at_step(step))
    }
}

impl From<LabVersion> for (Link, usize) {
    fn from(version: LabVersion) -> Self {
        (version.position.link(), version.step)
    }
}
