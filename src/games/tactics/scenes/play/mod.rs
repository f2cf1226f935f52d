//! A battle on screen.

mod animation;
mod card;
mod control;
mod controller;
mod describe;
mod layout;
mod motion;
mod panel;
mod sheets;

use crate::games::tactics::rules::Side;
use crate::games::tactics::scenes::shared::battlefield;
use crate::games::tactics::scenes::shared::map_view::{MapView, Touch};
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::{Origin, Tactics};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::words::{HINT, MORE, SHARE, UNDO};
use crate::ui::{Button, Confetti, Frame, Icon, Input, Key, Progress, Request, Save, Scene, Ui, sound};
use card::Card;
use control::Control;
use controller::{Controller, Cue, Hint};
use layout::Layout;
use sheets::Warning;

texts! {
    DANGER: "Danger", "きけん";
    EDIT: "Edit", "編集";
    AIM: "Act on a friend or the ground", "味方や地面に行動する";
    SKIP: "Skip", "とばす";
}

/// Seconds before the result sheet rises, so that the player sees the last blow.
const RESULT_DELAY: f64 = 0.45;

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    NotShown,
    /// The result comes up at this time.
    Showing(f64),
    Closed,
}

pub struct BattleScene {
    controller: Controller,
    view: MapView,
    warning: Option<Warning>,
    ending: Ending,
    confetti: Option<Confetti>,
}

impl BattleScene {
    pub fn new(record: Record<Tactics>, ui: &Ui) -> Self {
        let (controller, mut view) = (Controller::new(record, ui), MapView::default());
        view.interest =
            controller.board().side(Side::Ours).next().map(|unit| unit.square).unwrap_or_default();
        let ending = if controller.battle().is_over() { Ending::Showing(ui.now()) } else { Ending::NotShown };
        Self { controller, view, warning: None, ending, confetti: None }
    }

    fn touch(&mut self, touch: Touch, ui: &mut Ui) {
        let controller = &mut self.controller;
        controller.animation.skip();
        let (before, board) = (controller.selection(), controller.board());
        let mut selection = before;
        let confirmed = match touch {
            Touch::Tap(at) if controller.battle().is_over() => {
                return controller.select(Selection { looking: Some(at), ..Selection::default() });
            }
            Touch::Tap(at) => selection.tap(board, at),
            Touch::Drag { from, over } | Touch::Drop { from, over } => {
                board.unit_at(from).inspect(|unit| selection.drag(board, unit.id, over));
                // A move is made on letting go, while a blow waits for its forecast to be read.
                selection.plan.filter(|plan| matches!(touch, Touch::Drop { .. }) && plan.target.is_none())
            }
            Touch::Cancel => return controller.select(Selection { plan: None, ..selection }),
        };
        if let Some(plan) = confirmed {
            controller.carry_out(plan, ui);
        } else if selection != before {
            ui.play(if selection.unit.is_some() && selection.unit != before.unit {
                sound::LIFT
            } else {
                sound::TICK
            });
            controller.select(selection);
        }
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        let controller = &mut self.controller;
        let (selection, watching, over) =
            (controller.selection(), controller.is_enemy_turn(), controller.battle().is_over());
        controller.animation.skip();
        match control {
            Control::Undo => controller.undo(ui),
            Control::Hint => controller.ask_for_hint(ui),
            Control::Danger => {
                controller.all_reach = !controller.all_reach;
                controller.select(Selection { looking: None, ..selection });
            }
            Control::Aim if controller.preview.can_aim => {
                let plan =
                    selection.plan.filter(|plan| plan.stand != controller.board().unit(plan.unit).square);
                let plan = plan.map(|plan| Plan { target: None, ..plan });
                controller.select(Selection { aiming: !selection.aiming, plan, ..selection });
            }
            Control::Look(at) => controller.select(Selection {
                looking: Some(at).filter(|_| selection.looking != Some(at)),
                ..Selection::default()
            }),
            Control::NextUnit if !over => {
                let board = controller.board();
                let ready = || board.units().filter(|unit| unit.can_act());
                let next = ready().find(|unit| Some(unit.id) > selection.unit).or(ready().next()).copied();
                if let Some(unit) = next {
                    controller.select(Selection::of(unit.id));
                    self.view.reveal(unit.square);
                }
            }
            Control::LetGo => controller.select(Selection::default()),
            Control::End if !watching && !over => {
                self.warning =
                    sheets::reason_to_wait(controller.battle(), controller.cue() == Some(Cue::End))
                        .map(Warning::End);
                if self.warning.is_none() {
                    controller.end_turn(ui)
                } else {
                    controller.select(Selection::default())
                }
            }
            Control::EndAnyway if self.warning.take().is_some() => controller.end_turn(ui),
            Control::CloseWarning => self.warning = None,
            Control::CloseResult => self.ending = Ending::Closed,
            Control::Retry if over => ui.request(Request::Start(controller.record.link_to(0))),
            Control::Retry if controller.battle().turn() > 1 => self.warning = Some(Warning::Retry),
            Control::Retry | Control::RetryAnyway => {
                self.warning = None;
                controller.retry(ui);
            }
            Control::Another => {
                if let Origin::Skirmish { difficulty, .. } = controller.record.setup().origin() {
                    let link = links::skirmish(difficulty, &mut ui.rng);
                    ui.request(Request::Start(link));
                }
            }
            Control::Edit => ui.request(Request::Visit(links::edit(controller.record.setup().level()))),
            Control::Aim | Control::NextUnit | Control::End | Control::EndAnyway => {}
        }
    }

