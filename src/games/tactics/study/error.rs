//! Why a link to a battle cannot be played.

use crate::games::tactics::rules::{ActionError, LevelError};
use crate::play::{LinkError, errors};

errors! {
    pub enum TacticsError from [Link(LinkError), Level(LevelError), Action(ActionError)] {
        UnknownDifficulty { word: String }: "In the link, difficulty must be easy, normal or hard, not {0}.",
            "リンクの difficulty は easy、normal、hard のどれかです。{0}は使えません。";
    }
}
