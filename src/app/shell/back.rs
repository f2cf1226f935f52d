//! The browser's Back closes a sheet before it leaves a screen.

use super::Shell;

#[derive(Default)]
pub(super) struct BackState {
    /// How many sheets the screen opened with and still has. They are part of it, so Back leaves with them.
    own_sheets: Option<usize>,
    is_caught: bool,
}

impl BackState {
    pub fn change_scene(&mut self) {
        self.own_sheets = None;
    }
}

impl Shell {
    /// Call it when a frame has been drawn.
    pub(super) fn catch_back_over_sheets(&mut self) {
        let sheets = self.services.canvas.interaction.sheets;
        let own = self.back.own_sheets.map_or(sheets, |own| own.min(sheets));
        self.back.own_sheets = Some(own);
        // A game pauses as its page goes away, which is no time to add to the history.
        if self.back.is_caught != (sheets > own) && !self.services.canvas.clock.is_hidden() {
            self.back.is_caught = sheets > own;
            self.services.host.catch_back(sheets > own);
        }
    }

    pub(super) fn close_sheet_for_back(&mut self) {
        self.back.is_caught = false;
        if let Some(input) = self.services.canvas.interaction.dismissal() {
            self.input(&input);
        }
    }
}
