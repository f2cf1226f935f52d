//! What has been shown.

use super::{Deck, Face, Place, Seat};

/// The latest time that a card was face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub face: Face,
    /// Which flip of the game showed it, from 1, or 0 for the opening peek.
    pub flip: usize,
    /// How many times it has been shown in all.
    pub times: usize,
    /// How many other seen cards were then on the table to be kept in mind.
    pub load: usize,
    /// Whether each seat has ever flipped it.
    pub turned_by: [bool; Seat::MOST],
}

/// What a seat knows of a game. It holds neither the deal's seed nor a face that is hidden from that seat,
/// so an opponent that is given only this cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) deck: Deck,
    pub(super) seats: usize,
    pub(super) to_move: Seat,
    pub(super) flips: usize,
    pub(super) up: Vec<Place>,
    pub(super) sightings: Vec<Option<Sighting>>,
    pub(super) takers: Vec<Option<Seat>>,
}

impl View {
    pub(super) fn new(deck: Deck, cards: usize, seats: usize) -> Self {
        let (sightings, takers) = (vec![None; cards], vec![None; cards]);
        Self { deck, seats, to_move: Seat::new(0), flips: 0, up: Vec::new(), sightings, takers }
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// How many cards were dealt.
    pub fn cards(&self) -> usize {
        self.takers.len()
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    pub fn flips(&self) -> usize {
        self.flips
    }

    /// The cards of this turn that wait for another flip.
    pub fn up(&self) -> &[Place] {
        &self.up
    }

    pub fn first_up(&self) -> Option<Place> {
        self.up.first().copied()
    }

    /// The flip with which a seat last took a pair, or 0.
    pub fn last_pair_of(&self, seat: Seat) -> usize {
        let taken = self.sightings().filter(|(place, _)| self.takers[place.index()] == Some(seat));
        taken.map(|(_, sighting)| sighting.flip).max().unwrap_or(0)
    }

    pub fn sighting(&self, place: Place) -> Option<Sighting> {
        *self.sightings.get(place.index())?
    }

    /// Whether there is a card here that nobody has matched.
    pub fn is_in_play(&self, place: Place) -> bool {
        self.takers.get(place.index()) == Some(&None)
    }

    /// The cards that nobody has matched, in deal order.
    pub fn in_play(&self) -> impl Iterator<Item = Place> {
        (0..self.cards()).map(Place::new).filter(|&place| self.is_in_play(place))
    }

    /// The cards that have been shown, matched or not, in deal order.
    pub fn sightings(&self) -> impl Iterator<Item = (Place, Sighting)> {
        (0..self.cards()).map(Place::new).filter_map(|place| Some((place, self.sighting(place)?)))
    }

    /// The cards in play that have been shown, in deal order.
    pub fn seen(&self) -> impl Iterator<Item = (Place, Sighting)> {
        self.sightings().filter(|&(place, _)| self.is_in_play(place))
    }

    pub(super) fn show(&mut self, place: Place, face: Face) {
        self.flips += 1;
        let times = self.sighting(place).map_or(0, |earlier| earlier.times) + 1;
        let load = self.seen().filter(|&(other, _)| other != place).count();
        let mut turned_by = self.sighting(place).map(|earlier| earlier.turned_by).unwrap_or_default();
        turned_by[self.to_move.index()] = true;
        self.sightings[place.index()] = Some(Sighting { face, flip: self.flips, times, load, turned_by });
    }

    /// Adds what the opening peek showed.
    pub(super) fn peek(&mut self, faces: &[Face]) {
        let load = faces.len() - 1;
        for (sighting, &face) in self.sightings.iter_mut().zip(faces) {
            let unturned = Sighting { face, flip: 0, times: 0, load, turned_by: Default::default() };
            sighting.get_or_insert(unturned).times += 1;
        }
    }
}
