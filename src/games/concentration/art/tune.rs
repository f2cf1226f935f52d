//! Concentration's tune: a waltz for a music box, in G major.

use crate::ui::sound::Instrument::{
    Bass, Block, Brush, Kalimba, Kick, Marimba, MusicBox, Ocarina, Pluck, Shaker,
};
use crate::ui::sound::{Part, Tune, drum, melody, pattern, section};

const OPENING_CHORDS: &str = "G | Bm | C | G | Am | Em | Am | D";
const OPENING: &str = "
    b5 - d5 g5 a5 b5 | f#5 - - - d5 - | e5 - g5 c6 b5 a5 | b5 - - - g5 - |
    a5 - c5 e5 g5 a5 | g5 - - - b4 -  | c5 - e5 - a5 g5  | f#5 - - - . .";
const QUESTION_CHORDS: &str = "G | Bm | C | Em | Am | C | D | D";
const QUESTION: &str = "
    b5 - d5 g5 a5 b5 | d6 - - - f#5 - | e5 - g5 c6 d6 e6 | b5 - - - g5 - |
    c6 - b5 a5 e5 -  | g5 - e5 - c5 - | d5 - f#5 - e5 -  | a5 - - - . .";
const ANSWER_CHORDS: &str = "G | Bm | C | Em | Am | D | G | G";
const ANSWER: &str = "
    b5 - d5 g5 a5 b5 | d6 - - - f#5 -  | e5 - g5 c6 d6 e6 | b5 - - - g5 - |
    c6 - b5 a5 e5 -  | f#5 - d5 - a5 - | g5 - - - - -     | . . . . . .";
const DAYDREAM_CHORDS: &str = "Em | Em | Bm | Bm | C | D | G | G | Em | Em | Am | Am | C | Am | D | D";
const DAYDREAM: &str = "
    e5 - - - f#5 - | g5 - - - b4 -   | d5 - - - - -  | . . b4 - d5 - |
    e5 - - - g5 -  | f#5 - - e5 d5 - | b4 - - - - -  | . . . . d5 -  |
    e5 - - - f#5 - | g5 - - - b5 -   | a5 - - - e5 - | c5 - - - d5 - |
    e5 - - - g5 -  | e5 - - d5 c5 -  | a4 - - - d5 - | f#5 - - - . .";

const WINDING: &[Part] = &[
    pattern(Bass, "e2", 0.66, "R - - - . ."),
    pattern(Kalimba, "b3", 0.27, ". . 12 . 23 ."),
    drum(Shaker, "d6", 0.13, ". . x . o ."),
];
const WALTZING: &[Part] = &[
    pattern(Bass, "e2", 0.7, "R - - - . . | R - - - F -"),
    pattern(Pluck, "b3", 0.22, ". . 123 . 123 ."),
    drum(Kick, "g2", 0.34, "x . . . . ."),
    drum(Brush, "g3", 0.16, ". . x . o . | . . x . o o"),
];
const DRIFTING: &[Part] = &[
    pattern(Bass, "e2", 0.62, "R - - - - - | F - - - R -"),
    pattern(Kalimba, "g3", 0.3, "1 2 3 4 3 2"),
    drum(Shaker, "d6", 0.13, "x . . . o o"),
];

pub const TUNE: Tune = Tune {
    name: "concentration",
    key: "g a b c d e f#",
    beats_a_minute: 104.0,
    beats_a_bar: 3,
    steps_a_beat: 2,
    swing: 0.0,
    gain: 1.08,
    sections: &[
        section(OPENING_CHORDS, melody(MusicBox, OPENING), WINDING),
        section(QUESTION_CHORDS, melody(MusicBox, QUESTION), WINDING),
        section(OPENING_CHORDS, melody(MusicBox, OPENING), WALTZING),
        section(ANSWER_CHORDS, melody(MusicBox, ANSWER), WALTZING),
        section(DAYDREAM_CHORDS, melody(Ocarina, DAYDREAM), DRIFTING),
        section(OPENING_CHORDS, melody(Marimba, OPENING), WALTZING),
        section(ANSWER_CHORDS, melody(MusicBox, ANSWER), DRIFTING),
    ],
    layer: &[
        pattern(Marimba, "d4", 0.4, "1 . 2 3 4 . 3 . 2 . 3 2 | 1 . 2 3 4 . 3 4 3 . 2 ."),
        drum(Block, "d6", 0.29, "x . x . x ."),
        drum(Block, "g5", 0.29, ". x . x . x"),
    ],
};
