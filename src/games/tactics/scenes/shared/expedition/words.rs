//! What more than one of the expedition's screens says.

use crate::games::tactics::study::expedition::{Expedition, Phase, Plan, Route};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub NEW_EXPEDITION: "New expedition", "新しいたんけん";
    TITLE: "Expedition {0} ({1})", "たんけん{0}（{1}）";
    BATTLE_OF: "battle {0} of {1}", "第{0}戦（全{1}戦）";
}

pub fn title(plan: &Plan) -> Text {
    TITLE.with(&[&plan.seed, &plan.difficulty.name()])
}

/// The battle that is being fought, or comes next, or ended the run.
pub fn battle_number(run: &Expedition) -> Text {
    let is_between = matches!(run.phase(), Phase::Choosing | Phase::Reward);
    BATTLE_OF.with(&[&(run.path().len() + usize::from(is_between)), &Route::ROWS])
}
