//! Turns the one list of games into the menu, `goraku replay` and the subcommands.

use crate::play::{errors, quote};

errors! {
    /// A link that leads to none of the games.
    pub enum UnknownGame {
        Unnamed { games: String }: "The link names no game. The games are: {0}.", "リンクにゲームの名前がありません。あるのは {0} です。";
        Named { name: String, games: String }: "Unknown game {0}. The games are: {1}.", "{0}というゲームはありません。あるのは {1} です。";
    }
}

impl UnknownGame {
    pub(super) fn among(name: &str, games: &[&str]) -> Self {
        let games = games.join(", ");
        if name.is_empty() { Self::Unnamed { games } } else { Self::Named { name: quote(name), games } }
    }
}

/// Each game's folder has the name that its links have. Its `mod.rs` provides `replay`, `READER`,
/// `TUNE`, `EFFECTS`, `scenes::ENTRY` and `commands::Command`.
macro_rules! games {
    ($($game:ident,)*) => {
        $(pub mod $game;)*

        const NAMES: &[&str] = &[$(stringify!($game)),*];

        /// The games in the order of the menu, without their screens.
        #[cfg(feature = "gui")]
        pub static ENTRIES: &[crate::ui::Entry] = &[$($game::scenes::ENTRY.without_screens()),*];

        /// Each game's tune and effects, for tests and measures. The program itself reaches them through the parts.
        #[cfg(feature = "gui")]
        pub const SOUNDS: &[(&crate::ui::sound::Tune, crate::ui::sound::Effects)] =
            &[$((&$game::TUNE, $game::EFFECTS)),*];

        #[cfg(feature = "gui")]
        pub fn find(name: &str) -> Result<&'static crate::ui::Entry, UnknownGame> {
            ENTRIES.iter().find(|entry| entry.name == name).ok_or_else(|| UnknownGame::among(name, NAMES))
        }

        /// The part of the program that holds a game's whole entry. It has the game's name.
        #[cfg(feature = "gui")]
        pub fn part(name: &str) -> Result<&'static crate::platform::Part<crate::ui::Entry>, UnknownGame> {
            match name {
                $(stringify!($game) => Ok(const {
                    &crate::platform::part!($game: crate::ui::Entry = $game::scenes::ENTRY)
                }),)*
                _ => Err(UnknownGame::among(name, NAMES)),
            }
        }

        const READERS: &reading::Readers = &[$((stringify!($game), $game::READER)),*];

        /// Finds what a text holds. `expected` is the game into whose sheet it was pasted, if any, which
        /// settles what it is in a case of doubt, and what is wrong with it if it is nothing.
        pub fn read_text(text: &str, expected: Option<&str>) -> Result<crate::play::Found, crate::play::Text> {
            reading::read_text(READERS, text, expected)
        }

        /// Brings a link that came from outside into the form that its game writes.
        pub fn read_link(link: crate::play::Link) -> Result<crate::play::Found, crate::play::Text> {
            reading::read_link(READERS, link)
        }

        /// The state at the end of a link, as `goraku replay` prints it.
        pub fn replay(link: &crate::play::Link) -> Result<serde_json::Value, crate::play::Text> {
            let mut report = match link.game() {
                $(stringify!($game) => $game::replay(link)?,)*
                other => return Err(UnknownGame::among(other, NAMES).into()),
            };
            report["game"] = link.game().into();
            Ok(report)
        }

        #[cfg(feature = "cli")]
        #[derive(clap::Subcommand)]
        #[allow(non_camel_case_types)]
        pub enum Command {
            $(#[command(subcommand)] $game($game::commands::Command),)*
        }

        #[cfg(feature = "cli")]
        impl Command {
            pub fn run(self) -> crate::cli::Outcome {
                match self {
                    $(Self::$game(command) => command.run(),)*
                }
            }
        }
    };
}
pub(super) use games;
