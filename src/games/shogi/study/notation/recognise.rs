//! Tells which notation a text is in.

use percent_encoding::percent_decode_str;

use super::error::NotationError;
use super::fen::Located;
use super::list::{self, Style};
use super::transcript::Transcript;
use super::{clausecker, fen, kif, pgn, sites, tanaka};
use crate::games::shogi::rules::Draft;
use crate::play::text::texts;
use crate::play::{fenced, plain};

texts! {
    BESIDE_POSITION: "The moves beside the position cannot be played from it, so they were left out.", "局面のそばの手は、その局面から指せないので読みとばしました。";
    BEFORE_POSITION: "The moves before the position were left out.", "局面より前の手は読みとばしました。";
}

type Reading = Option<Result<Transcript, NotationError>>;

/// Reads a game or a position, or gives nothing if the text does not look like one. `style` is that of a
/// list of moves that has no header to give it another.
pub fn recognise(text: &str, style: Style) -> Reading {
    let text = plain(text);
    // The words around a code fence may mention moves too.
    let whole = || unfenced(&text.replace("```", "\n"), style);
    match fenced(&text).and_then(|code| unfenced(&code, style)) {
        Some(Ok(position)) if position.is_position() => Some(Ok(played_on(position, whole()))),
        code => code.or_else(whole),
    }
}

/// A position, with the moves that stand beside it if they can be played from there.
fn played_on(position: Transcript, beside: Reading) -> Transcript {
    let Some(Ok(mut game)) = beside.filter(|beside| beside.as_ref().is_ok_and(Transcript::has_moves)) else {
        return position;
    };
    game.start = position.start.clone();
    match game.play() {
        Ok(_) => game,
        Err(_) => Transcript { remarks: vec![BESIDE_POSITION], ..position },
    }
}

fn unfenced(text: &str, style: Style) -> Reading {
    let decoded =
        percent_decode_str(text).decode_utf8().map_or_else(|_| text.to_owned(), |decoded| plain(&decoded));
    // A record's header may hold the address of its game.
    kif::read(&decoded).or_else(|| pgn::read(&decoded)).or_else(|| {
        match sites::read(text).or_else(|| sites::read(&decoded)) {
            Some(Err(no_moves @ NotationError::OnlyAnId { .. })) => {
                headless(&decoded, style).or(Some(Err(no_moves)))
            }
            Some(Ok(position)) if position.is_position() => {
                Some(Ok(played_on(position, Some(Ok(list::read(&decoded, style))))))
            }
            Some(address) => Some(address),
            None => headless(&decoded, style),
        }
    })
}

/// Reads a list of moves, a position, or a position and the moves from it.
fn headless(text: &str, style: Style) -> Reading {
    let session = clausecker::played_game(text);
    let text = session.as_deref().unwrap_or(text);
    let moves = |text: &str| match tanaka::played_line(text) {
        Some(line) => list::read(&line, Style::Bare),
        None => list::read(text, style),
    };
    let position =
        tanaka::find_board(text).or_else(|| clausecker::find_board(text)).or_else(|| fen::find(text));
    match position {
        Some(Ok(Located { before, draft, after })) => {
            Some(Ok(join(list::read(before, Style::Message), draft, moves(after))))
        }
        Some(Err(problem)) => Some(Err(problem)),
        None => {
            let found = moves(text);
            let is_game = found.has_moves() && !has_grid(text) || text.contains("startpos");
            (is_game || style == Style::Bare && !found.is_position()).then_some(Ok(found))
        }
    }
}

/// A position that the moves before it lead to is only a picture of their game. Any other is a start.
fn join(mut before: Transcript, position: Draft, after: Transcript) -> Transcript {
    let has_moves = before.has_moves();
    if has_moves
        && before
            .play()
            .is_ok_and(|(game, _)| Draft::from(game.state().position()).to_string() == position.to_string())
    {
        before.extend(after);
        return before;
    }
    let mut found = Transcript { start: Some(position), ..after };
    found.remarks.extend(has_moves.then_some(BEFORE_POSITION));
    found
}

/// Whether a text has rows of dots, as another game's map has. Its words may name squares too.
fn has_grid(text: &str) -> bool {
    let is_row = |row: &&str| {
        row.len() > 2 && !row.contains(' ') && 2 * row.matches(['.', '#', '~']).count() > row.len()
    };
    text.split(['\n', '/']).map(str::trim).filter(is_row).count() > 1
}
