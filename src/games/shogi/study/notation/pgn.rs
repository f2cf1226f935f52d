//! PGN, the record that pychess and Fairy-Stockfish use.

use super::error::NotationError;
use super::fen;
use super::list::{self, Style};
use super::results::SCORES;
use super::scan::{is_space, take, take_named, take_while};
use super::spelling::PGN_LETTERS;
use super::transcript::{Claim, Transcript};
use super::written::origins;
use crate::games::shogi::rules::{Action, FenError, Move, Origin, Position, Reason, Shogi, Side};
use crate::play::{Record, quote};

const LINE_LENGTH: usize = 79;

/// Takes the start of a tag, such as `[Event "`, and gives its name.
fn take_tag_name<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut after = rest.strip_prefix('[')?;
    let name = take_while(&mut after, |c| c.is_ascii_alphanumeric());
    take_while(&mut after, is_space);
    (!name.is_empty() && take(&mut after, "\"")).then(|| *rest = after).map(|()| name)
}

pub fn read(text: &str) -> Option<Result<Transcript, NotationError>> {
    let mut rest = text
        .match_indices('[')
        .map(|(at, _)| &text[at..])
        .find(|tag| take_tag_name(&mut &**tag).is_some())?;
    let mut tags = Vec::new();
    while let Some(name) = take_tag_name(&mut rest) {
        let closes = |&(at, _): &(usize, &str)| rest[at + 1..].trim_start_matches(' ').starts_with(']');
        let Some((end, _)) = rest.match_indices('"').find(closes) else {
            return Some(Err(NotationError::Unrecognised { text: quote(&format!("[{name} \"{rest}")) }));
        };
        tags.push((name, &rest[..end]));
        rest = rest[end + 1..].trim_start_matches(' ')[1..].trim_start_matches(is_space);
    }
    let tag = |wanted: &str| {
        tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| *value)
    };
    ["Event", "Variant", "FEN", "White", "Result"].into_iter().find_map(tag)?;
    let next_game =
        rest.match_indices("\n[").map(|(at, _)| at).find(|&at| take_tag_name(&mut &rest[at + 1..]).is_some());
    let mut found = read_game(&rest[..next_game.unwrap_or(rest.len())], &tag);
    if let Some(found) = found.as_mut().ok().filter(|_| next_game.is_some()) {
        found.remark(list::AFTER_RESULT);
    }
    Some(found)
}

fn read_game<'a>(moves: &str, tag: &dyn Fn(&str) -> Option<&'a str>) -> Result<Transcript, NotationError> {
    let says = |name, word| tag(name).map(|value| value.to_ascii_lowercase().contains(word));
    let start = match tag("FEN").map(|text| (text, fen::find(text))) {
        Some((_, Some(Ok(located)))) => Some(located.draft),
        _ if says("Variant", "butsu") == Some(false) && says("Variant", "animal") == Some(false) => {
            return Err(NotationError::OtherGame);
        }
        Some((_, Some(Err(problem)))) => return Err(problem),
        Some((text, None)) => return Err(FenError::NotAPosition { text: quote(text) }.into()),
        None => None,
    };
    let mut found = Transcript { start, ..list::read(moves, Style::Pgn) };
    let tagged = tag("Result").and_then(|score| Some((take_named(&mut &*score, &SCORES)?, score.to_owned())));
    found.result = found.result.or(tagged).map(|(claim, score)| match claim {
        Claim::Wins(winner) if says("Termination", "resign") == Some(true) => {
            (Claim::Resigns(Some(winner.other())), score)
        }
        _ => (claim, score),
    });
    Ok(found)
}

/// The whole line of a game, undone moves included.
pub fn write(record: &Record<Shogi>) -> String {
    let (mut record, start) = (record.clone(), record.setup().start);
    record.seek(usize::MAX);
    let ending = record.state().ending();
    let score = SCORES[ending.map_or(3, |ending| ending.winner.map_or(2, Side::index))].0;
    let fen = start.to_string().replace("[]", "[-]").replace(" - - ", " ");
    let mut tags = vec![("Event", "Goraku game"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "-")];
    tags.extend([("White", "?"), ("Black", "?"), ("Result", score), ("Variant", "Dobutsu")]);
    tags.extend([("FEN", fen.as_str()), ("SetUp", "1")]);
    tags.extend(
        ending.filter(|ending| ending.reason == Reason::Resignation).map(|_| ("Termination", "resignation")),
    );

    let (mut words, mut position) = (Vec::new(), start);
    for (ply, &action) in (start.turn().index()..).zip(record.line()) {
        let Action::Move(played) = action else { continue };
        let number = match position.turn() {
            Side::First => format!("{}. ", ply / 2 + 1),
            Side::Second if words.is_empty() => "1... ".to_owned(),
            Side::Second => String::new(),
        };
        words.push(number + &write_move(played, &position));
        position = position.after(played);
    }
    let mut lines: Vec<String> = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]")).collect();
    lines.push(String::new());
    for word in words.into_iter().chain([score.to_owned()]) {
        match lines.last_mut() {
            Some(line) if !line.is_empty() && line.len() + word.len() < LINE_LENGTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word),
        }
    }
    lines.join("\n") + "\n"
}

fn write_move(played: Move, before: &Position) -> String {
    let Origin::Board(from) = played.origin() else { return played.to_string() };
    let (kind, to, origin) = (before.mover(played).kind, played.to(), from.to_string());
    let which = match origins(before, kind, to).into_iter().find(|&rival| rival != from) {
        None => "",
        Some(rival) if rival.file() != from.file() => &origin[..1],
        Some(_) => &origin[1..],
    };
    let capture = if before.piece_at(to).is_some() { "x" } else { "" };
    let letter = &PGN_LETTERS[kind.index()..=kind.index()];
    format!("{letter}{which}{capture}{to}{}", if played.promotes() { "=H" } else { "" })
}
