//! The rules of practice and of a lesson. As a [`Game`] they get undo, saving and links from their record.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{PracticeError, PracticeSetup};
use crate::games::chains::rules::field::{Chain, Field, Pop};
use crate::games::chains::rules::{
    Chains, MAX_GARBAGE_FALL, Pair, Placement, Queue, drop_garbage, is_lost, place, placements,
};
use crate::games::chains::study::school::{Deal, FormGhost, Lesson, LessonGoal, Stage, deal};
use crate::games::chains::study::{Move, Potential, write_pairs};
use crate::play::{Game, Link, Rng};

/// The pair in hand and the next two.
const VISIBLE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(Failure),
}

/// Why no more pairs can be placed. Undoing one carries on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The losing cell is filled.
    Full,
    /// The ghost's chain can no longer be finished.
    Spoilt,
    /// Garbage has fallen that was to be cancelled.
    Hit,
    /// The attack is cancelled, but too little was sent back.
    TooLittle,
}

#[derive(Clone, Debug)]
pub struct Practice {
    pub setup: Arc<PracticeSetup>,
    queue: Queue,
    /// The field after every chain and fall of garbage so far.
    pub field: Field,
    pub placed: u32,
    /// The longest chain so far.
    pub best: u32,
    /// The chain that the last pair set off.
    pub last_chain: Chain,
    /// The field before the last pair.
    pub last_field: Field,
    /// The garbage that is still to fall.
    pub waiting: u32,
    /// The garbage that the last chain made beyond what it cancelled.
    pub sent: u32,
    /// The points that have not yet made garbage.
    points: u32,
    /// The pair in hand while a ghost is shown.
    pub deal: Option<Deal>,
    pub verdict: Option<Verdict>,
}

impl Practice {
    pub fn goal(&self) -> Option<LessonGoal> {
        self.setup.lesson.map(|(lesson, stage)| lesson.goal(stage))
    }

    /// The lesson, if this is its stage with a ghost.
    pub fn guided(&self) -> Option<Lesson> {
        self.setup.lesson.filter(|&(_, stage)| stage == Stage::Guided).map(|(lesson, _)| lesson)
    }

    pub fn ghost(&self) -> Option<FormGhost> {
        self.guided()?.shape().ghost(&self.field)
    }

    /// The pair in hand and those that can be seen after it. With a ghost, each is dealt only when it is due.
    pub fn pairs(&self) -> Vec<Pair> {
        if self.verdict.is_some() || self.guided().is_some() {
            return self.deal.iter().map(|deal| deal.pair).collect();
        }
        let pair =
            |index: u32| self.setup.pairs.get(index as usize).copied().unwrap_or(self.queue.pair(index));
        (self.placed..self.placed + VISIBLE).map(pair).collect()
    }

    /// Whether the pair in hand would spoil the ghost's chain from here.
    pub fn would_spoil(&self, placement: Placement) -> bool {
        let mut next = self.clone();
        self.deal.is_some() && next.apply(&Move(placement)).is_ok() && next.is_spoilt()
    }

    pub fn is_spoilt(&self) -> bool {
        self.verdict == Some(Verdict::Failed(Failure::Spoilt))
    }

    /// How many more pairs can be placed before waiting garbage falls, counting the one that it falls after.
    pub fn pairs_to_fall(&self) -> u32 {
        self.setup.attack.after.saturating_sub(self.placed).max(1)
    }

    /// Each pair has chance of its own, so that an undo changes nothing that follows.
    fn rng(&self) -> Rng {
        Rng::stream(self.setup.seed, self.placed.into())
    }

    /// Cancels waiting garbage with the last chain, and lets fall what is due. Returns whether any fell.
    fn trade_garbage(&mut self) -> bool {
        self.points += self.last_chain.score;
        let made = if self.last_chain.length > 0 { self.points / self.setup.rate() } else { 0 };
        self.points -= made * self.setup.rate();
        (self.sent, self.waiting) = (made.saturating_sub(self.waiting), self.waiting.saturating_sub(made));
        let due = if self.placed >= self.setup.attack.after { self.waiting.min(MAX_GARBAGE_FALL) } else { 0 };
        self.waiting -= due;
        let mut rng = self.rng();
        drop_garbage(&mut self.field, due, &mut rng);
        due > 0
    }

