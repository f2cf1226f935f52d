//! Names, verdicts and the words that the game, the lab and the puzzles share.

use crate::games::chains::rules::field::{Cell, Colour};
use crate::games::chains::rules::{Button, Chains, Pair, Placement, Player, Seat, Setup};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{NAMED, NEXT, PLAYER, VERSUS, WINS, YOU, YOU_WIN};
pub use crate::ui::words::{PUZZLES, REVIEW, list};

texts! {
    pub TITLE: "Chains", "連鎖";
    pub BLURB: "Pop four, and let the rest fall into place.", "4つつなげて消して、連鎖をねらおう。";
    pub TASK: "Mend the chain and fire it.", "連鎖をなおして、発火しよう。";
    pub SCORE: "Score", "スコア";
    pub READY: "Ready", "よーい";
    pub ROUND: "Round {0}", "{0}本目";
    pub GO: "Go!", "スタート！";
    pub ALL_CLEAR: "All clear!", "全消し！";
    pub MARGIN_TIME: "Margin time!", "マージンタイム！";
    pub SPEED_UP: "Speed {0}!", "速さ{0}！";
    pub WON: "Win!", "勝ち！";
    pub LOST: "Out", "負け";
    pub DRAW: "Draw", "引き分け";
    pub GAME_OVER: "Game over", "ゲームオーバー";
    pub PAUSED: "Paused", "一時停止中";
    pub CONTROLS: "Controls", "操作";
    pub HIGH_SCORES: "High scores", "ハイスコア";
    pub DONE: "Done", "決定";
    pub COLOURS_AND_ROWS: "{0} colours · 6 × {1}", "{0}色・6 × {1}";
    pub LAB: "Lab", "ラボ";
    pub SCHOOL: "School", "教室";
    pub PRACTICE: "Practice", "練習";
    pub N_CHAIN: "{0}-chain", "{0}連鎖";
    pub HOW_TO_STEER: "Drag sideways, tap to turn, pull down to drop.", "横になぞって移動、タップで回転、下に引いて落とします。";
    pub IN_HAND: "In hand: {0}.", "手持ち：{0}。";
    pub ENDLESS: "Endless", "エンドレス";
    pub POINTS: "{0} points", "{0}点";
    pub SOLVED: "Solved!", "クリア！";
    pub TRY_THIS: "Try {0}.", "ヒント：{0}。";
    pub DEAD_END: "It cannot be done from here. Undo a pair.", "ここからは解けません。一手戻しましょう。";
    pub TO_LAB: "Open in the lab", "ラボで開く";
    pub RETRY: "Retry", "やり直す";
    pub NOT_QUITE: "Not quite", "おしい！";
    pub PAIRS_PLACED: "{0} of {1} {1?pair|pairs}", "{1}組中{0}組";
    ROUNDS: "{0}–{1}", "{0}対{1}";
    SOLO_RESULT: "{0} points from {1} {1?pair|pairs}. Longest chain: {2}.", "{1}手で{0}点。最大{2}連鎖。";
    VERSUS_RESULT: "Rounds: {0}–{1}. Longest chains: {2} and {3}.", "{0}対{1}。最大連鎖は{2}と{3}。";
    LEFT: "Left", "左";
    RIGHT: "Right", "右";
    DROP: "Drop", "落下";
    TURN_LEFT: "Turn left", "左回転";
    TURN_RIGHT: "Turn right", "右回転";
    EMPTY: "empty", "空き";
    GARBAGE: "garbage", "おじゃま";
    RED: "red", "赤";
    BLUE: "blue", "青";
    YELLOW: "yellow", "黄";
    GREEN: "green", "緑";
    PURPLE: "purple", "紫";
    PAIR: "{0} and {1}", "{0}と{1}";
    PLACED: "{0} in column {1}, {2} {3}", "{1}列目に{0}、その{3}に{2}";
    ABOVE: "above", "上";
    TO_RIGHT: "to its right", "右";
    BELOW: "below", "下";
    TO_LEFT: "to its left", "左";
}

pub fn cell(cell: Cell) -> Text {
    match cell {
        Cell::Empty => EMPTY,
        Cell::Garbage => GARBAGE,
        Cell::Blob(blob) => colour(blob),
    }
}

pub fn colour(colour: Colour) -> Text {
    [RED, BLUE, YELLOW, GREEN, PURPLE][colour.index()].clone()
}

pub fn pair(pair: Pair) -> Text {
    PAIR.with(&[&colour(pair.pivot), &colour(pair.partner)])
}

/// The pairs to come, for screen readers.
pub fn next_pairs(pairs: &[Pair]) -> Text {
    NAMED.with(&[&NEXT, &list(pairs.iter().copied().map(pair))])
}

pub fn placed(pair: Pair, placement: Placement) -> Text {
    let side = &[ABOVE, TO_RIGHT, BELOW, TO_LEFT][placement.side as usize];
    PLACED.with(&[&colour(pair.pivot), &(placement.column + 1), &colour(pair.partner), side])
}

pub fn button(button: Button) -> Text {
    match button {
        Button::Left => LEFT,
        Button::Right => RIGHT,
        Button::Drop => DROP,
        Button::Clockwise => TURN_RIGHT,
        Button::Anticlockwise => TURN_LEFT,
    }
}

/// A number with its thousands marked.
pub fn figure(number: u64) -> Text {
    match number {
        0..1000 => Text::plain(number),
        _ => Text::plain(format_args!("{},{:03}", figure(number / 1000), number % 1000)),
    }
}

pub fn numbered(seat: Seat) -> Text {
    PLAYER.with(&[&(seat.index() + 1)])
}

pub fn player(setup: &Setup, seat: Seat) -> Text {
    match setup.player(seat) {
        Some(Player::Computer(rival)) => super::ladder::animal(rival).name(),
        _ if setup.only_person() == Some(seat) => YOU,
        _ => numbered(seat),
    }
}

pub fn mode(setup: &Setup) -> Text {
    match setup.is_versus() {
        true => VERSUS.with(&[&player(setup, Seat::FIRST), &player(setup, Seat::SECOND)]),
        false => ENDLESS,
    }
}

/// The rounds won in a match, or the score of a solo game.
pub fn standing(game: &Chains) -> Text {
    let first = game.board(Seat::FIRST);
    match game.setup().is_versus() {
        true => ROUNDS.with(&[&first.wins(), &game.board(Seat::SECOND).wins()]),
        false => POINTS.with(&[&figure(first.score())]),
    }
}

/// The mode and how the game stands.
pub fn summary(game: &Chains) -> Text {
    list([mode(game.setup()), standing(game)])
}

pub fn verdict(game: &Chains) -> Text {
    let setup = game.setup();
    match game.winner() {
        Some(seat) if setup.only_person() == Some(seat) => YOU_WIN,
        Some(seat) => WINS.with(&[&player(setup, seat)]),
        None => GAME_OVER,
    }
}

pub fn result(game: &Chains) -> Text {
    let first = game.board(Seat::FIRST);
    if !game.setup().is_versus() {
        return SOLO_RESULT.with(&[&figure(first.score()), &first.placed(), &first.best_chain().length]);
    }
    let second = game.board(Seat::SECOND);
    VERSUS_RESULT.with(&[
        &first.wins(),
        &second.wins(),
        &first.best_chain().length,
        &second.best_chain().length,
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_marked() {
        assert_eq!(
            [999, 1000, 1_020_003].map(|number| figure(number).to_string()),
            ["999", "1,000", "1,020,003"]
        );
    }
}
