//! `goraku shogi …`

use super::ai::{Level, Search};
use super::rules::{Position, Shogi};
use crate::cli::{Outcome, answer_lines, print};
use crate::play::{Game, Text, Thinker, quote};

/// Each ply multiplies the count by about ten, so anything deeper would run for days.
const MAX_PERFT_DEPTH: i64 = 14;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the move sequences of exactly DEPTH plies, ignoring repetition
    Perft {
        #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_PERFT_DEPTH))]
        depth: u32,
        /// The position, in any of the three notations [default: the start]
        #[arg(allow_hyphen_values = true)]
        fen: Vec<String>,
    },
    /// Print the computer's move for each position on stdin
    Move {
        /// The computer's strength, from 1 to 5
        #[arg(long)]
        level: String,
        /// Chooses among moves of about equal worth
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Perft { depth, fen } => {
                // A FEN typed without quotes arrives as several words.
                let position = if fen.is_empty() { Position::start() } else { fen.join(" ").parse()? };
                print(position.perft(depth))
            }
            Self::Move { level, seed } => {
                let otherwise = Text::plain(format!("--level must be from 1 to 5, not {}.", quote(&level)));
                let level = Level::read(&level, otherwise)?;
                answer_lines(|line| {
                    let game = Shogi::new(line.parse()?);
                    if game.is_over() {
                        return Err(Text::plain(format!("The game is already over in {}.", quote(line))));
                    }
                    Ok(Search::new(&game, level, seed).finish().to_string())
                })
            }
        }
    }
}
