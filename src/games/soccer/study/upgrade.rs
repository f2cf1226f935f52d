//! Bringing Soccer's saves of format version 1 up to date.

use serde::Deserialize;
use serde_json::json;

use super::{Cup, Cups, Involvement};
use crate::games::soccer::rules::{Fixture, Match};
use crate::play::saves::{Progress, SavedGame, games};
use crate::play::{Game, Link, Store};

const CUP: &str = "soccer.cup";
const CUPS_WON: &str = "soccer.cups-won";

/// That format kept the snapshot in the notes, and did not note how long a person had played. One who
/// had joined is taken to have played it all.
pub fn saved_match(saved: &mut SavedGame) {
    let Some(notes) = saved.details.notes.as_object_mut() else { return };
    let Some(game) = notes.remove("game") else { return };
    let Ok(game) = Match::deserialize(game) else {
        // The rules refuse this link, so the save is set aside as damaged and not started afresh.
        return saved.link.set(Link::SNAPSHOT, "unreadable");
    };
    saved.link = game.fixture().link();
    game.snapshot().inspect(|snapshot| saved.link.set(Link::SNAPSHOT, snapshot));
    if notes.get("joined") == Some(&json!(true)) && !game.is_over() {
        let has_side = |other| notes.get("seating") != Some(&json!(other));
        let steered = ["away", "home"].map(|other| if has_side(other) { game.clock() } else { 0 });
        let involvement = Involvement { steered, difficulty: Some(game.difficulty()) };
        notes.insert("involvement".into(), json!(involvement));
    }
    notes.insert("is_tie".into(), json!(game.fixture().knockout));
}

/// That format kept one cup, and a bare count of cups won. It also called a finished tie unfinished while
/// the cup went on.
pub fn other_saves(store: &mut Store) {
    if let Some(cup) = store.load::<Cup>(CUP) {
        Cups::take_up(store, cup);
        for key in store.keys(Fixture::NAME) {
            let Some(games::Listed { game, id, details }) = games::listed(store, &key) else { continue };
            if details.can_continue() && details.notes["game"]["phase"] == "full_time" {
                games::amend(store, &game, &id, |details| {
                    (details.progress, details.is_counted) = (Progress::Finished, true);
                });
            }
        }
        store.retire(CUP);
    }
    if let Some(count) = store.load::<u32>(CUPS_WON) {
        // A tally takes in the bare counts of wins, losses and draws that are saved under its name.
        store.save(&format!("{}.results", Cups::WON), &[[count, 0, 0]]);
        store.retire(CUPS_WON);
    }
}
