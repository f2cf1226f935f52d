//! What Chains finds in pasted text: a field, which opens in the lab.

use super::import;
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::{COLUMNS, Rows};
use crate::play::text::texts;
use crate::play::{Found, Game, Link, Reader, Text, plain, read_block, with_dots_to_fit};

texts! {
    ONLY_FIELD: "Only this link's field was read. Its pairs, moves and goal were left out.",
        "読み込んだのはフィールドだけです。ペア、手順、クリア条件は読みとばしました。";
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
        "scores",
        "options",
        super::first_chain::KEY,
        "puzzle",
        "lab",
        FIELD,
        "pairs",
    ],
    headers: &[],
    link: read_link,
    text: |text, is_expected| {
        read_block(text, |text| {
            let found = lab(Link::new(Chains::NAME), text, Rows::default());
            (found.is_ok() || is_expected || import::is_simulator_s(text) || resembles_field(text))
                .then_some(found)
        })
    },
};

fn lab(mut link: Link, text: &str, rows: Rows) -> Result<Found, Text> {
    link.set(FIELD, import::read(text, rows)?);
    Ok(Found { link, remarks: import::has_pairs(text).then_some(ONLY_FIELD).into_iter().collect() })
}

fn read_link(link: Link) -> Result<Found, Text> {
    let rows = link.get("rows").map_or(Ok(Rows::default()), str::parse)?;
    let Some(text) = link.get(FIELD).map(str::to_owned) else {
        // A chat app has taken the dash that stands for the empty field.
        return if link.has(FIELD) { lab(link, "-", rows) } else { Ok(link.into()) };
    };
    let floor = text.rfind('/').map_or(0, |at| at + 1);
    let whole = text[..floor].to_owned() + &with_dots_to_fit(&text[floor..], COLUMNS.into());
    match lab(link.clone(), &text, rows) {
        Err(problem) if link.ends_in(FIELD) => lab(link, &whole, rows).or(Err(problem)),
        found => found,
    }
}

/// Whether a text that is no field is so nearly one that the player should hear what is wrong with it.
fn resembles_field(text: &str) -> bool {
    let marks: Vec<char> = plain(text).chars().filter(|c| !c.is_whitespace()).collect();
    let count = |set: &str| marks.iter().filter(|mark| set.contains(**mark)).count();
    count("RGBYP") > 0 && count("./") > 0 && 5 * count(".RGBYP#/") >= 4 * marks.len()
}
