//! Draws the play screen, from the back to the front.

use super::control::Control;
use super::{OpenSheet, PlayScene, hud, replay_controls, scores_sheet, sheets};
use crate::games::chains::rules::Seat;
use crate::games::chains::scenes::shared::bindings::KeySet;
use crate::games::chains::scenes::shared::handling_sheet;
use crate::games::chains::scenes::shared::timed::input::touch_seat;
use crate::games::chains::scenes::shared::timed::layout::{Buttons, Fields, Layout};
use crate::games::chains::scenes::shared::timed::{board, captions, overlay, touch};
use crate::play::text::texts;
use crate::ui::theme::mix;
use crate::ui::words::{HELP, NAMED, PAUSE, REPLAY, RESULT};
use crate::ui::{Button, Cut, Frame, Icon, Ink, Rect, Request, Ui, is_low};

texts! {
    LEAVE_REPLAY: "Leave the replay", "リプレイをやめる";
}

impl PlayScene {
    /// The seat that touches steer, unless the screen shows a replay or the backdrop.
    fn touched_seat(&self) -> Option<Seat> {
        touch_seat(self.driver.setup()).filter(|_| self.begun && self.driver.playback.is_none())
    }

    pub(super) fn lay_out(&mut self, safe: Rect) {
        let buttons = match self.touched_seat() {
            _ if self.driver.playback.is_some() => Buttons::Replay,
            Some(_) if self.bindings.buttons => Buttons::Steering,
            _ => Buttons::None,
        };
        let setup = self.driver.setup();
        let fields =
            if self.driver.race.is_some() { Fields::Favouring(Seat::FIRST) } else { Fields::of(setup) };
        self.layout = Layout::new(safe, fields, setup.rows.visible(), buttons);
    }

    pub(super) fn draw_screen(&self, ui: &mut Ui<Control>) {
        let (mut backdrop, paper, accent) = (ui.screen.inset(-2.0), ui.theme.paper, ui.accent);
        // The shading starts a little inside the safe area, clear of the ribbon that the shell draws above it.
        backdrop.cut_top(ui.safe.y + 4.0 - backdrop.y);
        ui.shade(backdrop, 0.0, paper, mix(paper, accent, 0.16));
        ui.part(Control::Steer, |ui| match self.touched_seat().filter(|_| !self.driver.is_over()) {
            Some(_) if self.bindings.buttons => touch::draw_buttons(ui, &self.layout),
            Some(seat) => touch::declare_halves(
                ui,
                &self.layout,
                self.layout.board(seat).grid,
                self.driver.input.is_steering(),
            ),
            None => {}
        });
        self.draw_header(ui);
        self.draw_fields(ui);
        hud::draw_seats(ui, &self.driver, &self.layout);
        if let Some(playback) = &self.driver.playback {
            replay_controls::draw(ui, &self.driver, playback, &self.layout);
        }
        if self.shows_result() && self.sheets.is_empty() {
            let area = ui.safe.inset(10.0);
            sheets::result(&self.driver, self.place.as_ref(), ui.safe).draw_floating(
                ui,
                area,
                if self.layout.wide { 0.8 } else { 1.0 },
            );
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.draw_sheet(ui);
    }

    fn draw_header(&self, ui: &mut Ui<Control>) {
        let (mut title, [left, right]) = (self.driver.title(), self.layout.corners);
        Frame::draw_home(ui, left);
        let corner = if self.driver.playback.is_some() {
            title = NAMED.with(&[&REPLAY, &title]);
            Button::round(Control::StopWatching, Icon::Close, LEAVE_REPLAY)
        } else if self.driver.is_over() {
            Button::round(Control::ShowResult(true), Icon::Flag, RESULT).primary()
        } else {
            Button::round(Control::Pause, Icon::Pause, PAUSE).primary()
        };
        // While the result is up, this corner shows Help. The keyboard's focus was on the button that this
        // replaces, so it passes to the result's main button.
        if self.shows_result() { Button::round(Request::Help, Icon::Help, HELP) } else { corner }
            .draw(ui, right);
        let is_spoken_over =
            self.layout.seats.is_none() && self.driver.faces.0.iter().any(|face| face.is_speaking(ui));
        if self.layout.title.w > 0.0 && !is_spoken_over {
            let colour = ui.theme.vivid(ui.accent);
            ui.text(title, self.layout.title, Ink::new(19.0, colour));
        }
    }

    fn draw_fields(&self, ui: &mut Ui<Control>) {
        let (driver, layout, setup) = (&self.driver, &self.layout, self.driver.setup());
        hud::draw_stats(ui, driver, self.scores.best(setup), layout.stats);
        for &seat in driver.seats() {
            let place = layout.board(seat);
            hud::draw_scoreboard(ui, driver, seat, layout);
            board::draw(ui, driver.lane(seat), place, |ui| {
                captions::draw_bonus(ui, driver.lane(seat), place.grid);
                if self.is_playing() {
                    hud::draw_habit(ui, driver, seat, place.grid);
                }
                if self.is_playing() && setup.people().any(|person| person == seat) {
                    let by_touch = self.by_touch && touch_seat(setup) == Some(seat);
                    captions::draw_control_hints(
                        ui,
                        driver.lane(seat),
                        KeySet::of(seat, setup),
                        place.grid,
                        &self.bindings,
                        by_touch,
                        self.by_pad[seat.index()],
                    );
                }
            });
            self.speech.announce(ui, driver.lane(seat).board(), seat, place);
        }
        if self.begun && (!self.paused || driver.playback.is_some()) {
            for &seat in driver.seats() {
                let animal = driver.faces.0[seat.index()].animal;
                overlay::draw(ui, driver.lane(seat), seat, layout, animal, driver.is_resuming());
            }
        }
    }

    fn draw_sheet(&self, ui: &mut Ui<Control>) {
        let close = Control::Close(self.sheets.len().saturating_sub(1));
        match self.sheets.last() {
            Some(OpenSheet::NewGame) => self.choices.sheet(is_low(ui.safe), close).draw(ui),
            Some(OpenSheet::Rules) => self.choices.rules_sheet(close).draw(ui),
            Some(OpenSheet::Controls(controls)) => controls.draw(ui, &self.bindings, close),
            Some(OpenSheet::Handling) => {
                handling_sheet::sheet(self.bindings.handling, Control::Adjust, close).draw(ui)
            }
            Some(OpenSheet::Scores(results)) => {
                scores_sheet::sheet(&self.scores, results, self.choices.setup(), close).draw(ui)
            }
            None if self.shows_pause() => sheets::pause(&self.driver).draw(ui),
            None if self.awaits_keys() => sheets::waiting_for_keys().draw(ui),
            None => {}
        }
    }
}
