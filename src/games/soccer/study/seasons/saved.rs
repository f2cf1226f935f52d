//! Every season that the player has begun. A new one is shown in an old one's place, but erases nothing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::season::Season;
use crate::games::soccer::rules::{Fixture, Match, Team};
use crate::games::soccer::study::furthest::furthest;
use crate::play::Store;
use crate::play::saves::Merge;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedSeason {
    season: Season,
    /// When it was last played, in milliseconds since 1970.
    touched: u64,
}

/// The season that was played last comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seasons(Vec<SavedSeason>);

impl Seasons {
    pub const KEY: &str = "soccer.seasons";
    /// The key by which a link names a saved season's seed.
    pub const LINK_KEY: &str = "season";

    pub fn load(store: &mut Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = &Season> {
        self.0.iter().map(|saved| &saved.season)
    }

    /// If the season has gone two ways, this is the one that was played last.
    pub fn with_seed(&self, seed: u32) -> Option<&Season> {
        self.all().find(|season| season.seed() == seed)
    }

    /// The season in which this fixture is the next to be played.
    pub fn awaiting(&self, fixture: &Fixture) -> Option<&Season> {
        self.all().find(|season| season.awaits(fixture))
    }

    /// In how many seasons the player's club is the `winner`. One that went two ways counts once.
    pub fn titles(&self, winner: fn(&Season) -> Option<Team>) -> usize {
        let won = self.all().filter(|season| winner(season) == Some(season.club()));
        won.map(Season::seed).collect::<BTreeSet<_>>().len()
    }

    /// Saves a season as the latest, beside whatever another tab has saved.
    pub fn save(store: &mut Store, season: Season) {
        let seasons = Self::load(store);
        let touched = store.now().max(seasons.0.first().map_or(0, |saved| saved.touched.saturating_add(1)));
        store.save(Self::KEY, &seasons.merge(Self(vec![SavedSeason { season, touched }])));
    }

    /// Enters a finished match in the season that awaits it, if one does.
    pub fn enter_result(store: &mut Store, game: &Match) {
        if let Some(mut season) = Self::load(store).awaiting(game.fixture()).cloned()
            && season.enter_result(game)
        {
            Self::save(store, season);
        }
    }
}

impl Merge for Seasons {
    fn merge(self, other: Self) -> Self {
        let absorb = |kept: SavedSeason, saved: &SavedSeason| SavedSeason {
            touched: kept.touched.max(saved.touched),
            ..kept
        };
        let mut kept = furthest(&[self.0, other.0].concat(), |a, b| a.season.extends(&b.season), absorb);
        kept.sort_by(|a, b| b.touched.cmp(&a.touched).then(a.season.identity().cmp(&b.season.identity())));
        kept.dedup();
        Self(kept)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::play::saves::Memory;

    /// A season of the Owls whose matches have had these scores.
    fn season(seed: u32, scores: &[[u8; 2]]) -> serde_json::Result<Season> {
        let nobody = [[0; 5]; 2];
        let results: Vec<_> =
            scores.iter().map(|score| json!({ "score": score, "scorers": nobody })).collect();
        serde_json::from_value(json!({ "seed": seed, "club": "owls", "is_made": false, "results": results }))
    }

    fn device(seasons: &[(u32, &[[u8; 2]])]) -> Seasons {
        let mut store = Store::new(Memory::default(), 1);
        seasons.iter().for_each(|(seed, scores)| Seasons::save(&mut store, season(*seed, scores).unwrap()));
        Seasons::load(&mut store)
    }

    #[test]
    fn merging_keeps_each_season_at_its_furthest_and_both_ways_that_one_went() {
        let ours = device(&[(1, &[[1, 0]]), (2, &[[1, 0], [2, 2]]), (3, &[])]);
        let theirs = device(&[(2, &[[1, 0]]), (1, &[[0, 1]]), (4, &[])]);
        let both = ours.clone().merge(theirs.clone());
        let mut steps: Vec<_> = both.all().map(|season| (season.seed(), season.step().index)).collect();
        steps.sort();
        assert_eq!(steps, [(1, 1), (1, 1), (2, 2), (3, 0), (4, 0)]);
        assert_eq!(theirs.clone().merge(ours.clone()), both);
        assert_eq!(both.clone().merge(theirs).merge(ours), both);
    }

    #[test]
    fn a_stale_tab_takes_no_result_away() {
        let seasons = device(&[(1, &[[1, 0], [0, 0]]), (1, &[[1, 0]])]);
        assert_eq!(seasons.all().map(|season| season.step().index).collect::<Vec<_>>(), [2]);
    }

    #[test]
    fn a_title_counts_once_when_the_league_is_over() {
        let won = |goals| {
            let mut scores = [[0, 0]; 28];
            scores[0] = [goals, 0];
            scores
        };
        let seasons = device(&[(1, &won(1)), (1, &won(2)), (2, &won(1)[..27]), (3, &won(1))]);
        assert_eq!(seasons.titles(Season::league_winner), 2);
    }

    #[test]
    fn a_drawn_tie_or_a_match_after_the_final_is_no_season() {
        assert!(season(1, &[[1, 0]; 35]).is_ok());
        assert!(season(1, &[[1, 1]; 29]).is_err() && season(1, &[[1, 0]; 36]).is_err());
    }
}
