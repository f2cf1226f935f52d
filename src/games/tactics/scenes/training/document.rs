//! The training map and its unit, as they are linked and saved.

use serde::{Deserialize, Serialize};

use crate::games::tactics::art::thumbnail;
use crate::games::tactics::rules::{Kind, Level, LevelError, Map, Range, Side, Square, SquareError};
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::Tactics;
use crate::play::text::texts;
use crate::play::{Content, Document, Game, Intent, Link, LinkError, Opening, Store, Summary, errors, quote};

texts! {
    TITLE: "Training map", "練習場のマップ";
}

errors! {
    pub enum TrainingError from [Link(LinkError), Map(LevelError), Square(SquareError)] {
        OffMap { at: Square }: "The unit at {0} is off the map.", "{0}のユニットがマップの外にあります。";
        UnknownUnit { word: String }: "The unit must be walker or rider, not {0}.", "unit は walker か rider です。{0}は使えません。";
    }
}

const FIRST_STEPS: u64 = 5;

/// It is saved as its link.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Link", into = "Link")]
pub struct TrainingMap {
    pub map: Map,
    pub from: Square,
    pub steps: u64,
    pub riding: bool,
}

impl TrainingMap {
    /// The map that the game comes with.
    pub fn original() -> Self {
        Self::on(Map::training())
    }

    fn on(map: Map) -> Self {
        Self { from: Square::new(map.width() / 2, map.height() / 2), map, steps: FIRST_STEPS, riding: false }
    }

    pub fn kind(&self) -> Kind {
        if self.riding { Kind::Rider } else { Kind::Soldier }
    }

    pub fn range(&self) -> Range {
        Range::new(&self.map, self.from, self.steps, self.kind().gait())
    }
}

impl TryFrom<Link> for TrainingMap {
    type Error = TrainingError;

    fn try_from(link: Link) -> Result<Self, TrainingError> {
        let usual = Self::on(Level::text_in(&link).map_or(Ok(Map::training()), |text| text.parse())?);
        let from = link.get("from").map_or(Ok(usual.from), str::parse)?;
        if !usual.map.contains(from) {
            return Err(TrainingError::OffMap { at: from });
        }
        let steps = link.number("steps", 0..=u64::MAX)?.unwrap_or(usual.steps);
        let unit = link.get("unit").unwrap_or("walker");
        let riding = unit.eq_ignore_ascii_case("rider");
        if !riding && !unit.eq_ignore_ascii_case("walker") {
            return Err(TrainingError::UnknownUnit { word: quote(unit) });
        }
        Ok(Self { from, steps, riding, ..usual })
    }
}

impl From<TrainingMap> for Link {
    fn from(TrainingMap { map, from, steps, riding }: TrainingMap) -> Self {
        let mut link = links::training();
        link.set("from", from);
        link.set("steps", steps);
        if riding {
            link.set("unit", "rider");
        }
        if map != Map::training() {
            Level::new(map).write(&mut link);
        }
        link
    }
}

impl Content for TrainingMap {
    const GAME: &'static str = Tactics::NAME;
    const SORT: &'static str = "training";
    /// The training ground has no undo.
    const VERSIONS_KEPT: usize = 1;
    type Notes = ();

    fn link(&self) -> Link {
        self.clone().into()
    }

    fn summary(&self) -> Summary {
        Summary {
            title: TITLE,
            detail: words::SIZE.with(&[&self.map.width(), &self.map.height()]),
            result: None,
            picture: thumbnail::picture(&self.map, [(self.from, Side::Ours)].into_iter()),
        }
    }
}

/// A link that says nothing of the map or the unit opens the map that was last worked on. Any other returns
/// to the saved map with the same ground, if there is one.
pub fn open(opening: &Opening, store: &mut Store) -> Result<Document<TrainingMap>, TrainingError> {
    let is_bare = ["map", "from", "steps", "unit"].iter().all(|key| opening.link.get(key).is_none());
    let resumed = Document::resume(opening, store);
    if let Some(document) = resumed.or_else(|| is_bare.then(|| Document::latest(store)).flatten()) {
        return Ok(document);
    }
    let (wanted, saved) =
        (TrainingMap::try_from(opening.link.clone())?, Document::<TrainingMap>::saved(store));
    // After Reset the original map is saved too, so that it is the one that opens next time.
    let becomes_latest = opening.intent == Intent::Start && !saved.is_empty();
    let same = saved.into_iter().find(|saved| saved.link.get("map") == wanted.link().get("map"));
    let same = same.and_then(|saved| Document::reopen(saved, true, store));
    let mut document = same.unwrap_or_else(|| Document::new(wanted.clone(), store));
    document.adjust(wanted);
    if becomes_latest {
        document.keep();
    }
    Ok(document)
}
