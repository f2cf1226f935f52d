//! Improving a team by play: a (1 + λ) evolution strategy over its sliders, formation and cards.
//!
//! A mind is mostly ordered lists of choices, which the optimisers for real vectors, such as CMA-ES, cannot
//! search. Matches are noisy and slow, so each generation is a race: all the candidates play the same few
//! fixtures, the better half go on to new ones, and the winner must then beat its parent on fixtures of their own.

use rayon::prelude::*;

use super::realism::Realism;
use crate::games::soccer::ai;
use crate::games::soccer::rules::{
    Action, Card, Club, Condition, Entrant, Fixture, Formation, Match, Role, Side, Slider, Team,
};
use crate::play::Rng;

/// How many candidates start each round of a race, and how many matches each plays in it.
const ROUNDS: [(usize, usize); 3] = [(16, 8), (8, 16), (3, 32)];
/// The matches that the winner and its parent then each play.
const DECIDER: usize = 64;
/// A win by more than this many goals earns no more, so that one rout does not outweigh several defeats.
const ROUT: f32 = 3.0;
/// The goals a match that a card must be worth to stay, so that the lists stay short enough to read.
const CARD_COST: f32 = 0.015;
/// Training plays only seeds with this bit set, which `simulate` and the screens never draw.
const TRAINING_SEEDS: u64 = 1 << 63;

pub struct Training {
    best: Club,
    rng: Rng,
}

/// What a team did over some matches.
#[derive(Clone, Copy, Default)]
struct Results {
    margins: f32,
    realism: Realism,
    matches: usize,
}

impl Results {
    fn of(club: Club, seed: u64, number: usize) -> Self {
        // Every second lap of the eight teams is played away.
        let (side, rival) = (Side::BOTH[number / 8 % 2], Entrant::Team(Team::ALL[number % 8]));
        let mut entrants = [rival; 2];
        entrants[side.index()] = Entrant::Made(club);
        let seed = Rng::stream(seed, number as u64).next_u64() | TRAINING_SEEDS;
        let (mut game, mut realism) =
            (Match::new(Fixture::new(seed, entrants[0], entrants[1])), Realism::default());
        while !game.is_over() {
            ai::tick(&mut game);
            realism.watch(&game, side);
        }
        realism.finish(&game, side);
        let [ours, theirs] = [side, side.other()].map(|side| game.score()[side.index()] as f32);
        Self { margins: (ours - theirs).min(ROUT), realism, matches: 1 }
    }

    fn plus(self, other: Self) -> Self {
        let (margins, matches) = (self.margins + other.margins, self.matches + other.matches);
        Self { margins, realism: self.realism.plus(other.realism), matches }
    }

    /// In goals a match.
    fn fitness(&self, club: &Club) -> f32 {
        let cards: usize = Role::ALL.map(|role| club.mind.cards(role).len()).iter().sum();
        self.margins / self.matches as f32 - self.realism.shortfall() - CARD_COST * cards as f32
    }
}

impl Training {
    pub const MATCHES_A_GENERATION: usize =
        ROUNDS[0].0 * ROUNDS[0].1 + ROUNDS[1].0 * ROUNDS[1].1 + ROUNDS[2].0 * ROUNDS[2].1 + 2 * DECIDER;

    pub fn new(club: Club, seed: u64) -> Self {
        Self { best: club, rng: Rng::new(seed) }
    }

    pub fn best(&self) -> Club {
        self.best
    }

    /// Runs one generation on all cores, calling `played` after each match. The outcome does not depend on
    /// the number of cores.
    pub fn improve(&mut self, played: impl Fn() + Sync) {
        let mut field: Vec<_> = (0..ROUNDS[0].0).map(|_| (self.mutant(), Results::default())).collect();
        for (starters, matches) in ROUNDS {
            field.truncate(starters);
            self.race(&mut field, matches, &played);
        }
        let mut pair = [self.best, field[0].0].map(|club| (club, Results::default()));
        self.race(&mut pair, DECIDER, &played);
        self.best = pair[0].0;
    }

    /// Has every team play the same new fixtures, and puts the fittest first.
    fn race(&mut self, field: &mut [(Club, Results)], matches: usize, played: &(impl Fn() + Sync)) {
        let seed = self.rng.next_u64();
        field.par_iter_mut().for_each(|(club, results)| {
            let new = (0..matches).into_par_iter().map(|number| Results::of(*club, seed, number));
            *results =
                new.inspect(|_| played()).collect::<Vec<_>>().into_iter().fold(*results, Results::plus);
        });
        field.sort_by(|a, b| b.1.fitness(&b.0).total_cmp(&a.1.fitness(&a.0)));
    }

    /// The best team with a change or two.
    fn mutant(&mut self) -> Club {
        let mut club = self.best;
        while club == self.best || self.rng.chance(0.3) {
            mutate(&mut club, &mut self.rng);
        }
        club
    }
}

fn any<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.below(choices.len())]
}

fn mutate(club: &mut Club, rng: &mut Rng) {
    // Most of a team's cards are the whole outfield's.
    let role = if rng.chance(0.4) { Role::Outfield } else { any(&Role::ALL, rng) };
    let actions: Vec<_> = Action::ALL.into_iter().filter(|action| action.suits(role)).collect();
    let condition = if rng.chance(0.3) { Condition::Always } else { any(&Condition::ALL, rng) };
    let card = Card { condition, action: any(&actions, rng) };
    let cards = club.mind.cards_mut(role);
    let (kind, place) = (rng.below(12), rng.below(cards.len().max(1)));
    match kind {
        0..4 => _ = cards.try_insert(place, card),
        4..8 if cards.is_empty() => {}
        4 => _ = cards.remove(place),
        5 => cards[place].condition = card.condition,
        6 => cards[place].action = card.action,
        7 => {
            let moved = cards.remove(place);
            cards.insert(rng.below(cards.len() + 1), moved);
        }
        8 => club.formation = any(&Formation::ALL, rng),
        _ => {
            let slider = any(&Slider::ALL, rng);
            club.mind.set_slider(
                slider,
                club.mind.slider(slider).saturating_add_signed(any(&[-3, -2, -1, 1, 2, 3], rng)),
            );
        }
    }
}
