//! The drill's screen, on which a paw shows each gesture and the pitch waits until it is tried.

mod draw;
mod instructions;
mod state;

pub use state::DrillScene;

use super::shared::bearings::Bearings;
use super::shared::errand::Errand;
use crate::games::soccer::scenes::shared::device::Device;
use crate::play::{Link, Saving, Text};
use crate::ui::{Context, Gesture, Input, Key, Scene, Ui};
use state::Control;

impl Scene for DrillScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match (input.control, &input.gesture) {
            (Control::Thumb(thumb), gesture) => {
                let bearings = Bearings::of(self.camera(cx.safe, cx.reduced_motion()), &self.drill.game);
                self.device = Device::Thumb;
                self.people.touch(thumb, gesture, &bearings, cx.now());
            }
            (control, Gesture::Tap { .. }) => self.press(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if key.down && key.command {
            self.people.let_go();
            return false;
        }
        self.device = Device::of(key);
        // A gamepad's other buttons all kick, so its Start is the way out.
        let is_start = key.pad.is_some() && key.name == "KeyP";
        if is_start && key.down {
            self.press(Control::Onward, cx);
        }
        is_start || self.people.key(key)
    }

    fn interrupt(&mut self, _cx: &mut Context) {
        self.people.leave();
    }

    fn update(&mut self, cx: &mut Context) {
        self.run(cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        instructions::status(&self.drill, self.device)
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(Errand::Drill.link())
    }
}
