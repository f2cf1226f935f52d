//! Each animal's voice: three sung syllables, to a tune that suits the moment.

use super::lines::Moment;
use crate::play::Animal;
use crate::ui::sound::Manner::{self, Bark, Bleat, Chirp, Growl, Hum};
use crate::ui::sound::Vowel::{self, A, E, I, O, U};
use crate::ui::sound::{Note, Sound, Voice, note};

/// Each animal's pitch in hertz, seconds a syllable, manner and vowels.
const THROATS: [(f32, f32, Manner, [Vowel; 3]); Animal::ALL.len()] = [
    (330.0, 0.12, Bark, [A, A, U]),  // Dog
    (523.0, 0.11, Growl, [A, E, A]), // Duck
    (392.0, 0.19, Bleat, [E, E, E]), // Sheep
    (784.0, 0.09, Chirp, [I, U, I]), // Mouse
    (554.0, 0.09, Chirp, [O, I, O]), // Hare
    (247.0, 0.11, Growl, [E, O, E]), // Frog
    (440.0, 0.11, Growl, [U, U, I]), // Bee
    (175.0, 0.12, Growl, [U, O, I]), // Boar
    (494.0, 0.15, Chirp, [I, A, O]), // Cat
    (370.0, 0.10, Bark, [E, A, E]),  // Penguin
    (294.0, 0.12, Hum, [O, O, A]),   // Tanuki
    (220.0, 0.16, Hum, [O, U, A]),   // Panda
    (415.0, 0.11, Bark, [O, U, O]),  // Fox
    (165.0, 0.21, Chirp, [U, O, U]), // Whale
    (622.0, 0.15, Bleat, [U, U, I]), // Crane
    (185.0, 0.20, Hum, [O, E, O]),   // Turtle
    (311.0, 0.17, Bark, [O, O, U]),  // Owl
    (139.0, 0.17, Growl, [A, O, A]), // Dragon
];

/// For each moment, and last for a call, the syllables' pitches as multiples of the animal's own.
const TUNES: [[f32; 3]; Moment::ALL.len() + 1] = [
    [1.0, 1.0, 1.333],
    [1.0, 1.5, 1.25],
    [1.5, 1.414, 1.125],
    [1.0, 1.25, 1.5],
    [1.25, 1.0, 1.333],
    [1.0, 1.125, 1.25],
];

static PHRASES: [[[Note; 3]; TUNES.len()]; Animal::ALL.len()] = {
    let mut phrases = [[[note(Voice::Sung(A, Hum), 0.0, 0.0, 0.0, 0.0); 3]; TUNES.len()]; Animal::ALL.len()];
    let mut index = 0;
    while index < Animal::ALL.len() * TUNES.len() * 3 {
        let (animal, moment, syllable) = (index / 3 / TUNES.len(), index / 3 % TUNES.len(), index % 3);
        let (hertz, beat, manner, vowels) = THROATS[animal];
        let (start, seconds) = (beat * syllable as f32, beat * if syllable == 2 { 2.0 } else { 1.0 });
        phrases[animal][moment][syllable] = note(
            Voice::Sung(vowels[syllable], manner),
            hertz * TUNES[moment][syllable],
            start,
            seconds,
            0.15,
        );
        index += 1;
    }
    phrases
};

pub fn voice(animal: Animal, moment: Moment) -> Sound {
    Sound(&PHRASES[animal as usize][moment as usize])
}

/// A cheer that climbs, for a game to play higher and higher through a run of successes.
pub fn call(animal: Animal) -> Sound {
    Sound(&PHRASES[animal as usize][Moment::ALL.len()])
}
