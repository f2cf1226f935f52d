//! Natively, the files come from the user's cache, and the game is solved if one is not there.

use std::io;
use std::task::Poll;

use super::LoadProblem;
use crate::games::shogi::solver::{Folder, Solving};
use crate::games::shogi::tablebase::{Chunk, FileId};
use crate::play::text::texts;

texts! {
    pub GET_ALL: "Solve now", "いま解く";
    pub GET_ALL_MEANS: "Perfect play, the coach, reviews and puzzles need the solved game. Solving it takes a minute or two, once, and you can play meanwhile.",
        "かんぺきな相手、コーチ、ふり返り、パズルには、ゲームを解いたデータを使います。はじめに一度だけ1、2分かかりますが、そのあいだも遊べます。";
    SOLVING: "solving the game, {0}%", "ゲームを解いています（{0}%）";
    FAILED: "the solved game cannot be saved ({0})", "解いたデータを保存できません（{0}）";
}

/// A solve cannot be stopped, except by closing the program.
pub const CAN_STOP: bool = false;

#[derive(Default)]
pub struct Source {
    solving: Option<Solving>,
    /// A solve that failed is not begun again, as it takes every core for minutes.
    failure: Option<LoadProblem>,
    is_complete: Option<bool>,
}

fn failed(error: io::Error) -> LoadProblem {
    LoadProblem::of(FAILED.with(&[&error.to_string()]))
}

impl Source {
    pub fn fetch(&mut self, chunk: Chunk) -> Poll<Result<Vec<u8>, LoadProblem>> {
        self.finish_solving();
        Poll::Ready(Folder::in_cache().map_err(failed).and_then(|folder| {
            folder.read(chunk).map_err(|_| {
                self.is_complete = Some(false);
                self.failure.clone().unwrap_or_else(|| {
                    let share = self.solving.get_or_insert_with(|| folder.solve_in_background()).progress();
                    LoadProblem { cause: SOLVING.with(&[&((share * 100.0) as u32)]), progress: Some(share) }
                })
            })
        }))
    }

    pub fn count_kept(&mut self) -> Option<usize> {
        self.finish_solving();
        let check = || Folder::in_cache().is_ok_and(|folder| folder.is_complete());
        Some(if *self.is_complete.get_or_insert_with(check) { FileId::COUNT } else { 0 })
    }

    fn finish_solving(&mut self) {
        if let Some(result) = self.solving.as_mut().and_then(Solving::take) {
            *self =
                Self { solving: None, is_complete: Some(result.is_ok()), failure: result.err().map(failed) };
        }
    }
}
