//! The battle screen: its board, card and panels, round the buttons that each screen supplies.

use super::animation::Effect;
use super::card::Card;
use super::control::BattleControl;
use super::layout::{Layout, TOOL_COUNT};
use super::view::{BattleView, Ending};
use super::{describe, effects, goal, motion, roster, stakes, turn_cost};
use crate::games::tactics::rules::Square;
use crate::games::tactics::scenes::shared::battlefield;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Button, Control, Cut, Frame, Icon, Rect, Sheet, Target, Ui, Vec2, draw_paw, is_low};

texts! {
    END_TURN: "End turn", "ターン終了";
    DANGER: "Danger", "きけん";
    AIM: "Act on a friend or the ground", "味方や地面に行動する";
    SKIP: "Skip", "とばす";
}

/// What a lesson or a hint wants pressed next.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Square(Square),
    Aim,
    End,
    /// Undo or Retry.
    GoBack,
}

/// What a lesson or a hint adds to the screen.
#[derive(Default)]
pub struct Advice {
    pub cue: Option<Cue>,
    /// If a paw is to tap on the cue, a number that changes with each step of the lesson.
    pub lesson_step: Option<usize>,
    /// What the hints taken so far have cost.
    pub hint_cost: Option<Text>,
}

/// What a screen supplies to the battle that it shows.
pub struct Surround<'a, C> {
    pub title: Text,
    pub card: Card,
    pub advice: Advice,
    /// The button that takes End turn's place, if any does.
    pub main: Option<Button<C>>,
    /// At most six.
    pub tools: Vec<Button<C>>,
    pub result: Option<Sheet<'a, C>>,
    /// What the "?" and the village's hearts press, if the screen has rules of its own.
    pub help: Option<C>,
    pub wrap: fn(BattleControl) -> C,
}

impl BattleView {
    /// When the result came up, if it is showing.
    pub fn result_since<C>(&self, ui: &Ui<C>) -> Option<f64> {
        match self.ending {
            Ending::Showing(since) if ui.has_come(since) => Some(since),
            _ => None,
        }
    }

    pub fn danger_button(&self) -> Button<BattleControl> {
        Button::tool(BattleControl::Danger, Icon::Eye, DANGER).chosen(self.all_reach)
    }

    /// The status of a battle that goes on, with this card showing.
    pub fn status(&self, card: &Card) -> Text {
        let card = card.spoken(self);
        if self.is_enemy_turn() {
            return card;
        }
        let turn = describe::sentence(&describe::turn(self.battle()));
        self.report.iter().chain([&card]).fold(turn, |all, next| all.then(next))
    }

