//! What a season keeps of a finished match.

use serde::{Deserialize, Serialize};

use crate::games::soccer::rules::{Match, Period};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Played {
    /// Home and away.
    pub score: [u8; 2],
    /// Each player's goals, by side and then by slot. An own goal is nobody's.
    pub scorers: [[u8; 5]; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub golden_goal: bool,
}

impl Played {
    pub fn of(game: &Match) -> Self {
        let mut played = Self { golden_goal: game.period() == Period::GoldenGoal, ..Self::default() };
        for goal in game.goals() {
            let side = goal.side.index();
            let (team, player) = (&mut played.score[side], &mut played.scorers[side][goal.scorer.slot()]);
            *team = team.saturating_add(1);
            *player = player.saturating_add((!goal.is_own_goal()).into());
        }
        played
    }
}
