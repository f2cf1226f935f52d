//! The rivals, from the weakest.

use crate::play::saves::{LadderStars, Tally};
use crate::play::{Animal, Link, Store};
use crate::ui::ladder::Rung;
use crate::ui::words::LEVEL_NUMBER;

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let (stars, tally) = (LadderStars::load(store, "concentration"), Tally::load(store, "concentration"));
    let rung = |(level, animal): (usize, Animal)| {
        let mut link = Link::new("concentration");
        link.set("players", format!("human,cpu{}", level + 1));
        let stars = Rung::stars_against(&stars, &format!("level{}", level + 1), &tally, level);
        Rung::rival(animal, LEVEL_NUMBER.with(&[&(level + 1)]), link, stars)
    };
    [Animal::Duck, Animal::Cat, Animal::Fox, Animal::Owl].into_iter().enumerate().map(rung).collect()
}
