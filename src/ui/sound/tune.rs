//! A written tune, and the sequencer that turns it into a score for the host.

use super::instrument::Instrument;
use super::notation::{self, Chord};
use crate::platform::{RELEASE_SECONDS, Score, Strike};
use crate::play::Rng;

/// The gain of a part whose own gain is 1, in a tune whose gain is 1.
const FULL_GAIN: f32 = 0.14;
/// The seconds between the strings of a strummed chord.
const STRUM_SECONDS: f32 = 0.011;
const WELL_WRITTEN: &str = "the tests read every tune";

pub struct Tune {
    pub name: &'static str,
    /// The names of the notes that it may use.
    pub key: &'static str,
    pub beats_a_minute: f32,
    pub beats_a_bar: usize,
    /// Each word of a bar is a step, or half a step in a bar that has twice as many words.
    pub steps_a_beat: usize,
    /// How late every second step comes, as a share of a step.
    pub swing: f32,
    /// Brings it to the loudness of the other tunes.
    pub gain: f32,
    pub sections: &'static [Section],
    /// What joins in, over every section, when a scene says so.
    pub layer: &'static [Part],
}

pub struct Section {
    /// One or two chords for each bar.
    pub chords: &'static str,
    pub melody: Part,
    pub backing: &'static [Part],
}

pub const fn section(chords: &'static str, melody: Part, backing: &'static [Part]) -> Section {
    Section { chords, melody, backing }
}

/// What one instrument plays. Its bars repeat until the section ends.
pub struct Part {
    instrument: Instrument,
    /// The lowest pitch of a pattern, or the pitch of a drum. A melody has none.
    floor: Option<&'static str>,
    gain: f32,
    pub bars: &'static str,
}

pub const fn melody(instrument: Instrument, bars: &'static str) -> Part {
    Part { instrument, floor: None, gain: 1.0, bars }
}

/// A part that follows the chords.
pub const fn pattern(instrument: Instrument, floor: &'static str, gain: f32, bars: &'static str) -> Part {
    Part { instrument, floor: Some(floor), gain, bars }
}

/// A drum is tuned to a note of the key.
pub const fn drum(instrument: Instrument, pitch: &'static str, gain: f32, bars: &'static str) -> Part {
    pattern(instrument, pitch, gain, bars)
}

/// A note in its place. Times are in steps from the start of the tune.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub instrument: Instrument,
    pub pitch: i32,
    pub step: f32,
    pub steps: f32,
    pub chord: Chord,
    pub in_layer: bool,
    gain: f32,
    /// How many notes of its chord are strummed before it.
    string: usize,
}

impl Tune {
    pub fn steps_a_bar(&self) -> usize {
        self.beats_a_bar * self.steps_a_beat
    }

    /// Every note, part by part, and the number of bars.
    pub fn notes(&self) -> (Vec<Played>, usize) {
        let (mut notes, mut first_bar) = (Vec::new(), 0);
        for section in self.sections {
            let chords = notation::bars(section.chords);
            for (parts, in_layer) in
                [(std::slice::from_ref(&section.melody), false), (section.backing, false), (self.layer, true)]
            {
                for part in parts {
                    self.play_part(part, &chords, first_bar, in_layer, &mut notes);
                }
            }
            first_bar += chords.len();
        }
        (notes, first_bar)
    }

    fn play_part(
        &self,
        part: &Part,
        chords: &[Vec<&str>],
        first_bar: usize,
        in_layer: bool,
        notes: &mut Vec<Played>,
    ) {
        let (bars, steps_a_bar) = (notation::bars(part.bars), self.steps_a_bar());
        let floor = part.floor.map(|floor| notation::pitch(floor).expect(WELL_WRITTEN));
        // The notes from this index on are still being held.
        let mut held = notes.len();
        for (bar, chords) in chords.iter().enumerate() {
            let words = &bars[bar % bars.len()];
            let steps = steps_a_bar as f32 / words.len() as f32;
            for (index, &word) in words.iter().enumerate() {
                if word == "-" {
                    notes[held..].iter_mut().for_each(|note| note.steps += steps);
                    continue;
                }
                held = notes.len();
                if word == "." {
                    continue;
                }
                let chord = Chord::read(chords[index * chords.len() / words.len()]).expect(WELL_WRITTEN);
                let is_on_beat = (index * self.beats_a_bar).is_multiple_of(words.len());
                let accent = if word == "o" {
                    0.5
                } else if is_on_beat {
                    1.0
                } else {
                    0.86
                };
                let step = ((first_bar + bar) * steps_a_bar) as f32 + index as f32 * steps;
                let (instrument, gain) = (part.instrument, part.gain * accent);
                let mut add = |string, pitch: Option<i32>| {
                    let pitch = pitch.expect(WELL_WRITTEN);
                    notes.push(Played { instrument, pitch, step, steps, chord, in_layer, gain, string });
                };
                match floor {
                    Some(floor) => {
                        word.bytes().enumerate().for_each(|(nth, sign)| add(nth, chord.pitch(sign, floor)))
                    }
                    None => add(0, notation::pitch(word)),
                }
            }
        }
    }

    fn seconds_at(&self, step: f32) -> f32 {
        let lateness = 1.0 - (step % 2.0 - 1.0).abs();
        (step + self.swing * lateness) * 60.0 / self.beats_a_minute / self.steps_a_beat as f32
    }

    /// A few samples serve all the notes, each sped up or slowed to the pitches near its own.
    pub fn score(&self) -> Score {
        let ratio = |semitones: i32| (semitones as f32 / 12.0).exp2();
        let (notes, bars) = self.notes();
        // Each sample's instrument and pitch, and the most seconds of it that any note needs.
        let mut wanted: Vec<(Instrument, i32, f32)> = Vec::new();
        let (mut strikes, mut touch) = (Vec::with_capacity(notes.len()), Rng::new(1));
        for Played { instrument, pitch, step, steps, gain, in_layer, string, .. } in notes {
            let timbre = instrument.timbre();
            let root = pitch / timbre.span * timbre.span + timbre.span / 2;
            let sample =
                wanted.iter().position(|it| (it.0, it.1) == (instrument, root)).unwrap_or_else(|| {
                    wanted.push((instrument, root, 0.0));
                    wanted.len() - 1
                });
            let (start, speed) = (self.seconds_at(step), ratio(pitch - root));
            let written = self.seconds_at(step + steps) - start;
            let hold = (written + timbre.ring_seconds).min(timbre.seconds / speed);
            wanted[sample].2 = wanted[sample].2.max((hold + RELEASE_SECONDS) * speed).min(timbre.seconds);
            // No hand strikes twice alike.
            let gain = FULL_GAIN * self.gain * gain * touch.between(0.92, 1.08);
            let start = start + string as f32 * STRUM_SECONDS;
            strikes.push(Strike { start, hold, sample, speed, gain, pan: timbre.pan, in_layer });
        }
        let sample = |(instrument, root, seconds): (Instrument, i32, f32)| {
            instrument.sample(440.0 * ratio(root - 69), seconds)
        };
        Score {
            name: self.name,
            seconds: self.seconds_at((bars * self.steps_a_bar()) as f32),
            samples: wanted.into_iter().map(sample).collect(),
            strikes,
        }
    }
}
