//! The subcommands of `goraku shogi`.

use std::io;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::ai::{Level, Rival, Search, Style};
use super::rules::{Position, Shogi};
use super::solver::{Folder, Progress};
use super::study::{move_values, perfect_move};
use super::tablebase::{self, Query, Tablebase, Value};
use crate::cli::{Outcome, answer_lines, print};
use crate::play::{Game, Text, Thinker, quote};

/// Each ply multiplies the count by about ten, so anything deeper would run for days.
const MAX_PERFT_DEPTH: i64 = 14;
const PROGRESS_STEPS: f32 = 1_000.0;

/// Animal Shogi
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
        /// The computer's strength: 1 to 5, or perfect
        #[arg(long, required_unless_present = "rival", conflicts_with = "rival")]
        level: Option<String>,
        /// A rival of the ladder, from 1 to 16
        #[arg(long, allow_hyphen_values = true)]
        rival: Option<String>,
        /// Chooses among moves of about equal worth
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print the outcome, the plies to the end and the best moves for each position on stdin
    Value,
    /// Solve the game and write the tablebase, unless it is there already, then print its folder
    Solve {
        /// The folder for the files [default: one in the user's cache]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// Then check every position against its successors
        #[arg(long)]
        verify: bool,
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
            Self::Move { level: Some(level), seed, .. } if level.eq_ignore_ascii_case("perfect") => {
                let cached = CachedTablebase::new();
                answer_lines(|line| {
                    let game = unfinished(line)?;
                    Ok(cached.ask(line, |tablebase| perfect_move(tablebase, &game, seed))?.played.to_string())
                })
            }
            Self::Move { level, rival, seed } => {
                let style = Style::of_rival(chosen_rival(level, rival)?);
                answer_lines(|line| {
                    Ok(Search::with_style(&unfinished(line)?, style, seed).finish().to_string())
                })
            }
            Self::Value => {
                let cached = CachedTablebase::new();
                answer_lines(|line| value(&cached, line))
            }
            Self::Solve { out, verify } => {
                let folder = out.map_or_else(Folder::in_cache, |path| Ok(Folder::new(path)))?;
                with_bar("Solving", |progress| folder.solve(progress))?;
                if verify {
                    let statistics = with_bar("Verifying", |progress| folder.verify(progress))?;
                    let (positions, plies) = (statistics.positions, statistics.longest_win);
                    eprintln!(
                        "All {positions} stored positions agree with their successors. The longest win is {plies} plies."
                    );
                }
                print(folder.path().display())
            }
        }
    }
}

/// The rival that `--level` or `--rival` names. The parser has made sure that just one of them is given.
fn chosen_rival(level: Option<String>, rival: Option<String>) -> Result<Rival, Text> {
    if let Some(level) = level {
        let unknown =
            || Text::plain(format!("--level must be from 1 to 5, or perfect, not {}.", quote(&level)));
        return level.parse().ok().and_then(Level::new).map(Level::rival).ok_or_else(unknown);
    }
    let rival = rival.unwrap_or_default();
    rival.parse().ok().and_then(Rival::new).ok_or_else(|| {
        let (last, given) = (Rival::COUNT, quote(&rival));
        Text::plain(format!("--rival must be from 1 to {last}, not {given}. Above them is --level perfect."))
    })
}

fn unfinished(line: &str) -> Result<Shogi, Text> {
    let game = Shogi::new(line.parse::<Position>()?);
    if game.is_over() {
        return Err(Text::plain(format!("The game is already over in {}.", quote(line))));
    }
    Ok(game)
}

fn value(cached: &CachedTablebase, line: &str) -> Result<String, Text> {
    let game = Shogi::new(line.parse::<Position>()?);
    let (value, best) = if let Some(ending) = game.ending() {
        (Value::of_ending(ending, game.position().turn()), "-".to_owned())
    } else {
        let moves = cached.ask(line, |tablebase| move_values(tablebase, &game))?;
        let best = moves.iter().filter(|each| each.verdict == moves[0].verdict);
        let mut best: Vec<String> = best.map(|each| each.played.to_string()).collect();
        best.sort();
        (moves[0].verdict.value, best.join(" "))
    };
    let outcome = match value.outcome() {
        tablebase::Outcome::Win => "win",
        tablebase::Outcome::Draw => "draw",
        tablebase::Outcome::Loss => "loss",
    };
    Ok(format!("{outcome}\t{}\t{best}", value.plies()))
}

/// The tablebase in the user's cache. The game is solved the first time that a file turns out to be
/// missing.
struct CachedTablebase(Tablebase);

impl CachedTablebase {
    fn new() -> Self {
        Self(Tablebase::with_capacity(usize::MAX))
    }

    fn ask<T>(&self, line: &str, query: impl FnOnce(&Tablebase) -> Query<T>) -> Result<T, Text> {
        let (query, folder) = (query(&self.0), Folder::in_cache().map_err(Text::plain)?);
        let answer = folder.answer(&self.0, query.clone()).or_else(|_| {
            with_bar("Solving the game, once", |progress| folder.solve(progress))?;
            folder.answer(&self.0, query)
        });
        answer.map_err(Text::plain)?.ok_or_else(|| {
            Text::plain(format!(
                "Only positions with all eight pieces are solved, and {} has fewer.",
                quote(line)
            ))
        })
    }
}

/// Runs the work, and shows its progress if stderr is a terminal.
fn with_bar<T>(label: &'static str, work: impl FnOnce(Progress) -> io::Result<T>) -> io::Result<T> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%").expect("the template is valid");
    let bar = ProgressBar::new(PROGRESS_STEPS as u64).with_style(style).with_message(label);
    let result = work(&|share| bar.set_position((share * PROGRESS_STEPS) as u64));
    bar.finish_and_clear();
    result
}
