//! Reading the saved games a few in each frame, so that thousands of them hold up no page.

use crate::play::saves::games::{self, Listed};
use crate::ui::Context;

const GAMES_A_FRAME: usize = 24;

#[derive(Default)]
pub struct GameReader {
    keys: Vec<String>,
}

impl GameReader {
    /// It reads those of these keys that are saved games'.
    pub fn new(mut keys: Vec<String>) -> Self {
        keys.retain(|key| games::split_key(key).is_some());
        Self { keys }
    }

    pub fn is_done(&self) -> bool {
        self.keys.is_empty()
    }

    /// The next few, in no order. It asks for another frame while there are more.
    pub fn read(&mut self, cx: &mut Context) -> Vec<Listed> {
        let batch = self.keys.split_off(self.keys.len().saturating_sub(GAMES_A_FRAME));
        if !self.is_done() {
            cx.wake_in(0.0);
        }
        batch.iter().filter_map(|key| games::listed(cx.store, key)).collect()
    }
}
