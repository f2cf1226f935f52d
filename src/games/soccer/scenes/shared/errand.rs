//! What a link's `open` asks for.

use crate::games::soccer::rules::Fixture;
use crate::play::{Link, Text, errors, quote};

errors! {
    pub enum ErrandError {
        Unknown { name: String }: "In the link, open must be cup, teams, screensaver or my-team, not {0}.",
            "リンクの open は cup、teams、screensaver、my-team のどれかにしてください。{0}は使えません。";
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Cup,
    Teams,
    Screensaver,
    MyTeam,
}

impl Errand {
    const KEY: &str = "open";
    const NAMES: [(Self, &str); 4] = [
        (Self::Cup, "cup"),
        (Self::Teams, "teams"),
        (Self::Screensaver, "screensaver"),
        (Self::MyTeam, "my-team"),
    ];

    pub fn named_in(link: &Link) -> Result<Option<Self>, Text> {
        let Some(name) = link.get(Self::KEY) else { return Ok(None) };
        let known = Self::NAMES.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        Ok(Some(known.ok_or_else(|| ErrandError::Unknown { name: quote(name) })?.0))
    }

    pub fn link(self) -> Link {
        let mut link = Link::new(Fixture::NAME);
        link.set(Self::KEY, Self::NAMES[self as usize].1);
        link
    }
}
