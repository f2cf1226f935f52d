//! The one thing that each player does better than the others.

use super::{Match, PlayerId};
use crate::play::Animal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Talent {
    /// A keeper who spills fewer shots.
    Catching,
    /// A keeper whom fewer shots beat at full stretch.
    Reaching,
    /// Wins more tackles.
    Tackling,
    /// Loses fewer tackles.
    Dribbling,
    /// Passes more accurately.
    Passing,
    /// Heads harder.
    Heading,
    /// Shoots harder.
    Shooting,
}

impl Talent {
    /// The animals of a style's two teams have the same talents, so that a match between them is even.
    pub fn of(animal: Animal, id: PlayerId) -> Self {
        use Animal::*;
        use Talent::*;
        let squad = match animal {
            Fox | Whale | Dog | Tanuki | Dragon => [Catching, Tackling, Passing, Dribbling, Shooting],
            Owl | Crane | Sheep | Penguin | Turtle => [Catching, Passing, Dribbling, Tackling, Heading],
            Hare | Frog | Mouse | Cat => [Reaching, Tackling, Passing, Shooting, Dribbling],
            Bee | Boar | Duck | Panda => [Reaching, Tackling, Dribbling, Shooting, Heading],
        };
        squad[id.slot()]
    }

    /// What it multiplies: in the order above, the chances of a spill, a miss, winning a tackle and losing
    /// one, the scatter of a pass, and the speeds of a header and a shot.
    fn factor(self) -> f32 {
        match self {
            Self::Catching => 0.6,
            Self::Reaching => 0.75,
            Self::Tackling => 1.25,
            Self::Dribbling => 0.75,
            Self::Passing => 0.5,
            Self::Heading => 1.2,
            Self::Shooting => 1.08,
        }
    }
}

impl Match {
    pub fn talent(&self, id: PlayerId) -> Talent {
        Talent::of(self.clubs[id.side().index()].animal, id)
    }

    /// The talent's factor if the player has it, and otherwise 1.
    pub(super) fn talent_factor(&self, id: PlayerId, talent: Talent) -> f32 {
        if self.talent(id) == talent { talent.factor() } else { 1.0 }
    }
}
