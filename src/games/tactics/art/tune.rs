//! The tune of Tactics: a gentle march through the woods, in six-eight time and D Dorian.

use crate::ui::sound::Instrument::{
    Bass, Block, Brush, Kalimba, Marimba, Melodica, MusicBox, Ocarina, Pluck, Shaker, Tom,
};
use crate::ui::sound::{Part, Tune, drum, melody, pattern, section};

const QUESTION_CHORDS: &str = "Dm | C | Dm | G | F | C | Am | Am";
const QUESTION: &str = "
    d5 - a4 d5 - e5 | g5 - e5 c5 - -  | d5 - a4 d5 e5 f5 | d5 - b4 g4 - - |
    a4 - c5 f5 - a5 | g5 - e5 c5 - d5 | e5 - - c5 - b4   | a4 - - - - .";
const ANSWER_CHORDS: &str = "Dm | C | Dm | G | F | C | G Am | Dm";
const ANSWER: &str = "
    d5 - a4 d5 - e5 | g5 - e5 c5 - -  | d5 - a4 d5 e5 f5 | d5 - b4 g4 - - |
    a4 - c5 f5 - a5 | c6 - g5 e5 - g5 | d5 - b4 c5 - e5  | d5 - - - - .";
const HILLTOP_CHORDS: &str = "F | C | G | Dm | F | Em | G | Am";
const HILLTOP: &str = "
    a5 - - - g5 f5  | g5 - - e5 - -  | b4 - d5 g5 - b5  | a5 - - - - . |
    c6 - - a5 g5 f5 | g5 - - e5 - b4 | d5 - g5 d5 c5 b4 | e5 - - - - .";
const TIN_TOYS_CHORDS: &str = "Dm | Dm | G | G | Dm | F | C | Am";
const TIN_TOYS: &str = "
    a5 . . f5 . d5 | a5 . a5 . . .  | b5 . . g5 . d5  | b5 . b5 . . . |
    d6 . . a5 . f5 | c6 . . a5 . f5 | g5 . e5 g5 . c6 | a5 . . e5 . .";

const MARCHING: &[Part] = &[
    pattern(Bass, "f2", 0.68, "R - . F - . | R - . F - R | R - . R - . | R - . F - ."),
    pattern(Kalimba, "a3", 0.25, ". . 12 . . 23 | . . 12 . 3 2"),
    drum(Tom, "d3", 0.3, "x . . o . ."),
    drum(Brush, "a3", 0.16, ". . o x . . | . . o x o o"),
];
const ROAMING: &[Part] = &[
    pattern(Bass, "f2", 0.64, "R - - - - F"),
    pattern(Pluck, "f3", 0.32, "1 2 3 4 3 2"),
    drum(Tom, "d3", 0.28, "x . . . . o"),
    drum(Shaker, "a5", 0.14, "x . o x . o"),
];
const TIPTOEING: &[Part] = &[
    pattern(Bass, "f2", 0.8, "R - . F - ."),
    pattern(Marimba, "a3", 0.34, ". . 1 . . 2 | . . . 3 2 1"),
    drum(Block, "a5", 0.2, "x . . o . . | x . . o o o"),
];

pub const TUNE: Tune = Tune {
    name: "tactics",
    key: "d e f g a b c",
    beats_a_minute: 64.0,
    beats_a_bar: 2,
    steps_a_beat: 3,
    swing: 0.0,
    gain: 1.08,
    sections: &[
        section(QUESTION_CHORDS, melody(Pluck, QUESTION), MARCHING),
        section(ANSWER_CHORDS, melody(Ocarina, ANSWER), MARCHING),
        section(HILLTOP_CHORDS, melody(Ocarina, HILLTOP), ROAMING),
        section(TIN_TOYS_CHORDS, melody(MusicBox, TIN_TOYS), TIPTOEING),
        section(QUESTION_CHORDS, melody(Marimba, QUESTION), ROAMING),
        section(HILLTOP_CHORDS, melody(Kalimba, HILLTOP), ROAMING),
        section(ANSWER_CHORDS, melody(Ocarina, ANSWER), MARCHING),
    ],
    layer: &[
        pattern(Melodica, "a3", 0.47, "13 . 13 13 - . | 13 13 13 23 - ."),
        drum(Brush, "d4", 0.52, "x . o o o . x . o . o . | x . o o o o x . o o x ."),
        drum(Tom, "a2", 0.65, "x . . x . o"),
    ],
};
