//! Soccer on screen: one match after another, which anyone may join.

mod action;
mod animals;
mod bracket;
mod broadcast;
mod commentary;
mod feats;
mod figure;
mod film;
mod layout;
mod lessons;
mod people;
mod plans;
mod report;
mod scoreboard;
mod screen;
mod sheets;
mod sounds;
mod stadium;
mod thumb;
mod view;
mod words;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::rules::{Cup, Difficulty, Entrant, Event, Fixture, Match, Side, Team};
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{
    Button, Confetti, Entry, Gesture, Input, Key, Progress, Request, Save, Scene, Stopwatch, Ui, sound, theme,
};
use broadcast::Broadcast;
use people::{People, Seating};
use sheets::Open;

texts! {
    PAUSED: "Paused.", "一時停止中。";
    PLAYING: "You are playing for {0}.", "{0}を操作中。";
    DAMAGED: "The saved match is damaged.", "保存された試合がこわれています。";
}

pub const ENTRY: Entry = Entry {
    name: Fixture::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::SKY,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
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

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    let fixture = if link.has_keys() { Fixture::from_link(link)? } else { friendly(ui) };
    let notes = Option::<Notes>::deserialize(notes).map_err(|_| DAMAGED)?;
    let Notes { mut game, seating, playing, joined, paused, speed, plans } = notes.unwrap_or_else(|| Notes {
        game: Match::new(fixture),
        seating: Seating::default(),
        playing: false,
        joined: false,
        paused: false,
        speed: 1,
        plans: false,
    });
    game.set_difficulty(ui.store.load(DIFFICULTY_KEY).unwrap_or_default());
    let mut people = People::new(seating);
    if playing {
        people.join();
    }
    // The saved cup may have moved on, or this may be a tie of somebody else's.
    let cup = game.fixture().knockout.then(|| ui.store.load::<Cup>(CUP_KEY)).flatten();
    Ok(Box::new(SoccerScene {
        cup: cup.filter(|cup| game.is_over() || cup.next_fixture() == Some(*game.fixture())),
        joined,
        show: Broadcast::new(game),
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

/// Two teams by lot, with a seed short enough to read out.
fn friendly(ui: &mut Ui) -> Fixture {
    Fixture::drawn(ui.rng.below(1_000_000) as u64)
}

#[derive(Clone, Copy, Hash)]
enum Control {
    /// The whole screen, under the thumb with this id.
    Thumb(u8),
    Pause,
    Speed,
    Plans,
    Screensaver,
    Skip,
    NextMatch,
    Close,
    Join,
    Seat(Seating),
    Difficulty(Difficulty),
    TakeOver,
    Watch,
    Teams,
    Pick(Side, Team),
    KickOff,
    Cup,
    NewCup,
    PlayCup,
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

    fn press(&mut self, control: Control, ui: &mut Ui) {
        match control {
            Control::Thumb(_) => {}
            Control::Pause => self.paused = !self.paused,
            Control::Speed => self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(1),
            Control::Plans => self.plans = !self.plans,
            Control::Screensaver => {
                self.screensaver = !self.screensaver;
                self.paused = false;
                self.people.leave();
                ui.host.present(self.screensaver);
            }
            Control::Skip => self.show.skip_replay(),
            Control::NextMatch => self.next_match(ui),
            Control::Close => self.sheet = None,
            Control::Join => self.sheet = Some(Open::Join),
            Control::Seat(seating) => self.people = People::new(seating),
            Control::Difficulty(difficulty) => {
                self.show.game.set_difficulty(difficulty);
                ui.store.save(DIFFICULTY_KEY, &difficulty);
            }
            Control::TakeOver => {
                if self.show.game.is_over() {
                    self.next_match(ui);
                }
                self.people.join();
                (self.sheet, self.paused) = (None, false);
            }
            Control::Watch => {
                self.people.leave();
                self.sheet = None;
            }
            Control::Teams => self.sheet = Some(Open::Teams(self.show.teams())),
            Control::Cup => {
                let saved: Option<Cup> = ui.store.load(CUP_KEY);
                let begun = saved.is_some();
                self.sheet =
                    Some(Open::Cup(saved.unwrap_or_else(|| Cup::new(ui.rng.next_u32().into())), begun));
            }
            // The saved cup stays until the new one is started.
            Control::NewCup => self.sheet = Some(Open::Cup(Cup::new(ui.rng.next_u32().into()), false)),
            Control::Pick(..) | Control::KickOff | Control::PlayCup => self.press_on_sheet(control, ui),
        }
        ui.play(sound::TICK);
        ui.autosave();
    }

    fn press_on_sheet(&mut self, control: Control, ui: &mut Ui) {
        match (control, &mut self.sheet) {
            (Control::Pick(side, team), Some(Open::Teams(teams))) => {
                if teams[side.other().index()] == team {
                    teams.reverse();
                }
                teams[side.index()] = team;
            }
            (Control::KickOff, Some(Open::Teams(teams))) => {
                let [home, away] = teams.map(Entrant::Team);
                let link = Fixture { home, away, ..friendly(ui) }.link();
                ui.request(Request::Start(link));
            }
            (Control::PlayCup, Some(Open::Cup(cup, _))) => {
                // Another tab may have played on in this cup since the sheet opened.
                let draw = |cup: &Cup| cup.ties()[..4].iter().map(|tie| tie.teams).collect::<Vec<_>>();
                match ui.store.load::<Cup>(CUP_KEY).filter(|saved| draw(saved) == draw(cup)) {
                    Some(saved) => *cup = saved,
                    None => ui.store.save(CUP_KEY, cup),
                }
                let next = cup.next_fixture().filter(|next| next != self.show.game.fixture());
                match next {
                    // Its link continues the tie's own record, if it was left half played.
                    Some(fixture) if !self.show.game.is_over() => ui.request(Request::Visit(fixture.link())),
                    _ => {
                        (self.cup, self.sheet, self.paused) = (Some(cup.clone()), None, false);
                        next.inspect(|&fixture| self.start(fixture, ui));
                    }
                }
            }
            _ => {}
        }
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
        let game = self.show.game.clone();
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
        Some(Save::new(link, &notes, progress))
    }

    fn more(&self) -> Vec<Button> {
        screen::more()
    }
}
