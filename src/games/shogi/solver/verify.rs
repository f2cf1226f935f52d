//! Checks the files against the rules. It uses the game's own move generator, and none of the solver's.

use super::Progress;
use super::placement::Distances;
use super::threads::{in_parallel, stage};
use crate::games::shogi::rules::{Kind, Piece, Position, Side};
use crate::games::shogi::tablebase::block::OpenBlock;
use crate::games::shogi::tablebase::file::{CHECKSUM_BYTES, block_bytes};
use crate::games::shogi::tablebase::index::{Entry, square};
use crate::games::shogi::tablebase::model::Model;
use crate::games::shogi::tablebase::tactics::reduce;
use crate::games::shogi::tablebase::walk::Walk;
use crate::games::shogi::tablebase::{FileId, Value};

/// What a verified tablebase holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// How many positions the files store. The value of any other position is by definition that of its
    /// best move.
    pub positions: u64,
    /// The longest win, in plies, of any position that is in the files or one move from them.
    pub longest_win: u8,
}

impl Statistics {
    fn note(&mut self, value: Option<Value>) {
        if let Some(Value::Win(plies)) = value {
            self.longest_win = self.longest_win.max(plies);
        }
    }
}

/// Checks that each stored value is that of the position's best move, which can hold everywhere only for
/// the true values. It fails with a position where that does not hold. The files must have passed their
/// checksums.
pub fn verify(files: &[Vec<u8>], progress: Progress) -> Result<Statistics, Position> {
    let (distances, model) = (Distances::new(), Model::new(&files[FileId::MODEL.index()][CHECKSUM_BYTES..]));
    in_parallel(FileId::all(), &stage(progress, 0.0, 0.2), |file| {
        for block in file.blocks() {
            let mut open = OpenBlock::new(block, block_bytes(&files[file.index()], block));
            while let Some((entry, plies)) = open.read_next(&model) {
                distances.set(&entry, plies);
            }
        }
    });
    let parts = in_parallel(FileId::all(), &stage(progress, 0.2, 1.0), |file| check(&distances, file));
    parts.into_iter().try_fold(Statistics::default(), |sum, part| {
        let Statistics { positions, longest_win } = part?;
        Ok(Statistics { positions: sum.positions + positions, longest_win: sum.longest_win.max(longest_win) })
    })
}

fn check(distances: &Distances, file: FileId) -> Result<Statistics, Position> {
    let mut statistics = Statistics::default();
    let mut stored = |position: &Position| Some(Value::from_plies(distances.get(&Entry::of(position))));
    for block in file.blocks() {
        let mut walk = Walk::new(block);
        while walk.advance() {
            let position = position(&walk.entry);
            let mut best = None;
            for legal in position.moves() {
                let value = reduce(&position.after(legal), &mut stored);
                statistics.note(value);
                best = best.max(value.map(Value::before));
            }
            // A side that is walled in has lost already, and its entry is never read.
            if best.is_some_and(|best| best != Value::from_plies(distances.get(&walk.entry))) {
                return Err(position);
            }
            statistics.note(best);
            statistics.positions += 1;
        }
    }
    Ok(statistics)
}

fn position(entry: &Entry) -> Position {
    let mut position = Position::empty(Side::First);
    let lions = Side::ALL.map(|side| Piece { side, kind: Kind::Lion }).into_iter().zip(entry.lions.places());
    let others = entry.tokens.iter().enumerate().map(|(index, token)| (token.piece(index), token.place()));
    for (piece, place) in lions.chain(others) {
        match square(place) {
            Some(square) => position.put(piece, square),
            None => position.hold(piece.side, piece.kind),
        }
    }
    position
}
