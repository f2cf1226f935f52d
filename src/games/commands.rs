//! The command line's list of games.

use super::{chains, concentration, shogi, soccer, tactics};
use crate::cli::{Outcome, print};
use crate::play::{Game, Link, Record, Text};

type Replay = fn(&Link) -> Result<serde_json::Value, Text>;

const REPLAYS: &[(&str, Replay)] = &[
    replay_of::<shogi::rules::Shogi>(),
    replay_of::<concentration::Concentration>(),
    (chains::Chains::NAME, replay_chains),
    (soccer::rules::Fixture::NAME, soccer::commands::replay),
    replay_of::<tactics::Battle>(),
];

const fn replay_of<G: Game>() -> (&'static str, Replay) {
    (G::NAME, |link| Ok(Record::<G>::from_link(link)?.state().report()))
}

fn replay_chains(link: &Link) -> Result<serde_json::Value, Text> {
    use chains::study::Study;
    if Study::claims(link) { Ok(Study::read(link)?.report()) } else { replay_of::<chains::Chains>().1(link) }
}

fn replay(link: &str) -> Outcome {
    let link: Link = link.parse()?;
    let found = REPLAYS.iter().find(|(name, _)| *name == link.game());
    let (name, replay) =
        found.ok_or_else(|| super::unknown(link.game(), REPLAYS.iter().map(|(name, _)| *name)))?;
    let mut report = replay(&link)?;
    report["game"] = (*name).into();
    print(report)
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the state at the end of a link's record, as JSON
    Replay {
        /// A whole address, or the part from `#`
        link: String,
    },
    /// Animal Shogi
    #[command(subcommand)]
    Shogi(shogi::commands::Command),
    /// Concentration
    #[command(subcommand)]
    Concentration(concentration::commands::Command),
    /// Chains
    #[command(subcommand)]
    Chains(chains::commands::Command),
    /// Soccer
    #[command(subcommand)]
    Soccer(soccer::commands::Command),
    /// Tactics
    #[command(subcommand)]
    Tactics(tactics::commands::Command),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Replay { link } => replay(&link),
            Self::Shogi(command) => command.run(),
            Self::Concentration(command) => command.run(),
            Self::Chains(command) => command.run(),
            Self::Soccer(command) => command.run(),
            Self::Tactics(command) => command.run(),
        }
    }
}
