//! Decompressing one block, no further than is needed.

use super::coder::Decoder;
use super::context::ContextReader;
use super::index::{Block, Entry};
use super::model::Model;

pub struct OpenBlock {
    pub block: Block,
    reader: ContextReader,
    decoder: Decoder,
    /// Each position decoded so far. The low byte is its distance in plies, and the rest is its key.
    read: Vec<u32>,
}

impl OpenBlock {
    pub fn new(block: Block, bytes: &[u8]) -> Self {
        Self {
            block,
            reader: ContextReader::new(block),
            decoder: Decoder::new(bytes.to_vec()),
            read: Vec::new(),
        }
    }

    /// Reads one more position and its plies.
    pub fn read_next(&mut self, model: &Model) -> Option<(Entry, u8)> {
        let (entry, context) = self.reader.advance()?;
        let plies = model.code(&context, 0, |chance, _| self.decoder.answer(chance));
        self.reader.record(plies);
        self.read.push(entry.key() << 8 | u32::from(plies));
        Some((entry, plies))
    }

    /// Decodes as far as an entry of this block, and returns its plies. Each position decoded costs one
    /// node, and it gives `None` if the nodes run out first.
    pub fn seek(&mut self, entry: &Entry, model: &Model, nodes: &mut u32) -> Option<u8> {
        let least = entry.key() << 8;
        while self.read.last().is_none_or(|&last| last < least) {
            *nodes = nodes.checked_sub(1)?;
            self.read_next(model).expect("a block has every quiet position");
        }
        Some(self.read[self.read.partition_point(|&read| read < least)] as u8)
    }
}
