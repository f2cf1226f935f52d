//! The animals who play a match, and how they take it.

use crate::games::chains::rules::{BoardEvent, Chains, Event, Player, Seat, Setup};
use crate::games::chains::scenes::shared::ladder;
use crate::games::chains::scenes::shared::timed::animation::Animation;
use crate::games::chains::scenes::shared::timed::calls;
use crate::play::{Animal, Game};
use crate::ui::Context;
use crate::ui::cast::{Character, Moment, Mood};

/// A field with more blobs than this is worth sweating over.
const CROWDED: u32 = 50;

/// From this link of a chain on, the opponent flinches at each.
const ALARMING_LINK: u32 = 3;

/// By seat.
pub struct Faces(pub [Character; 2]);

impl Faces {
    pub fn new(setup: &Setup) -> Self {
        Self(Seat::BOTH.map(|seat| match setup.player(seat) {
            Some(Player::Computer(rival)) => Character::new(ladder::animal(rival)),
            _ => Character::new(Animal::default()),
        }))
    }

    /// Gives the first person their own animal, and a second another.
    pub fn seat_people(&mut self, setup: &Setup, own: Animal) {
        let friend = if own == Animal::Cat { Animal::Dog } else { Animal::Cat };
        for (seat, animal) in setup.people().zip([own, friend]) {
            self.0[seat.index()].animal = animal;
        }
    }

    /// Only a computer speaks, and only to a person.
    fn take(&mut self, seat: Seat, moment: Moment, setup: &Setup, cx: &mut Context) {
        match setup.only_person() == Some(seat.other()) {
            true => self.0[seat.index()].react(moment, cx),
            false => self.0[seat.index()].feel(moment, cx),
        }
    }

    /// Has each animal call out a link of its own that has just begun to pop.
    pub fn call_out(&mut self, animation: &Animation, cx: &mut Context) {
        for seat in Seat::BOTH {
            let Some(link) = animation.fresh_call(seat) else { continue };
            calls::sound(self.0[seat.index()].animal, link, cx);
            self.0[seat.index()].feel(Moment::Gain, cx);
            if link >= ALARMING_LINK {
                self.0[seat.other().index()].feel(Moment::Trouble, cx);
            }
        }
    }

    pub fn follow(&mut self, game: &Chains, events: &[Event], cx: &mut Context) {
        let setup = game.setup();
        if !setup.is_versus() {
            return;
        }
        if game.tick() == 1 {
            Seat::BOTH.into_iter().for_each(|seat| self.take(seat, Moment::Greeting, setup, cx));
        }
        for event in events {
            let gainer = match *event {
                Event::Board(seat, BoardEvent::ChainEnded(ref chain)) if chain.length >= 2 => seat,
                Event::RoundOver { winner: Some(seat) } if !game.is_over() => seat,
                _ => continue,
            };
            self.take(gainer, Moment::Gain, setup, cx);
            self.take(gainer.other(), Moment::Trouble, setup, cx);
        }
        for (seat, face) in Seat::BOTH.into_iter().zip(&mut self.0) {
            face.mood = match game.winner() {
                Some(winner) if winner == seat => Mood::Happy,
                Some(_) => Mood::Clapping,
                None if game.board(seat).field().occupied().count() > CROWDED => Mood::Sweating,
                None => Mood::Calm,
            };
        }
    }
}
