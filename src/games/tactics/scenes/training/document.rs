//! How a training map is saved and found again.

use crate::games::tactics::art::thumbnail;
use crate::games::tactics::rules::Side;
use crate::games::tactics::scenes::shared::words;
use crate::games::tactics::study::{Tactics, TrainingError, TrainingMap};
use crate::play::text::texts;
use crate::play::{Content, Document, Game, Intent, Link, Opening, Store, Summary};

texts! {
    TITLE: "Move range map", "移動はんいのマップ";
}

impl Content for TrainingMap {
    const GAME: &'static str = Tactics::NAME;
    const SORT: &'static str = "training";
    /// Move range has no undo.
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
