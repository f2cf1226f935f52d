//! The one door through which people and the computer play.

use std::fmt::{Debug, Display};

use super::{Link, Text};

/// The state of a game. A setup gives the first state, and actions lead on from it.
pub trait Game: Clone {
    /// The game's name in links and saves.
    const NAME: &'static str;
    /// The version of the rules, which generated links carry as `v`.
    const VERSION: u32;

    /// Whether its record lists its actions. A game with an action at every tick has too many, and
    /// gives a [`Game::snapshot`] instead.
    const LISTS_ACTIONS: bool = true;

    /// The options and seed that fix the first state.
    type Setup: Clone + PartialEq + Debug;
    /// One thing a player does. It displays as it is written in a link, with no comma or space.
    type Action: Clone + PartialEq + Debug + Display;
    /// One thing that an action caused, for a scene to animate.
    type Event;
    /// Why a setup or an action is refused: an enum declared with `errors!`.
    type Error: Clone + PartialEq + Debug + Into<Text>;

    /// Reads a setup from a link, with defaults for the keys it lacks.
    fn read_setup(link: &Link) -> Result<Self::Setup, Self::Error>;

    /// Writes the keys from which [`Game::read_setup`] gets this setup back.
    fn write_setup(setup: &Self::Setup, link: &mut Link);

    fn start(setup: &Self::Setup) -> Self;

    /// Reads the next action. The state may settle what a short spelling leaves out.
    fn read_action(&self, text: &str) -> Result<Self::Action, Self::Error>;

    /// Either fails with a reason and changes nothing, or returns what happened.
    fn apply(&mut self, action: &Self::Action) -> Result<Vec<Self::Event>, Self::Error>;

    /// The index of the seat that would make this action now, or nothing if it is nobody's, such as a tick of the clock.
    fn actor(&self, _action: &Self::Action) -> Option<usize> {
        Some(0)
    }

    fn is_over(&self) -> bool;

    /// For a game that lists no actions and has left its start: the state, as the value of the link's
    /// [`Link::SNAPSHOT`] key. [`Game::read_setup`] reads that key, and [`Game::write_setup`] leaves it out.
    fn snapshot(&self) -> Option<String> {
        None
    }

    /// The state as `goraku replay` prints it: a JSON object whose fields are a public contract.
    fn report(&self) -> serde_json::Value;
}
