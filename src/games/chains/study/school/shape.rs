//! A chain drawn in letters, and what a field still lacks of it in the colours that the player has chosen.

use crate::games::chains::rules::Colours;
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, Plane, Spot};

const COLOURS: Colours = Colours::Four;

/// A chain with its colours left open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The cells of each link, in the order of popping.
    links: Vec<Plane>,
    garbage: Plane,
    /// The cell of the blob that sets the chain off.
    trigger: Spot,
}

/// A cell that is still to be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GhostCell {
    pub spot: Spot,
    /// The number of its link, from 1.
    pub link: usize,
    /// Its colour, once any blob of its link is in place.
    pub colour: Option<Colour>,
}

/// What to build next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormGhost {
    /// The trigger is among them only when all else stands. A cell over garbage is not until that has fallen.
    pub cells: Vec<GhostCell>,
    /// Whether the only cell left is the trigger.
    pub is_ready: bool,
    /// One way to finish the chain, without its trigger or any spare blob.
    pub finished: Field,
}

impl Shape {
    /// Reads rows from the top down, joined by `/`. The links are lettered from `A`, `*` is the trigger and `#`
    /// is garbage that falls once all under it is built.
    pub(super) fn read(picture: &str) -> Self {
        let mut shape =
            Self { links: Vec::new(), garbage: Plane::EMPTY, trigger: Spot { column: 0, row: 0 } };
        for (row, line) in (0..).zip(picture.rsplit('/')) {
            for (column, symbol) in (0..COLUMNS).zip(line.bytes()) {
                let spot = Spot { column, row };
                match symbol {
                    b'*' => shape.trigger = spot,
                    b'#' => shape.garbage |= Plane::spot(spot),
                    b'A'..=b'Z' => {
                        let link = usize::from(symbol - b'A');
                        shape.links.resize(shape.links.len().max(link + 1), Plane::EMPTY);
                        shape.links[link] |= Plane::spot(spot);
                    }
                    _ => {}
                }
            }
        }
        shape
    }

    pub fn length(&self) -> u32 {
        self.links.len() as u32
    }

    /// How many of its blobs a field lacks, without the trigger.
    pub fn missing(&self, field: &Field) -> u32 {
        self.links.iter().map(|&cells| (cells - field.occupied()).count()).sum()
    }

    /// Lands a garbage in each column, unless a spare blob has taken the cell that is meant for it.
    pub fn bury(&self, field: &mut Field) {
        let taken = (self.garbage & field.occupied()).columns();
        (0..COLUMNS)
            .filter(|column| taken >> column & 1 == 0)
            .for_each(|column| field.stack(column, Cell::Garbage));
    }

    /// Returns `None` if the field is spoilt, which is when no choice of colours would finish the chain.
    pub fn ghost(&self, field: &Field) -> Option<FormGhost> {
        let to_fall = self.garbage - field.occupied();
        let mut finished = *field;
        finished.fill(to_fall, Cell::Garbage);
        let mut colours = Vec::new();
        for &cells in &self.links {
            let placed = cells & field.occupied();
            let has_all = |colour: &Colour| (placed - field.colour(*colour)).is_empty();
            let colour = if placed.is_empty() { None } else { Some(Colour::ALL.into_iter().find(has_all)?) };
            colour.inspect(|&colour| finished.fill(cells - placed, Cell::Blob(colour)));
            colours.push(colour);
        }
        let mut finished = self.finish(finished)?;

        let is_ready = self.missing(field) == 0;
        let waits = |spot: Spot| to_fall.spots().any(|garbage| garbage.row < spot.row);
        let lacking = self.links.iter().zip(&colours).zip(1..).flat_map(|((&cells, &colour), link)| {
            (cells - field.occupied()).spots().map(move |spot| GhostCell { spot, link, colour })
        });
        let mut cells: Vec<GhostCell> = lacking.filter(|cell| !waits(cell.spot)).collect();
        if is_ready {
            let column = self.trigger.column;
            let spot = Spot { column, row: field.heights()[usize::from(column)] };
            cells.push(GhostCell { spot, link: 1, colour: colours[0] });
        }
        let own = self.links.iter().fold(self.garbage, |own, &cells| own | cells);
        finished.erase(finished.occupied() - own);
        Some(FormGhost { cells, is_ready, finished })
    }

    /// Gives each link that is still empty a colour, so that nothing pops until the trigger fires every link.
    fn finish(&self, field: Field) -> Option<Field> {
        if field.joins().popping().is_some() {
            return None;
        }
        let Some(link) = self.links.iter().position(|&cells| (cells & field.occupied()).is_empty()) else {
            let mut fired = field;
            fired.stack(self.trigger.column, field.get(self.links[0].spots().next()?));
            return (fired.count_links() >= self.length()).then_some(field);
        };
        // Each link tries another colour first, so that a picture of the chain has all of them.
        COLOURS.list().iter().cycle().skip(link).take(COLOURS.count()).find_map(|&colour| {
            let mut field = field;
            field.fill(self.links[link], Cell::Blob(colour));
            self.finish(field)
        })
    }
}
