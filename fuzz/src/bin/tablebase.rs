//! A file is refused unless its checksum is right. With that forged, any contents give some answer.

#![no_main]

use goraku::games::shogi::rules::{Position, Shogi};
use goraku::games::shogi::study;
use goraku::games::shogi::tablebase::{Answer, Chunk, FileId, NAME, Tablebase};
use goraku::play::{Step, Thinker};

const LONGEST_BLOCK: usize = 64;
/// Enough to decode the start of a few blocks.
const NODES: u32 = 2000;

thread_local! {
    /// The length of the model, and of each other file's table of block lengths.
    static HEADS: std::cell::RefCell<std::collections::BTreeMap<FileId, usize>> = Default::default();
}

/// FNV-1a.
fn mix(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
}

fn checksum(file: FileId, body: &[u8]) -> u64 {
    NAME.bytes().chain(file.name().into_bytes()).chain(body.iter().copied()).fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The file with this body, as `docs/shogi-engine.md` describes it.
fn sealed(file: FileId, body: &[u8]) -> Vec<u8> {
    [&checksum(file, body).to_le_bytes(), body].concat()
}

/// The one length at which a body of zeros is accepted.
fn head_length(file: FileId) -> usize {
    let (mut bytes, mut hash) = (sealed(file, &[]), checksum(file, &[]));
    let start = bytes.len();
    while file.check(&bytes).is_err() {
        hash = mix(hash, 0);
        bytes[..start].copy_from_slice(&hash.to_le_bytes());
        bytes.push(0);
    }
    bytes.len() - start
}

/// The model made of `data` over and over, or a file each of whose blocks is `data`.
fn forged(file: FileId, data: &[u8]) -> Vec<u8> {
    let head = HEADS.with_borrow_mut(|heads| *heads.entry(file).or_insert_with(|| head_length(file)));
    if file.index() == 0 {
        return sealed(file, &data.iter().copied().cycle().take(head).collect::<Vec<_>>());
    }
    sealed(file, &[(data.len() as u16).to_le_bytes().repeat(head / 2), data.repeat(head / 2)].concat())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let tablebase = Tablebase::default();
    let Some(&pick) = data.first() else { return };
    let file = FileId::all().nth(pick.into()).unwrap();
    assert!(tablebase.insert(file, data.to_vec()).is_err());

    let data = &data[..data.len().min(LONGEST_BLOCK)];
    let mut query = study::move_values(&tablebase, &Shogi::new(Position::start()));
    while let Step::Done(Answer::Needs(chunks)) = query.step(NODES) {
        chunks
            .into_iter()
            .map(Chunk::file)
            .for_each(|file| tablebase.insert(file, forged(file, data)).unwrap());
    }
});
