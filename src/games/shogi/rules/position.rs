//! The board, the hands and whose turn it is.

use super::{Ending, Kind, Move, Origin, Piece, Reason, Side, Square, Squares};

// A position keeps four 16-bit bitboards, or planes, in one word. A piece sets its square's bit in some of
// them, so one shift of the word moves it. A lion is in both the straight and the diagonal plane, and a hen
// is in both the chick and the straight plane.
const STRAIGHT: u64 = 1;
const DIAGONAL: u64 = 1 << 16;
const CHICK: u64 = 1 << 32;
const SECOND: u64 = 1 << 48;
const PLANES: u64 = STRAIGHT | DIAGONAL | CHICK | SECOND;
const KIND_PLANES: [u64; Kind::ALL.len()] =
    [STRAIGHT | DIAGONAL, STRAIGHT, DIAGONAL, CHICK, CHICK | STRAIGHT];

/// A position without its history.
///
/// ```
/// use goraku::games::shogi::rules::Position;
/// let start: Position = "rkb/1p1/1P1/BKR b - 1".parse().unwrap();
/// assert_eq!(start.to_string(), "gle/1c1/1C1/ELG[] w - - 0 1");
/// assert_eq!(start.perft(3), 123);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    board: u64,
    /// Each side has one byte, in which two bits count the pieces of each kind that it holds.
    hands: u16,
    turn: Side,
}

impl Position {
    pub fn start() -> Self {
        let mut position = Self::empty(Side::First);
        for (kind, file, rank) in
            [(Kind::Elephant, 0, 0), (Kind::Lion, 1, 0), (Kind::Giraffe, 2, 0), (Kind::Chick, 1, 1)]
        {
            position.put(Piece { side: Side::First, kind }, Square::new(file, rank));
            position.put(Piece { side: Side::Second, kind }, Square::new(2 - file, 3 - rank));
        }
        position
    }

    pub(crate) const fn empty(turn: Side) -> Self {
        Self { board: 0, hands: 0, turn }
    }

    pub(crate) fn put(&mut self, piece: Piece, square: Square) {
        let planes = KIND_PLANES[piece.kind.index()] | (SECOND * piece.side.index() as u64);
        self.board |= planes << square.index();
    }

    pub(crate) fn hold(&mut self, side: Side, kind: Kind) {
        self.hands += 1 << hand_shift(side, kind);
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.plane(SECOND).contains(square) { Side::Second } else { Side::First };
        self.occupied().contains(square).then(|| Piece { side, kind: self.kind_at(square) })
    }

    /// How many of a kind a side holds.
    #[inline(always)]
    pub fn hand(&self, side: Side, kind: Kind) -> u8 {
        if kind == Kind::Hen { 0 } else { (self.hands >> hand_shift(side, kind) & 3) as u8 }
    }

    /// Where a side's lion stands, unless it has been captured.
    #[inline(always)]
    pub fn lion(&self, side: Side) -> Option<Square> {
        self.lion_set(side).first()
    }

