//! How records spell the result of a game.

use super::japanese::MARKS;
use super::scan::{take, take_named};
use super::transcript::Claim;
use crate::games::shogi::rules::Side;

pub const SCORES: [(&str, Claim); 5] = [
    ("1-0", Claim::Wins(Side::First)),
    ("0-1", Claim::Wins(Side::Second)),
    ("1/2-1/2", Claim::Draw),
    ("*", Claim::Unfinished),
    // The plain form of a half has a slash of its own.
    ("1\u{2044}2-1\u{2044}2", Claim::Draw),
];

const PLAYERS: [(&str, Side); 4] =
    [("先手", Side::First), ("下手", Side::First), ("後手", Side::Second), ("上手", Side::Second)];

const ENDINGS: [(&str, Claim); 12] = [
    ("投了", Claim::Resigns(None)),
    ("千日手", Claim::Draw),
    ("持将棋", Claim::Draw),
    ("引き分け", Claim::Draw),
    ("中断", Claim::Unfinished),
    ("詰み", Claim::Decided),
    ("切れ負け", Claim::Decided),
    ("時間切れ", Claim::Decided),
    ("反則勝ち", Claim::Decided),
    ("反則負け", Claim::Decided),
    ("入玉勝ち", Claim::Decided),
    ("トライ", Claim::Decided),
];

/// Takes a result in Japanese, such as `投了` or `後手の勝ち`, unless a sentence goes on from it.
pub fn take_ending(rest: &mut &str) -> Option<Claim> {
    let mut after = *rest;
    let side = take_named(&mut after, &PLAYERS).or_else(|| take_named(&mut after, &MARKS));
    let claim = match side {
        Some(side) if take(&mut after, "の勝ち") || take(&mut after, "勝ち") => Claim::Wins(side),
        Some(side) if take(&mut after, "の投了") || take(&mut after, "投了") => {
            Claim::Resigns(Some(side))
        }
        _ => take_named(&mut after, &ENDINGS)?,
    };
    (!after.starts_with(char::is_alphabetic)).then(|| *rest = after).map(|()| claim)
}
