//! The game in words, for screen readers.

use super::lane::Lane;
use super::layout::BoardLayout;
use crate::games::chains::rules::field::{COLUMNS, Cell, Field, Spot};
use crate::games::chains::rules::{Board, Phase, Seat};
use crate::games::chains::scenes::shared::words;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Canvas;
use crate::ui::words::{join, sentence};

texts! {
    FIELD: "Field of {0}, from the floor up.", "{0}のフィールド、下から順に。";
    OWN_FIELD: "Your field, from the floor up.", "あなたのフィールド、下から順に。";
    COLUMN: "Column {0}: {1}.", "{0}列目：{1}。";
    NEXT: "Next: {0}, then {1}.", "次は{0}、その次は{1}。";
    STEERING: "Pair {0}: {1}.", "{0}手目：{1}。";
    CHAINING: "Chain of {0}!", "{0}連鎖！";
    LAST_CHAIN: "Last chain: {0}.", "前の連鎖：{0}。";
    SCORE: "Score: {0}.", "スコア：{0}。";
    GHOST_SCORE: "Ghost: {0}.", "ゴースト：{0}。";
    WAITING: "Garbage waiting: {0}.", "予告おじゃま：{0}。";
    ROUND_OVER: "Round {0} is over.", "{0}本目が終わりました。";
}

fn field(heading: Text, field: &Field) -> Text {
    (0..COLUMNS).fold(heading, |said, column| {
        let cells = (0..field.rows().total()).map(|row| field.get(Spot { column, row }));
        let mut cells = cells.filter(|&cell| cell != Cell::Empty).map(words::cell).peekable();
        let cells = if cells.peek().is_some() { words::list(cells) } else { words::cell(Cell::Empty) };
        said.then(&COLUMN.with(&[&(column + 1), &cells]))
    })
}

/// Caches each field's description, since putting a field into words is too much work for every frame.
#[derive(Default)]
pub struct Speech([Option<(Field, Text)>; 2]);

impl Speech {
    /// `owner` names whoever has the field, unless that is the listener.
    pub fn update(&mut self, seat: Seat, shown: &Field, owner: impl FnOnce() -> Option<Text>) {
        let slot = &mut self.0[seat.index()];
        if slot.as_ref().is_none_or(|(said, _)| said != shown) {
            *slot = Some((*shown, field(owner().map_or(OWN_FIELD, |name| FIELD.with(&[&name])), shown)));
        }
    }

    pub fn announce(&self, canvas: &mut Canvas, board: &Board, seat: Seat, place: BoardLayout) {
        if let Some((_, text)) = &self.0[seat.index()] {
            canvas.announce(place.grid.rect, text.clone());
        }
        let [first, second] = board.next().map(words::pair);
        canvas.announce(place.next, NEXT.with(&[&first, &second]));
        canvas.announce(place.scoreboard, SCORE.with(&[&words::figure(board.score())]));
    }
}

/// The status line about one field, with the score of any ghost that it races.
pub fn status(Lane { view, seat, animation, .. }: Lane, ghost: Option<u64>) -> Text {
    let board = view.game.board(seat);
    let doing = match (view.falling(seat), board.phase()) {
        (_, Phase::Ready) => return sentence(&words::READY),
        (_, Phase::Ended) => {
            return ROUND_OVER.with(&[&view.game.round()]).then(&sentence(&words::summary(view.game)));
        }
        (Some(falling), _) => {
            let placed = words::placed(falling.pair, falling.pose.placement());
            Some(STEERING.with(&[&(board.placed() + 1), &placed]))
        }
        (None, _) => (board.chain().length > 0).then(|| CHAINING.with(&[&board.chain().length])),
    };
    let last_chain = animation.board(seat).last_chain;
    let parts = [
        doing,
        Some(SCORE.with(&[&words::figure(board.score())])),
        ghost.map(|score| GHOST_SCORE.with(&[&words::figure(score)])),
        (last_chain > 0).then(|| LAST_CHAIN.with(&[&last_chain])),
        (board.waiting() > 0).then(|| WAITING.with(&[&board.waiting()])),
    ];
    join(parts.into_iter().flatten()).unwrap_or_default()
}
