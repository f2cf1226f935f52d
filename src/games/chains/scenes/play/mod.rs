//! The play screen: a game against the clock, its replay, and the sheets that start, pause and end it.

mod animation;
mod board;
mod clock;
mod control;
mod controls_sheet;
mod driver;
mod hud;
mod input;
mod layout;
mod new_game;
mod overlay;
mod scores_sheet;
mod sheets;
mod smoothing;
mod speech;
mod touch;
mod view;

use crate::games::chains::art::pictures;
use crate::games::chains::rules::{Button as Move, LiveGame, Setup, Spin};
use crate::games::chains::scenes::shared::bindings::Bindings;
use crate::games::chains::scenes::shared::scores::Scores;
use crate::games::chains::scenes::shared::{links, words};
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{Confetti, Gesture, Input, Key, Rect, Request, Save, Scene, Sheet, Ui, sound};
use control::Control;
use controls_sheet::ControlsSheet;
use driver::Driver;
use input::touch_seat;
use layout::Layout;
use new_game::Choices;
use speech::{Speech, sentence};

texts! {
    CHOOSE: "Choose a mode, then press Play.", "モードを選んで「はじめる」を押してください。";
}

/// The field that is shown behind the start sheet.
const BACKDROP: &str = "G....Y/GB..RY/RBYGRB/RRBYGB/BBYYGG";
const FASTEST_REPLAY: u8 = 4;
/// The share of the celebration that is seen before the result comes up.
const RESULT_AT: f32 = 0.6;

