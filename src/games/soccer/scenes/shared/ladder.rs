//! The rivals, from the weakest.

use crate::play::saves::{LadderStars, Tally};
use crate::play::{Animal, Link, Store};
use crate::ui::ladder::Rung;
use crate::ui::words::LEVEL_NUMBER;

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let (stars, tally) = (LadderStars::load(store, "soccer"), Tally::load(store, "soccer"));
    let rung = |(level, animal): (usize, Animal)| {
        let mut link = Link::new("soccer");
        link.set("away", ["hares", "boars", "foxes"][level]);
        let stars = Rung::stars_against(&stars, &format!("level{}", level + 1), &tally, level);
        Rung::rival(animal, LEVEL_NUMBER.with(&[&(level + 1)]), link, stars)
    };
    [Animal::Hare, Animal::Boar, Animal::Fox].into_iter().enumerate().map(rung).collect()
}
