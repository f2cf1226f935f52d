//! The games. Each is one folder, and none imports another.

pub mod chains;
#[cfg(feature = "cli")]
pub mod commands;
pub mod concentration;
mod replay;
pub mod shogi;
pub mod soccer;
pub mod tactics;

pub use replay::replay;

use crate::play::text::texts;
use crate::play::{Text, quote};

texts! {
    UNNAMED: "The link names no game. The games are: {0}.", "リンクにゲームの名前がありません。あるのは {0} です。";
    UNKNOWN: "Unknown game {0}. The games are: {1}.", "{0}というゲームはありません。あるのは {1} です。";
}

/// The error for a link to a game that is not among `known`.
pub fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Text {
    let known = known.collect::<Vec<_>>().join(", ");
    if name.is_empty() { UNNAMED.with(&[&known]) } else { UNKNOWN.with(&[&quote(name), &known]) }
}
