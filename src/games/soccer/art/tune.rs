//! Soccer's tune: a carnival band of melodica and drums on the terraces, in C major.

use crate::games::soccer::rules::{HALF_TICKS, Match, Side, TICKS_PER_SECOND};
use crate::ui::sound::Instrument::{
    Bass, Block, Brush, Kick, Marimba, Melodica, MusicBox, Ocarina, Pluck, Shaker, Tom,
};
use crate::ui::sound::{Part, Tune, drum, melody, pattern, section};

const QUESTION_CHORDS: &str = "C | F | G | C | Am | Dm | F | G";
const QUESTION: &str = "
    g4 c5 . e5 - d5 c5 . | a4 c5 . f5 - - . . | g5 - . d5 - b4 d5 f5 | e5 - c5 - . . . . |
    a4 c5 . e5 - d5 c5 . | d5 f5 . a5 - - . . | a5 - . f5 - c5 d5 e5 | d5 - - - . . . .";
const ANSWER_CHORDS: &str = "C | F | G | Am | F | C | Dm G | C";
const ANSWER: &str = "
    g4 c5 . e5 - d5 c5 . | a4 c5 . f5 - - . .  | g5 - . d5 - b4 d5 f5 | e5 - a5 - . . . . |
    a5 - . f5 - a5 c6 .  | g5 - . e5 - c5 e5 . | f5 - d5 . b4 - d5 .  | c5 - - - . . . .";
const DRIBBLE_CHORDS: &str = "F | G | Em | Am | Dm | Em | F | G";
const DRIBBLE: &str = "
    a5 a5 . a5 . g5 f5 . | g5 . d5 . . b4 d5 .  | g5 g5 . g5 . e5 d5 . | e5 . a4 . . c5 e5 . |
    f5 f5 . f5 . e5 d5 . | e5 . g5 . b5 . g5 . | a5 . c6 a5 . f5 . a5 | g5 - . . g4 a4 b4 .";
const CHANT_CHORDS: &str = "Am | G | F | G | Am | G | F | G";
const CHANT: &str = "
    e5 - - c5 e5 - . .  | d5 - - b4 g4 - . . | c5 - - a4 c5 - f5 - | d5 - - - . . . . |
    e5 - - c5 e5 - a5 - | g5 - - d5 b4 - . . | a4 - c5 - f5 - a5 - | g5 - - - . . . .";

const PARADING: &[Part] = &[
    pattern(Bass, "f2", 0.8, "R - . F F - . R | R - . F F - T . | R - . R R - . F | R - . F O - F ."),
    pattern(Pluck, "g3", 0.24, "123 . . 123 . . 123 . | . . 123 . . 123 . ."),
    drum(Kick, "g2", 0.6, "x . . o x . . o"),
    drum(Block, "g5", 0.24, "x . . x . . x . | . . x . x . . ."),
    drum(Shaker, "c6", 0.2, "x . o o x . o o x . o o x . o o"),
];
const RUNNING: &[Part] = &[
    pattern(Bass, "f2", 0.8, "R . F . O . F R"),
    pattern(Melodica, "g3", 0.26, ". 23 . 23 . 23 . 23"),
    drum(Kick, "g2", 0.6, "x . x . x . x ."),
    drum(Brush, "g3", 0.36, ". . x . . . x o | . . x . . o x ."),
    drum(Shaker, "c6", 0.18, "o x o x o x o x"),
];
const CLAPPING: &[Part] = &[
    pattern(Bass, "f2", 0.8, "R - - R R - . ."),
    pattern(Marimba, "g3", 0.3, "13 . . 13 24 . . . | 13 . . 13 24 . 3 2"),
    drum(Tom, "c3", 0.5, "x . . x x . . ."),
    drum(Brush, "g3", 0.44, ". . . . . . x x | . . . . . x x ."),
];

pub const TUNE: Tune = Tune {
    name: "soccer",
    key: "c d e f g a b",
    beats_a_minute: 128.0,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.0,
    gain: 0.96,
    sections: &[
        section(QUESTION_CHORDS, melody(Melodica, QUESTION), PARADING),
        section(ANSWER_CHORDS, melody(Melodica, ANSWER), PARADING),
        section(DRIBBLE_CHORDS, melody(Marimba, DRIBBLE), RUNNING),
        section(CHANT_CHORDS, melody(Ocarina, CHANT), CLAPPING),
        section(QUESTION_CHORDS, melody(Marimba, QUESTION), RUNNING),
        section(ANSWER_CHORDS, melody(Melodica, ANSWER), PARADING),
        section(DRIBBLE_CHORDS, melody(Pluck, DRIBBLE), CLAPPING),
    ],
    layer: &[
        pattern(MusicBox, "g5", 0.45, "3 . 3 1 . 1 3 . | 3 3 . 1 . 2 1 ."),
        drum(Brush, "c4", 0.5, "x o o x o o x o x o o x o x o o"),
        drum(Tom, "g2", 0.78, ". . x . . . x . | . . x . . x x x"),
    ],
};

/// The layer plays while a person's side leads, and from the last half minute on.
pub fn is_tense(game: &Match, is_persons: impl Fn(Side) -> bool) -> bool {
    let is_late = game.clock() + 30 * TICKS_PER_SECOND >= 2 * HALF_TICKS;
    !game.is_over() && (is_late || game.leader().is_some_and(is_persons))
}
