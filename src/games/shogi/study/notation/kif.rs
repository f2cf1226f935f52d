//! KIF, the record that lishogi and Japanese programs use.

use super::error::NotationError;
use super::japanese::ANIMALS;
use super::list::{self, Style};
use super::scan::{Grid, is_space, take, take_named, take_one_of, take_while};
use super::transcript::Transcript;
use crate::games::shogi::rules::{
    Action, Draft, Ending, FenError, Kind, Move, Origin, Piece, Position, Reason, Shogi, Side, Square,
};
use crate::play::{Language, Record, Say, quote};

/// A drawn board's pieces in the order of [`Kind::ALL`].
const CELLS: &str = "ラきぞひに";
const RULE: &str = "+---------+";
const NO_CHICK: (&str, &str) = ("ひよこ落ち", "gle/3/1C1/ELG[] b");
/// The names of the usual start, and of one that is drawn.
const STARTS: [&str; 6] = ["どうぶつしょうぎ", "どうぶつ将棋", "動物将棋", "平手", "その他", "手数"];
/// The lines with which a record may begin.
const HEADERS: [&str; 5] = ["\n#KIF", "\n開始日時", "\n手合割", "\n先手:", "\n後手の持駒"];
/// Each side's name in an even game, and with a handicap.
const PLAYERS: [[&str; 2]; 2] = [["先手", "下手"], ["後手", "上手"]];

pub fn read(text: &str) -> Option<Result<Transcript, NotationError>> {
    let has_board = text.contains("の持駒") && text.contains('|');
    let parts = text.split_once("手数--").or_else(|| Some(text.split_at(first_move(text)?)));
    (parts.is_some() || text.contains("手合割:") || has_board).then(|| {
        let (header, body, style) = match parts {
            Some((header, body)) => (header, body, Style::Kif),
            None => (text, text, Style::Message),
        };
        let next_game = body.find("手数--").filter(|_| style == Style::Kif).map(|heading| {
            HEADERS.iter().filter_map(|header| body[..heading].find(header)).min().unwrap_or(heading)
        });
        let mut found = list::read(&body[..next_game.unwrap_or(body.len())], style);
        if next_game.is_some() {
            found.remark(list::AFTER_RESULT);
        }
        let has_animals = ANIMALS.iter().any(|(name, _)| text.contains(name));
        if !has_animals && !found.has_moves() && text.contains(['歩', '玉']) {
            return Err(NotationError::OtherGame);
        }
        found.start = read_start(header)?;
        Ok(found)
    })
}

/// Where move 1 stands in a record that has lost the heading over its moves.
fn first_move(text: &str) -> Option<usize> {
    text.match_indices("1 ").map(|(at, _)| at).find(|&at| {
        let mut rest = text[at + 1..].trim_start_matches(' ');
        text[..at].trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n')
            && Grid::KIF.take(&mut rest).and_then(|_| take_named(&mut rest, &ANIMALS)).is_some()
    })
}

fn read_start(header: &str) -> Result<Option<Draft>, NotationError> {
    if let Some((_, drawn)) = header.split_once("-+").filter(|(_, drawn)| drawn.contains('|')) {
        return read_board(header, drawn).map(Some);
    }
    let mut rest = header.split_once("手合割:").map_or("", |(_, name)| name.trim_start_matches([' ', '+']));
    match take_while(&mut rest, |c| !is_space(c)) {
        name if name.starts_with(NO_CHICK.0) => Ok(Some(NO_CHICK.1.parse()?)),
        name if name.is_empty() || STARTS.iter().any(|start| name.starts_with(start)) => Ok(None),
        name => Err(NotationError::OtherHandicap { name: quote(name) }),
    }
}

/// `drawn` is the header from the board's first row on.
fn read_board(header: &str, drawn: &str) -> Result<Draft, NotationError> {
    let (board, below) = drawn.split_once("+-").unwrap_or((drawn, drawn));
    let is_second_to_move = PLAYERS[1].iter().any(|name| below.contains(&format!("{name}番")));
    let mut draft = Draft::empty(if is_second_to_move { Side::Second } else { Side::First });
    let rows: Vec<&str> = board.split('|').skip(1).step_by(2).collect();
    if rows.len() != usize::from(Square::RANKS) {
        return Err(FenError::RankCount { ranks: rows.len() }.into());
    }
    for (rank, row) in (0..Square::RANKS).rev().zip(rows) {
        let cells = read_row(row)?;
        if cells.len() != usize::from(Square::FILES) {
            return Err(FenError::RankLength { rank: Square::RANKS - rank, squares: cells.len() }.into());
        }
        (0..).zip(cells).for_each(|(file, cell)| draft.board[Square::new(file, rank).index()] = cell);
    }
    for side in Side::ALL {
        let hand = PLAYERS[side.index()].iter().find_map(|name| header.split_once(&format!("{name}の持駒:")));
        draft.held.extend(
            read_hand(hand.map_or("", |(_, hand)| hand))?.into_iter().map(|kind| Piece { side, kind }),
        );
    }
    draft.check_set().map_err(FenError::from)?;
    Ok(draft)
}

