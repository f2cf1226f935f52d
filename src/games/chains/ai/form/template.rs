//! Turns a form's rows of letters into sets of cells, at compile time.

use crate::games::chains::rules::field::{COLUMNS, Plane};

/// A form has at most this many links, lettered from `A`.
pub(super) const LETTERS: usize = 3;
const WIDTH: usize = COLUMNS as usize;

/// A form in one place on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Template {
    /// The cells of each letter, which must share a colour.
    pub letters: [Plane; LETTERS],
    /// The cells of all the letters.
    pub cells: Plane,
    /// Those cells and the ones that hold them up.
    pub footprint: Plane,
}

impl Template {
    /// The rows as they are written, and their mirror image.
    pub const fn both_ways<const ROWS: usize>(rows: [&str; ROWS]) -> [Self; 2] {
        [Self::read(&rows, 0, false), Self::read(&rows, 0, true)]
    }

    /// Rows that end in two free columns, in each of their three places and its mirror image.
    pub const fn along_the_floor<const ROWS: usize>(rows: [&str; ROWS]) -> [Self; 6] {
        let mut templates = [Self::read(&rows, 0, false); 6];
        let mut index = 1;
        while index < templates.len() {
            templates[index] = Self::read(&rows, index / 2, index % 2 == 1);
            index += 1;
        }
        templates
    }

    /// Moves the rows `shift` columns to the right, and then mirrors them if asked. A dot is any cell.
    const fn read(rows: &[&str], shift: usize, mirrored: bool) -> Self {
        let (mut letters, mut cells, mut footprint) = ([Plane::EMPTY; LETTERS], 0, 0);
        let mut bits = [0_u128; LETTERS];
        let mut index = 0;
        while index < rows.len() * WIDTH {
            let (row, column) = (index / WIDTH, index % WIDTH);
            let symbol = rows[rows.len() - 1 - row].as_bytes()[column];
            if symbol != b'.' {
                assert!(column + shift < WIDTH, "a form must stay inside the field");
                let column = if mirrored { WIDTH - 1 - column - shift } else { column + shift };
                let (letter, bit) = ((symbol - b'A') as usize, 1 << (16 * column + row));
                bits[letter] |= bit;
                letters[letter] = Plane::from_bits(bits[letter]);
                cells |= bit;
                footprint |= ((2 << row) - 1) << (16 * column);
            }
            index += 1;
        }
        Self { letters, cells: Plane::from_bits(cells), footprint: Plane::from_bits(footprint) }
    }
}
