//! What each game contributes to the one reader of pasted text, [`crate::games::read_text`].

use super::{Link, Text};

/// What a text holds, as the link that opens it.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub link: Link,
    /// What the player must be told, such as that a part of the text was left out.
    pub remarks: Vec<Text>,
}

impl From<Link> for Found {
    fn from(link: Link) -> Self {
        Self { link, remarks: Vec::new() }
    }
}

pub struct Reader {
    /// The keys that the game's links may have, besides `v`, `moves` and `ladder`.
    pub keys: &'static [&'static str],
    /// How the lines begin that mark a text as one of the game's files, in which a link is only mentioned.
    pub headers: &'static [&'static str],
    /// Rewrites whatever a link to the game has in another program's notation, and leaves any other as it is.
    pub link: fn(Link) -> Result<Found, Text>,
    /// Reads a text that has no Goraku link in it, such as a position or another site's address. It gives
    /// nothing if the text does not look like one of this game's, unless `is_expected` says that it was
    /// pasted into one of the game's own sheets.
    pub text: fn(text: &str, is_expected: bool) -> Option<Result<Found, Text>>,
}

impl Reader {
    /// For a game that has no notation but its links.
    pub const fn of_links(keys: &'static [&'static str]) -> Self {
        Self { keys, headers: &[], link: |link| Ok(link.into()), text: |_, _| None }
    }
}
