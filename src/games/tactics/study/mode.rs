//! The links that open no single battle: the editor's, Move range's and an expedition's.

use serde_json::{Value, json};

use super::expedition::Expedition;
use super::{Setup, Tactics, TrainingMap};
use crate::games::tactics::rules::{Level, Placement};
use crate::play::{Game, Link, Record, Text, errors, quote};

errors! {
    pub enum ModeError {
        Unknown { mode: String }: "The mode must be training, editor or expedition, not {0}.", "mode は training、editor、expedition のどれかです。{0}は使えません。";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Training,
    Editor,
    Expedition,
}

/// The level that the editor shows until the player has one of their own.
pub fn example_level() -> Level {
    include_str!("example.txt").parse().expect("the example is valid")
}

/// The link that opens a level in the editor.
pub fn editor_link(level: &Level) -> Link {
    let mut link = Mode::Editor.link();
    level.write(&mut link);
    link
}

impl Mode {
    fn word(self) -> &'static str {
        ["training", "editor", "expedition"][self as usize]
    }

    pub fn of(link: &Link) -> Result<Option<Self>, ModeError> {
        let read = |word: &str| {
            let mode = [Self::Training, Self::Editor, Self::Expedition]
                .into_iter()
                .find(|it| it.word().eq_ignore_ascii_case(word));
            mode.ok_or_else(|| ModeError::Unknown { mode: quote(word) })
        };
        link.get("mode").map(read).transpose()
    }

    /// The link that opens it on whatever was last worked on.
    pub fn link(self) -> Link {
        let mut link = Link::new(Tactics::NAME);
        link.set("mode", self.word());
        link
    }

    /// What `goraku replay` prints for a link with this mode.
    pub fn report(self, link: &Link) -> Result<Value, Text> {
        let mut report = match self {
            Self::Training => TrainingMap::try_from(link.clone())?.report(),
            Self::Expedition => Record::<Expedition>::from_link(link)?.state().report(),
            Self::Editor => level_report(
                Level::text_in(link).map_or_else(|| Ok(example_level()), |text| Level::draft(&text))?,
            ),
        };
        report["mode"] = self.word().into();
        Ok(report)
    }
}

/// A level that can be played is reported as its battle begins. Any other gives its goal, map and units.
fn level_report(level: Level) -> Value {
    let unit = |unit: &Placement| json!({ "kind": unit.kind.name().to_string(), "square": unit.square.to_string(), "health": unit.stats.health });
    let draft = || {
        json!({
            "goal": level.goal.map(|goal| goal.word()),
            "map": level.map.to_string().lines().collect::<Vec<_>>(),
            "units": level.units.iter().map(unit).collect::<Vec<_>>(),
        })
    };
    let mut report =
        Setup::new(level.clone()).map_or_else(|_| draft(), |setup| Tactics::start(&setup).report());
    report["fault"] = level.check().err().map(|fault| fault.problem.to_string()).into();
    report["name"] = level.name.into();
    report
}
