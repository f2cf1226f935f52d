//! Positions as text: we write Fairy-Stockfish's FEN, and also read lishogi's and clausecker's.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{Draft, Kind, Piece, Position, PositionError, Side, Square};
use crate::play::{errors, quote, tidy};

errors! {
    /// Why a text is not a position. What a person wrote is quoted.
    pub enum FenError from [Position(PositionError)] {
        NotAPosition { text: String }: "{0} is not a position, which looks like gle/1c1/1C1/ELG[] w.",
            "{0}は局面ではありません。局面は gle/1c1/1C1/ELG[] w のように書きます。";
        RankCount { ranks: usize }: "A position has 4 ranks, not {0}.", "局面は4段のはずですが、{0}段あります。";
        RankLength { rank: u8, squares: usize }: "Rank {0} of the position has {1} {1?square|squares}, not 3.",
            "局面の{0}段目は3マスのはずですが、{1}マスあります。";
        NotAPiece { symbol: String }: "In the position, {0} is not a piece.", "局面の{0}は駒ではありません。";
        NoHands: "The position needs its hands in brackets after the board: [Ce], or [] for none.",
            "局面の盤のあとに、持ち駒を [Ce] のように書いてください。なければ [] です。";
        NoTurn: "The position must say who is to move, with w or b.", "局面の手番を w か b で書いてください。";
        TrailingText { word: String }: "The position ends with {0}, which is not part of it.", "局面のあとに余分な{0}があります。";
        CountWithoutPiece: "The hand ends with a count, where a piece must follow.", "持ち駒の枚数のあとに駒がありません。";
    }
}

/// How a notation writes the first player's pieces, in the order of [`Kind::ALL`].
type Symbols = [&'static str; Kind::ALL.len()];

const LISHOGI: Symbols = ["K", "R", "B", "P", "+P"];
const CLAUSECKER: Symbols = ["L", "G", "E", "C", "R"];

/// A position cut into the parts that all three notations have.
struct Parts<'a> {
    symbols: Symbols,
    board: &'a str,
    hands: &'a str,
    turn: Side,
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Ok(text.parse::<Draft>()?.position()?)
    }
}

impl FromStr for Draft {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        // Addresses escape the brackets, and lishogi's have underscores for spaces.
        let decoded = percent_decode_str(text).decode_utf8_lossy().replace('_', " ");
        let text = tidy(tidy(&decoded).trim_matches(['"', '\'', '“', '”']));
        let parts = match text.split_once('/') {
            None => return Err(FenError::NotAPosition { text: quote(text) }),
            Some((turn @ ("S" | "G" | "s" | "g"), rest)) if !text.contains(['[', '1', '2', '3']) => {
                clausecker(turn, rest)
            }
            Some(_) if is_lishogi(text) => lishogi(text)?,
            Some(_) => fairy(text)?,
        };
        parts.assemble()
    }
}

/// Whether the board has more of lishogi's letters than of ours. They share none, and a vote keeps
/// one mistyped letter from changing the notation.
fn is_lishogi(text: &str) -> bool {
    let board = text.split(|c: char| c == '[' || c.is_whitespace()).next().unwrap_or_default();
    let count = |letters: &str| board.chars().filter(|c| letters.contains(c.to_ascii_uppercase())).count();
    count("KRBP") > count("LGEC")
}

/// Splits clausecker's notation, such as `S/gle/-c-/-C-/ELG/-`.
fn clausecker<'a>(turn: &str, rest: &'a str) -> Parts<'a> {
    let end = rest.match_indices('/').nth(usize::from(Square::RANKS) - 1);
    let (board, hands) = end.map_or((rest, ""), |(end, _)| (&rest[..end], &rest[end + 1..]));
    let turn = if turn.eq_ignore_ascii_case("S") { Side::First } else { Side::Second };
    Parts { symbols: CLAUSECKER, board, hands, turn }
}

/// Splits lishogi's SFEN, such as `rkb/1p1/1P1/BKR b - 1`.
fn lishogi(text: &str) -> Result<Parts<'_>, FenError> {
    let mut words = text.split_whitespace();
    let board = words.next().unwrap_or_default();
    let turn = read_turn(words.next(), ["b", "w"])?;
    let hands = words.next().unwrap_or_default();
    skip_counters(words)?;
    Ok(Parts { symbols: LISHOGI, board, hands, turn })
}

/// Splits Fairy-Stockfish's FEN, such as `gle/1c1/1C1/ELG[] w - - 0 1`.
fn fairy(text: &str) -> Result<Parts<'_>, FenError> {
    // Without brackets it could be an SFEN in our letters, where `b` is the other player.
    let (board, rest) = text.split_once('[').ok_or(FenError::NoHands)?;
    let (hands, rest) = rest.split_once(']').ok_or(FenError::NoHands)?;
    let mut words = rest.split_whitespace();
    let turn = read_turn(words.next(), ["w", "b"])?;
    skip_counters(words)?;
    Ok(Parts { symbols: Kind::ALL.map(Kind::symbol), board, hands, turn })
}

