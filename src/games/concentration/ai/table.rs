//! Exact play, by dynamic programming.
//!
//! A stock's value is the pairs that each seat can expect from here on, if all forget nothing, each
//! plays for its own total, and each turn takes a pair or shows an unseen card. A turn that starts
//! with a known card and then tries an unseen one is left out: the other order does all that it does.

use std::cell::RefCell;
use std::rc::Rc;

use super::stock::{State, Stock};
use crate::games::concentration::rules::Seat;

/// What working out one stock counts as, in a thinker's nodes.
const NODES_PER_STOCK: u32 = 8;
/// Plans closer than this many pairs are equal, and the more natural one is played.
const TIE_PAIRS: f64 = 1e-9;

/// The values worked out so far. They serve every deal with the same deck and number of seats.
pub type SharedTable = Rc<RefCell<Table>>;

/// Expected pairs in order of play, from the seat to move.
type Value = [f64; Seat::MOST];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Start on a known pair of a kind in this state.
    Collect(State),
    /// Flip a known mate of the first card.
    Match,
    /// Flip an unseen card.
    Explore,
    /// Flip a known card that does not match, and so give nothing more away.
    Repeat,
}

#[derive(Default)]
pub struct Table {
    seats: usize,
    values: Vec<Value>,
    /// The stock of the last value.
    last: Option<Stock>,
}

impl Table {
    /// Works for about `nodes` nodes, and says whether all stocks up to `goal` now have values.
    pub(super) fn extend_to(&mut self, goal: &Stock, seats: usize, nodes: u32) -> bool {
        let last = self.last.filter(|last| last.top() == goal.top() && self.seats == seats);
        let mut stock = last.unwrap_or_else(|| {
            (self.seats, self.values) = (seats, vec![Value::default()]);
            Stock::cleared(goal.top())
        });
        let missing = goal.index().saturating_sub(stock.index());
        self.values.reserve_exact(missing);
        for _ in 0..missing.min((nodes / NODES_PER_STOCK).max(1) as usize) {
            stock = stock.next();
            self.values.push(self.first_flip(&stock).0);
        }
        self.last = Some(stock);
        stock.index() >= goal.index()
    }

    /// The best start to a turn, and its value.
    pub(super) fn first_flip(&self, stock: &Stock) -> (Value, Plan) {
        let pairs = stock.states().filter(|(state, _)| state.seen() >= 2);
        let collect = pairs.map(|(state, _)| (self.after_pair(stock, state, state), Plan::Collect(state)));
        let mut unseen = Mean::default();
        for (state, kinds) in stock.states() {
            unseen.add(kinds * state.unseen(), || {
                self.second_flip(&stock.moved(state, state.shown()), state.shown(), true).0
            });
        }
        best(collect.chain(unseen.value().map(|value| (value, Plan::Explore))))
    }

    /// The best end to a turn, and its value. The stock counts the first card as seen, and `first` is
    /// the state of its kind. Unless that card is `fresh`, shown for the first time, to repeat would stall.
    pub(super) fn second_flip(&self, stock: &Stock, first: State, fresh: bool) -> (Value, Plan) {
        let mut unseen = Mean::default();
        for (state, kinds) in stock.states() {
            let misses = (kinds - usize::from(state == first)) * state.unseen();
            unseen.add(misses, || self.values[stock.index_after(state, state.shown())]);
        }
        unseen.total = self.passed(unseen.total);
        unseen.add(first.unseen(), || self.after_pair(stock, first, first.shown()));

        let matching = (first.seen() >= 2).then(|| (self.after_pair(stock, first, first), Plan::Match));
        let explore = unseen.value().map(|value| (value, Plan::Explore));
        let repeat =
            (fresh && stock.seen() > first.seen()).then(|| (self.passed(self.value(stock)), Plan::Repeat));
        best(matching.into_iter().chain(explore).chain(repeat))
    }

