//! The boards and the printouts of Tanaka's solver.

use super::error::NotationError;
use super::fen::Located;
use super::scan::{take, take_named, take_while};
use super::spelling::{TANAKA_PIECES, TANAKA_SIGNS};
use crate::games::shogi::rules::{Draft, FenError, Kind, Piece, Side, Square};

const CELLS: usize = (Square::FILES * Square::RANKS) as usize;

fn take_piece(rest: &mut &str) -> Option<Piece> {
    let mut after = *rest;
    let piece =
        Piece { side: take_named(&mut after, &TANAKA_SIGNS)?, kind: take_named(&mut after, &TANAKA_PIECES)? };
    *rest = after;
    Some(piece)
}

/// Finds the first board, which is twelve cells, six digits for the hands, and a sign for the turn.
pub fn find_board(text: &str) -> Option<Result<Located<'_>, NotationError>> {
    if !text.contains("+LI") && !text.contains("-LI") {
        return None;
    }
    let (first, _) =
        text.match_indices(['+', '-']).find(|&(at, _)| take_piece(&mut &text[at..]).is_some())?;
    let (before, mut rest) = text.split_at(first);
    let mut cells = Vec::new();
    loop {
        match take_piece(&mut rest) {
            Some(piece) => cells.push(Some(piece)),
            None if take(&mut rest, ".") => cells.push(None),
            None if take_gap(&mut rest) => {}
            None => break,
        }
    }
    (cells.iter().flatten().count() > 1).then(|| {
        // Only the count tells the empty cells before the first piece from a sentence's full stop.
        let dots = before
            .chars()
            .rev()
            .take_while(|c| c.is_whitespace() || ".+>".contains(*c))
            .filter(|&c| c == '.');
        let empty = dots.count().min(CELLS.saturating_sub(cells.len()));
        cells.splice(..0, std::iter::repeat_n(None, empty));
        Ok(Located { before, draft: assemble(&cells, &mut rest)?, after: rest })
    })
}

fn take_gap(rest: &mut &str) -> bool {
    !take_while(rest, |c| c.is_whitespace() || c == '>').is_empty() || take(rest, "+")
}

fn assemble(cells: &[Option<Piece>], rest: &mut &str) -> Result<Draft, NotationError> {
    if rest.starts_with(|c: char| c == '-' || c.is_ascii_uppercase()) {
        let symbol = rest.chars().take(3).collect::<String>();
        return Err(FenError::NotAPiece { symbol: crate::play::quote(&symbol) }.into());
    } else if cells.len() != CELLS {
        return Err(NotationError::CellCount { cells: cells.len() });
    }
    let counts = take_while(rest, |c| c.is_ascii_digit());
    take_while(rest, |c| c.is_whitespace() || c == '>');
    let turn = take_named(rest, &[("+-", Side::Second), ("+", Side::First), ("-", Side::Second)]);
    let mut draft = Draft::empty(turn.filter(|_| counts.len() == 6).ok_or(NotationError::NoHandCounts)?);
    for square in Square::all() {
        let place = (Square::RANKS - 1 - square.rank()) * Square::FILES + square.file();
        draft.board[square.index()] = cells[usize::from(place)];
    }
    let held = Side::ALL
        .into_iter()
        .flat_map(|side| [Kind::Chick, Kind::Elephant, Kind::Giraffe].map(|kind| Piece { side, kind }));
    for (piece, count) in held.zip(counts.bytes()) {
        draft.held.extend(std::iter::repeat_n(piece, usize::from(count - b'0')));
    }
    draft.check_set().map_err(FenError::from)?;
    Ok(draft)
}

/// The line that a printout plays, unless the text is no printout. It also lists every other move.
pub fn played_line(text: &str) -> Option<String> {
    let is_printout = ["Move : +", "Move : -", "0 : +", "0 : -"].iter().any(|line| text.contains(line));
    let moves = text.split("Move : ").skip(1).filter_map(|rest| rest.split_whitespace().next());
    is_printout.then(|| moves.collect::<Vec<_>>().join(" "))
}