    fn tools(&self) -> [Button; 6] {
        let controller = &self.controller;
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT).enabled(!controller.battle().is_over());
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(controller.battle().undoable() > 0),
            if matches!(controller.hint, Hint::None) { hint } else { hint.chosen(true) },
            Button::tool(Control::Danger, Icon::Eye, DANGER).chosen(controller.all_reach),
            Button::tool(Control::Retry, Icon::Again, sheets::RETRY)
                .enabled(!controller.record.actions().is_empty()),
            match controller.record.setup().origin() {
                Origin::Custom => Button::tool(Control::Edit, Icon::Pencil, EDIT).named(sheets::EDIT),
                _ => Button::tool(Request::Start(links::trail()), Icon::Flag, words::BATTLES),
            },
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    fn main_button(&self) -> Button {
        let (controller, end) = (&self.controller, Button::new(Control::End, sheets::END_TURN));
        match controller.battle().outcome() {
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

    fn draw_board(&mut self, ui: &mut Ui, layout: &Layout) {
        let (controller, pointed) = (&self.controller, self.view.pointed());
        let (selection, animation) = (controller.selection(), &controller.animation);
        let opened = ui.entrance(("chosen", selection.unit, selection.looking), 0.25);
        let sliding =
            animation.effects.iter().any(|(effect, _)| matches!(effect, animation::Effect::Return(..)));
        self.view.draw(ui, layout.board, animation.board.map(), |ui, grid| {
            if animation.is_running() || sliding {
                motion::draw(ui, grid, animation);
            } else {
                battlefield::draw(ui, grid, &controller.preview, pointed, opened);
                if let Some(Cue::Square(at)) = controller.cue() {
                    battlefield::point_at(
                        ui,
                        grid,
                        controller.board(),
                        at,
                        selection.plan.is_some_and(|plan| plan.key() == at),
                    );
                }
            }
            motion::draw_effects(ui, grid, animation);
        });
        let first = controller.board().units().find(|unit| unit.can_act()).map(|unit| unit.square);
        self.view.targets(ui, first, |at| describe::square_name(&controller.preview, at));
    }
}

impl Scene for BattleScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let controller = &self.controller;
        // A unit that is being aimed at is tapped, never picked up.
        let holds = |at| {
            let aimed_at = controller.selection().plan.is_some_and(|plan| plan.target == Some(at))
                || controller.preview.targets.contains(&at);
            !controller.battle().is_over()
                && !aimed_at
                && controller.board().unit_at(at).is_some_and(|unit| unit.can_act())
        };
        if let Some(touch) = self.view.input(input, holds) {
            self.touch(touch, ui);
        } else if let Some(control) = input.tapped() {
            ui.play(sound::TICK);
            self.act(control, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        let control = match (key.name.as_str(), key.command) {
            _ if self.view.key(key) => return true,
            _ if !key.down || key.repeat => return false,
            ("KeyZ", _) => Control::Undo,
            ("KeyH", false) => Control::Hint,
            ("KeyD", false) => Control::Danger,
            ("KeyA", false) => Control::Aim,
            ("KeyN", false) => Control::NextUnit,
            ("KeyE", false) => Control::End,
            ("Escape", _) if matches!(self.ending, Ending::Showing(_)) => Control::CloseResult,
            ("Escape", _) => Control::LetGo,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        self.view.update(ui);
        if let Some(at) = self.controller.update(ui) {
            self.view.reveal(at);
        }
        match self.controller.battle().outcome() {
            None => (self.ending, self.confetti) = (Ending::NotShown, None),
            Some(outcome) if self.ending == Ending::NotShown && !self.controller.animation.is_running() => {
                self.ending = Ending::Showing(ui.now() + RESULT_DELAY);
                ui.play(if outcome.is_win() { sound::WIN } else { sound::LOSE });
                self.confetti = outcome.is_win().then(|| Confetti::new(ui, 0.1));
            }
            Some(_) => {}
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let frame = Frame::new(ui, 6);
        let layout = Layout::new(&frame, self.controller.board().map());
        frame.draw_header(ui, &words::TITLE);
        panel::draw_goal(ui, frame.banner, self.controller.battle());
        self.draw_board(ui, &layout);
        let (controller, preview) = (&self.controller, &self.controller.preview);
        let aim = Button::new(Control::Aim, AIM).chosen(preview.selection.aiming);
        let aim = if controller.cue() == Some(Cue::Aim) { aim.primary() } else { aim };
        let result = match (self.ending, controller.battle().outcome()) {
            (Ending::Showing(since), Some(outcome)) if ui.has_come(since) => {
                Some(sheets::result(controller, outcome, since))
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
            if !controller.battle().is_over() {
                panel::draw_cost(ui, layout.cost, preview);
            }
        });
        self.main_button().draw(ui, layout.end);
        layout.zoom.inspect(|&rect| Button::draw_row(ui, &self.view.zoom_buttons(), rect, 4.0));
        match result {
            Some(sheet) => frame.draw_result(ui, sheet),
            None => frame.draw_tools(ui, &self.tools()),
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.warning.as_ref().inspect(|warning| warning.sheet().draw(ui));
    }

    fn status(&self) -> Text {
        let (controller, card) = (&self.controller, Card::of(&self.controller).spoken(&self.controller));
        match (controller.battle().outcome(), &self.warning) {
            (_, Some(warning)) => warning.text(),
            _ if controller.is_enemy_turn() => card,
            (Some(outcome), _) => {
                sheets::verdict(controller, outcome).then(&sheets::explanation(controller, outcome))
            }
            _ => controller
                .report
                .iter()
                .chain([&card])
                .fold(describe::sentence(&describe::turn(controller.battle())), |all, next| all.then(next)),
        }
    }

    fn save(&self) -> Option<Save> {
        Some(Save::new(self.controller.record.link(), &(), Progress::of(&self.controller.record)))
    }

    fn more(&self) -> Vec<Button> {
        vec![
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            Button::new(Request::Start(links::trail()), words::BATTLES).icon(Icon::Flag),
            Button::new(Control::Edit, sheets::EDIT).icon(Icon::Pencil),
        ]
    }
}
