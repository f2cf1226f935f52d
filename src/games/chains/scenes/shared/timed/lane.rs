//! One of the fields on screen, which is a player's or the ghost's.

use super::animation::{Animation, BoardAnimation, Effect};
use crate::games::chains::rules::{Board, Falling, Seat, View};

/// All that is needed to draw one field.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    /// The game that the field belongs to. The ghost has a game of its own.
    pub view: View<'a>,
    /// The field's seat in that game.
    pub seat: Seat,
    pub animation: &'a Animation,
    /// How much of the next tick has passed.
    pub blend: f32,
    pub is_ghost: bool,
}

impl<'a> Lane<'a> {
    pub fn board(self) -> &'a Board {
        self.view.game.board(self.seat)
    }

    pub fn falling(self) -> Option<Falling> {
        self.view.falling(self.seat)
    }

    pub fn score(self) -> u64 {
        self.view.score(self.seat)
    }

    pub fn board_animation(self) -> BoardAnimation {
        self.animation.board(self.seat)
    }

    /// The effects that are under way, each with its progress from 0 to 1.
    pub fn effects(self) -> impl Iterator<Item = (&'a Effect, f32)> {
        self.animation.effects(self.seat, self.blend)
    }

    pub fn celebration(self) -> f32 {
        self.animation.celebration(self.blend)
    }
}
