//! Draws a custom puzzle or a match record.

use super::session::name;
use super::{Control, CustomPuzzleScene, Hint, NEXT_MOVE, NOT_MET, TOOLS};
use crate::games::chains::art::{self, marks};
use crate::games::chains::rules::Pair;
use crate::games::chains::scenes::shared::untimed_well::UntimedWell;
use crate::games::chains::scenes::shared::{cards, links, verdict, words};
use crate::play::Saving;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::words::{BACK, HINT, UNDO};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Request, Sheet, Ui, square};

texts! {
    TO_START: "To the start", "最初へ";
    AT_THE_END: "{0}. Press Back to step through the moves.", "{0}。「前へ」で手順をたどれます。";
    PAIRS_LEFT: "{0} more {0?pair|pairs}", "あと{0}組";
}

/// The width that a waiting pair takes, from the roomiest to the tightest.
const PAIR_WIDTHS: [f32; 4] = [40.0, 32.0, 24.0, 18.0];
/// A waiting pair's height over its width, with the gap under it.
const PAIR_SHAPE: f32 = 1.9;

/// Draws as many of the waiting pairs as fit, in reading order, under their number.
fn draw_waiting(canvas: &mut Canvas, mut rect: Rect, pairs: &[Pair]) {
    if pairs.is_empty() {
        return cards::draw_queue(canvas, rect, pairs);
    }
    art::panel(canvas, rect, cards::RADIUS);
    canvas.announce(rect, words::next_pairs(&pairs[..pairs.len().min(32)]));
    let ink = Ink::new(13.0, WHITE.with_alpha(0.7));
    canvas.one_line(PAIRS_LEFT.with(&[&pairs.len()]), rect.cut_top(24.0).pad(4.0, 0.0), ink);
    let room = rect.pad(4.0, 2.0);
    let fit = |width: f32| ((room.w / width) as usize, (room.h / (width * PAIR_SHAPE)) as usize);
    let roomy = PAIR_WIDTHS.into_iter().find(|&width| fit(width).0 * fit(width).1 >= pairs.len());
    let width = roomy.unwrap_or(PAIR_WIDTHS[PAIR_WIDTHS.len() - 1]);
    let (across, down) = (fit(width).0.clamp(1, pairs.len()), fit(width).1.max(1));
    let block = Rect { h: room.h.min(down as f32 * width * PAIR_SHAPE), ..room };
    for (index, &pair) in pairs.iter().take(across * down).enumerate() {
        art::pair(canvas, pair, square(block.cell(index, across, down, 0.0).center(), width * 1.6));
    }
}

impl CustomPuzzleScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let attempt = self.attempt();
        let (field, pairs) = (attempt.field(), attempt.pairs());
        let frame = UntimedWell::draw_frame(ui, TOOLS, &name(&attempt.puzzle), self.headline());
        let in_hand = pairs.first().copied().filter(|_| self.can_place());
        ui.part(Control::Pair, |ui| {
            self.well.draw(ui, &field, in_hand, |canvas, grid| {
                if let Hint::Place(placement) = self.hint {
                    marks::suggestion(canvas, grid, &field, pairs[0], placement);
                }
            })
        });
        let layout = self.well.above_buttons();
        draw_waiting(ui, layout.side, &pairs[usize::from(self.can_place())..]);
        ui.part(Control::Pair, |ui| self.well.draw_buttons(ui, !attempt.has_ended()));
        let result = (self.is_judged() && self.well.shows_result()).then(|| self.result());
        if result.is_none() {
            let score = || words::POINTS.with(&[&words::figure(attempt.score.into())]);
            let usual = match attempt.has_ended() {
                true if self.has_goal() => score(),
                true => AT_THE_END.with(&[&score()]),
                false => words::HOW_TO_STEER,
            };
            cards::draw_words(ui, layout.strip, self.remark().unwrap_or(usual));
        }
        self.well.draw_tools_or_result(ui, &frame, &self.tools(), result, self.attempt().is_solved());
    }

    fn result(&self) -> Sheet<'static, Control> {
        let retry = Button::new(Control::Retry, words::RETRY);
        if !self.attempt().is_solved() {
            let buttons = [Button::new(Control::Undo, UNDO), retry.primary()];
            return Sheet::new(words::NOT_QUITE, Control::CloseResult).words(NOT_MET).footer(buttons);
        }
        verdict::verdict(Sheet::new(words::SOLVED, Control::CloseResult), true, self.standing())
            .footer([retry, Button::new(Request::Visit(links::puzzle_list()), words::PUZZLES).primary()])
    }

    fn tools(&self) -> [Button<Control>; TOOLS] {
        let begun = self.placed() > 0;
        let [first, second, third] = match self.has_goal() {
            true => [
                Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(begun || self.session.can_take_back()),
                Button::tool(Control::Retry, Icon::Again, words::RETRY).enabled(begun),
                Button::tool(Control::Hint, Icon::Hint, HINT).enabled(self.can_place()),
            ],
            false => [
                Button::tool(Control::Retry, Icon::Again, TO_START).enabled(begun),
                Button::tool(Control::Undo, Icon::Back, BACK).enabled(begun),
                Button::tool(Control::Forward, Icon::Next, NEXT_MOVE).enabled(self.next_move().is_some()),
            ],
        };
        [first, second, third, Button::share_tool(), Button::more_tool()]
    }
}
