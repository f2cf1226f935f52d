//! The shapes that people build chains on, and how far a field has got with one.
//!
//! ```
//! use goraku::games::chains::ai::Form;
//!
//! assert!(Form::Gtr.stands_in(&"RB..../RRB.../BBY...".parse().unwrap()));
//! assert_eq!(Form::Gtr.fit(&"RR..../BBY...".parse().unwrap()).unwrap().missing(), 3);
//! ```

mod template;

use crate::games::chains::rules::field::{Cell, Colour, Field, Plane, Spot};
use template::{LETTERS, Template};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Gtr,
    Stairs,
    Sandwich,
}

// Each form's rows run from the top down to the floor. The links pop in the order of their letters.
const GTR: &[Template] = &Template::both_ways([
    "AB....", //
    "AAB...", //
    "BB....",
]);

const STAIRS_ROWS: [&str; 4] = [
    ".BC...", //
    ".ABC..", //
    ".ABC..", //
    ".ABC..",
];

const SANDWICH_ROWS: [&str; 4] = [
    ".BC...", //
    ".ABC..", //
    "ABC...", //
    "ABC...",
];

// Stairs never start against the wall, where nothing could reach their first link.
const STAIRS: &[Template] = &Template::along_the_floor(STAIRS_ROWS);
const SANDWICH: &[Template] = &Template::along_the_floor(SANDWICH_ROWS);

impl Form {
    pub const ALL: [Self; 3] = [Self::Gtr, Self::Stairs, Self::Sandwich];

    /// The form's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gtr => "gtr",
            Self::Stairs => "stairs",
            Self::Sandwich => "sandwich",
        }
    }

    /// The form in every place where it may stand.
    #[inline(always)]
    fn templates(self) -> &'static [Template] {
        match self {
            Self::Gtr => GTR,
            Self::Stairs => STAIRS,
            Self::Sandwich => SANDWICH,
        }
    }

    /// How many blobs the form has.
    #[inline(always)]
    pub fn size(self) -> u32 {
        self.templates()[0].cells.count()
    }

    /// Whether the whole form is in a field, which may be about to pop.
    #[inline(always)]
    pub fn stands_in(self, field: &Field) -> bool {
        self.fit(field).is_some_and(|fit| fit.missing() == 0)
    }

    /// The place where the form lacks the fewest blobs, or `None` if it is spoilt in every place.
    #[inline(always)]
    pub fn fit(self, field: &Field) -> Option<Fit> {
        let blobs = Colour::ALL.map(|colour| field.colour(colour));
        let (mut best, mut fewest) = (None, u32::MAX);
        for template in self.templates() {
            let missing = (template.cells - field.occupied()).count();
            if missing < fewest
                && let Some(fit) = Fit::of(template, field, &blobs)
            {
                (best, fewest) = (Some(fit), missing);
            }
        }
        best
    }
}

/// A way to finish a form from the blobs that a field already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// Each letter's empty cells, and its colour if any of its blobs is in place.
    letters: [(Plane, Option<Colour>); LETTERS],
}

impl Fit {
    /// Returns `None` if a cell of the template holds garbage or the wrong colour, or if a blob that is still
    /// wanted would pop. `blobs` holds the field's cells of each colour.
    #[inline(always)]
    fn of(template: &Template, field: &Field, blobs: &[Plane; Colour::ALL.len()]) -> Option<Self> {
        let mut letters = [(Plane::EMPTY, None); LETTERS];
        let mut finished = *field;
        for (letter, &cells) in template.letters.iter().enumerate() {
            let (placed, wanted) = (cells & field.occupied(), cells - field.occupied());
            letters[letter].0 = wanted;
            if placed.is_empty() {
                continue;
            }
            let colour = Colour::ALL[blobs.iter().position(|&blobs| (placed - blobs).is_empty())?];
            // Each link touches the one before it, so the two would pop as one if they shared a colour.
            if letter > 0 && letters[letter - 1].1 == Some(colour) {
                return None;
            }
            letters[letter].1 = Some(colour);
            finished.fill(wanted, Cell::Blob(colour));
        }
        let popped = finished.joins().popping().unwrap_or_default();
        (popped - field.occupied()).is_empty().then_some(Self { letters })
    }

    /// The cells that are still wanted, each with its colour unless the player has yet to choose that.
    pub fn wanted(self) -> impl Iterator<Item = (Spot, Option<Colour>)> {
        self.letters.into_iter().flat_map(|(cells, colour)| cells.spots().map(move |spot| (spot, colour)))
    }

    /// How many cells are still wanted.
    #[inline(always)]
    pub fn missing(self) -> u32 {
        self.letters.iter().fold(Plane::EMPTY, |all, &(cells, _)| all | cells).count()
    }
}
