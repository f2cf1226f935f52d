//! Sound effects, synthesised from a few numbers each.

use std::f32::consts::TAU;

use super::wave::wave;
use crate::platform::SAMPLE_RATE;
use crate::play::Rng;

#[derive(Clone, Copy, Debug, Hash)]
pub enum Voice {
    /// A wooden bar.
    Marimba,
    Bell,
    /// A knock whose pitch falls.
    Knock,
    /// A bubble whose pitch rises.
    Bubble,
    /// Noise with nothing much above its pitch: paper, air.
    Rustle,
    /// A syllable of an animal's voice.
    Sung(Vowel, Manner),
}

/// How an animal says each syllable.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Manner {
    Hum,
    Chirp,
    Bark,
    Bleat,
    Growl,
}

impl Manner {
    /// The share by which the pitch rises through a syllable, and the hertz and depth of its flutter.
    fn shape(self) -> (f32, f32, f32) {
        match self {
            Self::Hum => (0.04, 0.0, 0.0),
            Self::Chirp => (0.28, 0.0, 0.0),
            Self::Bark => (-0.24, 0.0, 0.0),
            Self::Bleat => (-0.05, 17.0, 0.35),
            Self::Growl => (-0.1, 42.0, 0.5),
        }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum Vowel {
    A,
    I,
    U,
    E,
    O,
}

impl Vowel {
    /// The strength of each of a voice's first harmonics. Those near the vowel's two formants are the strongest.
    fn harmonics(self, hertz: f32) -> [f32; 12] {
        let formants = [[900.0, 1400.0], [350.0, 2700.0], [400.0, 1300.0], [550.0, 2200.0], [550.0, 950.0]]
            [self as usize];
        let strengths: [f32; 12] = std::array::from_fn(|index| {
            let pitch = hertz * (index + 1) as f32;
            let near = |formant: f32| 1.0 / (1.0 + ((pitch - formant) / 160.0).powi(2));
            near(formants[0]) + 0.45 * near(formants[1]) + if index == 0 { 0.4 } else { 0.0 }
        });
        let total = strengths.iter().map(|strength| strength * strength).sum::<f32>().sqrt();
        strengths.map(|strength| strength / total)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    voice: Voice,
    hertz: f32,
    start: f32,
    seconds: f32,
    gain: f32,
}

/// A note that begins `start` seconds into its sound. A gain of 0.3 is loud.
pub const fn note(voice: Voice, hertz: f32, start: f32, seconds: f32, gain: f32) -> Note {
    Note { voice, hertz, start, seconds, gain }
}

#[derive(Clone, Copy, Debug)]
pub struct Sound(pub &'static [Note]);

use Voice::{Bell, Bubble, Knock, Marimba, Rustle, Sung};

/// Sounds with their names.
pub type Effects = &'static [(&'static str, Sound)];

/// Declares a file's sounds, and lists them by name as `EFFECTS`, where `scripts/measure sound` finds them.
macro_rules! effects {
    ($($(#[$note:meta])* $visibility:vis const $name:ident: Sound = $sound:expr;)*) => {
        $($(#[$note])* $visibility const $name: Sound = $sound;)*
        pub const EFFECTS: $crate::ui::sound::Effects = &[$((stringify!($name), $name)),*];
    };
}
pub(crate) use effects;

effects! {
    pub const TICK: Sound = Sound(&[note(Marimba, 880.0, 0.0, 0.08, 0.16)]);
    pub const LIFT: Sound = Sound(&[note(Bubble, 420.0, 0.0, 0.09, 0.18)]);
    pub const REFUSE: Sound =
        Sound(&[note(Marimba, 233.0, 0.0, 0.12, 0.2), note(Marimba, 196.0, 0.09, 0.18, 0.2)]);
    pub const CHIME: Sound = Sound(&[note(Bell, 784.0, 0.0, 0.3, 0.14), note(Bell, 1175.0, 0.08, 0.5, 0.14)]);
    pub const WIN: Sound = Sound(&[
        note(Marimba, 523.0, 0.0, 0.3, 0.22),
        note(Marimba, 659.0, 0.11, 0.3, 0.22),
        note(Marimba, 784.0, 0.22, 0.3, 0.22),
        note(Marimba, 1047.0, 0.33, 0.3, 0.22),
        note(Bell, 784.0, 0.5, 1.1, 0.1),
        note(Bell, 1047.0, 0.5, 1.1, 0.1),
        note(Bell, 1319.0, 0.5, 1.2, 0.1),
    ]);
    pub const LOSE: Sound = Sound(&[
        note(Marimba, 440.0, 0.0, 0.35, 0.2),
        note(Marimba, 392.0, 0.2, 0.35, 0.2),
        note(Marimba, 330.0, 0.4, 0.8, 0.2),
    ]);
}

impl Sound {
    pub(crate) fn id(self) -> u32 {
        let bits = |n: &Note| (n.voice, [n.hertz, n.start, n.seconds, n.gain].map(f32::to_bits));
        crate::ui::id::id_of(&self.0.iter().map(bits).collect::<Vec<_>>()) as u32
    }

    /// Whether it announces a result, for which the music makes way.
    pub fn is_fanfare(self) -> bool {
        [WIN.id(), LOSE.id()].contains(&self.id())
    }

    pub fn seconds(self) -> f32 {
        self.0.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max)
    }

    pub fn samples(self) -> Vec<f32> {
        let count = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let length = self.0.iter().map(|note| count(note.start) + count(note.seconds)).max().unwrap_or(1);
        let mut samples = vec![0.0; length];
        for note in self.0 {
            note.add_to(&mut samples[count(note.start)..][..count(note.seconds)]);
        }
        samples
    }
}

impl Note {
    fn add_to(&self, samples: &mut [f32]) {
        const ATTACK_SECONDS: f32 = 0.003;
        let step = 1.0 / SAMPLE_RATE as f32;
        let harmonics = if let Sung(vowel, _) = self.voice { vowel.harmonics(self.hertz) } else { [0.0; 12] };
        let (mut noise, mut smoothed) = (Rng::new(1), 0.0);
        for (index, sample) in samples.iter_mut().enumerate() {
            let time = index as f32 * step;
            let (turns, gone) = (self.hertz * time, time / self.seconds);
            // Powers are spelt out because `powi` is a call, and a sound is made within a frame.
            let left = 1.0 - gone;
            let square = left * left;
            let fourth = square * square;
            let tone = match self.voice {
                Marimba => wave(turns) + 0.35 * fourth * fourth * wave(turns * 4.0),
                Bell => wave(turns) + 0.3 * left * wave(turns * 2.0) + 0.15 * fourth * wave(turns * 5.4),
                Knock => wave(turns * (1.0 - 0.25 * gone)) + 0.5 * fourth * square * wave(turns * 2.7),
                Bubble => wave(turns * (1.0 + 0.6 * gone)),
                Sung(_, manner) => {
                    let (glide, flutter_hertz, flutter) = manner.shape();
                    let bent = turns * (1.0 + glide * (gone - 0.7) / 2.0);
                    // The mouth opens after the voice has begun, which makes "wa" of "a".
                    let open = (gone * 5.0).min(1.0);
                    let voiced: f32 = (1_u8..)
                        .zip(harmonics)
                        .map(|(nth, strength)| {
                            strength * wave(bent * f32::from(nth)) * if nth > 1 { open } else { 1.0 }
                        })
                        .sum();
                    // The last factor holds the syllable up against the fade that every note has.
                    voiced
                        * (gone * 10.0).min(1.0)
                        * (1.0 + flutter * wave(time * flutter_hertz))
                        * (1.0 + gone * (3.0 + 6.0 * gone))
                }
                Rustle => {
                    smoothed += (noise.between(-2.0, 2.0) - smoothed) * (TAU * self.hertz * step).min(1.0);
                    smoothed * (gone * 5.0).min(1.0)
                }
            };
            let attack = if time < ATTACK_SECONDS { time / ATTACK_SECONDS } else { 1.0 };
            *sample += tone * self.gain * attack * square * left;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_audible_and_neither_clip_nor_click() {
        const ROUGH: Sound = Sound(&[note(Knock, 200.0, 0.0, 0.1, 0.3), note(Rustle, 3000.0, 0.0, 0.1, 0.3)]);
        for sound in [TICK, LIFT, REFUSE, CHIME, WIN, LOSE, ROUGH] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{sound:?}");
            assert!(samples[0] == 0.0 && samples.last().unwrap().abs() < 0.001, "{sound:?}");
        }
    }
}
