//! What can be touched in any battle.

use crate::games::tactics::rules::Square;
use crate::games::tactics::scenes::shared::map_view::MapControl;
use crate::ui::Key;

#[derive(Clone, Copy, Hash)]
pub enum BattleControl {
    Map(MapControl),
    Danger,
    Aim,
    Look(Square),
    NextUnit,
    LetGo,
    /// Ends the turn. It also skips the enemies' animation, so that the keyboard's focus can stay on one
    /// button.
    End,
    CloseResult,
}

impl BattleControl {
    pub fn for_key(key: &Key) -> Option<Self> {
        Some(match (key.name.as_str(), key.command) {
            ("KeyD", false) => Self::Danger,
            ("KeyA", false) => Self::Aim,
            ("KeyN", false) => Self::NextUnit,
            ("KeyE", false) => Self::End,
            ("Escape", _) => Self::LetGo,
            _ => return None,
        })
    }
}
