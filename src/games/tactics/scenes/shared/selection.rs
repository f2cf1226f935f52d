//! What the player has picked and is previewing. A first tap plans, and a second on the same square confirms.

use crate::games::tactics::rules::{Action, ActionError, Board, Kind, Side, Square, Unit, UnitId};

/// A move, an act, or one and then the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub unit: UnitId,
    pub stand: Square,
    pub target: Option<Square>,
}

impl Plan {
    /// The plan that one unit's actions amount to. Ending the turn is not a plan.
    pub fn of(actions: &[Action], board: &Board) -> Option<Self> {
        match *actions {
            [Action::Move { unit, to }, Action::Act { target, .. }] => {
                Some(Self { unit, stand: to, target: Some(target) })
            }
            [Action::Move { unit, to }] => Some(Self { unit, stand: to, target: None }),
            [Action::Act { unit, target }] => {
                Some(Self { unit, stand: board.unit(unit).square, target: Some(target) })
            }
            _ => None,
        }
    }

    pub fn actions(self, board: &Board) -> Vec<Action> {
        let Self { unit, stand, target } = self;
        let walk = (stand != board.unit(unit).square).then_some(Action::Move { unit, to: stand });
        walk.into_iter().chain(target.map(|target| Action::Act { unit, target })).collect()
    }

    /// The square on which a tap confirms it.
    pub fn square_to_confirm(self) -> Square {
        self.target.unwrap_or(self.stand)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    /// One of ours that can still act.
    pub unit: Option<UnitId>,
    pub plan: Option<Plan>,
    /// Whether a tap on a friend or on open ground is meant as an act, and not to select or to walk.
    pub aiming: bool,
    /// A square that was tapped only to learn about it.
    pub looking: Option<Square>,
}

impl Selection {
    pub fn of(unit: UnitId) -> Self {
        Self { unit: Some(unit), ..Self::default() }
    }

    pub fn planning(plan: Plan) -> Self {
        Self { plan: Some(plan), ..Self::of(plan.unit) }
    }

