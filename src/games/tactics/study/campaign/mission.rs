//! One battle of the campaign, and the lessons that it may open with.

use crate::games::tactics::ai::read_action;
use crate::games::tactics::rules::{Action, Battle, Level};
use crate::games::tactics::study::{Origin, Setup};
use crate::play::Text;

/// One battle of the campaign.
pub struct Mission {
    /// The mission's place in the campaign, counted from 1.
    pub number: usize,
    pub title: Text,
    /// The battle's idea, to show as it opens.
    pub tip: Text,
    /// Its level file.
    pub text: &'static str,
    /// The files that it has had in earlier versions. A saved or shared battle on one of them still earns medals.
    pub(super) earlier: &'static [&'static str],
    /// The opening actions that a teaching battle leads the player through, and what to say before each.
    pub(super) script: &'static [(&'static str, Text)],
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

    pub fn setup(&self) -> Setup {
        Setup::of_valid(self.level(), Origin::Campaign(self.number))
    }

    /// Today's setup, and then those of earlier versions.
    pub fn editions(&self) -> Vec<Setup> {
        let setup = |text: &&str| {
            Setup::of_valid(text.parse().expect("a campaign level is valid"), Origin::Campaign(self.number))
        };
        [self.text].iter().chain(self.earlier).map(setup).collect()
    }

    /// The next step of the script, as long as the actions `played` so far have followed it.
    pub fn lesson(&self, battle: &Battle, played: &[Action]) -> Option<Lesson> {
        let (next, say) = self.script.get(played.len())?;
        let follows = |(action, (text, _)): (&Action, &(&str, Text))| {
            action.to_string().split('/').next() == Some(text)
        };
        let action = read_action(battle, next).ok()?;
        played.iter().zip(self.script).all(follows).then(|| Lesson { say: say.clone(), action })
    }
}
