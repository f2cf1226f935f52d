//! A field from whatever somebody pastes: the notation, or another simulator's link.

use percent_encoding::percent_decode_str;

use super::site_codes::ALPHABET;
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, FieldError, Rows, Spot};
use crate::play::{MAX_TEXT_BYTES, errors, find_address, plain, quote, tidy, without_closing_marks};

errors! {
    /// Why a pasted text gives no field. Rows count from 1 at the floor.
    pub enum ImportError from [Field(FieldError)] {
        TooLong { kilobytes: usize }: "That is too long to be a field: the limit is {0} KB.",
            "フィールドにしては長すぎます。上限は{0}KBです。";
        UnknownSite { text: String }: "{0} is not a link to a field on puyonexus.com, puyop.com or ishikawapuyo.net.",
            "{0}は、puyonexus.com、puyop.com、ishikawapuyo.net のフィールドのリンクではありません。";
        NoField: "This link holds no field.", "このリンクにはフィールドが入っていません。";
        SavedChain: "This link names a chain saved on Puyo Nexus and holds no field. Paste its ?chain= link.",
            "このリンクは Puyo Nexus に保存された連鎖の番号で、フィールドは入っていません。?chain= のリンクを貼り付けてください。";
        WrongSize { width: String, height: String, hidden: String }: "This field is {0} wide and {1} high, with {2} hidden. Chains needs 6, 12 and 1.",
            "このフィールドはよこ{0}、たて{1}、見えない段が{2}です。使えるのはよこ6、たて12、見えない段が1のものだけです。";
        TooTall { row: usize, most: u8 }: "The field reaches row {0} from the floor, and only {1} rows fit.",
            "フィールドが下から{0}段目まであります。入るのは{1}段までです。";
        UnknownMark { row: u8, mark: String }: "Row {0} from the floor has {1}, which is not a cell in this kind of link.",
            "下から{0}段目の{1}は、このリンクでは使えない文字です。";
        UnsupportedCell { row: u8, mark: String }: "Row {0} from the floor has {1}, a kind of cell that Chains does not have.",
            "下から{0}段目の{1}は、連鎖にはないマスです。";
    }
}

const HOSTS: &[&str] = &["puyonexus.com", "puyop.com", "ishikawapuyo.net", "ips.karou.jp"];
const WIDTH: usize = COLUMNS as usize;
const RED: Cell = Cell::Blob(Colour::Red);
const GREEN: Cell = Cell::Blob(Colour::Green);
const BLUE: Cell = Cell::Blob(Colour::Blue);
const YELLOW: Cell = Cell::Blob(Colour::Yellow);
const PURPLE: Cell = Cell::Blob(Colour::Purple);
/// The cells as puyop.com and ishikawapuyo.net number them.
const NUMBERED: [Cell; 7] = [Cell::Empty, RED, GREEN, BLUE, YELLOW, PURPLE, Cell::Garbage];

/// A character of a link that gives no cell. It becomes an [`ImportError`] only once all the cells are
/// counted, because the message names its row.
#[derive(Clone, Copy)]
enum BadMark {
    /// The site does not use this character.
    Unknown(char),
    /// On the site it means a kind of cell that Chains does not have.
    Unsupported(char),
}

impl BadMark {
    fn in_row(self, row: u8) -> ImportError {
        match self {
            Self::Unknown(mark) => ImportError::UnknownMark { row, mark: quote(&mark.to_string()) },
            Self::Unsupported(mark) => ImportError::UnsupportedCell { row, mark: quote(&mark.to_string()) },
        }
    }
}

type Decoded = Result<Cell, BadMark>;

/// Reads a field, whose cells may float, from its notation or from a simulator's link among any other words.
///
/// ```
/// use goraku::games::chains::{rules::field::Rows, study::import};
/// let field = import::read("http://www.puyop.com/s/1o01po3so_1o", Rows::Twelve).unwrap();
/// assert_eq!(field.to_string(), ".RB.../.RBRB./.BBYB.");
/// ```
pub fn read(text: &str, rows: Rows) -> Result<Field, ImportError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ImportError::TooLong { kilobytes: MAX_TEXT_BYTES / 1024 });
    }
    let Some((host, path)) = simulator_address(text) else {
        let is_address = text.contains("://") || tidy(text).starts_with("www.");
        return match is_address {
            true => Err(ImportError::UnknownSite { text: quote(tidy(text)) }),
            false => Ok(read_notation(&plain(text), rows)?),
        };
    };
    let cells = match host.as_str() {
        "puyonexus.com" => nexus(without_closing_marks(&path))?,
        "puyop.com" => puyop(&path)?,
        _ => ishikawa(&path)?,
    };
    lay_out(cells, rows)
}

/// The host, in small letters, and the rest of the first simulator's address in a text.
pub(super) fn simulator_address(text: &str) -> Option<(String, String)> {
    let address = find_address(text, HOSTS)?;
    let address = plain(&percent_decode_str(&address).decode_utf8_lossy());
    let (host, path) = address.split_once('/').unwrap_or((&address, ""));
    Some((host.to_ascii_lowercase(), path.split('#').next().unwrap_or_default().to_owned()))
}

pub(super) fn has_simulator_address(text: &str) -> bool {
    simulator_address(text).is_some()
}

