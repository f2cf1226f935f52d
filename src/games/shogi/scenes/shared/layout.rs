//! The places on screen of the board, the hands and the editor's box.

use crate::games::shogi::art::tile::Pose;
use crate::games::shogi::rules::{Draft, Kind, Move, Origin, Piece, Position, Side, Square};
use crate::ui::{Cut, Frame, Rect, TOUCH, Vec2, around, square, vec2};

/// These four sizes are measured in squares of the board.
const RIM: f32 = 0.15;
const PIECE: f32 = 0.86;
const HELD: f32 = 0.68;
const BOARD: Vec2 = vec2(3.0 + 2.0 * RIM, 4.0 + 2.0 * RIM);
const GAP: f32 = 8.0;
/// The height that a name takes beside a tray on a wide screen.
const NAMEPLATE: f32 = 48.0;
const TRAY_EDGE: f32 = 4.0;
/// To make room for a badge, a piece shrinks to no less than this share of its spot.
const LEAST_SCALE: f32 = 0.72;
/// A tile's lowest dots end at this share of its height.
const DOTS_END: f32 = 0.9;
/// A tile's face is drawn this much of its size above where it stands.
const FACE_RISE: f32 = 0.025;
const MOST_HELD: usize = 6;
/// The kinds that the editor's box has a place for, in order.
pub const BOXED: [Kind; 4] = [Kind::Lion, Kind::Giraffe, Kind::Elephant, Kind::Chick];

/// A place for a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Board(Square),
    /// A piece in a side's hand, by its index in the sorted hand.
    Hand(Side, usize),
    /// A hand as a whole, on which the editor lets a piece be dropped.
    Tray(Side),
    /// The editor's box of spare pieces as a whole.
    Box,
    /// A spare piece in the box, by its kind and its height in that kind's pile.
    Pile(Kind, usize),
}

impl Spot {
    /// Every piece of a position: the board, then each hand in order.
    pub fn pieces(position: &Position) -> Vec<(Self, Piece)> {
        Self::laid_out(&position.into())
    }

    pub fn laid_out(draft: &Draft) -> Vec<(Self, Piece)> {
        let mut pieces: Vec<_> =
            draft.standing().map(|(square, piece)| (Self::Board(square), piece)).collect();
        for side in Side::ALL {
            let first = pieces.len();
            for kind in Kind::HELD {
                for _ in 0..draft.hand(side, kind) {
                    pieces.push((Self::Hand(side, pieces.len() - first), Piece { side, kind }));
                }
            }
        }
        pieces
    }

    pub fn piece(self, position: &Position) -> Option<Piece> {
        Self::pieces(position).into_iter().find(|(spot, _)| *spot == self).map(|(_, piece)| piece)
    }

    /// Where the piece that makes a move lies.
    pub fn of_mover(played: Move, position: &Position) -> Option<Self> {
        let mut spots = Self::pieces(position).into_iter().map(|(spot, _)| spot);
        spots.find(|spot| spot.origin(position) == Some(played.origin()))
    }

    /// How a move from here begins, if the piece here belongs to the side to move.
    pub fn origin(self, position: &Position) -> Option<Origin> {
        let piece = self.piece(position).filter(|piece| piece.side == position.turn())?;
        Some(match self {
            Self::Board(square) => Origin::Board(square),
            _ => Origin::Hand(piece.kind),
        })
    }
}

/// Where the parts of a screen go. A screen works this out afresh for input, for animation and for drawing.
pub struct Places {
    pub frame: Frame,
    /// The strip for a note, such as the coach's advice.
    pub note: Rect,
    pub layout: Layout,
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The board, including its rim.
    pub board: Rect,
    pub cell: f32,
    pub wide: bool,
    /// The editor's box of spare pieces. It is empty on the other screens.
    pub spares: Rect,
    /// Whether pieces are drawn smaller and higher, to leave room under their dots for the coach's badges.
    pub has_badges: bool,
    /// Whether room is kept for each player's animal.
    pub has_portraits: bool,
    /// Whether the second player is at the bottom.
    flipped: bool,
    /// The trays that hold the hands. The near player's is first.
    trays: [Rect; 2],
    held: [usize; 2],
}

