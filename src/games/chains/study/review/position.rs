//! What a player faced as one pair locked, and what each placement of it would have done.

use crate::games::chains::rules::field::{Chain, Field};
use crate::games::chains::rules::{
    ALL_CLEAR_GARBAGE, Chains, Pair, Phase, Placement, Seat, is_lost, place, placements, timing,
};

/// How many pairs a position knows, counting the one in hand.
const KNOWN_PAIRS: usize = 32;

/// The garbage that is on its way to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// It includes what the rest of the opponent's running chain will send.
    pub amount: u32,
    /// The tick from which some of it may fall.
    pub ready_at: u32,
}

impl Attack {
    /// The attack on a player who is steering a pair, if there is one.
    fn on(game: &Chains, seat: Seat) -> Option<Self> {
        if !game.setup().is_versus() {
            return None;
        }
        let mut later = game.clone();
        while let rival = later.board(seat.other())
            && matches!(
                rival.phase(),
                Phase::Splitting | Phase::Bouncing | Phase::Popping | Phase::Collapsing
            )
            && let Some(ticks) = rival.duration()
        {
            later.run_to(later.tick() + (ticks - rival.elapsed()).max(1), &mut Vec::new());
        }
        let ready_at = if game.board(seat).ready_garbage() > 0 { game.tick() } else { later.tick() };
        Some(Self { amount: later.board(seat).waiting(), ready_at }).filter(|attack| attack.amount > 0)
    }
}

/// What one placement does, before any garbage falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub placement: Placement,
    pub chain: Chain,
    /// The field once that chain has ended.
    pub after: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The field before the pair lands.
    pub field: Field,
    /// The pair in hand, and those that follow it in the round's queue.
    pub pairs: [Pair; KNOWN_PAIRS],
    /// Where the player put the pair.
    pub played: Placement,
    /// The pair's number in its round, from 1.
    pub number: u32,
    pub attack: Option<Attack>,
    carry: u32,
    pub(super) rate: u32,
    has_all_clear: bool,
}

impl Position {
    /// The position of a player whose pair is about to lock.
    pub(super) fn new(game: &Chains, seat: Seat, played: Placement) -> Self {
        let board = game.board(seat);
        Self {
            field: *board.field(),
            pairs: std::array::from_fn(|ahead| game.queue().pair(board.placed() + ahead as u32)),
            played,
            number: board.placed() + 1,
            attack: Attack::on(game, seat),
            carry: board.carry(),
            rate: game.rate(),
            has_all_clear: board.has_all_clear(),
        }
    }

    pub fn pair(&self) -> Pair {
        self.pairs[0]
    }

    /// How much garbage is on its way.
    pub fn incoming(&self) -> u32 {
        self.attack.map_or(0, |attack| attack.amount)
    }

    pub fn outcome(&self, placement: Placement) -> Outcome {
        let mut after = place(&self.field, self.pair(), placement);
        Outcome { placement, chain: after.resolve(), after }
    }

    /// The ticks from the pair's locking until it has come to rest.
    pub(super) fn settling_ticks(&self) -> u32 {
        let heights = self.field.heights();
        let [pivot, partner] =
            [self.played.column, self.played.partner_column()].map(|column| heights[usize::from(column)]);
        timing::FREE_FALL[usize::from(pivot.abs_diff(partner))] + timing::BOUNCE
    }

    /// The outcome of every legal placement that does not lose by itself.
    pub(super) fn safe_outcomes(&self) -> impl Iterator<Item = Outcome> {
        let legal = placements(&self.field).distinct(self.pair());
        legal.map(|placement| self.outcome(placement)).filter(|outcome| !is_lost(&outcome.after))
    }

    /// How much of the attack a chain that is fired now would cancel.
    pub fn cancelled_by(&self, chain: Chain) -> u32 {
        if chain.length == 0 {
            return 0;
        }
        ((self.points_in_hand() + chain.score) / self.rate).min(self.incoming())
    }

    /// The points that the next chain adds to its own, counting the garbage for an all clear at the present rate.
    pub(super) fn points_in_hand(&self) -> u32 {
        self.carry + if self.has_all_clear { ALL_CLEAR_GARBAGE * self.rate } else { 0 }
    }
}
