//! A game in progress: a position with its history.

use std::collections::BTreeSet;
use std::fmt;

use super::{Ending, Move, MoveError, Origin, Piece, Position, Reason, Setup, SetupError, Side, Square};
use crate::play::{Game, Link, errors};

errors! {
    /// Why the rules refuse a setup or an action.
    pub enum ShogiError from [Setup(SetupError), Move(MoveError)] {
        GameOver: "The game is already over.", "対局はもう終わっています。";
    }
}

const RESIGN: &str = "resign-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    /// Either side may resign, whoever is to move.
    Resign(Side),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Resign(side) => write!(f, "{RESIGN}{}", side.key()),
        }
    }
}

/// What an action caused. Events come in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The `piece` is as it was before the move, so a chick that promotes is still a chick here.
    Moved {
        piece: Piece,
        from: Origin,
        to: Square,
    },
    /// The `piece` is as it stood on the board, so a captured hen is still a hen, with its old owner.
    Captured {
        piece: Piece,
        at: Square,
    },
    Promoted {
        at: Square,
    },
    /// The game goes on with this side's lion attacked. If both are attacked, the side to move comes first.
    LionAttacked(Side),
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shogi {
    position: Position,
    plies: u32,
    seen: BTreeSet<Position>,
    seen_twice: BTreeSet<Position>,
    ending: Option<Ending>,
}

impl Shogi {
    /// A game that starts from this position.
    pub fn new(position: Position) -> Self {
        Self { position, plies: 0, seen: [position].into(), seen_twice: [].into(), ending: position.ending() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves have been played.
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// The legal moves. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_over() { Vec::new() } else { self.position.moves() }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The positions that have arisen twice. Reaching one of them again draws the game.
    pub fn seen_twice(&self) -> &BTreeSet<Position> {
        &self.seen_twice
    }

    fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        let (piece, to) = (played.check(&self.position)?, played.to());
        let mut events = vec![Event::Moved { piece, from: played.origin(), to }];
        events.extend(self.position.piece_at(to).map(|piece| Event::Captured { piece, at: to }));
        events.extend(played.promotes().then_some(Event::Promoted { at: to }));

        self.position = self.position.after(played);
        self.plies += 1;
        let third_time = !self.seen.insert(self.position) && !self.seen_twice.insert(self.position);
        let repetition = third_time.then_some(Ending { winner: None, reason: Reason::Repetition });
        self.ending = self.position.ending().or(repetition);
        if self.ending.is_none() {
            let sides = [piece.side.other(), piece.side].into_iter();
            events
                .extend(sides.filter(|&side| self.position.is_lion_attacked(side)).map(Event::LionAttacked));
        }
        Ok(events)
    }
}

impl Game for Shogi {
    const NAME: &'static str = "shogi";
    const VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Error = ShogiError;

    fn read_setup(link: &Link) -> Result<Setup, ShogiError> {
        Ok(Setup::read(link)?)
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        setup.write(link);
    }

    fn start(setup: &Setup) -> Self {
        Self::new(setup.start)
    }

    fn read_action(&self, text: &str) -> Result<Action, ShogiError> {
        if self.is_over() {
            return Err(ShogiError::GameOver);
        }
        match text.to_ascii_lowercase().strip_prefix(RESIGN).and_then(Side::from_key) {
            Some(side) => Ok(Action::Resign(side)),
            None => Ok(Action::Move(Move::read(text, &self.position)?)),
        }
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, ShogiError> {
        if self.is_over() {
            return Err(ShogiError::GameOver);
        }
        let mut events = match *action {
            Action::Move(played) => self.play(played)?,
            Action::Resign(side) => {
                self.ending = Some(Ending::won(side.other(), Reason::Resignation));
                Vec::new()
            }
        };
        events.extend(self.ending.map(Event::Ended));
        Ok(events)
    }

    fn actor(&self, action: &Action) -> Option<usize> {
        Some(match action {
            Action::Move(_) => self.position.turn().index(),
            Action::Resign(side) => side.index(),
        })
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn report(&self) -> serde_json::Value {
        serde_json::json!({
            "fen": self.position.to_string(),
            "turn": self.position.turn().key(),
            "plies": self.plies,
            "over": self.is_over(),
            "winner": self.ending.and_then(|ending| ending.winner).map(Side::key),
            "reason": self.ending.map(|ending| ending.reason.key()),
        })
    }
}
