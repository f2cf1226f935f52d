//! The editor's set of pieces, which move freely between the board, the hands and a box.

use crate::games::shogi::rules::{Draft, Kind, Piece, PositionError, Side, Square};
use crate::games::shogi::scenes::shared::layout::{BOXED, Spot};
use crate::games::shogi::scenes::shared::sprites::Sprites;
use crate::play::Document;

pub struct EditorPieces {
    pub document: Document<Draft>,
    pub sprites: Sprites,
}

/// Every piece of the set with its spot. The pieces that the draft does not use are in the box.
fn pieces(draft: &Draft) -> Vec<(Spot, Piece)> {
    let mut pieces = Spot::laid_out(draft);
    for kind in BOXED {
        for height in 0..Draft::OF_A_KIND.saturating_sub(draft.count(kind)) {
            pieces.push((Spot::Pile(kind, height), Piece { side: Side::First, kind }));
        }
    }
    pieces
}

impl EditorPieces {
    pub fn new(document: Document<Draft>) -> Self {
        Self { document, sprites: Sprites::default() }
    }

    pub fn draft(&self) -> &Draft {
        self.document.content()
    }

    pub fn all(&self) -> Vec<(Spot, Piece)> {
        pieces(self.draft())
    }

    pub fn piece(&self, at: Spot) -> Option<Piece> {
        self.all().into_iter().find(|(spot, _)| *spot == at).map(|(_, piece)| piece)
    }

    /// Moves a piece. If it lands on another piece, that one goes to the box.
    pub fn move_piece(&mut self, from: Spot, to: Spot) -> Result<(), PositionError> {
        let Some(mut piece) = self.piece(from) else { return Ok(()) };
        let mut draft = self.draft().clone();
        match from {
            Spot::Board(square) => draft.board[square.index()] = None,
            Spot::Hand(..) => {
                _ = draft.held.iter().position(|&held| held == piece).map(|at| draft.held.remove(at))
            }
            _ => {}
        }
        match to {
            Spot::Board(square) => {
                draft.board[square.index()] = None;
                if matches!(from, Spot::Pile(..)) {
                    piece.side = likely_owner(&draft, piece.kind, square);
                }
                draft.board[square.index()] = Some(piece);
                self.sprites.send(to, Spot::Box);
                self.sprites.send(from, to);
                self.sprites.give(to, piece.side);
            }
            Spot::Hand(side, _) | Spot::Tray(side) => {
                Draft::check_held(piece.kind.demoted())?;
                draft.held.push(Piece { side, kind: piece.kind.demoted() });
            }
            Spot::Box | Spot::Pile(..) => {}
        }
        self.document.edit(draft);
        Ok(())
    }

    /// Changes the piece on a square.
    pub fn alter(&mut self, square: Square, change: fn(Piece) -> Piece) {
        let mut draft = self.draft().clone();
        if let Some(piece) = &mut draft.board[square.index()] {
            *piece = change(*piece);
            self.sprites.give(Spot::Board(square), piece.side);
            self.document.edit(draft);
        }
    }
}

/// A piece from the box belongs to the player in whose half it lands. A lion goes to the other player if
/// that one already has a lion.
fn likely_owner(draft: &Draft, kind: Kind, square: Square) -> Side {
    let home = if square.rank() < Square::RANKS / 2 { Side::First } else { Side::Second };
    if kind == Kind::Lion && draft.lions(home) > 0 { home.other() } else { home }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::shogi::rules::Position;
    use crate::play::Store;
    use crate::play::saves::Memory;

    #[test]
    fn pieces_go_between_board_hands_and_box_and_the_set_stays_whole() {
        let at = |file, rank| Spot::Board(Square::new(file, rank));
        let store = &mut Store::new(Memory::default(), 1);
        let mut pieces = EditorPieces::new(Document::new((&Position::start()).into(), store));
        for (from, to, fen) in [
            (at(1, 1), Spot::Tray(Side::Second), "gle/1c1/3/ELG[c]"),
            (at(0, 0), at(1, 3), "gEe/1c1/3/1LG[c]"),
            (Spot::Pile(Kind::Lion, 0), at(0, 1), "gEe/1c1/l2/1LG[c]"),
            (Spot::Hand(Side::Second, 0), Spot::Box, "gEe/1c1/l2/1LG[]"),
            (Spot::Pile(Kind::Chick, 0), at(2, 1), "gEe/1c1/l1C/1LG[]"),
        ] {
            pieces.move_piece(from, to).unwrap();
            assert_eq!((pieces.draft().to_string(), pieces.all().len()), (format!("{fen} w - - 0 1"), 8));
        }
        let before = pieces.draft().clone();
        let refusal = pieces.move_piece(at(1, 0), Spot::Tray(Side::First)).unwrap_err();
        assert_eq!((refusal, pieces.draft()), (PositionError::NeverHeld { kind: Kind::Lion }, &before));
        (0..5).for_each(|_| pieces.document.undo());
        assert_eq!(pieces.draft().position(), Ok(Position::start()));
    }
}
