//! The game in words, for the status.

use super::driver::Driver;
use super::peek;
use crate::games::concentration::scenes::shared::speech;
use crate::games::concentration::scenes::shared::words::{CLEAR, tied, turn, verdict};
use crate::play::{Game, Text};

/// It leaves out the seconds, which a screen reader would otherwise read out as they pass.
pub fn status(driver: &Driver) -> Text {
    let game = driver.game();
    if game.is_over() {
        return CLEAR.then(&verdict(game)).then_all(tied(game));
    }
    if driver.waits_for_peek() {
        return if driver.peek.is_showing() { peek::SHOWING } else { peek::invitation(&driver.session) };
    }
    speech::progress(
        driver.record(),
        driver.showing_miss().is_some(),
        (!driver.is_solo()).then(|| turn(game)),
    )
}
