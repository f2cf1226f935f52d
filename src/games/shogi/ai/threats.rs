//! What each side attacks, and what follows at once from that.

use crate::games::shogi::rules::{Kind, Piece, Position, Side, Squares};

/// The attacks in a position that is not an ending.
#[derive(Clone, Copy)]
pub struct Threats {
    /// What the side to move attacks.
    pub ours: Squares,
    pub theirs: Squares,
}

impl Threats {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        Self { ours: position.attacks(position.turn()), theirs: position.attacks(position.turn().other()) }
    }

    /// Whether the side to move can capture the lion or make a safe try.
    #[inline(always)]
    pub fn can_win(self, position: &Position) -> bool {
        wins_next(position, position.turn(), self.ours, self.theirs)
    }

    /// Whether the other side could win at once if it were to move.
    #[inline(always)]
    pub fn must_defend(self, position: &Position) -> bool {
        wins_next(position, position.turn().other(), self.theirs, self.ours)
    }

    /// Where a piece other than the lion may go without leaving the lion attacked. Nothing slides,
    /// so an attack cannot be blocked and nothing is pinned.
    #[inline(always)]
    pub fn safe_targets(self, position: &Position) -> Squares {
        let Some(lion) = (position.lion_set(position.turn()) & self.theirs).first() else {
            return Squares::ALL;
        };
        let mut attackers = position.attackers(lion, position.turn().other());
        match (attackers.next(), attackers.next()) {
            (Some(attacker), None) => Squares::only(attacker),
            _ => Squares::NONE,
        }
    }
}

#[inline(always)]
fn wins_next(position: &Position, side: Side, attacks: Squares, guarded: Squares) -> bool {
    let Some(lion) = position.lion(side) else { return false };
    let steps = Squares::reach(Piece { side, kind: Kind::Lion }, lion);
    let tries = steps & Squares::far_rank(side) & !guarded & !position.pieces(side);
    (tries | attacks & position.lion_set(side.other())).any()
}
