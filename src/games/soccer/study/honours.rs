//! Who scored, and who was the player of the match.

use crate::games::soccer::rules::{Match, PlayerId, Side};

/// What each deed counts toward being the player of the match.
const GOAL_POINTS: u32 = 12;
const ASSIST_POINTS: u32 = 7;
const SAVE_POINTS: u32 = 3;
const SHOT_POINTS: u32 = 1;
const WIN_POINTS: u32 = 8;

/// The players whose goals count for a side, in the order of their first, with how many each has. A player of
/// the other side among them scored own goals.
pub fn scorers(game: &Match, side: Side) -> Vec<(PlayerId, u32)> {
    let mut scorers: Vec<(PlayerId, u32)> = Vec::new();
    for goal in game.goals().iter().filter(|goal| goal.side == side) {
        match scorers.iter_mut().find(|(id, _)| *id == goal.scorer) {
            Some((_, goals)) => *goals += 1,
            None => scorers.push((goal.scorer, 1)),
        }
    }
    scorers
}

pub fn player_of_the_match(game: &Match) -> PlayerId {
    let points = |&id: &PlayerId| {
        let goals = game.goals().iter().filter(|goal| goal.scorer == id && !goal.is_own_goal()).count();
        let assists = game.goals().iter().filter(|goal| goal.assist == Some(id)).count();
        let shots = game.shots().iter().filter(|shot| shot.by == id).count();
        let saves = if id.is_keeper() { game.stats()[id.side().index()].saves } else { 0 };
        GOAL_POINTS * goals as u32
            + ASSIST_POINTS * assists as u32
            + SHOT_POINTS * shots as u32
            + SAVE_POINTS * saves
            + WIN_POINTS * u32::from(game.leader() == Some(id.side()))
    };
    PlayerId::all().max_by_key(points).expect("a match has players")
}
