//! A setup and its actions: undo, redo, saving and sharing for every game.

use std::ops::Range;

use super::text::texts;
use super::{Game, Link, LinkError, MAX_ACTIONS, Text, quote};

texts! {
    TOO_MANY: "A game can hold {0} moves at most.", "記録できるのは{0}手までです。";
    AT_MOVE: "Move {0}, {1}: {2}", "{0}手目の{1}：{2}";
}

/// Why a record refuses a link or an action. `E` is the game's own error.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordError<E> {
    Link(LinkError),
    /// The rules refuse the setup, or the action just played.
    Rules(E),
    /// The rules refuse one of a link's actions, which are numbered from 1.
    AtMove {
        number: usize,
        text: String,
        reason: E,
    },
    TooManyActions,
}

impl<E: Into<Text>> From<RecordError<E>> for Text {
    fn from(error: RecordError<E>) -> Self {
        match error {
            RecordError::Link(error) => error.into(),
            RecordError::Rules(error) => error.into(),
            RecordError::AtMove { number, text, reason } => AT_MOVE.with(&[&number, &text, &reason.into()]),
            RecordError::TooManyActions => TOO_MANY.with(&[&MAX_ACTIONS]),
        }
    }
}

impl<E: Clone + Into<Text>> std::fmt::Display for RecordError<E> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Text::from(self.clone()).fmt(f)
    }
}

/// A game so far. Undone actions are kept for redo until a different one is played.
#[derive(Clone)]
pub struct Record<G: Game> {
    setup: G::Setup,
    actions: Vec<G::Action>,
    /// The seat that made each action.
    actors: Vec<Option<u8>>,
    played: usize,
    state: G,
}

impl<G: Game> Record<G> {
    pub fn new(setup: G::Setup) -> Self {
        Self { state: G::start(&setup), setup, actions: Vec::new(), actors: Vec::new(), played: 0 }
    }

    /// Replays a link, checking every action against the rules.
    pub fn from_link(link: &Link) -> Result<Self, RecordError<G::Error>> {
        link.check_version(G::VERSION).map_err(RecordError::Link)?;
        let mut record = Self::new(G::read_setup(link).map_err(RecordError::Rules)?);
        if link.actions().nth(MAX_ACTIONS).is_some() {
            return Err(RecordError::TooManyActions);
        }
        for (index, text) in link.actions().enumerate() {
            let played = record.state.read_action(text).and_then(|action| record.apply(action));
            played.map_err(|reason| RecordError::AtMove { number: index + 1, text: quote(text), reason })?;
        }
        Ok(record)
    }

    /// The link to the present state.
    pub fn link(&self) -> Link {
        let mut link = self.link_to(self.played);
        self.state.snapshot().inspect(|snapshot| link.set(Link::SNAPSHOT, snapshot));
        link
    }

    /// The link to the state after the first `count` actions of [`Record::line`].
    pub fn link_to(&self, count: usize) -> Link {
        let mut link = Link::new(G::NAME);
        link.set("v", G::VERSION);
        G::write_setup(&self.setup, &mut link);
        link.with_actions(&self.spell(0..count))
    }

    /// Some of [`Record::line`], as a link lists it.
    pub fn spell(&self, range: Range<usize>) -> String {
        self.actions[range].iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
    }

    /// The seat that made the action at an index of [`Record::line`].
    pub fn actor_at(&self, index: usize) -> Option<usize> {
        self.actors.get(index).copied().flatten().map(usize::from)
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// The actions that led to the present state.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions[..self.played]
    }

    /// Every action, including the undone ones.
    pub fn line(&self) -> &[G::Action] {
        &self.actions
    }

    /// Applies an action, or fails and changes nothing.
    pub fn play(&mut self, action: G::Action) -> Result<Vec<G::Event>, RecordError<G::Error>> {
        if self.played == MAX_ACTIONS {
            return Err(RecordError::TooManyActions);
        }
        self.apply(action).map_err(RecordError::Rules)
    }

