//! From solved distances to the bytes of the files.

use super::Progress;
use super::fit::fit;
use super::placement::Distances;
use super::threads::{in_parallel, stage};
use crate::games::shogi::tablebase::FileId;
use crate::games::shogi::tablebase::coder::Interval;
use crate::games::shogi::tablebase::context::ContextReader;
use crate::games::shogi::tablebase::index::Block;
use crate::games::shogi::tablebase::model::Model;

/// The share of the time that fitting the model takes.
const FIT_SHARE: f32 = 0.2;

/// Every file, in the order of [`FileId::all`].
pub fn pack(distances: &Distances, progress: Progress) -> Vec<Vec<u8>> {
    let weights = fit(distances, &stage(progress, 0.0, FIT_SHARE));
    let model = Model::new(&weights);
    in_parallel(FileId::all(), &stage(progress, FIT_SHARE, 1.0), |file| {
        let blocks: Vec<Vec<u8>> = file.blocks().map(|block| compress(distances, &model, block)).collect();
        let length = |block: &Vec<u8>| u16::try_from(block.len()).expect("a block is small").to_le_bytes();
        let body = if file == FileId::MODEL {
            weights.clone()
        } else {
            blocks.iter().flat_map(length).chain(blocks.concat()).collect()
        };
        [&file.checksum(&body), &body[..]].concat()
    })
}

fn compress(distances: &Distances, model: &Model, block: Block) -> Vec<u8> {
    let (mut reader, mut interval, mut bytes) = (ContextReader::new(block), Interval::WHOLE, Vec::new());
    while let Some((entry, context)) = reader.advance() {
        let plies = distances.get(&entry);
        model.code(&context, plies, |chance, is_yes| {
            interval.narrow(interval.split(chance), is_yes, |byte| bytes.push(byte));
            is_yes
        });
        reader.record(plies);
    }
    bytes.push((interval.low >> 24) as u8);
    bytes
}
