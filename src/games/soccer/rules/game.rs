//! A match as a [`Game`]. Its action is one tick's orders, so its link holds a snapshot in place of a list.

use std::fmt;

use data_encoding::BASE32_DNSSEC;

use super::{Event, Fixture, FixtureError, Match, Orders};
use crate::net::{CooperativeGame, RealTimeGame};
use crate::play::{Game, Link};

/// A fixture, and the point in it from which play goes on if that is not the kick-off.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub fixture: Fixture,
    resumed: Option<Box<Match>>,
}

impl From<Fixture> for Setup {
    fn from(fixture: Fixture) -> Self {
        Self { fixture, resumed: None }
    }
}

impl fmt::Display for Orders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("tick")
    }
}

/// A snapshot is spelt in letters and digits alone, so that no chat app ends the link inside it.
fn read_snapshot(text: &str, fixture: &Fixture) -> Option<Match> {
    let letters = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let game = Match::from_bytes(&BASE32_DNSSEC.decode(letters.as_bytes()).ok()?)?;
    (game.fixture() == fixture).then_some(game)
}

impl Game for Match {
    const NAME: &'static str = Fixture::NAME;
    const VERSION: u32 = Fixture::VERSION;
    const LISTS_ACTIONS: bool = false;

    type Setup = Setup;
    type Action = Orders;
    type Event = Event;
    type Error = FixtureError;

    fn read_setup(link: &Link) -> Result<Setup, FixtureError> {
        let fixture = Fixture::from_link(link)?;
        let read = |text| read_snapshot(text, &fixture).map(Box::new).ok_or(FixtureError::BadState);
        Ok(Setup { fixture, resumed: link.get(Link::SNAPSHOT).map(read).transpose()? })
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        *link = setup.fixture.link();
    }

    fn start(setup: &Setup) -> Self {
        setup.resumed.as_deref().cloned().unwrap_or_else(|| Self::new(setup.fixture))
    }

    fn read_action(&self, _text: &str) -> Result<Orders, FixtureError> {
        Err(FixtureError::HasMoves)
    }

    fn apply(&mut self, orders: &Orders) -> Result<Vec<Event>, FixtureError> {
        Ok(self.tick(orders))
    }

    /// A tick holds the orders of both sides, so it is no one seat's.
    fn actor(&self, _orders: &Orders) -> Option<usize> {
        None
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn snapshot(&self) -> Option<String> {
        let bytes = || postcard::to_allocvec(self).expect("a snapshot is plain data");
        (self.now() > 0).then(|| BASE32_DNSSEC.encode(&bytes()))
    }

    fn report(&self) -> serde_json::Value {
        super::statistics::report(self)
    }
}

impl RealTimeGame for Match {
    fn room_setup(seed: u64) -> Setup {
        Fixture::drawn(seed).into()
    }
}

impl CooperativeGame for Match {
    const COOPERATIVE_NAME: &'static str = "soccer-side-by-side";

    fn cooperative_setup(seed: u64) -> Setup {
        Fixture { knockout: true, ..Fixture::drawn(seed) }.into()
    }
}
