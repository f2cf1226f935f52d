//! Trains the network of the Chains builder by self-play, from random weights, and writes it to a file.
//!
//! ```sh
//! cargo run --release --no-default-features --example chains_train -- \
//!     src/games/chains/ai/evaluation/network.bin [ROUNDS] [SEED]
//! ```
//!
//! The network only ever ranks the fields of one layer of a beam, so that is what it is taught. A game is one
//! beam through a whole queue of known pairs. In each layer, the field that led to the game's best chain should
//! have been ranked above the others, and the network is moved toward that by the gradient of a softmax.

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::ops::Range;

use goraku::games::chains::ai::Style;
use goraku::games::chains::rules::field::Field;
use goraku::games::chains::rules::{
    Colours, Pair, Placement, Queue, SPAWN_COLUMN, is_lost, place, placements,
};
use goraku::play::Rng;

/// Enough pairs to fill the field, and a few to spare.
const PAIRS: u32 = 42;
const WIDTH: usize = 40;
/// A line ends with a chain of this many points, as it does in the builder.
const SIZEABLE: u32 = 5_000;
const GAMES_A_ROUND: usize = 16;
/// A lesson compares the best field of a layer with this many that the beam kept, and this many that it
/// dropped. Without the dropped ones, the network would forget what is wrong with them.
const KEPT_RIVALS: usize = 19;
const DROPPED_RIVALS: usize = 4;
/// How many of the latest lessons are remembered, and how often each is learnt from on average.
const MEMORY: usize = 40_000;
const REPEATS: usize = 4;
/// A field that is worth this many more points is thought e times as likely to lead to the best chain.
const TEMPERATURE: f32 = 3_000.0;
/// The points by which a weight moves for a wholly wrong guess, in the first and last rounds.
const RATES: (f32, f32) = (0.6, 0.05);
/// How much of an amount's lesson also goes to the amounts 0, 1, 2 and 3 away from it.
const SHARING: [f32; 4] = [1.0, 0.8, 0.5, 0.2];
/// The share of the way that the playing network moves toward the learning one each round, which steadies it.
const FOLLOWING: f32 = 0.15;
const REPORTS: u64 = 20;

const UNITS: usize = Style::NETWORK_UNITS;
const STEP: f32 = Style::NETWORK_STEP as f32;
/// The greatest weight that a byte can store.
const LIMIT: f32 = STEP * i8::MAX as f32;

/// A field as the network sees it.
struct Sight {
    inputs: Vec<u16>,
    points: u32,
}

impl Sight {
    fn of(field: &Field) -> Self {
        let mut inputs = Vec::new();
        let points = Style::network_inputs(field, |input| inputs.push(input.index as u16));
        Self { inputs, points }
    }
}

/// Some fields of one layer. The first is the one that led to the best chain.
type Lesson = Vec<Sight>;

/// The network, with its weights in points.
#[derive(Clone)]
struct Network {
    rows: Vec<[f32; UNITS]>,
    /// For each input, the inputs that share its lessons.
    neighbours: Vec<Range<usize>>,
}

impl Network {
    fn random(rng: &mut Rng) -> Self {
        let mut neighbours = Vec::new();
        Style::network_inputs(&Field::default(), |input| {
            let (reach, Range { start, end }) =
                (usize::from(input.is_amount) * (SHARING.len() - 1), input.choices);
            neighbours
                .extend((start..end).map(|at| at.saturating_sub(reach).max(start)..end.min(at + reach + 1)));
        });
        let rows = neighbours.iter().map(|_| std::array::from_fn(|_| rng.between(-150.0, 160.0))).collect();
        Self { rows, neighbours }
    }

    #[inline(always)]
    fn add_row(&self, hidden: &mut [f32; UNITS], input: usize) {
        hidden.iter_mut().zip(&self.rows[input]).for_each(|(sum, weight)| *sum += weight);
    }

    fn worth(&self, field: &Field) -> f32 {
        let mut hidden = [0.0; UNITS];
        let points = Style::network_inputs(
            field,
            #[inline(always)]
            |input| self.add_row(&mut hidden, input.index),
        );
        output(&hidden, points)
    }

