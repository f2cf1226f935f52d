//! Where the board and the hands lie.

use super::tile::Pose;
use crate::games::shogi::rules::{Kind, Origin, Piece, Position, Side, Square};
use crate::ui::{Cut, Rect, TOUCH, Vec2, around, vec2};

/// In squares.
const RIM: f32 = 0.15;
const PIECE: f32 = 0.86;
const HELD: f32 = 0.68;
const BOARD: Vec2 = vec2(3.0 + 2.0 * RIM, 4.0 + 2.0 * RIM);
const GAP: f32 = 8.0;
const TRAY_EDGE: f32 = 4.0;
const MOST_HELD: usize = 6;

/// A place for a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Board(Square),
    /// Counted along the sorted hand.
    Hand(Side, usize),
}

impl Spot {
    /// Every piece of a position: the board, then each hand in order.
    pub fn pieces(position: &Position) -> Vec<(Self, Piece)> {
        let board =
            Square::all().filter_map(|square| Some((Self::Board(square), position.piece_at(square)?)));
        let hand = |side| {
            let kinds = Kind::HELD
                .into_iter()
                .flat_map(move |kind| (0..position.hand(side, kind)).map(move |_| kind));
            kinds.enumerate().map(move |(index, kind)| (Self::Hand(side, index), Piece { side, kind }))
        };
        board.chain(Side::ALL.into_iter().flat_map(hand)).collect()
    }

    pub fn piece(self, position: &Position) -> Option<Piece> {
        Self::pieces(position).into_iter().find(|(spot, _)| *spot == self).map(|(_, piece)| piece)
    }

    /// How a move from here begins, if the piece here belongs to the side to move.
    pub fn origin(self, position: &Position) -> Option<Origin> {
        let piece = self.piece(position).filter(|piece| piece.side == position.turn())?;
        Some(match self {
            Self::Board(square) => Origin::Board(square),
            Self::Hand(..) => Origin::Hand(piece.kind),
        })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// With its rim.
    pub board: Rect,
    pub cell: f32,
    pub wide: bool,
    /// Whether the second player is at the bottom.
    flipped: bool,
    /// The near player's, then the far one's.
    trays: [Rect; 2],
    held: [usize; 2],
}

impl Layout {
    pub fn new(stage: Rect, wide: bool, near: Side, position: &Position) -> Self {
        let margins = 2.0 * (GAP + 2.0 * TRAY_EDGE);
        // Hands are a share of a square, but never too small for a finger.
        let fitting = |room: f32, squares: f32, slots: f32| {
            ((room - margins) / (squares + slots * HELD)).min((room - margins - slots * TOUCH) / squares)
        };
        let cell = match wide {
            true => fitting(stage.w, BOARD.x, 4.0).min(stage.h / BOARD.y),
            false => fitting(stage.h, BOARD.y, 2.0).min(stage.w / BOARD.x),
        }
        .max(1.0);
        let board = around(stage.center(), BOARD * cell);
        let slot = (cell * HELD).max(TOUCH);
        let near_tray = if wide {
            let size = vec2(2.0, 3.0) * slot + 2.0 * TRAY_EDGE;
            Rect::new(board.right() + GAP, board.bottom() - size.y, size.x, size.y)
        } else {
            let size = vec2(board.w.max(TOUCH * MOST_HELD as f32 + 2.0 * TRAY_EDGE), slot + 2.0 * TRAY_EDGE);
            around(vec2(board.center().x, board.bottom() + GAP + size.y / 2.0), size)
        };
        let far_tray = around(2.0 * board.center() - near_tray.center(), near_tray.size());
        let held =
            Side::ALL.map(|side| Kind::HELD.iter().map(|&kind| usize::from(position.hand(side, kind))).sum());
        Self { board, cell, wide, flipped: near == Side::Second, trays: [near_tray, far_tray], held }
    }

    pub fn is_near(&self, side: Side) -> bool {
        (side == Side::Second) == self.flipped
    }

    pub fn tray(&self, side: Side) -> Rect {
        self.trays[usize::from(!self.is_near(side))]
    }

    /// Where a player's name goes: by the tray if there is room, or else in its empty part.
    pub fn nameplate(&self, side: Side) -> Rect {
        let (tray, near) = (self.tray(side), self.is_near(side));
        if self.wide {
            return Rect { y: if near { tray.y - 48.0 } else { tray.bottom() + 4.0 }, h: 44.0, ..tray };
        }
        let mut free = tray.inset(TRAY_EDGE);
        let used = self.rect(Spot::Hand(side, 0)).w * self.held[side.index()] as f32;
        let _ = if near { free.cut_left(used) } else { free.cut_right(used) };
        free.pad(6.0, 0.0)
    }

    pub fn rect(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Board(square) => {
                let index = usize::from((Square::RANKS - 1 - square.rank()) * Square::FILES + square.file());
                self.board.inset(RIM * self.cell).cell(
                    if self.flipped { 11 - index } else { index },
                    3,
                    4,
                    0.0,
                )
            }
            Spot::Hand(side, index) => {
                let tray = self.tray(side).inset(TRAY_EDGE);
                let slot = if self.wide {
                    tray.cell(index, 2, 3, 0.0)
                } else {
                    let width = tray.h.min(tray.w / self.held[side.index()].max(1) as f32);
                    Rect { x: tray.x + width * index as f32, w: width, ..tray }
                };
                if self.is_near(side) {
                    slot
                } else {
                    around(2.0 * tray.center() - slot.center(), slot.size())
                }
            }
        }
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        Square::all().find(|&square| self.rect(Spot::Board(square)).contains(point))
    }

    pub fn piece_size(&self) -> f32 {
        self.cell * PIECE
    }

    pub fn pose(&self, spot: Spot, side: Side) -> Pose {
        let rect = self.rect(spot);
        Pose::resting(rect.center(), rect.w.min(rect.h) * PIECE, self.is_near(side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_hand_fits_the_stage_at_finger_size_without_overlap() {
        let position: Position = "1l1/3/3/1L1[GGCCEE] w".parse().unwrap();
        for (width, height, wide) in
            [(304, 440, false), (374, 716, false), (620, 374, true), (390, 304, true)]
        {
            for near in Side::ALL {
                let stage = Rect::new(0.0, 0.0, width as f32, height as f32);
                let layout = Layout::new(stage, wide, near, &position);
                let spots =
                    Square::all().map(Spot::Board).chain((0..6).map(|index| Spot::Hand(Side::First, index)));
                let rects: Vec<Rect> = spots.map(|spot| layout.rect(spot).inset(0.01)).collect();
                for (index, rect) in rects.iter().enumerate() {
                    assert!(rect.size().min_element() > TOUCH - 0.1, "{rect:?} in {stage:?}");
                    assert_eq!(stage.combine_with(*rect), stage);
                    assert!(rects[..index].iter().all(|other| !other.overlaps(rect)));
                }
            }
        }
    }
}
