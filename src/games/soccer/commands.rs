//! `goraku soccer …`

use std::io::{self, BufWriter, Write};
use std::path::Path;

use indicatif::ProgressBar;
use serde_json::json;

use super::ai;
use super::rules::statistics;
use super::rules::{Club, Entrant, EntrantError, Fixture, Match, rounded};
use super::study::training::Training;
use crate::cli::{Outcome, print, print_series, read_file, series_seed};
use crate::play::{MAX_TEXT_BYTES, Text, find_links, tidy};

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
        /// A style (balanced, possession, counter, press or classic), a team's name, or a team's link or file
        #[arg(long, default_value = "balanced")]
        home: String,
        /// The same for the other side
        #[arg(long, default_value = "balanced")]
        away: String,
        /// Print instead the ball, its height and the players at each tick of live play
        #[arg(long)]
        trace: bool,
    },
    /// Improve a team by playing variations of it against the eight teams, and print its file
    Train {
        /// The team to start from: a style, a team's name, or a team's link or file
        #[arg(long, default_value = "balanced")]
        team: String,
        /// How many rounds of changes to try, each of 480 matches
        #[arg(long, default_value_t = 40)]
        generations: u32,
        /// The same seed trains the same team
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print a team as a file, to edit, followed by its link
    Team {
        /// A style, a team's name, or a team's link or file
        team: String,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Simulate { matches, seed, home, away, trace } => {
                let (home, away) = (entrant(&home)?, entrant(&away)?);
                let start = |number| {
                    let seed = series_seed(seed, number);
                    Match::new(Fixture::new(seed, home, away))
                };
                if trace {
                    return (0..matches).map(start).try_for_each(print_trace);
                }
                print_series(matches, |number| statistics::report(&ai::play_out(start(number))).to_string())
            }
            Self::Train { team, generations, seed } => {
                let mut training = Training::new(entrant(&team)?.club(), seed);
                let bar = ProgressBar::new(u64::from(generations) * Training::MATCHES_A_GENERATION as u64);
                (0..generations).for_each(|_| training.improve(|| bar.inc(1)));
                bar.finish_and_clear();
                print_team(training.best())
            }
            Self::Team { team } => print_team(entrant(&team)?.club()),
        }
    }
}

/// A team's key, code, link or file. `-` is stdin, and a file may hold a link.
fn entrant(argument: &str) -> Result<Entrant, Text> {
    let is_built_in = matches!(argument.parse(), Ok(entrant) if !matches!(entrant, Entrant::Made(_)));
    let is_file =
        !is_built_in && (argument == "-" || Path::new(argument).exists() || argument.ends_with(".txt"));
    let text = if is_file { read_file(argument.as_ref(), MAX_TEXT_BYTES)? } else { argument.to_owned() };
    let link = find_links(&text).into_iter().next().filter(|_| !Club::is_file(&text));
    match link {
        Some(link) => Ok(Entrant::named_in(&link?)?.ok_or(EntrantError::NotInLink)?),
        None if is_file && tidy(&text).is_empty() => Err(EntrantError::EmptyFile.into()),
        None if is_file || Club::is_file(&text) => Ok(Entrant::Made(text.parse()?)),
        None => Ok(text.parse()?),
    }
}

fn print_team(club: Club) -> Outcome {
    print(format_args!("{club}\n# Its link is {}", Entrant::Made(club).link()))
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
