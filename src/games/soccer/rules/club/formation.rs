//! Who has which role, and where they stand.

use super::keyed::keyed;
use crate::games::soccer::rules::{Point, point};

keyed! {
    /// Whose cards these are. An outfielder reads their own role's cards, and then the `Outfield`'s.
    pub enum Role {
        Keeper: "keeper",
        Backs: "backs",
        Midfield: "midfield",
        Forwards: "forwards",
        Outfield: "outfield",
    }

    pub enum Formation {
        /// One back, two in midfield and one forward.
        Diamond: "diamond",
        /// Two backs and two forwards.
        Square: "square",
        /// Two backs, one in midfield and one forward.
        Pyramid: "pyramid",
        /// One back, one in midfield and two forwards.
        Fork: "fork",
    }
}

impl Formation {
    /// Each slot's role.
    #[inline(always)]
    pub fn roles(self) -> &'static [Role; 5] {
        use Role::*;
        match self {
            Self::Diamond => &[Keeper, Backs, Midfield, Midfield, Forwards],
            Self::Square => &[Keeper, Backs, Backs, Forwards, Forwards],
            Self::Pyramid => &[Keeper, Backs, Backs, Midfield, Forwards],
            Self::Fork => &[Keeper, Backs, Midfield, Forwards, Forwards],
        }
    }

    /// A slot's place at a kick-off, as its own side sees the pitch.
    #[inline(always)]
    pub fn place(self, slot: usize) -> Point {
        const KEEPER: (f32, f32) = (18.0, 150.0);
        let places = match self {
            Self::Diamond => &[KEEPER, (130.0, 150.0), (215.0, 70.0), (215.0, 230.0), (245.0, 150.0)],
            Self::Square => &[KEEPER, (135.0, 95.0), (135.0, 205.0), (245.0, 95.0), (245.0, 205.0)],
            Self::Pyramid => &[KEEPER, (120.0, 95.0), (120.0, 205.0), (185.0, 150.0), (245.0, 150.0)],
            Self::Fork => &[KEEPER, (120.0, 150.0), (190.0, 150.0), (250.0, 80.0), (250.0, 220.0)],
        };
        point(places[slot].0, places[slot].1)
    }

    pub fn places(self) -> [Point; 5] {
        std::array::from_fn(|slot| self.place(slot))
    }

    /// How many players read a role's cards.
    pub fn count(self, role: Role) -> usize {
        (0..5).filter(|&slot| self.reads(slot, role)).count()
    }

    /// Whether the player in a slot reads a role's cards.
    #[inline(always)]
    pub fn reads(self, slot: usize, role: Role) -> bool {
        self.roles()[slot] == role || (role == Role::Outfield && slot != 0)
    }
}
