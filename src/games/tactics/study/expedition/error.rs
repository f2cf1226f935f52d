//! Why an expedition refuses a link or an action.

use crate::games::tactics::rules::{ActionError, LevelError};
use crate::games::tactics::study::TacticsError;
use crate::play::{LinkError, errors};

errors! {
    pub enum RunError from [Link(LinkError), Keys(TacticsError), Level(LevelError), Action(ActionError)] {
        BadSquad { text: String }: "The squad must be three different animals, such as soldier-archer-rider, not {0}.",
            "squad は soldier-archer-rider のように、ちがう動物を三つ書きます。{0}は使えません。";
        BadRoute: "The link's route cannot be read.", "リンクの route が読めません。";
        BadBattle: "This battle cannot be read.", "この戦いは読めません。";
        BadUpgrade: "An upgrade looks like 1-dash, and must be new to an animal that it suits.",
            "強化は 1-dash のように書きます。その動物に合う、まだ持っていないものにしてください。";
        NotNow: "That cannot be done at this point of the expedition.", "今は、それはできません。";
        NoSuchPath: "No path leads there.", "そこへ行く道はありません。";
        OtherSquad: "This battle is not for this squad and its village.", "この戦いは、この部隊と村のものではありません。";
        NoRewind: "There is no turn to rewind, or the rewind has been used.", "まきもどせるターンがないか、もう使いました。";
    }
}
