//! The sentences that the screens share, and the descriptions of moves, values and endings.

use super::board::Board;
use super::rivals;
use super::sprites::Selection;
use crate::games::shogi::rules::{
    Action, Ending, Move, Opponent, Origin, Piece, Position, Reason, Side, Square, Squares,
};
use crate::games::shogi::study::Verdict;
use crate::games::shogi::tablebase::Value;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{AND, TWO_PLAYERS, WINS, YOU, YOU_WIN};
pub use crate::ui::words::{PUZZLES, REVIEW};

texts! {
    pub TITLE: "Animal Shogi", "動物将棋";
    pub BLURB: "Twelve squares, eight animals, one lion to catch.", "12マスの小さな将棋。ライオンをつかまえよう。";
    pub MOVES: "Moves", "棋譜";
    pub FLIP_BOARD: "Flip board", "盤を反転";
    pub EXPORT: "Export", "棋譜を出力";
    pub RESIGN: "Resign", "投了";
    pub REMATCH: "Rematch", "もう一局";
    pub THINKING: "Thinking…", "考え中…";
    pub YOUR_MOVE: "Your move.", "あなたの番です。";
    pub TO_MOVE: "{0} to move.", "{0}の番です。";
    pub LOOKING_BACK: "Looking back: move {0} of {1}.", "ふり返り中：{0}手目（全{1}手）";
    LION_ATTACKED: "{0} is attacked!", "{0}が、ねらわれています！";
    TRY_THREAT: "Catch the lion now, or it wins!", "いまライオンをつかまえないと負けです！";
    pub SEEKING_HINT: "Looking for a hint…", "ヒントを考え中…";
    pub HINT_IS: "Hint: {0}.", "ヒント：{0}。";
    PICKED_UP: "The {0} can go to {1}.", "{0}は {1} へ行けます。";
    STUCK: "The {0} has nowhere to go.", "{0}は動けません。";
    pub PERFECT: "Perfect", "かんぺき";
    pub COACH: "Coach", "コーチ";
    pub EDITOR: "Editor", "局面づくり";
    pub WIN_IN: "Win in {0}", "{0}手で勝ち";
    pub BY_POST: "By post", "リンク対局";
    pub OFFLINE: "Offline", "オフライン";
    pub EXACT: "Exact", "手数";
    pub EXACT_DISTANCES: "Exact distances", "正確な手数";
    WINS_IN: "wins in {0}", "{0}手で勝ち";
    DRAWS: "draws", "引き分け";
    LOSES_IN: "loses in {0}", "{0}手で負け";
    UNSURE: "{0}, unless a repetition intervenes", "{0}（千日手にならなければ）";
    pub ALSO: "{0}; {1}", "{0}。{1}";
    TO: "to {0} {1}", "{0}へは{1}";
    ONE: "{0}", "{0}";
    FIRST: "First player", "先手";
    SECOND: "Second player", "後手";
    EMPTY: "{0}, empty", "{0}、空き";
    OCCUPIED: "{0}, {1}'s {2}", "{0}、{1}の{2}";
    HAND: "hand", "持ち駒";
    STEP: "{0} {1} to {2}", "{0}を{1}から{2}へ";
    DROP: "drop the {0} on {1}", "{0}を{1}に打つ";
    TAKING: "{0}, taking the {1}", "{0}、{1}を取る";
    PROMOTING: "{0}, becoming a hen", "{0}、にわとりに成る";
    PLAYED: "{0}: {1}.", "{0}：{1}。";
    RESIGNS: "resigns", "投了";
    RIVAL_WINS: "{0} wins.", "{0}の勝ち。";
    THE_FIRST: "The first player", "先手";
    THE_SECOND: "The second player", "後手";
    LION_OF: "{0}'s lion", "{0}のライオン";
    YOUR_LION: "Your lion", "あなたのライオン";
    DRAW: "A draw.", "引き分け。";
    BY_CAPTURE: "{0} was captured.", "{0}が、つかまりました。";
    BY_TRY: "A try! {0} reached the far rank safely.", "トライ！{0}が、いちばん奥の段にたどり着きました。";
    BY_REPETITION: "Repetition: the same position came up three times.", "千日手：同じ局面が3回あらわれました。";
    BY_NO_MOVE: "{0} had no move left.", "{0}は指せる手がなくなりました。";
    BY_RESIGNATION: "{0} resigned.", "{0}が投了しました。";
}

/// A side's name at the start of a sentence.
pub fn side(side: Side) -> Text {
    if side == Side::First { FIRST } else { SECOND }
}

pub fn player(opponent: Opponent, of: Side) -> Text {
    match opponent {
        Opponent::Human | Opponent::ByPost => side(of),
        Opponent::Computer { side, .. } if side != of => YOU,
        Opponent::Computer { strength, .. } => rivals::animal(strength).name(),
    }
}

/// A player as the subject of a sentence, such as "You" or "The first player".
pub fn subject(opponent: Opponent, of: Side) -> Text {
    match opponent {
        Opponent::Computer { .. } => player(opponent, of),
        _ if of == Side::First => THE_FIRST,
        _ => THE_SECOND,
    }
}

fn lion(owner: Text) -> Text {
    if owner == YOU { YOUR_LION } else { LION_OF.with(&[&owner]) }
}

pub fn opponent(opponent: Opponent) -> Text {
    match opponent {
        Opponent::Human => TWO_PLAYERS,
        Opponent::ByPost => BY_POST,
        Opponent::Computer { strength, .. } => rivals::animal(strength).name(),
    }
}

