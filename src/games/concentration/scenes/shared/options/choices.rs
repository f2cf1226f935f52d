//! What was chosen for a new game, which is remembered from one game to the next.

use serde::{Deserialize, Serialize};

use crate::games::concentration::rules::{Deck, Handicaps, Player, Rival, Seat, Setup, people};
use crate::play::Store;

const KEY: &str = "concentration.choices";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Choices {
    pub pictures: bool,
    /// For playing cards, and for pictures.
    pub cards: [usize; 2],
    pub players: usize,
    /// For each seat, one more than its rival's index in the tally, or 0 for a person.
    levels: [u8; Seat::MOST],
    #[serde(default)]
    pub peek: [bool; Seat::MOST],
    #[serde(default)]
    pub third: [bool; Seat::MOST],
    #[serde(default)]
    pub together: bool,
}

fn level(rival: Rival) -> u8 {
    rival.tally_index() as u8 + 1
}

impl Choices {
    pub fn load(store: &mut Store) -> Self {
        store.load(KEY).filter(|choices: &Self| choices.is_sound()).unwrap_or(Self {
            pictures: false,
            cards: Deck::ALL.map(Deck::default_size),
            players: 1,
            levels: [0, level(Rival::FairMemory), 0, 0],
            peek: Default::default(),
            third: Default::default(),
            together: false,
        })
    }

    pub fn save(self, store: &mut Store) {
        store.save_choice(KEY, &self);
    }

    fn is_sound(self) -> bool {
        let sizes_exist = Deck::ALL.iter().zip(self.cards).all(|(deck, cards)| deck.sizes().contains(&cards));
        sizes_exist && (1..=Seat::MOST).contains(&self.players)
    }

    pub fn deck(self) -> Deck {
        if self.pictures { Deck::Pictures } else { Deck::Standard }
    }

    pub fn cards(self) -> usize {
        self.cards[usize::from(self.pictures)]
    }

    pub fn seats(self) -> Vec<Player> {
        let player = |&number: &u8| {
            let rival = Rival::ALL.into_iter().find(|&rival| level(rival) == number);
            rival.filter(|_| self.players > 1).map_or(Player::Human, Player::Computer)
        };
        self.levels[..self.players].iter().map(player).collect()
    }

    pub fn seat(&mut self, index: usize, player: Player) {
        self.levels[index] = player.rival().map_or(0, level);
    }

    /// It leaves out the handicaps that do not suit the players.
    pub fn setup(self) -> Setup {
        let players = self.seats();
        let seats = |chosen: [bool; Seat::MOST]| {
            people(&players).into_iter().filter(|seat| chosen[seat.index()]).collect()
        };
        let together = self.together && Handicaps::can_be_together(&players);
        let handicaps = Handicaps { peek: seats(self.peek), third: seats(self.third), together };
        let setup =
            Setup::new(0, self.deck(), self.cards(), &players).and_then(|it| it.with_handicaps(handicaps));
        setup.expect("the choices are sound")
    }
}