    fn learn(&mut self, lesson: &Lesson, rate: f32) {
        let mut hiddens = vec![[0.0; UNITS]; lesson.len()];
        let mut worths = Vec::new();
        for (sight, hidden) in lesson.iter().zip(&mut hiddens) {
            sight.inputs.iter().for_each(|&input| self.add_row(hidden, input.into()));
            worths.push(output(hidden, sight.points));
        }
        let best = worths.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = worths.iter().map(|worth| libm::expf((worth - best) / TEMPERATURE)).collect();
        let total: f32 = odds.iter().sum();
        for (index, (sight, hidden)) in lesson.iter().zip(&hiddens).enumerate() {
            let error = rate * (f32::from(index == 0) - odds[index] / total);
            let change: [f32; UNITS] =
                std::array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * sign(unit) * error);
            for input in sight.inputs.iter().map(|&input| usize::from(input)) {
                for neighbour in self.neighbours[input].clone() {
                    let share = SHARING[neighbour.abs_diff(input)];
                    self.rows[neighbour]
                        .iter_mut()
                        .zip(change)
                        .for_each(|(weight, by)| *weight += share * by);
                }
            }
        }
    }

    fn follow(&mut self, leader: &mut Self) {
        for (own, led) in self.rows.as_flattened_mut().iter_mut().zip(leader.rows.as_flattened_mut()) {
            *led = led.clamp(-LIMIT, LIMIT);
            *own += FOLLOWING * (*led - *own);
        }
    }

    fn bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().map(|weight| (weight / STEP).round() as i8 as u8).collect()
    }
}

fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

fn output(hidden: &[f32; UNITS], points: u32) -> f32 {
    let (adding, taking) = hidden.split_at(UNITS / 2);
    points as f32 + adding.iter().zip(taking).map(|(add, take)| add.max(0.0) - take.max(0.0)).sum::<f32>()
}

#[derive(Clone, Copy, Default)]
struct Node {
    field: Field,
    /// Its parent's place in the layer before.
    parent: usize,
}

/// The placements that the builder would consider, which never climb over a full column.
fn moves(field: &Field, pair: Pair) -> impl Iterator<Item = Placement> {
    let (heights, rows) = (field.heights(), field.rows().visible());
    let is_open = move |to: u8| {
        (to.min(SPAWN_COLUMN)..=to.max(SPAWN_COLUMN)).all(|column| heights[usize::from(column)] < rows)
    };
    placements(field).distinct(pair).filter(move |at| is_open(at.column) && is_open(at.partner_column()))
}

/// Plays one game, and returns its best chain's score and its lessons.
fn play(network: &Network, rng: &mut Rng) -> (u32, Vec<Lesson>) {
    let queue = Queue::new(rng.next_u64(), Colours::Four);
    // Each layer has its best fields first, and keeps the dropped ones for the lessons.
    let mut layers = vec![vec![Node::default()]];
    let (mut best_score, mut best_depth, mut best_place) = (0, 0, 0);
    for depth in 0..PAIRS as usize {
        let (pair, mut seen, mut children) = (queue.pair(depth as u32), HashSet::new(), Vec::new());
        for (parent, node) in layers[depth].iter().take(WIDTH).enumerate() {
            for placement in moves(&node.field, pair) {
                let mut field = place(&node.field, pair, placement);
                let score = field.resolve().score;
                if score > best_score {
                    (best_score, best_depth, best_place) = (score, depth, parent);
                }
                if score < SIZEABLE && !is_lost(&field) && seen.insert(field.fingerprint()) {
                    children.push(Node { field, parent });
                }
            }
        }
        children.sort_by_cached_key(|child| -network.worth(&child.field) as i32);
        layers.push(children);
    }
    let mut lessons = Vec::new();
    for layer in layers[1..=best_depth].iter().rev() {
        let (kept, dropped) = layer.split_at(layer.len().min(WIDTH));
        let mut rivals: Vec<&Node> = kept.iter().collect();
        let winner = rivals.swap_remove(best_place);
        rng.shuffle(&mut rivals);
        rivals.truncate(KEPT_RIVALS);
        rivals.extend((0..DROPPED_RIVALS).filter_map(|_| rng.pick(dropped)));
        lessons.push([winner].into_iter().chain(rivals).map(|node| Sight::of(&node.field)).collect());
        best_place = winner.parent;
    }
    (best_score, lessons)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Name the file to write.")?;
    let argument =
        |place: usize, default: u64| std::env::args().nth(place).map_or(Ok(default), |text| text.parse());
    let (rounds, mut rng) = (argument(2, 800)?, Rng::new(argument(3, 0)?));
    let mut learner = Network::random(&mut rng);
    let (mut player, mut memory) = (learner.clone(), VecDeque::new());
    let mut scores = Vec::new();
    for round in 1..=rounds {
        let remembered = memory.len();
        for _ in 0..GAMES_A_ROUND {
            let (score, lessons) = play(&player, &mut rng);
            scores.push(f64::from(score));
            memory.extend(lessons);
        }
        let rate = RATES.0 + (RATES.1 - RATES.0) * round as f32 / rounds as f32;
        for _ in 0..REPEATS * (memory.len() - remembered) {
            learner.learn(&memory[rng.below(memory.len())], rate);
        }
        memory.drain(..memory.len().saturating_sub(MEMORY));
        player.follow(&mut learner);
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            println!("round {round}, mean {:.0}", scores.iter().sum::<f64>() / scores.len() as f64);
            scores.clear();
            std::fs::write(&path, player.bytes())?;
        }
    }
    Ok(())
}
