//! A game in progress.

use serde::Serialize;
use serde_json::json;

use super::{Face, Place, Player, RulesError, Seat, Setup, View, par};
use crate::play::{Game, Link};

/// A miss in which a mate of the first card had been shown and was still in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Slip {
    /// Which turn of the game it was, from 1.
    pub turn: usize,
    pub seat: Seat,
    /// The two cards, as flipped.
    pub cards: [Place; 2],
    /// The card that would have matched: of several, the one shown last.
    pub mate: Place,
}

/// What a flip causes, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The last turn's miss goes face down, if the scene has not turned it back already.
    TurnedBack {
        cards: [Place; 2],
    },
    Flipped {
        seat: Seat,
        place: Place,
        face: Face,
    },
    Matched {
        seat: Seat,
        cards: [Place; 2],
    },
    Missed {
        seat: Seat,
        cards: [Place; 2],
        slip: Option<Slip>,
    },
    /// Never in a solo game.
    TurnPassed {
        to: Seat,
    },
    /// More than one winner is a tie.
    Cleared {
        winners: Vec<Seat>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Concentration {
    faces: Vec<Face>,
    players: Vec<Player>,
    view: View,
    showing_miss: Option<[Place; 2]>,
    slips: Vec<Slip>,
}

impl Concentration {
    /// Every face in deal order, hidden ones included.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn face(&self, place: Place) -> Face {
        self.faces[place.index()]
    }

    /// Every place in deal order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.faces.len()).map(Place::new)
    }

    /// All that an opponent may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn matched_by(&self, place: Place) -> Option<Seat> {
        self.view.takers[place.index()]
    }

    /// The card that waits for this turn's second flip.
    pub fn first_up(&self) -> Option<Place> {
        self.view.first_up
    }

    /// The last turn's miss, until the next flip. Either of its cards may be that flip.
    pub fn showing_miss(&self) -> Option<[Place; 2]> {
        self.showing_miss
    }

    /// Finished turns, of two flips each, by all seats together.
    pub fn turns(&self) -> usize {
        self.view.flips / 2
    }

    pub fn cards_left(&self) -> usize {
        self.view.in_play().count()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn to_move(&self) -> Seat {
        self.view.to_move
    }

    pub fn player_to_move(&self) -> Player {
        self.players[self.to_move().index()]
    }

    /// The pairs that each seat has taken.
    pub fn scores(&self) -> Vec<usize> {
        let pairs = |seat| self.view.takers.iter().filter(|&&taker| taker == Some(seat)).count() / 2;
        self.seats().map(pairs).collect()
    }

    /// The turns that perfect memory needs on this deal.
    pub fn par(&self) -> usize {
        par(&self.faces)
    }

    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }

    /// The seats with the most pairs, or none until the table is cleared.
    pub fn winners(&self) -> Vec<Seat> {
        let scores = self.scores();
        let best = scores.iter().max().filter(|_| self.is_over());
        self.seats().filter(|seat| Some(&scores[seat.index()]) == best).collect()
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.players.len()).map(Seat::new)
    }

    fn check(&self, place: Place) -> Result<(), RulesError> {
        if self.is_over() {
            Err(RulesError::Over)
        } else if place.index() >= self.faces.len() {
            Err(RulesError::NoSuchCard { cards: self.faces.len() })
        } else if self.matched_by(place).is_some() {
            Err(RulesError::AlreadyMatched { number: place.number() })
        } else if self.first_up() == Some(place) {
            Err(RulesError::AlreadyUp { number: place.number() })
        } else {
            Ok(())
        }
    }

    fn take(&mut self, cards: [Place; 2], events: &mut Vec<Event>) {
        let seat = self.to_move();
        for card in cards {
            self.view.takers[card.index()] = Some(seat);
        }
        events.push(Event::Matched { seat, cards });
        if self.is_over() {
            events.push(Event::Cleared { winners: self.winners() });
        }
    }

    fn miss(&mut self, cards: [Place; 2], events: &mut Vec<Event>) {
        let seat = self.to_move();
        let kind = self.face(cards[0]).kind();
        let mates = self.view.seen().filter(|&(place, seen)| place != cards[0] && seen.face.kind() == kind);
        let mate = mates.max_by_key(|(_, seen)| seen.flip);
        let slip = mate.map(|(mate, _)| Slip { turn: self.turns(), seat, cards, mate });
        self.slips.extend(slip);
        self.showing_miss = Some(cards);
        events.push(Event::Missed { seat, cards, slip });
        if self.players.len() > 1 {
            self.view.to_move = Seat::new((seat.index() + 1) % self.players.len());
            events.push(Event::TurnPassed { to: self.to_move() });
        }
    }
}

