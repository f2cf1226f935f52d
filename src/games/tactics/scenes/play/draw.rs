//! The battle screen: its board, card and buttons.

use super::animation::Effect;
use super::card::Card;
use super::control::Control;
use super::controller::Hint;
use super::cue::Cue;
use super::layout::{Layout, TOOL_COUNT};
use super::{BattleScene, Ending, motion, panel, sheets};
use crate::games::tactics::scenes::shared::{battlefield, links, words};
use crate::games::tactics::study::Origin;
use crate::play::text::texts;
use crate::ui::words::{HINT, MORE, REPLAY, RESULT, UNDO};
use crate::ui::{Button, Cut, Frame, Icon, Rect, Request, Ui, Vec2, draw_paw, is_low};

texts! {
    DANGER: "Danger", "きけん";
    EDIT: "Edit", "編集";
    AIM: "Act on a friend or the ground", "味方や地面に行動する";
    SKIP: "Skip", "とばす";
}

impl BattleScene {
    pub(super) fn draw_screen(&self, ui: &mut Ui<Control>) {
        let frame = Frame::new(ui.safe, TOOL_COUNT);
        let layout = Layout::new(&frame, self.controller.board().map());
        frame.draw_header(ui, &words::TITLE);
        // On a low screen the result lies over the goal, whose top would show above it.
        let is_goal_hidden =
            is_low(ui.safe) && matches!(self.ending, Ending::Showing(since) if ui.has_come(since));
        ui.faded(if is_goal_hidden { 0.0 } else { 1.0 }, |ui| {
            panel::draw_goal(ui, frame.banner, self.controller.battle(), self.controller.hint_cost());
        });
        let taught_square = self.draw_board(ui);
        let (controller, preview) = (&self.controller, &self.controller.preview);
        let aim = Button::new(Control::Aim, AIM).chosen(preview.selection.aiming);
        let aim = if controller.cue() == Some(Cue::Aim) { aim.primary() } else { aim };
        let result = match (self.ending, controller.battle().outcome()) {
            (Ending::Showing(since), Some(outcome)) if ui.has_come(since) => {
                Some(sheets::result(self, outcome, since, ui.safe))
            }
            _ => None,
        };
        // The card's top would show above the result.
        if result.is_none() {
            Card::of(controller).draw(ui, layout.card, preview.can_aim.then_some(aim));
        }
        // Until the enemies have been seen to move, what they will do next is not given away.
        ui.faded(if controller.is_enemy_turn() { 0.0 } else { 1.0 }, |ui| {
            layout
                .roster
                .filter(|_| !controller.battle().is_over())
                .inspect(|&rect| panel::draw_roster(ui, rect, preview));
            if !controller.battle().is_over() && !controller.is_replaying() {
                panel::draw_cost(ui, layout.cost, preview);
            }
        });
        self.main_button().draw(ui, layout.end);
        layout.zoom.inspect(|&rect| {
            Button::draw_row(ui, &self.view.zoom_buttons().map(|it| it.map(Control::Map)), rect, 4.0)
        });
        if result.is_none() || layout.seats.bottom() <= layout.board.center().y {
            // On the card it would hide a tip or a preview, but while the enemies act nothing there is needed.
            let below = Rect { y: layout.seats.bottom() + 8.0, h: 52.0, ..layout.seats };
            let beside = if frame.wide {
                Some(below)
            } else {
                controller.is_enemy_turn().then(|| layout.card.inset(6.0))
            };
            self.captains.draw(ui, layout.seats, beside);
        }
        match result {
            Some(sheet) => frame.draw_result(ui, sheet),
            None => frame.draw_tools(ui, &self.tools()),
        }
        let is_taught = controller.lesson.is_some() && matches!(controller.hint, Hint::None);
        let taught = match controller.cue().filter(|_| is_taught && !controller.animation.is_running()) {
            Some(Cue::Square(_)) => taught_square,
            Some(Cue::End) => Some(layout.end.at(0.8, 0.6)),
            _ => None,
        };
        if let Some(at) = taught {
            let step = (
                controller.session.record().actions().len(),
                preview.selection.unit,
                preview.selection.plan.is_some(),
            );
            draw_paw(ui, step, at, at);
        }
    }

    fn tools(&self) -> [Button<Control>; TOOL_COUNT] {
        let controller = &self.controller;
        let (session, must_go_back) = (&controller.session, controller.cue() == Some(Cue::GoBack));
        let way_back = |button: Button<Control>| if must_go_back { button.primary() } else { button };
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT);
        [
            way_back(Button::tool(Control::Undo, Icon::Undo, UNDO)).enabled(controller.can_undo()),
            match controller.hint {
                _ if session.state().is_over() => Button::tool(Control::Replay, Icon::Play, REPLAY),
                Hint::None | Hint::NoWin(_) => hint,
                _ => hint.chosen(true),
            },
            Button::tool(Control::Danger, Icon::Eye, DANGER).chosen(controller.all_reach),
            way_back(Button::tool(Control::Retry, Icon::Again, sheets::RETRY))
                .enabled(!session.record().actions().is_empty()),
            match session.setup().origin() {
                Origin::Custom => Button::tool(Control::Edit, Icon::Pencil, EDIT).named(sheets::EDIT),
                _ => Button::tool(links::LADDER, Icon::Ladder, words::BATTLES),
            },
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    fn main_button(&self) -> Button<Control> {
        let (controller, end) = (&self.controller, Button::new(Control::End, sheets::END_TURN));
        match controller.battle().outcome() {
            _ if controller.is_replaying() => Button::new(Control::StopReplay, RESULT).icon(Icon::Fast),
            _ if controller.is_enemy_turn() => Button::new(Control::End, SKIP).icon(Icon::Fast),
            // The tap that skips a last enemy turn must not land on a way out of the result.
            Some(_) if self.ending != Ending::Closed => end.enabled(false),
            Some(outcome) if outcome.is_win() => sheets::next_button(controller).primary(),
            Some(_) => Button::new(Control::Retry, sheets::RETRY).primary(),
            None if controller
                .cue()
                .map_or(controller.battle().unused().next().is_none(), |cue| cue == Cue::End) =>
            {
                end.primary()
            }
            None => end,
        }
    }

    /// Returns where the paw is to tap, if a square is being pointed out.
    fn draw_board(&self, ui: &mut Ui<Control>) -> Option<Vec2> {
        let mut cued = None;
        let (controller, pointed) = (&self.controller, self.view.pointed());
        let (selection, animation) = (controller.selection(), &controller.animation);
        let opened = ui.entrance(("chosen", selection.unit, selection.looking), 0.25);
        let sliding = animation.effects.iter().any(|(effect, _)| matches!(effect, Effect::Return(..)));
        self.view.draw(ui, animation.board.map(), |ui, grid| {
            if animation.is_running() || sliding {
                motion::draw(ui, grid, animation);
            } else {
                battlefield::draw(ui, grid, &controller.preview, pointed, opened);
                if let Some(Cue::Square(at)) = controller.cue() {
                    cued = Some(grid.rect(at).at(0.72, 0.74));
                    let has_paw = !matches!(controller.hint, Hint::Shown { .. });
                    battlefield::point_at(
                        ui,
                        grid,
                        controller.board(),
                        at,
                        has_paw || selection.plan.is_some_and(|plan| plan.key() == at),
                    );
                }
            }
            motion::draw_effects(ui, grid, animation);
        });
        let first = controller.board().units().find(|unit| unit.can_act()).map(|unit| unit.square);
        ui.part(Control::Map, |ui| self.view.targets(ui, first, |at| controller.preview.name(at)));
        cued
    }
}
