//! The level editor.

mod buttons;
mod document;
mod draw;
mod drawer;
mod edits;
mod sheets;
mod state;
mod text_sheet;
mod typed;
mod upgrade;

pub use state::Editor;
pub use upgrade::upgrade;

use crate::games::tactics::rules::Level;
use crate::games::tactics::scenes::shared::map_view::MapControl;
use crate::games::tactics::scenes::shared::palette::Brush;
use crate::games::tactics::scenes::shared::stepper::StepperControl;
use crate::games::tactics::scenes::shared::stroke::StrokeEvent;
use crate::play::{Saving, Text};
use crate::ui::{Button, Context, Gesture, Input, Key, Scene, Task, Ui, sound};
use drawer::Drawer;
use state::{Control, OpenSheet, TestResult};

impl Editor {
    fn map_input(&mut self, input: &Input<MapControl>, cx: &mut Context) {
        let (sweeping, paints) =
            (self.stroke.is_sweeping(), matches!(self.brush, Brush::Ground(_) | Brush::Erase));
        let Level { units, flags, .. } = &self.level;
        let holds =
            |at| sweeping || paints || flags.contains(&at) || units.iter().any(|unit| unit.square == at);
        if let Some(event) = self.view.input(input, holds).and_then(|touch| self.stroke.follow(touch)) {
            if let (&StrokeEvent::Sweep { from, .. }, false) = (&event, sweeping) {
                self.dragged = self.piece_at(from).filter(|_| self.brush != Brush::Erase);
            }
            self.apply_stroke(event, cx);
        }
    }

    fn stepper_input(&mut self, input: &Input<StepperControl>, cx: &mut Context) {
        let mut steppers = std::mem::take(&mut self.steppers);
        if let Some((stepper, value)) = steppers.input(input, |stepper| self.value(stepper)) {
            self.set_value(stepper, value as u8, cx);
            self.commit();
            cx.play(sound::TICK);
        }
        self.steppers = steppers;
    }
}

impl Scene for Editor {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match (input.control, &input.gesture) {
            (Control::Map(control), _) => self.map_input(&input.with(control), cx),
            // A second finger must not change the level under the first.
            _ if self.stroke.is_sweeping() => {}
            (Control::Stepper(control), _) => self.stepper_input(&input.with(control), cx),
            (control, Gesture::Tap { .. }) => self.act(control, cx),
            (control, Gesture::Edit(text)) => self.edit(control, text, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        match (key.name.as_str(), key.command, Brush::for_key(&key.name)) {
            _ if !key.down || self.stroke.is_sweeping() || self.sheet.is_some() => return false,
            ("KeyZ", true, _) => self.act(if key.shift { Control::Redo } else { Control::Undo }, cx),
            ("KeyY", true, _) => self.act(Control::Redo, cx),
            (_, false, Some(brush)) => self.choose(brush),
            ("KeyB", false, _) => {
                let all = Drawer::ALL
                    .into_iter()
                    .flat_map(Drawer::brushes)
                    .chain([Brush::Erase])
                    .collect::<Vec<_>>();
                let index = all.iter().position(|&brush| brush == self.brush).unwrap_or(0);
                self.choose(all[(index + if key.shift { all.len() - 1 } else { 1 }) % all.len()]);
            }
            ("Delete" | "Backspace", ..) => {
                self.view.pointed().inspect(|&at| self.apply(Brush::Erase, at, cx));
                self.commit();
            }
            _ => return self.view.key(key),
        }
        true
    }

    fn update(&mut self, cx: &mut Context) {
        let focus = if let Some(Control::Map(control)) = cx.focused() { Some(control) } else { None };
        self.view.update(draw::layout(cx.safe, &self.level).1.map, &self.level.map, focus, cx);
        if let Some(OpenSheet::Test(verdict)) = &mut self.sheet
            && let TestResult::Thinking { task, then } = verdict
            && let Some(solution) = task.take()
        {
            match then.take().filter(|_| !solution.medals.won) {
                Some(solver) => *task = Task::start(*solver),
                None => *verdict = TestResult::Given(solution),
            }
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
        self.draw_sheet(ui);
        ui.part(Control::Stepper, |ui| self.steppers.draw(ui));
    }

    fn status(&self) -> Text {
        self.sheet_status().unwrap_or_else(|| self.state())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.document)
    }

    fn more(&self) -> Vec<Button<Control>> {
        draw::more()
    }
}
