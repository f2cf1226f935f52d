//! A level as it is saved, and which saved level a link opens.

use serde::{Deserialize, Serialize};

use super::typed::SavedText;
use crate::games::tactics::art::thumbnail;
use crate::games::tactics::rules::{Goal, Level, LevelError, Map};
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::example_level;
use crate::games::tactics::study::{Setup, Tactics};
use crate::play::saves::SavedGame;
use crate::play::text::{shorten, texts};
use crate::play::{Content, Document, Game, Link, MAX_TEXT_BYTES, Saving, Store, Summary, Text};
use crate::ui::words::list;

texts! {
    UNTITLED: "My level", "自作マップ";
    PIECES: "{0} {0?piece|pieces}", "{0}こま";
}

const BLANK_SIDE: u8 = 9;

/// The file of a level that can be read, playable or not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct LevelFile(String);

/// What is saved beside a level's versions.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub typed: Option<SavedText>,
}

impl LevelFile {
    /// It is written as it reads back, so that a name of nothing but spaces is no change to the level.
    pub fn of(level: &Level) -> Self {
        Self::try_from(level.to_string()).expect("a level's own file can be read")
    }

    pub fn level(&self) -> Level {
        Level::draft(&self.0).expect("a level's own file can be read")
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for LevelFile {
    type Error = LevelError;

    fn try_from(text: String) -> Result<Self, LevelError> {
        let text = Level::draft(&text)?.to_string();
        // Spelling out a terse file can take it past the limit, which reading it again reports.
        if text.len() > MAX_TEXT_BYTES { Level::draft(&text).map(|_| Self(text)) } else { Ok(Self(text)) }
    }
}

impl Content for LevelFile {
    const GAME: &'static str = Tactics::NAME;
    const SORT: &'static str = "level";
    const VERSIONS_KEPT: usize = 60;
    type Notes = Notes;

    fn link(&self) -> Link {
        links::edit(&self.level())
    }

    fn summary(&self) -> Summary {
        let level = self.level();
        let size = words::SIZE.with(&[&level.map.width(), &level.map.height()]);
        let pieces = level.units.iter().map(|unit| (unit.square, unit.kind.side()));
        Summary {
            title: title(&level),
            detail: list([size, PIECES.with(&[&level.units.len()])]),
            result: None,
            picture: thumbnail::picture(&level.map, pieces),
        }
    }
}

pub fn title(level: &Level) -> Text {
    if level.name.trim().is_empty() { UNTITLED } else { Text::plain(shorten(&level.name)) }
}

pub fn blank() -> Level {
    Level { goal: Some(Goal::Rout), ..Level::new(Map::new(BLANK_SIDE, BLANK_SIDE)) }
}

/// Whether it is the example or a blank level that has never been edited, and so is not the player's work.
pub fn is_untouched(document: &Document<LevelFile>) -> bool {
    !document.can_undo()
        && !document.can_redo()
        && [example_level(), blank()].contains(&document.content().level())
}

/// The saved document that shows this level, or else a new one. A level that comes back from a battle differs
/// only in that its enemies have taken aim, and is the same level.
pub fn visit(level: &Level, store: &mut Store) -> Document<LevelFile> {
    let same = Document::visit(LevelFile::of(level), store);
    if same.is_stored() {
        return same;
    }
    let was_played = |saved: &SavedGame| {
        let own = Level::text_in(&saved.link).and_then(|text| Level::draft(&text).ok());
        own.is_some_and(|own| {
            own.map == level.map && Setup::new(own).is_ok_and(|setup| setup.level() == level)
        })
    };
    let played = Document::<LevelFile>::saved(store).into_iter().find(was_played);
    played.and_then(|saved| Document::reopen(saved, true, store)).unwrap_or(same)
}
