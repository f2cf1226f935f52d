//! The toy band. Each instrument is a few sines that die away at their own rates, and a puff of noise.

use std::f32::consts::TAU;

use super::wave::wave;
use crate::platform::{SAMPLE_RATE, Sample};
use crate::play::Rng;

/// Partials above this are left out, because a sample that is sped up would turn them into false notes.
const HIGHEST_HERTZ: f32 = 8000.0;
const FADE_SECONDS: f32 = 0.05;
const VIBRATO_HERTZ: f32 = 5.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Marimba,
    MusicBox,
    Kalimba,
    /// A plucked string, between a koto and a ukulele.
    Pluck,
    Ocarina,
    Melodica,
    /// A plucked bass, with enough overtones to be heard on a phone.
    Bass,
    Kick,
    Tom,
    Block,
    Shaker,
    Brush,
}

pub(super) struct Timbre {
    /// Each one's multiple of the pitch, its gain, and the seconds in which it falls to about a third.
    partials: &'static [[f32; 3]],
    /// The middle of the noise in hertz, and its gain and seconds as for a partial.
    noise: [f32; 3],
    attack_seconds: f32,
    /// How far the pitch wavers, as a share of it.
    vibrato: f32,
    /// How sharp it starts, as a share of its pitch. A drum's skin does so.
    bend: f32,
    /// The longest that it sounds.
    pub seconds: f32,
    /// How long it sounds beyond a note's written length.
    pub ring_seconds: f32,
    /// The semitones that one sample serves. A wind has more samples, to keep its vibrato at one pace.
    pub span: i32,
    pub pan: f32,
}

const STRUCK: Timbre = Timbre {
    partials: &[],
    noise: [1000.0, 0.0, 1.0],
    attack_seconds: 0.002,
    vibrato: 0.0,
    bend: 0.0,
    seconds: 1.0,
    ring_seconds: 2.0,
    span: 12,
    pan: 0.0,
};
const BLOWN: Timbre = Timbre { seconds: 3.2, ring_seconds: -0.04, span: 6, ..STRUCK };

