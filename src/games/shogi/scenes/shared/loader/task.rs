//! Runs a tablebase query between frames, and fetches the files that it asks for.

use super::LoadProblem;
use super::files::{MAX_IN_FLIGHT_NEEDED, fetch};
use crate::games::shogi::tablebase::{Answer, Chunk, Query};
use crate::play::Thinker;
use crate::ui::{Clock, Task};

/// The files are reported as slow once a query has waited this long for them in total.
const SLOW_SECONDS: f64 = 5.0;

pub enum TaskState<T> {
    Working,
    /// The query cannot go on at present. It keeps trying, and may yet be answered.
    Stuck(LoadProblem),
    Ready(T),
}

/// The task for a single query, which is the usual case.
pub type QueryTask<T> = LoadingTask<Query<T>>;

/// A thinker that is run again each time the files that it needs arrive. Its clones must share their
/// progress, as a query's do. Dropping this stops the work.
pub struct LoadingTask<Q: Thinker> {
    query: Q,
    task: Option<Task<Q>>,
    /// The files that the query is waiting for.
    chunks: Vec<Chunk>,
    is_not_covered: bool,
    /// The seconds spent waiting for earlier files.
    waited: f64,
    /// The time at which the present wait began.
    since: Option<f64>,
}

impl<T, Q: Thinker<Answer = Answer<T>> + Clone + 'static> LoadingTask<Q> {
    pub fn new(query: Q) -> Self {
        Self {
            task: Some(Task::start(query.clone())),
            query,
            chunks: Vec::new(),
            is_not_covered: false,
            waited: 0.0,
            since: None,
        }
    }

    /// Polls, and returns the answer once it is ready. Until then, `problem` keeps the latest thing that
    /// went wrong.
    pub fn answer(&mut self, problem: &mut Option<LoadProblem>, clock: &Clock) -> Option<T> {
        match self.poll(clock) {
            TaskState::Working => {}
            TaskState::Stuck(stuck) => *problem = Some(stuck),
            TaskState::Ready(answer) => {
                *problem = None;
                return Some(answer);
            }
        }
        None
    }

    /// Advances the work. Call this in every frame until it is ready, and not afterwards.
    pub fn poll(&mut self, clock: &Clock) -> TaskState<T> {
        if let Some(task) = &mut self.task {
            match task.take() {
                None => return TaskState::Working,
                Some(Answer::Ready(answer)) => return TaskState::Ready(answer),
                Some(Answer::Needs(chunks)) => self.chunks = chunks,
                Some(Answer::NotCovered) => self.is_not_covered = true,
            }
        }
        let has_files = self.has_files(clock);
        self.task = (has_files == Ok(true)).then(|| Task::start(self.query.clone()));
        has_files.map_or_else(TaskState::Stuck, |_| TaskState::Working)
    }

    /// Requests the files that are needed. It says whether they have all arrived, or fails with what is
    /// holding them up.
    fn has_files(&mut self, clock: &Clock) -> Result<bool, LoadProblem> {
        if self.is_not_covered {
            return Err(LoadProblem::NOT_COVERED);
        }
        let (since, problem) =
            (*self.since.get_or_insert(clock.now()), fetch(&mut self.chunks, MAX_IN_FLIGHT_NEEDED, clock));
        if self.chunks.is_empty() {
            (self.waited, self.since) = (self.waited + clock.now() - since, None);
            return Ok(true);
        }
        let is_slow = clock.has_come(since + SLOW_SECONDS - self.waited);
        problem.or(is_slow.then_some(LoadProblem::SLOW)).map_or(Ok(false), Err)
    }
}
