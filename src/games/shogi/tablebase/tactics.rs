//! The values that a glance or a short search finds, with no file.

use super::Value;
use crate::games::shogi::ai::Threats;
use crate::games::shogi::rules::Position;

/// The value of any position, given those of quiet ones: where the game is not over, the side to
/// move cannot win at once, and its lion is not attacked.
///
/// An attack is answered by a lion's step, which attacks nothing, or by a capture, so this ends.
/// It asks for all the quiet positions that matter even if some are unknown.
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

/// The value of a quiet position, if it is a loss in 2 or a win in 3.
pub fn short_result(position: &Position) -> Option<Value> {
    if !can_hold(position) {
        return Some(Value::Loss(2));
    }
    let wins = |next: &Position| {
        let threats = Threats::of(next);
        !threats.can_win(next) && !can_hold(next)
    };
    any_safe_move(position, &wins).then_some(Value::Win(3))
}

/// Whether a side that cannot win at once has a move after which the other cannot either.
fn can_hold(position: &Position) -> bool {
    any_safe_move(position, &|next| !Threats::of(next).can_win(next))
}

fn any_safe_move(position: &Position, leads_to: &dyn Fn(&Position) -> bool) -> bool {
    let threats = Threats::of(position);
    let mut is_found = false;
    position.each_move(!threats.theirs, threats.safe_targets(position), |safe| {
        is_found = is_found || leads_to(&position.after(safe));
    });
    is_found
}
