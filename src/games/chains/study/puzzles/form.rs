//! The textbook ways in which one link leads to the next.

use crate::games::chains::rules::field::{Field, Plane, Pop, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// Blobs drop to the floor beside a column of their colour.
    Stair,
    /// Blobs drop onto their own colour, from which the last pop had kept them.
    Sandwich,
}

impl Joint {
    /// The joint by which `first` brings about `second`, if it is one of the two.
    pub fn between(first: &Pop, second: &Pop) -> Option<Self> {
        let drop =
            |spot: Spot| first.falls.iter().find(|fall| fall.end() == spot).map_or(0, |fall| fall.rows());
        let blobs = second.blobs;
        let mut stacked = (blobs & blobs.up()).spots();
        if stacked.any(|spot| drop(spot) > drop(Spot { row: spot.row - 1, ..spot })) {
            return Some(Self::Sandwich);
        }
        let feet: Vec<Spot> = (blobs & Plane::rows(1)).spots().collect();
        let one_fell = feet.iter().filter(|&&foot| drop(foot) > 0).count() == 1;
        (feet.len() == 2 && blobs.columns().count_ones() == 2 && one_fell).then_some(Self::Stair)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Any,
    Stairs,
    Sandwiches,
    /// The chain has both stairs and sandwiches, and no other joint.
    Mixed,
}

impl Form {
    /// Whether the chain in a settled field has this form.
    pub fn fits(self, field: &Field) -> bool {
        let pops: Vec<Pop> = field.pops().collect();
        let joints: Vec<_> = pops.windows(2).map(|two| Joint::between(&two[0], &two[1])).collect();
        let only = |joint| joints.iter().all(|&found| found == Some(joint)) && marches(&pops);
        match self {
            Self::Any => true,
            Self::Stairs => only(Joint::Stair),
            Self::Sandwiches => only(Joint::Sandwich),
            Self::Mixed => {
                [Joint::Stair, Joint::Sandwich].iter().all(|&joint| joints.contains(&Some(joint)))
                    && !joints.contains(&None)
            }
        }
    }
}

/// Whether each link is further across the field than the last, always the same way.
fn marches(pops: &[Pop]) -> bool {
    let place = |pop: &Pop| {
        pop.blobs.spots().map(|spot| u32::from(spot.column)).sum::<u32>() * 100 / pop.blobs.count()
    };
    let places: Vec<u32> = pops.iter().map(place).collect();
    places.is_sorted_by(|a, b| a < b) || places.is_sorted_by(|a, b| a > b)
}
