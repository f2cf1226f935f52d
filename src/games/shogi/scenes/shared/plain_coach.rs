//! The coach for beginners, which calls each move safe, danger or winning, and shows why with an arrow.

use super::banner::Note;
use super::board::Board;
use super::layout::{Layout, Spot};
use super::sprites::Selection;
use super::{marks, words};
use crate::games::shogi::art::board::{ADVICE, DANGER};
use crate::games::shogi::art::signs::{GOLD, SAFE};
use crate::games::shogi::study::{MoveOutlook, Outlook};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{INK, WHITE};
use crate::ui::{Canvas, Cut, Ink, Rect, around, vec2};

texts! {
    IS_DANGER: "danger", "あぶない";
    IS_SAFE: "safe", "あんぜん";
    IS_WINNING: "winning", "かてる";
    WAITING: "The coach marks each move on your turn.", "あなたの番に、コーチが一手ずつしるしをつけます。";
    CAN_WIN: "Winning: {0}.", "かてる手：{0}。";
    ALL_SAFE: "Every move is safe for now.", "いまは、どの手もあんぜんです。";
    SOME_DANGER: "Pick up a piece to see where the danger is.", "駒を持つと、あぶないマスがわかります。";
    ALL_DANGER: "Every move is in danger. Undo can save you.", "どの手もあぶないです。「戻す」でやり直せます。";
    THREAT: "Danger on {0}: then {1}.", "{0}はあぶない：つぎに{1}。";
    FOLLOW_UP: "Winning on {0}: next, {1}.", "{0}でかてる：つぎに{1}。";
}

pub fn word(outlook: Outlook) -> Text {
    match outlook {
        Outlook::Danger => IS_DANGER,
        Outlook::Safe => IS_SAFE,
        Outlook::Winning => IS_WINNING,
    }
}

/// An accessible name with an outlook added.
pub fn named(name: &Text, outlook: Outlook) -> Text {
    words::ALSO.with(&[name, &word(outlook)])
}

/// The outlooks of the moves of the piece on a spot, with the best first.
fn moves_of<'a>(board: &Board<'a>, spot: Spot) -> impl Iterator<Item = &'a MoveOutlook> + use<'a> {
    let origin = spot.origin(board.position());
    board.outlooks.iter().filter(move |each| Some(each.played.origin()) == origin)
}

/// The move whose reason is put in words: the picked-up piece's best one that has a reason.
fn explained<'a>(board: &Board<'a>, selection: Option<Selection>) -> Option<&'a MoveOutlook> {
    moves_of(board, selection?.spot).find(|each| each.reason.is_some())
}

pub fn note(board: &Board, selection: Option<Selection>) -> Note {
    if let Some(each @ &MoveOutlook { reason: Some((before, next)), .. }) = explained(board, selection) {
        let text = if each.outlook() == Outlook::Danger { THREAT } else { FOLLOW_UP };
        return Note::plain(text.with(&[&each.played.to(), &words::step(next, &before)]));
    }
    let Some((best, worst)) = board.outlooks.first().zip(board.outlooks.last()) else {
        return Note::plain(WAITING);
    };
    Note::plain(match (best.outlook(), worst.outlook()) {
        (Outlook::Winning, _) => CAN_WIN.with(&[&words::step(best.played, board.position())]),
        (Outlook::Danger, _) => ALL_DANGER,
        (_, Outlook::Danger) => SOME_DANGER,
        _ => ALL_SAFE,
    })
}

/// Draws the reasons for the picked-up piece's moves, or only for the square that it is dragged over. With
/// nothing picked up, it points out a winning move, or else whatever attacks the lion.
pub fn draw_reasons(canvas: &mut Canvas, board: &Board, layout: &Layout, selection: Option<Selection>) {
    let (position, Some(best)) = (board.position(), board.outlooks.first()) else { return };
    match selection {
        Some(selection) => {
            let aimed = selection.pointer.and_then(|pointer| layout.spot_at(pointer));
            let mut shown: Vec<_> = moves_of(board, selection.spot).collect();
            if shown.iter().any(|each| Some(Spot::Board(each.played.to())) == aimed) {
                shown.retain(|each| Some(Spot::Board(each.played.to())) == aimed);
            }
            shown.into_iter().for_each(|each| draw_reason(canvas, layout, each, 0.6));
        }
        None if best.outlook() == Outlook::Winning => {
            marks::draw_move(canvas, layout, position, best.played, ADVICE, 0.8)
        }
        None => marks::draw_attacks(canvas, layout, position, position.turn()),
    }
}

/// Draws the threat in red, or the winning follow-up in purple.
pub fn draw_reason(canvas: &mut Canvas, layout: &Layout, each: &MoveOutlook, weight: f32) {
    if let Some((before, next)) = each.reason {
        let colour = if each.outlook() == Outlook::Danger { DANGER } else { ADVICE };
        marks::draw_move(canvas, layout, &before, next, colour, weight);
    }
}

/// Draws a spot's badge and returns its accessible name, just as the exact coach does.
pub fn mark(
    canvas: &mut Canvas,
    board: &Board,
    layout: &Layout,
    selection: Option<Selection>,
    spot: Spot,
    mut name: Text,
) -> Text {
    let moves = moves_of(board, selection.map_or(spot, |selection| selection.spot));
    for (index, each) in
        moves.filter(|each| selection.is_none() || Spot::Board(each.played.to()) == spot).enumerate()
    {
        if index == 0 {
            draw_badge(canvas, layout.badge(spot), each.outlook());
        }
        name = words::with_worth(&name, each.played, word(each.outlook()), selection.is_some());
    }
    name
}

/// Draws an outlook's sign, with its word if there is room.
pub fn draw_badge(canvas: &mut Canvas, place: Rect, outlook: Outlook) {
    let (face, ink) = match outlook {
        Outlook::Danger => (DANGER, WHITE),
        Outlook::Safe => (SAFE, WHITE),
        Outlook::Winning => (GOLD, INK),
    };
    let (text, size) = (word(outlook), (place.h * 0.6).max(11.0));
    let width = canvas.text_width(&text, size) + place.h + 7.0;
    if width > place.w {
        return canvas.art(outlook, place.fit(1.0).inset(-2.0));
    }
    let mut badge = around(place.center(), vec2(width, place.h));
    canvas.fill(badge, badge.h / 2.0, WHITE);
    canvas.fill(badge.inset(1.5), badge.h / 2.0 - 1.5, face);
    canvas.art(outlook, badge.cut_left(badge.h).inset(-1.0));
    canvas.one_line(&text, badge.offset(vec2(-2.0, 0.0)), Ink::new(size, ink));
}
