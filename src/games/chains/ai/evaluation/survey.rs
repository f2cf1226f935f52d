//! What every trigger of a field would fire, and the best of those chains in detail.

use super::count;
use crate::games::chains::ai::Trigger;
use crate::games::chains::ai::trigger::each_trigger;
use crate::games::chains::rules::Colours;
use crate::games::chains::rules::field::{COLUMNS, Colour, Field, POP_SIZE, Plane, Score};

/// No field has room for a longer chain.
const MOST_LINKS: usize = 19;

/// The chain that one trigger would fire.
#[derive(Clone, Copy)]
pub(super) struct MainChain {
    pub trigger: Trigger,
    pub links: usize,
    /// Its score, counting each link as one group, which saves tracing the groups.
    pub points: u32,
    /// The field after it.
    pub rest: Field,
}

pub(super) struct Survey {
    /// The chain that scores most. If the field has no trigger, it has no links and needs no blobs.
    pub main: MainChain,
    /// The cells that each link of the main chain pops, at the time when it pops them.
    pops: [Plane; MOST_LINKS],
    /// For each column, the most links that it fires, and the fewest blobs that fire so many.
    pub by_column: [(i32, i32); COLUMNS as usize],
    /// For each colour, the most links that it fires.
    pub by_colour: [i32; Colour::ALL.len()],
    /// A bit for each length of chain that some trigger fires.
    pub lengths: u32,
}

impl Survey {
    /// Tries each trigger in the `open` columns of a field with no garbage.
    #[inline(always)]
    pub fn of(field: &Field, colours: Colours, open: Plane) -> Self {
        let trigger = Trigger { column: 0, colour: Colour::Red, blobs: 0 };
        let mut main = MainChain { trigger, links: 0, points: 0, rest: *field };
        let (mut by_column, mut by_colour, mut lengths) = ([(0, 0); _], [0; _], 0);
        // One list holds the best chain so far while the other is written, so that neither is copied.
        let (mut pops, mut free) = ([[Plane::EMPTY; MOST_LINKS]; 2], 0);
        let heights = field.heights();
        // Of equal chains, the best needs the fewest blobs, and then has the highest trigger.
        let rank = |MainChain { trigger, points, .. }: MainChain| {
            points << 6 | u32::from(3 - trigger.blobs) << 4 | u32::from(heights[usize::from(trigger.column)])
        };
        each_trigger(
            field,
            colours,
            open,
            #[inline(always)]
            |trigger, mut rest| {
                let (mut links, mut points) = (0, 0);
                while let Some(popped) = rest.pop_link() {
                    pops[free][links] = popped;
                    links += 1;
                    points += Score::of_group(links as u32, popped.count()).points();
                }
                let chain = MainChain { trigger, links, points, rest };
                if rank(chain) > rank(main) {
                    (main, free) = (chain, 1 - free);
                }
                let (links, blobs) = (links as i32, i32::from(trigger.blobs));
                let column = &mut by_column[usize::from(trigger.column)];
                if (links, -blobs) > (column.0, -column.1) {
                    *column = (links, blobs);
                }
                by_colour[trigger.colour.index()] = by_colour[trigger.colour.index()].max(links);
                lengths |= 1 << links;
            },
        );
        Self { main, pops: pops[1 - free], by_column, by_colour, lengths }
    }

    #[inline(always)]
    pub fn pops(&self) -> &[Plane] {
        &self.pops[..self.main.links]
    }

    /// Where the blobs that the main chain leaves are before it starts. The chain is run backwards, and each
    /// popped cell lifts whatever fell into it.
    #[inline(always)]
    pub fn spares(&self) -> Plane {
        let mut spares = self.main.rest.occupied();
        for &popped in self.pops().iter().rev() {
            let mut holes = popped;
            while !holes.is_empty() {
                let kept = holes.under();
                spares = (spares & kept) | (spares - kept).up();
                holes = holes - kept.gap();
            }
        }
        spares
    }

    /// The blobs that the main chain pops beyond four a link, and the sum of the links that follow each of
    /// them. A blob scores more in a later link, so the sum measures how much of their worth is lost.
    #[inline(always)]
    pub fn extras(&self) -> (i32, i32) {
        let (mut extras, mut earliness) = (0, 0);
        for &popped in self.pops() {
            earliness += extras;
            extras += count(popped) - POP_SIZE as i32;
        }
        (extras, earliness)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spares_are_traced_back_to_where_they_start() {
        // Yellow pops, then blue, then red. Only the greens are left.
        let field: Field = "..G.../.BR.../.YBR../.YBR../GYBRG.".parse().unwrap();
        let survey = Survey::of(&field, Colours::Four, field.visible());
        assert_eq!((survey.main.links, survey.main.points, survey.extras()), (3, 1000, (0, 0)));
        assert_eq!(survey.spares(), field.colour(Colour::Green));
    }
}
