//! Makes the puzzles of Chains, the same ones every time:
//!
//!     cargo run --example chains_puzzles > puzzles.tsv && mv puzzles.tsv assets/chains/
//!
//! A chain is built backwards, by pushing each earlier link in under the later ones. Pairs are then
//! lifted off the top, and the solver checks what is left. The tidiest of many candidates is kept.

use std::ops::RangeInclusive;

use goraku::games::chains::field::{COLUMNS, Cell, Colour, Field, Plane, Spot};
use goraku::games::chains::puzzles::{Chapter, Joint, ROWS, survey};
use goraku::games::chains::rules::{Colours, Pair, Placement, Side, Skyline};
use goraku::games::chains::study::write_pairs;
use goraku::play::Rng;

const SEED: u64 = 4;
const CANDIDATES: usize = 12;
/// Leaves room to steer over every column.
const HIGHEST: u8 = 8;
/// Random tries at pushing in one link before the chain is given up.
const TRIES_A_LINK: usize = 400;
/// The last links of a long chain are by the book, as a player would have begun it.
const TEXTBOOK_TAIL: u32 = 5;

struct Recipe {
    chapter: Chapter,
    links: u32,
    pairs: usize,
    /// Blobs that play no part in the chain.
    spare: usize,
    /// The share of all ways to play that solve it.
    ease: RangeInclusive<f64>,
}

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

fn any_colour(rng: &mut Rng) -> Colour {
    Colours::Four.list()[rng.below(Colours::Four.count())]
}

/// A low heap in which nothing pops.
fn heap(blobs: usize, rng: &mut Rng) -> Field {
    let mut field = Field::empty(ROWS);
    while (field.occupied().count() as usize) < blobs {
        let columns = [(); 2].map(|()| rng.below(COLUMNS.into()));
        let lower = columns.into_iter().min_by_key(|&column| field.heights()[column]).unwrap_or(0);
        let mut grown = field;
        grown.stack(lower as u8, Cell::Blob(any_colour(rng)));
        field = if grown.pop(1).is_none() { grown } else { field };
    }
    field
}

/// A field whose first pop, of four random joined cells, leaves `later`.
fn push_in(later: &Field, rng: &mut Rng) -> Option<Field> {
    let column = rng.below(COLUMNS.into());
    let row = rng.below(usize::from(later.heights()[column]) + 1) as u8;
    let mut group = Plane::spot(Spot { column: column as u8, row });
    for _ in 1..4 {
        let edge: Vec<Spot> = ((group.neighbours() - group) & later.visible()).spots().collect();
        group |= Plane::spot(*rng.pick(&edge)?);
    }
    let mut field = Field::empty(ROWS);
    field.fill(group, Cell::Blob(any_colour(rng)));
    later.cells().for_each(|(spot, cell)| field.stack(spot.column, cell));
    let sound = field.floating().is_empty();
    (sound && field.pop(1).is_some_and(|pop| pop.blobs == group && pop.after == *later)).then_some(field)
}

fn build_chain(recipe: &Recipe, rng: &mut Rng) -> Option<Field> {
    let mut field = heap(recipe.spare, rng);
    // With no form to spread it across the floor, a chain would grow into a tower.
    let spread = (recipe.links * 4).div_ceil(COLUMNS.into()) as u8 + 1;
    let highest = if recipe.chapter >= Chapter::Mixed { spread } else { HIGHEST };
    let is_low = |field: &Field| field.heights().iter().all(|&height| height <= highest);
    for links in 1..=recipe.links {
        let suits = |field: &Field| match (recipe.chapter, &field.pops().take(2).collect::<Vec<_>>()[..]) {
            (Chapter::Mixed, [first, second]) => Joint::between(first, second).is_some(),
            (Chapter::Long, [first, second]) => {
                links > TEXTBOOK_TAIL || Joint::between(first, second).is_some()
            }
            (Chapter::Mixed, _) => true,
            (chapter, _) => chapter.form().fits(field),
        };
        field = (0..TRIES_A_LINK).find_map(|_| push_in(&field, rng).filter(is_low).filter(suits))?;
    }
    Some(field)
}

/// Takes a pair off the top, leaving nothing to pop.
fn lift_pair(field: &Field, rng: &mut Rng) -> Option<(Field, Pair)> {
    let top = |field: &Field, column: u8| {
        let row = field.heights().get(usize::from(column))?.checked_sub(1)?;
        let Cell::Blob(colour) = field.get(Spot { column, row }) else { return None };
        let mut rest = *field;
        rest.set(Spot { column, row }, Cell::Empty);
        Some((rest, colour))
    };
    let column = rng.below(COLUMNS.into()) as u8;
    let (rest, first) = top(field, column)?;
    let (rest, second) = top(&rest, column + rng.below(2) as u8)?;
    let (pivot, partner) = if rng.chance(0.5) { (first, second) } else { (second, first) };
    rest.pop(1).is_none().then_some((rest, Pair { pivot, partner }))
}

fn candidate(recipe: &Recipe, rng: &mut Rng) -> Option<(Field, Vec<Pair>)> {
    let form = recipe.chapter.form();
    let mut field = build_chain(recipe, rng).filter(|chain| form.fits(chain))?;
    let mut pairs = Vec::new();
    for _ in 0..recipe.pairs {
        let (rest, pair) = (0..8).find_map(|_| lift_pair(&field, rng))?;
        field = rest;
        pairs.insert(0, pair);
    }
    let found = survey(&field, &pairs, recipe.links);
    let unsteered: Placement = Skyline::of(&field).spawn().placement();
    let fair = found.solutions.iter().all(|solution| {
        let idle = solution.placements.iter().all(|&placement| placement == unsteered);
        solution.placements.len() == pairs.len() && form.fits(&solution.field) && !idle
    });
    // The very first puzzle teaches moving, and leaves turning for the second.
    let gentle = *recipe.ease.start() < 0.3 || found.neatest()?.placements[0].side == Side::Above;
    let ease = found.solutions.len() as f64 / found.ways as f64;
    (fair && gentle && ease > 0.0 && recipe.ease.contains(&ease)).then_some((field, pairs))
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
