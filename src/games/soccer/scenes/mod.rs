//! Soccer on screen: one match after another, which anyone may join.

mod action;
mod animals;
mod bracket;
mod broadcast;
mod commentary;
mod controls;
mod feats;
mod figure;
mod film;
mod layout;
mod lessons;
mod people;
mod plans;
mod report;
mod saves;
mod scoreboard;
mod screen;
mod sheets;
mod sounds;
mod stadium;
mod thumb;
mod view;
mod words;

use super::rules::{Cup, Event, Fixture, Match, Side};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Button, Confetti, Entry, Gesture, Input, Key, Save, Scene, Stopwatch, Ui, sound, theme};
use broadcast::Broadcast;
use controls::Control;
use people::People;
use sheets::Open;

texts! {
    PAUSED: "Paused.", "一時停止中。";
    PLAYING: "You are playing for {0}.", "{0}を操作中。";
}

pub const ENTRY: Entry = Entry {
    name: Fixture::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::SKY,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open: saves::open,
    describe: |link| Ok(words::versus(&Fixture::from_link(link)?)),
    feats: feats::FEATS,
};

const CUP_KEY: &str = "soccer.cup";
const DIFFICULTY_KEY: &str = "soccer.difficulty";
const SPEEDS: [u8; 3] = [1, 2, 4];

/// The id of a thumb that comes down on a replay.
const REPLAY_THUMB: u8 = u8::MAX;
const SAVE_SECONDS: f64 = 3.0;
/// Seconds after the final whistle until the report, the cup's bracket, and the next match.
const REPORT_DELAY: f32 = 1.5;
const BRACKET_DELAY: f32 = 9.0;
const INTERVAL: f32 = 13.0;
const CUP_INTERVAL: f32 = 17.0;

/// Two teams by lot, with a seed short enough to read out.
fn friendly(ui: &mut Ui) -> Fixture {
    Fixture::drawn(ui.rng.below(1_000_000) as u64)
}

struct SoccerScene {
    show: Broadcast,
    people: People,
    /// The cup that this match is a tie of.
    cup: Option<Cup>,
    /// Whether a person has had a side, which makes the match one to keep.
    joined: bool,
    paused: bool,
    /// The speed for watching.
    speed: u8,
    plans: bool,
    screensaver: bool,
    /// Whether the last input was a key, which decides what the hint names.
    by_keys: bool,
    by_pad: bool,
    sheet: Option<Open>,
    confetti: Option<Confetti>,
    /// These three are on [`Ui::watched`].
    stopwatch: Stopwatch,
    saved_at: f64,
    murmured_at: f64,
    /// Seconds that the scene has run, and that a person has played, which time the hints.
    watched: f32,
    played: f32,
}

impl SoccerScene {
    fn speed(&self) -> u8 {
        if self.people.are_playing() { 1 } else { self.speed }
    }

    fn interval(&self) -> f32 {
        if self.cup.is_some() { CUP_INTERVAL } else { INTERVAL }
    }

    /// A match that follows a finished one takes over its save and place in the history, so neither piles up.
    fn start(&mut self, fixture: Fixture, ui: &mut Ui) {
        let mut game = Match::new(fixture);
        game.set_difficulty(self.show.game.difficulty());
        self.cup.take_if(|_| !fixture.knockout);
        (self.show, self.paused, self.sheet, self.joined) = (Broadcast::new(game), false, None, false);
        ui.autosave();
    }

    fn next_match(&mut self, ui: &mut Ui) {
        let fixture = self.cup.as_ref().and_then(Cup::next_fixture).unwrap_or_else(|| friendly(ui));
        self.people.leave();
        self.start(fixture, ui);
    }

    fn finish(&mut self, ui: &mut Ui) {
        let game = &self.show.game;
        if self.cup.is_some() {
            // Another tab may have played on, or drawn a new cup.
            self.cup = ui.store.load(CUP_KEY);
        }
        if let Some(cup) = &mut self.cup
            && cup.record(game)
        {
            ui.store.save(CUP_KEY, cup);
        }
        let is_crowned = self.cup.as_ref().and_then(Cup::champion).is_some();
        feats::enter(&mut ui.store, game, &self.people, is_crowned);
        if is_crowned || game.leader().is_some_and(|side| self.people.has(side)) {
            self.confetti = Some(Confetti::new(ui, 0.5));
            ui.play(sound::WIN);
        }
        self.people.leave();
    }

