//! Takes words and squares from the front of a text. Whatever fails leaves the text as it was.

use crate::games::shogi::rules::Square;

pub fn take(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

pub fn take_named<T: Copy>(rest: &mut &str, names: &[(&str, T)]) -> Option<T> {
    names.iter().find(|(name, _)| take(rest, name)).map(|&(_, value)| value)
}

/// Takes one of these characters, and gives its place among them.
pub fn take_one_of(rest: &mut &str, characters: &str) -> Option<u8> {
    let first = rest.chars().next()?;
    let place = characters.chars().position(|c| c == first)?;
    *rest = &rest[first.len_utf8()..];
    Some(place as u8)
}

pub fn take_while<'a>(rest: &mut &'a str, belongs: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|c| !belongs(c)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

/// White space, the plus that a web form makes of it, and the mark with which mail quotes a line.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '+' || c == '>'
}

/// How a notation names the files from a to c and the ranks from 1 to 4. A second run of names is an
/// alternative to the first.
#[derive(Clone, Copy)]
pub struct Grid {
    pub files: &'static str,
    pub ranks: &'static str,
}

impl Grid {
    pub const OWN: Self = Self { files: "abcABC", ranks: "1234" };
    pub const PGN: Self = Self { files: "abc", ranks: "1234" };
    /// Tanaka's, clausecker's and Japanese books'.
    pub const BOOK: Self = Self { files: "ABCabc", ranks: "4321" };
    pub const USI: Self = Self { files: "321", ranks: "dcba" };
    pub const KIF: Self = Self { files: "321", ranks: "四三二一4321" };

    pub fn take(self, rest: &mut &str) -> Option<Square> {
        let mut after = *rest;
        let (file, rank) = (take_one_of(&mut after, self.files)?, take_one_of(&mut after, self.ranks)?);
        *rest = after;
        Some(Square::new(file % Square::FILES, rank % Square::RANKS))
    }

    pub fn name(self, square: Square) -> String {
        let names =
            [self.files.chars().nth(square.file().into()), self.ranks.chars().nth(square.rank().into())];
        names.into_iter().flatten().collect()
    }
}
