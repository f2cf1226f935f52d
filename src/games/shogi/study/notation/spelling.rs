//! One move in any notation. No two notations spell a move alike, so a move tells its own.

use super::japanese;
use super::scan::{Grid, take, take_named, take_one_of, take_while};
use super::written::{Source, WrittenMove};
use crate::games::shogi::rules::{Kind, Side};

/// The letters of the pieces in the order of [`Kind::ALL`].
pub const PGN_LETTERS: &str = "LGECH";
pub const USI_LETTERS: &str = "KRBP";
pub const TANAKA_PIECES: [(&str, Kind); 5] = [
    ("LI", Kind::Lion),
    ("KI", Kind::Giraffe),
    ("ZO", Kind::Elephant),
    ("HI", Kind::Chick),
    ("NI", Kind::Hen),
];
pub const TANAKA_SIGNS: [(&str, Side); 2] = [("+", Side::First), ("-", Side::Second)];

type Read = fn(&mut &str) -> Option<WrittenMove>;

/// Takes a move from the front of a text, unless it is only the start of a longer word.
pub fn take_move(rest: &mut &str) -> Option<WrittenMove> {
    let (written, after) = longest(rest)?;
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "/@".contains(c);
    let is_cut = rest[..rest.len() - after.len()].ends_with(is_in_word) && after.starts_with(is_in_word);
    if is_cut && longest(after).is_none() {
        return None;
    }
    *rest = after;
    Some(written)
}

fn longest(text: &str) -> Option<(WrittenMove, &str)> {
    let notations: [Read; 6] = [japanese::read, tanaka, own, clausecker, usi, pgn];
    notations.into_iter().find_map(|read| {
        let mut rest = text;
        read(&mut rest).map(|written| (written, rest))
    })
}

fn take_kind(rest: &mut &str, letters: &str) -> Option<Kind> {
    take_one_of(rest, letters).map(|place| Kind::ALL[usize::from(place) % Kind::ALL.len()])
}

/// A plus that more text follows closely may be a web form's space.
fn take_promotion(rest: &mut &str) -> Option<bool> {
    let after = rest.strip_prefix('+')?;
    let stands_alone = after.chars().next().is_none_or(|c| c.is_whitespace() || ",_".contains(c));
    stands_alone.then(|| *rest = after).map(|()| true)
}

/// `+C4C3KI` or `-00C2ZO`.
fn tanaka(rest: &mut &str) -> Option<WrittenMove> {
    let side = take_named(rest, &TANAKA_SIGNS);
    let source = if take(rest, "00") { Source::Hand } else { Source::Square(Grid::BOOK.take(rest)?) };
    let to = Grid::BOOK.take(rest)?;
    Some(WrittenMove { side, ..WrittenMove::new(Some(take_named(rest, &TANAKA_PIECES)?), source, to) })
}

/// `b3b4+` or `C@a2`, and `b2-b3` as the list of moves shows it.
fn own(rest: &mut &str) -> Option<WrittenMove> {
    let written = match Grid::OWN.take(rest) {
        Some(from) => {
            take_one_of(rest, "-x×");
            let to = Grid::OWN.take(rest)?;
            WrittenMove { promotes: take_promotion(rest), ..WrittenMove::new(None, Source::Square(from), to) }
        }
        None => {
            let kind = take_kind(rest, "LGECHlgech").filter(|_| take(rest, "@"))?;
            WrittenMove::new(Some(kind), Source::Hand, Grid::OWN.take(rest)?)
        }
    };
    Some(WrittenMove { has_own_squares: true, ..written })
}

/// `Lb4-a3`, `Cb2xb1+` or `G  *b3`, and `Cb3b2` as it is typed.
fn clausecker(rest: &mut &str) -> Option<WrittenMove> {
    let kind = take_kind(rest, "LGECRLGECH")?;
    let source = match Grid::BOOK.take(rest) {
        Some(from) => {
            take_one_of(rest, "-x");
            Source::Square(from)
        }
        None => {
            take_while(rest, |c| c == ' ' || c == '+');
            take(rest, "*").then_some(Source::Hand)?
        }
    };
    let to = Grid::BOOK.take(rest)?;
    Some(WrittenMove { promotes: take_promotion(rest), ..WrittenMove::new(Some(kind), source, to) })
}

/// `2b2a+` or `P*2b`.
fn usi(rest: &mut &str) -> Option<WrittenMove> {
    let (kind, source) = match Grid::USI.take(rest) {
        Some(from) => (None, Source::Square(from)),
        None => (Some(take_kind(rest, USI_LETTERS).filter(|_| take(rest, "*"))?), Source::Hand),
    };
    let to = Grid::USI.take(rest)?;
    Some(WrittenMove { promotes: take_promotion(rest), ..WrittenMove::new(kind, source, to) })
}

/// `Cxb3`, `Gab2`, `G1xb2` or `Cb4=H`. Its drops are spelt as ours are.
fn pgn(rest: &mut &str) -> Option<WrittenMove> {
    let kind = take_kind(rest, PGN_LETTERS)?;
    let (mut file, mut rank) = (None, None);
    if Grid::PGN.take(&mut &**rest).is_none() {
        (file, rank) = (take_one_of(rest, Grid::PGN.files), take_one_of(rest, Grid::PGN.ranks));
        take(rest, "x");
    }
    let to = Grid::PGN.take(rest)?;
    let promotes = take(rest, "=H").then_some(true);
    Some(WrittenMove { promotes, ..WrittenMove::new(Some(kind), Source::Board { file, rank }, to) })
}

/// Whether a word that is no move has the shape of one, so that passing over it would hide a mistake.
pub fn resembles_move(word: &str) -> bool {
    const SHAPES: &str = "a1a1 aa1a1 1a1a a@a1 a*a1 a*1a a1a1aa 11a1aa a1a1a a1a 1a1 a@a a@ a1a11";
    let shape = |c: char| match c {
        '0'..='9' => '1',
        '@' | '*' => c,
        _ => 'a',
    };
    let bare: String = word.chars().take(10).filter(|c| !"-x".contains(*c)).collect();
    let is_pgn = matches!(bare.as_bytes(), [b'A'..=b'Z', b'a'..=b'h', b'0'..=b'9'])
        || matches!(bare.as_bytes(), [b'L' | b'G' | b'E' | b'H', b'a'..=b'h', b'a'..=b'h', b'0'..=b'9']);
    is_pgn || SHAPES.split(' ').any(|known| known.chars().eq(bare.chars().map(shape)))
}