/// Reads the field notation. A one-line text box turns line breaks into spaces, so spaces may separate the
/// rows of a single line.
fn read_notation(text: &str, rows: Rows) -> Result<Field, FieldError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let cells: usize = words.iter().map(|word| word.chars().count()).sum();
    if text.contains(['/', '\r', '\n']) || cells <= WIDTH {
        return Field::read_unsettled(text, rows);
    }
    let words_a_row = if cells == words.len() { WIDTH } else { 1 };
    if !words.len().is_multiple_of(words_a_row) {
        return Field::read_unsettled(text, rows);
    }
    let lines: Vec<String> = words.chunks(words_a_row).map(<[_]>::concat).collect();
    Field::read_unsettled(&lines.join("\n"), rows)
}

/// Puts a link's cells in a field. The last cell is the right end of the floor, and the others run leftward
/// and upward from it.
fn lay_out(cells: Vec<Decoded>, rows: Rows) -> Result<Field, ImportError> {
    let too_tall = |row: usize| ImportError::TooTall { row, most: rows.total() };
    if cells.len() > WIDTH * usize::from(Rows::Twelve.total()) {
        return Err(too_tall(cells.len().div_ceil(WIDTH)));
    }
    let mut field = Field::empty(rows);
    for (index, cell) in (0..).zip(cells.into_iter().rev()) {
        let spot = Spot { column: COLUMNS - 1 - index % COLUMNS, row: index / COLUMNS };
        let cell = cell.map_err(|mark| mark.in_row(spot.row + 1))?;
        if cell != Cell::Empty && !field.contains(spot) {
            return Err(too_tall(usize::from(spot.row) + 1));
        }
        field.set(spot, cell);
    }
    Ok(field)
}

fn nexus(path: &str) -> Result<Vec<Decoded>, ImportError> {
    let (page, query) = path.split_once('?').unwrap_or((path, ""));
    match page.trim_end_matches('/') {
        "chainsim" | "chainsim/chainimage.php" => {}
        page if page.starts_with("chainsim/chain/") => return Err(ImportError::SavedChain),
        _ => return Err(ImportError::NoField),
    }
    let standard = ["6", "12", "1"];
    let mut size = standard;
    let code = match query.strip_prefix('?') {
        Some(old) => {
            let sized = old.strip_prefix('(').and_then(|rest| rest.split_once(')'));
            let (numbers, code) = sized.unwrap_or((standard[0], old));
            for (slot, number) in size.iter_mut().zip(numbers.splitn(standard.len(), ',')) {
                *slot = number;
            }
            code
        }
        None => {
            let value = |key: &str| query.split('&').find_map(|pair| pair.strip_prefix(key));
            for (slot, key) in size.iter_mut().zip(["w=", "h=", "hr="]) {
                *slot = value(key).unwrap_or(slot);
            }
            value("chain=").ok_or(ImportError::NoField)?
        }
    };
    if code.is_empty() {
        return Err(ImportError::NoField);
    } else if size != standard {
        let [width, height, hidden] = size.map(quote);
        return Err(ImportError::WrongSize { width, height, hidden });
    }
    let decode = |mark| match mark {
        '0' => Ok(Cell::Empty),
        '1' => Ok(Cell::Garbage),
        '4' => Ok(RED),
        '5' => Ok(BLUE),
        '6' => Ok(YELLOW),
        '7' => Ok(GREEN),
        '8' => Ok(PURPLE),
        '2' | '3' | 'A'..='C' => Err(BadMark::Unsupported(mark)),
        _ => Err(BadMark::Unknown(mark)),
    };
    Ok(code.chars().map(decode).collect())
}

fn puyop(path: &str) -> Result<Vec<Decoded>, ImportError> {
    let code = without_closing_marks(field_part(path.strip_prefix("s/").ok_or(ImportError::NoField)?));
    Ok(code.strip_prefix('=').map_or_else(|| two_cell(code), |digits| digits.chars().map(digit).collect()))
}

fn ishikawa(path: &str) -> Result<Vec<Decoded>, ImportError> {
    let (page, code) = path.split_once('?').ok_or(ImportError::NoField)?;
    if !["pe", "ps", "pv", "pn"].iter().any(|name| page == format!("simu/{name}.html")) {
        return Err(ImportError::NoField);
    }
    let code = field_part(code);
    let Some(pieces) = code.strip_prefix('~') else { return Ok(two_cell(without_closing_marks(code))) };
    let pieces = pieces.trim_end_matches(|c: char| c.is_ascii_punctuation() && c != '.');
    let mut cells = Vec::new();
    for piece in pieces.split('.') {
        let start = cells.len();
        cells.extend(piece.chars().map(digit));
        cells.resize(cells.len().max(start + 1).next_multiple_of(WIDTH), Ok(Cell::Empty));
    }
    Ok(cells)
}

/// Cuts a code down to its field. Pairs and moves follow an underscore, and sites that pass a link on add
/// queries of their own.
fn field_part(code: &str) -> &str {
    code.split(['_', '?', '&']).next().unwrap_or_default().trim_end_matches('/')
}

fn numbered(number: usize, mark: char) -> Decoded {
    NUMBERED.get(number).copied().ok_or(BadMark::Unsupported(mark))
}

fn digit(mark: char) -> Decoded {
    numbered(mark.to_digit(10).ok_or(BadMark::Unknown(mark))? as usize, mark)
}

fn two_cell(code: &str) -> Vec<Decoded> {
    let mut cells = Vec::new();
    for mark in code.chars() {
        let value = ALPHABET.find(mark).filter(|_| mark.is_ascii_alphanumeric());
        cells.push(numbered(value.unwrap_or(0) / 8, mark));
        cells.push(value.map_or(Err(BadMark::Unknown(mark)), |value| numbered(value % 8, mark)));
    }
    cells
}
