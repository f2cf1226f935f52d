//! Makes the puzzles of Chains, the same ones every time:
//!
//!     cargo run --example chains_puzzles > puzzles.tsv && mv puzzles.tsv assets/chains/
//!
//! The tidiest of many candidates is kept.

use goraku::games::chains::rules::Colours;
use goraku::games::chains::rules::field::Field;
use goraku::games::chains::study::puzzles::{Chapter, Recipe, candidate};
use goraku::games::chains::study::write_pairs;
use goraku::play::Rng;

const SEED: u64 = 4;
const CANDIDATES: usize = 12;

fn recipes() -> Vec<Recipe> {
    use Chapter::*;
    // The links, pairs and spare blobs of each puzzle.
    let chapters = [
        (Pops, [(1, 1, 3), (1, 1, 6), (1, 1, 10), (1, 2, 6), (1, 2, 10)]),
        (Falls, [(2, 1, 1), (2, 1, 5), (2, 2, 4), (3, 1, 3), (3, 2, 4)]),
        (Stairs, [(2, 1, 0), (3, 1, 0), (3, 2, 0), (4, 2, 0), (5, 3, 0)]),
        (Sandwiches, [(2, 1, 0), (3, 1, 0), (3, 2, 0), (4, 2, 0), (5, 3, 0)]),
        (Mixed, [(4, 2, 0), (4, 3, 0), (5, 2, 0), (5, 3, 0), (6, 3, 0)]),
        (Long, [(6, 2, 0), (7, 2, 0), (8, 2, 0), (9, 3, 0), (10, 3, 0)]),
    ];
    let recipe = |chapter, index, (links, pairs, spare)| {
        let ease = match (chapter, index) {
            (Pops, 0) => 0.3..=0.7,
            (Pops, 1) => 0.1..=0.3,
            _ => 0.0..=0.2_f64.powi(pairs as i32),
        };
        Recipe { chapter, links, pairs, spare, ease }
    };
    let each =
        |(chapter, five): (_, [_; 5])| (0..).zip(five).map(move |(index, one)| recipe(chapter, index, one));
    chapters.into_iter().flat_map(each).collect()
}

/// Towers, pits, lone blobs and a lack of colour make a field look unlike one that a player built.
fn untidiness(field: &Field) -> u32 {
    let steps: u32 = field.heights().windows(2).map(|two| u32::from(two[0].abs_diff(two[1])).pow(2)).sum();
    let missing = Colours::Four.list().iter().filter(|&&colour| field.colour(colour).is_empty()).count();
    steps + 3 * field.groups().len() as u32 + 6 * missing as u32
}

fn main() {
    println!("number\tchapter\tchain\tpairs\tfield");
    for (number, recipe) in (1..).zip(recipes()) {
        let mut rng = Rng::stream(SEED, number);
        let candidates = std::iter::repeat_with(|| candidate(&recipe, &mut rng)).flatten().take(CANDIDATES);
        let (field, pairs) =
            candidates.min_by_key(|(field, _)| untidiness(field)).expect("there are candidates");
        println!("{number}\t{}\t{}\t{}\t{field}", recipe.chapter.key(), recipe.links, write_pairs(&pairs));
    }
}
