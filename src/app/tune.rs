//! The tune of the menu and the pages: a stroll in F major, with a lilt.

use crate::ui::sound::Instrument::{
    Bass, Block, Brush, Kalimba, Kick, Marimba, MusicBox, Ocarina, Pluck, Shaker,
};
use crate::ui::sound::{Part, Tune, drum, melody, pattern, section};

const QUESTION_CHORDS: &str = "F | Am | Bb | C | Dm | Am | Gm | C";
const QUESTION: &str = "
    a4 c5 . f5 - . e5 f5 | e5 - c5 - a4 - . .  | bb4 d5 . f5 - . g5 f5  | e5 - g5 - c5 - . . |
    d5 f5 . a5 - . g5 f5 | e5 - c5 - . a4 c5 e5 | d5 - bb4 d5 g5 - f5 d5 | c5 - - - . . . .";
const ANSWER_CHORDS: &str = "F | Am | Bb | C | Dm | Bb | Gm C | F";
const ANSWER: &str = "
    a4 c5 . f5 - . e5 f5 | e5 - c5 - a4 - . .    | bb4 d5 . f5 - . g5 f5 | e5 - g5 - c5 - . . |
    d5 f5 . a5 - . g5 a5 | bb5 - f5 - . d5 f5 a5 | g5 - d5 f5 e5 - c5 e5 | f5 - - - . . . .";
const SONG_CHORDS: &str = "Bb | C | Am | Dm | Gm | Am | Bb | C";
const SONG: &str = "
    d5 - - - f5 - d5 -  | e5 - - - - - d5 e5 | c5 - - - e5 - c5 -  | d5 - - - a4 - - . |
    bb4 - - - d5 - g5 - | e5 - - - c5 - e5 - | f5 - - d5 f5 - a5 - | g5 - - - - - . .";
const LULL_CHORDS: &str = "Dm | Bb | F | C | Dm | Bb | Gm | C";
const LULL: &str = "
    . . a4 d5 f5 - . .  | . . bb4 d5 f5 - d5 . | c5 - a4 - . . . .    | . . g4 c5 e5 - . . |
    . . a4 d5 f5 - a5 . | . . f5 d5 bb4 - d5 . | g5 - . d5 bb4 - a4 . | g4 - - - . . . .";

const STROLLING: &[Part] = &[
    pattern(Bass, "f2", 0.7, "R - - . F - - . | R - - . F - R . | R - - . R - - . | R - - . F - T ."),
    pattern(Pluck, "a3", 0.24, ". . 123 . . . 123 . | . . 123 . . 23 123 ."),
    drum(Kick, "f2", 0.45, "x . . . o . . ."),
    drum(Shaker, "c6", 0.2, "o . x o o . x o"),
    drum(Block, "c6", 0.2, ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . o x ."),
];
const FLOWING: &[Part] = &[
    pattern(Bass, "f2", 0.7, "R - - - - - F -"),
    pattern(Marimba, "a3", 0.36, "1 2 3 2 4 3 2 3"),
    drum(Kick, "f2", 0.4, "x . . . . . . o"),
    drum(Brush, "f3", 0.22, ". . x . . . x ."),
];
const RESTING: &[Part] = &[
    pattern(Bass, "f2", 0.7, "R - - - - - - ."),
    pattern(Pluck, "a3", 0.28, "123 - - - - - . . | 123 - - - . . 2 3"),
    drum(Shaker, "c6", 0.16, ". . x . . . x o"),
];

pub const TUNE: Tune = Tune {
    name: "menu",
    key: "f g a bb c d e",
    beats_a_minute: 102.0,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.26,
    gain: 1.08,
    sections: &[
        section(QUESTION_CHORDS, melody(Marimba, QUESTION), STROLLING),
        section(ANSWER_CHORDS, melody(Marimba, ANSWER), STROLLING),
        section(SONG_CHORDS, melody(Ocarina, SONG), FLOWING),
        section(ANSWER_CHORDS, melody(MusicBox, ANSWER), STROLLING),
        section(LULL_CHORDS, melody(Kalimba, LULL), RESTING),
    ],
    layer: &[
        pattern(MusicBox, "a5", 0.58, ". . . . 1 2 3 . | 4 . 3 . 2 . . ."),
        drum(Brush, "f3", 0.52, ". . x . . . x o"),
    ],
};
