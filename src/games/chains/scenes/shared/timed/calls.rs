//! What an animal calls out as each link of its chain pops.

use crate::games::chains::art::{self, Grid};
use crate::play::text::texts;
use crate::play::{Animal, Text};
use crate::ui::cast::{self, Mood, Portrait};
use crate::ui::theme::{CREAM, INK};
use crate::ui::{Canvas, Context, Cut, Ink, Vec2, about, around, vec2};

texts! {
    FIRST: "Here goes!", "いくよ！";
    SECOND: "And hop!", "それっ！";
    THIRD: "Heave-ho!", "よいしょ！";
    FOURTH: "One more!", "もっと！";
    FIFTH: "Keep going!", "まだまだ！";
    SIXTH: "Look at that!", "どうだ！";
    SEVENTH: "Fabulous!", "すごい！";
    EIGHTH: "Tremendous!", "どっかん！";
    NINTH: "Spectacular!", "さいこう！";
    LATER: "Unstoppable!", "むてきだ！";
}

static WORDS: [Text; 10] = [FIRST, SECOND, THIRD, FOURTH, FIFTH, SIXTH, SEVENTH, EIGHTH, NINTH, LATER];

/// The first link is called this many semitones above the animal's own pitch, and each later one a step higher.
const FIRST_PITCH: f32 = -3.0;
const PITCH_STEP: f32 = 1.0;

/// What is called at a link, counted from 1.
pub fn word(link: u32) -> Text {
    WORDS[(link.saturating_sub(1) as usize).min(WORDS.len() - 1)].clone()
}

pub fn sound(animal: Animal, link: u32, cx: &mut Context) {
    cx.play_higher(cast::call(animal), FIRST_PITCH + PITCH_STEP * link.saturating_sub(1) as f32);
}

/// Draws the caller's face and word across the top of its well. They grow with the chain.
pub fn draw(canvas: &mut Canvas, animal: Animal, link: u32, grid: Grid, progress: f32) {
    let (word, face) = (word(link), (grid.side() * 1.35).max(30.0).floor());
    let wanted = (grid.side() * (0.42 + 0.02 * link.min(10) as f32)).max(13.0);
    let size = canvas.size_to_fit(&word, grid.rect.w - face - 14.0, wanted);
    let width = face + canvas.text_width(&word, size) + 12.0;
    let mut whole = around(grid.rect.at(0.5, 0.0) + vec2(0.0, face * 0.75), vec2(width, face));
    let leap = about(whole.center(), Vec2::splat(art::leap(canvas, progress)), -0.04);
    let (bubble, badge) = (whole.pad(0.0, face * 0.17), whole.cut_left(face));
    canvas.faded(((1.0 - progress) * 6.0).min(1.0), |canvas| {
        canvas.moved(leap, |canvas| {
            canvas.fill(bubble, bubble.h / 2.0, CREAM);
            canvas.art(Portrait(animal, if link < 4 { Mood::Happy } else { Mood::Gloating }), badge);
            canvas.one_line(&word, whole.offset(vec2(-2.0, 0.0)), Ink::new(size, INK));
        })
    });
    canvas.announce(bubble, crate::ui::words::NAMED.with(&[&animal.name(), &word]));
}
