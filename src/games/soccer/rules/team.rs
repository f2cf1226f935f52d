//! The eight teams.

use serde::{Deserialize, Serialize};

use super::Style;
use crate::play::text::texts;
use crate::play::{Animal, Text};

texts! {
    FOXES: "Ember Foxes", "ほむらフォックス";
    WHALES: "Harbour Whales", "みなとホエールズ";
    OWLS: "Plum Owls", "うめアウルズ";
    CRANES: "Snow Cranes", "ゆきクレインズ";
    HARES: "Moon Hares", "つきよラビッツ";
    FROGS: "Rain Frogs", "あまつぶフロッグス";
    BEES: "Honey Bees", "はちみつビーズ";
    BOARS: "Peach Boars", "ももやまボアーズ";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Foxes,
    Whales,
    Owls,
    Cranes,
    Hares,
    Frogs,
    Bees,
    Boars,
}

/// How a shirt's trim lies on its main colour. No two teams share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    /// Vertical bands.
    Stripes,
    /// Horizontal bands.
    Hoops,
    Halves,
    Sash,
    Quarters,
    Chevron,
    Spot,
}

/// A shirt. Colours are red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    pub main: [u8; 3],
    pub trim: [u8; 3],
    pub pattern: Pattern,
}

impl Team {
    pub const ALL: [Self; 8] = [
        Self::Foxes,
        Self::Whales,
        Self::Owls,
        Self::Cranes,
        Self::Hares,
        Self::Frogs,
        Self::Bees,
        Self::Boars,
    ];

    /// Its name in links and on the command line.
    pub fn key(self) -> &'static str {
        ["foxes", "whales", "owls", "cranes", "hares", "frogs", "bees", "boars"][self as usize]
    }

    pub fn name(self) -> Text {
        [FOXES, WHALES, OWLS, CRANES, HARES, FROGS, BEES, BOARS][self as usize].clone()
    }

    pub fn animal(self) -> Animal {
        use Animal::*;
        [Fox, Whale, Owl, Crane, Hare, Frog, Bee, Boar][self as usize]
    }

    pub fn style(self) -> Style {
        match self {
            Self::Foxes | Self::Whales => Style::Balanced,
            Self::Owls | Self::Cranes => Style::Possession,
            Self::Hares | Self::Frogs => Style::Counter,
            Self::Bees | Self::Boars => Style::Press,
        }
    }

    pub fn kit(self) -> Kit {
        let (main, trim, pattern): (u32, u32, _) = match self {
            Self::Foxes => (0xE04532, 0xFFF4E0, Pattern::Plain),
            Self::Whales => (0x2F86DB, 0xFFFFFF, Pattern::Stripes),
            Self::Owls => (0x8E4BB0, 0xF6D36B, Pattern::Chevron),
            Self::Cranes => (0xFAF8F2, 0xD8343A, Pattern::Sash),
            Self::Hares => (0x232B55, 0xFFE98A, Pattern::Spot),
            Self::Frogs => (0x6FE3D2, 0x145A5C, Pattern::Halves),
            Self::Bees => (0xFFC628, 0x2E2A3B, Pattern::Hoops),
            Self::Boars => (0xFF9EBE, 0x6B3A2A, Pattern::Quarters),
        };
        let channels = |colour: u32| [16, 8, 0].map(|shift| (colour >> shift) as u8);
        Kit { main: channels(main), trim: channels(trim), pattern }
    }
}
