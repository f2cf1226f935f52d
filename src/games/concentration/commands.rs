//! `goraku concentration …`

use serde_json::json;

use super::rules::{Deck, Player, Setup, par};
use crate::cli::{Outcome, print_series, series_seed};

/// Concentration
#[derive(clap::Subcommand)]
pub enum Command {
    /// Play deals solo with perfect memory, and print a JSON line for each
    Simulate {
        /// How many deals to play
        #[arg(long)]
        games: u64,
        /// The seed of the series
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Cards in each deal: 12, 16, 24, 36 or 52
        #[arg(long, default_value = "52")]
        cards: String,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Simulate { games, seed, cards } = self;
        let setup = Setup::new(seed, Deck::Standard, Deck::Standard.read_size(&cards)?, &[Player::Human])?;
        print_series(games, |game| {
            let seed = series_seed(seed, game);
            let deal = setup.with_seed(seed).deal();
            json!({ "turns": par(&deal), "deal": deal, "seed": seed }).to_string()
        })
    }
}
