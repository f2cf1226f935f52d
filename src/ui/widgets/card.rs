//! The blank card that sheets, tiles and panels are drawn on.

use crate::ui::{Canvas, Rect};

impl Canvas {
    /// Draws a card that lies `height` above the page, with its shadow.
    pub fn card(&mut self, rect: Rect, radius: f32, height: f32) {
        let colour = self.theme.card;
        self.shadow(rect, radius, height);
        self.fill(rect, radius, colour);
    }
}