impl Instrument {
    #[rustfmt::skip]
    pub(super) fn timbre(self) -> &'static Timbre {
        match self {
            Self::Marimba => &Timbre {
                partials: &[[1.0, 1.0, 0.24], [4.0, 0.3, 0.055], [10.0, 0.07, 0.015]],
                noise: [1400.0, 0.25, 0.006], seconds: 1.1, pan: -0.2, ..STRUCK
            },
            Self::MusicBox => &Timbre {
                partials: &[[1.0, 0.7, 0.45], [2.0, 0.12, 0.3], [3.0, 0.05, 0.15], [6.27, 0.09, 0.04]],
                noise: [4500.0, 0.06, 0.004], seconds: 1.9, pan: 0.25, ..STRUCK
            },
            Self::Kalimba => &Timbre {
                partials: &[[1.0, 0.9, 0.33], [2.0, 0.14, 0.16], [5.9, 0.12, 0.025]],
                attack_seconds: 0.004, seconds: 1.4, ring_seconds: 0.6, pan: 0.35, ..STRUCK
            },
            Self::Pluck => &Timbre {
                partials: &[
                    [1.0, 0.7, 0.45], [2.0, 0.42, 0.28], [3.0, 0.26, 0.18], [4.0, 0.12, 0.12],
                    [5.0, 0.05, 0.09], [6.0, 0.07, 0.06], [8.0, 0.04, 0.04],
                ],
                bend: 0.006, seconds: 1.8, ring_seconds: 0.15, pan: -0.3, ..STRUCK
            },
            Self::Ocarina => &Timbre {
                partials: &[[1.0, 0.5, 3.0], [2.0, 0.035, 2.0], [3.0, 0.04, 1.5]],
                noise: [1800.0, 0.035, 0.12], attack_seconds: 0.035, vibrato: 0.006, bend: -0.015, pan: 0.1, ..BLOWN
            },
            Self::Melodica => &Timbre {
                partials: &[
                    [1.0, 0.42, 1.6], [2.0, 0.2, 1.4], [3.0, 0.18, 1.1], [4.0, 0.07, 0.9], [5.0, 0.06, 0.7],
                    [7.0, 0.02, 0.5],
                ],
                attack_seconds: 0.018, vibrato: 0.003, pan: 0.1, ..BLOWN
            },
            Self::Bass => &Timbre {
                partials: &[
                    [1.0, 0.5, 0.6], [2.0, 0.38, 0.4], [3.0, 0.26, 0.28], [4.0, 0.19, 0.18], [5.0, 0.1, 0.12],
                    [6.0, 0.06, 0.08],
                ],
                attack_seconds: 0.006, seconds: 2.2, ring_seconds: -0.03, ..STRUCK
            },
            Self::Kick => &Timbre {
                partials: &[[1.0, 0.8, 0.06], [2.3, 0.3, 0.025]],
                noise: [700.0, 0.3, 0.008], bend: 1.0, seconds: 0.3, ..STRUCK
            },
            Self::Tom => &Timbre {
                partials: &[[1.0, 1.0, 0.1], [1.6, 0.35, 0.05], [2.3, 0.2, 0.03]],
                noise: [900.0, 0.35, 0.012], bend: 0.3, seconds: 0.5, pan: 0.2, ..STRUCK
            },
            Self::Block => &Timbre {
                partials: &[[1.0, 1.0, 0.018], [2.6, 0.35, 0.009]],
                attack_seconds: 0.001, seconds: 0.16, pan: -0.45, ..STRUCK
            },
            Self::Shaker => &Timbre {
                noise: [5500.0, 1.0, 0.025], attack_seconds: 0.012, seconds: 0.18, pan: 0.45, ..STRUCK
            },
            Self::Brush => &Timbre {
                partials: &[[1.0, 0.3, 0.025]],
                noise: [2000.0, 1.3, 0.04], attack_seconds: 0.003, seconds: 0.26, pan: -0.1, ..STRUCK
            },
        }
    }

    /// One note that lasts so many seconds, and begins and ends in silence.
    pub(super) fn sample(self, hertz: f32, seconds: f32) -> Sample {
        const STEP: f32 = 1.0 / SAMPLE_RATE as f32;
        const BEND_SECONDS: f32 = 0.025;
        let (timbre, count) = (self.timbre(), (seconds * SAMPLE_RATE as f32) as usize);
        let decay = |seconds: f32| 1.0 - STEP / seconds;
        let mut partials: Vec<Partial> = (timbre.partials.iter())
            .filter(|[multiple, ..]| multiple * hertz < HIGHEST_HERTZ)
            .map(|&[multiple, gain, seconds]| Partial {
                turns: 0.0,
                pace: multiple * hertz * STEP,
                gain,
                decay: decay(seconds),
            })
            .collect();
        let [noise_hertz, mut noise_gain, noise_seconds] = timbre.noise;
        let (noise_decay, cutoff) = (decay(noise_seconds), (TAU * noise_hertz * STEP).min(1.0));
        let (mut rng, mut low, mut band, mut bend) = (Rng::new(2), 0.0, 0.0, timbre.bend);
        let (mut soft, mut band_before) = (0.0, 0.0);
        // Numbers that shrink without end become slow to multiply.
        let faded = |gain: f32, decay: f32| if gain.abs() > 1e-6 { gain * decay } else { 0.0 };
        Box::new((0..count).map(move |index| {
            let time = index as f32 * STEP;
            let pitch = 1.0 + bend + timbre.vibrato * (time * 2.0).min(1.0) * wave(time * VIBRATO_HERTZ);
            // A state-variable filter keeps a band of the noise.
            low += cutoff * band;
            band += cutoff * (rng.between(-1.0, 1.0) - low - 0.9 * band);
            // The band still hisses up to the top of hearing, which would tire the ear, so it is smoothed too.
            soft += 0.5 * ((band + band_before) / 2.0 - soft);
            band_before = band;
            let mut tone = 1.3 * soft * noise_gain;
            (noise_gain, bend) = (faded(noise_gain, noise_decay), faded(bend, decay(BEND_SECONDS)));
            for partial in &mut partials {
                tone += partial.gain * wave(partial.turns);
                partial.turns = (partial.turns + partial.pace * pitch).fract();
                partial.gain = faded(partial.gain, partial.decay);
            }
            let left = (count - 1 - index) as f32 * STEP;
            tone * (time / timbre.attack_seconds).min(1.0) * (left / FADE_SECONDS).min(1.0)
        }))
    }
}

struct Partial {
    turns: f32,
    /// Turns a sample.
    pace: f32,
    gain: f32,
    /// What each sample leaves of the gain.
    decay: f32,
}
