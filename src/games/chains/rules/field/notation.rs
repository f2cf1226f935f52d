//! Fields as text: rows from the top down, joined by `/`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{COLUMNS, Cell, Field, Rows, Spot};
use crate::play::{errors, plain, quote, tidy};

errors! {
    /// Why a text is not a field. Rows and columns count from 1, as people count them.
    pub enum FieldError {
        Blank: "There is no field here. The empty field is written as -.",
            "フィールドがありません。空のフィールドは - と書きます。";
        TooTall { row: u8, most: u8 }: "Row {0} from the floor is too high: the field has {1} rows, with the hidden one.",
            "下から{0}段目は高すぎます。フィールドは見えない段を入れて{1}段までです。";
        WrongWidth { row: u8, text: String, cells: usize }: "Row {0} from the floor, {1}, has {2} {2?cell|cells} and needs 6.",
            "下から{0}段目の{1}は{2}マスです。6マスにしてください。";
        WrongLetter { row: u8, letter: String }: "Row {0} from the floor has {1}, which is not one of . R G B Y P #",
            "下から{0}段目の{1}は使えません。使えるのは . R G B Y P # です。";
        Floating { row: u8, column: u8 }: "Row {0} from the floor is floating in column {1}, with a gap under it.",
            "下から{0}段目、左から{1}列目が宙に浮いています。";
    }
}

const WIDTH: usize = COLUMNS as usize;
const EMPTY_FIELD: &str = "-";

impl Field {
    /// Reads a settled field.
    pub fn read(text: &str, rows: Rows) -> Result<Self, FieldError> {
        let field = Self::read_unsettled(text, rows)?;
        field.check_settled()?;
        Ok(field)
    }

    /// Reads a field in which cells may float. Rows may also be on lines of their own or run
    /// together, and spaces and letter case mean nothing.
    pub fn read_unsettled(text: &str, rows: Rows) -> Result<Self, FieldError> {
        // Rows that are copied from a program's source come in quotes, and with commas.
        let text = plain(text).replace(['"', '\'', '`'], "");
        let text = tidy(&text);
        let mut field = Self::empty(rows);
        if text == EMPTY_FIELD {
            return Ok(field);
        }
        let lines = text.lines().map(|line| tidy(line).trim_matches(['/', ',']));
        let lines = lines.filter(|line| !line.is_empty()).flat_map(|line| line.split('/'));
        let mut lines: Vec<&str> = lines.map(tidy).collect();
        if let [run] = lines[..]
            && run.bytes().all(|letter| letter.is_ascii_graphic())
            && run.len().is_multiple_of(WIDTH)
        {
            lines = (0..run.len()).step_by(WIDTH).map(|at| &run[at..at + WIDTH]).collect();
        }
        if lines.is_empty() {
            return Err(FieldError::Blank);
        }
        for (row, line) in (0..).zip(lines.into_iter().rev()) {
            if row == rows.total() {
                return Err(FieldError::TooTall { row: row + 1, most: rows.total() });
            }
            for (column, cell) in (0..).zip(read_row(line, row + 1)?) {
                field.set(Spot { column, row }, cell);
            }
        }
        Ok(field)
    }

    /// Fails with the place of the lowest floating cell.
    pub fn check_settled(&self) -> Result<(), FieldError> {
        match self.floating().spots().min_by_key(|spot| spot.row) {
            Some(spot) => Err(FieldError::Floating { row: spot.row + 1, column: spot.column + 1 }),
            None => Ok(()),
        }
    }
}

/// Our letter for a cell as puyoai, pon2 and Puyo Nexus write it.
fn own_letter(letter: char) -> char {
    match letter {
        '0' => '.',
        '1' | 'O' | 'o' | '@' => '#',
        '4' => 'R',
        '5' => 'B',
        '6' => 'Y',
        '7' => 'G',
        '8' => 'P',
        own => own,
    }
}

fn read_row(line: &str, number: u8) -> Result<Vec<Cell>, FieldError> {
    let read = |letter: char| {
        Cell::from_letter(own_letter(letter))
            .ok_or_else(|| FieldError::WrongLetter { row: number, letter: quote(&letter.to_string()) })
    };
    let cells: Vec<Cell> = line.chars().filter(|c| !c.is_whitespace()).map(read).collect::<Result<_, _>>()?;
    if cells.len() != WIDTH {
        return Err(FieldError::WrongWidth { row: number, text: quote(line), cells: cells.len() });
    }
    Ok(cells)
}

impl FromStr for Field {
    type Err = FieldError;

    /// Reads a settled field of twelve rows.
    fn from_str(text: &str) -> Result<Self, FieldError> {
        Self::read(text, Rows::Twelve)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(top) = self.occupied().spots().map(|spot| spot.row).max() else {
            return f.write_str(EMPTY_FIELD);
        };
        for row in (0..=top).rev() {
            for column in 0..COLUMNS {
                f.write_char(self.get(Spot { column, row }).letter())?;
            }
            if row > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} in {} rows", self.rows.visible())
    }
}
