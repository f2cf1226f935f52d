//! The boards and the sessions that clausecker/dobutsu prints.

use super::error::NotationError;
use super::fen::Located;
use super::scan::{take, take_while};

/// Finds a board whose rows look like `4|ELG| C *`. Each hand is beside its player's own rank, and a star
/// marks the player to move.
pub fn find_board(text: &str) -> Option<Result<Located<'_>, NotationError>> {
    let (before, mut rest) = text.split_at(text.find("1|")?);
    let (mut rows, mut hands, mut turn) = (String::new(), String::new(), None);
    for (number, player) in [("1|", "G"), ("2|", ""), ("3|", ""), ("4|", "S")] {
        let (row, after) = rest.split_once(number)?.1.split_once('|').filter(|(row, _)| row.len() <= 4)?;
        rows += &format!("/{}", if row.trim().is_empty() { "---".to_owned() } else { row.replace(' ', "-") });
        rest = after;
        let beside = take_while(&mut rest, |c| "GECgec *".contains(c));
        hands.extend(beside.chars().filter(char::is_ascii_alphabetic));
        turn = turn.or(Some(player).filter(|player| !player.is_empty() && beside.contains('*')));
    }
    let draft = turn
        .ok_or(NotationError::NoTurnMark)
        .and_then(|turn| format!("{turn}{rows}/{hands}").parse().map_err(NotationError::Fen));
    Some(draft.map(|draft| Located { before, draft, after: rest }))
}

/// The start and the moves of the last game of a session, unless the text is no session. A session also
/// shows boards and lists moves that were not played.
pub fn played_game(text: &str) -> Option<String> {
    if ![". move is : ", "Loading tablebase", ". show "].iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let (mut start, mut moves) = ("", Vec::new());
    for line in text.lines().map(str::trim) {
        let mut command = line;
        let has_prompt =
            !take_while(&mut command, |c| c.is_ascii_digit()).is_empty() && take(&mut command, ". ");
        if line.contains(". move is : ") {
            let replies = line.split(". move is : ").skip(1);
            moves.extend(
                replies.map(|reply| reply.split_at_checked(7).map_or(reply, |(played, _)| played).trim()),
            );
        } else if line.starts_with("Error (") {
            moves.pop_if(|typed| line.ends_with(*typed));
        } else if has_prompt {
            match command.split_once(' ').unwrap_or((command, "")) {
                ("new" | "setup", position) => (start, moves) = (position, Vec::new()),
                ("undo", _) => moves.truncate(moves.len().saturating_sub(1)),
                ("remove", _) => moves.truncate(moves.len().saturating_sub(2)),
                _ if command.starts_with(char::is_uppercase) => moves.push(command),
                _ => {}
            }
        }
    }
    Some(format!("{} {}", if start.is_empty() { "startpos" } else { start }, moves.join(" ")))
}