fn not_a_piece(text: &str, length: usize) -> FenError {
    let symbol: String = text.chars().take(length).take_while(|&c| !is_space(c)).collect();
    FenError::NotAPiece { symbol: quote(&symbol) }
}

fn take_cell(rest: &mut &str) -> Option<Kind> {
    take_one_of(rest, CELLS).map(|place| Kind::ALL[usize::from(place)])
}

fn read_row(mut rest: &str) -> Result<Vec<Option<Piece>>, FenError> {
    let mut cells = Vec::new();
    loop {
        take_while(&mut rest, is_space);
        if rest.is_empty() {
            return Ok(cells);
        }
        let side = if take(&mut rest, "v") { Side::Second } else { Side::First };
        cells.push(match take_cell(&mut rest) {
            Some(kind) => Some(Piece { side, kind }),
            None if take(&mut rest, "・") => None,
            None => return Err(not_a_piece(rest, 1)),
        });
    }
}

fn read_hand(mut rest: &str) -> Result<Vec<Kind>, FenError> {
    let mut held = Vec::new();
    loop {
        take_while(&mut rest, |c| " +,".contains(c));
        let Some(kind) = take_named(&mut rest, &ANIMALS).or_else(|| take_cell(&mut rest)) else { break };
        let count = take_one_of(&mut rest, "一二三四").map_or(1, |place| place + 1);
        held.extend(std::iter::repeat_n(kind, count.into()));
    }
    let is_next_line =
        PLAYERS.as_flattened().iter().chain(&["なし", "手"]).any(|word| rest.starts_with(word));
    if is_next_line || !rest.starts_with(|c: char| !c.is_ascii() && c.is_alphabetic()) {
        Ok(held)
    } else {
        Err(not_a_piece(rest, 8))
    }
}

/// The whole line of a game, undone moves included.
pub fn write(record: &Record<Shogi>) -> String {
    let (mut record, start) = (record.clone(), record.setup().start);
    record.seek(usize::MAX);
    let mut lines = vec![format!("手合割：{}", STARTS[0])];
    if start != Position::start() {
        lines.extend(write_board(&start));
    }
    lines.extend(["先手：", "後手：", "手数----指手---------消費時間--"].map(str::to_owned));
    let (mut position, mut last, mut count) = (start, None, 0);
    for &action in record.line() {
        let Action::Move(played) = action else { continue };
        count += 1;
        lines.push(format!("{count:>4}   {}", write_move(played, &position, last)));
        (position, last) = (position.after(played), Some(played.to()));
    }
    let name = |side: Side| PLAYERS[side.index()][0];
    lines.extend(record.state().ending().map(|Ending { winner, reason }| match winner {
        None => format!("{:>4}   千日手", count + 1),
        Some(winner) if reason != Reason::Resignation => format!("まで{count}手で{}の勝ち", name(winner)),
        Some(winner) if winner != position.turn() => format!("{:>4}   投了", count + 1),
        // A numbered resignation is always that of the player to move.
        Some(winner) => format!("まで{count}手で{}の投了", name(winner.other())),
    }));
    lines.join("\n") + "\n"
}

fn write_move(played: Move, before: &Position, last: Option<Square>) -> String {
    let wide = Grid { files: "３２１", ..Grid::KIF };
    let target = if last == Some(played.to()) { "同\u{3000}".to_owned() } else { wide.name(played.to()) };
    let detail = match played.origin() {
        Origin::Hand(_) => "打".to_owned(),
        Origin::Board(from) => {
            let origin = Grid { ranks: "4321", ..Grid::KIF }.name(from);
            format!("{}({origin})", if played.promotes() { "成" } else { "" })
        }
    };
    format!("{target}{}{detail}", before.mover(played).kind.say(Language::Japanese))
}

fn write_board(position: &Position) -> Vec<String> {
    let hand = |side: Side| {
        let held = Kind::HELD.into_iter().filter(|&kind| position.hand(side, kind) > 0);
        let named = |kind: Kind| {
            format!(
                "{}{}",
                kind.say(Language::Japanese),
                if position.hand(side, kind) > 1 { "二" } else { "" }
            )
        };
        let names = held.map(named).collect::<Vec<_>>().join(" ");
        format!("{}の持駒：{}", PLAYERS[side.index()][0], if names.is_empty() { "なし" } else { &names })
    };
    let cell = |square| match position.piece_at(square) {
        Some(Piece { side, kind }) => {
            [[' ', 'v'][side.index()], CELLS.chars().nth(kind.index()).expect("each kind has a cell")]
        }
        None => [' ', '・'],
    };
    let mut lines = vec![hand(Side::Second), "  ３ ２ １".to_owned(), RULE.to_owned()];
    for (rank, name) in (0..Square::RANKS).rev().zip("一二三四".chars()) {
        let cells: String = (0..Square::FILES).flat_map(|file| cell(Square::new(file, rank))).collect();
        lines.push(format!("|{cells}|{name}"));
    }
    lines.extend([RULE.to_owned(), hand(Side::First)]);
    lines.extend((position.turn() == Side::Second).then(|| "後手番".to_owned()));
    lines
}
