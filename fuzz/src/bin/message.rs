//! A room's messages, its packets and a transfer's messages, from strangers and from those who hold the keys.

#![no_main]

use goraku_fuzz::net::readers::{deliver, samples};

/// Messages are signed, so no fixture holds them, and the corpus starts from some that are made now.
fn write_samples() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/message");
    std::fs::create_dir_all(corpus).unwrap();
    for (index, sample) in samples().iter().enumerate() {
        std::fs::write(format!("{corpus}/sample-{index}"), sample).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_samples(), |input: &[u8]| {
    deliver(input);
});
