//! An animal at the table, which reacts to the game and never holds it up.

use super::face::Mood;
use super::lines::{Moment, line};
use super::portrait::Portrait;
use super::voice::voice;
use crate::play::{Animal, Outcome, Text};
use crate::ui::theme::{CREAM, INK, mix};
use crate::ui::{Canvas, Context, Cut, Ink, Rect, Vec2, about, square, vec2};

const REACTION_SECONDS: f64 = 1.8;
const SPEECH_SECONDS: f64 = 2.4;
/// In play it speaks at most this often, although its face answers everything.
const QUIET_SECONDS: f64 = 9.0;
const BLINK_SECONDS: f64 = 0.13;
const SECONDS_BETWEEN_BLINKS: f64 = 3.4;

#[derive(Clone, Copy)]
pub struct Character {
    pub animal: Animal,
    /// How it looks between reactions, such as thinking on its turn or sweating while it is behind.
    pub mood: Mood,
    reaction: Option<(Moment, f64)>,
    speech: Option<(Moment, f64)>,
}

impl Moment {
    /// How a rival takes a game that ended in this way for the player. After a draw it congratulates.
    pub fn after(outcome: Outcome) -> Self {
        if outcome == Outcome::Lost { Self::Won } else { Self::Lost }
    }

    pub fn mood(self) -> Mood {
        match self {
            Self::Greeting | Self::Won => Mood::Happy,
            Self::Gain => Mood::Gloating,
            Self::Trouble => Mood::Sweating,
            Self::Lost => Mood::Clapping,
        }
    }
}

impl Character {
    pub fn new(animal: Animal) -> Self {
        Self { animal, mood: Mood::Calm, reaction: None, speech: None }
    }

    /// Pulls a face and says nothing, as the player's own animal does.
    pub fn feel(&mut self, moment: Moment, cx: &Context) {
        self.reaction = Some((moment, cx.now()));
    }

    /// Pulls a face and, unless it has only just spoken, says its line.
    pub fn react(&mut self, moment: Moment, cx: &mut Context) {
        self.feel(moment, cx);
        let is_small = matches!(moment, Moment::Gain | Moment::Trouble);
        let has_just_spoken =
            self.speech.is_some_and(|(said, at)| said != Moment::Greeting && cx.now() - at < QUIET_SECONDS);
        if !(is_small && has_just_spoken) {
            self.speech = Some((moment, cx.now()));
            cx.play(voice(self.animal, moment));
        }
    }

    /// It blinks only in frames that are drawn anyway, and once after a reaction, so that a still screen stays still.
    fn is_blinking(&self, canvas: &Canvas) -> bool {
        let rested = self.reaction.map_or(self.animal as u8 as f64, |(_, at)| at + REACTION_SECONDS);
        let into_blink = (canvas.now() - rested).rem_euclid(SECONDS_BETWEEN_BLINKS);
        !canvas.reduced_motion() && !canvas.has_come(canvas.now() - into_blink + BLINK_SECONDS)
    }

    /// Draws its portrait in a square.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let reaction = self.reaction.filter(|&(_, at)| !canvas.has_come(at + REACTION_SECONDS));
        let mood = match reaction {
            Some((moment, _)) => moment.mood(),
            None if self.mood == Mood::Calm && self.is_blinking(canvas) => Mood::Blinking,
            None => self.mood,
        };
        let (left, shivers) = reaction
            .map_or((0.0, false), |(moment, at)| (1.0 - canvas.progress(at, 0.6), moment == Moment::Trouble));
        let swing = left * (left * 16.0).sin();
        let pose = match shivers {
            true => about(rect.at(0.5, 0.9), Vec2::ONE, 0.14 * swing),
            false => about(rect.at(0.5, 1.0), vec2(1.0 - 0.06 * swing, 1.0 + 0.12 * swing), 0.0),
        };
        canvas.shadow(rect, rect.w / 2.0, 2.0);
        canvas.moved(pose, |canvas| canvas.art(Portrait(self.animal, mood), rect));
    }

    pub fn is_speaking(&self, canvas: &Canvas) -> bool {
        self.speech.is_some_and(|(_, at)| !canvas.has_come(at + SPEECH_SECONDS))
    }

    /// Draws what it is saying, if anything, within `area` and pointing at its portrait. Touches go through it.
    pub fn draw_speech(&self, canvas: &mut Canvas, area: Rect, portrait: Rect) {
        let Some((moment, at)) = self.speech.filter(|_| self.is_speaking(canvas)) else {
            return;
        };
        let grown = simple_easing::back_out(canvas.progress(at, 0.2));
        canvas.moved(about(portrait.center(), Vec2::splat(grown), 0.0), |canvas| {
            draw_speech(canvas, &line(self.animal, moment), area, portrait.center())
        });
    }
}

/// A speech bubble, no larger than its words need, in the part of `area` that is nearest to the speaker.
pub fn draw_speech(canvas: &mut Canvas, words: &Text, area: Rect, speaker: Vec2) {
    const SIZE: f32 = 14.0;
    let width = (canvas.text_width(words, SIZE) + 1.0).min(area.w - 22.0);
    let size = vec2(width + 22.0, (canvas.text_height(words, width, SIZE) + 14.0).min(area.h));
    let corner = (speaker - size / 2.0).min(area.point() + area.size() - size).max(area.point());
    let bubble = Rect::new(corner.x, corner.y, size.x, size.y);
    let inner = bubble.inset(13.0);
    let root = speaker.min(inner.point() + inner.size()).max(inner.point());
    let tail = root + (speaker - root).normalize_or_zero() * 12.0;
    for (colour, grown) in [(mix(CREAM, INK, 0.45), 1.5), (CREAM, 0.0)] {
        canvas.moved(about(tail, Vec2::ONE, std::f32::consts::FRAC_PI_4), |canvas| {
            canvas.fill(square(tail, 11.0).inset(-grown), 2.0, colour)
        });
        canvas.fill(bubble.inset(-grown), 14.0 + grown, colour);
    }
    canvas.text(words, bubble.pad(11.0, 3.0), Ink::new(SIZE, INK));
}
