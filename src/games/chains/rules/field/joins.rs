//! Which blobs are joined, for all colours at once.

use super::{Field, Plane};

/// The edges between visible blobs of one colour.
#[derive(Clone, Copy, Debug)]
pub struct Joins {
    /// The blobs joined to the one above.
    pub up: Plane,
    /// The blobs joined to the one on their right.
    pub right: Plane,
}

impl Field {
    #[inline(always)]
    pub fn joins(&self) -> Joins {
        // Each join is found at its upper or left blob, so masking that blob leaves out the hidden row.
        let visible = self.visible();
        Joins { up: (self.alike(Plane::up) & visible).down(), right: self.alike(Plane::left) & visible }
    }

    /// The blobs that match the cell which `shift` moves onto them. With [`Plane::up`], these are the blobs
    /// that sit on their own colour.
    #[inline(always)]
    pub fn alike(&self, shift: impl Fn(Plane) -> Plane) -> Plane {
        let [a, b, c] = self.planes;
        self.coloured() - ((a ^ shift(a)) | (b ^ shift(b)) | (c ^ shift(c)))
    }
}

impl Joins {
    /// Three sets: the blobs with at least one join, with at least two, and with at least three.
    #[inline(always)]
    pub fn degrees(self) -> [Plane; 3] {
        let (down, left) = (self.up.up(), self.right.right());
        let (upright, level) = (self.up | down, self.right | left);
        let (straight, bent) = ((self.up & down) | (self.right & left), upright & level);
        [upright | level, straight | bent, straight & bent]
    }

    /// These blobs and the ones joined to them.
    #[inline(always)]
    pub fn grow(self, blobs: Plane) -> Plane {
        let upright = (blobs & self.up).up() | (blobs.down() & self.up);
        blobs | upright | (blobs & self.right).right() | (blobs.left() & self.right)
    }

    /// The whole groups that these blobs belong to.
    #[inline(always)]
    pub fn flood(self, mut blobs: Plane) -> Plane {
        loop {
            let grown = self.grow(blobs);
            if grown == blobs {
                return blobs;
            }
            blobs = grown;
        }
    }

    /// The blobs in groups of four or more, if there are any.
    ///
    /// Such a group has a blob with three joins, or two joined blobs with two each, and none of its
    /// blobs is more than a step from one of those.
    #[inline(always)]
    pub fn popping(self) -> Option<Plane> {
        let [_, two, three] = self.degrees();
        let (upright, level) = (two & two.down() & self.up, two & two.left() & self.right);
        let cores = three | upright | level;
        if cores.is_empty() { None } else { Some(self.grow(cores | upright.up() | level.right())) }
    }
}
