//! Fits the shogi opponent's network from nothing, by rounds of self-play and gradient descent.
//!
//! `cargo run --release --example shogi_tune -- src/games/shogi/ai/network.bin`

use goraku::games::shogi::ai::{Level, Network, Score, Search, Style};
use goraku::games::shogi::rules::{Action, Position, Shogi};
use goraku::play::{Game, Rng, Thinker};

/// Each round's games, and nodes a move. Early rounds are short because their teacher is poor.
const ROUNDS: [(u64, u64); 12] = [
    (1_500, 300),
    (1_500, 400),
    (2_000, 500),
    (3_000, 500),
    (5_000, 600),
    (8_000, 600),
    (10_000, 700),
    (10_000, 800),
    (10_000, 1_000),
    (10_000, 1_000),
    (10_000, 1_200),
    (10_000, 1_200),
];
/// A round fits the games of this many rounds, ending with its own.
const ROUNDS_KEPT: usize = 5;
/// Games open with up to this many careless plies, and later moves are careless this often.
const OPENING_PLIES: usize = 24;
const CARELESS_CHANCE: f32 = 0.12;
const MAX_PLIES: u32 = 120;
/// How much of a label comes from the next position's, if the move between them was the best found.
const HINDSIGHT: f32 = 0.7;
/// A result fades by this factor a ply, so that a near win is worth more than a far one.
const FADE: f32 = 0.994;
const EPOCHS: usize = 12;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.004;

type Weights = Vec<[f32; Network::HIDDEN]>;

/// A position and its worth to the side to move, from -1 to 1.
type Sample = (Position, f32);

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).ok_or(std::io::Error::other("name the file to write"))?;
    let mut rng = Rng::new(0);
    let mut weights: Weights =
        (0..Network::ROWS).map(|_| std::array::from_fn(|_| rng.between(-0.1, 0.1))).collect();
    let mut rounds: Vec<Vec<Sample>> = Vec::new();
    for (round, (games, nodes)) in (0..).zip(ROUNDS) {
        let network = Box::leak(Box::new(Network::from_bytes(&quantise(&weights))));
        let style = Style { nodes, noise: 0, proof_nodes: 0, network, ..Style::of(Level::ALL[4]) };
        rounds.push((0..games).flat_map(|game| play(style, round, game)).collect());
        let mut samples = rounds[rounds.len().saturating_sub(ROUNDS_KEPT)..].concat();
        let error = fit(&mut weights, &mut samples, &mut rng);
        println!("round {round}: {} positions, mean squared error {error:.4}", samples.len());
        std::fs::write(&path, quantise(&weights))?;
    }
    Ok(())
}

/// Plays one game and labels the positions that a search would ask the network about.
fn play(style: Style, round: u64, number: u64) -> Vec<Sample> {
    let mut rng = Rng::stream(round, number);
    let mut game = Shogi::new(Position::start());
    let opening = rng.below(OPENING_PLIES + 1) as u32;
    let careless = Style { depth: 1, noise: 4_000, ..style };
    let mut line = Vec::new();
    while !game.is_over() && game.plies() < MAX_PLIES {
        let mut played = Search::with_style(&game, careless, rng.next_u64()).finish();
        if game.plies() >= opening {
            let mut search = Search::with_style(&game, style, rng.next_u64());
            let best = search.finish();
            if !rng.chance(CARELESS_CHANCE) {
                played = best;
            }
            line.push((
                *game.position(),
                worth(search.score()),
                played == best && !search.score().is_proven(),
            ));
        }
        game.apply(&Action::Move(played)).expect("a search finds a legal move");
    }
    let mut next: Option<f32> = None;
    for (_, label, is_on_course) in line.iter_mut().rev() {
        if let Some(next) = next.filter(|_| *is_on_course) {
            *label += HINDSIGHT * (-next * FADE - *label);
        }
        next = Some(*label);
    }
    let is_calm = |position: &Position| {
        !position.is_lion_attacked(position.turn()) && !position.is_lion_attacked(position.turn().other())
    };
    line.into_iter()
        .filter(|(position, ..)| is_calm(position))
        .map(|(position, label, _)| (position, label))
        .collect()
}

fn worth(score: Score) -> f32 {
    let logit = f32::from(score.points()) / f32::from(Score::POINTS_PER_LOGIT);
    match score.distance() {
        Some(plies) => logit.signum() * FADE.powi(plies as i32),
        None => libm::tanhf(logit / 2.0),
    }
}

/// Adam on the cross-entropy, with a falling rate. Returns the last epoch's mean squared error.
fn fit(weights: &mut Weights, samples: &mut [Sample], rng: &mut Rng) -> f32 {
    let zeros = || vec![[0.0; Network::HIDDEN]; Network::ROWS];
    let (mut gradient, mut momentum, mut variance) = (zeros(), zeros(), zeros());
    let limit = f32::from(i8::MAX) / f32::from(Network::UNIT);
    let mut error = 0.0;
    for epoch in 0..EPOCHS {
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        rng.shuffle(samples);
        error = 0.0;
        for batch in samples.chunks(BATCH) {
            for (index, sample) in batch.iter().enumerate() {
                error += add_gradient(weights, &mut gradient, sample, index % 2 == 1).powi(2);
            }
            let moments = momentum.as_flattened_mut().iter_mut().zip(variance.as_flattened_mut());
            let slopes = weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened_mut());
            for ((weight, slope), (momentum, variance)) in slopes.zip(moments) {
                // The nudge keeps an unused weight's moments from decaying into slow subnormals.
                let slope = std::mem::take(slope) + 1e-12;
                *momentum += 0.1 * (slope - *momentum);
                *variance += 0.01 * (slope * slope - *variance);
                *weight = (*weight - rate * *momentum / (variance.sqrt() + 1e-4)).clamp(-limit, limit);
            }
        }
    }
    error / samples.len() as f32
}

/// Adds one sample's gradient, and returns how far off the network was.
fn add_gradient(
    weights: &Weights,
    gradient: &mut Weights,
    (position, label): &Sample,
    mirrored: bool,
) -> f32 {
    let add = |row: &mut [f32], other: &[f32]| row.iter_mut().zip(other).for_each(|(sum, term)| *sum += term);
    let mut hidden = [0.0; Network::HIDDEN];
    Network::inputs(position, mirrored, |input| add(&mut hidden, &weights[input]));
    let (hidden, outputs) = (hidden.map(|unit| unit.max(0.0)), &weights[Network::INPUTS]);
    let logit: f32 = hidden.iter().zip(outputs).map(|(unit, weight)| unit * weight).sum();
    let miss = libm::tanhf(logit / 2.0) - label;
    add(&mut gradient[Network::INPUTS], &hidden.map(|unit| unit * miss));
    let back: [f32; Network::HIDDEN] =
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { outputs[unit] * miss } else { 0.0 });
    Network::inputs(position, mirrored, |input| add(&mut gradient[input], &back));
    miss
}

fn quantise(weights: &Weights) -> [u8; Network::ROWS * Network::HIDDEN] {
    let weights = weights.as_flattened();
    std::array::from_fn(|index| (weights[index] * f32::from(Network::UNIT)).round() as i8 as u8)
}
