//! The animal in each seat.

use crate::games::concentration::rules::{Player, Seat};
use crate::play::Animal;
use crate::ui::cast::{Mood, Portrait, SEAT_COLOURS, draw_twin_number};
use crate::ui::{Canvas, Color, Rect};

pub const COLOURS: [Color; Seat::MOST] = SEAT_COLOURS;
/// Whom the other people at a table are. None of them is a rival in this game.
const FRIENDS: [Animal; Seat::MOST] = [Animal::Frog, Animal::Mouse, Animal::Boar, Animal::Dog];

#[derive(Clone, Copy)]
pub struct Avatar {
    pub animal: Animal,
    pub seat: Seat,
    /// What tells it apart, if another seat has the same animal.
    pub number: Option<usize>,
}

impl Avatar {
    /// One for each seat. The first person is the player's own animal.
    pub fn all(players: &[Player], own: Animal) -> Vec<Self> {
        let mut people = [own].into_iter().chain(FRIENDS.into_iter().filter(|&friend| friend != own));
        let animal = |player: &Player| player.rival().map(|rival| rival.animal()).or_else(|| people.next());
        let animals: Vec<Animal> = players.iter().filter_map(animal).collect();
        let avatar = |(index, &animal): (usize, &Animal)| {
            let is_twin = animals.iter().filter(|&&other| other == animal).count() > 1;
            Self { animal, seat: Seat::new(index), number: is_twin.then_some(index + 1) }
        };
        animals.iter().enumerate().map(avatar).collect()
    }

    /// Draws it in a square, ringed with its seat's colour.
    pub fn draw(self, canvas: &mut Canvas, rect: Rect, mood: Mood) {
        canvas.disc(rect.center(), rect.w / 2.0 + 1.5, COLOURS[self.seat.index()]);
        canvas.art(Portrait(self.animal, mood), rect);
        self.draw_number(canvas, rect);
    }

    pub fn draw_number(self, canvas: &mut Canvas, portrait: Rect) {
        self.number.inspect(|&number| draw_twin_number(canvas, portrait, number));
    }
}
