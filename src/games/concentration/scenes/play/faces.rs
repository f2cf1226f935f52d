//! The animals at the table, and how they take what happens.

use super::thinking::Thinking;
use crate::games::concentration::art::avatar::Avatar;
use crate::games::concentration::rules::{Concentration, Event, Player, Seat};
use crate::play::Game;
use crate::ui::cast::{Character, Moment, Mood};
use crate::ui::{Canvas, Context, Rect};

/// A side that is this many pairs behind sweats.
const FAR_BEHIND: usize = 3;

pub struct Faces {
    pub avatars: Vec<Avatar>,
    characters: Vec<Character>,
    /// The strongest rival, if there is a person to talk to. The others only pull faces.
    speaker: Option<Seat>,
}

impl Faces {
    pub fn new(players: &[Player], cx: &Context) -> Self {
        let avatars = Avatar::all(players, cx.animal);
        let strongest = (0..players.len()).max_by_key(|&index| players[index].rival());
        let speaker =
            strongest.filter(|&index| players[index] != Player::Human && players.contains(&Player::Human));
        let characters = avatars.iter().map(|avatar| Character::new(avatar.animal)).collect();
        Self { avatars, characters, speaker: speaker.map(Seat::new) }
    }

    fn take(&mut self, seat: Seat, moment: Moment, cx: &mut Context) {
        match self.speaker == Some(seat) {
            true => self.characters[seat.index()].react(moment, cx),
            false => self.characters[seat.index()].feel(moment, cx),
        }
    }

    pub fn greet(&mut self, cx: &mut Context) {
        self.speaker.inspect(|&seat| self.take(seat, Moment::Greeting, cx));
    }

    /// `streak` is how many pairs in a row came before this event.
    pub fn follow(&mut self, event: &Event, streak: usize, cx: &mut Context) {
        match *event {
            Event::Matched { seat, .. } => {
                self.take(seat, Moment::Gain, cx);
                if let Some(rival) = self.speaker.filter(|&rival| rival != seat && streak > 0) {
                    self.take(rival, Moment::Trouble, cx);
                }
            }
            Event::Missed { seat, slip: Some(_), .. } => self.take(seat, Moment::Trouble, cx),
            _ => {}
        }
    }

    /// Sets how each looks between reactions, and follows the player's choice of animal.
    pub fn update(&mut self, game: &Concentration, thinking: Option<&Thinking>, cx: &Context) {
        self.avatars = Avatar::all(game.players(), cx.animal);
        let sides = game.sides();
        let most = sides.iter().map(|&(_, pairs)| pairs).max().unwrap_or(0);
        for (seats, pairs) in sides {
            for seat in seats {
                let character = &mut self.characters[seat.index()];
                character.animal = self.avatars[seat.index()].animal;
                character.mood = match thinking.filter(|_| game.to_move() == seat) {
                    _ if game.is_over() && pairs == most => Mood::Happy,
                    _ if game.is_over() => Mood::Clapping,
                    Some(thinking) if thinking.hope(game).is_some() => Mood::Happy,
                    Some(_) => Mood::Thinking,
                    None if pairs + FAR_BEHIND <= most => Mood::Sweating,
                    None => Mood::Calm,
                };
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, seat: Seat, rect: Rect) {
        self.characters[seat.index()].draw(canvas, rect);
        self.avatars[seat.index()].draw_number(canvas, rect);
    }

    pub fn is_anyone_speaking(&self, canvas: &Canvas) -> bool {
        self.characters.iter().any(|character| character.is_speaking(canvas))
    }

    /// Draws what the animal in a seat is saying, if anything.
    pub fn draw_speech(&self, canvas: &mut Canvas, seat: Seat, area: Rect, portrait: Rect) {
        self.characters[seat.index()].draw_speech(canvas, area, portrait);
    }
}
