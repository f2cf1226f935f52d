//! The board of the present deal, which has to be downloaded before it can be opened.

use crate::app::pages::absent::Awaited;
use crate::games;
use crate::net::Deal;
use crate::play::Text;
use crate::ui::{Context, OpenError, RoomBoard, RoomEntry, Seating};

#[derive(Default)]
pub enum Board {
    #[default]
    None,
    Loading(Text),
    /// It is not asked for again until the player says so.
    Failed(Text),
    Open {
        /// Two tabs of the inviter may each make a deal with the same number, so the whole of it is compared.
        deal: Deal,
        game: &'static str,
        board: Box<dyn RoomBoard>,
    },
}

impl Board {
    pub fn get(&self) -> Option<&dyn RoomBoard> {
        if let Self::Open { board, .. } = self { Some(&**board) } else { None }
    }

    pub fn get_mut(&mut self) -> Option<&mut Box<dyn RoomBoard>> {
        if let Self::Open { board, .. } = self { Some(board) } else { None }
    }

    pub fn game(&self) -> Option<&'static str> {
        if let Self::Open { game, .. } = self { Some(game) } else { None }
    }

    /// Opens the board of a new deal. Returns whether it has just done so.
    pub fn follow(&mut self, deal: &Deal, seating: &Seating, cx: &mut Context) -> bool {
        let is_open = matches!(self, Self::Open { deal: opened, .. } if opened == deal);
        if is_open || matches!(self, Self::Failed(_)) {
            return false;
        }
        let (rules, entry) =
            games::rooms::find(&deal.game).expect("a room takes no deal that is not in its rulebook");
        *self = match Self::open(rules.game, entry, seating, cx) {
            Ok(board) => Self::Open { deal: deal.clone(), game: rules.game, board },
            Err(OpenError::Refused(problem)) => Self::Failed(problem),
            Err(OpenError::Absent(part)) => match Awaited::new(part, rules.game) {
                awaited if awaited.has_failed() => Self::Failed(awaited.sentence()),
                awaited => Self::Loading(awaited.sentence()),
            },
        };
        self.get().is_some()
    }

    fn open(
        game: &str,
        entry: &'static RoomEntry,
        seating: &Seating,
        cx: &mut Context,
    ) -> Result<Box<dyn RoomBoard>, OpenError> {
        cx.part(games::part(game)?)?;
        Ok(cx.part(&entry.board)?(seating, cx)?)
    }
}
