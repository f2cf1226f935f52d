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
}
