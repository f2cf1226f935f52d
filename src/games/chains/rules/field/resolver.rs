//! The fast way to run a whole chain, for searches.

use super::{Colour, Field, Joins, POP_SIZE, Plane, Score, accelerated};

/// The length and score of a chain. Both are 0 if nothing popped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chain {
    pub length: u32,
    pub score: u32,
}

impl Field {
    /// Runs the chain in a settled field to its end.
    pub fn resolve(&mut self) -> Chain {
        accelerated(
            #[inline(always)]
            || self.resolve_inline(),
        )
    }

    /// [`Field::resolve`] for a search that is already inside [`accelerated`].
    #[inline(always)]
    pub fn resolve_inline(&mut self) -> Chain {
        // The loop works on a copy, which the compiler can keep in registers.
        let mut field = *self;
        let mut chain = Chain::default();
        loop {
            let joins = field.joins();
            let Some(popped) = joins.popping() else { break };
            chain.length += 1;
            chain.score += field.score(joins, popped, chain.length).points();
            field.close(popped | field.cleared_by(popped));
        }
        *self = field;
        chain
    }

    /// Runs the chain and only counts its links, which is quicker than scoring them.
    #[inline(always)]
    pub fn count_links(&mut self) -> u32 {
        let mut links = 0;
        while self.pop_link().is_some() {
            links += 1;
        }
        links
    }

    /// Runs one link without scoring it, and returns where its blobs were.
    #[inline(always)]
    pub fn pop_link(&mut self) -> Option<Plane> {
        let popped = self.joins().popping()?;
        self.close(popped | self.cleared_by(popped));
        Some(popped)
    }

    #[inline(always)]
    pub(super) fn score(&self, joins: Joins, mut popped: Plane, number: u32) -> Score {
        let mut blobs = popped.count();
        // Fewer than eight blobs can only be one group, so there is no need to trace it.
        if blobs < 2 * POP_SIZE {
            return Score::of_group(number, blobs);
        }
        let mut colours = 0;
        for colour in Colour::ALL {
            colours += usize::from(!(self.colour(colour) & popped).is_empty());
        }
        let mut score = Score::new(number, colours);
        while blobs >= 2 * POP_SIZE {
            let group = joins.flood(popped.first());
            score.add_group(group.count());
            blobs -= group.count();
            popped = popped - group;
        }
        if blobs > 0 {
            score.add_group(blobs);
        }
        score
    }

    /// The garbage that is cleared by touching these popped blobs.
    #[inline(always)]
    pub(super) fn cleared_by(&self, popped: Plane) -> Plane {
        popped.neighbours() & self.garbage() & self.visible()
    }

    /// Removes cells and lets what is above them down. Each pass closes the lowest hole of every column.
    #[inline(always)]
    pub(super) fn close(&mut self, mut holes: Plane) {
        loop {
            let kept = holes.under();
            let [a, b, c] = self.planes;
            self.planes = [
                (a & kept) | (a.down() - kept),
                (b & kept) | (b.down() - kept),
                (c & kept) | (c.down() - kept),
            ];
            holes = holes.down() - kept;
            if holes.is_empty() {
                return;
            }
        }
    }
}