    /// The value of taking a pair of a kind in `state`, which is `turned` with both cards up.
    fn after_pair(&self, stock: &Stock, state: State, turned: State) -> Value {
        let mut value = self.values[stock.index_after(state, turned.taken())];
        value[0] += 1.0;
        value
    }

    /// The next seat's value, as the seat that has just missed sees it.
    fn passed(&self, next: Value) -> Value {
        std::array::from_fn(|seat| next[if seat == 0 { self.seats } else { seat } - 1])
    }

    fn value(&self, stock: &Stock) -> Value {
        self.values[stock.index()]
    }
}

/// The mean value over unseen cards.
#[derive(Default)]
struct Mean {
    cards: usize,
    total: Value,
}

impl Mean {
    /// An outcome with no cards cannot happen, and has no value to work out.
    fn add(&mut self, cards: usize, value: impl FnOnce() -> Value) {
        if cards > 0 {
            let value = value();
            self.cards += cards;
            self.total = std::array::from_fn(|seat| self.total[seat] + cards as f64 * value[seat]);
        }
    }

    fn value(&self) -> Option<Value> {
        (self.cards > 0).then(|| self.total.map(|pairs| pairs / self.cards as f64))
    }
}

/// The plan that is best for the seat to move: of equals, the first.
fn best(plans: impl Iterator<Item = (Value, Plan)>) -> (Value, Plan) {
    let best = plans.reduce(|best, plan| if plan.0[0] > best.0[0] + TIE_PAIRS { plan } else { best });
    best.expect("some card can be flipped")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::games::concentration::rules::{Concentration, Deck, Player, Setup};
    use crate::play::Game;

    /// A card's kind, and whether it was seen.
    type Cards = Vec<(usize, bool)>;

    /// The mover's lead in a game for two, found card by card, over every turn that does not stall.
    fn search(mut cards: Cards, memo: &mut BTreeMap<Cards, f64>) -> f64 {
        /// The best of flipping any seen card, or an unseen one by lot.
        fn choose(cards: &Cards, up: Option<usize>, mut flip: impl FnMut(usize) -> f64) -> f64 {
            let (seen, unseen): (Vec<_>, Vec<_>) =
                (0..cards.len()).filter(|&card| Some(card) != up).partition(|&card| cards[card].1);
            let by_lot = unseen.iter().map(|&card| flip(card)).sum::<f64>() / unseen.len() as f64;
            seen.into_iter().map(flip).fold(by_lot, f64::max)
        }
        cards.sort_unstable();
        if let Some(&value) = memo.get(&cards) {
            return value;
        }
        let value = choose(&cards, None, |first| {
            choose(&cards, Some(first), |second| {
                let mut after = cards.clone();
                if cards[first].0 == cards[second].0 {
                    after.remove(first.max(second));
                    after.remove(first.min(second));
                    return 1.0 + search(after, memo);
                }
                (after[first].1, after[second].1) = (true, true);
                if after == cards { f64::NEG_INFINITY } else { -search(after, memo) }
            })
        });
        memo.insert(cards, value);
        value
    }

    #[test]
    fn the_table_agrees_with_a_search_card_by_card() {
        let mut table = Table::default();
        for (deck, size) in [(Deck::Standard, 16), (Deck::Pictures, 12), (Deck::Standard, 12)] {
            let game = Concentration::start(&Setup::new(0, deck, size, &[Player::Human; 2]).unwrap());
            let (stock, _) = Stock::of(game.view());
            assert!(table.extend_to(&stock, 2, u32::MAX));
            let cards = game.faces().iter().map(|face| (face.kind().index(), false)).collect();
            let expected = search(cards, &mut BTreeMap::from([(Vec::new(), 0.0)]));
            let [mover, other, ..] = table.value(&stock);
            assert!((mover - other - expected).abs() < 1e-7, "{deck} {size}: {expected}");
        }
    }
}
