//! What Animal Shogi finds in pasted text: a game, which opens in the review, or a position, which opens in
//! the editor.

use super::notation::{NotationError, Style, Transcript, recognise};
use super::{Lesson, PuzzleId};
use crate::games::shogi::rules::{Draft, Position, Shogi};
use crate::play::text::texts;
use crate::play::{Found, Game, Link, MAX_TEXT_BYTES, Reader, Record, Text, plain, quote};

texts! {
    ONLY_POSITION: "Only the game's last position was put in the editor.", "局面づくりに読み込んだのは、対局の最後の局面だけです。";
    UNUSED: "This screen has no use for the link's {0}, so that was left out.", "リンクの{0}はこの画面では使わないので、読みとばしました。";
}

/// The key whose value is the position being edited.
pub const EDIT_KEY: &str = "edit";
/// The key whose value is the number of moves after which a review opens.
pub const REVIEW_KEY: &str = "review";
const FEN_KEY: &str = "fen";
const MOVES_KEY: &str = "moves";

pub const READER: Reader = Reader {
    keys: &[
        "opponent",
        "rival",
        "side",
        FEN_KEY,
        "coach",
        "plain",
        "guard",
        Lesson::KEY,
        REVIEW_KEY,
        EDIT_KEY,
        "puzzle",
        "win",
    ],
    headers: &["手数--", "手合割", "[Event ", "[Site ", "[Variant ", "[FEN "],
    link: read_link,
    text: |text, is_expected| match recognise(text, Style::Message) {
        Some(transcript) => Some(transcript.map_err(Text::from).and_then(open)),
        None => is_expected.then(|| Err(unrecognised(text).into())),
    },
};

pub fn editor_link(draft: &Draft) -> Link {
    let mut link = Link::new(Shogi::NAME);
    link.set("v", Shogi::VERSION);
    link.set(EDIT_KEY, draft);
    link
}

fn open(transcript: Transcript) -> Result<Found, Text> {
    if transcript.is_position() {
        let remarks = transcript.play().map_or(transcript.remarks.clone(), |(_, remarks)| remarks);
        return Ok(Found { link: editor_link(&transcript.start_or_usual()), remarks });
    }
    let (record, remarks) = transcript.play()?;
    let mut link = record.link();
    link.set(REVIEW_KEY, transcript.shown.min(record.line().len()));
    Ok(Found { link, remarks })
}

/// A text with slashes was probably meant as a position, whose reader can say more exactly what is wrong.
fn unrecognised(text: &str) -> NotationError {
    match plain(text).parse::<Draft>() {
        Err(problem) if text.contains('/') && !text.contains("://") => problem.into(),
        _ => NotationError::Unrecognised { text: quote(text) },
    }
}

fn read_position(text: &str) -> Result<Transcript, NotationError> {
    recognise(text, Style::Message).unwrap_or_else(|| Err(unrecognised(text)))
}

fn read_link(mut link: Link) -> Result<Found, Text> {
    link.check_version(Shogi::VERSION)?;
    let unused: &[&str] = match link.get(EDIT_KEY) {
        _ if PuzzleId::is_named_in(&link) || link.has(Lesson::KEY) => &[EDIT_KEY, FEN_KEY, MOVES_KEY],
        Some(_) => &[FEN_KEY, MOVES_KEY],
        None => return read_game(link),
    };
    let unused: Vec<&str> = unused.iter().copied().filter(|key| link.get(key).is_some()).collect();
    unused.iter().for_each(|key| link.remove(key));
    let mut remarks =
        Vec::from_iter((!unused.is_empty()).then(|| UNUSED.with(&[&quote(&unused.join(", "))])));
    if let Some(text) = link.get(EDIT_KEY).filter(|text| text.parse::<Draft>().is_err()) {
        let transcript = read_position(text)?;
        if transcript.is_position() {
            link.set(EDIT_KEY, transcript.start_or_usual());
        } else {
            link.set(EDIT_KEY, transcript.play()?.0.state().position());
            remarks.push(ONLY_POSITION);
        }
    }
    Ok(Found { link, remarks })
}

/// Rewrites `fen` and `moves`, either of which may hold a whole record. The other keys stay as they are.
fn read_game(mut link: Link) -> Result<Found, Text> {
    let moves = link.get(MOVES_KEY).unwrap_or_default();
    // Only Goraku's own records may be this long.
    if moves.len() > MAX_TEXT_BYTES || Record::<Shogi>::from_link(&link).is_ok() {
        return Ok(link.into());
    }
    let mut transcript = link.get(FEN_KEY).map(read_position).transpose()?.unwrap_or_default();
    match recognise(moves, Style::Bare).transpose()? {
        Some(listed) => {
            let starts = [&transcript, &listed].map(|each| each.start.as_ref().map(Draft::to_string));
            if matches!(&starts, [Some(given), Some(own)] if given != own || !transcript.is_position()) {
                return Err(NotationError::TwoStarts.into());
            }
            transcript.start = transcript.start.or(listed.start.clone());
            transcript.extend(listed);
        }
        None if moves.is_empty() => {}
        None => return Ok(link.into()),
    }
    let (record, remarks) = transcript.play()?;
    link.remove(FEN_KEY);
    if record.setup().start != Position::start() || record.line().is_empty() {
        link.set(FEN_KEY, record.setup().start);
    }
    Ok(Found { link: link.with_actions(&record.spell(0..record.line().len())), remarks })
}
