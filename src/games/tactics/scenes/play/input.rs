//! What touches on the map and presses of buttons do to a battle.

use super::control::Control;
use super::{BattleScene, Ending};
use crate::games::tactics::scenes::shared::links;
use crate::games::tactics::scenes::shared::map_view::{MapControl, Touch};
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::games::tactics::study::Origin;
use crate::ui::{Context, Input, Request, sound};

impl BattleScene {
    pub(super) fn map_input(&mut self, input: &Input<MapControl>, cx: &mut Context) {
        let controller = &self.controller;
        // A unit that is being aimed at is tapped, never picked up.
        let holds = |at| {
            let aimed_at = controller.selection().plan.is_some_and(|plan| plan.target == Some(at))
                || controller.preview.targets.contains(&at);
            !controller.session.state().is_over()
                && !aimed_at
                && controller.board().unit_at(at).is_some_and(|unit| unit.can_act())
        };
        if let Some(touch) = self.view.input(input, holds) {
            self.touch(touch, cx);
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let controller = &mut self.controller;
        controller.animation.skip();
        let (before, board) = (controller.selection(), controller.board());
        let mut selection = before;
        let was_selected_by_drag = std::mem::take(&mut self.is_selected_by_drag);
        let confirmed = match touch {
            Touch::Tap(_) if controller.is_replaying() => return controller.step_replay(),
            _ if controller.is_replaying() => return,
            Touch::Tap(at) if controller.battle().is_over() => {
                return controller.select(Selection { looking: Some(at), ..Selection::default() });
            }
            Touch::Tap(at) => {
                selection.refusal(board, at).into_iter().for_each(|reason| cx.explain_to_keys(reason));
                selection.tap(board, at)
            }
            Touch::Drag { from, over } | Touch::Drop { from, over } => {
                board.unit_at(from).inspect(|unit| selection.drag(board, unit.id, over));
                self.is_selected_by_drag = matches!(touch, Touch::Drag { .. })
                    && (was_selected_by_drag || selection.unit != before.unit);
                // A move is made on letting go, while a blow waits for its forecast to be read.
                selection.plan.filter(|plan| matches!(touch, Touch::Drop { .. }) && plan.target.is_none())
            }
            Touch::Cancel if was_selected_by_drag => return controller.select(Selection::default()),
            Touch::Cancel => return controller.select(Selection { plan: None, ..selection }),
        };
        if let Some(plan) = confirmed {
            controller.carry_out(plan, cx);
        } else if selection != before {
            cx.play(if selection.unit.is_some() && selection.unit != before.unit {
                sound::LIFT
            } else {
                sound::TICK
            });
            controller.select(selection);
        }
    }

    pub(super) fn act(&mut self, control: Control, cx: &mut Context) {
        let controller = &mut self.controller;
        let (selection, watching, over) =
            (controller.selection(), controller.is_enemy_turn(), controller.session.state().is_over());
        controller.animation.skip();
        match control {
            Control::Replay if over => controller.set_replaying(true, cx),
            Control::StopReplay if controller.is_replaying() => {
                controller.set_replaying(false, cx);
                self.ending = Ending::Showing(cx.now());
            }
            Control::Undo | Control::Hint | Control::NextUnit | Control::End if controller.is_replaying() => {
            }
            Control::Undo => controller.undo(cx),
            Control::Hint => controller.ask_for_hint(cx),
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
            Control::End if !watching && !over => controller.end_turn(cx),
            Control::CloseResult => self.ending = Ending::Closed,
            Control::Retry => controller.retry(cx),
            Control::RetryWithHint => controller.retry_with_hint(cx),
            Control::Another => {
                if let Origin::Skirmish { difficulty, .. } = controller.session.setup().origin() {
                    let link = links::new_skirmish(difficulty, cx.rng);
                    cx.request(Request::Start(link));
                }
            }
            Control::Edit => cx.request(Request::Visit(links::edit(controller.session.setup().level()))),
            Control::Map(_)
            | Control::Aim
            | Control::NextUnit
            | Control::End
            | Control::Replay
            | Control::StopReplay => {}
        }
    }
}
