//! Describes a field to the network, as the answers to a fixed list of questions. Each possible answer is an
//! input of its own. No question depends on which colour is which.
//!
//! A *spare* is a blob that the field's main chain would leave. After any change here, the network must be
//! trained again.

use std::ops::Range;

use super::survey::Survey;
use super::{WIDTH, count, near_misses, small_groups};
use crate::games::chains::ai::reach::open_columns;
use crate::games::chains::ai::trigger::each_trigger;
use crate::games::chains::rules::Colours;
use crate::games::chains::rules::field::{Field, POP_SIZE, Plane};

pub(super) const COLOURS: Colours = Colours::Four;

/// The input that is on for one question.
pub struct Input {
    pub index: usize,
    /// The inputs for all the answers to that question.
    pub choices: Range<usize>,
    /// Whether the answers are amounts, so that neighbouring inputs mean nearly the same.
    pub is_amount: bool,
}

/// Numbers the inputs in the order in which the questions are asked.
struct Answers<Visit> {
    visit: Visit,
    next: usize,
}

impl<Visit: FnMut(Input)> Answers<Visit> {
    #[inline(always)]
    fn give(&mut self, answer: i32, choices: i32, is_amount: bool) {
        let first = self.next;
        self.next += choices as usize;
        (self.visit)(Input { index: first + answer as usize, choices: first..self.next, is_amount });
    }

    /// Gives an amount, which is held between 0 and `most`.
    #[inline(always)]
    fn amount(&mut self, amount: i32, most: i32) {
        self.give(amount.clamp(0, most), most + 1, true);
    }

    /// Gives two small numbers, each with its greatest value, as one answer.
    #[inline(always)]
    fn both(&mut self, (first, most_first): (i32, i32), (second, most_second): (i32, i32)) {
        let answer = first.clamp(0, most_first) * (most_second + 1) + second.clamp(0, most_second);
        self.give(answer, (most_first + 1) * (most_second + 1), false);
    }
}

/// What several groups of questions need to know about a field.
struct Facts<'a> {
    field: &'a Field,
    heights: [i32; WIDTH],
    open: Plane,
    survey: Survey,
    spares: Plane,
    /// The spares in groups that touch an empty cell which a pair can reach.
    exposed: Plane,
    /// The blobs in groups of two or three.
    joined: Plane,
    in_threes: Plane,
}

/// Visits the inputs that are on, and returns the points of the field's main chain.
#[inline(always)]
pub(super) fn each_input(field: &Field, visit: impl FnMut(Input)) -> u32 {
    let open = open_columns(field) & field.visible();
    let survey = Survey::of(field, COLOURS, open);
    let spares = survey.spares() & field.occupied();
    let joins = field.joins();
    let [joined, middles, _] = joins.degrees();
    let exposed = joins.grow(joins.grow(spares & (open - field.occupied()).neighbours())) & spares;
    let (heights, in_threes) = (field.heights().map(i32::from), joins.grow(middles));
    let facts = Facts { field, heights, open, survey, spares, exposed, joined, in_threes };
    let mut answers = Answers { visit, next: 0 };
    facts.columns(&mut answers);
    facts.trigger(&mut answers);
    facts.chain(&mut answers);
    facts.spares(&mut answers);
    facts.whole(&mut answers);
    facts.survey.main.points
}

