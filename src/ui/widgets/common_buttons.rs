//! The buttons that many screens have, so that each has one icon and one name everywhere.

use super::{Button, Icon};
use crate::ui::Request;
use crate::ui::words::{HELP, LADDER, MORE, SHARE};

impl<C> Button<C> {
    pub fn help() -> Self {
        Self::new::<Request>(Request::Help, HELP).icon(Icon::Help)
    }

    pub fn share() -> Self {
        Self::new::<Request>(Request::Share, SHARE).icon(Icon::Share)
    }

    pub fn ladder(game: &'static str) -> Self {
        Self::new::<Request>(Request::Ladder(game), LADDER).icon(Icon::Ladder)
    }

    pub fn more_tool() -> Self {
        Self::tool::<Request>(Request::More, Icon::More, MORE)
    }

    pub fn share_tool() -> Self {
        Self::tool::<Request>(Request::Share, Icon::Share, SHARE)
    }

    pub fn ladder_tool(game: &'static str) -> Self {
        Self::tool::<Request>(Request::Ladder(game), Icon::Ladder, LADDER)
    }
}
