//! The field as three bit planes, and the resolver that the game and the computer share.
//!
//! ```
//! let mut field: goraku::games::chains::rules::field::Field = ".RB.../.RBRB./.BBYB.".parse().unwrap();
//! let chain = field.resolve();
//! assert_eq!((chain.length, chain.score, field.to_string().as_str()), (1, 40, ".R.RB./.R.YB."));
//! ```
//!
//! [`Field::resolve`] is the fast way through a chain. [`Field::pop`] goes a link at a time and
//! tells everything about it. Both expect a settled field.

mod cell;
mod joins;
mod known_chain;
mod notation;
mod plane;
mod pop;
mod resolver;
mod score;

pub use cell::{COLUMNS, Cell, Colour, Rows, RowsError, Spot};
pub use known_chain::resolves_known_chain;
pub use notation::FieldError;
pub use pop::Pop;
pub use resolver::Chain;

pub(crate) use joins::Joins;
pub(crate) use plane::{Plane, accelerated};
pub(crate) use pop::Fall;
pub(crate) use score::{POP_SIZE, Score};

/// Six columns of cells. Each cell's code is spread over the three planes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field {
    planes: [Plane; 3],
    rows: Rows,
}

impl Default for Field {
    fn default() -> Self {
        Self::empty(Rows::default())
    }
}

impl Field {
    pub fn empty(rows: Rows) -> Self {
        Self { planes: [Plane::EMPTY; 3], rows }
    }

    #[inline(always)]
    pub fn rows(&self) -> Rows {
        self.rows
    }

    /// Whether a spot is inside the field, hidden row included.
    pub fn contains(&self, spot: Spot) -> bool {
        spot.column < COLUMNS && spot.row < self.rows.total()
    }

    /// The cell at a spot. A spot outside the field counts as empty.
    pub fn get(&self, spot: Spot) -> Cell {
        if !self.contains(spot) {
            return Cell::Empty;
        }
        Cell::ALL[self.planes.iter().rev().fold(0, |code, plane| code << 1 | usize::from(plane.has(spot)))]
    }

    /// Changes the cell at a spot, unless the spot is outside the field.
    pub fn set(&mut self, spot: Spot, cell: Cell) {
        if self.contains(spot) {
            self.erase(Plane::spot(spot));
            self.fill(Plane::spot(spot), cell);
        }
    }

    /// Every cell that is not empty, column by column from the floor up.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, Cell)> + use<> {
        let field = *self;
        self.occupied().spots().map(move |spot| (spot, field.get(spot)))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    /// How many cells are stacked on the floor of each column.
    #[inline(always)]
    pub fn heights(&self) -> [u8; COLUMNS as usize] {
        let gaps = self.occupied().gap().bits();
        std::array::from_fn(|column| ((gaps >> (16 * column)) as u16).trailing_zeros() as u8)
    }

    #[inline(always)]
    pub fn occupied(&self) -> Plane {
        self.planes[0] | self.coloured()
    }

    #[inline(always)]
    pub fn coloured(&self) -> Plane {
        self.planes[1] | self.planes[2]
    }

    #[inline(always)]
    pub fn garbage(&self) -> Plane {
        self.planes[0] - self.coloured()
    }

    /// The blobs of one colour.
    #[inline(always)]
    pub fn colour(&self, colour: Colour) -> Plane {
        let ([a, b, c], [x, y, z]) = (self.planes, code_planes(Cell::Blob(colour)));
        self.coloured() - ((a ^ x) | (b ^ y) | (c ^ z))
    }

    /// The cells that can take part in a pop.
    #[inline(always)]
    pub fn visible(&self) -> Plane {
        match self.rows {
            Rows::Ten => const { Plane::rows(Rows::Ten as u8) },
            Rows::Twelve => const { Plane::rows(Rows::Twelve as u8) },
        }
    }

    /// Puts one kind of cell in places that are empty and inside the field.
    #[inline(always)]
    pub fn fill(&mut self, places: Plane, cell: Cell) {
        let ([a, b, c], [x, y, z]) = (self.planes, code_planes(cell));
        self.planes = [a | (x & places), b | (y & places), c | (z & places)];
    }

    /// Empties places. What is above them stays where it is.
    pub fn erase(&mut self, places: Plane) {
        self.planes = self.planes.map(|plane| plane - places);
    }

    /// Lands a cell on a column of a settled field. If it would land above the hidden row, it vanishes.
    #[inline(always)]
    pub fn stack(&mut self, column: u8, cell: Cell) {
        let inside = self.visible() | self.visible().up();
        self.fill(self.occupied().gap() & inside & Plane::column(column), cell);
    }

    /// A quick hash that is the same on every platform.
    #[inline(always)]
    pub fn fingerprint(&self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD);
        self.planes
            .iter()
            .fold(0, |hash, plane| mix(mix(hash, plane.bits() as u64), (plane.bits() >> 64) as u64))
    }
}

/// The planes of a field that holds this cell everywhere.
#[inline(always)]
fn code_planes(cell: Cell) -> [Plane; 3] {
    const O: Plane = Plane::EMPTY;
    const I: Plane = Plane::from_bits(u128::MAX);
    static CODES: [[Plane; 3]; 7] =
        [[O, O, O], [I, O, O], [O, I, O], [I, I, O], [O, O, I], [I, O, I], [O, I, I]];
    CODES[cell.code()]
}
