//! The play screen: a game against the clock, its replay, and the sheets that start, pause and end it.

mod actions;
mod control;
mod controls_sheet;
mod driver;
mod faces;
mod hud;
mod keys;
mod new_game;
mod notes;
mod race;
mod replay_controls;
mod scores_sheet;
mod session;
mod sheets;
mod view;

use crate::games::chains::art::pictures;
use crate::games::chains::rules::Chains;
use crate::games::chains::scenes::shared::bindings::Bindings;
use crate::games::chains::scenes::shared::handling_sheet;
use crate::games::chains::scenes::shared::timed::input::touch_seat;
use crate::games::chains::scenes::shared::timed::layout::Layout;
use crate::games::chains::scenes::shared::timed::speech::Speech;
use crate::games::chains::scenes::shared::{ladder, links, words};
use crate::games::chains::study::HighScores;
use crate::games::chains::study::ghost;
use crate::play::saves::Tally;
use crate::play::text::texts;
use crate::play::{Game, Link, Opening, Saving, Session, Text};
use crate::ui::ladder::Place;
use crate::ui::words::{NEEDS_KEYS, REPLAY, sentence};
use crate::ui::{Confetti, Context, Gesture, Input, Key, Rect, Scene, Ui, is_low, sound};
use control::Control;
use controls_sheet::ControlsSheet;
use driver::Driver;
use new_game::Choices;

texts! {
    CHOOSE: "Choose a mode, then press Play.", "モードを選んで「はじめる」を押してください。";
}

/// The field that is shown behind the start sheet.
const BACKDROP: &str = "G....Y/GB..RY/RBYGRB/RRBYGB/BBYYGG";
/// A link with this key opens as a replay.
const REPLAY_KEY: &str = "replay";
/// A link with this key opens the high scores. As the value of [`REPLAY_KEY`], it has a replay lead back to them.
const SCORES_KEY: &str = "scores";
/// The share of the celebration that is seen before the result comes up.
const RESULT_AT: f32 = 0.6;

enum OpenSheet {
    NewGame,
    Rules,
    Controls(ControlsSheet),
    Handling,
    /// It holds the results against the computer.
    Scores(Tally),
}

pub struct PlayScene {
    driver: Driver,
    /// Whether a game is open. On the start screen the field is only a backdrop.
    begun: bool,
    paused: bool,
    /// The stack of open sheets. Only the last is shown, and closing it goes back to the one before.
    sheets: Vec<OpenSheet>,
    choices: Choices,
    bindings: Bindings,
    scores: HighScores,
    has_celebrated: bool,
    /// Whether the player has opened or closed the result. While it is `None`, the result comes up by itself.
    result_shown: Option<bool>,
    /// For a finished match against a rival.
    place: Option<Place>,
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
    /// Whether there is a keyboard or a gamepad, without which a game for two waits.
    has_keys: bool,
    /// Whether the replay was opened from the high scores, and so leads back to them.
    is_from_scores: bool,
}

impl PlayScene {
    /// Opens a game's link, or the options over a still field.
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let shows_scores = opening.link.has(SCORES_KEY);
        let (begun, mut opening) = (!opening.link.has(links::OPTIONS_KEY) && !shows_scores, opening.clone());
        if opening.link.get("seed").is_none()
            && !opening.link.has(ghost::KEY)
            && opening.link.actions().next().is_none()
        {
            opening.link.set("seed", cx.rng.next_u32());
        }
        let mut driver = match begun {
            true => Driver::new(Session::open(&opening, cx.store)?),
            false => Driver::backdrop(pictures::sample(BACKDROP), cx.store),
        };
        if begun {
            driver.find_ghost(&opening.link)?;
        }
        // A finished game opens on its result if it is the player's own, and otherwise as a replay.
        let is_replay =
            opening.link.get(REPLAY_KEY).is_some() || (driver.is_over() && !driver.session.is_own());
        if is_replay && driver.has_moves() {
            driver.watch();
        }
        let mut sheets = if begun { Vec::new() } else { vec![OpenSheet::NewGame] };
        sheets.extend(shows_scores.then(|| OpenSheet::Scores(Tally::load(cx.store, Chains::NAME))));
        Ok(Self {
            is_from_scores: opening.link.get(REPLAY_KEY) == Some(SCORES_KEY),
            has_keys: cx.has_keys(),
            paused: driver.has_moves() && !driver.is_over(),
            has_celebrated: driver.is_over(),
            driver,
            begun,
            sheets,
            choices: Choices::load(cx.store),
            bindings: Bindings::load(cx.store),
            scores: HighScores::load(cx.store),
            result_shown: None,
            place: None,
            confetti: None,
            layout: Layout::default(),
            speech: Speech::default(),
            screen: cx.screen,
            covered_itself: false,
            by_pad: [false; 2],
            by_touch: cx.screen.h > cx.screen.w || is_low(cx.safe),
        })
    }

    /// Whether the game itself is on, and takes the people's inputs.
    fn is_playing(&self) -> bool {
        self.would_play() && !self.awaits_keys()
    }

    fn awaits_keys(&self) -> bool {
        !self.has_keys && self.driver.setup().people().count() > 1 && self.would_play()
    }

    fn would_play(&self) -> bool {
        self.sheets.is_empty() && !self.paused && self.driver.playback.is_none() && !self.driver.is_over()
    }

    fn shows_result(&self) -> bool {
        let due = self.driver.animation.celebration(0.0) > RESULT_AT;
        self.driver.is_over() && self.driver.playback.is_none() && self.result_shown.unwrap_or(due)
    }

    fn shows_pause(&self) -> bool {
        self.paused && self.driver.playback.is_none()
    }

    fn celebrate(&mut self, cx: &mut Context) {
        (self.has_celebrated, self.scores) = (true, HighScores::load(cx.store));
        if self.driver.is_celebrated() {
            cx.play(sound::WIN);
            self.confetti = Some(Confetti::new(cx, 0.2));
        } else {
            cx.play(sound::LOSE);
        }
    }

    /// Whether there is a game of the player's to save. A game between computers is only watched, unless it is
    /// one that the first release saved.
    fn is_saved(&self) -> bool {
        self.begun && (self.driver.setup().has_people() || self.driver.session.is_stored())
    }
}

