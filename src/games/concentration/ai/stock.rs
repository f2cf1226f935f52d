//! A table with its places and faces left out: all that matters to players who forget nothing.

use crate::games::concentration::rules::{Kind, View};

/// How far a kind has got: its cards in play, and how many of those were seen.
///
/// States are numbered so that seeing a card or taking a pair always leads to a lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State(usize);

/// Cards in play and cards seen, for each state. The picture deck needs only the first four.
const STATES: [(usize, usize); 9] = [(0, 0), (2, 2), (2, 1), (2, 0), (4, 4), (4, 3), (4, 2), (4, 1), (4, 0)];
const TOP: usize = STATES.len() - 1;

impl State {
    fn new(in_play: usize, seen: usize) -> Self {
        Self(STATES.iter().position(|&state| state == (in_play, seen)).expect("cards leave in pairs"))
    }

    pub fn seen(self) -> usize {
        STATES[self.0].1
    }

    pub fn unseen(self) -> usize {
        STATES[self.0].0 - self.seen()
    }

    /// After one more card is shown.
    pub fn shown(self) -> Self {
        Self(self.0 - 1)
    }

    /// After a pair of seen cards is taken.
    pub fn taken(self) -> Self {
        Self(self.0.saturating_sub(3))
    }
}

/// `WAYS[k][n]` is the number of falling sequences of `k + 1` counts that are all below `n`.
const WAYS: [[usize; Kind::COUNT + 2]; TOP] = {
    let mut ways = [[0; Kind::COUNT + 2]; TOP];
    let mut k = 0;
    while k < TOP {
        let mut n = 1;
        while n < Kind::COUNT + 2 {
            ways[k][n] = ways[k][n - 1] + if k == 0 { 1 } else { ways[k - 1][n] };
            n += 1;
        }
        k += 1;
    }
    ways
};

/// How many kinds are in each state.
///
/// Stocks are numbered without gaps, and every flip or pair leads to a lower number, so their values
/// can be worked out in one pass upwards. Thirteen ranks have 203,490 stocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    /// For each state, the kinds that are in a higher one.
    above: [u8; TOP + 1],
    /// The state of a kind as dealt.
    top: State,
    index: usize,
}

impl Stock {
    /// The cleared table, which is stock 0.
    pub fn cleared(top: State) -> Self {
        Self { above: [0; TOP + 1], top, index: 0 }
    }

    /// The stock of a game, and the state of each kind that has a seen card in play.
    pub fn of(view: &View) -> (Self, [State; Kind::COUNT]) {
        let copies = view.deck().copies();
        let mut counts = [(copies, 0); Kind::COUNT];
        for (place, sighting) in view.sightings() {
            let (in_play, seen) = &mut counts[sighting.face.kind().index()];
            if view.is_in_play(place) {
                *seen += 1;
            } else {
                *in_play -= 1;
            }
        }
        let states = counts.map(|(in_play, seen)| State::new(in_play, seen));
        let mut stock = Self::cleared(State::new(copies, 0));
        // Kinds that were never dealt look like ones that were never seen.
        let undealt = Kind::COUNT - view.cards() / copies;
        for low in 0..stock.top.0 {
            let above = states.iter().filter(|state| state.0 > low).count() - undealt;
            stock.above[low] = above as u8;
            stock.index += stock.ways(low)[above];
        }
        (stock, states)
    }

    pub fn top(&self) -> State {
        self.top
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// The stock with the next number.
    pub fn next(mut self) -> Self {
        let low = (1..self.top.0).rfind(|&low| self.above[low] < self.above[low - 1]).unwrap_or(0);
        self.above[low] += 1;
        self.above[low + 1..].fill(0);
        self.index += 1;
        self
    }

    /// Each state that has cards in play, with its number of kinds.
    pub fn states(&self) -> impl Iterator<Item = (State, usize)> {
        let kinds = |state: usize| (State(state), usize::from(self.above[state - 1] - self.above[state]));
        (1..=self.top.0).map(kinds).filter(|&(_, kinds)| kinds > 0)
    }

    /// The stock after one kind falls to a lower state.
    pub fn moved(mut self, from: State, to: State) -> Self {
        self.index = self.index_after(from, to);
        self.above[to.0..from.0].iter_mut().for_each(|kinds| *kinds -= 1);
        self
    }

    /// The number of the [`Stock::moved`] stock, without the cost of making it.
    pub fn index_after(&self, from: State, to: State) -> usize {
        let fall = |low| {
            let (ways, above) = (self.ways(low), usize::from(self.above[low]));
            ways[above] - ways[above - 1]
        };
        self.index - (to.0..from.0).map(fall).sum::<usize>()
    }

    pub fn seen(&self) -> usize {
        self.states().map(|(state, kinds)| kinds * state.seen()).sum()
    }

    fn ways(&self, low: usize) -> &'static [usize] {
        &WAYS[self.top.0 - 1 - low]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::concentration::rules::{Concentration, Deck, Player, Setup};
    use crate::play::Game;

    #[test]
    fn counting_upwards_reaches_the_full_deal_last() {
        for (deck, cards, stocks) in [(Deck::Standard, 52, 203_490), (Deck::Pictures, 36, 1_330)] {
            let game = Concentration::start(&Setup::new(0, deck, cards, &[Player::Human]).unwrap());
            let (dealt, _) = Stock::of(game.view());
            assert_eq!((1..stocks).fold(Stock::cleared(dealt.top()), |stock, _| stock.next()), dealt);
        }
    }
}
