//! How an edited position is saved and listed.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::shogi::art::thumbnail;
use crate::games::shogi::rules::{Draft, Shogi, Side};
use crate::games::shogi::scenes::shared::links;
use crate::play::text::texts;
use crate::play::{Content, Game, Link, Summary};

texts! {
    POSITION: "Position", "局面";
    ON_BOARD: "{0} on the board", "盤上に{0}枚";
}

/// Each version is saved as its FEN.
impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Content for Draft {
    const GAME: &'static str = Shogi::NAME;
    const SORT: &'static str = "position";
    type Notes = ();

    fn link(&self) -> Link {
        links::editor(self)
    }

    fn summary(&self) -> Summary {
        let (detail, picture) =
            (ON_BOARD.with(&[&self.standing().count()]), thumbnail::picture(self, Side::First));
        Summary { title: POSITION, detail, result: None, picture }
    }
}