    fn run(&mut self, seconds: f32, ui: &mut Ui) {
        let (view, speed, now) = (self.view(ui), self.speed(), ui.watched());
        self.people.sticks =
            if self.screensaver || self.show.game.is_over() { Default::default() } else { ui.sticks };
        let events = self.show.run(seconds, speed, &mut self.people, &view, ui);
        self.watched += seconds;
        self.joined |= self.people.are_playing();
        self.played += if self.people.are_playing() { seconds } else { 0.0 };
        if events.contains(&Event::FullTime) {
            self.finish(ui);
        }
        let is_news = events.iter().any(|event| matches!(event, Event::Goal(_) | Event::FullTime));
        if is_news || now - self.saved_at >= SAVE_SECONDS {
            self.saved_at = now;
            ui.autosave();
        }
        if now - self.murmured_at >= sounds::MURMUR_SECONDS {
            self.murmured_at = now;
            sounds::murmur(&self.show.game, ui);
        }
        if self.show.afterwards >= self.interval() {
            self.next_match(ui);
        }
    }
}

impl Scene for SoccerScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let (view, now) = (self.view(ui), ui.now());
        self.by_keys &= !matches!(input.gesture, Gesture::Press { .. });
        match (input.on(), &input.gesture) {
            (Some(Control::Thumb(thumb)), gesture) => self.people.touch(thumb, gesture, &view, now),
            // A tap on a replay only skips it, but a drag joins the match, as it does anywhere else.
            (Some(Control::Skip), Gesture::Tap { .. }) => {
                self.people.thumbs.feed(REPLAY_THUMB, &Gesture::Cancel, now);
                self.press(Control::Skip, ui);
            }
            (Some(Control::Skip), gesture @ Gesture::Drag { .. }) => {
                self.show.skip_replay();
                self.people.touch(REPLAY_THUMB, gesture, &view, now);
            }
            (Some(Control::Skip), gesture) => _ = self.people.thumbs.feed(REPLAY_THUMB, gesture, now),
            (Some(control), Gesture::Tap { .. }) => self.press(control, ui),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        (self.by_keys, self.by_pad) = (true, key.pad.is_some());
        let is_press = key.down && !key.repeat && !key.command;
        let control = match key.name.as_str() {
            // A Mac reports no key's release while Command is down.
            _ if key.down && key.command => {
                self.people.let_go();
                return false;
            }
            _ if self.screensaver => Control::Screensaver,
            // A gamepad's B shoots.
            "KeyP" | "Escape" if key.pad.is_none() || self.paused => Control::Pause,
            "Space" | "Enter" | "KeyZ" | "KeyX" if self.show.is_replaying() => Control::Skip,
            // While nothing is in play, the arrows move the focus.
            _ if key.down && (self.paused || self.show.game.is_over()) => return false,
            _ => return self.people.key(key),
        };
        if is_press {
            self.press(control, ui);
        }
        true
    }

    fn interrupt(&mut self, _ui: &mut Ui) {
        self.people.let_go();
    }

    fn update(&mut self, ui: &mut Ui) {
        // Someone who was playing needs a moment when they come back; a watcher does not.
        self.paused |= ui.is_hidden() && self.people.are_playing();
        if self.paused || self.sheet.is_some() || ui.is_covered() || ui.is_hidden() {
            self.people.let_go();
            if self.stopwatch.stop() {
                ui.autosave();
            }
            return;
        }
        let seconds = self.stopwatch.lap(ui.watched());
        self.run(seconds as f32, ui);
        ui.wake_in(0.0);
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let mut status = self.show.commentary.headline.then(&words::score(&self.show.game));
        for (side, team) in Side::BOTH.into_iter().zip(self.show.teams()) {
            if self.people.has(side) {
                status = status.then(&PLAYING.with(&[&team.name()]));
            }
        }
        if self.paused { PAUSED.then(&status) } else { status }
    }

    fn save(&self) -> Option<Save> {
        Some(self.snapshot())
    }

    fn more(&self) -> Vec<Button> {
        screen::more()
    }
}
