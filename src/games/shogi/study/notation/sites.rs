//! The addresses of lishogi's and pychess's analysis boards and editors.

use percent_encoding::percent_decode_str;

use super::error::NotationError;
use super::fen;
use super::list::{self, Style};
use super::scan::Grid;
use super::spelling::USI_LETTERS;
use super::transcript::Transcript;
use crate::games::shogi::rules::{Action, Draft, FenError, Kind, Origin, Position, Shogi, Side};
use crate::play::{Record, find_address, quote, without_closing_marks};

const HOSTS: [&str; 2] = ["lishogi.org", "pychess.org"];

/// Reads the first address at either site. A game's own page gives [`NotationError::OnlyAnId`].
pub fn read(text: &str) -> Option<Result<Transcript, NotationError>> {
    let address = find_address(text, &HOSTS)?;
    let site = if address.to_ascii_lowercase().starts_with(HOSTS[0]) { "lishogi" } else { "pychess" };
    Some(read_address(&percent_decode_str(without_closing_marks(&address)).decode_utf8_lossy(), site))
}

fn read_address(address: &str, site: &'static str) -> Result<Transcript, NotationError> {
    let (address, ply) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let page = ["/analysis", "/editor"].iter().find_map(|page| path.split_once(page));
    let (_, page) = page.ok_or(NotationError::OnlyAnId { site })?;
    let page = page.trim_matches('/');
    let (variant, in_path) = page.split_once('/').unwrap_or((page, ""));
    if !variant.eq_ignore_ascii_case("dobutsu") {
        return Err(NotationError::OtherGame);
    }
    let value = |key| query.split(['&', '?']).find_map(|pair| pair.strip_prefix(key));
    let position = value("sfen=").or(value("fen=")).unwrap_or(in_path).replace('.', "+");
    let mut found = list::read(value("moves=").unwrap_or_default(), Style::Bare);
    if !position.is_empty() {
        let unread =
            || position.parse::<Draft>().err().unwrap_or(FenError::NotAPosition { text: quote(&position) });
        found.start = Some(fen::find(&position).ok_or_else(unread)??.draft);
    }
    // lishogi counts the plies from the position's move number, which is its last word.
    let first_number =
        position.rsplit(['_', ' ']).next().and_then(|word| word.parse().ok()).unwrap_or(1_usize);
    found.shown = ply.parse().unwrap_or(0_usize).saturating_sub(first_number.saturating_sub(1));
    Ok(found)
}

/// The address of lishogi's analysis board with the whole line of a game, at the record's present move.
pub fn lishogi_address(record: &Record<Shogi>) -> String {
    let spell = |action: &Action| {
        let Action::Move(played) = action else { return None };
        let origin = match played.origin() {
            Origin::Board(from) => Grid::USI.name(from),
            Origin::Hand(kind) => format!("{}*", letter(kind)),
        };
        Some(format!("{origin}{}{}", Grid::USI.name(played.to()), if played.promotes() { "+" } else { "" }))
    };
    let (moves, start): (Vec<_>, _) =
        (record.line().iter().filter_map(spell).collect(), record.setup().start);
    let mut address = format!("https://{}/analysis/dobutsu", HOSTS[0]);
    if start != Position::start() {
        address += &format!("/{}", sfen(&start));
    }
    if !moves.is_empty() {
        address += &format!("?moves={}#{}", moves.join("_"), record.actions().len().min(moves.len()));
    }
    address.replace('+', "%2B")
}

fn letter(kind: Kind) -> &'static str {
    &USI_LETTERS[kind.index()..=kind.index()]
}

fn sfen(position: &Position) -> String {
    let swap = |c: char| "LGEClgec".find(c).map_or(c, |at| char::from(b"KRBPkrbp"[at]));
    let board: String = position.to_string().chars().take_while(|&c| c != '[').map(swap).collect();
    let mut hands = String::new();
    for side in Side::ALL {
        for kind in Kind::HELD.into_iter().filter(|&kind| position.hand(side, kind) > 0) {
            hands += if position.hand(side, kind) > 1 { "2" } else { "" };
            hands += &if side == Side::First {
                letter(kind).to_owned()
            } else {
                letter(kind).to_ascii_lowercase()
            };
        }
    }
    format!(
        "{board}_{}_{}_1",
        ["b", "w"][position.turn().index()],
        if hands.is_empty() { "-" } else { &hands }
    )
}
