//! A battle as `goraku replay` prints it.

use serde_json::json;

use super::action::spell;
use super::{Battle, Unit, Upgrade};

impl Battle {
    /// The names of these fields are a public contract.
    pub fn report(&self) -> serde_json::Value {
        let unit = |unit: &Unit| {
            let mut report = json!({
                "number": unit.id.0 + 1,
                "kind": unit.kind.name().to_string(),
                "square": unit.square.to_string(),
                "health": unit.health,
                "intent": unit.intent.map(|intent| spell(Some(intent), usize::MAX)),
            });
            if unit.shield {
                report["shield"] = true.into();
            }
            if !unit.upgrades.is_empty() {
                report["upgrades"] = unit.upgrades.iter(unit.kind).map(Upgrade::word).collect();
            }
            report
        };
        let outcomes = ["routed", "held", "escaped", "defeated", "razed", "late", "toppled", "ruined"];
        let mut report = json!({
            "goal": self.goal().word(),
            "turn": self.turn(),
            "over": self.is_over(),
            "won": self.medals().won,
            "outcome": self.outcome().map(|outcome| outcomes[outcome as usize]),
            "losses": self.losses(),
            "map": self.board().map().to_string().lines().collect::<Vec<_>>(),
            "units": self.board().units().map(unit).collect::<Vec<_>>(),
        });
        if let Some(health) = self.board().village() {
            report["village"] = health.into();
        }
        if self.objective().is_some() {
            report["objective"] = self.has_met_objective().into();
        }
        if self.board().waiting().next().is_some() {
            report["waiting"] = self.board().waiting().map(unit).collect();
        }
        report
    }
}
