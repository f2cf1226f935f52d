//! The shapes that people build chains on, and how far a field has got with one.
//!
//! ```
//! use goraku::games::chains::ai::Form;
//!
//! assert!(Form::Gtr.stands_in(&"RB..../RRB.../BBY...".parse().unwrap()));
//! assert_eq!(Form::Gtr.fit(&"RR..../BBY...".parse().unwrap()).unwrap().missing(), 3);
//! ```

mod fit;
mod template;

use crate::games::chains::rules::field::{Colour, Field};
use template::Template;

pub use fit::Fit;
pub(super) use fit::Passage;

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

// Stairs never start against the wall, where nothing could reach their first link.
const STAIRS: &[Template] = &Template::along_the_floor([
    ".BC...", //
    ".ABC..", //
    ".ABC..", //
    ".ABC..",
]);

const SANDWICH: &[Template] = &Template::along_the_floor([
    ".BC...", //
    ".ABC..", //
    "ABC...", //
    "ABC...",
]);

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
    pub fn stands_in(self, field: &Field) -> bool {
        self.fit(field).is_some_and(|fit| fit.missing() == 0)
    }

    /// Whether the form stands in a field that is about to pop, and the chain sets it off at its first link.
    pub fn fires_in(self, field: &Field) -> bool {
        let blobs = Colour::ALL.map(|colour| field.colour(colour));
        let filled =
            self.templates().iter().filter(|template| (template.cells - field.occupied()).is_empty());
        let mut standing = filled.filter_map(|template| Fit::of(template, field, &blobs));
        standing.any(|fit| fit.run_chain(&mut { *field }).1 == Passage::Fires)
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
