//! A whole team, as a value.

use super::card::{Action, Card, Condition};
use super::error::{CardProblem, ClubError};
use super::formation::{Formation, Role};
use super::kit::{Colours, Kit, Pattern};
use super::mind::Mind;
use super::name::ClubName;
use crate::play::{Animal, Text, quote};

/// How many characters of a bad card are quoted. The list of choices needs the rest of the message.
const LONGEST_QUOTE: usize = 54;

/// One of the built-in teams, or one that somebody has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Club {
    pub name: ClubName,
    /// It also decides the players' talents.
    pub animal: Animal,
    pub kit: Kit,
    pub formation: Formation,
    pub mind: Mind,
}

/// A team with no name and no cards.
impl Default for Club {
    fn default() -> Self {
        Self {
            name: ClubName::NONE,
            animal: Animal::default(),
            kit: Kit { colours: Colours::Blue, pattern: Pattern::Hoops },
            formation: Formation::Diamond,
            mind: Mind::default(),
        }
    }
}

impl Club {
    pub fn name(&self) -> Text {
        self.name.text()
    }

    /// The same team as somebody's own. A built-in team's name stays behind.
    pub fn copied(self) -> Self {
        Self { name: if self.name.words().is_empty() { ClubName::NONE } else { self.name }, ..self }
    }

    /// Adds a card that has been read from `text`. A half that was not recognised is `None`.
    pub(super) fn add_card(
        &mut self,
        role: Role,
        text: &str,
        halves: Option<(Option<Condition>, Option<Action>)>,
    ) -> Result<(), ClubError> {
        let cards = self.mind.cards_mut(role);
        let problem = match halves {
            None => CardProblem::NoColon,
            Some((None, _)) => CardProblem::UnknownCondition { choices: Condition::KEYS.join(", ") },
            Some((Some(condition), Some(action))) if action.suits(role) => {
                if cards.try_push(Card { condition, action }).is_none() {
                    return Ok(());
                }
                CardProblem::TooMany { most: Mind::MOST_CARDS }
            }
            Some(_) => {
                let suited: Vec<_> =
                    Action::ALL.into_iter().filter(|it| it.suits(role)).map(Action::key).collect();
                CardProblem::UnknownAction { choices: suited.join(", ") }
            }
        };
        let shown: String =
            text.chars().take(LONGEST_QUOTE).chain(text.chars().nth(LONGEST_QUOTE).map(|_| '…')).collect();
        Err(ClubError::BadCard { role: role.key(), number: cards.len() + 1, text: quote(&shown), problem })
    }
}
