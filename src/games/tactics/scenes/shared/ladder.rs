//! The campaign as a ladder, on which each medal is a star.

use super::{links, medals, words};
use crate::games::tactics::rules::Medals;
use crate::games::tactics::study::campaign::{MISSIONS, Mission};
use crate::play::Store;
use crate::play::text::texts;
use crate::ui::ladder::{Emblem, Rung};
use crate::ui::theme::INK;
use crate::ui::{Canvas, Ink, Rect};

texts! {
    BATTLE: "Battle {0}, {1}", "第{0}戦、{1}";
}

fn draw_number(canvas: &mut Canvas, rect: Rect, number: usize) {
    canvas.text(number, rect, Ink::new((rect.h * 0.7).floor(), INK));
}

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let rung = |(mission, medals): (&Mission, Medals)| {
        let earned = || medals::each(medals).into_iter().filter(|(_, earned)| *earned);
        Rung {
            emblem: Emblem::Picture(draw_number, mission.number),
            title: mission.title.clone(),
            name: words::list(
                BATTLE.with(&[&mission.number, &mission.title]),
                earned().map(|(medal, _)| words::medal(medal)),
            ),
            note: mission.tip.clone(),
            link: links::level(mission.number),
            stars: earned().count() as u8,
        }
    };
    MISSIONS.iter().zip(medals::load(store)).map(rung).collect()
}
