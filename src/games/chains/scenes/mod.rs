//! Chains on screen: live play and its replays.

mod clock;
mod fanfare;
mod feats;
mod glide;
mod hands;
pub(super) mod keys;
mod layout;
mod lessons;
pub(super) mod pad;
mod plates;
mod scores;
mod screen;
mod sheets;
mod show;
mod speech;
mod start;
mod station;
pub(super) mod swipe;
mod table;
pub(super) mod words;

use serde_json::Value;

use super::rules::{Button as Move, Chains, Live, Setup, Spin};
use super::{lab, study::Study};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Confetti, Entry, Gesture, Input, Key, Rect, Request, Save, Scene, Sheet, Ui, sound, theme};
use keys::{Binder, Bindings};
use layout::Layout;
use scores::Scores;
use speech::{Speech, sentence};
use start::Choices;
use table::Table;

texts! {
    CHOOSE: "Choose a mode, then press Play.", "モードを選んで「はじめる」を押してください。";
}

pub const ENTRY: Entry = Entry {
    name: Chains::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::CORAL,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: feats::FEATS,
};

/// What lies behind the start sheet.
const SCENERY: &str = "G....Y/GB..RY/RBYGRB/RRBYGB/BBYYGG";
const FASTEST_REPLAY: u8 = 4;
/// The share of the celebration that is seen before the result comes up.
const RESULT_AT: f32 = 0.6;

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    if Study::claims(link) {
        return lab::open(link, notes, ui);
    }
    let begun = link.has_keys();
    let table = match begun {
        true => Table::open(link, ui)?,
        false => Table::new(Live::with_fields(&Setup::solo(0), [lessons::sample(SCENERY); 2]), false),
    };
    Ok(Box::new(ChainsScene {
        paused: table.has_moves() && !table.is_over(),
        table,
        begun,
        sheets: if begun { Vec::new() } else { vec![Asking::NewGame] },
        choices: Choices::load(ui),
        bindings: Bindings::load(ui),
        scores: Scores::load(&mut ui.store),
        place: None,
        result_shown: None,
        confetti: None,
        layout: Layout::default(),
        speech: Speech::default(),
        screen: ui.screen,
        covered_itself: false,
        by_pad: [false; 2],
        by_touch: ui.screen.h > ui.screen.w || Sheet::is_low(ui),
    }))
}

fn describe(link: &Link) -> Result<Text, Text> {
    if Study::claims(link) {
        return lab::describe(link);
    }
    Ok(words::summary(Record::<Chains>::from_link(link)?.state()))
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Pause,
    Resume,
    Again,
    NewGame,
    Rules,
    Controls,
    Scores,
    /// Closes the sheet at this depth.
    Close(usize),
    ShowResult(bool),
    Watch,
    StopWatching,
    Hold,
    Faster,
    /// Back or forward, as -1 or 1.
    Skip(i32),
}

enum Asking {
    NewGame,
    Rules,
    Controls(Binder),
    Scores,
}

struct ChainsScene {
    table: Table,
    /// False on the start screen, where the field is only scenery.
    begun: bool,
    paused: bool,
    /// Only the last is shown. Closing it goes back to the one before.
    sheets: Vec<Asking>,
    choices: Choices,
    bindings: Bindings,
    scores: Scores,
    /// Where this game came in the high scores.
    place: Option<usize>,
    /// Whether the player has opened or closed the result. Left alone, it comes up by itself.
    result_shown: Option<bool>,
    confetti: Option<Confetti>,
    layout: Layout,
    speech: Speech,
    /// As last seen, to tell a resize from a lost focus.
    screen: Rect,
    /// Whether the last frame had a sheet of this scene's own.
    covered_itself: bool,
    /// Whether the player seems to be using a finger rather than keys.
    by_touch: bool,
    /// Whether each seat was last steered by a gamepad.
    by_pad: [bool; 2],
}

impl ChainsScene {
    fn act(&mut self, control: Control, ui: &mut Ui) {
        match (control, &mut self.table.screening) {
            (Control::Pause, _) => self.pause(ui),
            (Control::Resume, _) => self.paused = false,
            (Control::Again, _) => {
                let link = table::fresh(*self.table.setup(), ui);
                ui.request(Request::Start(link));
            }
            (Control::NewGame, _) => self.sheets.push(Asking::NewGame),
            (Control::Rules, _) => self.sheets.push(Asking::Rules),
            (Control::Controls, _) => {
                let setup = if self.sheets.is_empty() { *self.table.setup() } else { self.choices.setup() };
                self.sheets.push(Asking::Controls(Binder::new(&setup)));
            }
            (Control::Scores, _) => {
                self.scores = Scores::load(&mut ui.store);
                self.sheets.push(Asking::Scores);
            }
            (Control::Close(0), _) if !self.begun => ui.request(Request::Home),
            (Control::Close(depth), _) => self.sheets.truncate(depth),
            (Control::ShowResult(shown), _) => self.result_shown = Some(shown),
            (Control::Watch, _) => {
                self.confetti = None;
                self.table.watch();
            }
            (Control::StopWatching, _) => self.table.stop_watching(),
            (Control::Skip(way), _) => self.table.skip(way * sheets::SKIP_SECONDS),
            (Control::Hold, Some(screening)) => screening.held ^= true,
            (Control::Faster, Some(screening)) => {
                screening.speed = if screening.speed < FASTEST_REPLAY { screening.speed * 2 } else { 1 };
            }
            (Control::Hold | Control::Faster, None) => {}
        }
    }

