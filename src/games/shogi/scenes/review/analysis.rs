//! Runs a review in the background, between frames.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::games::shogi::rules::Shogi;
use crate::games::shogi::scenes::shared::loader::{self, LoadProblem, LoadingTask, QueryTask, TaskState};
use crate::games::shogi::study::{MoveValue, Review, ReviewedPosition, move_values};
use crate::games::shogi::tablebase::{Answer, Chunk, Query, Tablebase};
use crate::play::{Record, Step, Thinker};
use crate::ui::Clock;

/// How often the graph is drawn while it grows.
const REDRAW_SECONDS: f64 = 0.3;

/// Runs the queries of a review one after another, so that no frame has to pass between them.
#[derive(Clone)]
struct ReviewThinker {
    tablebase: Tablebase,
    review: Rc<RefCell<Review>>,
    query: Rc<RefCell<Option<Query<ReviewedPosition>>>>,
}

impl Thinker for ReviewThinker {
    type Answer = Answer<()>;

    fn step(&mut self, nodes: u32) -> Step<Answer<()>> {
        let (mut review, mut query) = (self.review.borrow_mut(), self.query.borrow_mut());
        if query.is_none() {
            *query = review.next_query(&self.tablebase);
        }
        match query.as_mut().map(|query| query.step(nodes)) {
            None => return Step::Done(Answer::Ready(())),
            Some(Step::Working) => {}
            Some(Step::Done(Answer::Needs(chunks))) => return Step::Done(Answer::Needs(chunks)),
            Some(Step::Done(Answer::NotCovered)) => return Step::Done(Answer::NotCovered),
            Some(Step::Done(Answer::Ready(entry))) => {
                review.push(entry);
                *query = None;
            }
        }
        Step::Working
    }
}

pub struct Analysis {
    review: Rc<RefCell<Review>>,
    query: Option<LoadingTask<ReviewThinker>>,
    ahead: Vec<Chunk>,
    /// The moves that were open at the worst defence, while they are being valued.
    defences: Option<QueryTask<Vec<MoveValue>>>,
    /// In a game with no slip: how many moves came before the worst defence, and the best move there.
    pub worst_defence: Option<(usize, MoveValue)>,
    pub problem: Option<LoadProblem>,
}

impl Analysis {
    pub fn new(record: &Record<Shogi>) -> Self {
        let (review, tablebase) = (Review::new(record.setup().start, record.line()), loader::tablebase());
        let (ahead, review) = (review.files(&tablebase), Rc::new(RefCell::new(review)));
        let query =
            Some(LoadingTask::new(ReviewThinker { tablebase, review: review.clone(), query: Rc::default() }));
        Self { review, query, ahead, defences: None, worst_defence: None, problem: None }
    }

    pub fn review(&self) -> Ref<'_, Review> {
        self.review.borrow()
    }

    /// The share of the positions that has been reviewed, or `None` once all have been.
    pub fn progress(&self) -> Option<f32> {
        let review = self.review();
        (self.query.is_some() || self.defences.is_some())
            .then(|| review.reviewed().len() as f32 / review.total() as f32)
    }

    pub fn update(&mut self, record: &Record<Shogi>, clock: &Clock) {
        if let Some(values) = self.defences.as_mut().and_then(|query| query.answer(&mut self.problem, clock))
        {
            (self.worst_defence, self.defences) =
                (self.review.borrow().worst_defence().zip(values.first().copied()), None);
        }
        let Some(query) = &mut self.query else { return };
        self.problem = None;
        match query.poll(clock) {
            TaskState::Working => clock.wake_in(REDRAW_SECONDS),
            TaskState::Stuck(problem) => self.problem = Some(problem),
            TaskState::Ready(()) => (self.query, self.defences) = (None, self.seek_better_defence(record)),
        }
        loader::fetch_ahead(&mut self.ahead, clock);
    }

    fn seek_better_defence(&self, record: &Record<Shogi>) -> Option<QueryTask<Vec<MoveValue>>> {
        let (review, mut record) = (self.review(), record.clone());
        let has_slip = review.reviewed().iter().any(|entry| entry.mistake.is_some());
        record.seek(review.worst_defence().filter(|_| !has_slip)?);
        Some(QueryTask::new(move_values(&loader::tablebase(), record.state())))
    }
}
