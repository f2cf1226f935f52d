//! How a room puts every move through a game's own rules, without knowing the game.

use super::identity::digest;
use crate::play::{Game, Link, Record};

/// A game of turns that a room can hold.
pub trait RoomGame: Game + 'static {
    const MOST_PLAYERS: usize;

    /// A game between so many people. Every device works it out, so no setup is ever read from a message.
    fn room_setup(players: usize, seed: u64) -> Self::Setup;

    /// The seats that have won or tied for the win, once it is over.
    fn winning_seats(&self) -> Vec<usize>;

    fn seat_to_move(&self) -> usize;

    /// The action with which a seat gives up, if the game's own records have one.
    fn resignation(_seat: usize) -> Option<Self::Action> {
        None
    }
}

/// A game for two in real time that a room can hold. Its play goes through [`super::Rollback`].
pub trait RealTimeGame: Game + 'static {
    /// Every device works it out, so no setup is ever read from a message.
    fn room_setup(seed: u64) -> Self::Setup;
}

/// A game in real time that two can also play on one side, against the computer. It must not end level.
pub trait CooperativeGame: RealTimeGame {
    /// What links and deals call this way to play.
    const COOPERATIVE_NAME: &'static str;

    fn cooperative_setup(seed: u64) -> Self::Setup;
}

/// One game in progress.
pub(super) trait Referee {
    /// Plays an action as a link spells it, and gives the seat whose it is. Any other spelling is refused.
    fn play(&mut self, action: &str) -> Option<usize>;
    fn seek(&mut self, count: usize);
    fn link(&self) -> Link;
    fn winners(&self) -> Option<Vec<usize>>;
    fn seat_to_move(&self) -> usize;
    fn checksum(&self) -> [u8; 8];
}

impl<G: RoomGame> Referee for Record<G> {
    fn play(&mut self, text: &str) -> Option<usize> {
        let action = self.state().read_action(text).ok().filter(|action| action.to_string() == text)?;
        let seat = self.state().actor(&action)?;
        Record::play(self, action).ok().map(|_| seat)
    }

    fn seek(&mut self, count: usize) {
        Record::seek(self, count);
    }

    fn link(&self) -> Link {
        Record::link(self)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        self.state().is_over().then(|| self.state().winning_seats())
    }

    fn seat_to_move(&self) -> usize {
        self.state().seat_to_move()
    }

    fn checksum(&self) -> [u8; 8] {
        digest("state", &self.state().report().to_string())
    }
}

/// A game in real time, of which a transcript holds only the setup.
struct SetupOnly(Link);

impl Referee for SetupOnly {
    fn play(&mut self, _action: &str) -> Option<usize> {
        None
    }

    fn seek(&mut self, _count: usize) {}

    fn link(&self) -> Link {
        self.0.clone()
    }

    fn winners(&self) -> Option<Vec<usize>> {
        None
    }

    fn seat_to_move(&self) -> usize {
        0
    }

    fn checksum(&self) -> [u8; 8] {
        digest("state", &self.0.to_string())
    }
}

/// A [`RoomGame`] or a [`RealTimeGame`] with its type erased.
#[derive(Clone, Copy)]
pub struct Rules {
    pub name: &'static str,
    /// The game that is played, which is also the name unless there are two ways to play it.
    pub game: &'static str,
    pub version: u32,
    pub most_players: usize,
    pub is_real_time: bool,
    pub is_cooperative: bool,
    pub(super) start: fn(usize, u64) -> Box<dyn Referee>,
    pub(super) resignation: fn(usize) -> Option<String>,
}

impl Rules {
    pub const fn of<G: RoomGame>() -> Self {
        Self {
            name: G::NAME,
            game: G::NAME,
            version: G::VERSION,
            most_players: G::MOST_PLAYERS,
            is_real_time: false,
            is_cooperative: false,
            start: |players, seed| Box::new(Record::<G>::new(G::room_setup(players, seed))),
            resignation: |seat| G::resignation(seat).map(|action| action.to_string()),
        }
    }

    pub const fn in_real_time<G: RealTimeGame>() -> Self {
        Self {
            name: G::NAME,
            game: G::NAME,
            version: G::VERSION,
            most_players: 2,
            is_real_time: true,
            is_cooperative: false,
            start: |_, seed| Box::new(SetupOnly(Record::<G>::new(G::room_setup(seed)).link())),
            resignation: |_| None,
        }
    }

    pub const fn cooperative<G: CooperativeGame>() -> Self {
        Self {
            name: G::COOPERATIVE_NAME,
            is_cooperative: true,
            start: |_, seed| Box::new(SetupOnly(Record::<G>::new(G::cooperative_setup(seed)).link())),
            ..Self::in_real_time::<G>()
        }
    }
}

/// Every game that a room can hold.
pub type Rulebook = &'static [Rules];
