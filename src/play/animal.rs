//! The cast: the animals that every game's rivals are chosen from, and that a player may be.

use serde::{Deserialize, Serialize};

use super::Text;
use super::text::texts;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Animal {
    #[default]
    Dog,
    Duck,
    Sheep,
    Mouse,
    Hare,
    Frog,
    Bee,
    Boar,
    Cat,
    Penguin,
    Tanuki,
    Panda,
    Fox,
    Whale,
    Crane,
    Turtle,
    Owl,
    Dragon,
}

texts! {
    DOG: "Kinako", "キナコ";
    DUCK: "Pip", "ピップ";
    SHEEP: "Fuwa", "フワ";
    MOUSE: "Chiro", "チロ";
    HARE: "Mochi", "モチ";
    FROG: "Potsu", "ポツ";
    BEE: "Mitsu", "ミツ";
    BOAR: "Momo", "モモ";
    CAT: "Tama", "タマ";
    PENGUIN: "Nori", "ノリ";
    TANUKI: "Kuri", "クリ";
    PANDA: "Sasa", "ササ";
    FOX: "Kon", "コン";
    WHALE: "Minato", "ミナト";
    CRANE: "Yuki", "ユキ";
    TURTLE: "Iwao", "イワオ";
    OWL: "Ume", "ウメ";
    DRAGON: "Tatsu", "タツ";
    TITLE: "{0} the {1}", "{1}の{0}";
}

/// Each animal's name, and its kind in English and Japanese.
static CAST: [(Text, [&str; 2]); 18] = [
    (DOG, ["dog", "いぬ"]),
    (DUCK, ["duckling", "あひる"]),
    (SHEEP, ["lamb", "ひつじ"]),
    (MOUSE, ["mouse", "ねずみ"]),
    (HARE, ["hare", "うさぎ"]),
    (FROG, ["frog", "かえる"]),
    (BEE, ["bee", "みつばち"]),
    (BOAR, ["boar", "いのしし"]),
    (CAT, ["cat", "ねこ"]),
    (PENGUIN, ["penguin", "ペンギン"]),
    (TANUKI, ["tanuki", "たぬき"]),
    (PANDA, ["panda", "パンダ"]),
    (FOX, ["fox", "きつね"]),
    (WHALE, ["whale", "くじら"]),
    (CRANE, ["crane", "つる"]),
    (TURTLE, ["turtle", "かめ"]),
    (OWL, ["owl", "ふくろう"]),
    (DRAGON, ["dragon", "りゅう"]),
];

impl Animal {
    /// After the dog, whom a player is at first, they run roughly from the youngest to the wisest.
    pub const ALL: [Self; 18] = {
        use Animal::*;
        [
            Dog, Duck, Sheep, Mouse, Hare, Frog, Bee, Boar, Cat, Penguin, Tanuki, Panda, Fox, Whale, Crane,
            Turtle, Owl, Dragon,
        ]
    };

    /// Such as "Pip".
    pub fn name(self) -> Text {
        CAST[self as usize].0.clone()
    }

    /// Such as "duckling", for files.
    pub fn key(self) -> &'static str {
        CAST[self as usize].1[0]
    }

    /// Such as "Pip the duckling".
    pub fn title(self) -> Text {
        let (name, kind) = &CAST[self as usize];
        TITLE.with(&[name, &Text::fixed(kind)])
    }
}
