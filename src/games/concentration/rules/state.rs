//! A game in progress.

use serde_json::json;

use super::{Event, Face, Handicaps, Place, Player, RulesError, Seat, Setup, Slip, View, par, people};
use crate::play::{Game, Link};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Concentration {
    faces: Vec<Face>,
    players: Vec<Player>,
    handicaps: Handicaps,
    view: View,
    latest_turn: Vec<Place>,
    has_just_missed: bool,
    turns: usize,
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

    /// What everyone at the table has seen.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// All that one seat may know, which includes a peek only if that was meant for it.
    pub fn view_of(&self, seat: Seat) -> View {
        let mut view = self.view.clone();
        if self.handicaps.peek.contains(&seat) {
            view.peek(&self.faces);
        }
        view
    }

    pub fn matched_by(&self, place: Place) -> Option<Seat> {
        self.view.takers[place.index()]
    }

    /// The first card of a turn that is under way.
    pub fn first_up(&self) -> Option<Place> {
        self.view.first_up()
    }

    /// The second card of a turn that waits for its third flip.
    pub fn second_up(&self) -> Option<Place> {
        self.view.up.get(1).copied()
    }

    /// The cards of the turn that is under way, or else of the last one.
    pub fn latest_turn(&self) -> &[Place] {
        &self.latest_turn
    }

    /// The last turn's miss, until the next flip. Any of its cards may be that flip.
    pub fn showing_miss(&self) -> Option<&[Place]> {
        self.has_just_missed.then_some(&self.latest_turn)
    }

    /// Finished turns, by all seats together.
    pub fn turns(&self) -> usize {
        self.turns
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

    /// The seats whose pairs add up, with those pairs. Each seat is a side unless the people play together.
    pub fn sides(&self) -> Vec<(Vec<Seat>, usize)> {
        let (team, scores) = (people(&self.players), self.scores());
        let side = |seat| {
            let seats =
                if self.handicaps.together && team.contains(&seat) { team.clone() } else { vec![seat] };
            let pairs = seats.iter().map(|seat| scores[seat.index()]).sum();
            (seats[0] == seat).then_some((seats, pairs))
        };
        self.seats().filter_map(side).collect()
    }

    fn winning_sides(&self) -> Vec<Vec<Seat>> {
        let sides = self.sides();
        let most = sides.iter().map(|&(_, pairs)| pairs).max().filter(|_| self.is_over());
        sides.into_iter().filter(|&(_, pairs)| Some(pairs) == most).map(|(seats, _)| seats).collect()
    }

    /// The seats of the sides with the most pairs, or none until the table is cleared.
    pub fn winners(&self) -> Vec<Seat> {
        let winners = self.winning_sides().concat();
        self.seats().filter(|seat| winners.contains(seat)).collect()
    }

    pub fn is_tied(&self) -> bool {
        self.winning_sides().len() > 1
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
        } else if self.view.up.contains(&place) {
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

    fn miss(&mut self, events: &mut Vec<Event>) {
        let (seat, cards) = (self.to_move(), self.latest_turn.clone());
        let kind = self.face(cards[0]).kind();
        let mates = self.view.seen().filter(|&(place, seen)| place != cards[0] && seen.face.kind() == kind);
        let mate = mates.max_by_key(|(_, seen)| seen.flip);
        let slip = mate.map(|(mate, _)| Slip { turn: self.turns(), seat, cards: cards.clone(), mate });
        self.slips.extend(slip.clone());
        self.has_just_missed = true;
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
            handicaps: setup.handicaps().clone(),
            latest_turn: Vec::new(),
            has_just_missed: false,
            turns: 0,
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
        let mut events =
            Vec::from_iter(self.showing_miss().map(|cards| Event::TurnedBack { cards: cards.to_vec() }));
        events.push(Event::Flipped { seat: self.to_move(), place, face });
        let mate = self.view.up.iter().copied().find(|&up| self.face(up).kind() == face.kind());
        self.view.show(place, face);
        self.view.up.push(place);
        (self.latest_turn, self.has_just_missed) = (self.view.up.clone(), false);
        let flips_allowed = if self.handicaps.third.contains(&self.to_move()) { 3 } else { 2 };
        if mate.is_some() || self.view.up.len() == flips_allowed {
            self.view.up.clear();
            self.turns += 1;
            match mate {
                Some(mate) => self.take([mate, place], &mut events),
                None => self.miss(&mut events),
            }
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
            "peek": self.handicaps.peek,
            "third": self.handicaps.third,
            "together": self.handicaps.together,
            "matched_by": self.view.takers,
            "first_up": self.first_up(),
            "second_up": self.second_up(),
            "miss": self.showing_miss(),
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
    use crate::games::concentration::ai::{Mind, Opponent, SharedTable};
    use crate::games::concentration::rules::{Deck, Rival};
    use crate::play::{Rng, Thinker, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn shuffling_the_unseen_cards_changes_no_choice(
            seed: u64, deck in 0..2_usize, seats in 1..=4_usize, flips in 0..20, helped in 0..4_usize,
        ) {
            let setup = Setup::new(seed, Deck::ALL[deck], 24, &vec![Player::Human; seats]).unwrap();
            let helped = Vec::from_iter((helped < seats).then_some(Seat::new(helped)));
            let handicaps = Handicaps { peek: helped.clone(), third: helped.clone(), together: false };
            let mut game = Concentration::start(&setup.with_handicaps(handicaps).unwrap());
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
            prop_assume!(!helped.contains(&game.to_move()));
            let table = SharedTable::default();
            for rival in Rival::ALL {
                let mind = Mind { rival, seed, columns: 4 };
                let choice = |game: &Concentration| Opponent::new(&game.view_of(game.to_move()), mind, &table).finish();
                prop_assert_eq!(choice(&game), choice(&twin));
            }
        }
    }
}
