//! Bursts, and the words that leap out of the field.

use std::f32::consts::TAU;

use simple_easing::{back_out, cubic_out};

use super::NIGHT;
use super::body::shades;
use crate::games::chains::rules::field::Cell;
use crate::play::text::texts;
use crate::play::{Rng, Say};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Canvas, Color, Ink, Rect, Vec2, about, around, vec2};

texts! {
    CHAIN: "chain", "れんさ";
}

/// The share of a pop after which its blobs have burst.
pub const BURST_AT: f32 = 0.6;
pub const GOLD: Color = hex(0xFFD84A);
const DROPLETS: u8 = 7;
/// The colour of the count, which gets hotter every two links.
const HEAT: [u32; 6] = [0xFFFFFF, 0xFFE45C, 0xFFB13D, 0xFF7D6B, 0xFF8AE0, 0x7DF3FF];

/// The droplets of a cell that has popped. The seed scatters them.
pub fn burst(canvas: &mut Canvas, cell: Cell, rect: Rect, progress: f32, seed: u64) {
    let [_, own, light] = shades(cell);
    let (centre, flown, left) = (rect.center(), cubic_out(progress), 1.0 - progress);
    if canvas.reduced_motion() {
        return canvas.disc(centre, rect.w * 0.4, own.with_alpha(left));
    }
    canvas.ring(centre, rect.w * (0.4 + 0.5 * flown), rect.w * 0.2 * left * left, light.with_alpha(left));
    let mut rng = Rng::new(seed);
    for droplet in 0..DROPLETS {
        let way = Vec2::from_angle((f32::from(droplet) + rng.unit()) * TAU / f32::from(DROPLETS));
        let path = way * (0.2 + rng.between(0.6, 1.4) * flown) + vec2(0.0, 0.7 * progress * progress);
        let (at, radius) = (centre + path * rect.w, rect.w * rng.between(0.11, 0.22) * left.sqrt());
        canvas.disc(at, radius, if droplet % 3 == 0 { light } else { own });
        canvas.disc(at - radius * 0.3, radius * 0.3, WHITE.with_alpha(0.8));
    }
}

/// One line of words with a dark edge, which reads over anything.
pub fn banner(canvas: &mut Canvas, text: impl Say, centre: Vec2, size: f32, colour: Color) {
    let text = text.say(canvas.language);
    let rect = around(centre, vec2(canvas.text_width(&*text, size) + size, size * 1.4));
    // The text is drawn many times around a circle: first dark for the edge, then in colour on a smaller
    // circle to thicken the strokes.
    for (copies, reach, sunk, colour) in [(12, 0.1, 0.3, NIGHT), (6u8, 0.024, 0.0, colour)] {
        for copy in 0..copies {
            let way = Vec2::from_angle(f32::from(copy) * TAU / f32::from(copies)) + vec2(0.0, sunk);
            canvas.text(&*text, rect.offset(way * size * reach), Ink::new(size, colour));
        }
    }
}

/// Draws "3 chain" or the like, larger for each link, as near to `centre` as fits in `within`. `side` is the
/// side of a cell.
pub fn chain_count(canvas: &mut Canvas, number: u32, centre: Vec2, within: Rect, side: f32, progress: f32) {
    let colour = hex(HEAT[(number as usize / 2).min(HEAT.len() - 1)]);
    let (size, word_size) = (side * (1.1 + 0.13 * number.min(12) as f32), side * 0.68);
    let digits = number.to_string();
    let (digits_width, word_width) = (canvas.text_width(&*digits, size), canvas.text_width(CHAIN, word_size));
    let half = vec2(digits_width + word_width + side * 0.4, size) / 2.0;
    let (grown, risen) = match canvas.reduced_motion() {
        true => (1.0, 0.0),
        false => (back_out((progress * 4.0).min(1.0)), cubic_out(progress) * side * 0.7),
    };
    let room = (within.size() / 2.0 - half).max(Vec2::ZERO);
    let centre = (centre - vec2(0.0, risen)).clamp(within.center() - room, within.center() + room);
    canvas.faded(((1.0 - progress) * 6.0).min(1.0), |canvas| {
        canvas.moved(about(centre, Vec2::splat(grown), -0.06), |canvas| {
            banner(canvas, &*digits, centre - vec2(word_width / 2.0 + side * 0.06, 0.0), size, colour);
            let word = centre + vec2(digits_width / 2.0 + side * 0.06, (size - word_size) * 0.36);
            banner(canvas, CHAIN, word, word_size, colour);
        });
    });
}
