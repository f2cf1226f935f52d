//! The command line's list of games.

use super::{chains, concentration, replay, shogi, soccer, tactics};
use crate::cli::{Outcome, print};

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
            Self::Replay { link } => print(replay(&link.parse()?)?),
            Self::Shogi(command) => command.run(),
            Self::Concentration(command) => command.run(),
            Self::Chains(command) => command.run(),
            Self::Soccer(command) => command.run(),
            Self::Tactics(command) => command.run(),
        }
    }
}
