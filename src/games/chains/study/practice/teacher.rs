//! Advice for practice and the tests: the next placements in the player's form, and why.

use super::{Effect, Practice, Verdict};
use crate::games::chains::ai::{Adviser, Form, Style, Weights};
use crate::games::chains::rules::field::{COLUMNS, Field};
use crate::games::chains::rules::{Pair, Placement, Skyline, placements};
use crate::games::chains::study::school::LessonGoal;
use crate::games::chains::study::{Move, Potential};
use crate::play::{Game, Step, Thinker};

/// A form is given up once the field has this many blobs outside it and it is still unfinished.
const MOST_BLOBS_ASTRAY: u32 = 14;
/// Another form must have this many more blobs in place to be taken for the player's instead of the chosen one.
const LEAD_OVER_CHOSEN: u32 = 5;
/// Three searches run for one piece of advice, so each is narrower than the strongest builder's.
const WIDTH: usize = 20;
/// Under attack, the chain is planned to be ready so many pairs early, since its colour may be slow to come.
const PAIRS_IN_RESERVE: usize = 5;

/// The form that a player is building: the one with the most blobs in place, unless the chosen one is close.
pub fn form_in(field: &Field, chosen: Form) -> Option<Form> {
    let progress = |form: Form| {
        let missing = form.fit(field)?.missing();
        let placed = form.size() - missing;
        let is_given_up = missing > 0 && field.coloured().count() - placed >= MOST_BLOBS_ASTRAY;
        let lead = if form == chosen { LEAD_OVER_CHOSEN } else { 0 };
        (!is_given_up).then_some(((missing == 0, placed + lead, form == chosen), form))
    };
    Form::ALL.into_iter().filter_map(progress).max_by_key(|&(rank, _)| rank).map(|(_, form)| form)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The placements end in a chain of so many links.
    Fires(u32),
    Digs,
    /// One group pops, and no chain.
    Tidies,
    FinishesForm(Form),
    /// The longest chain in the field grows to so many links.
    Lengthens(u32),
    BuildsForm(Form),
    /// The first pair joins its own colour.
    Joins,
    /// The chain of so many links stays whole.
    Spares(u32),
    /// The placements pay off only with pairs that cannot be seen yet.
    Prepares,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// One to three pairs, from the one in hand. Only the last may pop anything.
    pub steps: Vec<(Pair, Placement)>,
    pub reason: Reason,
    /// The form that the plan keeps to.
    pub form: Option<Form>,
}

/// Answers `None` if no pair can be placed.
pub struct Teacher {
    start: Practice,
    form: Option<Form>,
    /// The state after `steps`.
    state: Practice,
    steps: Vec<(Pair, Placement)>,
    adviser: Option<Adviser>,
}

impl Teacher {
    /// `chosen` is the form to advise when neither a lesson nor the field says otherwise.
    pub fn new(practice: &Practice, chosen: Form) -> Self {
        let form = match practice.setup.lesson {
            Some((lesson, _)) if matches!(practice.goal(), Some(LessonGoal::Chain(_, Some(_)))) => {
                lesson.form()
            }
            Some((lesson, _)) => lesson.form().and_then(|form| form_in(&practice.field, form)),
            None => form_in(&practice.field, chosen),
        };
        Self { start: practice.clone(), form, state: practice.clone(), steps: Vec::new(), adviser: None }
    }

    /// The pairs that the player can see now and that the plan has not placed yet.
    fn pairs(&self) -> Vec<Pair> {
        self.start.pairs().split_off(self.steps.len())
    }

    fn style(&self) -> Style {
        // A learner should see the form first, and a trigger that needs few blobs.
        let weights = Weights {
            form_missing: 3 * Weights::READY.form_missing,
            form_spoilt: 5 * Weights::READY.form_spoilt,
            ..Weights::READY
        };
        let style = Style { width: WIDTH, form: self.form, weights, uses_network: false, ..Style::BEST };
        match self.state.goal() {
            Some(LessonGoal::Dig) => {
                let weights = Weights { link: 0, garbage: 4 * weights.garbage, ..weights };
                Style { depth: 4, futures: 2, weights, ..style }
            }
            _ if self.state.waiting >= COLUMNS.into() => {
                let left = self.state.pairs_to_fall() as usize;
                let back = if let Some(LessonGoal::Counter(back)) = self.state.goal() { back } else { 0 };
                Style {
                    depth: style
                        .depth
                        .min(left.saturating_sub(PAIRS_IN_RESERVE).max(left.min(PAIRS_IN_RESERVE))),
                    goal: (self.state.waiting + back) * self.state.setup.rate(),
                    form: self.form.filter(|_| left > 2 * PAIRS_IN_RESERVE),
                    ..style
                }
            }
            _ => style,
        }
    }

