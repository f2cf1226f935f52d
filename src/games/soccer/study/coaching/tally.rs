//! The results of many matches, and how far they can be trusted.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// A mean lies within this many standard errors of the truth 95 times in 100.
const STANDARD_ERRORS: f64 = 1.96;
/// What was never seen in `n` matches may still happen in this many of `n`, by the rule of three.
const UNSEEN: f64 = 3.0;

/// How one thing compares with another, allowing for luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Better,
    TooClose,
    Worse,
}

/// A mean for one match, and its 95% margin of error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    fn of(count: f64, sum: f64, squares: f64) -> Self {
        let mean = sum / count.max(1.0);
        let variance = (squares - sum * mean).max(0.0) / (count - 1.0).max(1.0);
        Self { mean, margin: STANDARD_ERRORS * (variance / count.max(1.0)).sqrt() }
    }

    fn against(self, other: Self) -> Verdict {
        let gap = self.mean - other.mean;
        if gap * gap <= self.margin * self.margin + other.margin * other.margin {
            Verdict::TooClose
        } else if gap > 0.0 {
            Verdict::Better
        } else {
            Verdict::Worse
        }
    }
}

/// One team's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u8,
    pub drawn: u8,
    pub lost: u8,
    /// The sum of the matches' goal differences, and the sum of their squares.
    lead: i32,
    lead_squares: u32,
}

impl Tally {
    pub fn add(&mut self, scored: u32, conceded: u32) {
        *match scored.cmp(&conceded) {
            Ordering::Greater => &mut self.won,
            Ordering::Equal => &mut self.drawn,
            Ordering::Less => &mut self.lost,
        } += 1;
        self.lead += scored as i32 - conceded as i32;
        self.lead_squares += scored.abs_diff(conceded).pow(2);
    }

    pub fn played(self) -> u32 {
        [self.won, self.drawn, self.lost].into_iter().map(u32::from).sum()
    }

    /// The share of the points, from 0 to 1. A draw is worth half a win.
    pub fn points(self) -> Estimate {
        let (count, won, drawn) = (f64::from(self.played()), f64::from(self.won), f64::from(self.drawn));
        let Estimate { mean, margin } = Estimate::of(count, won + drawn / 2.0, won + drawn / 4.0);
        Estimate { mean, margin: margin.max(UNSEEN / count.max(1.0)) }
    }

    pub fn goal_difference(self) -> Estimate {
        Estimate::of(self.played().into(), self.lead.into(), self.lead_squares.into())
    }

    /// Whether the team took more than half of the points.
    pub fn verdict(self) -> Verdict {
        self.points().against(Estimate { mean: 0.5, margin: 0.0 })
    }

    /// Compares goal differences, which still tell two teams apart when both win or lose every match.
    pub fn compared_with(self, earlier: Self) -> Verdict {
        self.goal_difference().against(earlier.goal_difference())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many matches with each score.
    fn tally(scores: &[(u32, u32, u32)]) -> Tally {
        let mut tally = Tally::default();
        for &(times, scored, conceded) in scores {
            (0..times).for_each(|_| tally.add(scored, conceded));
        }
        tally
    }

    #[test]
    fn means_and_margins_are_those_of_the_textbook() {
        let tally = tally(&[(50, 3, 1), (20, 1, 1), (30, 0, 1)]);
        assert_eq!((tally.won, tally.drawn, tally.lost), (50, 20, 30));
        // The sample variances are 19/99 and 181/99.
        for (found, mean, margin) in [(tally.points(), 0.6, 0.08586), (tally.goal_difference(), 0.7, 0.26502)]
        {
            assert!((found.mean - mean).abs() < 1e-9 && (found.margin - margin).abs() < 1e-4, "{found:?}");
        }
    }

    #[test]
    fn a_rival_is_beaten_only_beyond_the_margin() {
        let verdict = |won| tally(&[(won, 1, 0), (100 - won, 0, 1)]).verdict();
        assert_eq!(
            [40, 41, 59, 60].map(verdict),
            [Verdict::Worse, Verdict::TooClose, Verdict::TooClose, Verdict::Better]
        );
        assert_eq!(tally(&[(100, 0, 0)]).verdict(), Verdict::TooClose);
        assert_eq!(tally(&[(100, 1, 0)]).points(), Estimate { mean: 1.0, margin: 0.03 });
        assert_eq!(Tally::default().verdict(), Verdict::TooClose);
    }

    #[test]
    fn versions_that_lose_every_match_are_told_apart_by_their_goals() {
        let [heavy, light] = [9, 4].map(|goals| tally(&[(50, 0, goals), (50, 0, goals + 2)]));
        assert_eq!(heavy.points(), light.points());
        assert_eq!(
            [light.compared_with(heavy), heavy.compared_with(light)],
            [Verdict::Better, Verdict::Worse]
        );
        assert_eq!(tally(&[(55, 0, 4), (45, 0, 6)]).compared_with(light), Verdict::TooClose);
    }
}
