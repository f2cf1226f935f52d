//! Runs a tablebase query between frames, and fetches the files that it asks for.

use super::{ROOM_NOW, Trouble};
use crate::games::shogi::tablebase::{Answer, FileId, Query};
use crate::play::Thinker;
use crate::ui::{Task, Ui};

/// The files are reported as slow once a query has waited this long for them in total.
const PATIENCE_SECONDS: f64 = 5.0;

pub enum Reply<T> {
    Working,
    /// The query cannot go on at present. It keeps trying, and may yet be answered.
    Stuck(Trouble),
    Ready(T),
}

pub type Asked<T> = Question<Query<T>>;

/// A thinker that is run again each time the files that it needs arrive. Its clones must share their
/// progress, as a query's do. Dropping this stops the work.
pub struct Question<Q: Thinker> {
    query: Q,
    task: Option<Task<Q>>,
    wait: Wait,
}

/// The part that does not depend on the question's type, so that the download holds it once.
#[derive(Default)]
struct Wait {
    files: Vec<FileId>,
    is_not_covered: bool,
    /// The seconds spent waiting for earlier files. `since` is when the present wait began.
    earlier: f64,
    since: Option<f64>,
}

impl Wait {
    /// Requests the files that are needed. It says whether they have all arrived, or fails with what is
    /// holding them up.
    fn is_over(&mut self, ui: &mut Ui) -> Result<bool, Trouble> {
        if self.is_not_covered {
            return Err(Trouble::NOT_COVERED);
        }
        let (since, trouble) =
            (*self.since.get_or_insert(ui.now()), super::fetch(&mut self.files, ROOM_NOW, ui));
        if self.files.is_empty() {
            (self.earlier, self.since) = (self.earlier + ui.now() - since, None);
            return Ok(true);
        }
        let is_slow = ui.has_come(since + PATIENCE_SECONDS - self.earlier);
        trouble.or(is_slow.then_some(Trouble::SLOW)).map_or(Ok(false), Err)
    }
}

impl<T, Q: Thinker<Answer = Answer<T>> + Clone + 'static> Question<Q> {
    pub fn new(query: Q) -> Self {
        Self { task: Some(Task::start(query.clone())), query, wait: Wait::default() }
    }

    /// Polls, and returns the answer once it is ready. Until then, `problem` keeps the latest thing that
    /// went wrong.
    pub fn answer(&mut self, trouble: &mut Option<Trouble>, ui: &mut Ui) -> Option<T> {
        match self.poll(ui) {
            Reply::Working => {}
            Reply::Stuck(stuck) => *trouble = Some(stuck),
            Reply::Ready(answer) => {
                *trouble = None;
                return Some(answer);
            }
        }
        None
    }

    /// Advances the work. Call this in every frame until it is ready, and not afterwards.
    pub fn poll(&mut self, ui: &mut Ui) -> Reply<T> {
        if let Some(task) = &mut self.task {
            match task.take() {
                None => return Reply::Working,
                Some(Answer::Ready(answer)) => return Reply::Ready(answer),
                Some(Answer::Needs(files)) => self.wait.files = files,
                Some(Answer::NotCovered) => self.wait.is_not_covered = true,
            }
        }
        let is_over = self.wait.is_over(ui);
        self.task = (is_over == Ok(true)).then(|| Task::start(self.query.clone()));
        is_over.map_or_else(Reply::Stuck, |_| Reply::Working)
    }
}