impl Layout {
    pub fn new(stage: Rect, wide: bool, near: Side, pieces: &[(Spot, Piece)]) -> Self {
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
            // A tray holds a full hand, and a portrait too if the stage is wide enough.
            let least = TOUCH * MOST_HELD as f32 + 2.0 * TRAY_EDGE;
            let size = vec2(board.w.max((least + TOUCH).min(stage.w)).max(least), slot + 2.0 * TRAY_EDGE);
            around(vec2(board.center().x, board.bottom() + GAP + size.y / 2.0), size)
        };
        let far_tray = around(2.0 * board.center() - near_tray.center(), near_tray.size());
        let held = Side::ALL.map(|side| {
            pieces.iter().filter(|(spot, _)| matches!(spot, Spot::Hand(of, _) if *of == side)).count()
        });
        let (flipped, trays) = (near == Side::Second, [near_tray, far_tray]);
        Self {
            board,
            cell,
            wide,
            spares: Rect::default(),
            has_badges: false,
            has_portraits: false,
            flipped,
            trays,
            held,
        }
    }

    pub fn is_near(&self, side: Side) -> bool {
        (side == Side::Second) == self.flipped
    }

    pub fn tray(&self, side: Side) -> Rect {
        self.trays[usize::from(!self.is_near(side))]
    }

    /// Where a player's animal sits: beyond its nameplate on a wide screen, and otherwise at the free end of its
    /// tray, where it shrinks if a large hand needs the room.
    pub fn portrait(&self, side: Side) -> Rect {
        let (tray, near) = (self.tray(side), self.is_near(side));
        if self.wide {
            let size = ((self.board.h - tray.h - NAMEPLATE) * 0.6).min(tray.w * 0.8).max(TOUCH).floor();
            let reach = (tray.h + size) / 2.0 + NAMEPLATE;
            return square(tray.center() + vec2(0.0, if near { -reach } else { reach }), size);
        }
        let mut inside = tray.inset(TRAY_EDGE);
        let spare = inside.w - TOUCH * self.held[side.index()] as f32;
        let size = if self.has_portraits { inside.h.min(spare).floor() } else { 0.0 };
        square(if near { inside.cut_right(size) } else { inside.cut_left(size) }.center(), size)
    }

    /// Where an animal's speech covers no piece.
    pub fn speech(&self, side: Side) -> Rect {
        let (portrait, tray) = (self.portrait(side), self.tray(side));
        let (y, h) = match self.is_near(side) {
            true => (self.board.y, portrait.y - GAP - self.board.y),
            false => (portrait.bottom() + GAP, self.board.bottom() - portrait.bottom() - GAP),
        };
        if self.wide && h >= TOUCH { Rect { y, h, ..tray } } else { self.nameplate(side) }
    }

    /// The part of a tray that holds the hand.
    fn hand(&self, side: Side) -> Rect {
        let mut inside = self.tray(side).inset(TRAY_EDGE);
        let taken = if self.wide { 0.0 } else { self.portrait(side).w };
        let _ = if self.is_near(side) { inside.cut_right(taken) } else { inside.cut_left(taken) };
        inside
    }

    /// Where a player's name goes: by the tray if there is room, or else in its empty part.
    pub fn nameplate(&self, side: Side) -> Rect {
        let (tray, near) = (self.tray(side), self.is_near(side));
        if self.wide {
            return Rect { y: if near { tray.y - NAMEPLATE } else { tray.bottom() + 4.0 }, h: 44.0, ..tray };
        }
        let mut free = self.hand(side);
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
            Spot::Tray(side) => self.tray(side),
            Spot::Box => self.spares,
            Spot::Pile(kind, _) => self.spares.inset(TRAY_EDGE).cell(kind.index(), BOXED.len(), 1, 0.0),
            Spot::Hand(side, index) => {
                let tray = self.hand(side);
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

    /// The square, the hand or the box that a point is in.
    pub fn spot_at(&self, point: Vec2) -> Option<Spot> {
        let mut spots = Square::all().map(Spot::Board).chain(Side::ALL.map(Spot::Tray)).chain([Spot::Box]);
        spots.find(|&spot| self.rect(spot).contains(point))
    }

    pub fn piece_size(&self) -> f32 {
        self.cell * PIECE
    }

    /// The strip at the foot of a spot where its badge goes. In a small hand it hangs a little over the
    /// edge.
    pub fn badge(&self, spot: Spot) -> Rect {
        let rect = self.rect(spot);
        let height = (rect.w * 0.23).clamp(19.0, 30.0);
        Rect {
            y: (rect.bottom() - height).max(rect.y + rect.w.min(rect.h) * LEAST_SCALE * DOTS_END),
            h: height,
            ..rect
        }
    }

    pub fn pose(&self, spot: Spot, side: Side) -> Pose {
        let rect = self.rect(spot);
        let size = rect.w.min(rect.h) * PIECE;
        if let Spot::Pile(_, height) = spot {
            // The two pieces of a pile are fanned out, so that both show.
            let lean = height as f32 - 0.5;
            let centre = rect.center() + vec2(lean * (rect.w - size).min(size * 0.3), 0.0);
            return Pose { centre, size: size * 0.92, turn: lean * 0.06, lift: height as f32 * 0.01 };
        }
        if self.has_badges {
            let foot = self.badge(spot).y;
            let size = size.min((foot - rect.y) / DOTS_END);
            let y = rect.center().y.min(foot - size * (DOTS_END - 0.5 - FACE_RISE));
            return Pose::resting(vec2(rect.center().x, y), size, self.is_near(side));
        }
        Pose::resting(rect.center(), size, self.is_near(side))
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
                let layout = Layout::new(stage, wide, near, &Spot::pieces(&position));
                let layout = Layout { has_portraits: true, ..layout };
                let spots =
                    Square::all().map(Spot::Board).chain((0..6).map(|index| Spot::Hand(Side::First, index)));
                let rects: Vec<Rect> = spots.map(|spot| layout.rect(spot).inset(0.01)).collect();
                for (index, rect) in rects.iter().enumerate() {
                    assert!(rect.size().min_element() > TOUCH - 0.1, "{rect:?} in {stage:?}");
                    assert_eq!(stage.combine_with(*rect), stage);
                    assert!(!layout.portrait(Side::First).overlaps(rect));
                    assert!(rects[..index].iter().all(|other| !other.overlaps(rect)));
                }
            }
        }
    }

    #[test]
    fn a_badge_is_clear_of_its_pieces_dots() {
        let pieces = Spot::pieces(&"1l1/3/3/1L1[GGCCEE] w".parse().unwrap());
        for (width, height, wide) in [(304.0, 400.0, false), (620.0, 374.0, true), (1100.0, 700.0, true)] {
            let plain = Layout::new(Rect::new(0.0, 0.0, width, height), wide, Side::First, &pieces);
            let layout = Layout { has_badges: true, ..plain };
            for &(spot, piece) in &pieces {
                let pose = layout.pose(spot, piece.side);
                let face = pose.centre.y - pose.size * (0.5 + FACE_RISE);
                assert!(face + pose.size * DOTS_END < layout.badge(spot).y + 0.1, "{spot:?}");
                assert!(face > layout.rect(spot).y - 0.1, "{spot:?}");
                assert!(pose.size > plain.pose(spot, piece.side).size * 0.8);
            }
        }
    }
}
