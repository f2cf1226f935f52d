//! The designed battles, in order.

mod missions;

pub use missions::MISSIONS;

use super::ai::end_turn;
use super::rules::{Action, Battle, Level, Medals, Origin, Setup};
use crate::play::{Game, Record, Text};

/// One battle of the campaign.
pub struct Mission {
    /// From 1.
    pub number: usize,
    pub title: Text,
    /// The battle's idea, to show as it opens.
    pub tip: Text,
    /// Its level file.
    pub text: &'static str,
    /// The opening actions that a teaching battle leads the player through, and what to say before each.
    script: &'static [(&'static str, Text)],
}

/// What a teaching battle asks for next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub say: Text,
    /// The action to point at. The player is free to do something else, which ends the lessons.
    pub action: Action,
}

impl Mission {
    pub fn level(&self) -> Level {
        self.text.parse().expect("a campaign level is valid")
    }

    pub fn par(&self) -> u8 {
        self.level().par.expect("a campaign level has a par")
    }

    pub fn setup(&self) -> Setup {
        Setup::of_valid(self.level(), Origin::Campaign(self.number))
    }

    /// The next scripted step, for as long as a record of this battle has kept to the script.
    pub fn lesson(&self, record: &Record<Battle>) -> Option<Lesson> {
        let (next, say) = self.script.get(record.actions().len())?;
        let follows = |(action, (text, _)): (&Action, &(&str, Text))| {
            action.to_string().split('/').next() == Some(text)
        };
        let action = record.state().read_action(next).ok()?;
        record.actions().iter().zip(self.script).all(follows).then(|| Lesson { say: say.clone(), action })
    }
}

/// The campaign battle that a setup is, if its level is today's to the letter.
pub fn mission(setup: &Setup) -> Option<&'static Mission> {
    let Origin::Campaign(number) = setup.origin() else { return None };
    MISSIONS.get(number - 1).filter(|mission| mission.setup() == *setup)
}

/// The medals that a record earns in the campaign: none unless it is a win on the true level, against
/// the moves that the enemies really choose.
pub fn earned(record: &Record<Battle>) -> Option<(&'static Mission, Medals)> {
    let medals = Some(record.state().medals()).filter(|medals| medals.won)?;
    let mission = mission(record.setup())?;
    let mut battle = Battle::start(record.setup());
    for action in record.actions() {
        if matches!(action, Action::End(_)) && *action != end_turn(&battle) {
            return None;
        }
        battle.apply(action).ok()?;
    }
    Some((mission, medals))
}
