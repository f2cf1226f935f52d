//! A passing message. It blocks nothing: touches go through it.

use crate::play::Text;
use crate::ui::{Affine2, Cut, Ink, Rect, Ui, vec2};

const SIZE: f32 = 15.0;

pub struct Notice {
    pub text: Text,
    since: f64,
}

impl Notice {
    pub fn new(text: Text, ui: &Ui) -> Self {
        Self { text, since: ui.watched() }
    }

    /// Longer messages stay longer.
    pub fn has_passed(&self, ui: &mut Ui) -> bool {
        let seconds = 1.5 + 0.11 * self.text.to_string().len() as f64;
        let left = self.since + seconds - ui.watched();
        if !ui.is_hidden() {
            ui.wake_in(left);
        }
        left <= 0.0
    }

    pub fn draw(&self, ui: &mut Ui) {
        let width = ui.text_width(&self.text, SIZE).min(ui.safe.w.min(520.0) - 56.0);
        let height = ui.text_height(&self.text, width, SIZE);
        let text = Rect::new(ui.safe.center().x - width / 2.0, ui.safe.y + 72.0, width, height);
        let (theme, card) = (ui.theme, text.pad(-16.0, -11.0));
        let shown = ui.entrance(("notice", self.since.to_bits()), 0.2);
        ui.faded(shown, |ui| {
            ui.moved(Affine2::from_translation(vec2(0.0, 12.0 * (shown - 1.0))), |ui| {
                ui.shadow(card, 16.0, 8.0);
                ui.fill(card, 16.0, theme.ink);
                ui.text(&self.text, text, Ink::new(SIZE, theme.paper).left());
            });
        });
    }
}
