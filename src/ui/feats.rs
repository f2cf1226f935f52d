//! What a game adds to the records page and to the daily challenge.

use super::theme::AMBER;
use super::{Cut, Icon, Rect, Save, Store, Ui, Vec2, about, words};
use crate::play::text::texts;
use crate::play::{Link, Text};

texts! {
    RESULTS: "Against the computer: won–lost–drawn", "コンピューター戦（勝ち–負け–引き分け）";
    WON_AND_LOST: "Against the computer: won–lost", "コンピューター戦（勝ち–負け）";
    pub PUZZLES_SOLVED:  "Puzzles solved", "解いた問題";
}

pub const MOST_STARS: u8 = 3;

pub struct Feats {
    /// The player's records, as they are saved now.
    pub records: fn(&mut Store) -> Vec<Figures>,
    pub challenge: Option<Challenge>,
}

impl Feats {
    pub const NONE: Self = Self { records: |_| Vec::new(), challenge: None };
}

/// A game's part in the daily challenge.
pub struct Challenge {
    pub task: Text,
    /// The challenge of a day, counted from 1970, in keys that the links of its saves all keep.
    pub link: fn(u32) -> Link,
    /// What a finished game earns: up to [`MOST_STARS`], or none if it was lost.
    pub stars: fn(&Save) -> u8,
}

/// A row of records under a heading, which may be empty.
pub struct Figures(pub Text, pub Vec<Figure>);

pub struct Figure {
    pub label: Text,
    pub value: Text,
    /// Whether the player has achieved anything here.
    pub earned: bool,
}

impl Figure {
    pub fn count(label: Text, count: usize) -> Self {
        Self { label, value: Text::plain(count), earned: count > 0 }
    }

    pub fn out_of(label: Text, count: usize, all: usize) -> Self {
        Self { label, value: Text::plain(format_args!("{count} / {all}")), earned: count > 0 }
    }

    pub fn puzzles(solved: usize, all: usize) -> Self {
        Self::out_of(PUZZLES_SOLVED, solved, all)
    }

    /// A personal best, if there is one.
    pub fn best(label: Text, best: Option<Text>) -> Self {
        Self { label, earned: best.is_some(), value: best.unwrap_or(Text::plain("–")) }
    }
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// Games won, lost and drawn against each level of the computer, the weakest first.
pub struct Results(pub Vec<[u32; 3]>);

impl Results {
    pub fn load(store: &mut Store, game: &str) -> Self {
        Self(store.load(&format!("{game}.results")).unwrap_or_default())
    }

    /// Counts a game against the level at an index. It reads afresh, to keep another tab's games.
    pub fn enter(store: &mut Store, game: &str, level: usize, outcome: Outcome) {
        let Self(mut levels) = Self::load(store, game);
        levels.resize(levels.len().max(level + 1), [0; 3]);
        let count = &mut levels[level][outcome as usize];
        *count = count.saturating_add(1);
        store.save(&format!("{game}.results"), &levels);
    }

    pub fn against(&self, level: usize) -> [u32; 3] {
        self.0.get(level).copied().unwrap_or_default()
    }

    /// The names of levels 1 to `count`.
    pub fn numbered(count: usize) -> Vec<Text> {
        (1..=count).map(|number| words::LEVEL_NUMBER.with(&[&number])).collect()
    }

    /// Draws are shown once there has been one.
    pub fn figures(&self, names: Vec<Text>) -> Figures {
        let any_drawn = self.0.iter().any(|[.., drawn]| *drawn > 0);
        let figure = |(level, label)| {
            let [won, lost, drawn] = self.against(level);
            let value =
                if any_drawn { format!("{won}–{lost}–{drawn}") } else { format!("{won}–{lost}") };
            let value = (won | lost | drawn > 0).then(|| Text::plain(value));
            Figure { earned: won > 0, ..Figure::best(label, value) }
        };
        let heading = if any_drawn { RESULTS } else { WON_AND_LOST };
        Figures(heading, names.into_iter().enumerate().map(figure).collect())
    }
}

/// Three stars, of which those earned spring up one by one and the rest are small and pale.
pub fn draw_stars(ui: &mut Ui, area: Rect, earned: usize) {
    let (shown, empty) = (ui.entrance("stars", 1.2), ui.theme.line);
    for star in 0..3 {
        let place = area.cell(star, 3, 1, 0.0).fit(1.0);
        let grown = simple_easing::back_out((shown * 3.0 - star as f32).clamp(0.0, 1.0));
        ui.tinted(Icon::Star, place.inset(place.w * 0.14), empty);
        if star < earned {
            ui.moved(about(place.center(), Vec2::splat(grown), 0.0), |ui| {
                ui.tinted(Icon::Star, place, AMBER)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Memory;

    #[test]
    fn two_tabs_add_to_one_tally_and_draws_show_once_there_is_one() {
        let memory = Memory::default();
        let (mut first, mut second) = (Store::new(memory.clone()), Store::new(memory));
        let shown = |store: &mut Store| {
            let Figures(_, figures) = Results::load(store, "g").figures(Results::numbered(3));
            figures.iter().map(|figure| figure.value.to_string()).collect::<Vec<_>>()
        };
        Results::enter(&mut first, "g", 1, Outcome::Won);
        Results::enter(&mut second, "g", 1, Outcome::Lost);
        assert_eq!(shown(&mut first), ["–", "1–1", "–"]);
        Results::enter(&mut first, "g", 0, Outcome::Drawn);
        assert_eq!(shown(&mut second), ["0–0–1", "1–1–0", "–"]);
    }
}
