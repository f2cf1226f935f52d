//! All that can be touched on the battle screen.

use crate::games::tactics::rules::Square;
use crate::games::tactics::scenes::shared::map_view::MapControl;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Map(MapControl),
    Undo,
    Hint,
    Danger,
    Aim,
    Look(Square),
    NextUnit,
    LetGo,
    /// Ends the turn. It also skips the enemies' animation, so that the keyboard's focus can stay on one
    /// button.
    End,
    CloseResult,
    Retry,
    /// Goes back to the start, and shows the first move of a win.
    RetryWithHint,
    Another,
    Edit,
    Replay,
    StopReplay,
}
