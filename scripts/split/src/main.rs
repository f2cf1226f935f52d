//! Splits the compiled program at its `part!`s, into `main.wasm` and the files of the parts.
//! It prints a line for each part: its name, then every file that it needs besides `main.wasm`.
//!
//! usage: goraku-split WASM FOLDER

use std::collections::BTreeMap;
use std::path::PathBuf;

use wasm_split_cli_support::{Options, transform};

fn main() -> eyre::Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder] = &arguments[..] else { eyre::bail!("usage: goraku-split WASM FOLDER") };
    let (program, main) = (std::fs::read(wasm)?, folder.join("main.wasm"));
    let mut options = Options::new(&program);
    options.output_dir = folder;
    options.main_out_path = &main;
    for (part, files) in BTreeMap::from_iter(transform(options)?.prefetch_map) {
        println!("{part} {}", files.join(" "));
    }
    Ok(())
}
