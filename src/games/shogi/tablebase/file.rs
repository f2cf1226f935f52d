//! The names of the tablebase's files, their layout and their checksums.

use super::NAME;
use super::index::{Block, HAND, Lions, Material};
use super::model::Model;

pub const CHECKSUM_BYTES: usize = 8;

/// One file of the tablebase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u16);

/// The bytes are not the file that was asked for. They are corrupt, cut short, another file or another
/// version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedFile;

impl FileId {
    pub const COUNT: usize = 1 + Lions::COUNT * Material::GROUPS;
    /// The weights that all the other files are compressed with.
    pub(crate) const MODEL: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// A number below [`FileId::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The file's name in the folder, such as `12.bin`.
    pub fn name(self) -> String {
        format!("{}.bin", self.0)
    }

    /// Checks that these bytes are this file, by their length and checksum.
    pub fn check(self, bytes: &[u8]) -> Result<(), DamagedFile> {
        let (checksum, body) = bytes.split_at_checked(CHECKSUM_BYTES).ok_or(DamagedFile)?;
        let length = if self == Self::MODEL {
            Model::BYTES
        } else {
            let table = body.get(..2 * self.blocks().count()).ok_or(DamagedFile)?;
            table.len() + lengths(table).sum::<usize>()
        };
        if body.len() == length && checksum == self.checksum(body) { Ok(()) } else { Err(DamagedFile) }
    }

    pub(crate) fn of(block: Block) -> Self {
        Self(1 + u16::from(block.lions.0) * Material::GROUPS as u16 + u16::from(block.material.group()))
    }

    /// The blocks that the file holds, in order.
    pub(crate) fn blocks(self) -> impl Iterator<Item = Block> {
        let lions = Lions((self.index().saturating_sub(1) / Material::GROUPS) as u8);
        let block = move |material, anchor| Block { lions, material: Material(material), anchor };
        let materials =
            (0..Material::COUNT as u8).filter(move |&material| Self::of(block(material, 0)) == self);
        materials.flat_map(move |material| (0..=HAND).map(move |anchor| block(material, anchor)))
    }

    pub(crate) fn checksum(self, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
        checksum(&self.name(), body)
    }
}

/// A 64-bit FNV-1a hash. It covers the tablebase's name and the file's name too, so that no other file
/// passes for this one.
pub fn checksum(name: &str, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for part in [NAME.as_bytes(), name.as_bytes(), body] {
        for &byte in part {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    hash.to_le_bytes()
}

/// The bytes of one block. `file` must have passed [`FileId::check`].
pub fn block_bytes(file: &[u8], block: Block) -> &[u8] {
    let id = FileId::of(block);
    let (table, blocks) = file[CHECKSUM_BYTES..].split_at(2 * id.blocks().count());
    let mut lengths = lengths(table);
    let start = lengths.by_ref().take(id.blocks().take_while(|&earlier| earlier != block).count()).sum();
    &blocks[start..][..lengths.next().expect("the file has the block")]
}

fn lengths(table: &[u8]) -> impl Iterator<Item = usize> {
    table.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into())
}