fn read_turn(word: Option<&str>, letters: [&str; 2]) -> Result<Side, FenError> {
    let word = word.unwrap_or_default();
    Side::ALL
        .into_iter()
        .find(|side| letters[side.index()].eq_ignore_ascii_case(word))
        .ok_or(FenError::NoTurn)
}

/// The dashes and move numbers that end a FEN mean nothing in this game.
fn skip_counters<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<(), FenError> {
    match words.find(|word| !matches!(*word, "-" | "–" | "—") && word.parse::<u32>().is_err()) {
        Some(word) => Err(FenError::TrailingText { word: quote(word) }),
        None => Ok(()),
    }
}

impl Parts<'_> {
    fn assemble(&self) -> Result<Draft, FenError> {
        let mut draft = Draft::empty(self.turn);
        for (square, piece) in self.read_board()? {
            draft.board[square.index()] = Some(piece);
        }
        draft.held = self.read_hands()?;
        draft.check_set()?;
        Ok(draft)
    }

    fn read_board(&self) -> Result<Vec<(Square, Piece)>, FenError> {
        let rows = self.board.split('/');
        if rows.clone().count() != usize::from(Square::RANKS) {
            return Err(FenError::RankCount { ranks: rows.count() });
        }
        let mut board = Vec::new();
        for (rank, row) in (0..Square::RANKS).rev().zip(rows) {
            let mut cells = Vec::new();
            let mut rest = row.trim();
            while !rest.is_empty() {
                if let Some(gap) = take_digit(&mut rest) {
                    cells.resize(cells.len() + gap, None);
                } else if let Some(after) = rest.strip_prefix('-') {
                    cells.push(None);
                    rest = after;
                } else {
                    cells.push(Some(self.take_piece(&mut rest)?));
                }
            }
            if cells.len() != usize::from(Square::FILES) {
                return Err(FenError::RankLength { rank: rank + 1, squares: cells.len() });
            }
            board.extend((0..).zip(cells).filter_map(|(file, cell)| Some((Square::new(file, rank), cell?))));
        }
        Ok(board)
    }

    fn read_hands(&self) -> Result<Vec<Piece>, FenError> {
        let mut held = Vec::new();
        let mut rest = self.hands.trim();
        while !matches!(rest, "" | "-") {
            let count = take_digit(&mut rest).unwrap_or(1);
            if rest.is_empty() {
                return Err(FenError::CountWithoutPiece);
            }
            held.resize(held.len() + count, self.take_piece(&mut rest)?);
            rest = rest.trim_start();
        }
        Ok(held)
    }

    fn take_piece(&self, text: &mut &str) -> Result<Piece, FenError> {
        let letters = if text.starts_with('+') { 2 } else { 1 };
        let length = text.chars().take(letters).map(char::len_utf8).sum();
        let (symbol, rest) = text.split_at(length);
        let kind = Kind::ALL.into_iter().find(|kind| self.symbols[kind.index()].eq_ignore_ascii_case(symbol));
        // pychess gives the hen a letter of its own.
        let kind = kind.or(symbol.eq_ignore_ascii_case("H").then_some(Kind::Hen));
        let kind = kind.ok_or_else(|| FenError::NotAPiece { symbol: quote(symbol) })?;
        *text = rest;
        Ok(Piece {
            side: if symbol.ends_with(char::is_uppercase) { Side::First } else { Side::Second },
            kind,
        })
    }
}

/// Takes a digit from 1 to 9, unless there is none.
fn take_digit(text: &mut &str) -> Option<usize> {
    let digit = text.chars().next()?.to_digit(10).filter(|&digit| digit > 0)?;
    *text = &text[1..];
    Some(digit as usize)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Draft::from(self), f)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |Piece { side, kind }| match side {
            Side::First => kind.symbol().to_owned(),
            Side::Second => kind.symbol().to_ascii_lowercase(),
        };
        let row = |rank| {
            let cell = |file| self.board[Square::new(file, rank).index()].map_or("1".to_owned(), symbol);
            (0..Square::FILES).map(cell).collect::<String>().replace("111", "3").replace("11", "2")
        };
        let rows: Vec<String> = (0..Square::RANKS).rev().map(row).collect();
        let mut hands = String::new();
        for side in Side::ALL {
            for kind in [Kind::Giraffe, Kind::Chick, Kind::Elephant] {
                hands += &symbol(Piece { side, kind }).repeat(self.hand(side, kind));
            }
        }
        write!(f, "{}[{hands}] {} - - 0 1", rows.join("/"), ["w", "b"][self.turn.index()])
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