    /// The chosen unit, if a tap on open ground would move it.
    pub fn walker<'a>(&self, board: &'a Board) -> Option<&'a Unit> {
        self.unit.map(|id| board.unit(id)).filter(|unit| unit.can_move() && !self.aiming)
    }

    /// Every act that a tap can plan. Each is made from the square being previewed if possible, and otherwise
    /// from the nearest square that allows it.
    pub fn acts(&self, board: &Board) -> Vec<Plan> {
        let Some(unit) = self.unit else { return Vec::new() };
        let mut stands = vec![self.plan.map_or(board.unit(unit).square, |plan| plan.stand)];
        let walks = self.walker(board).is_some();
        if walks {
            stands.extend(board.range(unit).iter().map(|(at, _)| at));
        }
        let mut acts: Vec<Plan> = Vec::new();
        // A unit that stops on a flag leaves the board, so it cannot act from there.
        for stand in stands.into_iter().filter(|stand| !board.flags().contains(stand)) {
            for target in board.targets(unit, stand) {
                // A guard shields whoever a tap could not be meant to pick.
                let is_guard = board.unit(unit).kind == Kind::Guard;
                let is_meant = |it: &Unit| it.side() == Side::Theirs || (is_guard && !it.can_act());
                let meant = self.aiming || board.unit_at(target).map_or(!walks, is_meant);
                if meant && acts.iter().all(|act| act.square_to_confirm() != target) {
                    acts.push(Plan { unit, stand, target: Some(target) });
                }
            }
        }
        acts
    }

    /// Whether aiming is on, or would offer an act that a plain tap does not.
    pub fn can_aim(&self, board: &Board) -> bool {
        let plain = self.acts(board);
        self.aiming || Self { aiming: true, ..*self }.acts(board).iter().any(|act| !plain.contains(act))
    }

    fn plan_for(&self, board: &Board, at: Square) -> Option<Plan> {
        let walk = |unit: &Unit| {
            (at != unit.square && board.range(unit.id).left(at).is_some()).then_some(Plan {
                unit: unit.id,
                stand: at,
                target: None,
            })
        };
        self.acts(board)
            .into_iter()
            .find(|act| act.square_to_confirm() == at)
            .or_else(|| walk(self.walker(board)?))
    }

    /// Why a tap on a square neither plans anything nor picks a unit, if it seems to be meant to.
    pub fn refusal(&self, board: &Board, at: Square) -> Option<ActionError> {
        let (there, held) = (board.unit_at(at), self.unit.map(|id| board.unit(id)));
        match (held, there) {
            _ if self.plan_for(board, at).is_some() || there.is_some_and(|unit| unit.can_act()) => None,
            (_, Some(unit)) if unit.side() == Side::Ours && !self.aiming => Some(ActionError::AlreadyActed),
            (None, _) => None,
            (Some(unit), _) if self.aiming || there.is_some() => {
                Some(ActionError::BadTarget { kind: unit.kind })
            }
            (Some(unit), _) if unit.moved => Some(ActionError::AlreadyMoved),
            (Some(unit), _) => Some(ActionError::OutOfRange { kind: unit.kind, to: at }),
        }
    }

    /// Returns the plan if this tap confirms it.
    pub fn tap(&mut self, board: &Board, at: Square) -> Option<Plan> {
        if self.plan.is_some_and(|plan| plan.square_to_confirm() == at) {
            return self.plan;
        }
        let ready = board.unit_at(at).filter(|unit| unit.can_act()).map(|unit| unit.id);
        *self = match (self.plan_for(board, at), ready) {
            (Some(plan), _) => Self { plan: Some(plan), ..*self },
            (None, Some(unit)) if *self == Self::of(unit) => Self::default(),
            (None, Some(unit)) => Self::of(unit),
            (None, None) => {
                Self { looking: Some(at).filter(|_| self.looking != Some(at)), ..Self::default() }
            }
        };
        None
    }

    /// Previews what letting go here would do. An enemy is struck from the last square dragged over.
    pub fn drag(&mut self, board: &Board, unit: UnitId, over: Option<Square>) {
        if self.unit != Some(unit) || self.aiming {
            *self = Self::of(unit);
        }
        self.plan = over.and_then(|at| self.plan_for(board, at));
    }

    /// The unit being looked at, if it is an enemy.
    pub fn enemy(&self, board: &Board) -> Option<UnitId> {
        board.unit_at(self.looking?).filter(|unit| unit.side() == Side::Theirs).map(|unit| unit.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::games::tactics::study::Setup;

    const LEVEL: &str = "goal rout\n.....\n.....\n.....\nsoldier a2\nengineer a1\nraider c2";

    /// The actions that each tap confirms. `aim` is the button.
    fn taps(line: &str) -> Vec<String> {
        let battle = Setup::new(LEVEL.parse().unwrap()).unwrap().battle();
        let (board, mut selection, mut played) = (battle.board(), Selection::default(), Vec::new());
        for word in line.split(' ') {
            match word.parse() {
                Ok(at) => {
                    played.extend(selection.tap(board, at).into_iter().flat_map(|plan| plan.actions(board)))
                }
                Err(_) => selection.aiming = selection.can_aim(board),
            }
        }
        played.iter().map(Action::to_string).collect()
    }

    #[test]
    fn only_a_second_tap_on_the_same_square_plays() {
        assert_eq!(taps("a2 b2 b3 b2"), [""; 0]);
        assert_eq!(taps("a2 b2 b2"), ["1-b2"]);
    }

    #[test]
    fn an_enemy_is_struck_from_the_square_previewed_or_else_the_nearest() {
        assert_eq!(taps("a2 c2 c2"), ["1-b2", "1xc2"]);
        assert_eq!(taps("a2 c3 c2 c2"), ["1-c3", "1xc2"]);
    }

    #[test]
    fn friends_and_open_ground_are_acted_on_only_while_aiming() {
        assert_eq!(taps("a2 a1 a1 a1 b1 b1"), ["2-b1"]);
        assert_eq!(taps("a2 aim a1 a1"), ["1xa1"]);
        assert_eq!(taps("a1 aim b1 b1"), ["2xb1"]);
    }
}
