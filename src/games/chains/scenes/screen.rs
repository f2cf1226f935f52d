//! The whole screen, from the back to the front.

use super::hands::{people, touched};
use super::layout::Layout;
use super::words::{self, REPLAY};
use super::{Asking, ChainsScene, Control, fanfare, pad, plates, sheets, station};
use crate::play::text::texts;
use crate::ui::theme::mix;
use crate::ui::words::{HELP, MENU, NAMED, PAUSE, RESULT};
use crate::ui::{Button, Cut, Icon, Ink, Request, Sheet, Ui};

texts! {
    LEAVE_REPLAY: "Leave the replay", "リプレイをやめる";
}

impl ChainsScene {
    pub(super) fn draw_screen(&mut self, ui: &mut Ui) {
        let (setup, watching) = (*self.table.setup(), self.table.screening.is_some());
        let person = touched(&setup).filter(|_| self.begun && !watching);
        self.layout = Layout::new(ui.safe, &setup, watching || (person.is_some() && self.bindings.buttons));
        let (screen, paper, accent) = (ui.screen, ui.theme.paper, ui.accent);
        ui.shade(screen.inset(-2.0), 0.0, paper, mix(paper, accent, 0.16));
        match person.filter(|_| !self.table.is_over()) {
            Some(_) if self.bindings.buttons => pad::draw_buttons(ui, &self.layout),
            Some(seat) => pad::declare_halves(
                ui,
                &self.layout,
                self.layout.place(seat).grid,
                self.table.hands.is_steering(),
            ),
            None => {}
        }
        self.draw_header(ui);
        self.draw_fields(ui);
        if let Some(screening) = &self.table.screening {
            sheets::draw_replay_controls(ui, screening, &self.layout);
        }
        if self.shows_result() && self.sheets.is_empty() {
            let area = ui.safe.inset(10.0);
            sheets::result(&self.table, self.place).draw_floating(
                ui,
                area,
                if self.layout.wide { 0.8 } else { 1.0 },
            );
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.draw_sheet(ui);
        self.covered_itself = ui.is_covered();
    }

    fn draw_header(&self, ui: &mut Ui) {
        let (mut title, [left, right]) = (words::mode(self.table.setup()), self.layout.corners);
        Button::round(Request::Home, Icon::Home, MENU).draw(ui, left);
        let corner = if self.table.screening.is_some() {
            title = NAMED.with(&[&REPLAY, &title]);
            Button::round(Control::StopWatching, Icon::Close, LEAVE_REPLAY)
        } else if self.table.is_over() {
            Button::round(Control::ShowResult(true), Icon::Flag, RESULT).primary()
        } else {
            Button::round(Control::Pause, Icon::Pause, PAUSE).primary()
        };
        // The keyboard's focus rests on this button, and passes to the result's when it goes.
        if self.shows_result() { Button::round(Request::Help, Icon::Help, HELP) } else { corner }
            .draw(ui, right);
        if self.layout.title.w > 0.0 {
            let colour = ui.theme.vivid(ui.accent);
            ui.text(title, self.layout.title, Ink::new(19.0, colour));
        }
    }

    fn draw_fields(&mut self, ui: &mut Ui) {
        let (table, layout, setup) = (&self.table, &self.layout, self.table.setup());
        plates::draw_facts(ui, table, self.scores.best(setup), layout.facts);
        for &seat in setup.seats() {
            let place = layout.place(seat);
            plates::draw_plate(ui, table, seat, place);
            station::draw(ui, table, seat, place, |ui| {
                plates::draw_bonus(ui, table, seat, place.grid);
                if self.is_playing() && people(setup).any(|person| person == seat) {
                    let by_touch = self.by_touch && touched(setup) == Some(seat);
                    plates::draw_coaching(
                        ui,
                        table,
                        seat,
                        place.grid,
                        &self.bindings,
                        by_touch,
                        self.by_pad[seat.index()],
                    );
                }
            });
            self.speech.announce(ui, table, seat, place);
        }
        if self.begun && (!self.paused || table.screening.is_some()) {
            setup.seats().iter().for_each(|&seat| fanfare::draw(ui, table, seat, layout));
        }
    }

    fn draw_sheet(&self, ui: &mut Ui) {
        let close = Control::Close(self.sheets.len().saturating_sub(1));
        match self.sheets.last() {
            Some(Asking::NewGame) => self.choices.sheet(Sheet::is_low(ui), close).draw(ui),
            Some(Asking::Rules) => self.choices.rules_sheet(close).draw(ui),
            Some(Asking::Controls(binder)) => binder.draw(ui, &self.bindings, close),
            Some(Asking::Scores) => self.scores.sheet(self.choices.setup(), close).draw(ui),
            None if self.paused && self.table.screening.is_none() => sheets::pause(&self.table).draw(ui),
            None => {}
        }
    }
}
