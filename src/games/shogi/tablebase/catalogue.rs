//! The length and checksum of every block, with which a browser can fetch one block of a file.

use std::ops::Range;

use super::file::{CHECKSUM_BYTES, block_bytes, checksum};
use super::index::{Block, Lions, Material, PLACES};
use super::{DamagedFile, FileId};

const BLOCKS: usize = Lions::COUNT * Material::COUNT * PLACES;

/// Two bytes of length, and two of checksum.
type Row = [u8; 4];

pub struct Catalogue(Vec<Row>);

fn row_number(Block { lions, material, anchor }: Block) -> usize {
    (usize::from(lions.0) * Material::COUNT + usize::from(material.0)) * PLACES + usize::from(anchor)
}

fn row(block: Block, bytes: &[u8]) -> Row {
    let ([low, high], [first, second, ..]) =
        ((bytes.len() as u16).to_le_bytes(), FileId::of(block).checksum(bytes));
    [low, high, first, second]
}

impl Catalogue {
    pub const NAME: &str = "blocks.bin";

    /// The catalogue's bytes, from every file in the order of [`FileId::all`].
    pub fn write(files: &[Vec<u8>]) -> Vec<u8> {
        let mut rows = vec![Row::default(); BLOCKS];
        for (file, bytes) in FileId::all().zip(files) {
            file.blocks().for_each(|block| rows[row_number(block)] = row(block, block_bytes(bytes, block)));
        }
        [&checksum(Self::NAME, rows.as_flattened()), rows.as_flattened()].concat()
    }

    pub fn read(bytes: &[u8]) -> Result<Self, DamagedFile> {
        let (sum, body) = bytes.split_at_checked(CHECKSUM_BYTES).ok_or(DamagedFile)?;
        let is_sound = body.len() == BLOCKS * size_of::<Row>() && sum == checksum(Self::NAME, body);
        is_sound.then(|| Self(body.as_chunks().0.to_vec())).ok_or(DamagedFile)
    }

    /// Where a block lies in its file.
    pub fn range(&self, block: Block) -> Range<usize> {
        let length = |block| {
            let [low, high, ..] = self.0[row_number(block)];
            usize::from(u16::from_le_bytes([low, high]))
        };
        let blocks = || FileId::of(block).blocks();
        let before: usize = blocks().take_while(|&earlier| earlier != block).map(length).sum();
        let start = CHECKSUM_BYTES + 2 * blocks().count() + before;
        start..start + length(block)
    }

    /// Whether these bytes are this block.
    pub fn accepts(&self, block: Block, bytes: &[u8]) -> bool {
        self.0[row_number(block)] == row(block, bytes)
    }
}
