//! The campaign as a ladder, on which each medal is a star.

use super::{links, medals, words};
use crate::games::tactics::rules::Medals;
use crate::games::tactics::study::Origin;
use crate::games::tactics::study::campaign::{MISSIONS, Mission};
use crate::play::text::texts;
use crate::play::{Animal, Store};
use crate::ui::ladder::{Emblem, Rung};
use crate::ui::words::list;

texts! {
    BATTLE: "Battle {0}, {1}", "第{0}戦、{1}";
}

/// Who commands the enemy. The campaign meets the cast in order, and ends with the dragon.
pub fn rival(origin: Origin) -> Animal {
    match origin {
        Origin::Campaign(number) if number < MISSIONS.len() => Animal::ALL[number],
        Origin::Campaign(_) => Animal::Dragon,
        Origin::Skirmish { difficulty, .. } => [Animal::Hare, Animal::Fox, Animal::Owl][difficulty as usize],
        Origin::Custom => Animal::Tanuki,
    }
}

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let rung = |(mission, medals): (&Mission, Medals)| {
        let earned = || medals::each(medals).into_iter().filter(|(_, earned)| *earned);
        Rung {
            emblem: Emblem::Rival(rival(Origin::Campaign(mission.number))),
            title: mission.title.clone(),
            name: list(
                [BATTLE.with(&[&mission.number, &mission.title])]
                    .into_iter()
                    .chain(earned().map(|(medal, _)| words::medal(medal))),
            ),
            note: mission.tip.clone(),
            link: links::level(mission.number),
            stars: earned().count() as u8,
        }
    };
    MISSIONS.iter().zip(medals::load(store)).map(rung).collect()
}