pub fn value(value: Value) -> Text {
    match value {
        Value::Win(plies) => WINS_IN.with(&[&plies]),
        Value::Draw => DRAWS,
        Value::Loss(plies) => LOSES_IN.with(&[&plies]),
    }
}

/// A value, with its caveat if it is not exact.
pub fn worth(verdict: Verdict) -> Text {
    hedged(value(verdict.value), verdict)
}

pub fn hedged(claim: Text, verdict: Verdict) -> Text {
    if verdict.is_exact { claim } else { UNSURE.with(&[&claim]) }
}

/// A spot's accessible name with what a coach says of one more move. Until the piece is picked up, the spot is the
/// piece's own, so the name says where the move goes.
pub fn with_worth(name: &Text, played: Move, worth: Text, is_picked_up: bool) -> Text {
    ALSO.with(&[name, &if is_picked_up { worth } else { TO.with(&[&played.to(), &worth]) }])
}

pub fn valued_step(played: Move, verdict: Verdict, before: &Position) -> Text {
    AND.with(&[&step(played, before), &worth(verdict)])
}

/// A warning of how the person to move could lose on the next move, if they could.
pub fn danger(position: &Position, opponent: Opponent) -> Option<Text> {
    let turn = position.turn();
    if (position.lion_set(turn.other()) & Squares::far_rank(turn.other())).any() {
        return Some(TRY_THREAT);
    }
    position.is_lion_attacked(turn).then(|| LION_ATTACKED.with(&[&lion(subject(opponent, turn))]))
}

/// The status for a screen reader. It is the headline together with the ending, or where the picked-up
/// piece may go, or the last move.
pub fn status(board: &Board, selection: Option<Selection>, headline: Text) -> Text {
    if let Some(ending) = board.game().ending() {
        return headline.then(&reason(ending, board.opponent()));
    }
    if let Some((spot, piece)) =
        selection.and_then(|selection| Some((selection.spot, selection.spot.piece(board.position())?)))
    {
        let squares = board.moves_from(spot).into_iter().map(|legal| ONE.with(&[&legal.to()]));
        return headline.then(&match squares.reduce(|list, next| AND.with(&[&list, &next])) {
            Some(squares) => PICKED_UP.with(&[&piece.kind, &squares]),
            None => STUCK.with(&[&piece.kind]),
        });
    }
    match board.last_step() {
        Some((last, before)) => action(last, &before).then(&headline),
        None => headline,
    }
}

pub fn square(square: Square, piece: Option<Piece>) -> Text {
    match piece {
        Some(piece) => OCCUPIED.with(&[&square, &piece.side.name(), &piece.kind.name()]),
        None => EMPTY.with(&[&square]),
    }
}

pub fn held(piece: Piece) -> Text {
    OCCUPIED.with(&[&HAND, &piece.side.name(), &piece.kind.name()])
}

/// A move in words, given the position before it.
pub fn step(played: Move, before: &Position) -> Text {
    let (name, to) = (before.mover(played).kind.name(), played.to());
    let mut text = match played.origin() {
        Origin::Board(from) => STEP.with(&[&name, &from, &to]),
        Origin::Hand(_) => DROP.with(&[&name, &to]),
    };
    if let Some(taken) = before.piece_at(played.to()) {
        text = TAKING.with(&[&text, &taken.kind.name()]);
    }
    if played.promotes() { PROMOTING.with(&[&text]) } else { text }
}

pub fn action(action: Action, before: &Position) -> Text {
    match action {
        Action::Move(played) => PLAYED.with(&[&side(before.turn()), &step(played, before)]),
        Action::Resign(loser) => PLAYED.with(&[&side(loser), &RESIGNS]),
    }
}

pub fn verdict(ending: Ending, opponent: Opponent) -> Text {
    match (ending.winner, opponent) {
        (None, _) => DRAW,
        (Some(winner), Opponent::Human | Opponent::ByPost) => WINS.with(&[&side(winner)]),
        (Some(winner), Opponent::Computer { side, .. }) if winner == side => {
            RIVAL_WINS.with(&[&player(opponent, side)])
        }
        (Some(_), Opponent::Computer { .. }) => YOU_WIN,
    }
}

pub fn reason(ending: Ending, opponent: Opponent) -> Text {
    reason_naming(ending, |side| subject(opponent, side))
}

/// Why a game has ended, with each side called by its `name`.
pub fn reason_naming(ending: Ending, name: impl Fn(Side) -> Text) -> Text {
    let Some(winner) = ending.winner else { return BY_REPETITION };
    let (text, who) = match ending.reason {
        Reason::Try => (BY_TRY, lion(name(winner))),
        Reason::Capture => (BY_CAPTURE, lion(name(winner.other()))),
        Reason::NoMove => (BY_NO_MOVE, name(winner.other())),
        Reason::Resignation => (BY_RESIGNATION, name(winner.other())),
        Reason::Repetition => return BY_REPETITION,
    };
    text.with(&[&who])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::shogi::rules::Strength;

    #[test]
    fn against_the_computer_an_ending_names_you_and_it() {
        let opponent = Opponent::Computer { strength: Strength::Perfect, side: Side::First };
        let said = |winner, why| reason(Ending { winner: Some(winner), reason: why }, opponent).to_string();
        assert_eq!(said(Side::First, Reason::Capture), "Your lion was captured.");
        assert_eq!(said(Side::First, Reason::Try), "A try! Tatsu's lion reached the far rank safely.");
        assert_eq!(said(Side::First, Reason::Resignation), "You resigned.");
        assert_eq!(said(Side::Second, Reason::NoMove), "Tatsu had no move left.");
    }
}
