//! How an expedition is saved, listed and counted.

use serde::{Deserialize, Serialize};

use super::{progress, words};
use crate::games::tactics::art::thumbnail;
use crate::games::tactics::study::Mode;
use crate::games::tactics::study::expedition::{Expedition, Phase, Plan};
use crate::play::{Link, Playable, Record, Seat, Stake, Store, Summary};
use crate::ui::words::{LOST, WON};

/// What is saved beside the record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Whether the player chose this squad, which makes the run worth keeping before its first battle.
    pub is_chosen: bool,
}

/// Whether a link names a run, rather than the choice of a squad or another screen.
pub fn is_run(link: &Link) -> bool {
    Mode::of(link) == Ok(Some(Mode::Expedition)) && (link.has("squad") || link.has(Link::ACTIONS))
}

impl Playable for Expedition {
    type Notes = Notes;

    fn seats(_plan: &Plan) -> Vec<Seat> {
        vec![Seat::Here]
    }

    fn summary(record: &Record<Self>, _notes: &Notes) -> Summary {
        let run = record.state();
        let picture = run.battle().map(|battle| thumbnail::picture_of_board(battle.board()));
        Summary {
            title: words::title(run.plan()),
            detail: words::battle_number(run),
            result: match run.phase() {
                Phase::Won => Some(WON),
                Phase::Lost => Some(LOST),
                _ => None,
            },
            picture: picture.unwrap_or_default(),
        }
    }

    fn stake(_record: &Record<Self>, _notes: &Notes) -> Stake {
        Stake::EveryEnding
    }

    fn award(record: &Record<Self>, _notes: &mut Notes, _origin: &str, store: &mut Store) {
        progress::enter(store, record.state());
    }

    fn resumes(_plan: &Plan) -> bool {
        true
    }

    fn has_begun(record: &Record<Self>, notes: &Notes) -> bool {
        notes.is_chosen || !record.line().is_empty()
    }
}
