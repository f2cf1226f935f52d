//! All that can be touched on the battle screen.

use crate::games::tactics::scenes::shared::battle::BattleControl;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Battle(BattleControl),
    Undo,
    Hint,
    Retry,
    /// Goes back to the start, and shows the first move of a win.
    RetryWithHint,
    Another,
    Edit,
    Replay,
    StopReplay,
}