    pub fn draw<C: Control>(&self, ui: &mut Ui<C>, surround: Surround<C>) {
        let Surround { title, card, advice, main, tools, result, help, wrap } = surround;
        let frame = Frame::new(ui.safe, TOOL_COUNT);
        let layout = Layout::new(&frame, self.battle());
        match help.zip(layout.stakes) {
            Some((help, mut rect)) => {
                let hearts = stakes::cut_village(&mut rect, self.battle());
                ui.target(Target::surface(help.clone(), hearts.pad(0.0, -4.0)));
                frame.draw_header_with(ui, &title, Frame::own_help(help));
            }
            None => frame.draw_header(ui, &title),
        }
        // The card's top would show above the result.
        let card = result.is_none().then_some(card);
        let cued = ui.part(wrap, |ui| self.draw_battle(ui, &frame, &layout, card, &advice));
        main.unwrap_or_else(|| self.end_button(advice.cue).map(wrap)).draw(ui, layout.end);
        if let Some(rect) = layout.zoom {
            let buttons = self.map.zoom_buttons().map(|it| it.map(BattleControl::Map).map(wrap));
            Button::draw_row(ui, &buttons, rect, 4.0);
        }
        if result.is_none() || layout.seats.bottom() <= layout.board.center().y {
            // On the card it would hide a tip, a preview or a report, so it is there only while the enemies do no harm.
            let below = Rect { y: layout.seats.bottom() + 8.0, h: 52.0, ..layout.seats };
            let is_card_idle = self.is_enemy_turn() && self.report.is_none();
            let beside = if frame.wide { Some(below) } else { is_card_idle.then(|| layout.card.inset(6.0)) };
            self.portraits.draw(ui, layout.seats, beside);
        }
        match result {
            Some(sheet) => frame.draw_result(ui, sheet),
            None => frame.draw_tools(ui, &tools),
        }
        let tapped = if advice.cue == Some(Cue::End) { Some(layout.end.at(0.8, 0.6)) } else { cued };
        if let Some((step, at)) = advice.lesson_step.zip(tapped).filter(|_| !self.animation.is_running()) {
            draw_paw(ui, (step, self.selection().unit, self.selection().plan.is_some()), at, at);
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    /// Returns where a paw would tap, if a square is being pointed out.
    fn draw_battle(
        &self,
        ui: &mut Ui<BattleControl>,
        frame: &Frame,
        layout: &Layout,
        card: Option<Card>,
        advice: &Advice,
    ) -> Option<Vec2> {
        // On a low screen the result lies over the goal, whose top would show above it.
        ui.faded(if is_low(ui.safe) && card.is_none() { 0.0 } else { 1.0 }, |ui| {
            goal::draw(ui, frame.banner, self.battle(), advice.hint_cost.clone());
        });
        layout.stakes.inspect(|&rect| stakes::draw(ui, rect, &self.preview, &self.animation));
        let (cued, preview) = (self.draw_board(ui, advice), &self.preview);
        let aim = Button::new(BattleControl::Aim, AIM).chosen(preview.selection.aiming);
        let aim = if advice.cue == Some(Cue::Aim) { aim.primary() } else { aim };
        card.inspect(|card| card.draw(ui, layout.card, preview.can_aim.then_some(aim)));
        // Until the enemies have been seen to move, what they will do next is not given away.
        ui.faded(if self.is_enemy_turn() { 0.0 } else { 1.0 }, |ui| {
            layout
                .roster
                .filter(|_| !self.battle().is_over())
                .inspect(|&rect| roster::draw(ui, rect, preview));
            if self.is_live() {
                turn_cost::draw(ui, layout.cost, preview);
            }
        });
        cued
    }

    fn end_button(&self, cue: Option<Cue>) -> Button<BattleControl> {
        let end = Button::new(BattleControl::End, END_TURN);
        match cue {
            _ if self.is_enemy_turn() => Button::new(BattleControl::End, SKIP).icon(Icon::Fast),
            // The tap that skips a last enemy turn must not land on a way out of the result.
            _ if self.battle().is_over() => end.enabled(false),
            Some(Cue::End) => end.primary(),
            None if self.battle().unused().next().is_none() => end.primary(),
            _ => end,
        }
    }

    fn draw_board(&self, ui: &mut Ui<BattleControl>, advice: &Advice) -> Option<Vec2> {
        let (mut cued, pointed) = (None, self.map.pointed());
        let (selection, animation) = (self.selection(), &self.animation);
        let opened = ui.entrance(("chosen", selection.unit, selection.looking), 0.25);
        let sliding = animation.effects.iter().any(|(effect, _)| matches!(effect, Effect::Return(..)));
        self.map.draw(ui, animation.board.map(), |ui, grid| {
            if animation.is_running() || sliding {
                motion::draw(ui, grid, animation);
            } else {
                battlefield::draw(ui, grid, &self.preview, pointed, opened);
                if let Some(Cue::Square(at)) = advice.cue {
                    cued = Some(grid.rect(at).at(0.72, 0.74));
                    let is_bare = advice.lesson_step.is_some()
                        || selection.plan.is_some_and(|plan| plan.square_to_confirm() == at);
                    battlefield::point_at(ui, grid, self.board(), at, is_bare);
                }
            }
            effects::draw_effects(ui, grid, animation);
        });
        let first = self.board().units().find(|unit| unit.can_act()).map(|unit| unit.square);
        ui.part(BattleControl::Map, |ui| self.map.targets(ui, first, |at| self.preview.name(at)));
        cued
    }
}
