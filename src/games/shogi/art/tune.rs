//! Animal Shogi's tune: a slow walk in a garden, mostly on the five notes of a koto in D.

use crate::games::shogi::rules::{Kind, Shogi, Side};
use crate::ui::sound::Instrument::{Bass, Block, Kalimba, Marimba, MusicBox, Ocarina, Pluck, Shaker, Tom};
use crate::ui::sound::{Part, Tune, drum, melody, pattern, section};

const QUESTION_CHORDS: &str = "D | Bm | G | A | D | Bm | Em | A";
const QUESTION: &str = "
    f#5 - a4 b4 d5 - - e5  | f#5 - e5 d5 b4 - - .   | d5 - g4 a4 b4 - - d5   | e5 - b4 - a4 - - . |
    f#5 - a4 b4 d5 - - f#5 | a5 - f#5 e5 f#5 - d5 - | e5 - - f#5 e5 d5 b4 d5 | e5 - - - - - . .";
const ANSWER_CHORDS: &str = "D | Bm | G | A | Bm | G | Em A | D";
const ANSWER: &str = "
    f#5 - a4 b4 d5 - - e5 | f#5 - e5 d5 b4 - - . | d5 - g4 a4 b4 - - d5  | e5 - b4 - a4 - - . |
    b4 - d5 e5 f#5 - - a5 | b5 - a5 e5 d5 - - .  | e5 - d5 b4 a4 - b4 e5 | d5 - - - - - . .";
const BRIDGE_CHORDS: &str = "G | F#m | Em | Bm | G | D | Em | A";
const BRIDGE: &str = "
    . . b4 d5 g5 - f#5 e5 | f#5 - - - c#5 - a4 - | . . g4 b4 e5 - d5 b4   | d5 - - - b4 - - . |
    . . b4 d5 g5 - a5 b5  | a5 - - - f#5 - d5 -  | e5 - g5 - f#5 e5 d5 b4 | a4 - - - - - . .";
const POND_CHORDS: &str = "Bm | G | D | A | Bm | G | Em | A";
const POND: &str = "
    f#5 - - - b5 - - - | . . a5 b5 d6 - - -  | a5 - - - f#5 - - - | . . . . e5 - - - |
    d5 - - - f#5 - - - | . . e5 f#5 b5 - - - | g5 - - - e5 - - -  | c#5 - - - e5 - - -";

const WALKING: &[Part] = &[
    pattern(Bass, "e2", 0.66, "R - - - - - F - | R - - - - - . . | R - - - R - - - | R - - - F - - ."),
    pattern(Kalimba, "f#3", 0.34, ". 1 2 . 3 . 2 . | . 1 2 3 . . 2 ."),
    drum(Tom, "d3", 0.3, "x . . . . . . . | . . . . . . o ."),
    drum(Block, "a5", 0.17, ". . . . x . . . | . . . . x . . o"),
];
const RIPPLING: &[Part] = &[
    pattern(Bass, "e2", 0.62, "R - - - - - F -"),
    pattern(Pluck, "f#3", 0.36, "1 2 3 4 - 3 2 - | 1 2 3 - 4 - 3 -"),
    drum(Tom, "d3", 0.28, "x . . . . . . o"),
    drum(Shaker, "a5", 0.13, ". . x . . . x o"),
];
const STILL: &[Part] = &[
    pattern(Bass, "e2", 0.7, "R - - - - - - -"),
    pattern(Pluck, "f#3", 0.36, "123 - - - - - 4 - | 123 - - - - - . ."),
    drum(Block, "a5", 0.15, ". . . . . . . . | . . . . . . o x"),
];

pub const TUNE: Tune = Tune {
    name: "shogi",
    key: "d e f# g a b c#",
    beats_a_minute: 78.0,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.0,
    gain: 1.2,
    sections: &[
        section(QUESTION_CHORDS, melody(Pluck, QUESTION), WALKING),
        section(ANSWER_CHORDS, melody(Pluck, ANSWER), WALKING),
        section(BRIDGE_CHORDS, melody(Ocarina, BRIDGE), RIPPLING),
        section(ANSWER_CHORDS, melody(Ocarina, ANSWER), WALKING),
        section(POND_CHORDS, melody(MusicBox, POND), STILL),
    ],
    layer: &[
        pattern(Marimba, "a3", 0.47, "1 1 3 1 . 1 3 . 1 1 3 1 . 2 3 2"),
        drum(Tom, "a2", 0.72, "x . . o x . . . x . . o x . o o"),
        drum(Block, "d6", 0.29, ". . x . . . x . . . x . . o x ."),
    ],
};

/// The layer plays while a lion is attacked, or one side has six of the eight pieces.
pub fn is_tense(game: &Shogi) -> bool {
    let position = game.position();
    let owned = |side| {
        let held = [Kind::Giraffe, Kind::Elephant, Kind::Chick].map(|kind| position.hand(side, kind));
        position.pieces(side).count() + u32::from(held.iter().sum::<u8>())
    };
    let is_tense_for = |side| position.is_lion_attacked(side) || owned(side) >= 6;
    game.ending().is_none() && (is_tense_for(Side::First) || is_tense_for(Side::Second))
}
