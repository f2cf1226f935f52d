//! The files in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::block::OpenBlock;
use super::file::{CHECKSUM_BYTES, block_bytes};
use super::index::{Block, Entry};
use super::model::Model;
use super::tactics::{reduce, short_result};
use super::{Chunk, DamagedFile, FileId, Value, covers};
use crate::games::shogi::ai::casual_moves;
use crate::games::shogi::rules::Position;

/// This is enough for the files of several games.
const DEFAULT_CAPACITY_BYTES: usize = 4 << 20;
/// How many partly decoded blocks are kept. Each takes about 60 KB, and four bytes for every position read.
const OPEN_BLOCKS: usize = 32;
/// Finding a block is counted as this many nodes of work.
const OPENING_NODES: u32 = 50;
/// When listing the files to fetch, a position that ends within this many plies needs none. The search is
/// shallow because the listing is not done in slices.
const FORESIGHT_PLIES: u8 = 3;
/// A block is fetched ahead if more than one casual move in so many leads to it.
const LIKELY_ONE_IN: usize = 3;

/// The files that have been loaded. Its clones share them.
///
/// Past its capacity it forgets the files that have gone unused the longest, and a query may then
/// ask for one again.
#[derive(Clone)]
pub struct Tablebase(Rc<RefCell<Loaded>>);

struct Loaded {
    capacity: usize,
    model: Option<Model>,
    /// In both lists, the most recently used item is last.
    chunks: Vec<(Chunk, Vec<u8>)>,
    open: Vec<OpenBlock>,
}

impl Default for Tablebase {
    fn default() -> Self {
        Self::with_capacity(DEFAULT_CAPACITY_BYTES)
    }
}

impl Tablebase {
    /// A tablebase that keeps up to this many bytes of files. It always keeps the latest file, however
    /// large.
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Rc::new(RefCell::new(Loaded { capacity, model: None, chunks: Vec::new(), open: Vec::new() })))
    }

    /// Adds a chunk, or refuses a damaged file and changes nothing. The caller must have checked a block.
    pub fn insert(&self, chunk: impl Into<Chunk>, bytes: Vec<u8>) -> Result<(), DamagedFile> {
        let chunk = chunk.into();
        if let Chunk::File(file) = chunk {
            file.check(&bytes)?;
        }
        let Loaded { capacity, model, chunks, .. } = &mut *self.0.borrow_mut();
        if chunk == Chunk::File(FileId::MODEL) {
            *model = Some(Model::new(&bytes[CHECKSUM_BYTES..]));
            return Ok(());
        }
        chunks.retain(|(kept, _)| *kept != chunk);
        let mut total = bytes.len() + chunks.iter().map(|(_, kept)| kept.len()).sum::<usize>();
        while total > *capacity && !chunks.is_empty() {
            total -= chunks.remove(0).1.len();
        }
        chunks.push((chunk, bytes));
        Ok(())
    }

    /// A block counts as loaded if its whole file is.
    pub fn contains(&self, chunk: impl Into<Chunk>) -> bool {
        let loaded = self.0.borrow();
        match chunk.into() {
            Chunk::File(FileId::MODEL) => loaded.model.is_some(),
            chunk => loaded.chunks.iter().rev().any(|(kept, _)| kept.includes(chunk)),
        }
    }

    /// The missing blocks that the perfect player is likeliest to need for its reply. Call this when it
    /// becomes the person's turn.
    pub fn chunks_ahead(&self, position: &Position) -> Vec<Chunk> {
        let (mut weights, mut total) = (BTreeMap::new(), 0);
        if position.ending().is_none() {
            casual_moves(position, |next, weight| {
                total += weight;
                for chunk in self.missing_for(&[next], Chunk::Block) {
                    *weights.entry(chunk).or_insert(0) += weight;
                }
            });
        }
        weights.retain(|_, weight| *weight * LIKELY_ONE_IN > total);
        weights.into_keys().collect()
    }

    /// The files, not yet loaded, that hold the values of these positions.
    pub fn files_for(&self, positions: &[Position]) -> Vec<Chunk> {
        self.missing_for(positions, Chunk::file_of)
    }

    fn missing_for(&self, positions: &[Position], holder: fn(Block) -> Chunk) -> Vec<Chunk> {
        let mut missing = Vec::new();
        for position in positions.iter().filter(|position| covers(position)) {
            reduce(position, &mut |quiet| {
                let block = Entry::of(quiet).block();
                let chunk = holder(block);
                if !missing.contains(&chunk)
                    && !self.contains(Chunk::Block(block))
                    && short_result(quiet, FORESIGHT_PLIES).is_none()
                {
                    self.note_missing(chunk, &mut missing);
                }
                None
            });
        }
        missing
    }

    /// Adds to `missing` the chunk and the model, unless they are loaded or listed already.
    pub(super) fn note_missing(&self, chunk: Chunk, missing: &mut Vec<Chunk>) {
        for chunk in [FileId::MODEL.into(), chunk] {
            if !missing.contains(&chunk) && !self.contains(chunk) {
                missing.push(chunk);
            }
        }
    }

    /// An entry's value, unless its file is missing or the nodes run out.
    pub(super) fn read(&self, entry: &Entry, nodes: &mut u32) -> Option<Value> {
        let Loaded { model, chunks, open, .. } = &mut *self.0.borrow_mut();
        let block = entry.block();
        let used = chunks.remove(chunks.iter().rposition(|(kept, _)| kept.includes(Chunk::Block(block)))?);
        let mut opened = match open.iter().rposition(|open| open.block == block) {
            Some(index) => open.remove(index),
            None if used.0 == Chunk::Block(block) => OpenBlock::new(block, &used.1),
            None => OpenBlock::new(block, block_bytes(&used.1, block)),
        };
        chunks.push(used);
        let plies = model.as_ref().and_then(|model| opened.seek(entry, model, nodes));
        if open.len() == OPEN_BLOCKS {
            open.remove(0);
        }
        open.push(opened);
        *nodes = nodes.saturating_sub(OPENING_NODES);
        plies.map(Value::from_plies)
    }
}
