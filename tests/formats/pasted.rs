//! The one door for text, on what people really paste: `tests/data/pasted.tsv`, in which `\n` is a line break.

use goraku::games::{read_text, replay};
use serde_json::Value;

fn rows() -> impl Iterator<Item = Vec<String>> {
    let lines = include_str!("../data/pasted.tsv").lines().skip(1);
    lines.map(|line| line.split('\t').map(|cell| cell.replace("\\n", "\n")).collect())
}

pub fn samples() -> Vec<String> {
    rows().map(|row| row[0].clone()).collect()
}

#[test]
fn each_text_opens_what_it_holds_and_tells_of_anything_left_out() {
    for row in rows() {
        for text in [row[0].clone(), format!("\u{feff}{}\r\n", row[0].replace('\n', "\r\n"))] {
            let found = read_text(&text, None).unwrap_or_else(|problem| panic!("{text}: {problem}"));
            let report = replay(&found.link).unwrap_or_else(|problem| panic!("{text}: {problem}"));
            assert_eq!(report[&row[1]], row[2].parse::<Value>().unwrap(), "{text}");
            let remarks: String = found.remarks.iter().map(ToString::to_string).collect();
            assert!(
                row.get(3).map_or(remarks.is_empty(), |part| remarks.contains(part)),
                "{text}: {remarks}"
            );
        }
    }
}

#[test]
fn a_link_with_nothing_but_tracking_is_the_bare_link() {
    for (text, link) in [
        ("#/daily.", "#/daily"),
        ("#/shogi?fbclid=x", "#/shogi"),
        ("#/chains?utm_source=x&utm_medium=y", "#/chains"),
        ("https://example.org/?fbclid=x#/tactics?openExternalBrowser=1", "#/tactics"),
    ] {
        assert_eq!(read_text(text, None), Ok(link.parse::<goraku::play::Link>().unwrap().into()));
    }
}

#[test]
fn what_cannot_be_read_gets_its_own_cause() {
    for (text, cause) in [
        (" \n", "nothing here to open"),
        ("hello there", "is not a Goraku link"),
        ("\u{fffd}\u{fffd}1", "Save it as UTF-8"),
        ("..B.../.RRBB", "has 5 cells and needs 6"),
        ("https://puyonexus.com/chainsim/?chain=", "holds no field"),
        ("https://puyonexus.com/chainsim/chain/abc", "saved on Puyo Nexus"),
        ("goal rout\n..q.\nsoldier a1", "Line 2, column 3"),
        (&"word ".repeat(60_000), "limit is 256 KB"),
    ] {
        let problem = read_text(text, None).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