impl Scene for PlayScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        if let Gesture::Press { finger, .. } = input.gesture {
            self.by_touch = finger;
        }
        match input.control {
            Control::Steer(control) => {
                if let Some(seat) = touch_seat(self.driver.setup()).filter(|_| self.is_playing()) {
                    self.driver.steer(seat, control, &input.gesture, self.layout.board(seat).grid);
                }
            }
            control if input.is_tap() => {
                cx.play(sound::TICK);
                self.act(control, cx);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if self.bindings.learn(key) {
            self.bindings.save(cx.store);
        }
        self.handle_key(key, cx)
    }

    fn interrupt(&mut self, cx: &mut Context) {
        let before = std::mem::replace(&mut self.screen, cx.screen);
        let is_upright = |screen: Rect| screen.h > screen.w;
        // A lost focus or a turned phone pauses the game. A small resize, as when a browser's bars slide
        // away, does not.
        if before == cx.screen || is_upright(before) != is_upright(cx.screen) {
            self.pause();
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        (self.bindings, self.scores) = (Bindings::load(cx.store), HighScores::load(cx.store));
        if let Some(OpenSheet::Scores(results)) = self.sheets.last_mut() {
            *results = Tally::load(cx.store, Chains::NAME);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.has_keys = cx.has_keys();
        if cx.is_hidden() || (cx.is_covered() && !self.covered_itself) {
            self.pause();
        }
        let paused = self.driver.playback.as_ref().map_or(self.paused, |playback| playback.paused);
        if paused || self.awaits_keys() || !self.sheets.is_empty() || self.driver.has_finished_showing() {
            self.driver.stand_still();
        } else {
            self.driver.run(cx);
        }
        self.driver.set_handling(self.bindings.handling);
        // A game's place in the high scores is known only once its ending has been saved.
        let is_save_due = self.is_saved() && self.driver.session.has_changed();
        if self.driver.is_over() && !self.has_celebrated && !is_save_due {
            self.celebrate(cx);
        }
        if self.has_celebrated && self.place.is_none() {
            self.place = session::rival(self.driver.setup()).and_then(|rival| ladder::place(cx.store, rival));
        }
        self.driver.faces.seat_people(self.driver.session.setup(), cx.animal);
        if self.driver.has_finished_showing() && self.driver.playback.is_some() {
            self.leave_replay(cx);
        }
        self.covered_itself = !self.sheets.is_empty() || self.shows_pause() || self.awaits_keys();
        for &seat in self.driver.seats() {
            let owner = || (self.driver.setup().only_person() != Some(seat)).then(|| self.driver.name(seat));
            self.speech.update(seat, self.driver.lane(seat).board().field(), owner);
        }
        self.lay_out(cx.safe);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
    }

    fn status(&self) -> Text {
        let playing = || self.driver.status();
        match self.sheets.last() {
            Some(OpenSheet::Controls(controls)) => controls.prompt().unwrap_or(sentence(&words::CONTROLS)),
            Some(OpenSheet::Handling) => sentence(&handling_sheet::HANDLING),
            Some(OpenSheet::Scores(_)) => sentence(&words::HIGH_SCORES),
            Some(OpenSheet::NewGame | OpenSheet::Rules) => CHOOSE,
            None if self.driver.playback.is_some() => sentence(&REPLAY).then(&playing()),
            None if self.awaits_keys() => NEEDS_KEYS,
            None if self.paused => sentence(&words::PAUSED).then(&playing()),
            None if self.driver.is_over() => {
                let [headline, details] = sheets::outcome(&self.driver);
                // Of the headlines, only "Game over" has no closing mark of its own.
                let is_game_over = headline == words::GAME_OVER;
                let status = if is_game_over { sentence(&headline) } else { headline }.then(&details);
                sheets::why_cut_short(&self.driver).map_or(status.clone(), |why| status.then(&why))
            }
            None => playing(),
        }
    }

    /// The layer answers a high stack, or garbage on its way.
    fn has_music_layer(&self) -> bool {
        let is_pressed = |seat| {
            self.driver.animation.board(seat).danger > 0.5 || self.driver.game().board(seat).waiting() > 0
        };
        !self.driver.is_over() && self.driver.setup().people().any(is_pressed)
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        self.is_saved().then_some(&mut self.driver.session)
    }

    fn link(&self) -> Option<Link> {
        Some(match self.sheets.last() {
            _ if self.begun => self.driver.session.link(),
            Some(OpenSheet::Scores(_)) => actions::scores_link(),
            _ => links::options(),
        })
    }

    /// The end of a game between computers counts too, since no save brings its address up to date.
    fn is_paused(&self) -> bool {
        self.paused || (self.driver.is_over() && !self.is_saved())
    }
}
