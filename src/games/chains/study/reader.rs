//! What Chains finds in pasted text: a field for the lab, or another simulator's puzzle or match record.

use super::custom::{CustomAttempt, CustomPuzzle, GOAL, RECORD};
use super::import_turns::{self, Tail};
use super::{first_chain, ghost, import, practice, puzzles, review, school};
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::{COLUMNS, Rows};
use crate::play::text::texts;
use crate::play::{Found, Game, Link, Reader, Text, plain, quote, read_block, with_dots_to_fit};

texts! {
    CUT_SHORT: "This link stops half way through its last pair, so that pair was left out.",
        "リンクが最後のペアの途中で切れているので、そのペアは読みとばしました。";
    ONLY_FIELD: "Only the field was read.", "読み込んだのはフィールドだけです。";
    UNUSED: "This screen has no use for the link's {0}, so that was left out.",
        "リンクの{0}はこの画面では使わないので、読みとばしました。";
}

const FIELD: &str = "field";

pub const READER: Reader = Reader {
    keys: &[
        "seed",
        "colours",
        "rows",
        "players",
        "wins",
        "replay",
        ghost::KEY,
        "scores",
        "options",
        first_chain::KEY,
        review::KEY,
        review::PLACE_KEY,
        "puzzle",
        "lab",
        school::KEY,
        practice::KEY,
        practice::LESSON,
        practice::TEST,
        "attack",
        "after",
        "rate",
        "points",
        FIELD,
        "pairs",
        GOAL,
        RECORD,
    ],
    headers: &[],
    link: read_link,
    text: |text, is_expected| {
        read_block(text, |text| {
            let found = read_field(Link::new(Chains::NAME), text, Rows::default());
            (found.is_ok() || is_expected || import::has_simulator_address(text) || resembles_field(text))
                .then_some(found)
        })
    },
};

/// Opens a field in the lab, unless it comes with pairs or a goal, which make it a puzzle or a match record.
fn read_field(mut link: Link, text: &str, rows: Rows) -> Result<Found, Text> {
    let field = import::read(text, rows)?;
    let Tail { turns, goal, is_cut_short } = match import_turns::read(text) {
        // A field is worth opening even if what follows it cannot be read.
        Err(problem) if !field.is_empty() => {
            link.set(FIELD, field);
            let mut found = without_unused(link);
            found.remarks.push(Text::from(problem).then(&ONLY_FIELD));
            return Ok(found);
        }
        tail => tail?,
    };
    let mut found = if turns.is_empty() && goal.is_none() {
        link.set(FIELD, field);
        without_unused(link)
    } else {
        link.check_version(Chains::VERSION)?;
        let mut unused = link.keep_only(&[FIELD, "rows", "lab"]);
        unused.extend(link.actions().next().map(|_| Link::ACTIONS.to_owned()));
        remarking(CustomAttempt::as_recorded(CustomPuzzle::new(field, turns, goal)?).link(), &unused)
    };
    found.remarks.extend(is_cut_short.then_some(CUT_SHORT));
    Ok(found)
}

/// The keys that the screen which a link opens has a use for, and whether it has one for moves.
fn keys_read(link: &Link) -> (&'static [&'static str], bool) {
    match link {
        _ if link.has(first_chain::KEY) => (&[first_chain::KEY], false),
        _ if link.has(practice::LESSON) => (&practice::LESSON_KEYS, true),
        _ if link.has(practice::KEY) => (&practice::KEYS, true),
        _ if link.has(school::KEY) => (&[school::KEY], false),
        _ if CustomPuzzle::is_in(link) => (&[puzzles::KEY, "rows", FIELD, "pairs", GOAL, RECORD], true),
        _ if link.has(puzzles::KEY) => (&[puzzles::KEY, "seed"], true),
        _ if link.has(FIELD) || link.has("lab") => (&["lab", FIELD, "pairs", GOAL, "seed", "rows"], false),
        _ if link.has(review::KEY) => (
            &["seed", "colours", "rows", "players", "wins", ghost::KEY, review::KEY, review::PLACE_KEY],
            true,
        ),
        _ => {
            (&["seed", "colours", "rows", "players", "wins", ghost::KEY, "replay", "scores", "options"], true)
        }
    }
}

fn without_unused(mut link: Link) -> Found {
    let (keys, reads_moves) = keys_read(&link);
    let mut unused = link.keep_only(keys);
    if !reads_moves && link.actions().next().is_some() {
        unused.push(Link::ACTIONS.to_owned());
        link = link.start();
    }
    remarking(link, &unused)
}

fn remarking(link: Link, unused: &[String]) -> Found {
    let remark = (!unused.is_empty()).then(|| UNUSED.with(&[&quote(&unused.join(", "))]));
    Found { link, remarks: remark.into_iter().collect() }
}

fn read_link(link: Link) -> Result<Found, Text> {
    let rows = link.get("rows").map_or(Ok(Rows::default()), str::parse)?;
    let Some(text) = link.get(FIELD).map(str::to_owned) else {
        // A chat app has taken the dash that stands for the empty field.
        return if link.has(FIELD) { read_field(link, "-", rows) } else { Ok(without_unused(link)) };
    };
    let floor = text.rfind('/').map_or(0, |at| at + 1);
    let whole = text[..floor].to_owned() + &with_dots_to_fit(&text[floor..], COLUMNS.into());
    match read_field(link.clone(), &text, rows) {
        Err(problem) if link.ends_in(FIELD) => read_field(link, &whole, rows).or(Err(problem)),
        found => found,
    }
}

/// Whether a text that is no field is so nearly one that the player should hear what is wrong with it.
fn resembles_field(text: &str) -> bool {
    let marks: Vec<char> = plain(text).chars().filter(|c| !c.is_whitespace()).collect();
    let count = |set: &str| marks.iter().filter(|mark| set.contains(**mark)).count();
    count("RGBYP") > 0 && count("./") > 0 && 5 * count(".RGBYP#/") >= 4 * marks.len()
}