    /// Adds a step, and returns whether the plan ends with it.
    fn take(&mut self, placement: Placement) -> bool {
        let (pair, cells) = (self.pairs()[0], self.state.field.occupied().count());
        self.state.apply(&Move(placement)).expect("the builder's placements are legal");
        self.steps.push((pair, placement));
        // After a pop or a fall of garbage, later steps could not be drawn on the field as it is now.
        let has_shifted =
            self.state.last_chain.length > 0 || self.state.field.occupied().count() != cells + 2;
        has_shifted || self.pairs().is_empty() || self.state.verdict.is_some()
    }
}

impl Plan {
    /// Works out the reason for some steps, unless there are none.
    fn new(start: &Practice, steps: &[(Pair, Placement)], form: Option<Form>) -> Option<Self> {
        let (&(pair, first), mut end) = (steps.first()?, start.clone());
        for &(_, placement) in steps {
            end.apply(&Move(placement)).ok()?;
        }
        let (before, after) = (&start.field, &end.field);
        let [had, has] = [before, after].map(Potential::links);
        let missing = |form: Form, field| form.fit(field).map_or(u32::MAX, |fit| fit.missing());
        let built = form.filter(|&form| missing(form, after) < missing(form, before));
        let landing = [pair.pivot, pair.partner].into_iter().zip(Skyline::of(before).landing(first));
        let joins = { landing }.any(|(colour, spot)| before.colour(colour).neighbours().has(spot));
        let reason = match (end.last_chain.length, built) {
            (links @ 2.., _) => Reason::Fires(links),
            (1, _) if after.garbage().count() < before.garbage().count() => Reason::Digs,
            (1, _) => Reason::Tidies,
            (_, Some(form)) if missing(form, after) == 0 => Reason::FinishesForm(form),
            (_, Some(form)) => Reason::BuildsForm(form),
            _ if has > had => Reason::Lengthens(has),
            _ if has < had || Effect::of(before, pair, first).breaks() => Reason::Prepares,
            _ if joins => Reason::Joins,
            _ if had > 0 => Reason::Spares(had),
            _ => Reason::Prepares,
        };
        Some(Self { steps: steps.to_vec(), reason, form })
    }

    /// Whether a placement fills the same cells with the same colours as the first step.
    pub fn begins_with(&self, placement: Placement) -> bool {
        let (pair, first) = self.steps[0];
        first == placement || pair.is_double() && first.swapped() == placement
    }

    /// What is left once the first step has led to `now`, with a reason of its own.
    pub fn rest(&self, now: &Practice) -> Option<Self> {
        Self::new(now, &self.steps[1..], self.form)
    }
}

/// A placement that passes the lesson with this pair, or else with so many in all.
fn passing(practice: &Practice, pairs: usize) -> Option<Placement> {
    let after = |placement| {
        let mut next = practice.clone();
        next.apply(&Move(placement)).ok().map(|_| next)
    };
    let all: Vec<(Placement, Practice)> =
        placements(&practice.field).filter_map(|placement| Some((placement, after(placement)?))).collect();
    let now = all.iter().find(|(_, next)| next.verdict == Some(Verdict::Passed));
    let soon = || all.iter().find(|(_, next)| pairs > 1 && passing(next, pairs - 1).is_some());
    now.or_else(soon).map(|&(placement, _)| placement)
}

impl Thinker for Teacher {
    type Answer = Option<Plan>;

    fn step(&mut self, nodes: u32) -> Step<Option<Plan>> {
        let placement = match &mut self.adviser {
            Some(adviser) => match adviser.step(nodes) {
                Step::Working => return Step::Working,
                Step::Done(advice) => advice.map(|advice| advice.placement),
            },
            None => {
                let (pairs, state) = (self.pairs(), &self.state);
                let known = state.deal.map(|deal| deal.placement);
                let known = known.or_else(|| state.goal().and_then(|_| passing(state, pairs.len().min(2))));
                if known.is_none() {
                    let colours = state.setup.colours;
                    self.adviser = Some(Adviser::with_style(&state.field, &pairs, colours, self.style()));
                    return Step::Working;
                }
                known
            }
        };
        self.adviser = None;
        if placement.is_none_or(|placement| self.take(placement)) {
            Step::Done(Plan::new(&self.start, &self.steps, self.form))
        } else {
            Step::Working
        }
    }
}
