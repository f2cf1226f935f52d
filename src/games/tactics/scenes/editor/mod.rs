//! The level editor.

mod buttons;
mod document;
mod draw;
mod edits;
mod sheets;
mod state;

pub use state::Editor;

use crate::games::tactics::rules::Level;
use crate::games::tactics::scenes::shared::links;
use crate::games::tactics::scenes::shared::palette::Brush;
use crate::games::tactics::scenes::shared::stroke::StrokeEvent;
use crate::play::Text;
use crate::ui::{Button, Gesture, Input, Key, Progress, Save, Scene, Task, Ui, sound};
use state::{Control, OpenSheet, TestResult};

impl Scene for Editor {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let (sweeping, paints) =
            (self.stroke.is_sweeping(), matches!(self.brush, Brush::Ground(_) | Brush::Erase));
        let Level { units, flags, .. } = &self.document.level;
        let holds =
            |at| sweeping || paints || flags.contains(&at) || units.iter().any(|unit| unit.square == at);
        if let Some(event) = self.view.input(input, holds).and_then(|touch| self.stroke.follow(touch)) {
            if let (&StrokeEvent::Sweep { from, .. }, false) = (&event, sweeping) {
                self.dragged = self.piece_at(from).filter(|_| self.brush != Brush::Erase);
            }
            return self.apply_stroke(event, ui);
        }
        // A second finger must not change the level under the first.
        if sweeping {
            return;
        }
        let mut steppers = std::mem::take(&mut self.steppers);
        if let Some((stepper, value)) = steppers.input(input, |stepper| self.value(stepper)) {
            self.set_value(stepper, value as u8);
            self.commit(ui);
            ui.play(sound::TICK);
        }
        self.steppers = steppers;
        if let Some(brush) = input.tapped() {
            self.brush = brush;
            ui.play(sound::TICK);
        }
        match (input.on(), &input.gesture) {
            (Some(control), Gesture::Tap { .. }) => self.act(control, ui),
            (Some(control), Gesture::Edit(text)) => self.edit(control, text, ui),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        match (key.name.as_str(), key.command, Brush::for_key(&key.name)) {
            _ if !key.down || self.stroke.is_sweeping() || self.sheet.is_some() => return false,
            ("KeyZ", true, _) => self.act(Control::Step { back: !key.shift }, ui),
            ("KeyY", true, _) => self.act(Control::Step { back: false }, ui),
            (_, false, Some(brush)) => self.brush = brush,
            ("KeyB", false, _) => {
                let all = Brush::all();
                let index = all.iter().position(|&brush| brush == self.brush).unwrap_or(0);
                self.brush = all[(index + if key.shift { all.len() - 1 } else { 1 }) % all.len()];
            }
            ("Delete" | "Backspace", ..) => {
                self.view.pointed().inspect(|&at| self.apply(Brush::Erase, at, ui));
                self.commit(ui);
            }
            _ => return self.view.key(key),
        }
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        self.view.update(ui);
        if let Some(notice) = self.notice.take() {
            ui.notify(notice);
        }
        if let Some(OpenSheet::Test { verdict, .. }) = &mut self.sheet
            && let TestResult::Thinking { task, then } = verdict
            && let Some(solution) = task.take()
        {
            match then.take().filter(|_| !solution.medals.won) {
                Some(solver) => *task = Task::start(*solver),
                None => *verdict = TestResult::Given(solution),
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_screen(ui);
        self.draw_sheet(ui);
        self.steppers.draw(ui);
    }

    fn status(&self) -> Text {
        self.sheet_status().unwrap_or_else(|| self.state())
    }

    fn save(&self) -> Option<Save> {
        Some(Save::new(links::edit(&self.document.level), &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        draw::more()
    }
}
