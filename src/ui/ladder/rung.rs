//! One step of a ladder, and where a game's tile leads.

use crate::play::saves::daily::MOST_STARS;
use crate::play::saves::{LadderStars, Tally};
use crate::play::{Animal, Link, Store, Text};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{AMBER, CREAM, INK, WHITE, hex, mix};
use crate::ui::{Canvas, Context, Cut, Icon, Rect, Request, square, vec2};

/// What a rung shows on its round badge.
#[derive(Clone, Copy)]
pub enum Emblem {
    Rival(Animal),
    /// A lesson or a battle. The function draws in a square, and is given the number.
    Picture(fn(&mut Canvas, Rect, usize), usize),
}

#[derive(Clone)]
pub struct Rung {
    pub emblem: Emblem,
    /// A word or two, such as the rival's name.
    pub title: Text,
    /// Its accessible name, which says what has been won there.
    pub name: Text,
    /// One short sentence: the rival's habit, or what the lesson teaches.
    pub note: Text,
    pub link: Link,
    /// None means that it is still to be beaten.
    pub stars: u8,
}

crate::play::text::texts! {
    WITH_STARS: "{0}, {1} {1?star|stars}", "{0}、星{1}つ";
    NOT_BEATEN: "{0}, not beaten yet", "{0}、まだ勝っていません";
    NOT_DONE: "{0}, not done yet", "{0}、まだクリアしていません";
}

impl Rung {
    pub fn rival(animal: Animal, note: Text, link: Link, stars: u8) -> Self {
        let name = if stars > 0 { WITH_STARS } else { NOT_BEATEN }.with(&[&animal.title(), &stars]);
        Self { emblem: Emblem::Rival(animal), title: animal.name(), name, note, link, stars }
    }

    pub fn lesson(emblem: Emblem, title: Text, note: Text, link: Link, stars: u8) -> Self {
        let name = if stars > 0 { WITH_STARS } else { NOT_DONE }.with(&[&title, &stars]);
        Self { emblem, title, name, note, link, stars }
    }

    /// What choosing it does.
    pub fn request(&self) -> Request {
        match self.emblem {
            Emblem::Rival(animal) => Request::Challenge(animal, self.link.clone()),
            Emblem::Picture(..) => Request::Visit(self.link.clone()),
        }
    }

    /// A rival's stars. Any win in the tally at its `level` is worth one, so results from before the ladder count.
    pub fn stars_against(stars: &LadderStars, key: &str, tally: &Tally, level: usize) -> u8 {
        stars.of(key).max((tally.against(level)[0] > 0).into())
    }
}

impl Emblem {
    /// Draws the badge in a square.
    pub fn draw(self, canvas: &mut Canvas, rect: Rect, mood: Mood) {
        match self {
            Self::Rival(animal) => canvas.art(Portrait(animal, mood), rect),
            Self::Picture(draw, number) => {
                canvas.disc(rect.center(), rect.w / 2.0, WHITE);
                canvas.disc(rect.center(), rect.w * 0.46, mix(CREAM, AMBER, 0.22));
                draw(canvas, rect.inset(rect.w * 0.17), number);
            }
        }
    }
}

/// Three small stars along the foot of a badge, of which those not earned are pale.
pub fn draw_star_row(canvas: &mut Canvas, badge: Rect, stars: u8) {
    for star in 0..MOST_STARS {
        let offset = f32::from(star) - 1.0;
        let place = square(
            badge.center() + vec2(offset * 0.33, 0.52 - 0.07 * offset.abs()) * badge.w,
            (badge.w * 0.34).floor(),
        );
        let (edge, face) =
            if star < stars { (hex(0x9A6414), hex(0xFFD24D)) } else { (mix(CREAM, INK, 0.3), CREAM) };
        canvas.tinted(Icon::Star, place.inset(-1.5), edge);
        canvas.tinted(Icon::Star, place.inset(0.5), face);
    }
}

/// The rung to play next: the one after the highest that is beaten, or else the first with a star to earn.
pub fn next_of(rungs: &[Rung]) -> usize {
    let above = rungs.iter().rposition(|rung| rung.stars > 0).map_or(0, |highest| highest + 1);
    let fewest = (0..rungs.len()).min_by_key(|&index| rungs[index].stars);
    Some(above).filter(|&above| above < rungs.len()).or(fewest).unwrap_or(0)
}

/// The link to a game's ladder.
pub fn link(game: &str) -> Link {
    let mut link = Link::new(game);
    link.set(Link::LADDER, 1);
    link
}

/// Has a game's bare link do what its tile does. Call it as the ladder opens.
pub fn lead_newcomer_in(opened: &Link, rungs: fn(&mut Store) -> Vec<Rung>, cx: &mut Context) {
    let door = door(opened.game(), rungs, cx.store);
    if !opened.has_keys() && !door.has(Link::LADDER) {
        cx.request(Request::Replace(door));
    }
}

/// Where a game's tile leads: straight into the first rung until anything has been played, and then to the ladder.
pub fn door(game: &str, rungs: fn(&mut Store) -> Vec<Rung>, store: &mut Store) -> Link {
    match store.keys(&format!("{game}.")).is_empty() {
        true => rungs(store).swap_remove(0).link,
        false => link(game),
    }
}