    fn pause(&mut self, ui: &mut Ui) {
        if let Some(screening) = &mut self.table.screening {
            screening.held = true;
        } else if self.is_playing() {
            self.paused = true;
            ui.autosave();
        }
    }

    /// Whether the game itself is on, and takes the people's inputs.
    fn is_playing(&self) -> bool {
        self.sheets.is_empty() && !self.paused && self.table.screening.is_none() && !self.table.is_over()
    }

    fn shows_result(&self) -> bool {
        let due = self.table.show.ovation(0.0) > RESULT_AT;
        self.table.is_over() && self.table.screening.is_none() && self.result_shown.unwrap_or(due)
    }

    fn finish(&mut self, ui: &mut Ui) {
        if self.table.is_own {
            self.place = Scores::enter(&mut ui.store, self.table.record());
            self.scores = Scores::load(&mut ui.store);
        }
        if self.table.is_cheered(self.place) {
            ui.play(sound::WIN);
            self.confetti = Some(Confetti::new(ui, 0.2));
        } else {
            ui.play(sound::LOSE);
        }
    }
}

impl Scene for ChainsScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Gesture::Press { finger, .. } = input.gesture {
            self.by_touch = finger;
        }
        let seat = hands::touched(self.table.setup()).filter(|_| self.is_playing());
        if let Some((seat, spin)) = seat.zip(input.on::<Spin>()) {
            self.table.touch(seat, spin, &input.gesture, self.layout.place(seat).grid);
        } else if let Some((seat, pad::SecondFinger(spin))) = seat.zip(input.on()) {
            self.table.hands.second_finger(seat, spin, &input.gesture);
        } else if let Some((seat, button)) = seat.zip(input.on::<Move>()) {
            self.table.hands.button(seat, button, &input.gesture);
        } else if let Some(control) = input.tapped() {
            ui.play(sound::TICK);
            self.act(control, ui);
        } else if let Some(Asking::Controls(binder)) = self.sheets.last_mut() {
            binder.input(input, &mut self.bindings, ui);
        } else {
            self.choices.input(input, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if let Some(Asking::Controls(binder)) = self.sheets.last_mut() {
            return binder.key(key, &mut self.bindings, ui);
        }
        let bound = self.bindings.find(key, self.table.setup());
        if let Some((seat, button)) = bound.filter(|_| self.is_playing() && !(key.command && key.down)) {
            (self.by_touch, self.by_pad[seat.index()]) = (false, key.pad.is_some());
            // A repeat presses only what is not held, such as a direction held since before a pause.
            if !key.repeat || matches!(button, Move::Left | Move::Right | Move::Drop) {
                self.table.hands.key(seat, button, key.down);
            }
            return true;
        }
        if key.name == "KeyP" && key.down && !key.repeat && !key.command && bound.is_none() {
            self.act(if self.table.screening.is_some() { Control::Hold } else { Control::Pause }, ui);
            return true;
        }
        // A key that was held as the game ended must not wander over the result's buttons.
        if key.name != "Escape" || !key.down || key.repeat {
            // Nor should a stick that strays upward in play.
            let strays =
                key.pad.is_some() && self.is_playing() && hands::touched(self.table.setup()).is_some();
            return strays || bound.is_some() && key.repeat;
        }
        let control = match self.table.screening {
            Some(_) => Control::StopWatching,
            None if self.table.is_over() => Control::ShowResult(!self.shows_result()),
            None => Control::Pause,
        };
        self.act(control, ui);
        true
    }

    fn interrupt(&mut self, ui: &mut Ui) {
        let before = std::mem::replace(&mut self.screen, ui.screen);
        let is_upright = |screen: Rect| screen.h > screen.w;
        // A browser's bars sliding away is no reason to stop, but a phone being turned is.
        if before == ui.screen || is_upright(before) != is_upright(ui.screen) {
            self.pause(ui);
        }
    }

    fn update(&mut self, ui: &mut Ui) {
        if ui.is_hidden() || (ui.is_covered() && !self.covered_itself) {
            self.pause(ui);
        }
        let held = self.table.screening.as_ref().map_or(self.paused, |screening| screening.held);
        if held || !self.sheets.is_empty() || self.table.has_run_out() {
            self.table.rest();
        } else if self.table.run(ui) {
            self.finish(ui);
        }
        if self.table.has_run_out() && self.table.screening.is_some() {
            self.table.stop_watching();
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_screen(ui);
    }

    fn status(&self) -> Text {
        let playing = || speech::status(&self.table);
        match self.sheets.last() {
            Some(Asking::Controls(binder)) => binder.prompt().unwrap_or(sentence(&words::CONTROLS)),
            Some(Asking::Scores) => sentence(&words::HIGH_SCORES),
            Some(Asking::NewGame | Asking::Rules) => CHOOSE,
            None if self.table.screening.is_some() => sentence(&words::REPLAY).then(&playing()),
            None if self.paused => sentence(&words::PAUSED).then(&playing()),
            None if self.table.is_over() => {
                let [headline, details] = sheets::outcome(&self.table, self.place);
                if headline == words::GAME_OVER { sentence(&headline) } else { headline }.then(&details)
            }
            None => playing(),
        }
    }

    fn save(&self) -> Option<Save> {
        self.begun.then(|| self.table.save())
    }
}
