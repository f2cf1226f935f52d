//! `goraku soccer …`

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::ai;
use super::rules::statistics;
use super::rules::{Fixture, Match, rounded};
use crate::cli::{Outcome, print_series};
use crate::play::{Rng, Text};

/// JavaScript reads a JSON number exactly only up to this many bits.
const SEED_BITS: u32 = 53;

/// Soccer
#[derive(clap::Subcommand)]
pub enum Command {
    /// Play matches between computer teams, and print a JSON line for each
    Simulate {
        /// How many matches to play
        #[arg(long, default_value_t = 1)]
        matches: u64,
        /// The seed of the series
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// A style (balanced, possession, counter, press or classic) or a team
        #[arg(long, default_value = "balanced")]
        home: String,
        /// A style or a team
        #[arg(long, default_value = "balanced")]
        away: String,
        /// Print instead the ball, its height and the players at each tick of live play
        #[arg(long)]
        trace: bool,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Simulate { matches, seed, home, away, trace } = self;
        let (home, away) = (home.parse().map_err(Text::from)?, away.parse().map_err(Text::from)?);
        let start = |number| {
            let seed = Rng::stream(seed, number).next_u64() >> (u64::BITS - SEED_BITS);
            Match::new(Fixture::new(seed, home, away))
        };
        if trace {
            return (0..matches).map(start).try_for_each(print_trace);
        }
        print_series(matches, |number| statistics::report(&ai::play_out(start(number))).to_string())
    }
}

fn print_trace(mut game: Match) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    while !game.is_over() {
        ai::tick(&mut game);
        if game.is_live() {
            let players = json!(game.players().map(|player| player.at.rounded()));
            let (ball, height) = (json!(game.ball().at.rounded()), json!(rounded(game.ball().height)));
            writeln!(out, r#"{{"ball":{ball},"height":{height},"players":{players}}}"#)?;
        }
    }
    Ok(out.flush()?)
}
