//! One stop on an expedition's route: where it is, what waits there, and what it can earn.

use crate::games::tactics::rules::{Goal, Kind, Objective};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    PASS: "The Frozen Pass", "氷のとうげ";
    SHORE: "The Tidal Shore", "しおのはま";
    WOOD: "The Dry Wood", "かれ木の森";
    ICY: "Whatever is pushed onto ice slides on.", "おされたものは、氷の上をすべります。";
    TIDAL: "High tide drowns toys that stand in the shallows.", "ひがたに立つ敵は、みちしおでしずみます。";
    BURNING: "Fire spreads through brush, and leaves grass.", "火はやぶに広がり、あとは草地になります。";
    REPAIR: "Repairs", "しゅうり";
    UPGRADE: "Treasure", "たから";
    SHIELDS: "Shutters", "雨戸";
    REPAIRS: "The village regains up to {0} health.", "村の体力が{0}もどります。";
    UPGRADES: "You choose a second upgrade.", "強化をもう一つえらべます。";
    SHIELDED: "Every animal and cottage starts the next battle with a shield.", "次の戦いで、動物と家のすべてにたてがつきます。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Region {
    Pass,
    Shore,
    Wood,
}

impl Region {
    pub const ALL: [Self; 3] = [Self::Pass, Self::Shore, Self::Wood];

    pub fn name(self) -> Text {
        [PASS, SHORE, WOOD][self as usize].clone()
    }

    pub fn about(self) -> Text {
        [ICY, TIDAL, BURNING][self as usize].clone()
    }

    pub fn boss(self) -> Kind {
        Kind::BOSSES[self as usize]
    }

    /// The toys that are met here more than elsewhere.
    pub fn toys(self) -> [Kind; 4] {
        match self {
            Self::Pass => [Kind::Ram, Kind::Spinner, Kind::Slinger, Kind::Ogre],
            Self::Shore => [Kind::Magnet, Kind::Kite, Kind::Mortar, Kind::Raider],
            Self::Wood => [Kind::Stoker, Kind::Lancer, Kind::Bomber, Kind::Drummer],
        }
    }
}

/// What meeting a stop's objective earns, beyond the upgrade that every win does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prize {
    Repair,
    Upgrade,
    Shields,
}

impl Prize {
    pub const ALL: [Self; 3] = [Self::Repair, Self::Upgrade, Self::Shields];
    /// The health that a repair gives the village.
    pub const REPAIRED: u8 = 2;

    pub fn name(self) -> Text {
        [REPAIR, UPGRADE, SHIELDS][self as usize].clone()
    }

    pub fn about(self) -> Text {
        [REPAIRS, UPGRADES, SHIELDED][self as usize].with(&[&Self::REPAIRED])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub region: Region,
    pub goal: Goal,
    /// The boss, or the kind of toy that leads the enemy.
    pub foe: Kind,
    /// The boss's stop has neither objective nor prize.
    pub objective: Option<Objective>,
    pub prize: Option<Prize>,
}
