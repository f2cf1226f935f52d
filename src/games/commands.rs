//! The command line's list of games.

use super::{chains, concentration, shogi};
use crate::cli::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Animal Shogi
    #[command(subcommand)]
    Shogi(shogi::commands::Command),
    /// Concentration
    #[command(subcommand)]
    Concentration(concentration::commands::Command),
    /// Chains
    #[command(subcommand)]
    Chains(chains::commands::Command),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Shogi(command) => command.run(),
            Self::Concentration(command) => command.run(),
            Self::Chains(command) => command.run(),
        }
    }
}
