//! Who each rival is: its animal, its habit in words, and where its results are kept.

use crate::games::shogi::rules::{Level, Rival, Strength};
use crate::play::text::texts;
use crate::play::{Animal, Text};

texts! {
    DUCK: "Only takes what is straight ahead.", "まっすぐ前の駒しか取りません。";
    SHEEP: "Grabs anything, and forgets the lion.", "なんでも取って、ライオンを忘れます。";
    MOUSE: "Never notices your elephant.", "ぞうにねらわれても気づきません。";
    HARE: "Often misses an attack on the lion.", "ライオンのピンチをよく見落とします。";
    FROG: "Too shy to attack your lion.", "てれやで、ライオンをねらえません。";
    BEE: "Drops a piece as soon as it has one.", "持ち駒をすぐに打ちます。";
    BOAR: "Guards the lion, but gives pieces away.", "ライオンは守るけれど、駒はただであげます。";
    CAT: "Loves to play with chicks.", "ひよこを動かすのが大すき。";
    PENGUIN: "Marches the lion toward you.", "ライオンが前へ出てきます。";
    TANUKI: "Sees short traps, but not long ones.", "短いわなは見ぬくけれど、長いわなは苦手。";
    PANDA: "Hoards pieces, and is slow to drop.", "持ち駒をためこんで、なかなか打ちません。";
    FOX: "Loves to move the elephant.", "ぞうを動かすのが大すき。";
    WHALE: "Loves to move the giraffe.", "きりんを動かすのが大すき。";
    CRANE: "Pounces on a win three moves away.", "あと3回で勝てる形を見のがしません。";
    TURTLE: "Keeps the lion back in its shell.", "ライオンをなかなか前へ出しません。";
    OWL: "Sees a win seven moves away.", "あと7回で勝てる形まで見ぬきます。";
    DRAGON: "Perfect. Move second to have a chance.", "かんぺき。勝てる見込みは後手だけです。";
}

static HABITS: [Text; Rival::COUNT as usize + 1] = [
    DUCK, SHEEP, MOUSE, HARE, FROG, BEE, BOAR, CAT, PENGUIN, TANUKI, PANDA, FOX, WHALE, CRANE, TURTLE, OWL,
    DRAGON,
];

/// The rivals are the animals that follow the dog, in order.
pub fn animal(strength: Strength) -> Animal {
    Animal::ALL[strength.index() + 1]
}

pub fn habit(strength: Strength) -> Text {
    HABITS[strength.index()].clone()
}

/// The key under which the stars won against it are saved.
pub fn rung_key(strength: Strength) -> String {
    match strength {
        Strength::Rival(rival) => format!("rival{}", rival.number()),
        Strength::Perfect => "perfect".to_owned(),
    }
}

/// Its index in the tally, which has the five levels, then Perfect, and then the other rivals.
pub fn tally_index(strength: Strength) -> usize {
    let Strength::Rival(rival) = strength else { return Level::ALL.len() };
    rival
        .level()
        .map_or(Level::ALL.len() + usize::from(rival.number()), |level| usize::from(level.number() - 1))
}
