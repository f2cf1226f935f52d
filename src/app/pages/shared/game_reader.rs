//! Reading the saved games a few in each frame, so that thousands of them hold up no page.

use crate::play::saves::games::{self, Listed};
use crate::ui::Context;

/// So many leave a page smooth while it is in use.
const GAMES_A_FRAME: usize = 32;
/// So many fill a frame, for a page that has nothing to show until it has read them all.
const GAMES_A_HURRIED_FRAME: usize = 200;

pub struct GameReader {
    keys: Vec<String>,
    total: usize,
    games_a_frame: usize,
}

impl GameReader {
    /// It reads those of these keys that are saved games'.
    pub fn new(mut keys: Vec<String>) -> Self {
        keys.retain(|key| games::split_key(key).is_some());
        Self { total: keys.len(), keys, games_a_frame: GAMES_A_FRAME }
    }

    pub fn hurried(self) -> Self {
        Self { games_a_frame: GAMES_A_HURRIED_FRAME, ..self }
    }

    /// From 0 to 1.
    pub fn share_read(&self) -> f32 {
        1.0 - self.keys.len() as f32 / self.total.max(1) as f32
    }

    pub fn is_done(&self) -> bool {
        self.keys.is_empty()
    }

    /// The next few, in no order. It asks for another frame while there are more.
    pub fn read(&mut self, cx: &mut Context) -> Vec<Listed> {
        let batch = self.keys.split_off(self.keys.len().saturating_sub(self.games_a_frame));
        if !self.is_done() {
            cx.wake_in(0.0);
        }
        batch.iter().filter_map(|key| games::listed(cx.store, key)).collect()
    }
}
