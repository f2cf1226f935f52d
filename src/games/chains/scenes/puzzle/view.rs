//! Draws a puzzle.

use super::session::name;
use super::{Control, Hint, PuzzleScene, TOOLS, task};
use crate::games::chains::art::{self, GOLD, marks};
use crate::games::chains::scenes::shared::study_layout::GAP;
use crate::games::chains::scenes::shared::untimed_well::UntimedWell;
use crate::games::chains::scenes::shared::{cards, links, verdict, words};
use crate::games::chains::study::puzzles::{self, Attempt};
use crate::play::Saving;
use crate::play::text::texts;
use crate::ui::records::draw_stars;
use crate::ui::theme::WHITE;
use crate::ui::words::{HINT, NEXT, UNDO};
use crate::ui::{Button, Cut, Icon, Ink, Rect, Request, Sheet, Ui, around, vec2};

texts! {
    ALL_SOLVED: "All thirty solved!", "全問クリア！";
    YOU_MADE: "{0}-chain! You have solved {1} of {2}.", "{0}連鎖。クリアは{2}問中{1}問です。";
    YOU_FIRED: "{0}-chain!", "{0}連鎖！";
}

impl PuzzleScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let Attempt { field, pairs, puzzle, .. } = *self.attempt();
        let frame = UntimedWell::draw_frame(ui, TOOLS, &words::PUZZLES, task(puzzle));
        let in_hand = pairs.first().copied().filter(|_| self.can_place());
        ui.part(Control::Pair, |ui| {
            self.well.draw(ui, &field, in_hand, |canvas, grid| {
                if let Hint::Place(placement) = self.hint {
                    marks::suggestion(canvas, grid, &field, pairs[0], placement);
                }
            })
        });
        self.draw_side(ui);
        let result = (self.is_judged() && self.well.shows_result()).then(|| self.result());
        if result.is_none() {
            cards::draw_words(ui, self.well.layout.strip, self.remark());
        }
        self.well.draw_tools_or_result(ui, &frame, &self.tools(), result, self.attempt().is_solved());
    }

    fn draw_goal(&self, ui: &mut Ui<Control>, rect: Rect) {
        let puzzle = self.attempt().puzzle;
        art::panel(ui, rect, 14.0);
        let size = (rect.w * 0.2).min(rect.h * 0.28).min(36.0).floor();
        let line = |rise: f32| rect.pad(3.0, 0.0).offset(vec2(0.0, -size * rise));
        let small = (size * 0.66).floor();
        ui.text(name(puzzle), line(1.1), Ink::new(small, WHITE));
        ui.text(words::N_CHAIN.with(&[&puzzle.goal]), line(0.05), Ink::new(size, GOLD));
        if puzzle.seed.is_some() {
            return draw_stars(
                ui,
                around(line(-1.1).center(), vec2(2.4, 0.8) * size),
                self.session.notes().count().into(),
            );
        }
        ui.text(puzzle.chapter.title(), line(-1.05), Ink::new((size * 0.6).floor(), WHITE.with_alpha(0.7)));
    }

    fn draw_side(&self, ui: &mut Ui<Control>) {
        let (layout, in_hand) = (self.well.above_buttons(), self.can_place());
        let waiting = self.attempt().pairs.get(usize::from(in_hand)..).unwrap_or_default();
        let cards = 1 + usize::from(self.attempt().puzzle.pairs.len() > 1);
        let (across, down) = if layout.broad { (cards, 1) } else { (1, cards) };
        self.draw_goal(ui, layout.side.cell(0, across, down, GAP));
        let queue = layout.side.cell(1, across, down, GAP);
        if cards > 1 {
            cards::draw_queue(ui, queue, waiting);
        }
        if !waiting.is_empty() {
            ui.announce(queue, words::next_pairs(waiting));
        }
        ui.part(Control::Pair, |ui| self.well.draw_buttons(ui, !self.attempt().has_ended()));
    }

    fn result(&self) -> Sheet<'static, Control> {
        let Attempt { best, puzzle, .. } = *self.attempt();
        if !self.attempt().is_solved() {
            let buttons =
                [Button::new(Control::Undo, UNDO), Button::new(Control::Retry, words::RETRY).primary()];
            return Sheet::new(words::NOT_QUITE, Control::CloseResult)
                .words(self.shortfall())
                .footer(buttons);
        }
        let (count, all) = (self.solved.count(), puzzles::all().len());
        // Neither a puzzle made from a seed nor a solution from somebody's link adds to the count.
        let counts = puzzle.seed.is_none() && self.solved.has(puzzle);
        let title = if counts && count == all { ALL_SOLVED } else { words::SOLVED };
        let words = if counts { YOU_MADE } else { YOU_FIRED }.with(&[&best, &count, &all]);
        verdict::verdict(Sheet::new(title, Control::CloseResult), true, words)
            .footer([
                Button::new(Request::Visit(links::puzzle_list()), words::PUZZLES),
                Button::new(Control::Next, NEXT).primary(),
            ])
            .leading_to_daily(self.session.has_won_daily())
    }

    fn tools(&self) -> [Button<Control>; TOOLS] {
        let begun = !self.session.record().actions().is_empty();
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(begun || self.session.can_take_back()),
            Button::tool(Control::Retry, Icon::Again, words::RETRY).enabled(begun),
            match self.is_judged() && self.attempt().is_solved() {
                true => Button::tool(Control::Next, Icon::Next, NEXT),
                false => Button::tool(Control::Hint, Icon::Hint, HINT).enabled(self.can_place()),
            },
            Button::tool(Request::Visit(links::puzzle_list()), Icon::Puzzle, words::PUZZLES),
            Button::share_tool(),
            Button::more_tool(),
        ]
    }
}
