//! The two animals at the board, and how they take what happens on it.

use super::board::Board;
use super::layout::Layout;
use super::rivals;
use crate::games::shogi::rules::{Event, Opponent, Side};
use crate::play::Game;
use crate::ui::cast::{Character, Moment, Mood};
use crate::ui::{Canvas, Context};

/// With less room than this beside its hand, the rival only pulls a face.
const LEAST_SPEECH_WIDTH: f32 = 96.0;

pub struct Cast {
    pub rival: Character,
    pub player: Character,
    /// The side that the rival plays.
    side: Side,
}

impl Cast {
    /// Two people have no cast.
    pub fn of(opponent: Opponent, cx: &Context) -> Option<Self> {
        let Opponent::Computer { strength, side } = opponent else { return None };
        Some(Self {
            rival: Character::new(rivals::animal(strength)),
            player: Character::new(cx.animal),
            side,
        })
    }

    /// Answers the weightiest of a move's events, which is the last that matters.
    pub fn witness(&mut self, events: &[Event], cx: &mut Context) {
        let troubled = |side| match side == self.side {
            true => (Moment::Trouble, Moment::Gain),
            false => (Moment::Gain, Moment::Trouble),
        };
        let moments = events.iter().rev().find_map(|&event| match event {
            Event::Ended(ending) if ending.winner == Some(self.side) => Some((Moment::Won, Moment::Lost)),
            Event::Ended(_) => Some((Moment::Lost, Moment::Won)),
            Event::LionAttacked(side) => Some(troubled(side)),
            Event::Captured { piece, .. } => Some(troubled(piece.side)),
            Event::Moved { .. } | Event::Promoted { .. } => None,
        });
        if let Some((rival, player)) = moments {
            self.rival.react(rival, cx);
            self.player.feel(player, cx);
        }
    }

    /// Sets how the two look between reactions.
    pub fn update(&mut self, board: &Board, is_rival_thinking: bool, cx: &Context) {
        let mood = |side, is_thinking| match board.game().ending() {
            Some(ending) if ending.winner == Some(side) => Mood::Happy,
            _ if board.game().is_over() => Mood::Clapping,
            _ if board.position().is_lion_attacked(side) => Mood::Sweating,
            _ if is_thinking => Mood::Thinking,
            _ => Mood::Calm,
        };
        self.rival.mood = mood(self.side, is_rival_thinking);
        (self.player.animal, self.player.mood) = (cx.animal, mood(self.side.other(), false));
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let (portrait, speech) = (layout.portrait(self.side), layout.speech(self.side));
        self.player.draw(canvas, layout.portrait(self.side.other()));
        self.rival.draw(canvas, portrait);
        if speech.w >= LEAST_SPEECH_WIDTH {
            self.rival.draw_speech(canvas, speech, portrait);
        }
    }
}
