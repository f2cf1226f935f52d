//! A game as a screen shows it: which way up it is, and what a person may do in it.

use super::layout::{Layout, Spot};
use super::rivals;
use crate::games::shogi::rules::{Action, Move, Opponent, Origin, Piece, Position, Shogi, Side};
use crate::games::shogi::study::{MoveOutlook, is_fatal};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::{Frame, Sitter};

texts! {
    GAME_OVER: "The game is over.", "対局は終わっています。";
    TURN_OF: "It is {0}'s turn.", "いまは{0}の番です。";
    FRIEND: "your friend", "相手";
    OTHERS_HAND: "That piece is in the other player's hand.", "それは相手の持ち駒です。";
}

/// It only borrows the record, so a screen makes one whenever it needs one.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub record: &'a Record<Shogi>,
    pub is_flipped: bool,
    /// Whether the pieces are only to be looked at.
    pub is_locked: bool,
    /// Whether an arrow shows the attack on a lion, and so takes the place of the `!`.
    pub has_threat_arrow: bool,
    /// A move to point out.
    pub hint: Option<Move>,
    /// Whether the squares on which the lion would be lost are marked.
    pub has_guard: bool,
    /// What the plain coach says of each move. It is empty while that coach is off.
    pub outlooks: &'a [MoveOutlook],
    /// In a game by post or in a room, the side that is played on this device.
    pub posting_side: Option<Side>,
    /// In a room, who plays each side. It is empty otherwise.
    pub sitters: &'a [Sitter],
}

impl<'a> Board<'a> {
    pub fn new(record: &'a Record<Shogi>) -> Self {
        Self {
            record,
            is_flipped: false,
            is_locked: false,
            has_threat_arrow: false,
            hint: None,
            has_guard: false,
            outlooks: &[],
            posting_side: None,
            sitters: &[],
        }
    }

    pub fn pieces(&self) -> Vec<(Spot, Piece)> {
        Spot::pieces(self.position())
    }

    pub fn layout(&self, frame: &Frame) -> Layout {
        Layout::new(frame.stage, frame.wide, self.near(), &self.pieces())
    }

    pub fn game(&self) -> &'a Shogi {
        self.record.state()
    }

    pub fn position(&self) -> &'a Position {
        self.game().position()
    }

    pub fn opponent(&self) -> Opponent {
        self.record.setup().opponent
    }

    pub fn played(&self) -> usize {
        self.record.actions().len()
    }

    pub fn line(&self) -> &'a [Action] {
        self.record.line()
    }

    /// Each action of the line, the undone ones too, with the position before it.
    pub fn steps(&self) -> impl Iterator<Item = (Action, Position)> + use<'a> {
        self.line().iter().scan(self.record.setup().start, |position, &action| {
            let before = *position;
            if let Action::Move(played) = action {
                *position = before.after(played);
            }
            Some((action, before))
        })
    }

    /// The action that led to the position shown, with the position before it.
    pub fn last_step(&self) -> Option<(Action, Position)> {
        self.steps().take(self.played()).last()
    }

    pub fn last_move(&self) -> Option<Move> {
        self.record.actions().iter().rev().find_map(|action| match action {
            Action::Move(played) => Some(*played),
            Action::Resign(_) => None,
        })
    }

    pub fn is_computer(&self, side: Side) -> bool {
        matches!(self.opponent(), Opponent::Computer { side: computer, .. } if computer == side)
    }

    /// Whether a side is played by the computer, or by a friend on another device.
    fn is_away(&self, side: Side) -> bool {
        self.is_computer(side) || self.posting_side == Some(side.other())
    }

    /// Whether the guard warns against a legal move.
    pub fn is_warned_against(&self, legal: Move) -> bool {
        self.has_guard && is_fatal(self.game(), legal)
    }

    /// The side at the bottom of the screen.
    pub fn near(&self) -> Side {
        if self.is_away(Side::First) == self.is_flipped { Side::First } else { Side::Second }
    }

    /// The person who is to move, or who is waiting for the other side.
    pub fn person(&self) -> Side {
        let turn = self.position().turn();
        if self.is_away(turn) { turn.other() } else { turn }
    }

    pub fn awaits_person(&self) -> bool {
        !self.game().is_over() && self.person() == self.position().turn()
    }

    pub fn can_lift(&self, spot: Spot) -> bool {
        !self.is_locked && self.awaits_person() && spot.origin(self.position()).is_some()
    }

    /// Why choosing a spot neither picks a piece up nor moves the one that is `held`.
    pub fn refusal(&self, held: Option<Spot>, spot: Spot) -> Option<Text> {
        match spot {
            _ if self.is_locked || self.can_lift(spot) => None,
            _ if self.game().is_over() => Some(GAME_OVER),
            _ if !self.awaits_person() => {
                let rival = self.opponent().strength().map(|strength| rivals::animal(strength).name());
                Some(TURN_OF.with(&[&rival.unwrap_or(FRIEND)]))
            }
            Spot::Board(square) => {
                let origin =
                    held.and_then(|held| held.origin(self.position())).unwrap_or(Origin::Board(square));
                Move::between(origin, square, self.position()).err().map(Text::from)
            }
            _ => Some(OTHERS_HAND),
        }
    }

    /// The moves that a person can make with the piece on a spot.
    pub fn moves_from(&self, spot: Spot) -> Vec<Move> {
        let origin = spot.origin(self.position()).filter(|_| self.awaits_person());
        self.game().legal_moves().into_iter().filter(|legal| Some(legal.origin()) == origin).collect()
    }

    /// The sides whose lions are attacked in a game that goes on.
    pub fn in_danger(&self) -> impl Iterator<Item = Side> {
        let turn = self.position().turn();
        [turn, turn.other()]
            .into_iter()
            .filter(|&side| !self.game().is_over() && self.position().is_lion_attacked(side))
    }
}