    fn apply(&mut self, action: G::Action) -> Result<Vec<G::Event>, G::Error> {
        let actor = self.state.actor(&action).map(|seat| seat as u8);
        let events = self.state.apply(&action)?;
        if !G::LISTS_ACTIONS {
            return Ok(events);
        }
        if self.actions.get(self.played) != Some(&action) {
            self.actions.truncate(self.played);
            self.actions.push(action);
            self.actors.truncate(self.played);
            self.actors.push(actor);
        }
        self.played += 1;
        Ok(events)
    }

    /// Undoes or redoes until `count` actions are played, or as many as there are.
    pub fn seek(&mut self, count: usize) {
        let count = count.min(self.actions.len());
        if count < self.played {
            self.state = G::start(&self.setup);
            self.played = 0;
        }
        for action in &self.actions[self.played..count] {
            self.state.apply(action).expect("a recorded action is legal");
        }
        self.played = count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add up to a limit without passing it.
    #[derive(Clone)]
    struct Sum {
        total: u64,
        limit: u64,
    }

    impl Game for Sum {
        const NAME: &'static str = "sum";
        const VERSION: u32 = 1;
        type Setup = u64;
        type Action = u64;
        type Event = u64;
        type Error = Text;

        fn read_setup(link: &Link) -> Result<u64, Text> {
            Ok(link.number("limit", 1..=99)?.unwrap_or(10))
        }
        fn write_setup(limit: &u64, link: &mut Link) {
            link.set("limit", limit);
        }
        fn start(&limit: &u64) -> Self {
            Self { total: 0, limit }
        }
        fn read_action(&self, text: &str) -> Result<u64, Text> {
            text.parse().map_err(Text::plain)
        }
        fn apply(&mut self, action: &u64) -> Result<Vec<u64>, Text> {
            if self.total + action > self.limit {
                return Err(Text::plain("too much"));
            }
            self.total += action;
            Ok(vec![self.total])
        }
        fn is_over(&self) -> bool {
            self.total == self.limit
        }
        fn report(&self) -> serde_json::Value {
            self.total.into()
        }
    }

    fn open(link: &str) -> Result<Record<Sum>, String> {
        Record::from_link(&link.parse().unwrap()).map_err(|error| error.to_string())
    }

    #[test]
    fn redo_survives_until_a_different_action() {
        let mut record = open("#/sum?moves=1, 2,3,).").unwrap();
        record.seek(1);
        assert_eq!(record.link().to_string(), "#/sum?v=1&limit=10&moves=1");
        assert_eq!(record.play(2), Ok(vec![3]));
        assert!(record.play(99).is_err());
        assert_eq!(record.line(), [1, 2, 3]);
        record.play(4).unwrap();
        record.seek(9);
        assert_eq!((record.line(), record.state().total), (&[1, 2, 4][..], 7));
    }

    #[test]
    fn a_bad_link_says_where() {
        assert_eq!(open("#/sum?moves=5,6").err().unwrap(), "Move 2, “6”: too much");
        assert!(open("#/sum?v=2").err().unwrap().contains("newer version"));
        assert!(open(&format!("#/sum?moves={}", "0,".repeat(MAX_ACTIONS))).is_ok());
        assert!(
            open(&format!("#/sum?moves={}", "0,".repeat(MAX_ACTIONS + 1))).err().unwrap().contains("at most")
        );
    }

    #[test]
    fn a_link_extends_only_its_own_beginning() {
        let link = |text: &str| open(text).unwrap().link();
        let game = link("#/sum?limit=30&moves=1,2");
        assert!(link("#/sum?limit=30&moves=1,2,3").extends(&game) && game.extends(&game));
        for other in ["#/sum?limit=30&moves=1", "#/sum?limit=30&moves=1,23", "#/sum?moves=1,2,3"] {
            assert!(!link(other).extends(&game), "{other}");
        }
    }
}
