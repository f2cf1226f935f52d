//! What can be checked of every tune from its notes. `scripts/measure sound` listens to them.

use std::f32::consts::TAU;

use goraku::platform::SAMPLE_RATE;
use goraku::ui::sound::Instrument::{Bass, Block, Brush, Kick, Shaker, Tom};
use goraku::ui::sound::{Instrument, Tune, notation};

const DRUMS: [Instrument; 5] = [Kick, Tom, Block, Shaker, Brush];

fn tunes() -> impl Iterator<Item = &'static Tune> {
    goraku::games::SOUNDS.iter().map(|(tune, _)| *tune).chain([&goraku::app::tune::TUNE])
}

#[test]
fn every_bar_adds_up_and_every_part_fills_its_section() {
    for tune in tunes() {
        for section in tune.sections {
            let chords = notation::bars(section.chords);
            assert!(chords.iter().all(|bar| (1..=2).contains(&bar.len())), "{}", section.chords);
            assert_eq!(notation::bars(section.melody.bars).len(), chords.len(), "{}", section.melody.bars);
            for part in [&section.melody].into_iter().chain(section.backing).chain(tune.layer) {
                let (bars, steps) = (notation::bars(part.bars), tune.steps_a_bar());
                assert_eq!(chords.len() % bars.len(), 0, "{}", part.bars);
                assert!(bars.iter().all(|bar| [steps, 2 * steps].contains(&bar.len())), "{}", part.bars);
            }
        }
    }
}

#[test]
fn every_tune_lasts_a_minute_and_has_bass_drums_and_a_layer_throughout() {
    for tune in tunes() {
        let (notes, bars) = tune.notes();
        assert!(tune.score().seconds >= 60.0, "{}", tune.name);
        for pair in 0..bars / 2 {
            let here = || notes.iter().filter(|note| note.step as usize / tune.steps_a_bar() / 2 == pair);
            assert!(here().any(|note| note.instrument == Bass), "{}", tune.name);
            assert!(here().any(|note| DRUMS.contains(&note.instrument) && !note.in_layer), "{}", tune.name);
            assert!(here().any(|note| note.in_layer), "{}", tune.name);
        }
    }
}

#[test]
fn every_note_is_in_key_and_no_long_one_rubs_against_its_chord() {
    for tune in tunes() {
        let key = notation::key(tune.key);
        assert_eq!(key.len(), 7);
        for note in tune.notes().0 {
            assert!(key.contains(&(note.pitch % 12)), "{}: {note:?}", tune.name);
            let is_long = note.steps >= tune.steps_a_beat as f32 && !DRUMS.contains(&note.instrument);
            assert!(!(is_long && note.chord.has(note.pitch - 1)), "{}: {note:?}", tune.name);
        }
    }
}

/// How much of a frequency there is in some samples.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turned = |(index, sample): (usize, &f32)| {
        let (sin, cos) = (TAU * hertz * index as f32 / SAMPLE_RATE as f32).sin_cos();
        [sample * sin, sample * cos]
    };
    let [x, y] = samples.iter().enumerate().map(turned).fold([0.0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
    x.hypot(y)
}

#[test]
fn the_samples_are_small_in_tune_and_begin_and_end_in_silence() {
    for tune in tunes() {
        let (score, notes) = (tune.score(), tune.notes().0);
        let samples: Vec<Vec<f32>> = score.samples.into_iter().map(Vec::from_iter).collect();
        assert!(samples.iter().map(|sample| 4 * sample.len()).sum::<usize>() < 4 << 20, "{}", tune.name);
        for (index, sample) in samples.iter().enumerate() {
            assert_eq!([sample[0], sample[sample.len() - 1]], [0.0; 2]);
            let (strike, note) = score.strikes.iter().zip(&notes).find(|(it, _)| it.sample == index).unwrap();
            let hertz = 440.0 * ((note.pitch - 69) as f32 / 12.0).exp2() / strike.speed;
            let [flat, true_pitch, sharp] =
                [-20.0, 0.0, 20.0].map(|cents: f32| strength(sample, hertz * (cents / 1200.0).exp2()));
            assert!(DRUMS.contains(&note.instrument) || true_pitch > flat.max(sharp), "{note:?}");
        }
    }
}
