//! The squad, and the upgrades that it is offered after a win.

use crate::games::tactics::rules::{Kind, Upgrade, Upgrades};
use crate::play::Rng;

/// How much likelier one of an animal's own upgrades is than one that suits any animal.
const OWN_WEIGHT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub kind: Kind,
    pub upgrades: Upgrades,
}

impl Member {
    pub fn can_take(self, upgrade: Upgrade) -> bool {
        upgrade.suits(self.kind) && !self.upgrades.has(self.kind, upgrade)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The animal's place in the squad, which is also its `UnitId` in a battle.
    pub animal: usize,
    pub upgrade: Upgrade,
}

/// A different upgrade for each animal that can still take one.
pub(super) fn deal(squad: &[Member], rng: &mut Rng) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for (animal, member) in squad.iter().enumerate() {
        let mut pool = Vec::new();
        for upgrade in Upgrade::ALL {
            if member.can_take(upgrade) && offers.iter().all(|offer| offer.upgrade != upgrade) {
                pool.extend(std::iter::repeat_n(
                    upgrade,
                    if upgrade.owner().is_some() { OWN_WEIGHT } else { 1 },
                ));
            }
        }
        offers.extend(rng.pick(&pool).map(|&upgrade| Offer { animal, upgrade }));
    }
    offers
}
