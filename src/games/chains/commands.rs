//! `goraku chains …`

use serde_json::json;

use super::ai::{Fired, Form, PlayerStats, Style, play_round, play_solo};
use super::rules::field::Rows;
use super::rules::{Level, Player, Rival, Seat, Setup};
use super::study::import;
use crate::cli::{Outcome, answer_lines, print_series};
use crate::play::{Rng, Text, quote};

/// JavaScript reads a JSON number exactly only up to this many bits.
const SEED_BITS: u32 = 53;

/// Chains
#[derive(clap::Subcommand)]
pub enum Command {
    /// For each field on stdin, print its chain's length, its score and the field after it
    Resolve {
        /// The visible rows: 10 or 12
        #[arg(long, default_value = "12")]
        rows: String,
    },
    /// Let the computer build with no clock until its first chain of 10,000 points, and print a JSON line a game
    Solo {
        #[command(flatten)]
        series: Series,
        /// The computer's strength, from 1 to 5
        #[arg(long)]
        level: String,
        /// Hold the computer to a form that people build: gtr, stairs or sandwich
        #[arg(long)]
        form: Option<String>,
    },
    /// Play single rounds between two computers, tick by tick as in the game, and print a JSON line for each
    Versus {
        #[command(flatten)]
        series: Series,
        /// The two strengths, such as 5,4
        #[arg(long, required_unless_present = "rivals", conflicts_with = "rivals")]
        levels: Option<String>,
        /// Two rivals of the ladder, by name or by number, such as fox,tanuki or 2,1
        #[arg(long)]
        rivals: Option<String>,
    },
}

#[derive(clap::Args)]
pub struct Series {
    /// How many games to play
    #[arg(long)]
    games: u64,
    /// The seed of the series
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Series {
    /// Plays each game from a seed of its own.
    fn print(&self, play: impl Fn(u64) -> serde_json::Value + Sync) -> Outcome {
        print_series(self.games, |game| {
            play(Rng::stream(self.seed, game).next_u64() >> (u64::BITS - SEED_BITS)).to_string()
        })
    }
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Resolve { rows } => {
                let rows: Rows = rows.parse()?;
                answer_lines(|line| {
                    let mut field = import::read(line, rows)?;
                    field.check_settled()?;
                    let chain = field.resolve();
                    Ok(format!("{}\t{}\t{field}", chain.length, chain.score))
                })
            }
            Self::Solo { series, level, form } => {
                let form = form.as_deref().map(read_form).transpose()?;
                let style = Style { form, ..Style::solo(read_level(&level)?) };
                series.print(|seed| {
                    let solo = play_solo(seed, style);
                    let (chain, field) = (solo.chain, solo.field.to_string());
                    let mut line = json!({ "pairs": solo.pairs, "chain": chain.length, "score": chain.score, "field": field, "seed": seed });
                    if let Some(form) = form {
                        line["form"] = form.name().into();
                        line["form_stands"] = form.stands_in(&solo.field).into();
                        line["form_fires"] = form.fires_in(&solo.field).into();
                    }
                    line
                })
            }
            Self::Versus { series, levels, rivals } => {
                let players = match levels {
                    Some(levels) => read_two(&levels, "levels", "5,4", |text| Ok(read_level(text)?.rival()))?,
                    None => read_two(&rivals.unwrap_or_default(), "rivals", "fox,tanuki", read_rival)?,
                };
                series.print(|seed| {
                    let round = play_round(&Setup::versus(seed, players.map(Player::Computer), 1));
                    let (winner, players) =
                        (round.winner.map(Seat::index), round.players.each_ref().map(report));
                    json!({ "winner": winner, "ticks": round.ticks, "seed": seed, "players": players })
                })
            }
        }
    }
}

fn read_level(text: &str) -> Result<Level, Text> {
    let level = Level::ALL.into_iter().find(|level| text.trim().parse() == Ok(level.number()));
    level.ok_or_else(|| Text::plain(format!("A level must be from 1 to 5, not {}.", quote(text))))
}

fn read_form(text: &str) -> Result<Form, Text> {
    let form = Form::ALL.into_iter().find(|form| text.trim().eq_ignore_ascii_case(form.name()));
    form.ok_or_else(|| Text::plain(format!("A form must be gtr, stairs or sandwich, not {}.", quote(text))))
}

/// Reads the value of `flag`, which names two players with a comma between them.
fn read_two(
    text: &str,
    flag: &str,
    example: &str,
    read: fn(&str) -> Result<Rival, Text>,
) -> Result<[Rival; 2], Text> {
    let wrong =
        || Text::plain(format!("--{flag} must be two {flag}, such as {example}, not {}.", quote(text)));
    let (first, second) = text.split_once(',').ok_or_else(wrong)?;
    Ok([read(first)?, read(second)?])
}

fn read_rival(text: &str) -> Result<Rival, Text> {
    let numbered = Rival::ALL.into_iter().find(|rival| text.trim().parse() == Ok(rival.number()));
    numbered.or_else(|| Rival::named(text.trim())).ok_or_else(|| {
        let (last, names) = (Rival::ALL.len(), Rival::ALL.map(Rival::name).join(", "));
        Text::plain(format!("A rival must be from 1 to {last} or one of {names}, not {}.", quote(text)))
    })
}

fn report(conduct: &PlayerStats) -> serde_json::Value {
    let chain = |&Fired { pair, links, is_answer, form }| {
        let form = form.map(Form::name);
        json!({ "pair": pair, "links": links, "answer": is_answer, "form": form })
    };
    json!({
        "pairs": conduct.pairs,
        "hollow": conduct.hollow,
        "chains": conduct.chains.iter().map(chain).collect::<Vec<_>>(),
    })
}