impl Facts<'_> {
    #[inline(always)]
    fn columns(&self, answers: &mut Answers<impl FnMut(Input)>) {
        let (main, heights) = (&self.survey.main, &self.heights);
        // A column that could set off what the main chain leaves is a place to add a last link.
        let mut tail_nearness = [0; WIDTH];
        each_trigger(
            &main.rest,
            COLOURS,
            self.open,
            #[inline(always)]
            |trigger, _| {
                let nearness = &mut tail_nearness[usize::from(trigger.column)];
                *nearness = (*nearness).max(POP_SIZE as i32 - i32::from(trigger.blobs));
            },
        );
        let tops = self.field.occupied().gap().down();
        let (joined_tops, tops_in_threes) =
            ((tops & self.joined).columns(), (tops & self.in_threes).columns());
        let (used, spares) = ((self.field.occupied() - self.spares).bits(), main.rest.heights());
        let mut buried = 0;
        for column in 0..WIDTH {
            let highest_used = (u16::BITS - ((used >> (16 * column)) as u16).leading_zeros()) as i32;
            let spares_on_top = heights[column] - highest_used;
            let spares_under = (i32::from(spares[column]) - spares_on_top).max(0);
            buried += spares_under;
            answers.amount(heights[column], 13);
            answers.both((spares_on_top, 5), (spares_under, 2));

            let (links, blobs) = self.survey.by_column[column];
            let nearness_to_main = match main.links as i32 - links {
                0 => 3,
                _ if links <= 1 => 0,
                ..=2 => 2,
                _ => 1,
            };
            answers.both((nearness_to_main, 3), (blobs, 3));
            let top_joins = (joined_tops >> column & 1) + (tops_in_threes >> column & 1);
            answers.both((tail_nearness[column], 3), (top_joins.into(), 2));
        }
        for column in 1..WIDTH {
            answers.amount(4 + heights[column] - heights[column - 1], 8);
        }
        answers.amount(buried, 11);
    }

    /// Asks how easily the main chain can be fired, or given more links at its front.
    #[inline(always)]
    fn trigger(&self, answers: &mut Answers<impl FnMut(Input)>) {
        let (field, trigger) = (self.field, self.survey.main.trigger);
        let (column, blobs) = (usize::from(trigger.column), i32::from(trigger.blobs));
        let height = self.heights[column];
        // Each column has its own run of heights.
        answers.amount(12 * column as i32 + height.min(11), 12 * WIDTH as i32 - 1);
        answers.both((blobs - 1, 2), (i32::from(field.rows().visible()) - height - blobs, 5));
        // A wall has an answer of its own, above those for the steps.
        let step = |to: usize| (self.heights.get(to).map_or(6, |other| (2 + other - height).min(5)), 6);
        answers.both(step(column.wrapping_sub(1)), step(column + 1));

        let first_link = self.survey.pops().first().copied().unwrap_or_default();
        let own = Plane::column(trigger.column);
        let reaches = |side: Plane| i32::from(!(first_link & side).is_empty());
        let is_large = i32::from(first_link.count() > POP_SIZE);
        answers.both((reaches(own.left()) + 2 * reaches(own.right()) + 4 * is_large, 7), (blobs - 1, 2));
        answers.amount(count(field.occupied() - first_link.under() - first_link), 11);
        let near = own | own.left() | own.right();
        let alike = self.spares & field.colour(trigger.colour);
        answers.both((count(alike & near), 2), (count(self.exposed & near), 5));
    }

    /// Asks how long and how thrifty the main chain is, where it ends, and what other ways there are into it.
    #[inline(always)]
    fn chain(&self, answers: &mut Answers<impl FnMut(Input)>) {
        let survey = &self.survey;
        let links = survey.main.links as i32;
        answers.amount(links, 18);
        let (extras, earliness) = survey.extras();
        answers.amount(extras, 19);
        answers.amount((earliness + 3) / 4, 27);
        let last_link = survey.pops().last().copied().unwrap_or_default();
        let columns = last_link.columns();
        answers.both((columns.trailing_zeros() as i32, 5), (columns.count_ones() as i32 - 1, 3));
        answers.amount(count(last_link) - POP_SIZE as i32, 9);
        let next_length = (survey.lengths & !(1 << links)).checked_ilog2();
        let mut colours = 0;
        for &colour in COLOURS.list() {
            colours += i32::from(survey.by_colour[colour.index()] + 1 >= links);
        }
        answers.both((next_length.map_or(0, |length| links - length as i32), 5), (colours - 1, 2));
    }

    /// Asks how near the spares are to making links, both now and after the main chain.
    #[inline(always)]
    fn spares(&self, answers: &mut Answers<impl FnMut(Input)>) {
        let (exposed, rest) = (self.exposed, &self.survey.main.rest);
        answers.amount(count(self.spares), 23);
        answers.amount(count(self.spares - exposed), 13);
        let exposed_twos = count((exposed & self.joined) - self.in_threes) / 2;
        answers.both((exposed_twos, 4), (count(exposed & self.in_threes) / 3, 3));
        let (twos, threes) = small_groups(rest.joins());
        answers.both((twos, 4), (threes, 3));
        let (diagonals, sandwiches) = near_misses(rest);
        answers.amount(diagonals, 6);
        answers.amount(sandwiches, 4);
        let mut commonest = 0;
        for &colour in COLOURS.list() {
            commonest = commonest.max(count(rest.colour(colour)));
        }
        answers.amount(commonest, 8);
    }

    /// Asks how full the field is, and how well its blobs are joined.
    #[inline(always)]
    fn whole(&self, answers: &mut Answers<impl FnMut(Input)>) {
        let (field, joins) = (self.field, self.field.joins());
        answers.amount(count(field.occupied()) / 2, 39);
        answers.amount(count(self.open - field.occupied()), 19);
        answers.amount(count(field.visible() - field.occupied() - self.open), 5);
        let (twos, threes) = small_groups(joins);
        answers.amount(twos, 13);
        answers.amount(threes, 15);
        answers.amount(count(joins.right), 23);
        let (diagonals, sandwiches) = near_misses(field);
        answers.amount(diagonals, 23);
        answers.amount(sandwiches, 15);
    }
}
