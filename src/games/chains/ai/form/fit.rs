//! A form in one place in a field: what it still wants, and what a chain does to it.

use super::template::{LETTERS, Template};
use crate::games::chains::rules::field::{Cell, Colour, Field, Plane, Spot};

/// A way to finish a form from the blobs that a field already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    template: &'static Template,
    /// Each letter's colour, if any of its blobs is in place.
    colours: [Option<Colour>; LETTERS],
    wanted: Plane,
}

/// What a chain does to a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::chains::ai) enum Passage {
    /// It never reaches the form.
    Misses,
    /// It pops the form's first link whole, before any other part.
    Fires,
    /// It pops some other part first, or something that holds the form up.
    Breaks,
}

impl Fit {
    /// Returns `None` if a cell of the template holds garbage or the wrong colour, or if a blob that is still
    /// wanted would pop. `blobs` holds the field's cells of each colour.
    #[inline(always)]
    pub(super) fn of(
        template: &'static Template,
        field: &Field,
        blobs: &[Plane; Colour::ALL.len()],
    ) -> Option<Self> {
        let wanted = template.cells - field.occupied();
        let mut colours = [None; LETTERS];
        let mut finished = *field;
        for (letter, &cells) in template.letters.iter().enumerate() {
            let placed = cells - wanted;
            if placed.is_empty() {
                continue;
            }
            let colour = Colour::ALL[blobs.iter().position(|&blobs| (placed - blobs).is_empty())?];
            // Each link touches the one before it, so the two would pop as one if they shared a colour.
            if letter > 0 && colours[letter - 1] == Some(colour) {
                return None;
            }
            colours[letter] = Some(colour);
            finished.fill(cells & wanted, Cell::Blob(colour));
        }
        let popped = finished.joins().popping().unwrap_or_default();
        (popped & wanted).is_empty().then_some(Self { template, colours, wanted })
    }

    /// The cells that are still wanted, each with its colour unless the player has yet to choose that.
    pub fn wanted(self) -> impl Iterator<Item = (Spot, Option<Colour>)> {
        let letters = self.template.letters.into_iter().zip(self.colours);
        letters.flat_map(move |(cells, colour)| (cells & self.wanted).spots().map(move |spot| (spot, colour)))
    }

    /// How many cells are still wanted.
    #[inline(always)]
    pub fn missing(self) -> u32 {
        self.wanted.count()
    }

    /// Runs the chain in a field with this fit, and returns its links and what it did to the form.
    #[inline(always)]
    pub(in crate::games::chains::ai) fn run_chain(self, field: &mut Field) -> (u32, Passage) {
        let mut links = 0;
        while let Some(popped) = field.pop_link() {
            links += 1;
            let touched = popped & self.template.footprint;
            if !touched.is_empty() {
                let passage =
                    if touched == self.template.letters[0] { Passage::Fires } else { Passage::Breaks };
                return (links + field.count_links(), passage);
            }
        }
        (links, Passage::Misses)
    }
}
