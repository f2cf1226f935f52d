//! A chain one link at a time, with everything that a scene shows.

use super::{COLUMNS, Cell, Colour, Field, POP_SIZE, Plane, Score, Spot};

/// Visible blobs of one colour, joined edge to edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub colour: Colour,
    pub blobs: Plane,
}

impl Group {
    pub fn size(self) -> u32 {
        self.blobs.count()
    }

    pub fn pops(self) -> bool {
        self.size() >= POP_SIZE
    }
}

/// A cell's way down its column, between two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub cell: Cell,
    pub column: u8,
    pub from: u8,
    pub to: u8,
}

impl Fall {
    pub fn rows(self) -> u8 {
        self.from - self.to
    }

    pub fn end(self) -> Spot {
        Spot { column: self.column, row: self.to }
    }
}

/// One link of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pop {
    /// The link's place in the chain, from 1.
    pub number: u32,
    pub groups: Vec<Group>,
    /// The blobs of all the groups.
    pub blobs: Plane,
    /// The garbage cleared beside them.
    pub garbage: Plane,
    pub score: Score,
    /// What falls afterwards.
    pub falls: Vec<Fall>,
    pub before: Field,
    /// The field once everything has fallen.
    pub after: Field,
}

impl Pop {
    /// The most rows that anything falls afterwards.
    pub fn longest_fall(&self) -> Option<u8> {
        self.falls.iter().map(|fall| fall.rows()).max()
    }
}

impl Field {
    /// Every group, lone blobs included. The field need not be settled.
    pub fn groups(&self) -> Vec<Group> {
        let joins = self.joins();
        let mut groups = Vec::new();
        for colour in Colour::ALL {
            let mut rest = self.colour(colour) & self.visible();
            while !rest.is_empty() {
                let blobs = joins.flood(rest.first());
                groups.push(Group { colour, blobs });
                rest = rest - blobs;
            }
        }
        groups
    }

    /// What pops next in a settled field, scored as link `number` (from 1) of a chain.
    pub fn pop(&self, number: u32) -> Option<Pop> {
        let joins = self.joins();
        let blobs = joins.popping()?;
        let garbage = self.cleared_by(blobs);
        let mut after = *self;
        after.erase(blobs | garbage);
        let falls = after.settle();
        let groups = self.groups().into_iter().filter(|group| group.pops()).collect();
        let score = self.score(joins, blobs, number);
        Some(Pop { number, groups, blobs, garbage, score, falls, before: *self, after })
    }

    /// Every link of the chain in a settled field.
    pub fn pops(&self) -> impl Iterator<Item = Pop> + use<> {
        std::iter::successors(self.pop(1), |last| last.after.pop(last.number + 1))
    }

    /// Lets every floating cell fall, and pops nothing.
    pub fn settle(&mut self) -> Vec<Fall> {
        let mut falls = Vec::new();
        let mut heights = [0; COLUMNS as usize];
        for (Spot { column, row }, cell) in self.cells() {
            let height = &mut heights[usize::from(column)];
            if row > *height {
                falls.push(Fall { cell, column, from: row, to: *height });
            }
            *height += 1;
        }
        self.close(Plane::rows(self.rows.total()) - self.occupied());
        falls
    }

    /// The cells with a gap somewhere under them.
    pub fn floating(&self) -> Plane {
        self.occupied() - self.occupied().gap().under()
    }
}
