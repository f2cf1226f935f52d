//! What a query asks for and a tablebase keeps: a whole file, or one block of it.

use super::file::block_bytes;
use super::{Block, FileId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Chunk {
    File(FileId),
    /// A block has no checksum of its own. It is checked within its file, or by the [`super::Catalogue`].
    Block(Block),
}

impl From<FileId> for Chunk {
    fn from(file: FileId) -> Self {
        Self::File(file)
    }
}

impl Chunk {
    /// The whole file that holds this block.
    pub(super) fn file_of(block: Block) -> Self {
        Self::File(FileId::of(block))
    }

    /// The file that it is, or that it lies in.
    pub fn file(self) -> FileId {
        match self {
            Self::File(file) => file,
            Self::Block(block) => FileId::of(block),
        }
    }

    /// Whether it is `other`, or the file that `other` lies in.
    pub(super) fn includes(self, other: Self) -> bool {
        self == other || self == Self::File(other.file())
    }

    /// Cuts its bytes out of the whole file, which must have passed [`FileId::check`].
    pub fn cut_from(self, file: Vec<u8>) -> Vec<u8> {
        match self {
            Self::File(_) => file,
            Self::Block(block) => block_bytes(&file, block).to_vec(),
        }
    }
}
