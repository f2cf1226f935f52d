//! In a browser, the files come from the site.

use std::task::{Poll, ready};

use super::LoadProblem;
use crate::games::shogi::tablebase::{Catalogue, Chunk, NAME};
use crate::platform::files::{self, Failure};
use crate::play::text::texts;

texts! {
    pub GET_ALL: "Download (15 MB)", "ダウンロード（15 MB）";
    pub GET_ALL_MEANS: "Perfect play, the coach, reviews and puzzles fetch small files as they go. Download them all, and these work offline too.",
        "かんぺきな相手、コーチ、ふり返り、パズルは、小さなデータを読み込みながら動きます。すべてダウンロードすると、オフラインでも使えます。";
    MISSING: "files are missing", "データが届きません";
    DAMAGED: "files are damaged", "データがこわれています";
}

pub const CAN_STOP: bool = true;

#[derive(Default)]
pub struct Source {
    /// The files that are being fetched again because they were damaged, and the blocks that did not come alone.
    second_tries: Vec<Chunk>,
    catalogue: Option<Catalogue>,
}

impl Source {
    pub fn fetch(&mut self, chunk: Chunk) -> Poll<Result<Vec<u8>, LoadProblem>> {
        let result = ready!(self.fetch_once(chunk));
        // The damaged copy may be the browser's stored one while the site's is sound, so it is fetched once
        // more. A host may have a file and yet refuse a range of it.
        let is_worth_another =
            result == Err(Failure::Damaged) || (result.is_err() && matches!(chunk, Chunk::Block(_)));
        if is_worth_another && !self.second_tries.contains(&chunk) {
            self.second_tries.push(chunk);
            return self.fetch(chunk);
        }
        Poll::Ready(
            result.map_err(|failure| {
                LoadProblem::of(if failure == Failure::Damaged { DAMAGED } else { MISSING })
            }),
        )
    }

    /// A block is cut from its file if the browser has that, or if fetching it alone has failed.
    fn fetch_once(&mut self, chunk: Chunk) -> Poll<Result<Vec<u8>, Failure>> {
        let (file, name) = (chunk.file(), chunk.file().name());
        let block = match chunk {
            Chunk::Block(block)
                if !self.second_tries.contains(&chunk) && !ready!(files::is_kept(NAME, &name)) =>
            {
                block
            }
            _ => {
                let fetched = files::fetch(NAME, &name, None, &|bytes| file.check(bytes).is_ok());
                return fetched.map_ok(|bytes| chunk.cut_from(bytes));
            }
        };
        if self.catalogue.is_none() {
            let is_sound = |bytes: &[u8]| Catalogue::read(bytes).is_ok();
            self.catalogue =
                Catalogue::read(&ready!(files::fetch(NAME, Catalogue::NAME, None, &is_sound))?).ok();
        }
        let catalogue = self.catalogue.as_ref().expect("it has been checked");
        files::fetch(NAME, &name, Some(catalogue.range(block)), &|bytes| catalogue.accepts(block, bytes))
    }

    pub fn count_kept(&mut self) -> Option<usize> {
        files::count_kept(NAME)
    }
}
