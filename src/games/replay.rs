//! The state at the end of any game's link.

use serde_json::Value;

use super::chains::{Chains, study::Study};
use super::soccer::rules::{Fixture, Match};
use super::{concentration, shogi, tactics};
use crate::play::{Game, Link, Record, Text};

type Replay = fn(&Link) -> Result<Value, Text>;

const REPLAYS: &[(&str, Replay)] = &[
    replay_of::<shogi::rules::Shogi>(),
    replay_of::<concentration::Concentration>(),
    (Chains::NAME, replay_chains),
    (Fixture::NAME, |link| Ok(Match::new(Fixture::from_link(link)?).played_out().report())),
    replay_of::<tactics::Battle>(),
];

const fn replay_of<G: Game>() -> (&'static str, Replay) {
    (G::NAME, |link| Ok(Record::<G>::from_link(link)?.state().report()))
}

fn replay_chains(link: &Link) -> Result<Value, Text> {
    if Study::claims(link) { Ok(Study::read(link)?.report()) } else { replay_of::<Chains>().1(link) }
}

/// As `goraku replay` prints it.
pub fn replay(link: &Link) -> Result<Value, Text> {
    let found = REPLAYS.iter().find(|(name, _)| *name == link.game());
    let (name, replay) =
        found.ok_or_else(|| super::unknown(link.game(), REPLAYS.iter().map(|(name, _)| *name)))?;
    let mut report = replay(link)?;
    report["game"] = (*name).into();
    Ok(report)
}
