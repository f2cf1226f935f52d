//! What a link's `open` asks for.

use crate::games::soccer::rules::Fixture;
use crate::games::soccer::study::seasons::Seasons;
use crate::play::{Link, Text, errors, quote};

errors! {
    pub enum ErrandError {
        Unknown { name: String, known: String }: "In the link, open must be one of {1}, not {0}.",
            "リンクの open は {1} のどれかにしてください。{0}は使えません。";
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Cup,
    Teams,
    Screensaver,
    MyTeam,
    Season,
    Drill,
    /// The link's own fixture, waiting at the kick-off for somebody to play it.
    Play,
}

impl Errand {
    pub const KEY: &str = "open";
    const NAMES: [(Self, &str); 7] = [
        (Self::Cup, "cup"),
        (Self::Teams, "teams"),
        (Self::Screensaver, "screensaver"),
        (Self::MyTeam, "my-team"),
        (Self::Season, "season"),
        (Self::Drill, "drill"),
        (Self::Play, "play"),
    ];

    pub fn named_in(link: &Link) -> Result<Option<Self>, Text> {
        let Some(name) = link.get(Self::KEY) else { return Ok(None) };
        let found = Self::NAMES.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        let known = || Self::NAMES.map(|(_, known)| known).join(", ");
        Ok(Some(found.ok_or_else(|| ErrandError::Unknown { name: quote(name), known: known() })?.0))
    }

    pub fn link(self) -> Link {
        self.added_to(Link::new(Fixture::NAME))
    }

    pub fn added_to(self, mut link: Link) -> Link {
        link.set(Self::KEY, Self::NAMES[self as usize].1);
        link
    }

    /// The link to one of the saved seasons.
    pub fn season_link(seed: u32) -> Link {
        Self::Season.link().with(Seasons::LINK_KEY, seed)
    }
}
