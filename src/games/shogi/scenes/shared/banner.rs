//! The words above the board: the headline, and under it a note such as the coach's advice.

use super::loader::LoadProblem;
use crate::games::shogi::art::board::DANGER;
use crate::play::Text;
use crate::ui::theme::AMBER;
use crate::ui::{Canvas, Color, Cut, Frame, Ink, Rect};

const GAP: f32 = 6.0;
/// A note still fits in this share of the height that it asks for.
const LEAST_SHARE: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Calm,
    Busy,
    Warning,
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, text: Text, tone: Tone) {
    let theme = canvas.theme;
    if tone == Tone::Warning {
        canvas.fill(frame.banner, 14.0, theme.wash(DANGER));
        canvas.outline(frame.banner, 14.0, 2.0, DANGER);
    }
    let pulse = if tone == Tone::Busy && !canvas.reduced_motion() {
        canvas.wake_in(0.05);
        0.7 + 0.3 * ((canvas.now() * 6.0) % std::f64::consts::TAU).cos() as f32
    } else {
        1.0
    };
    canvas.text(text, frame.banner.pad(6.0, 2.0), Ink::new(18.0, theme.ink.with_alpha(pulse)));
}

/// Reserves a strip for a note at the top of the side panel, or of the stage if no panel has room for it.
pub fn reserve(frame: &mut Frame, tall_height: f32, wide_height: f32) -> Rect {
    let has_room = frame.wide && frame.spare.h >= wide_height * LEAST_SHARE;
    let (area, height) =
        if has_room { (&mut frame.spare, wide_height) } else { (&mut frame.stage, tall_height) };
    let strip = area.cut_top(height);
    area.cut_top(GAP);
    strip.narrowed(560.0)
}

#[derive(Clone)]
pub struct Note {
    pub text: Text,
    /// A note with a colour is drawn tinted and outlined, so that it stands out.
    pub colour: Option<Color>,
    pub progress: Option<f32>,
}

impl Note {
    pub fn plain(text: Text) -> Self {
        Self { text, colour: None, progress: None }
    }

    pub fn coloured(text: Text, colour: Color) -> Self {
        Self { colour: Some(colour), ..Self::plain(text) }
    }

    /// A note that says why the tablebase cannot answer. `text` has a slot for the cause.
    pub fn problem(text: Text, problem: &LoadProblem) -> Self {
        Self { progress: problem.progress, ..Self::coloured(text.with(&[&problem.cause]), AMBER) }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        canvas.fill(rect, 12.0, self.colour.map_or(theme.well, |colour| theme.wash(colour)));
        if let Some(share) = self.progress {
            let colour = self.colour.unwrap_or(canvas.accent).with_alpha(0.35);
            canvas.clipped(Rect { w: rect.w * share, ..rect }, |canvas| canvas.fill(rect, 12.0, colour));
        }
        if let Some(colour) = self.colour {
            canvas.outline(rect, 12.0, 1.5, colour);
        }
        canvas.text(&self.text, rect.pad(7.0, 1.0), Ink::new(14.0, theme.ink));
        canvas.announce(rect, self.text.clone());
    }
}
