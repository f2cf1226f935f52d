//! Finds the values that need no file, because the game ends within a few plies.

use super::Value;
use crate::games::shogi::ai::Threats;
use crate::games::shogi::rules::Position;

/// The value of any position, given a function for the values of quiet ones. A position is quiet if the
/// game is not over, the side to move cannot win at once, and its lion is not attacked.
///
/// The recursion ends because an attack is answered either by a lion's step, which attacks no lion, or by a
/// capture. It asks for every quiet position that matters, even after one turns out to be unknown.
pub fn reduce(position: &Position, quiet: &mut dyn FnMut(&Position) -> Option<Value>) -> Option<Value> {
    if let Some(ending) = position.ending() {
        return Some(Value::of_ending(ending, position.turn()));
    }
    let threats = Threats::of(position);
    if threats.can_win(position) {
        return Some(Value::Win(1));
    }
    if !(position.lion_set(position.turn()) & threats.theirs).any() {
        return quiet(position);
    }
    let mut best = Some(Value::Loss(2));
    position.each_move(!threats.theirs, threats.safe_targets(position), |escape| {
        let value = reduce(&position.after(escape), quiet);
        best = best.zip(value).map(|(best, value)| best.max(value.before()));
    });
    best
}

/// The value of a quiet position, if the game ends within so many plies.
pub fn short_result(position: &Position, plies: u8) -> Option<Value> {
    (2..=plies).find(|&plies| ends_in(position, plies)).map(Value::from_plies)
}

/// Whether the side to move wins within an odd number of plies, or loses within an even one.
fn ends_in(position: &Position, plies: u8) -> bool {
    let threats = Threats::of(position);
    let (is_for_win, can_win) = (plies % 2 == 1, threats.can_win(position));
    if can_win || plies == 1 {
        return can_win && is_for_win;
    }
    // One move that wins settles a win, and one that holds out refutes a loss.
    let mut is_settled = false;
    position.each_move(!threats.theirs, threats.safe_targets(position), |safe| {
        is_settled = is_settled || ends_in(&position.after(safe), plies - 1) == is_for_win;
    });
    is_settled == is_for_win
}
