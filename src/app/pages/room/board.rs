//! The board of the present deal, which has to be downloaded before it can be opened.

use crate::app::pages::absent::Awaited;
use crate::games;
use crate::net::Deal;
use crate::play::Text;
use crate::ui::{Context, OpenError, RoomBoard, Seating};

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
        *self = match Self::open(deal, seating, cx) {
            Ok(open) => open,
            Err(OpenError::Refused(problem)) => Self::Failed(problem),
            Err(OpenError::Absent(part)) => match Awaited::new(part, &deal.game) {
                awaited if awaited.has_failed() => Self::Failed(awaited.sentence()),
                awaited => Self::Loading(awaited.sentence()),
            },
        };
        self.get().is_some()
    }

    fn open(deal: &Deal, seating: &Seating, cx: &mut Context) -> Result<Self, OpenError> {
        let game = cx.part(games::part(&deal.game)?)?.name;
        let (_, entry) = games::rooms::find(game).expect("a room takes no deal that is not in its rulebook");
        Ok(Self::Open { deal: deal.clone(), game, board: cx.part(&entry.board)?(seating, cx)? })
    }
}
