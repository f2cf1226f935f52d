//! Plays scores in the native window, as `web/playback.js` has a browser play them.

use std::f32::consts::FRAC_PI_4;

use crate::platform::{Mix, RELEASE_SECONDS, SAMPLE_RATE, Score, Strike};

const RATE: f32 = SAMPLE_RATE as f32;
const DUCKED_GAIN: f32 = 0.12;
/// Below this gain, a tune that is fading out stands still.
const SILENT_GAIN: f32 = 0.001;

pub enum Order {
    Play(Loaded),
    Mix(Mix),
    Duck { seconds: f32 },
}

/// Moves a gain by one frame, so that it goes about two thirds of its way in so many seconds.
fn ease(gain: &mut f32, target: f32, seconds: f32) {
    // Numbers that shrink without end become slow to multiply.
    *gain = if (target - *gain).abs() < 1e-6 { target } else { *gain + (target - *gain) / (seconds * RATE) };
}

/// A score with its samples made, and how far it has got.
pub struct Loaded {
    samples: Vec<Vec<f32>>,
    strikes: Vec<Strike>,
    frames: usize,
    frame: usize,
    next: usize,
    /// Each strike that is sounding, its age in frames, and its gains on the left and the right.
    sounding: Vec<(Strike, usize, [f32; 2])>,
    gain: f32,
}

impl Loaded {
    pub fn new(Score { seconds, samples, mut strikes, .. }: Score) -> Self {
        strikes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let (samples, frames) =
            (samples.into_iter().map(Vec::from_iter).collect(), (seconds * RATE) as usize);
        Self { samples, strikes, frames, frame: 0, next: 0, sounding: Vec::new(), gain: 0.0 }
    }

    fn add_frame(&mut self, layer: f32, sum: &mut [f32; 2]) {
        while let Some(&strike) =
            self.strikes.get(self.next).filter(|it| it.start * RATE <= self.frame as f32)
        {
            let (right, left) = ((strike.pan + 1.0) * FRAC_PI_4).sin_cos();
            self.sounding.push((strike, 0, [left * strike.gain, right * strike.gain]));
            self.next += 1;
        }
        self.frame += 1;
        if self.frame == self.frames {
            (self.frame, self.next) = (0, 0);
        }
        self.sounding.retain_mut(|(strike, age, sides)| {
            let at = *age as f32 * strike.speed;
            let envelope = (1.0 - (*age as f32 / RATE - strike.hold) / RELEASE_SECONDS).clamp(0.0, 1.0);
            let Some(&[before, after]) = self.samples[strike.sample].get(at as usize..at as usize + 2) else {
                return false;
            };
            let gain = self.gain * envelope * if strike.in_layer { layer } else { 1.0 };
            for (sum, side) in sum.iter_mut().zip(*sides) {
                *sum += (before + (after - before) * at.fract()) * gain * side;
            }
            *age += 1;
            envelope > 0.0
        });
    }
}

#[derive(Default)]
pub struct Mixer {
    playing: Option<Loaded>,
    leaving: Vec<Loaded>,
    mix: Mix,
    layer: f32,
    /// How much of the gain a fanfare has taken away, and for how many more frames it lasts.
    ducked: f32,
    ducked_frames: usize,
}

impl Mixer {
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Play(tune) => self.leaving.extend(self.playing.replace(tune)),
            Order::Mix(mix) => self.mix = mix,
            Order::Duck { seconds } => self.ducked_frames = (seconds * RATE) as usize,
        }
    }

    /// The next samples for the left and the right.
    pub fn next_frame(&mut self) -> [f32; 2] {
        let (Mix { volume, has_layer }, mut sum) = (self.mix, [0.0; 2]);
        ease(&mut self.layer, f32::from(has_layer), if has_layer { 0.3 } else { 1.2 });
        self.ducked_frames = self.ducked_frames.saturating_sub(1);
        match self.ducked_frames {
            0 => ease(&mut self.ducked, 0.0, 0.7),
            _ => ease(&mut self.ducked, 1.0 - DUCKED_GAIN, 0.04),
        }
        if let Some(tune) = self.playing.as_mut().filter(|tune| volume > 0.0 || tune.gain > SILENT_GAIN) {
            ease(&mut tune.gain, volume, 0.1);
            tune.add_frame(self.layer, &mut sum);
        }
        self.leaving.retain_mut(|tune| {
            ease(&mut tune.gain, 0.0, 0.25);
            tune.add_frame(self.layer, &mut sum);
            tune.gain > SILENT_GAIN
        });
        sum.map(|side| side * (1.0 - self.ducked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tune of one second: a level held on the left, and half of it in the layer on the right.
    fn level(height: f32) -> Order {
        let left =
            Strike { start: 0.0, hold: 1.0, sample: 0, speed: 1.0, gain: 1.0, pan: -1.0, in_layer: false };
        let strikes = vec![left, Strike { gain: 0.5, pan: 1.0, in_layer: true, ..left }];
        let sample = Box::new(std::iter::repeat_n(height, SAMPLE_RATE as usize));
        Order::Play(Loaded::new(Score { name: "level", seconds: 1.0, samples: vec![sample], strikes }))
    }

    #[test]
    fn a_tune_repeats_and_follows_the_mix_a_fanfare_and_the_next_tune() {
        let mut mixer = Mixer::default();
        let mix = |volume, has_layer| Order::Mix(Mix { volume, has_layer });
        for (order, seconds, wanted) in [
            (level(0.8), 1.0, [0.0, 0.0]),
            (mix(0.5, false), 2.5, [0.4, 0.0]),
            (mix(0.5, true), 2.0, [0.4, 0.2]),
            (Order::Duck { seconds: 1.5 }, 1.0, [0.048, 0.024]),
            (level(0.4), 5.5, [0.2, 0.1]),
            (mix(0.0, true), 1.0, [0.0, 0.0]),
        ] {
            mixer.obey(order);
            let heard = (0..(seconds * RATE) as usize).map(|_| mixer.next_frame()).last().unwrap();
            assert!(
                (0..2).all(|side| (heard[side] - wanted[side]).abs() < 0.002),
                "{heard:?} for {wanted:?}"
            );
        }
    }
}
