//! Reads the words in which tunes are written. docs/sound.md describes them.
//!
//! A pitch is a MIDI number: middle C, `c4`, is 60, and each semitone adds one.

/// Reads a note's name from the start of a text, as semitones above C, and returns the rest too.
fn name(text: &str) -> Option<(i32, &str)> {
    let letter = text.bytes().next()?.to_ascii_lowercase();
    let natural = b"c d ef g a b".iter().position(|&it| it == letter && letter != b' ')? as i32;
    Some(match text.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &text[2..]),
        Some(b'b') => (natural - 1, &text[2..]),
        _ => (natural, &text[1..]),
    })
}

/// Reads a pitch such as `c4`, `f#5` or `bb4`.
pub fn pitch(word: &str) -> Option<i32> {
    let (semitones, octave) = name(word)?;
    let &[digit @ b'0'..=b'8'] = octave.as_bytes() else { return None };
    Some(semitones + 12 * i32::from(digit - b'0' + 1))
}

/// Reads the names of a key's notes, as semitones above C.
pub fn key(names: &str) -> Vec<i32> {
    words(names).into_iter().filter_map(name).map(|(semitones, _)| semitones.rem_euclid(12)).collect()
}

pub fn words(text: &str) -> Vec<&str> {
    text.split_ascii_whitespace().collect()
}

/// The words of each bar.
pub fn bars(text: &str) -> Vec<Vec<&str>> {
    text.split('|').map(words).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    root: i32,
    third: i32,
}

impl Chord {
    /// Reads a major chord such as `Bb`, or a minor one such as `F#m`.
    pub fn read(word: &str) -> Option<Self> {
        match name(word)? {
            (root, "") => Some(Self { root, third: 4 }),
            (root, "m") => Some(Self { root, third: 3 }),
            _ => None,
        }
    }

    pub fn has(self, pitch: i32) -> bool {
        [0, self.third, 7].contains(&(pitch - self.root).rem_euclid(12))
    }

    /// The pitch that a sign in a pattern stands for, in a part that goes no lower than `floor`.
    pub fn pitch(self, sign: u8, floor: i32) -> Option<i32> {
        let above_floor = |semitones: i32| floor + (semitones - floor).rem_euclid(12);
        match sign {
            b'R' => Some(above_floor(self.root)),
            b'T' => Some(above_floor(self.root) + self.third),
            b'F' => Some(above_floor(self.root + 7)),
            b'O' => Some(above_floor(self.root) + 12),
            b'1'..=b'9' => (floor..).filter(|&pitch| self.has(pitch)).nth(usize::from(sign - b'1')),
            b'x' | b'o' => Some(floor),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitches_are_midi_numbers() {
        assert_eq!(["c4", "a4", "f#5", "bb4", "b4"].map(pitch), [60, 69, 78, 70, 71].map(Some));
        assert_eq!(["", "h4", "c", "c44", "é4"].map(pitch), [None; 5]);
    }

    #[test]
    fn a_pattern_takes_the_chords_notes_from_its_floor_up() {
        let a_minor = Chord::read("Am").unwrap();
        assert_eq!(
            b"1234RTFO".map(|sign| a_minor.pitch(sign, 60).unwrap()),
            [60, 64, 69, 72, 69, 72, 64, 81]
        );
        assert_eq!(Chord::read("Am7"), None);
    }
}
