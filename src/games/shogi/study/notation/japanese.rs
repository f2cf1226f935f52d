//! Moves in Japanese, as books write them (`▲C3きりん`) and as KIF does (`1三きりん(14)`).

use super::scan::{Grid, take, take_named, take_while};
use super::written::{Direction, Source, WrittenMove, origins};
use crate::games::shogi::rules::{Kind, Move, Origin, Position, Side, Square};
use crate::play::{Language, Say};

/// The first two are the ones that are written. The escapes are the shogi pieces that print uses.
pub const MARKS: [(&str, Side); 7] = [
    ("▲", Side::First),
    ("△", Side::Second),
    ("○", Side::First),
    ("●", Side::Second),
    ("▽", Side::Second),
    ("\u{2617}", Side::First),
    ("\u{2616}", Side::Second),
];

pub const ANIMALS: [(&str, Kind); 10] = [
    ("ライオン", Kind::Lion),
    ("らいおん", Kind::Lion),
    ("きりん", Kind::Giraffe),
    ("キリン", Kind::Giraffe),
    ("ぞう", Kind::Elephant),
    ("ゾウ", Kind::Elephant),
    ("ひよこ", Kind::Chick),
    ("ヒヨコ", Kind::Chick),
    ("にわとり", Kind::Hen),
    ("ニワトリ", Kind::Hen),
];

/// In the order in which a writer tries them.
const DIRECTIONS: [(&str, Direction); 6] = [
    ("上", Direction::Forward),
    ("引", Direction::Back),
    ("寄", Direction::Sideways),
    ("右", Direction::FromRight),
    ("左", Direction::FromLeft),
    ("直", Direction::Straight),
];

fn take_square(rest: &mut &str) -> Option<Square> {
    Grid::BOOK.take(rest).or_else(|| Grid::KIF.take(rest))
}

fn skip_spaces(rest: &mut &str) {
    take_while(rest, |c| c == ' ' || c == '+');
}

pub fn read(rest: &mut &str) -> Option<WrittenMove> {
    let side = take_named(rest, &MARKS).inspect(|_| skip_spaces(rest));
    let (mut to, is_same) = (take_square(rest), take(rest, "同"));
    if to.is_none() && !is_same {
        return None;
    }
    skip_spaces(rest);
    to = to.or_else(|| take_square(rest));
    let kind = take_named(rest, &ANIMALS)?;
    let directions = [(); 2].map(|()| take_named(rest, &DIRECTIONS));
    let promotes = take_named(rest, &[("成", true), ("不成", false)]);
    let source = if take(rest, "打") {
        Source::Hand
    } else {
        take_origin(rest)?.map_or(Source::Unsaid(directions), Source::Square)
    };
    Some(WrittenMove { side, kind: Some(kind), source, to, promotes, has_own_squares: false })
}

/// Takes an origin in brackets, if there is one. It fails if the brackets hold a square that is off the board.
fn take_origin(rest: &mut &str) -> Option<Option<Square>> {
    let Some(mut inside) = rest.strip_prefix('(') else { return Some(None) };
    match inside.as_bytes() {
        [_, b'0'..=b'9'] | [_, b'0'..=b'9', b')', ..] => {
            let from = take_square(&mut inside)?;
            *rest = inside.strip_prefix(')').unwrap_or(inside);
            Some(Some(from))
        }
        _ => Some(None),
    }
}

/// A legal move as Japanese books write it. `last` is where the move before it went.
pub fn book_move(played: Move, before: &Position, last: Option<Square>) -> String {
    let (side, kind, to) = (before.turn(), before.mover(played).kind, played.to());
    let rivals = origins(before, kind, to);
    let detail = match played.origin() {
        Origin::Hand(_) => "打",
        Origin::Board(_) if played.promotes() => "成",
        Origin::Board(from) => {
            let singles_out = |(_, direction): &&(&str, Direction)| {
                let mut left = rivals.clone();
                direction.narrow(&mut left, to, side);
                rivals.len() > 1 && left == [from]
            };
            DIRECTIONS.iter().find(singles_out).map_or("", |(word, _)| word)
        }
    };
    let target = if last == Some(to) { "同".into() } else { to.say(Language::Japanese) };
    format!("{}{target}{}{detail}", MARKS[side.index()].0, kind.say(Language::Japanese))
}
