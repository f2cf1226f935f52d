//! Where a pair can get to, and how.

use std::sync::atomic::{AtomicU32, Ordering};

use super::field::{COLUMNS, Field};
use super::{Placement, Placements, Pose, Side, Skyline, Spin};

/// One thing that moves a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manoeuvre {
    /// A shift, or with [`Side::Below`] a fall.
    Step(Side),
    /// In a shaft this takes two presses.
    Turn(Spin),
}

const MANOEUVRES: [Manoeuvre; 5] = [
    Manoeuvre::Step(Side::Left),
    Manoeuvre::Step(Side::Right),
    Manoeuvre::Turn(Spin::Clockwise),
    Manoeuvre::Turn(Spin::Anticlockwise),
    Manoeuvre::Step(Side::Below),
];

/// The shortest ways from one pose to every other.
pub struct Routes {
    /// Each pose, nearest first, with the index of the one before it and the manoeuvre between.
    poses: Vec<(Pose, Option<(usize, Manoeuvre)>)>,
}

impl Routes {
    pub fn new(skyline: Skyline, start: Pose) -> Self {
        let mut poses = vec![(start, None)];
        let mut rows_seen = [0_u16; Placement::COUNT];
        rows_seen[start.placement().index()] = 1 << start.pivot.row;
        let mut index = 0;
        while let Some(&(pose, _)) = poses.get(index) {
            for manoeuvre in MANOEUVRES {
                let next = match manoeuvre {
                    Manoeuvre::Step(toward) => skyline.step(pose, toward),
                    Manoeuvre::Turn(spin) => skyline.turn(pose, spin).map(|(turned, _)| turned),
                };
                let Some(next) = next else { continue };
                let seen = &mut rows_seen[next.placement().index()];
                if *seen >> next.pivot.row & 1 == 0 {
                    *seen |= 1 << next.pivot.row;
                    poses.push((next, Some((index, manoeuvre))));
                }
            }
            index += 1;
        }
        Self { poses }
    }

    pub fn placements(&self) -> Placements {
        self.poses
            .iter()
            .fold(Placements::default(), |all, (pose, _)| all.with(Placements::only(pose.placement())))
    }

    /// The manoeuvres that bring the pair over a placement, each with the pose after it.
    pub fn to(&self, placement: Placement) -> Option<Vec<(Manoeuvre, Pose)>> {
        let mut index = self.poses.iter().position(|(pose, _)| pose.placement() == placement)?;
        let mut route = Vec::new();
        while let (pose, Some((before, manoeuvre))) = self.poses[index] {
            route.push((manoeuvre, pose));
            index = before;
        }
        route.reverse();
        Some(route)
    }
}

/// Every placement that a new pair can be steered to in a settled field. A lost field has none.
#[inline(always)]
pub fn placements(field: &Field) -> Placements {
    /// A cache of the answers. Only a column's top three cells can block a pair or lift it by a kick, so two
    /// bits of height a column are key enough. Zero marks an answer not yet worked out.
    static KNOWN: [AtomicU32; 1 << (2 * COLUMNS)] = [const { AtomicU32::new(0) }; _];

    let skyline = Skyline::of(field);
    let harmless = skyline.hidden_row - 2;
    let key =
        skyline.heights.iter().fold(0, |key, height| key << 2 | usize::from(height.saturating_sub(harmless)));
    let mut known = KNOWN[key].load(Ordering::Relaxed);
    if known == 0 && skyline.fitting(skyline.spawn()).is_some() {
        known = Routes::new(skyline, skyline.spawn()).placements().0;
        KNOWN[key].store(known, Ordering::Relaxed);
    }
    Placements(known)
}
