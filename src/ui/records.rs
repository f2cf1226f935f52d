//! The figures that a game shows in the album, and stars.

use super::theme::AMBER;
use super::{Canvas, Cut, Icon, Rect, Vec2, about};
use crate::play::saves::Tally;
use crate::play::text::texts;
use crate::play::{Store, Text};

texts! {
    RESULTS: "Against the computer: won–lost–drawn", "コンピューター戦（勝ち–負け–引き分け）";
    WON_AND_LOST: "Against the computer: won–lost", "コンピューター戦（勝ち–負け）";
    pub PUZZLES_SOLVED: "Puzzles solved", "解いた問題";
}

/// A row of records under a heading, which may be empty.
pub struct Figures(pub Text, pub Vec<Figure>);

pub struct Figure {
    pub label: Text,
    /// It is empty until there is something to show, and the figure is then left out.
    pub value: Text,
    /// If it is worth a sticker in the album, the icon on that.
    pub sticker: Option<Icon>,
}

impl Figure {
    pub fn count(label: Text, count: usize) -> Self {
        Self::best(label, (count > 0).then(|| Text::plain(count)))
    }

    pub fn out_of(label: Text, count: usize, all: usize) -> Self {
        Self::best(label, (count > 0).then(|| Text::plain(format_args!("{count} / {all}"))))
    }

    pub fn puzzles(solved: usize, all: usize) -> Self {
        Self::out_of(PUZZLES_SOLVED, solved, all).sticker(Icon::Puzzle)
    }

    /// A personal best, if there is one.
    pub fn best(label: Text, best: Option<Text>) -> Self {
        Self { label, value: best.unwrap_or_default(), sticker: None }
    }

    pub fn sticker(self, icon: Icon) -> Self {
        Self { sticker: Some(icon), ..self }
    }
}

impl Figures {
    /// A game's results against these levels of its tally, each with its name. Draws are shown once there has been one.
    pub fn results(store: &mut Store, game: &str, levels: Vec<(usize, Text)>) -> Self {
        let tally = Tally::load(store, game);
        let any_drawn = levels.iter().any(|&(level, _)| tally.against(level)[2] > 0);
        let figure = |(level, label)| {
            let [won, lost, drawn] = tally.against(level);
            let value =
                if any_drawn { format!("{won}–{lost}–{drawn}") } else { format!("{won}–{lost}") };
            Figure::best(label, (won | lost | drawn > 0).then(|| Text::plain(value)))
        };
        Self(if any_drawn { RESULTS } else { WON_AND_LOST }, levels.into_iter().map(figure).collect())
    }
}

/// Three stars, of which those earned spring up one by one and the rest are small and pale.
pub fn draw_stars(canvas: &mut Canvas, area: Rect, earned: usize) {
    let (shown, empty) = (canvas.entrance("stars", 1.2), canvas.theme.line);
    for star in 0..3 {
        let place = area.cell(star, 3, 1, 0.0).fit(1.0);
        let grown = simple_easing::back_out((shown * 3.0 - star as f32).clamp(0.0, 1.0));
        canvas.tinted(Icon::Star, place.inset(place.w * 0.14), empty);
        if star < earned {
            canvas.moved(about(place.center(), Vec2::splat(grown), 0.0), |canvas| {
                canvas.tinted(Icon::Star, place, AMBER)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Outcome;
    use crate::play::saves::Memory;

    #[test]
    fn two_tabs_add_to_one_tally_and_draws_show_once_there_is_one() {
        let memory = Memory::default();
        let (mut first, mut second) = (Store::new(memory.clone(), 1), Store::new(memory, 2));
        let shown = |store: &mut Store| {
            let Figures(_, figures) =
                Figures::results(store, "g", (0..3).map(|level| (level, Text::plain(level))).collect());
            figures.iter().map(|figure| figure.value.to_string()).collect::<Vec<_>>()
        };
        Tally::enter(&mut first, "g", "a", Some((1, Outcome::Won)));
        Tally::enter(&mut second, "g", "b", Some((1, Outcome::Lost)));
        assert_eq!(shown(&mut first), ["", "1–1", ""]);
        Tally::enter(&mut first, "g", "c", Some((0, Outcome::Drawn)));
        assert_eq!(shown(&mut second), ["0–0–1", "1–1–0", ""]);
    }
}
