//! Links and saves that Goraku once wrote must go on opening. `tests/scenes/released_saves.rs` opens the
//! saves on screen.

use std::fs;
use std::path::{Path, PathBuf};

use goraku::games::replay;
use serde_json::Value;

use crate::readers;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/fixtures").join(name)
}

pub fn lines(name: &str) -> Vec<String> {
    fs::read_to_string(path(name)).unwrap().lines().map(String::from).collect()
}

/// The text of each file, in the order of their names.
pub fn folder(name: &str) -> Vec<String> {
    let mut files: Vec<_> = fs::read_dir(path(name)).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.is_file());
    files.sort();
    files.into_iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn every_link_opens_the_state_that_it_always_has() {
    let (links, states) = (lines("links.txt"), lines("states.jsonl"));
    assert_eq!(links.len(), states.len());
    for (link, state) in links.iter().zip(states) {
        let report = replay(&link.parse().unwrap()).unwrap();
        // A later version may report more. Only the game is kept of links that hold no record.
        let Ok(Value::Object(fields)) = serde_json::from_str(&state) else { panic!("{state}") };
        for (name, value) in fields {
            assert_eq!(report[&name], value, "{name} of {link}");
        }
        assert!(readers::link(link), "{link}");
    }
}

#[test]
fn the_first_backup_is_still_read() {
    assert!(readers::backup(include_str!("../data/backup.json")));
}

#[test]
fn every_notation_of_a_position_or_field_is_still_read() {
    assert_eq!(lines("positions.txt").iter().find(|text| !readers::fen(text)), None);
    assert_eq!(lines("fields.txt").iter().find(|text| !readers::pasted(text)), None);
}
