//! `goraku tactics …`

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::ai::{Budget, Solver};
use super::rules::{Action, Gait, Level, Map, Range, Square};
use super::study::expedition::{Player, Playthrough};
use super::study::{Difficulty, Setup, Tactics};
use crate::cli::{Outcome, print, print_series, read_file};
use crate::play::{Game, Link, MAX_TEXT_BYTES, Record, Rng, Text, Thinker, quote};

/// Tactics
#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the steps left on each square of a map, or `.` where it is out of reach
    Range {
        /// Rows of terrain such as . s r # and ~, or - for stdin
        file: PathBuf,
        /// The column and row to start on, from 0,0 at the top left
        #[arg(long, value_name = "X,Y")]
        from: String,
        /// How many steps the unit has
        #[arg(long, value_name = "N")]
        steps: u64,
    },
    /// Say whether a level is valid, and print a winning line if the solver finds one
    Check {
        /// The level, or - for stdin
        file: PathBuf,
    },
    /// Play whole expeditions with squads, paths and upgrades picked by chance, and print a JSON line for each
    Expedition {
        /// How many expeditions to play
        #[arg(long, value_name = "N")]
        runs: u64,
        /// The seed of the series
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// Who plays the battles: the solver, one who plans each turn, or one who takes the best-looking single act
        #[arg(long, default_value = "solver", ignore_case = true, value_parser = one_of(Player::ALL, Player::word))]
        player: Player,
        /// How hard the expeditions are
        #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::word))]
        difficulty: Difficulty,
    },
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(word)).map(move |given| {
        values
            .into_iter()
            .find(|&value| word(value).eq_ignore_ascii_case(&given))
            .expect("clap has checked the word")
    })
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Range { file, from, steps } => {
                range(&read_file(&file, MAX_TEXT_BYTES)?.parse().map_err(Text::from)?, &from, steps)
            }
            Self::Check { file } => check(read_file(&file, MAX_TEXT_BYTES)?.parse().map_err(Text::from)?),
            Self::Expedition { runs, seed, player, difficulty } => {
                print_series(runs, |run| expedition(&mut Rng::stream(seed, run), player, difficulty))
            }
        }
    }
}

fn expedition(rng: &mut Rng, player: Player, difficulty: Difficulty) -> String {
    let Playthrough { record, battles } = Playthrough::new(player, difficulty, rng);
    let battles: Vec<Link> = battles.iter().map(Record::link).collect();
    let report = record.state().report();
    let mut line = json!({ "battles": battles, "link": record.link() });
    for key in ["won", "seed", "squad", "upgrades", "village", "objectives"] {
        line[key] = report[key].clone();
    }
    line.to_string()
}

fn range(map: &Map, from: &str, steps: u64) -> Outcome {
    let read = |(x, y): (&str, &str)| Some(Square::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    let start =
        from.split_once(',').and_then(read).filter(|&start| map.contains(start)).ok_or_else(|| {
            let (x, y) = (map.width() - 1, map.height() - 1);
            Text::plain(format!("--from must be X,Y from 0,0 to {x},{y}, not {}.", quote(from)))
        })?;
    if !map.get(start).is_ground() {
        let (line, terrain) = (start.y + 1, map.get(start).name());
        return Err(
            Text::plain(format!("--from {},{} is on {terrain}, in row {line}.", start.x, start.y)).into()
        );
    }
    let mut cells: Vec<String> = map.squares().map(|_| ".".into()).collect();
    for (square, left) in Range::new(map, start, steps, Gait::Foot).iter() {
        cells[map.index(square)] = left.to_string();
    }
    cells.chunks(map.width().into()).try_for_each(|row| print(row.join(" ")))
}

fn check(level: Level) -> Outcome {
    let mut record = Record::<Tactics>::new(Setup::new(level).map_err(Text::from)?);
    print("The level is valid.")?;
    let solution = Solver::new(record.state(), Budget::CHECK).finish();
    if !solution.medals.won {
        return print("The solver found no win, though there may be one.");
    }
    for action in &solution.line {
        record.play(action.clone())?;
    }
    let par = record.state().par().map_or(String::new(), |par| format!(" Par is {par}."));
    print(format!("The solver wins on turn {} and loses {}.{par}", solution.turn, record.state().losses()))?;
    for (number, turn) in (1..).zip(solution.line.split_inclusive(|action| matches!(action, Action::End(_))))
    {
        print(format!(
            "Turn {number}: {}",
            turn.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
        ))?;
    }
    print(record.link())
}
