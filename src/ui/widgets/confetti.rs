//! A shower of paper for a win.

use crate::play::Rng;
use crate::ui::theme::{AMBER, CORAL, LEAF, PLUM, SKY};
use crate::ui::{Canvas, Context, Cut, about, around, vec2};

const SECONDS: f32 = 3.0;
const PIECES: usize = 110;
/// How quickly the air stops a piece, per second.
const DRAG: f32 = 3.2;

#[derive(Clone, Copy)]
pub struct Confetti {
    start: f64,
    seed: u64,
}

impl Confetti {
    /// Confetti that bursts after `delay` seconds.
    pub fn new(cx: &mut Context, delay: f64) -> Self {
        Self { start: cx.now() + delay, seed: cx.rng.next_u64() }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let progress = canvas.progress(self.start, SECONDS);
        if progress <= 0.0 || progress >= 1.0 {
            return;
        }
        let (time, screen, mut rng) = (progress * SECONDS, canvas.screen, Rng::new(self.seed));
        let flown = 1.0 - (-DRAG * time).exp();
        for piece in 0..PIECES {
            let from = screen.at((piece % 2) as f32, 0.75);
            let peak = screen.at(rng.unit(), rng.between(-0.25, 0.45));
            let (spin, fall) = (rng.between(3.0, 9.0), rng.between(0.14, 0.3));
            let drift = vec2((time * spin / 2.0).sin() * 14.0, screen.h * fall * time);
            let centre = from.lerp(peak, flown) + drift * flown;
            let size = vec2(rng.between(8.0, 14.0), rng.between(6.0, 9.0));
            let colour =
                [LEAF, PLUM, CORAL, SKY, AMBER][piece % 5].with_alpha(((1.0 - progress) * 4.0).min(1.0));
            let tumble = about(centre, vec2(1.0, (time * spin * 1.3).cos()), time * spin + piece as f32);
            canvas.moved(tumble, |canvas| {
                canvas.fill(around(centre, size), if piece % 3 == 0 { 5.0 } else { 1.5 }, colour)
            });
        }
    }
}
