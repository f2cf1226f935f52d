//! The tune of Chains: a bouncing marimba in E minor, whose scale the links of a chain climb.

use crate::ui::sound::Instrument::{
    Bass, Block, Brush, Kalimba, Kick, Marimba, MusicBox, Ocarina, Pluck, Shaker, Tom,
};
use crate::ui::sound::{Part, Tune, drum, melody, pattern, section};

const QUESTION_CHORDS: &str = "Em | C | D | G | Em | C | Am | Bm";
const QUESTION: &str = "
    e5 . g5 e5 . b4 d5 e5 | . g5 . e5 g5 a5 g5 . | f#5 . a5 f#5 . d5 e5 f#5 | . g5 . d5 b4 - . . |
    e5 . g5 e5 . b4 d5 e5 | . g5 . e5 g5 a5 c6 . | a5 . e5 a5 . g5 e5 g5    | f#5 - . d5 b4 - . .";
const ANSWER_CHORDS: &str = "Em | C | D | G | C | D | Em | Em";
const ANSWER: &str = "
    e5 . g5 e5 . b4 d5 e5 | . g5 . e5 g5 a5 g5 .    | f#5 . a5 f#5 . d5 e5 f#5 | . g5 . d5 b4 - . . |
    e5 . g5 c6 . b5 g5 e5 | f#5 . a5 d6 . a5 f#5 d5 | e5 . b5 . g5 f#5 d5 e5   | - - . . . . . .";
const CHORUS_CHORDS: &str = "C | D | Bm | Em | C | D | G | D";
const CHORUS: &str = "
    g5 - - e5 - - g5 - | a5 - - f#5 - - d5 - | f#5 - - d5 - - b4 d5 | e5 - - - - - . . |
    g5 - - e5 - - g5 - | a5 - - f#5 - - a5 - | b5 - - a5 g5 - d5 -  | a5 - - - - - . .";
const STAIRS_CHORDS: &str = "Am | Bm | C | D | Am | Bm | C | D";
const STAIRS: &str = "
    a4 c5 e5 . a4 c5 e5 . | b4 d5 f#5 . . . . .   | c5 e5 g5 . c5 e5 g5 . | d5 f#5 a5 . . . . . |
    e5 . c5 e5 . a5 . .   | f#5 . d5 f#5 . b5 . . | g5 . e5 g5 . c6 . .   | d6 . a5 . f#5 . d5 .";

const BOUNCING: &[Part] = &[
    pattern(Bass, "e2", 0.8, "R . O R . R O . | R . O R . F O F"),
    pattern(Pluck, "g3", 0.22, ". 123 . . . 123 . . | . 123 . . 123 . . 23"),
    drum(Kick, "e2", 0.62, "x . . . x . . . | x . . . x . . o"),
    drum(Brush, "g3", 0.36, ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . o x o"),
    drum(Shaker, "b5", 0.2, "o x o x o x o x"),
];
const SOARING: &[Part] = &[
    pattern(Bass, "e2", 0.72, "R - . R - . F O"),
    pattern(Marimba, "g3", 0.34, "1 3 2 4 1 3 2 3"),
    drum(Kick, "e2", 0.56, "x . x . x . x ."),
    drum(Brush, "g3", 0.34, ". . x . . . x ."),
    drum(Shaker, "b5", 0.2, ". . x o . . x o . . x o . . x o"),
];
const CLIMBING: &[Part] = &[
    pattern(Bass, "e2", 0.8, "R - . . R - . . | R - . . . R F O"),
    pattern(Pluck, "g3", 0.26, "123 - . . . . . . | 123 - . . 3 2 1 ."),
    drum(Kick, "e2", 0.56, "x . . . x . . ."),
    drum(Block, "b5", 0.26, ". . x . . . x . | . . . o x . x o"),
];

pub const TUNE: Tune = Tune {
    name: "chains",
    key: "e f# g a b c d",
    beats_a_minute: 136.0,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.0,
    gain: 0.9,
    sections: &[
        section(QUESTION_CHORDS, melody(Marimba, QUESTION), BOUNCING),
        section(ANSWER_CHORDS, melody(Marimba, ANSWER), BOUNCING),
        section(CHORUS_CHORDS, melody(Ocarina, CHORUS), SOARING),
        section(STAIRS_CHORDS, melody(Kalimba, STAIRS), CLIMBING),
        section(QUESTION_CHORDS, melody(Pluck, QUESTION), SOARING),
        section(ANSWER_CHORDS, melody(Marimba, ANSWER), BOUNCING),
        section(CHORUS_CHORDS, melody(MusicBox, CHORUS), SOARING),
        section(STAIRS_CHORDS, melody(Marimba, STAIRS), CLIMBING),
    ],
    layer: &[
        pattern(MusicBox, "g5", 0.32, "3 . 2 1 3 . 2 1 3 . 2 1 4 3 2 1"),
        drum(Tom, "b2", 0.72, "x . . x . . x . x . . x . . x o | x . . x . . x . x . x o x o x x"),
        drum(Block, "e6", 0.26, "x o x o x o x o"),
    ],
};
