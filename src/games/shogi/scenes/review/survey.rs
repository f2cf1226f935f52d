//! Runs a review in the background, between frames.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::super::library::{self, Question, Reply, Trouble};
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::study::{Moment, Review};
use crate::games::shogi::tablebase::{Answer, FileId, Query, Tablebase};
use crate::play::{Record, Step, Thinker};
use crate::ui::Ui;

/// How often the graph is drawn while it grows.
const REDRAW_SECONDS: f64 = 0.3;

/// Runs the queries of a review one after another, so that no frame has to pass between them.
#[derive(Clone)]
struct Pass {
    tablebase: Tablebase,
    review: Rc<RefCell<Review>>,
    query: Rc<RefCell<Option<Query<Moment>>>>,
}

impl Thinker for Pass {
    type Answer = Answer<()>;

    fn step(&mut self, nodes: u32) -> Step<Answer<()>> {
        let (mut review, mut query) = (self.review.borrow_mut(), self.query.borrow_mut());
        if query.is_none() {
            *query = review.next_query(&self.tablebase);
        }
        match query.as_mut().map(|query| query.step(nodes)) {
            None => return Step::Done(Answer::Ready(())),
            Some(Step::Working) => {}
            Some(Step::Done(Answer::Needs(files))) => return Step::Done(Answer::Needs(files)),
            Some(Step::Done(Answer::NotCovered)) => return Step::Done(Answer::NotCovered),
            Some(Step::Done(Answer::Ready(moment))) => {
                review.push(moment);
                *query = None;
            }
        }
        Step::Working
    }
}

pub struct Survey {
    review: Rc<RefCell<Review>>,
    question: Option<Question<Pass>>,
    ahead: Vec<FileId>,
    pub trouble: Option<Trouble>,
}

impl Survey {
    pub fn new(record: &Record<Shogi>) -> Self {
        let (review, tablebase) = (Review::new(record.setup().start, record.line()), library::tablebase());
        let (ahead, review) = (review.files(&tablebase), Rc::new(RefCell::new(review)));
        let question = Some(Question::new(Pass { tablebase, review: review.clone(), query: Rc::default() }));
        Self { review, question, ahead, trouble: None }
    }

    pub fn review(&self) -> Ref<'_, Review> {
        self.review.borrow()
    }

    /// The share of the positions that has been reviewed, or `None` once all have been.
    pub fn progress(&self) -> Option<f32> {
        let review = self.review();
        self.question.as_ref().map(|_| review.moments().len() as f32 / review.total() as f32)
    }

    pub fn update(&mut self, ui: &mut Ui) {
        let Some(question) = &mut self.question else { return };
        self.trouble = None;
        match question.poll(ui) {
            Reply::Working => ui.wake_in(REDRAW_SECONDS),
            Reply::Stuck(trouble) => self.trouble = Some(trouble),
            Reply::Ready(()) => self.question = None,
        }
        library::fetch_ahead(&mut self.ahead, ui);
    }
}
