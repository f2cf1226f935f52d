//! Each animal's voice: three sung syllables, to a tune that suits the moment.

use super::lines::Moment;
use crate::play::Animal;
use crate::ui::sound::Vowel::{self, A, E, I, O, U};
use crate::ui::sound::{Note, Sound, Voice, note};

/// Each animal's pitch in hertz, seconds a syllable, and vowels.
const THROATS: [(f32, f32, [Vowel; 3]); Animal::ALL.len()] = [
    (294.0, 0.10, [U, A, U]),
    (587.0, 0.08, [I, O, I]),
    (392.0, 0.17, [E, E, E]),
    (659.0, 0.06, [I, U, U]),
    (494.0, 0.07, [O, I, O]),
    (220.0, 0.09, [E, O, E]),
    (440.0, 0.07, [U, U, U]),
    (147.0, 0.10, [U, O, O]),
    (440.0, 0.13, [I, A, O]),
    (330.0, 0.09, [E, A, E]),
    (262.0, 0.10, [O, O, A]),
    (196.0, 0.15, [O, U, A]),
    (349.0, 0.09, [O, U, O]),
    (131.0, 0.20, [U, O, U]),
    (523.0, 0.14, [U, U, I]),
    (165.0, 0.19, [O, E, O]),
    (247.0, 0.16, [O, O, U]),
    (110.0, 0.15, [A, O, A]),
];

/// For each moment, the syllables' pitches as multiples of the animal's own.
const TUNES: [[f32; 3]; Moment::ALL.len()] =
    [[1.0, 1.0, 1.333], [1.0, 1.5, 1.25], [1.5, 1.414, 1.125], [1.0, 1.25, 1.5], [1.25, 1.0, 1.333]];

static PHRASES: [[[Note; 3]; Moment::ALL.len()]; Animal::ALL.len()] = {
    let mut phrases = [[[note(Voice::Sung(A), 0.0, 0.0, 0.0, 0.0); 3]; Moment::ALL.len()]; Animal::ALL.len()];
    let mut index = 0;
    while index < Animal::ALL.len() * Moment::ALL.len() * 3 {
        let (animal, moment, syllable) = (index / 3 / TUNES.len(), index / 3 % TUNES.len(), index % 3);
        let (hertz, beat, vowels) = THROATS[animal];
        let (start, seconds) = (beat * syllable as f32, beat * if syllable == 2 { 2.2 } else { 1.2 });
        phrases[animal][moment][syllable] =
            note(Voice::Sung(vowels[syllable]), hertz * TUNES[moment][syllable], start, seconds, 0.16);
        index += 1;
    }
    phrases
};

pub fn voice(animal: Animal, moment: Moment) -> Sound {
    Sound(&PHRASES[animal as usize][moment as usize])
}
