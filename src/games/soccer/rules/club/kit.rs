//! What a team wears.

use super::keyed::keyed;

keyed! {
    /// A main colour, and the trim that goes with it.
    pub enum Colours {
        Red: "red",
        Blue: "blue",
        Purple: "purple",
        White: "white",
        Navy: "navy",
        Mint: "mint",
        Yellow: "yellow",
        Pink: "pink",
    }

    /// How a shirt's trim lies on its main colour.
    pub enum Pattern {
        Plain: "plain",
        /// Vertical bands.
        Stripes: "stripes",
        Chevron: "chevron",
        Sash: "sash",
        Spot: "spot",
        Halves: "halves",
        /// Horizontal bands.
        Hoops: "hoops",
        Quarters: "quarters",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kit {
    pub colours: Colours,
    pub pattern: Pattern,
}

const MAINS: [u32; 8] = [0xE04532, 0x2F86DB, 0x8E4BB0, 0xFAF8F2, 0x232B55, 0x6FE3D2, 0xFFC628, 0xFF9EBE];
const TRIMS: [u32; 8] = [0xFFF4E0, 0xFFFFFF, 0xF6D36B, 0xD8343A, 0xFFE98A, 0x145A5C, 0x2E2A3B, 0x6B3A2A];

fn channels(colour: u32) -> [u8; 3] {
    [16, 8, 0].map(|shift| (colour >> shift) as u8)
}

impl Kit {
    /// Red, green and blue.
    pub fn main(self) -> [u8; 3] {
        channels(MAINS[self.colours as usize])
    }

    pub fn trim(self) -> [u8; 3] {
        channels(TRIMS[self.colours as usize])
    }

    /// This kit, changed as far as it must be to share neither colours nor pattern with another.
    pub fn apart_from(self, other: Self) -> Self {
        let colours =
            [self.colours, Colours::White, Colours::Navy].into_iter().find(|&it| it != other.colours);
        let pattern =
            [self.pattern, Pattern::Plain, Pattern::Hoops].into_iter().find(|&it| it != other.pattern);
        Self { colours: colours.unwrap_or(self.colours), pattern: pattern.unwrap_or(self.pattern) }
    }
}
