//! The eight teams.

use serde::{Deserialize, Serialize};

use super::Style;
use crate::play::Text;
use crate::play::text::texts;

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
    /// Upright.
    Stripes,
    /// Level.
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
            Self::Foxes => (0xE0_45_32, 0xFF_F4_E0, Pattern::Plain),
            Self::Whales => (0x2F_86_DB, 0xFF_FF_FF, Pattern::Stripes),
            Self::Owls => (0x8E_4B_B0, 0xF6_D3_6B, Pattern::Chevron),
            Self::Cranes => (0xFA_F8_F2, 0xD8_34_3A, Pattern::Sash),
            Self::Hares => (0x23_2B_55, 0xFF_E9_8A, Pattern::Spot),
            Self::Frogs => (0x6F_E3_D2, 0x14_5A_5C, Pattern::Halves),
            Self::Bees => (0xFF_C6_28, 0x2E_2A_3B, Pattern::Hoops),
            Self::Boars => (0xFF_9E_BE, 0x6B_3A_2A, Pattern::Quarters),
        };
        let channels = |colour: u32| [16, 8, 0].map(|shift| (colour >> shift) as u8);
        Kit { main: channels(main), trim: channels(trim), pattern }
    }
}
