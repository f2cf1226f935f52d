//! How a team thinks: a few sliders, and a list of cards for each role.

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::formation::Role;
use super::keyed::keyed;

keyed! {
    pub enum Slider {
        /// From sitting deep to pressing all over the pitch.
        Pressing: "pressing",
        /// From close support and short passes to deep runs and long ones.
        Spread: "spread",
        /// From going straight for the goal to keeping the ball.
        Patience: "patience",
        /// From safe passes to risky ones.
        Daring: "daring",
        Shooting: "shooting",
        Dribbling: "dribbling",
    }
}

impl Slider {
    /// A slider goes from 0 to this.
    pub const MOST: u8 = 10;
}

/// One role's cards, in the order in which they are read.
pub type Cards = tinyvec::ArrayVec<[Card; Mind::MOST_CARDS]>;

/// Where a card is in a mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct CardId {
    pub role: Role,
    /// Its place among the role's cards, from 0.
    pub index: u8,
}

impl From<CardId> for u8 {
    fn from(id: CardId) -> Self {
        id.role as u8 * Mind::MOST_CARDS as u8 + id.index
    }
}

impl TryFrom<u8> for CardId {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let role = *Role::ALL.get(usize::from(number) / Mind::MOST_CARDS).ok_or("no such card")?;
        Ok(Self { role, index: number % Mind::MOST_CARDS as u8 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mind {
    sliders: [u8; Slider::ALL.len()],
    cards: [Cards; Role::ALL.len()],
}

/// No cards, and every slider in the middle.
impl Default for Mind {
    fn default() -> Self {
        Self { sliders: [Slider::MOST / 2; Slider::ALL.len()], cards: Default::default() }
    }
}

impl Mind {
    /// The most cards that one role can have.
    pub const MOST_CARDS: usize = 10;

    pub fn slider(&self, slider: Slider) -> u8 {
        self.sliders[slider as usize]
    }

    pub fn set_slider(&mut self, slider: Slider, value: u8) {
        self.sliders[slider as usize] = value.min(Slider::MOST);
    }

    pub fn cards(&self, role: Role) -> &Cards {
        &self.cards[role as usize]
    }

    /// Whoever adds a card must see that its action [suits](super::Action::suits) the role.
    pub fn cards_mut(&mut self, role: Role) -> &mut Cards {
        &mut self.cards[role as usize]
    }

    pub fn card(&self, id: CardId) -> Option<Card> {
        self.cards(id.role).get(usize::from(id.index)).copied()
    }

    /// A role's cards, each with its place.
    pub fn numbered(&self, role: Role) -> impl Iterator<Item = (CardId, Card)> {
        self.cards(role).iter().zip(0..).map(move |(&card, index)| (CardId { role, index }, card))
    }
}
