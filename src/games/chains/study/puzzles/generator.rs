//! Makes puzzles. A link holds only a puzzle's seed, so what a seed makes must never change.
//!
//! A chain is built backwards, by pushing each earlier link in under the later ones. Pairs are then lifted
//! off the top, and the solver checks what is left.

use std::ops::RangeInclusive;

use super::{Chapter, Joint, Puzzle, ROWS, solve};
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, Plane, Spot};
use crate::games::chains::rules::{Colours, Pair, Placement, Side, Skyline};
use crate::play::Rng;

/// The tallest column in a puzzle, which leaves room to steer over every column.
const HIGHEST: u8 = 8;
/// Random tries at pushing in one link before the chain is given up.
const TRIES_A_LINK: usize = 400;
/// This many links at the end of a long chain are stairs or sandwiches, since a player builds those first.
const TEXTBOOK_TAIL: u32 = 5;

pub struct Recipe {
    pub chapter: Chapter,
    pub links: u32,
    pub pairs: usize,
    /// Blobs that play no part in the chain.
    pub spare: usize,
    /// The range in which the share of all ways to play that solve the puzzle must lie.
    pub ease: RangeInclusive<f64>,
}

/// A chain of 4 to 6 links with two pairs missing, which at most one way in 25 solves.
pub fn from_seed(seed: u64) -> Puzzle {
    let mut rng = Rng::new(seed);
    let (chapter, goal) = (Chapter::Long, 4 + rng.below(3) as u32);
    let recipe = Recipe { chapter, links: goal, pairs: 2, spare: 0, ease: 0.0..=0.04 };
    loop {
        if let Some((field, pairs)) = candidate(&recipe, &mut rng) {
            return Puzzle { number: 0, seed: Some(seed), chapter, goal, pairs, field };
        }
    }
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

/// Makes one try at a field and its pairs, and returns `None` if they do not meet the recipe.
pub fn candidate(recipe: &Recipe, rng: &mut Rng) -> Option<(Field, Vec<Pair>)> {
    let form = recipe.chapter.form();
    let mut field = build_chain(recipe, rng).filter(|chain| form.fits(chain))?;
    let mut pairs = Vec::new();
    for _ in 0..recipe.pairs {
        let (rest, pair) = (0..8).find_map(|_| lift_pair(&field, rng))?;
        field = rest;
        pairs.insert(0, pair);
    }
    let found = solve(&field, &pairs, recipe.links);
    let unsteered: Placement = Skyline::of(&field).spawn().placement();
    let fair = found.solutions.iter().all(|solution| {
        let idle = solution.placements.iter().all(|&placement| placement == unsteered);
        solution.placements.len() == pairs.len() && form.fits(&solution.field) && !idle
    });
    // A recipe this easy is for the very first puzzle, which teaches moving and must need no turn.
    let gentle = *recipe.ease.start() < 0.3 || found.neatest()?.placements[0].side == Side::Above;
    let ease = found.solutions.len() as f64 / found.ways as f64;
    (fair && gentle && ease > 0.0 && recipe.ease.contains(&ease)).then_some((field, pairs))
}
