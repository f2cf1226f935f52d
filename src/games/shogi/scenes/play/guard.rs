//! Guard the lion: a move that would lose the game at once is held back until the player has seen why.

use crate::games::shogi::art::board::{DANGER, outline_square};
use crate::games::shogi::rules::{Action, Move, Origin, Position, Shogi};
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::layout::{Layout, Spot};
use crate::games::shogi::scenes::shared::marks;
use crate::games::shogi::study::{MoveOutlook, is_fatal};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::Canvas;

texts! {
    CAN_CATCH: "The {0} could catch your lion!", "{0}にライオンをとられちゃう！";
    CAN_ARRIVE: "The other lion would reach your row!", "相手のライオンにトライされちゃう！";
    FROM: "It is on {0}.", "{0}にいます。";
    QUESTION: "Take the move back?", "手を戻しますか？";
}

/// A move that is shown on the board, but is not in the game's record.
pub struct HeldMove {
    pub played: Move,
    /// The game as it would stand.
    pub preview: Record<Shogi>,
    /// The reply that would win, with the position before it. There is none if the move itself lets a try stand.
    threat: Option<(Position, Move)>,
}

impl HeldMove {
    /// Holds a move that the guard warns against, unless every other move loses too.
    pub fn of(board: &Board, played: Move) -> Option<Self> {
        let game = board.game();
        if !board.is_warned_against(played)
            || game.legal_moves().into_iter().all(|legal| is_fatal(game, legal))
        {
            return None;
        }
        let mut preview = board.record.clone();
        preview.play(Action::Move(played)).ok()?;
        Some(Self { played, preview, threat: MoveOutlook::of(game, played).reason })
    }

    fn capture(&self) -> Option<(Position, Move)> {
        self.threat.filter(|(before, reply)| before.lion(before.turn().other()) == Some(reply.to()))
    }

    pub fn warning(&self) -> Text {
        self.capture().map_or(CAN_ARRIVE, |(before, reply)| CAN_CATCH.with(&[&before.mover(reply).kind]))
    }

    /// The warning for a screen reader, which also says where the attacker is.
    pub fn status(&self) -> Text {
        let warning = match self.threat.map(|(_, reply)| reply.origin()) {
            Some(Origin::Board(from)) => self.warning().then(&FROM.with(&[&from])),
            _ => self.warning(),
        };
        warning.then(&QUESTION)
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some((before, reply)) = self.threat else { return };
        if let Origin::Board(from) = reply.origin() {
            outline_square(canvas, layout.rect(Spot::Board(from)), DANGER);
        }
        marks::draw_move(canvas, layout, &before, reply, DANGER, 1.1);
    }
}
