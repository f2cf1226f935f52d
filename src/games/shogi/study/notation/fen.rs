//! Finds a position in one of the one-line notations among other words.

use super::error::NotationError;
use super::scan::{take, take_while};
use super::spelling::take_move;
use crate::games::shogi::rules::Draft;

/// A position, and the text on either side of it.
pub struct Located<'a> {
    pub before: &'a str,
    pub draft: Draft,
    pub after: &'a str,
}

pub fn find(text: &str) -> Option<Result<Located<'_>, NotationError>> {
    if let Ok(draft) = text.parse() {
        return Some(Ok(Located { before: "", draft, after: "" }));
    }
    let is_in_board = |c: char| c.is_ascii_alphanumeric() || "+-/".contains(c);
    let mut rest = text;
    while !rest.is_empty() {
        take_while(&mut rest, |c| !is_in_board(c));
        let at = text.len() - rest.len();
        let Some((start, board)) = board_in(take_while(&mut rest, is_in_board)) else { continue };
        let (before, mut after) = (&text[..at + start], &text[at + start + board.len()..]);
        if is_board(board, after) && !before.ends_with(['.', '/']) {
            let draft = take_rest(board, &mut after).parse();
            return Some(draft.map(|draft| Located { before, draft, after }).map_err(NotationError::Fen));
        }
    }
    None
}

fn is_clausecker(board: &str) -> bool {
    matches!(board.as_bytes(), [b'S' | b'G' | b's' | b'g', b'/', ..]) && !board.contains(['1', '2', '3'])
}

/// The part of a word that has slashes, and where it starts. A plus ends it, unless that marks a hen.
fn board_in(word: &str) -> Option<(usize, &str)> {
    let slash = word.find('/')?;
    let is_space =
        |&at: &usize| !word[at + 1..].starts_with(['c', 'C', 'p', 'P']) || word[..at].ends_with("fen");
    let pluses = || word.match_indices('+').map(|(at, _)| at);
    let start = pluses().rfind(|at| *at < slash && is_space(at)).map_or(0, |at| at + 1);
    let has_no_hens = word[start..].starts_with("S/") || word[start..].starts_with("G/");
    let end = pluses().find(|at| *at > slash && (has_no_hens || is_space(at))).unwrap_or(word.len());
    Some((start, &word[start..end]))
}

/// Whether it is so nearly a board that the player should hear what is wrong with it. A date or another
/// game's rows have slashes too, but no lion.
fn is_board(board: &str, after: &str) -> bool {
    let count = |set: &str| board.chars().filter(|c| set.contains(c.to_ascii_uppercase())).count();
    let has_gaps = count("123-") > 0;
    (2..=6).contains(&count("/"))
        && 5 * count("LGECHKRBPS1234+-/") >= 4 * board.len()
        && (after.starts_with('[') || has_gaps && count("LK") > 0)
}

/// Takes the hands, the turn and the counters that follow a board, and gives the whole position.
fn take_rest(board: &str, rest: &mut &str) -> String {
    let mut position = board.to_owned();
    if is_clausecker(board) {
        return position;
    }
    let mut after = rest.trim_start_matches(' ');
    let has_brackets = take(&mut after, "[");
    if has_brackets {
        let hands = take_while(&mut after, |c| c != ']' && c != '\n');
        position += &format!("[{hands}{}", if take(&mut after, "]") { "]" } else { "" });
        *rest = after;
    }
    let mut take_word = |fits: &dyn Fn(&str, &str) -> bool| {
        let mut after = rest.trim_start_matches(|c: char| c.is_whitespace() || "+_".contains(c));
        let is_move = take_move(&mut &*after).is_some();
        let word = take_while(&mut after, |c| c.is_ascii_alphanumeric() || c == '-');
        let is_taken = !is_move && !word.is_empty() && fits(word, after);
        if is_taken {
            (position, *rest) = (format!("{position} {word}"), after);
        }
        is_taken
    };
    take_word(&|word, _| word.len() == 1);
    let is_hand = |word: &str| {
        let count = |set: &str| word.chars().filter(|c| set.contains(c.to_ascii_uppercase())).count();
        word == "-" || count("RBP") > 0 && 2 * count("RBP12") >= word.len() + usize::from(word.len() > 2)
    };
    // Whatever stands between the turn and the move number is the hand, however it is mistyped.
    let is_counted = |word: &str, after: &str| {
        let mut after = after.trim_start_matches([' ', '+', '_']);
        word != "moves"
            && !take_while(&mut after, |c| c.is_ascii_digit()).is_empty()
            && after.trim().is_empty()
    };
    if has_brackets || take_word(&|word, after| is_hand(word) || is_counted(word, after)) {
        let is_counter = |word: &str, after: &str| {
            word == "-"
                || word.parse::<u32>().is_ok() && !after.starts_with(|c: char| c == '.' || c.is_alphabetic())
        };
        (0..4).take_while(|_| take_word(&is_counter)).for_each(drop);
    }
    position
}
