//! Choosing a new game.

use serde::{Deserialize, Serialize};

use crate::games::concentration::art::avatar::Avatar;
use crate::games::concentration::rules::{Concentration, Deck, Level, Player, Seat, Setup};
use crate::games::concentration::scenes::shared::words::{self, TITLE};
use crate::play::text::texts;
use crate::play::{Link, Record, Text};
use crate::ui::words::{LEVEL_NUMBER, NAMED, PLAYER, PLAYERS};
use crate::ui::{Button, Context, Cut, Rect, Request, Sheet, Ui, is_low, sound};

texts! {
    DECK: "Deck", "カード";
    CARDS: "Cards", "枚数";
    PERSON: "Person", "ひと";
    LEVEL_1: "Level 1 soon forgets a card.", "レベル1はすぐに忘れます。";
    LEVEL_2: "Level 2 remembers a few turns.", "レベル2は少し前まで覚えています。";
    LEVEL_3: "Level 3 remembers most cards.", "レベル3はたいてい覚えています。";
    LEVEL_4: "Level 4 never forgets.", "レベル4は何も忘れません。";
    ALL_PEOPLE: "Take turns on this device.", "この端末でかわりばんこに遊びます。";
    SEATS: "Tap a seat: person or computer", "席をタップ：ひと／コンピューター";
}

const KEY: &str = "concentration.choices";

/// Remembered from one game to the next.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Choices {
    pictures: bool,
    /// For playing cards, and for pictures.
    cards: [usize; 2],
    players: usize,
    /// Each seat's level, or 0 for a person.
    levels: [u8; Seat::MOST],
    /// The seat that was last tapped.
    #[serde(skip)]
    tapped: usize,
}

#[derive(Clone, Copy, Hash)]
pub enum Choice {
    Deck(Deck),
    Cards(usize),
    Players(usize),
    Seat(usize),
    Play,
    Close,
}

/// Short enough to keep links tidy.
pub fn fresh_seed(cx: &mut Context) -> u64 {
    cx.rng.next_u32().into()
}

/// The link to a deal before its first flip.
pub fn deal_link(setup: Setup) -> Link {
    Record::<Concentration>::new(setup).link()
}

impl Choices {
    pub fn load(cx: &mut Context) -> Self {
        let cards = Deck::ALL.map(Deck::default_size);
        let saved = cx.store.load(KEY).filter(|choices: &Self| choices.is_sound());
        saved.unwrap_or(Self { pictures: false, cards, players: 1, levels: [0, 2, 0, 0], tapped: 0 })
    }

    fn is_sound(self) -> bool {
        let sizes_exist = Deck::ALL.iter().zip(self.cards).all(|(deck, cards)| deck.sizes().contains(&cards));
        sizes_exist && (1..=Seat::MOST).contains(&self.players)
    }

    fn deck(self) -> Deck {
        if self.pictures { Deck::Pictures } else { Deck::Standard }
    }

    fn cards(self) -> usize {
        self.cards[usize::from(self.pictures)]
    }

    fn seats(self) -> Vec<Player> {
        let player = |&number: &u8| {
            Level::new(number).filter(|_| self.players > 1).map_or(Player::Human, Player::Computer)
        };
        self.levels[..self.players].iter().map(player).collect()
    }

    pub fn setup(self, seed: u64) -> Setup {
        Setup::new(seed, self.deck(), self.cards(), &self.seats()).expect("the choices are sound")
    }

    /// Returns whether the table that has been chosen is another one.
    pub fn choose(&mut self, choice: Choice, cx: &mut Context) -> bool {
        cx.play(sound::TICK);
        match choice {
            Choice::Close => return false,
            Choice::Deck(deck) => self.pictures = deck == Deck::Pictures,
            // The tap may be on a size that the other deck offered a moment ago.
            Choice::Cards(cards) if !self.deck().sizes().contains(&cards) => {}
            Choice::Cards(cards) => self.cards[usize::from(self.pictures)] = cards,
            Choice::Players(players) => self.players = players,
            Choice::Seat(seat) => {
                self.tapped = seat;
                let next = Level::ALL.get(usize::from(self.levels[seat]));
                self.levels[seat] = next.map_or(0, |level| level.number());
            }
            Choice::Play => {
                cx.store.save_choice(KEY, self);
                let link = deal_link(self.setup(fresh_seed(cx)));
                cx.request(Request::Start(link));
                return false;
            }
        }
        true
    }

    /// What the computer in the seat last tapped is like, or else the first at the table.
    fn nature(self) -> Option<Text> {
        let seats = self.seats();
        seats.get(self.tapped).into_iter().chain(&seats).find_map(|player| match player {
            Player::Human => None,
            Player::Computer(level) => {
                Some([LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4][usize::from(level.number() - 1)].clone())
            }
        })
    }

    pub fn draw(self, ui: &mut Ui<Choice>) {
        let sheet = Sheet::new(TITLE, Choice::Close)
            .choice(DECK, Deck::ALL.map(|deck| (deck, words::deck(deck))), self.deck(), Choice::Deck)
            .numbers(CARDS, self.deck().sizes().iter().copied(), self.cards(), Choice::Cards)
            .numbers(PLAYERS, 1..=Seat::MOST, self.players, Choice::Players)
            .start_footer(Choice::Play);
        let seats = move |ui: &mut Ui<Choice>, rect| self.draw_seats(ui, rect);
        match self.nature() {
            _ if self.players == 1 => sheet,
            // There is no room for a fifth row.
            nature if is_low(ui.safe) => sheet.captioned(nature.unwrap_or(SEATS), seats),
            nature => sheet.captioned(SEATS, seats).note(nature.unwrap_or(ALL_PEOPLE)),
        }
        .draw(ui);
    }

    fn draw_seats(self, ui: &mut Ui<Choice>, rect: Rect) {
        let players = self.seats();
        for (index, player) in players.iter().enumerate() {
            let label = match player {
                Player::Human => PERSON,
                Player::Computer(level) => LEVEL_NUMBER.with(&[&level.number()]),
            };
            let name = NAMED.with(&[&PLAYER.with(&[&(index + 1)]), &label]);
            let (button, cell) = (
                Button::new(Choice::Seat(index), label).named(name),
                rect.cell(index, players.len(), 1, 6.0),
            );
            button.draw_with(ui, cell, Avatar::of(&players, Seat::new(index)));
        }
    }
}