    /// `fired` is the field with the last pair placed, before anything popped.
    fn judge(&self, fired: &Field, was_hit: bool) -> Option<Verdict> {
        let is_met = match self.goal()? {
            LessonGoal::Chain(links, form) => {
                self.last_chain.length >= links && form.is_none_or(|form| LessonGoal::has_form(form, fired))
            }
            LessonGoal::Dig => self.waiting == 0 && self.field.garbage().is_empty(),
            LessonGoal::Cancel | LessonGoal::Counter(_) if was_hit => {
                return Some(Verdict::Failed(Failure::Hit));
            }
            LessonGoal::Counter(least) if self.waiting == 0 && self.sent < least => {
                return Some(Verdict::Failed(Failure::TooLittle));
            }
            LessonGoal::Cancel | LessonGoal::Counter(_) => self.waiting == 0,
        };
        is_met.then_some(Verdict::Passed)
    }

    /// Ends the attempt if no pair can follow, and otherwise deals the one that a ghost needs.
    fn take_pair(&mut self) {
        self.deal = None;
        if let Some(lesson) = self.guided().filter(|_| self.verdict.is_none()) {
            // A ghost with nothing to show is waiting for its row of garbage.
            if self.ghost().is_some_and(|ghost| ghost.cells.is_empty()) {
                lesson.shape().bury(&mut self.field);
            }
            self.deal = deal(&lesson.shape(), &self.field, &mut self.rng());
            self.verdict = self.deal.is_none().then_some(Verdict::Failed(Failure::Spoilt));
        }
        if self.verdict.is_none() && is_lost(&self.field) {
            (self.verdict, self.deal) = (Some(Verdict::Failed(Failure::Full)), None);
        }
    }
}

impl Game for Practice {
    const NAME: &'static str = Chains::NAME;
    const VERSION: u32 = Chains::VERSION;

    type Setup = PracticeSetup;
    type Action = Move;
    type Event = Pop;
    type Error = PracticeError;

    fn read_setup(link: &Link) -> Result<PracticeSetup, PracticeError> {
        PracticeSetup::read(link)
    }

    fn write_setup(setup: &PracticeSetup, link: &mut Link) {
        setup.write(link);
    }

    fn start(setup: &PracticeSetup) -> Self {
        let mut practice = Self {
            setup: Arc::new(setup.clone()),
            queue: Queue::new(setup.seed, setup.colours),
            field: setup.field,
            placed: 0,
            best: 0,
            last_chain: Chain::default(),
            last_field: setup.field,
            waiting: setup.attack.garbage,
            sent: 0,
            points: setup.points,
            deal: None,
            verdict: None,
        };
        practice.take_pair();
        practice
    }

    fn read_action(&self, text: &str) -> Result<Move, PracticeError> {
        Ok(text.parse()?)
    }

    fn apply(&mut self, &Move(placement): &Move) -> Result<Vec<Pop>, PracticeError> {
        let &pair = self.pairs().first().ok_or(PracticeError::Over)?;
        if !placements(&self.field).contains(placement) {
            return Err(PracticeError::OutOfReach);
        }
        let fired = place(&self.field, pair, placement);
        (self.last_field, self.field, self.placed) = (self.field, fired, self.placed + 1);
        self.last_chain = self.field.resolve();
        self.best = self.best.max(self.last_chain.length);
        let was_hit = self.trade_garbage();
        self.verdict = self.judge(&fired, was_hit);
        self.take_pair();
        Ok(if self.last_chain.length > 0 { fired.pops().collect() } else { Vec::new() })
    }

    /// Practice never ends, and after a failure the player carries on by undoing a pair.
    fn is_over(&self) -> bool {
        self.verdict == Some(Verdict::Passed)
    }

    fn report(&self) -> Value {
        let mut report = json!({
            "field": self.field.to_string(),
            "pairs": write_pairs(&self.pairs()),
            "best_chain": self.best,
            "potential": Potential::links(&self.field),
            "waiting": self.waiting,
        });
        if let Some((lesson, _)) = self.setup.lesson {
            (report["lesson"], report["solved"]) = (lesson.name().into(), self.is_over().into());
        }
        report
    }
}