    #[inline(always)]
    pub(crate) fn lion_set(&self, side: Side) -> Squares {
        self.plane(STRAIGHT) & self.plane(DIAGONAL) & self.pieces(side)
    }

    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.plane(STRAIGHT) | self.plane(DIAGONAL) | self.plane(CHICK)
    }

    #[inline(always)]
    pub fn pieces(&self, side: Side) -> Squares {
        match side {
            Side::First => self.occupied() & !self.plane(SECOND),
            Side::Second => self.plane(SECOND),
        }
    }

    /// Every square that a side attacks or defends.
    #[inline(always)]
    pub fn attacks(&self, by: Side) -> Squares {
        let own = self.pieces(by);
        let [straight, diagonal, chicks] =
            [self.plane(STRAIGHT) & own, self.plane(DIAGONAL) & own, self.plane(CHICK) & own];
        let (ahead, slanting_ahead) = (straight | chicks, diagonal | straight & chicks);
        match by {
            Side::First => Squares::spread(straight, [ahead, straight], [slanting_ahead, diagonal]),
            Side::Second => Squares::spread(straight, [straight, ahead], [diagonal, slanting_ahead]),
        }
    }

    /// The pieces of a side that attack or defend a square.
    pub fn attackers(&self, square: Square, by: Side) -> impl Iterator<Item = Square> + use<> {
        let position = *self;
        self.pieces(by).into_iter().filter(move |&from| {
            Squares::reach(Piece { side: by, kind: position.kind_at(from) }, from).contains(square)
        })
    }

    #[inline(always)]
    pub fn is_lion_attacked(&self, side: Side) -> bool {
        (self.lion_set(side) & self.attacks(side.other())).any()
    }

    /// How the game has ended, if this position alone shows it. Repetition and resignation depend on the
    /// history, so [`super::Shogi`] judges those.
    pub fn ending(&self) -> Option<Ending> {
        let (mover, other) = (self.turn, self.turn.other());
        let arrived = |side| (self.lion_set(side) & Squares::far_rank(side)).any();
        if !self.lion_set(mover).any() {
            Some(Ending::won(other, Reason::Capture))
        } else if arrived(mover) {
            Some(Ending::won(mover, Reason::Try))
        } else if arrived(other) && !self.is_lion_attacked(other) {
            Some(Ending::won(other, Reason::Try))
        } else if !self.holds_any() && !(self.attacks(mover) & !self.pieces(mover)).any() {
            Some(Ending::won(other, Reason::NoMove))
        } else {
            None
        }
    }

    /// The legal moves. There are none if the game has ended in this position.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.ending().is_none() {
            self.each_move(Squares::ALL, Squares::ALL, |legal| moves.push(legal));
        }
        moves
    }

    /// Visits the lion's moves to `lion_targets` and all other moves to `targets`, without asking
    /// whether the game is over.
    #[inline(always)]
    pub(crate) fn each_move(&self, lion_targets: Squares, targets: Squares, mut visit: impl FnMut(Move)) {
        let own = self.pieces(self.turn);
        for from in own {
            let piece = Piece { side: self.turn, kind: self.kind_at(from) };
            let allowed = if piece.kind == Kind::Lion { lion_targets } else { targets };
            for to in Squares::reach(piece, from) & allowed & !own {
                visit(Move::step(piece, from, to));
            }
        }
        let empty = targets & !self.occupied();
        if empty.any() {
            for kind in Kind::HELD {
                if self.hand(self.turn, kind) > 0 {
                    for to in empty {
                        visit(Move::drop(kind, to));
                    }
                }
            }
        }
    }

    /// The piece that a legal move picks up from the board or the hand.
    #[inline(always)]
    pub fn mover(&self, legal: Move) -> Piece {
        let kind = match legal.origin() {
            Origin::Board(from) => self.kind_at(from),
            Origin::Hand(kind) => kind,
        };
        Piece { side: self.turn, kind }
    }

    /// The position after a move. This does not check that the move is legal, whereas [`super::Shogi`]
    /// does.
    #[inline(always)]
    pub fn after(&self, legal: Move) -> Self {
        let mut next = Self { turn: self.turn.other(), ..*self };
        let to = legal.to();
        match legal.origin() {
            Origin::Board(from) => {
                if let Some(captured) = self.piece_at(to).filter(|piece| piece.kind != Kind::Lion) {
                    next.hold(self.turn, captured.kind.demoted());
                }
                let piece = self.board >> from.index() & PLANES | (STRAIGHT * u64::from(legal.promotes()));
                next.board &= !(PLANES << from.index() | PLANES << to.index());
                next.board |= piece << to.index();
            }
            Origin::Hand(kind) => {
                next.hands -= 1 << hand_shift(self.turn, kind);
                next.put(Piece { side: self.turn, kind }, to);
            }
        }
        next
    }

    /// The number of move sequences of exactly this many plies, ignoring repetition.
    pub fn perft(&self, plies: u32) -> u64 {
        if plies == 0 {
            return 1;
        }
        let mut count = 0;
        if self.ending().is_none() {
            self.each_move(Squares::ALL, Squares::ALL, |legal| {
                count += if plies == 1 { 1 } else { self.after(legal).perft(plies - 1) };
            });
        }
        count
    }

    /// A well-mixed hash that is the same on every platform.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let rest = u64::from(self.hands) << 1 | self.turn.index() as u64;
        let mixed = self.board.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ rest.wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed ^ mixed >> 32).wrapping_mul(0x94D0_49BB_1331_11EB)
    }

    fn holds_any(&self) -> bool {
        self.hands.to_le_bytes()[self.turn.index()] != 0
    }

    #[inline(always)]
    fn plane(&self, plane: u64) -> Squares {
        Squares::from_bits((self.board >> plane.trailing_zeros()) as u16)
    }

    /// The kind on an occupied square.
    #[inline(always)]
    fn kind_at(&self, square: Square) -> Kind {
        use Kind::{Chick, Elephant, Giraffe, Hen, Lion};
        let planes = self.board >> square.index() & PLANES;
        let code = (planes | planes >> 15 | planes >> 30) & 7;
        [Lion, Giraffe, Elephant, Lion, Chick, Hen, Lion, Lion][code as usize]
    }
}

const fn hand_shift(side: Side, kind: Kind) -> usize {
    8 * side.index() + 2 * kind.index()
}
