//! The daily challenge: a few short games that the date makes, the same for everyone.

mod card;
mod log;
mod page;

pub use card::{Card, Flame};
pub use log::Log;
pub use page::Page;

use crate::play::Day;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::feats::Challenge;
use crate::ui::{Button, Entry, Progress, Request, Save, Ui};
use log::Stars;

texts! {
    pub TITLE: "Daily challenge", "今日のチャレンジ";
    STREAK: "{0}-day streak", "{0}日連続";
    DONE: "{0} of {1} done", "{0} / {1} クリア";
    AND: "{0}, {1}", "{0}、{1}";
}

/// As in links.
pub const NAME: &str = "daily";

fn visit() -> Request {
    Request::Visit(Link::new(NAME))
}

/// Some texts with commas between them.
pub fn list(items: Vec<Text>) -> Option<Text> {
    items.into_iter().reduce(|list, next| AND.with(&[&list, &next]))
}

fn challenges() -> impl Iterator<Item = (&'static Entry, &'static Challenge)> {
    crate::games::ENTRIES.iter().filter_map(|entry| Some((entry, entry.feats.challenge.as_ref()?)))
}

/// How things stand on a day.
struct Standing {
    day: Day,
    log: Log,
    /// For each of the [`challenges`].
    stars: Vec<u8>,
}

impl Standing {
    fn load(ui: &mut Ui) -> Self {
        let day = ui.today();
        let won = Stars::load(&mut ui.store, day);
        let stars = challenges().map(|(entry, _)| won.of(entry.name)).collect();
        Self { day, log: Log::load(&mut ui.store), stars }
    }

    fn done(&self) -> usize {
        self.stars.iter().filter(|&&stars| stars > 0).count()
    }

    fn streak(&self) -> usize {
        self.log.streak(self.day)
    }

    fn summary(&self) -> Text {
        let done = DONE.with(&[&self.done(), &self.stars.len()]);
        if self.streak() == 0 { done } else { AND.with(&[&done, &STREAK.with(&[&self.streak()])]) }
    }
}

/// A game that is a day's challenge, and is watched for its result.
pub struct Attempt {
    day: Day,
    challenge: &'static Challenge,
    /// Whether it is still to be won, in time.
    counts: bool,
}

impl Attempt {
    /// Yesterday's still counts if it was begun, so midnight takes no game away. One that opens already over never does.
    pub fn of(entry: &'static Entry, link: &Link, is_begun: bool, is_over: bool, today: Day) -> Option<Self> {
        let challenge = entry.feats.challenge.as_ref()?;
        let day = [today, today.before(1)].into_iter().find(|day| link.includes(&(challenge.link)(day.0)))?;
        let counts = !is_over && (is_begun || day == today);
        Some(Self { day, challenge, counts })
    }

    /// Enters a win, and then gives the button that leads back to the day's page.
    pub fn follow(&self, save: &Save, ui: &mut Ui) -> Option<Button> {
        let is_over = save.progress == Progress::Finished;
        if !is_over || !save.link.includes(&(self.challenge.link)(self.day.0)) {
            return None;
        }
        let stars = Some((self.challenge.stars)(save)).filter(|&stars| stars > 0)?;
        if self.counts && !ui.is_borrowed {
            Stars::enter(&mut ui.store, self.day, save.link.game(), stars);
        }
        Some(Button::new(visit(), TITLE).primary())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_of_half_a_year_has_challenges_of_its_own_that_open() {
        for (entry, challenge) in challenges() {
            let links: Vec<Link> = (20_800..20_800 + 183).map(challenge.link).collect();
            assert!(
                links.iter().enumerate().all(|(index, link)| !links[..index].contains(link)),
                "{}",
                entry.name
            );
            assert_eq!((entry.describe)(&links[0]).err(), None);
        }
    }

    #[test]
    fn only_a_game_begun_on_its_day_counts() {
        let (entry, challenge) = challenges().next().unwrap();
        let (fresh, mut played) = ((challenge.link)(100), (challenge.link)(100));
        played.set("moves", 1);
        let counts_for = |link, is_begun, today| {
            Attempt::of(entry, link, is_begun, false, Day(today)).filter(|it| it.counts).map(|it| it.day.0)
        };
        assert_eq!([99, 100, 101].map(|today| counts_for(&fresh, false, today)), [None, Some(100), None]);
        assert_eq!(
            [100, 101, 102].map(|today| counts_for(&played, true, today)),
            [Some(100), Some(100), None]
        );

        assert!(!Attempt::of(entry, &fresh, true, true, Day(100)).unwrap().counts);
    }
}