/// Opens a game's link. A link with no keys opens the start sheet over a still field.
pub fn open(link: &Link, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    let begun = link.has_keys();
    let driver = match begun {
        true => Driver::open(link, ui)?,
        false => Driver::new(LiveGame::with_fields(&Setup::solo(0), [pictures::sample(BACKDROP); 2]), false),
    };
    Ok(Box::new(PlayScene {
        paused: driver.has_moves() && !driver.is_over(),
        driver,
        begun,
        sheets: if begun { Vec::new() } else { vec![OpenSheet::NewGame] },
        choices: Choices::load(ui),
        bindings: Bindings::load(ui),
        scores: Scores::load(&mut ui.store),
        rank: None,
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

enum OpenSheet {
    NewGame,
    Rules,
    Controls(ControlsSheet),
    Scores,
}

struct PlayScene {
    driver: Driver,
    /// Whether a game is open. On the start screen the field is only a backdrop.
    begun: bool,
    paused: bool,
    /// The stack of open sheets. Only the last is shown, and closing it goes back to the one before.
    sheets: Vec<OpenSheet>,
    choices: Choices,
    bindings: Bindings,
    scores: Scores,
    /// Where this game came in the high scores.
    rank: Option<usize>,
    /// Whether the player has opened or closed the result. While it is `None`, the result comes up by itself.
    result_shown: Option<bool>,
    confetti: Option<Confetti>,
    layout: Layout,
    speech: Speech,
    /// The screen as it last was, by which `interrupt` tells a resize from a lost focus.
    screen: Rect,
    /// Whether this scene drew a sheet in the last frame. Any other sheet is the shell's, and pauses the
    /// game.
    covered_itself: bool,
    /// Whether the player seems to be using a finger rather than keys.
    by_touch: bool,
    /// Whether each seat was last steered by a gamepad.
    by_pad: [bool; 2],
}

impl PlayScene {
    fn act(&mut self, control: Control, ui: &mut Ui) {
        match (control, &mut self.driver.playback) {
            (Control::Pause, _) => self.pause(ui),
            (Control::Resume, _) => self.paused = false,
            (Control::Again, _) => {
                let link = links::new_game(*self.driver.setup(), ui);
                ui.request(Request::Start(link));
            }
            (Control::NewGame, _) => self.sheets.push(OpenSheet::NewGame),
            (Control::Rules, _) => self.sheets.push(OpenSheet::Rules),
            (Control::Controls, _) => {
                let setup = if self.sheets.is_empty() { *self.driver.setup() } else { self.choices.setup() };
                self.sheets.push(OpenSheet::Controls(ControlsSheet::new(&setup)));
            }
            (Control::Scores, _) => {
                self.scores = Scores::load(&mut ui.store);
                self.sheets.push(OpenSheet::Scores);
            }
            (Control::Close(0), _) if !self.begun => ui.request(Request::Home),
            (Control::Close(depth), _) => self.sheets.truncate(depth),
            (Control::ShowResult(shown), _) => self.result_shown = Some(shown),
            (Control::Watch, _) => {
                self.confetti = None;
                self.driver.watch();
            }
            (Control::StopWatching, _) => self.driver.stop_watching(),
            (Control::Skip(way), _) => self.driver.skip(way * sheets::SKIP_SECONDS),
            (Control::Hold, Some(playback)) => playback.paused ^= true,
            (Control::Faster, Some(playback)) => {
                playback.speed = if playback.speed < FASTEST_REPLAY { playback.speed * 2 } else { 1 };
            }
            (Control::Hold | Control::Faster, None) => {}
        }
    }

    fn pause(&mut self, ui: &mut Ui) {
        if let Some(playback) = &mut self.driver.playback {
            playback.paused = true;
        } else if self.is_playing() {
            self.paused = true;
            ui.autosave();
        }
    }

    /// Whether the game itself is on, and takes the people's inputs.
    fn is_playing(&self) -> bool {
        self.sheets.is_empty() && !self.paused && self.driver.playback.is_none() && !self.driver.is_over()
    }

    fn shows_result(&self) -> bool {
        let due = self.driver.animation.celebration(0.0) > RESULT_AT;
        self.driver.is_over() && self.driver.playback.is_none() && self.result_shown.unwrap_or(due)
    }

    fn finish(&mut self, ui: &mut Ui) {
        if self.driver.is_own {
            self.rank = Scores::enter(&mut ui.store, self.driver.record());
            self.scores = Scores::load(&mut ui.store);
        }
        if self.driver.is_celebrated(self.rank) {
            ui.play(sound::WIN);
            self.confetti = Some(Confetti::new(ui, 0.2));
        } else {
            ui.play(sound::LOSE);
        }
    }
}

impl Scene for PlayScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Gesture::Press { finger, .. } = input.gesture {
            self.by_touch = finger;
        }
        let seat = touch_seat(self.driver.setup()).filter(|_| self.is_playing());
        if let Some((seat, spin)) = seat.zip(input.on::<Spin>()) {
            self.driver.touch(seat, spin, &input.gesture, self.layout.board(seat).grid);
        } else if let Some((seat, touch::SecondFinger(spin))) = seat.zip(input.on()) {
            self.driver.input.second_finger(seat, spin, &input.gesture);
        } else if let Some((seat, button)) = seat.zip(input.on::<Move>()) {
            self.driver.input.button(seat, button, &input.gesture);
        } else if let Some(control) = input.tapped() {
            ui.play(sound::TICK);
            self.act(control, ui);
        } else if let Some(OpenSheet::Controls(controls)) = self.sheets.last_mut() {
            controls.input(input, &mut self.bindings, ui);
        } else {
            self.choices.input(input, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if let Some(OpenSheet::Controls(controls)) = self.sheets.last_mut() {
            return controls.key(key, &mut self.bindings, ui);
        }
        let bound = self.bindings.find(key, self.driver.setup());
        if let Some((seat, button)) = bound.filter(|_| self.is_playing() && !(key.command && key.down)) {
            (self.by_touch, self.by_pad[seat.index()]) = (false, key.pad.is_some());
            // The rules do their own auto-repeat. The system's is passed on only for shifts and drop, so that
            // a key held since before a pause counts as down again.
            if !key.repeat || matches!(button, Move::Left | Move::Right | Move::Drop) {
                self.driver.input.key(seat, button, key.down);
            }
            return true;
        }
        if key.name == "KeyP" && key.down && !key.repeat && !key.command && bound.is_none() {
            self.act(if self.driver.playback.is_some() { Control::Hold } else { Control::Pause }, ui);
            return true;
        }
        // The scene claims a game key's repeats, so that one held as the game ends does not move the focus
        // over the result's buttons.
        if key.name != "Escape" || !key.down || key.repeat {
            // It also claims a gamepad's unbound keys during play, such as a stick that strays upward.
            let strays = key.pad.is_some() && self.is_playing() && touch_seat(self.driver.setup()).is_some();
            return strays || bound.is_some() && key.repeat;
        }
        let control = match self.driver.playback {
            Some(_) => Control::StopWatching,
            None if self.driver.is_over() => Control::ShowResult(!self.shows_result()),
            None => Control::Pause,
        };
        self.act(control, ui);
        true
    }

    fn interrupt(&mut self, ui: &mut Ui) {
        let before = std::mem::replace(&mut self.screen, ui.screen);
        let is_upright = |screen: Rect| screen.h > screen.w;
        // A lost focus or a turned phone pauses the game. A small resize, as when a browser's bars slide
        // away, does not.
        if before == ui.screen || is_upright(before) != is_upright(ui.screen) {
            self.pause(ui);
        }
    }

    fn update(&mut self, ui: &mut Ui) {
        if ui.is_hidden() || (ui.is_covered() && !self.covered_itself) {
            self.pause(ui);
        }
        let paused = self.driver.playback.as_ref().map_or(self.paused, |playback| playback.paused);
        if paused || !self.sheets.is_empty() || self.driver.has_finished_showing() {
            self.driver.stand_still();
        } else if self.driver.run(ui) {
            self.finish(ui);
        }
        if self.driver.has_finished_showing() && self.driver.playback.is_some() {
            self.driver.stop_watching();
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_screen(ui);
    }

    fn status(&self) -> Text {
        let playing = || speech::status(&self.driver);
        match self.sheets.last() {
            Some(OpenSheet::Controls(controls)) => controls.prompt().unwrap_or(sentence(&words::CONTROLS)),
            Some(OpenSheet::Scores) => sentence(&words::HIGH_SCORES),
            Some(OpenSheet::NewGame | OpenSheet::Rules) => CHOOSE,
            None if self.driver.playback.is_some() => sentence(&words::REPLAY).then(&playing()),
            None if self.paused => sentence(&words::PAUSED).then(&playing()),
            None if self.driver.is_over() => {
                let [headline, details] = sheets::outcome(&self.driver, self.rank);
                // Of the headlines, only "Game over" has no closing mark of its own.
                let is_game_over = self.driver.game().winner().is_none() && self.rank != Some(1);
                if is_game_over { sentence(&headline) } else { headline }.then(&details)
            }
            None => playing(),
        }
    }

    fn save(&self) -> Option<Save> {
        self.begun.then(|| self.driver.save())
    }
}
