//! A card: when something holds, do something.

use std::fmt;

use super::formation::Role;
use super::keyed::keyed;

keyed! {
    /// When a card applies. The places are the ball's.
    pub enum Condition {
        Always: "always",
        NearTheirGoal: "near their goal",
        WideNearTheirGoal: "wide and near their goal",
        TheirHalf: "in their half",
        OurHalf: "in our half",
        NearOurGoal: "near our goal",
        AwayFromOurGoal: "far from our goal",
        /// For three seconds after the ball changes sides.
        BallLost: "we lose the ball",
        BallWon: "we win the ball",
        /// The player is near the ball, or is the outfielder nearest to it.
        BallIsClose: "the ball is close",
        OpponentIsClose: "an opponent is close",
        InSpace: "nobody is near",
        KeeperIsOut: "their keeper is out",
        Winning: "we are winning",
        Losing: "we are losing",
        /// The last 30 seconds, and a golden goal.
        TimeIsShort: "time is short",
    }

    pub enum Action {
        /// Weighs every kick and dribble, as the sliders say.
        ChooseBest: "choose the best play",
        Shoot: "shoot",
        Chip: "chip the keeper",
        Cross: "cross",
        Pass: "pass",
        PassLong: "pass long",
        Dribble: "dribble",
        /// Kicks it first time toward the far end.
        Boot: "boot it",
        /// As many as the formation has backs stay behind the ball.
        StayBack: "stay back",
        Run: "run into space",
        GoWide: "go wide",
        GoToGoal: "go to the goal",
        /// The nearest closes the carrier down, unless somebody already does.
        Press: "the nearest presses",
        PressInTwos: "the nearest two press",
        /// Two mark the most dangerous opponents who are still free.
        Mark: "two mark",
        /// One stands between the ball and the goal.
        Cover: "one covers",
        /// One waits upfield for the break.
        Lurk: "one waits up front",
        Chase: "chase the ball",
        /// Keeps the formation's place, which shifts with the ball.
        HoldPlace: "keep your place",
        Guard: "guard the goal",
        /// Guards the goal from far off the line.
        Sweep: "come far out",
    }
}

/// The part of the game to which an action belongs. At any other time its card is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Situation {
    /// This player has the ball.
    OnTheBall,
    /// A team-mate has it, or soon will.
    Attacking,
    /// An opponent has it, or soon will.
    Defending,
    /// Anybody else has it, or nobody.
    OffTheBall,
}

impl Action {
    #[inline(always)]
    pub fn situation(self) -> Situation {
        use Action::*;
        match self {
            ChooseBest | Shoot | Chip | Cross | Pass | PassLong | Dribble | Boot => Situation::OnTheBall,
            StayBack | Run | GoWide | GoToGoal => Situation::Attacking,
            Press | PressInTwos | Mark | Cover | Lurk => Situation::Defending,
            Chase | HoldPlace | Guard | Sweep => Situation::OffTheBall,
        }
    }

    /// Whether it may be among a role's cards.
    pub fn suits(self, role: Role) -> bool {
        use Action::*;
        match self {
            ChooseBest | Pass | PassLong | Boot => true,
            Guard | Sweep => role == Role::Keeper,
            _ => role != Role::Keeper,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub condition: Condition,
    pub action: Action,
}

impl Default for Card {
    fn default() -> Self {
        Self { condition: Condition::Always, action: Action::ChooseBest }
    }
}

/// As in a team's file.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.condition.key(), self.action.key())
    }
}
