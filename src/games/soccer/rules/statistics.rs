//! The statistics of a match, for the full-time report and the command line.

use serde_json::json;

use super::{Match, Side};

/// How many shots each side has had.
pub fn shot_counts(game: &Match) -> [u32; 2] {
    Side::BOTH.map(|side| game.shots().iter().filter(|shot| shot.by.side() == side).count() as u32)
}

/// Each side's share of live play, as whole percentages that add up to 100.
pub fn possession(game: &Match) -> [u32; 2] {
    let [home, away] = game.stats().map(|stats| u64::from(stats.possession));
    let share = (100 * home + (home + away) / 2).checked_div(home + away).unwrap_or(50) as u32;
    [share, 100 - share]
}

/// The match as the command line prints it: a JSON object whose fields are a public contract.
pub fn report(game: &Match) -> serde_json::Value {
    json!({
        "seed": game.fixture().seed,
        "goals": game.score(),
        "shots": shot_counts(game),
        "passes": game.stats().map(|stats| stats.passes),
        "completed": game.stats().map(|stats| stats.completed),
        "turnovers": game.stats().map(|stats| stats.turnovers),
        "possession": possession(game),
    })
}
