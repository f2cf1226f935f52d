//! The one thing that each player does better than the others.

use super::{Match, PlayerId, Style, Team};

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
    /// The two teams of a style have the same talents, so that a match between them is even.
    pub fn of(team: Team, id: PlayerId) -> Self {
        use Talent::*;
        let squad = match team.style() {
            Style::Balanced | Style::Classic => [Catching, Tackling, Passing, Dribbling, Shooting],
            Style::Possession => [Catching, Passing, Dribbling, Tackling, Heading],
            Style::Counter => [Reaching, Tackling, Passing, Shooting, Dribbling],
            Style::Press => [Reaching, Tackling, Dribbling, Shooting, Heading],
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
        Talent::of(self.fixture.teams()[id.side().index()], id)
    }

    /// The talent's factor if the player has it, and otherwise 1. Kick-and-rush makes no use of talent.
    pub(super) fn edge(&self, id: PlayerId, talent: Talent) -> f32 {
        if self.talent(id) == talent && !self.is_classic(id.side()) { talent.factor() } else { 1.0 }
    }
}
