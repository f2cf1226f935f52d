//! The two decks and their sizes.

use std::fmt;
use std::str::FromStr;

use super::{Face, Picture, Rank, RulesError, Suit};
use crate::play::{Rng, quote, tidy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Deck {
    /// Playing cards in whole ranks of four, from the ace up.
    #[default]
    Standard,
    /// Plain pairs, for children.
    Pictures,
}

impl Deck {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Pictures];

    /// The numbers of cards that can be dealt.
    pub fn sizes(self) -> &'static [usize] {
        match self {
            Self::Standard => &[12, 16, 24, 36, 52],
            Self::Pictures => &[12, 16, 24, 36],
        }
    }

    pub fn default_size(self) -> usize {
        match self {
            Self::Standard => 52,
            Self::Pictures => 16,
        }
    }

    /// How many cards there are of each kind.
    pub fn copies(self) -> usize {
        match self {
            Self::Standard => Suit::ALL.len(),
            Self::Pictures => 2,
        }
    }

    pub fn read_size(self, text: &str) -> Result<usize, RulesError> {
        let size = tidy(text).parse().ok().filter(|size| self.sizes().contains(size));
        size.ok_or_else(|| self.wrong_size(text))
    }

    pub(super) fn wrong_size(self, size: &str) -> RulesError {
        match self {
            Self::Standard => RulesError::StandardSize { text: quote(size) },
            Self::Pictures => RulesError::PictureSize { text: quote(size) },
        }
    }

    /// Links depend on this order, so it never changes.
    pub(super) fn deal(self, size: usize, rng: &mut Rng) -> Vec<Face> {
        let mut faces: Vec<Face> = match self {
            Self::Standard => {
                Rank::all().flat_map(|rank| Suit::ALL.map(|suit| Face::Standard(rank, suit))).collect()
            }
            Self::Pictures => {
                // A small game draws its pictures by lot, so that children meet them all.
                let mut pictures: Vec<Picture> = Picture::all().collect();
                rng.shuffle(&mut pictures);
                pictures.into_iter().flat_map(|picture| [Face::Picture(picture); 2]).collect()
            }
        };
        faces.truncate(size);
        rng.shuffle(&mut faces);
        faces
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard",
            Self::Pictures => "pictures",
        })
    }
}

impl FromStr for Deck {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let deck = Self::ALL.into_iter().find(|deck| deck.to_string().eq_ignore_ascii_case(text));
        deck.ok_or_else(|| RulesError::NoSuchDeck { text: quote(text) })
    }
}
