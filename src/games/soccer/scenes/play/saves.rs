//! A match into a save, and back.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::people::{People, Seating};
use super::playback::Playback;
use super::state::{CUP_KEY, DIFFICULTY_KEY, MatchScene, SPEEDS, random_fixture};
use crate::games::soccer::rules::{Fixture, Match};
use crate::games::soccer::study::Cup;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{Progress, Save, Scene, Stopwatch, Ui};

texts! {
    DAMAGED: "The saved match is damaged.", "保存された試合がこわれています。";
}

/// What a save holds besides the fixture's link.
#[derive(Serialize, Deserialize)]
struct Notes {
    game: Match,
    seating: Seating,
    /// Whether a person had a side, and so should find the match paused.
    playing: bool,
    /// Whether a person has had a side at any time in this match.
    joined: bool,
    paused: bool,
    speed: u8,
    plans: bool,
}

pub fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    let fixture = if link.has_keys() { Fixture::from_link(link)? } else { random_fixture(ui) };
    let notes = Option::<Notes>::deserialize(notes).map_err(|_| DAMAGED)?;
    let Notes { game, seating, playing, joined, paused, speed, plans } = notes.unwrap_or_else(|| Notes {
        game: Match::new(fixture),
        seating: Seating::default(),
        playing: false,
        joined: false,
        paused: false,
        speed: 1,
        plans: false,
    });
    let difficulty = ui.store.load(DIFFICULTY_KEY).unwrap_or_default();
    let mut people = People::new(seating);
    if playing {
        people.join();
    }
    // The saved cup may have moved on, or this may be a tie of somebody else's.
    let cup = game.fixture().knockout.then(|| ui.store.load::<Cup>(CUP_KEY)).flatten();
    Ok(Box::new(MatchScene {
        cup: cup.filter(|cup| game.is_over() || cup.next_fixture() == Some(*game.fixture())),
        joined,
        playback: Playback::new(game, difficulty),
        people,
        paused: paused || playing,
        speed: if SPEEDS.contains(&speed) { speed } else { 1 },
        plans,
        screensaver: false,
        by_keys: false,
        by_pad: false,
        sheet: None,
        confetti: None,
        stopwatch: Stopwatch::default(),
        saved_at: ui.watched(),
        murmured_at: 0.0,
        watched: 0.0,
        played: 0.0,
    }))
}

impl MatchScene {
    pub(super) fn snapshot(&self) -> Save {
        let game = self.playback.game.clone();
        let has_more_ties = self.cup.as_ref().is_some_and(|cup| cup.champion().is_none());
        let progress = match (game.now(), game.is_over()) {
            _ if has_more_ties => Progress::Unfinished,
            (0, _) => Progress::Fresh,
            (_, false) if self.joined || self.cup.is_some() => Progress::Unfinished,
            _ => Progress::Watched,
        };
        let (link, Self { paused, speed, plans, .. }) = (game.fixture().link(), self);
        let (seating, playing) = (self.people.seating, self.people.are_playing());
        let notes = Notes {
            game,
            seating,
            playing,
            joined: self.joined,
            paused: *paused,
            speed: *speed,
            plans: *plans,
        };
        Save::new(link, &notes, progress)
    }
}
