//! What would come of the player's selection. It is computed once for each selection and drawn many times.

use super::selection::Selection;

use crate::games::tactics::rules::{
    Battle, Board, Forecast, Kind, Range, Side, Square, Squares, Strike, Terrain, Unit, UnitId,
};
use crate::play::Text;

pub struct Preview {
    pub battle: Battle,
    pub selection: Selection,
    /// Where the chosen unit can walk.
    pub range: Option<Range>,
    pub targets: Vec<Square>,
    pub can_aim: bool,
    /// The result of the plan, which is the battle unchanged if there is no plan.
    pub planned: Forecast,
    /// The enemies' attacks after the plan.
    pub strikes: Vec<(UnitId, Strike)>,
    /// The result of ending the turn after the plan.
    pub ended: Forecast,
    /// Where one enemy or all could strike next turn.
    pub reach: Squares,
    /// The hits and lanes of `strikes`.
    pub danger: Squares,
    /// What the ground will become as the turn ends, by the tide or by catching fire.
    pub terrain_changes: Vec<(Square, Terrain)>,
    /// Each square's accessible name, once it has been in view.
    names: Vec<Option<Text>>,
}

impl Preview {
    pub fn new(battle: &Battle, selection: Selection, all_reach: bool) -> Self {
        let (board, enemy) = (battle.board(), selection.enemy(battle.board()));
        let actions = selection.plan.map(|plan| plan.actions(board)).unwrap_or_default();
        let planned =
            battle.forecast(&actions).unwrap_or(Forecast { events: Vec::new(), after: battle.clone() });
        let after = &planned.after;
        let reach = if all_reach || enemy.is_some() { after.reach(enemy) } else { Squares::default() };
        let strikes = if after.is_over() { Vec::new() } else { after.strikes() };
        let mut danger = Squares::default();
        strikes.iter().for_each(|(_, strike)| strike.mark(&mut danger));
        Self {
            battle: battle.clone(),
            selection,
            range: selection.walker(board).map(|unit| board.range(unit.id)),
            targets: selection.acts(board).iter().map(|act| act.square_to_confirm()).collect(),
            can_aim: selection.can_aim(board),
            strikes,
            terrain_changes: terrain_changes(after),
            danger,
            names: vec![None; board.map().squares().count()],
            ended: after.forecast_strikes(),
            reach,
            planned,
        }
    }

    /// Reuses the earlier preview's accessible names for the squares that have not changed, which is most of
    /// them.
    pub fn following(mut self, earlier: &mut Self) -> Self {
        for at in earlier.board().map().squares().collect::<Vec<_>>() {
            let index = earlier.board().map().index(at);
            if let Some(name) = earlier.names[index].take()
                && self.ground(at).is_some_and(|ground| earlier.ground(at) == Some(ground))
            {
                self.names[index] = Some(name);
            }
        }
        self
    }

    /// Everything that a square's name depends on, or `None` if a unit stands there.
    fn ground(&self, at: Square) -> Option<Ground> {
        self.board().unit_at(at).is_none().then(|| self.under(at))
    }

    pub fn under(&self, at: Square) -> Ground {
        Ground {
            terrain: self.board().map().get(at),
            has_flag: self.board().flags().contains(&at),
            steps_left: self.range.as_ref().and_then(|range| range.left(at)),
            is_target: self.targets.contains(&at),
            is_struck: self.danger.contains(at),
            is_in_reach: self.reach.contains(at),
            arrival: self.planned.after.arrivals().find(|unit| unit.square == at).map(|unit| unit.kind),
            becomes: self
                .terrain_changes
                .iter()
                .find(|(square, _)| *square == at)
                .map(|(_, terrain)| *terrain),
        }
    }

    pub fn board(&self) -> &Board {
        self.battle.board()
    }

    /// What the plan would do.
    pub fn effects(&self) -> Vec<Change> {
        changes(self.board(), self.planned.after.board())
    }

    /// What ending the turn would then do.
    pub fn cost(&self) -> Vec<Change> {
        changes(self.planned.after.board(), self.ended.after.board())
    }

    /// The village's health that the plan and the end of the turn would cost.
    pub fn village_cost(&self) -> u8 {
        self.board().village().unwrap_or(0) - self.ended.after.board().village().unwrap_or(0)
    }

    /// Our units that the plan and the end of the turn would lose, by a fall or by leaving them behind.
    pub fn lost(&self) -> Vec<Change> {
        let lost =
            self.ended.after.lost().map(|&after| Change { before: *self.board().unit(after.id), after });
        lost.filter(|it| it.before.is_standing()).collect()
    }

    /// Works out the accessible names of those of these squares that have none yet. Naming every square of
    /// a large map would take too long.
    pub fn name_squares(
        &mut self,
        squares: impl Iterator<Item = Square>,
        describe: fn(&Self, Square) -> Text,
    ) {
        for at in squares {
            let index = self.board().map().index(at);
            if self.names[index].is_none() {
                self.names[index] = Some(describe(self, at));
            }
        }
    }

    /// The name that [`Preview::name_squares`] gave a square.
    pub fn name(&self, at: Square) -> Text {
        self.names[self.board().map().index(at)].clone().unwrap_or_default()
    }
}

/// A square apart from whoever stands on it.
#[derive(Clone, Copy, PartialEq)]
pub struct Ground {
    pub terrain: Terrain,
    pub has_flag: bool,
    pub steps_left: Option<u64>,
    pub is_target: bool,
    pub is_struck: bool,
    pub is_in_reach: bool,
    /// The enemy that will try to arrive here as the turn ends.
    pub arrival: Option<Kind>,
    pub becomes: Option<Terrain>,
}

fn terrain_changes(battle: &Battle) -> Vec<(Square, Terrain)> {
    let board = battle.board();
    let mut terrain_changes: Vec<_> =
        board.catching_fire().into_iter().map(|at| (at, Terrain::Fire)).collect();
    if board.next_tide() == Some(battle.turn()) {
        for (from, to) in [(Terrain::Shallows, Terrain::Flood), (Terrain::Flood, Terrain::Shallows)] {
            terrain_changes.extend(board.map().squares_of(from).map(|at| (at, to)));
        }
    }
    terrain_changes.retain(|_| !battle.is_over());
    terrain_changes
}

/// One unit before and after.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Unit,
    pub after: Unit,
}

impl Change {
    pub fn damage(&self) -> u8 {
        self.before.health - self.after.health
    }
}

/// The units that are hurt, moved or gone.
pub fn changes(before: &Board, after: &Board) -> Vec<Change> {
    let state = |unit: &Unit| (unit.health, unit.square, unit.status);
    let pairs = before.units().map(|unit| Change { before: *unit, after: *after.unit(unit.id) });
    pairs.filter(|change| state(&change.before) != state(&change.after)).collect()
}

/// An enemy's number, from 1. They strike in this order, and each keeps its number when another falls.
pub fn order(board: &Board, enemy: UnitId) -> Option<usize> {
    let mut enemies = board.roster().iter().filter(|unit| unit.side() == Side::Theirs);
    enemies.position(|unit| unit.id == enemy).map(|index| index + 1)
}
