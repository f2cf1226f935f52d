//! An expedition as a [`Game`], which gives it saves and links.

use serde_json::json;

use super::action::{read_begin, read_offer};
use super::{Expedition, Member, Phase, Plan, RunAction, RunError};
use crate::games::tactics::ai::read_action;
use crate::games::tactics::rules::{Battle, Event, Upgrade};
use crate::games::tactics::study::Tactics;
use crate::play::{Game, Link};

impl Game for Expedition {
    const NAME: &'static str = Tactics::NAME;
    const VERSION: u32 = Tactics::VERSION;
    type Setup = Plan;
    type Action = RunAction;
    type Event = Event;
    type Error = RunError;

    fn read_setup(link: &Link) -> Result<Plan, RunError> {
        Plan::read(link)
    }

    fn write_setup(plan: &Plan, link: &mut Link) {
        plan.write(link);
    }

    fn start(plan: &Plan) -> Self {
        Self::new(plan)
    }

    fn read_action(&self, text: &str) -> Result<RunAction, RunError> {
        let text = text.to_ascii_lowercase();
        match (self.phase(), self.battle()) {
            (Phase::Choosing, _) => {
                read_begin(text.strip_prefix("go").ok_or(RunError::NotNow)?, self.squad())
            }
            (Phase::Battle, _) if text == "rewind" => Ok(RunAction::Rewind),
            (Phase::Battle, Some(battle)) => Ok(RunAction::Play(read_action(battle, &text)?)),
            (Phase::Reward, _) => read_offer(&text).map(RunAction::Take).ok_or(RunError::BadUpgrade),
            _ => Err(RunError::NotNow),
        }
    }

    fn apply(&mut self, action: &RunAction) -> Result<Vec<Event>, RunError> {
        self.play(action)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    fn report(&self) -> serde_json::Value {
        let upgrades =
            |member: Member| member.upgrades.iter(member.kind).map(Upgrade::word).collect::<Vec<_>>();
        let phase = ["choosing", "battle", "reward", "won", "lost"][self.phase() as usize];
        json!({
            "seed": self.plan().seed,
            "difficulty": self.plan().difficulty.word(),
            "squad": self.squad().map(|member| member.kind.name().to_string()),
            "upgrades": self.squad().map(upgrades),
            "village": self.village(),
            "phase": phase,
            "wins": self.battles_won(),
            "objectives": self.objectives_met(),
            "over": self.is_over(),
            "won": self.phase() == Phase::Won,
            "battle": self.battle().map(Battle::report),
        })
    }
}