impl Game for Concentration {
    const NAME: &'static str = "concentration";
    const VERSION: u32 = 1;
    type Setup = Setup;
    type Action = Place;
    type Event = Event;
    type Error = RulesError;

    fn read_setup(link: &Link) -> Result<Setup, RulesError> {
        Setup::read(link)
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        setup.write(link);
    }

    fn start(setup: &Setup) -> Self {
        Self {
            faces: setup.deal(),
            players: setup.players().to_vec(),
            view: View::new(setup.deck(), setup.cards(), setup.players().len()),
            showing_miss: None,
            slips: Vec::new(),
        }
    }

    fn read_action(&self, text: &str) -> Result<Place, RulesError> {
        let number = text.parse::<usize>().ok().filter(|number| (1..=self.faces.len()).contains(number));
        number.map(|number| Place::new(number - 1)).ok_or(RulesError::NoSuchCard { cards: self.faces.len() })
    }

    fn apply(&mut self, &place: &Place) -> Result<Vec<Event>, RulesError> {
        self.check(place)?;
        let face = self.face(place);
        let mut events = Vec::from_iter(self.showing_miss.take().map(|cards| Event::TurnedBack { cards }));
        events.push(Event::Flipped { seat: self.to_move(), place, face });
        self.view.show(place, face);
        match self.view.first_up.take() {
            None => self.view.first_up = Some(place),
            Some(first) if self.face(first).kind() == face.kind() => self.take([first, place], &mut events),
            Some(first) => self.miss([first, place], &mut events),
        }
        Ok(events)
    }

    fn actor(&self, _place: &Place) -> Option<usize> {
        Some(self.to_move().index())
    }

    fn is_over(&self) -> bool {
        self.view.in_play().next().is_none()
    }

    fn report(&self) -> serde_json::Value {
        json!({
            "deal": self.faces,
            "players": self.players.iter().map(Player::to_string).collect::<Vec<_>>(),
            "matched_by": self.view.takers,
            "first_up": self.first_up(),
            "miss": self.showing_miss,
            "cards_left": self.cards_left(),
            "turns": self.turns(),
            "par": self.par(),
            "slips": self.slips,
            "scores": self.scores(),
            "to_move": (!self.is_over()).then_some(self.to_move()),
            "over": self.is_over(),
            "winners": self.winners(),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::concentration::ai::{Opponent, SharedTable};
    use crate::games::concentration::rules::{Deck, Level};
    use crate::play::{Rng, Thinker, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn shuffling_the_unseen_cards_changes_no_choice(
            seed: u64, deck in 0..2_usize, seats in 1..=4_usize, flips in 0..20,
        ) {
            let setup = Setup::new(seed, Deck::ALL[deck], 24, &vec![Player::Human; seats]).unwrap();
            let mut game = Concentration::start(&setup);
            let mut twin = game.clone();
            let mut rng = Rng::stream(seed, 1);
            let mut played: Vec<Place> = (0..flips).map(|_| Place::new(rng.below(24))).collect();
            played.retain(|place| game.apply(place).is_ok());

            let unseen: Vec<Place> = game.places().filter(|place| !played.contains(place)).collect();
            let mut shuffled = unseen.clone();
            rng.shuffle(&mut shuffled);
            for (to, from) in unseen.into_iter().zip(shuffled) {
                twin.faces[to.index()] = game.face(from);
            }
            for place in &played {
                twin.apply(place).unwrap();
            }

            prop_assert_eq!(game.view(), twin.view());
            let table = SharedTable::default();
            for level in Level::ALL {
                let choice = |game: &Concentration| Opponent::new(game.view(), level, seed, &table).finish();
                prop_assert_eq!(choice(&game), choice(&twin));
            }
        }
    }
}
