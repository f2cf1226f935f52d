//! The training map and its unit.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Tactics;
use crate::games::tactics::rules::{Kind, Level, LevelError, Map, Range, Square, SquareError};
use crate::play::{Game, Link, LinkError, errors, quote};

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

    /// What `goraku replay` prints.
    pub(super) fn report(&self) -> Value {
        let (map, range) = (&self.map, self.range());
        let row = |y| (0..map.width()).map(|x| range.left(Square::new(x, y))).collect::<Vec<_>>();
        json!({
            "map": map.to_string().lines().collect::<Vec<_>>(),
            "from": self.from.to_string(),
            "steps": self.steps,
            "unit": if self.riding { "rider" } else { "walker" },
            "left": (0..map.height()).map(row).collect::<Vec<_>>(),
        })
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
        let mut link = Link::new(Tactics::NAME);
        link.set("mode", "training");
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
