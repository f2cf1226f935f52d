//! In a browser, the files come from the site.

use std::task::Poll;

use super::LoadProblem;
use crate::games::shogi::tablebase::{FileId, NAME};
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
    /// The files that are being fetched again because they were damaged.
    second_tries: Vec<FileId>,
}

impl Source {
    pub fn fetch(&mut self, file: FileId) -> Poll<Result<Vec<u8>, LoadProblem>> {
        let result = std::task::ready!(files::fetch(NAME, &file.name(), &|bytes| file.check(bytes).is_ok()));
        // The damaged copy may be the browser's stored one while the site's is sound, so it is fetched once
        // more.
        if result == Err(Failure::Damaged) && !self.second_tries.contains(&file) {
            self.second_tries.push(file);
            return self.fetch(file);
        }
        Poll::Ready(
            result.map_err(|failure| {
                LoadProblem::of(if failure == Failure::Damaged { DAMAGED } else { MISSING })
            }),
        )
    }

    pub fn count_kept(&mut self) -> Option<usize> {
        files::count_kept(NAME)
    }
}
