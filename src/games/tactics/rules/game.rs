//! A battle as a [`Game`].

use serde_json::json;

use super::super::ai;
use super::action::spell;
use super::{Action, Battle, Event, Log, Setup, Unit};
use crate::play::text::texts;
use crate::play::{Game, Link, Text};

texts! {
    NOT_AN_ACTION: "A move looks like 1-c5, 1xc4 or end.", "手は 1-c5、1xc4、end のように書きます。";
}

impl Game for Battle {
    const NAME: &'static str = "tactics";
    const VERSION: u32 = 1;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Error = Text;

    fn read_setup(link: &Link) -> Result<Setup, Text> {
        Setup::read(link)
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        setup.write(link);
    }

    fn start(setup: &Setup) -> Self {
        Self::new(setup.level())
    }

    /// A bare `end` leaves the enemies to choose.
    fn read_action(&self, text: &str) -> Result<Action, Text> {
        match Action::read(text).ok_or(NOT_AN_ACTION)? {
            Action::End(orders) if orders.is_empty() => Ok(ai::end_turn(self)),
            action => Ok(action),
        }
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Text> {
        let (mut next, mut log) = (self.clone(), Log::ON);
        next.play(action, &mut log)?;
        *self = next;
        Ok(log.events())
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn report(&self) -> serde_json::Value {
        let unit = |unit: &Unit| {
            json!({
                "number": unit.id.0 + 1,
                "kind": unit.kind.name().to_string(),
                "square": unit.square.to_string(),
                "health": unit.health,
                "intent": unit.intent.map(|intent| spell(Some(intent), usize::MAX)),
            })
        };
        let outcomes = ["routed", "held", "escaped", "defeated", "razed", "late"];
        json!({
            "goal": self.goal().word(),
            "turn": self.turn(),
            "over": self.is_over(),
            "won": self.medals().won,
            "outcome": self.outcome().map(|outcome| outcomes[outcome as usize]),
            "losses": self.losses(),
            "map": self.board().map().to_string().lines().collect::<Vec<_>>(),
            "units": self.board().units().map(unit).collect::<Vec<_>>(),
        })
    }
}
