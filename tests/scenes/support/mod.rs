//! A browser tab in memory, and what tests check in one.

pub mod games;
mod page;
pub mod relay;
mod renderer;
mod tab;
pub mod wire;

use std::collections::BTreeMap;

use goraku::play::saves::Memory;
pub use page::{ORIGIN, START};
pub use tab::Tab;

/// Widths and heights in CSS pixels.
pub type Size = (f32, f32);
pub const PHONE: Size = (390.0, 844.0);
pub const SIDEWAYS: Size = (844.0, 390.0);
pub const SMALL: Size = (320.0, 568.0);
pub const DESKTOP: Size = (1440.0, 900.0);
pub const SIZES: [Size; 4] = [PHONE, SIDEWAYS, SMALL, DESKTOP];

pub const DAY: f64 = 86_400.0;

/// A number from the environment, with which the measures make a test run longer.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

pub fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).unwrap()
}

#[track_caller]
pub fn assert_matches(text: impl AsRef<str>, pattern: &str) {
    assert!(regex(pattern).is_match(text.as_ref()), "/{pattern}/ is not in:\n{}", text.as_ref());
}

#[track_caller]
pub fn assert_lacks(text: impl AsRef<str>, pattern: &str) {
    assert!(!regex(pattern).is_match(text.as_ref()), "/{pattern}/ is in:\n{}", text.as_ref());
}

/// The saves that the first release wrote, by key.
pub fn released_saves() -> BTreeMap<String, String> {
    fixture_saves("saves")
}

/// The saves in one folder of the fixtures, by key.
pub fn fixture_saves(folder: &str) -> BTreeMap<String, String> {
    let folder = format!("{}/tests/data/fixtures/{folder}", env!("CARGO_MANIFEST_DIR"));
    let read = |file: std::fs::DirEntry| {
        (
            file.path().file_stem().unwrap().to_str().unwrap().to_owned(),
            std::fs::read_to_string(file.path()).unwrap(),
        )
    };
    std::fs::read_dir(folder).unwrap().map(Result::unwrap).map(read).collect()
}

/// Storage with those of the first release's saves whose keys start with a prefix.
pub fn released_storage(prefix: &str) -> Memory {
    Memory::holding(released_saves().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect())
}
