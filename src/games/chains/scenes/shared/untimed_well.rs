//! A well in which pairs are placed with no clock, as in practice, the lessons and the puzzles.

use super::chain_animation::ChainAnimation;
use super::held_pair::{HeldPair, PairControl, Steer};
use super::study_layout::StudyLayout;
use crate::games::chains::art::Grid;
use crate::games::chains::rules::field::{Fall, Field, Pop, Rows};
use crate::games::chains::rules::{Pair, Placement, place};
use crate::play::Text;
use crate::ui::{
    Button, Canvas, Confetti, Context, Control, Cut, Frame, Ink, Input, Key, Rect, Sheet, Ui, sound,
};

/// Whether the result of an attempt that has ended is on screen.
#[derive(Clone, Copy, Default, PartialEq)]
enum Ending {
    /// The last pair was just placed, and its chain is still being watched.
    Awaited,
    #[default]
    Shown,
    Closed,
}

#[derive(Default)]
pub struct UntimedWell {
    pub held_pair: HeldPair,
    pub layout: StudyLayout,
    ending: Ending,
    animation: ChainAnimation,
    confetti: Option<Confetti>,
}

/// How the cells that `after` has and `before` lacks come down from the hidden row.
fn arrivals(before: &Field, after: &Field) -> Vec<Fall> {
    let (from, heights) = (after.rows().visible(), before.heights());
    let new = after.cells().filter(|(spot, _)| spot.row >= heights[usize::from(spot.column)]);
    new.map(|(spot, cell)| Fall { cell, column: spot.column, from, to: spot.row }).collect()
}

impl UntimedWell {
    /// What a button or a finger on the well asks for.
    pub fn read(&mut self, input: &Input<PairControl>, field: &Field, cx: &mut Context) -> Option<Steer> {
        self.held_pair.read(input, self.layout.grid, field, cx)
    }

    /// For a key that steers: what it asks for, which is nothing if it is a turn or a drop that is held down.
    pub fn key(key: &Key, cx: &mut Context) -> Option<Option<Steer>> {
        let steer = HeldPair::key(key, cx)?;
        Some((!key.repeat || matches!(steer, Steer::Shift(_))).then_some(steer))
    }

    /// Skips any chain that is playing, and moves the pair. Returns its placement if it is to be dropped.
    pub fn steer(&mut self, steer: Option<Steer>, field: &Field, cx: &mut Context) -> Option<Placement> {
        let steer = steer?;
        if self.popping().is_some() {
            self.animation.skip();
        }
        self.held_pair.steer(steer, field, cx);
        (steer == Steer::Drop).then(|| self.held_pair.placement(field))
    }

    pub fn take_next_pair(&mut self) {
        self.animation.skip();
        self.held_pair.deal();
        self.ending = Ending::Awaited;
    }

    /// Plays the pair's fall, its chain, and any garbage that leads to the field `after`.
    pub fn show_drop(
        &mut self,
        [before, after]: [&Field; 2],
        pair: Pair,
        placement: Placement,
        cx: &Context,
    ) {
        let placed = place(before, pair, placement);
        let is_steered = self.held_pair.placement(before) == placement;
        let falls = if is_steered { self.held_pair.falls(pair, before) } else { arrivals(before, &placed) };
        let pops: Vec<Pop> = placed.pops().collect();
        self.take_next_pair();
        self.animation.fall(falls, placed, cx);
        self.animation.pop(&pops, cx);
        let garbage = arrivals(&pops.last().map_or(placed, |pop| pop.after), after);
        if !garbage.is_empty() {
            self.animation.fall(garbage, *after, cx);
        }
    }

    /// The link that is popping, or the first that is about to.
    pub fn popping(&self) -> Option<&Pop> {
        self.animation.link()
    }

    /// Whether an attempt that has ended has had its last chain watched.
    pub fn is_settled(&self) -> bool {
        self.ending != Ending::Awaited
    }

    /// Whether the result of an attempt that has ended is on screen.
    pub fn shows_result(&self) -> bool {
        self.ending == Ending::Shown
    }

    pub fn close_result(&mut self) {
        self.ending = Ending::Closed;
    }

    /// `tools` is the number of buttons on the toolbar.
    pub fn update(&mut self, rows: Rows, tools: usize, cx: &mut Context) {
        self.layout = StudyLayout::new(&Frame::new(cx.safe, tools), rows);
        self.animation.update(cx);
    }

    /// Shows the result of an attempt that has ended, once all is still. Returns whether that was just now.
    pub fn reveal_ending(&mut self, is_won: bool, cx: &mut Context) -> bool {
        let is_due = self.ending == Ending::Awaited && !self.animation.is_running();
        if is_due {
            (self.ending, self.confetti) = (Ending::Shown, is_won.then(|| Confetti::new(cx, 0.0)));
            cx.play(if is_won { sound::WIN } else { sound::REFUSE });
        }
        is_due
    }

    /// Draws the header and the task, and returns the frame for a toolbar of so many buttons.
    pub fn draw_frame<C: Clone>(ui: &mut Ui<C>, tools: usize, title: &Text, task: Text) -> Frame {
        let (frame, ink) = (Frame::new(ui.safe, tools), Ink::new(17.0, ui.theme.ink));
        frame.draw_header(ui, title);
        ui.text(task, frame.banner.pad(0.0, 1.0), ink);
        frame
    }

    /// `marks` draws between the field and the pair in hand.
    pub fn draw(
        &self,
        ui: &mut Ui<PairControl>,
        field: &Field,
        in_hand: Option<Pair>,
        marks: impl FnOnce(&mut Canvas, Grid),
    ) {
        let grid = self.layout.grid;
        self.animation.draw(ui, grid, field);
        HeldPair::offer_well(ui, grid, field);
        marks(ui, grid);
        in_hand.inspect(|&pair| self.held_pair.draw(ui, grid, pair, field));
    }

    /// The top three rows, where the pair in hand is steered.
    pub fn steering_rows(&self) -> Rect {
        Rect { h: 3.0 * self.layout.grid.side(), ..self.layout.grid.rect }
    }

    /// The layout, with only as much of the side as the steering buttons leave.
    pub fn above_buttons(&self) -> StudyLayout {
        let mut layout = self.layout;
        layout.take_rows(1);
        layout.take_buttons::<4>();
        layout
    }

    pub fn draw_buttons(&self, ui: &mut Ui<PairControl>, enabled: bool) {
        let mut layout = self.layout;
        let (drop, [a, b, c, d]) = (layout.take_rows(1), layout.take_buttons());
        HeldPair::draw_buttons(ui, [a, b, c, d, drop], enabled);
    }

    pub fn draw_tools_or_result<C: Control>(
        &self,
        ui: &mut Ui<C>,
        frame: &Frame,
        tools: &[Button<C>],
        result: Option<Sheet<C>>,
        is_won: bool,
    ) {
        match result {
            // The result takes the toolbar's place, so that no button lies out of reach under it.
            Some(result) if frame.wide || is_won => frame.draw_result(ui, result),
            // After a miss, the result floats at the top, so that the blobs still show what went wrong.
            Some(result) => {
                frame.draw_tools(ui, tools);
                result.draw_floating(ui, frame.stage, 0.0);
            }
            None => frame.draw_tools(ui, tools),
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }
}
