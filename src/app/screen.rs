//! What is on screen, and how a link, a saved game or a history entry opens it.

use serde::{Deserialize, Serialize};

use super::pages::{self, Awaited, GONE, GORAKU, Menu, StandIn};
use crate::games;
use crate::platform::{AbsentPart, Address};
use crate::play::saves::{self, SavedGame};
use crate::play::text::texts;
use crate::play::{Intent, Link, Opening, Text};
use crate::ui::{AnyScene, Context, Entry, OpenError, Request, words};

texts! {
    PAGE_TITLE: "{0} · Goraku", "{0}・五楽";
}

/// What a history entry carries when neither storage nor its link has the screen as it stands.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unsaved {
    Game(Box<SavedGame>),
    Link(Link),
}

pub struct Screen {
    pub scene: Box<dyn AnyScene>,
    /// The game that the scene belongs to, if any, with its screens.
    pub entry: Option<&'static Entry>,
    /// For the browser's tab.
    pub title: Text,
}

impl Screen {
    /// What stands in until the first history entry arrives.
    pub fn blank() -> Self {
        Self { scene: Box::new(Menu::default()), entry: None, title: GORAKU }
    }

    pub fn menu(cx: &mut Context) -> Self {
        Self { scene: Box::new(Menu::new(cx)), ..Self::blank() }
    }

    /// What stands in for a screen whose part of the program has not come.
    pub fn stand_in(awaited: Awaited) -> Self {
        Self { scene: Box::new(StandIn(awaited)), ..Self::blank() }
    }

    pub fn open(link: Link, intent: Intent, cx: &mut Context) -> Result<Self, OpenError> {
        Self::from_opening(&Opening::new(link, intent, cx.today()), cx)
    }

    pub fn resume(game: &str, id: &str, cx: &mut Context) -> Result<Self, OpenError> {
        require_part(game, cx)?;
        let saved = saves::games::load(cx.store, game, id).ok_or(GONE)?;
        Self::from_opening(&Opening::resuming(saved, cx.today()), cx)
    }

    /// Opens a history entry. If its saved game turns out to be damaged, its link is opened instead.
    pub fn arrive(address: &Address, cx: &mut Context) -> Result<Self, OpenError> {
        require_part(address.link.parse::<Link>().unwrap_or_default().game(), cx)?;
        let (link, copy) = match address.unsaved.as_deref().and_then(|json| serde_json::from_str(json).ok()) {
            Some(Unsaved::Link(link)) => (link, None),
            Some(Unsaved::Game(copy)) => (address.link.parse()?, Some(*copy)),
            None if address.record.is_some() => (address.link.parse()?, None),
            None => {
                let found = games::read_link(address.link.parse()?)?;
                cx.remark_on(&found);
                (found.link, None)
            }
        };
        let opening = Opening::returning(link.clone(), address.record.as_deref(), copy, cx.today(), cx.store);
        match Self::from_opening(&opening, cx) {
            Err(OpenError::Refused(_)) if opening.saved.is_some() => Self::open(link, Intent::Visit, cx),
            opened => opened,
        }
    }

    /// A saved game that its own rules refuse is set aside.
    fn from_opening(opening: &Opening, cx: &mut Context) -> Result<Self, OpenError> {
        let titled =
            |title: &Text| if *title == Text::default() { GORAKU } else { PAGE_TITLE.with(&[title]) };
        if let Some((scene, title)) = pages::open(opening.link.game(), cx) {
            return Ok(Self { scene, entry: None, title: titled(&title) });
        }
        if opening.link.game() == saves::rooms::NAME {
            let scene = (cx.part(&pages::ROOMS)?.open)(opening, cx)?;
            return Ok(Self { scene, entry: None, title: titled(&words::WITH_A_FRIEND) });
        }
        if opening.link.game() == Request::TRANSFER {
            // The page's part extends the rooms', which must therefore come first.
            cx.part(&pages::ROOMS)?;
            let scene = cx.part(&pages::TRANSFER)?(opening, cx)?;
            return Ok(Self { scene, entry: None, title: titled(&words::BACKUP) });
        }
        let entry = cx.part(games::part(opening.link.game())?)?;
        let version = opening.link.check_version(entry.formats.version);
        let scene = version.map_err(OpenError::from).and_then(|()| (entry.open)(opening, cx));
        let is_refused = matches!(scene, Err(OpenError::Refused(_)));
        if let Some(saved) = opening.saved.as_ref().filter(|_| is_refused && !opening.is_unstored) {
            saves::games::set_aside(cx.store, entry.name, &saved.id, entry.formats.fault(saved));
        }
        Ok(Self { scene: scene?, entry: Some(entry), title: titled(&entry.title) })
    }
}

/// A game's saves are not read before its part has come. A page or an unknown game passes.
fn require_part(game: &str, cx: &Context) -> Result<(), AbsentPart> {
    games::part(game).map_or(Ok(()), |part| cx.part(part).map(drop))
}
