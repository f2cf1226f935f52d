//! What touches on the map and presses of buttons do to a battle. Each returns the actions that the player has chosen.

use super::control::BattleControl;
use super::view::{BattleView, Ending};
use crate::games::tactics::ai::end_turn;
use crate::games::tactics::rules::Action;
use crate::games::tactics::scenes::shared::map_view::{MapControl, Touch};
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::ui::{Context, Input, sound};

impl BattleView {
    pub fn input(&mut self, input: &Input<BattleControl>, cx: &mut Context) -> Vec<Action> {
        match input.control {
            BattleControl::Map(control) => {
                let plan = self.map_input(&input.with(control), cx);
                plan.map(|plan| plan.actions(self.board())).unwrap_or_default()
            }
            control if input.is_tap() => {
                cx.play(sound::TICK);
                self.press(control)
            }
            _ => Vec::new(),
        }
    }

    fn map_input(&mut self, input: &Input<MapControl>, cx: &mut Context) -> Option<Plan> {
        let (preview, is_live) = (&self.preview, self.is_live());
        // A unit that is being aimed at is tapped, never picked up.
        let holds = |at| {
            let aimed_at = preview.selection.plan.is_some_and(|plan| plan.target == Some(at))
                || preview.targets.contains(&at);
            is_live && !aimed_at && preview.board().unit_at(at).is_some_and(|unit| unit.can_act())
        };
        let touch = self.map.input(input, holds)?;
        self.animation.skip();
        if !self.is_replaying() {
            return self.touch(touch, cx);
        }
        if matches!(touch, Touch::Tap(_)) {
            self.step_replay();
        }
        None
    }

    /// Returns the plan that a touch confirms.
    fn touch(&mut self, touch: Touch, cx: &mut Context) -> Option<Plan> {
        let (before, board) = (self.selection(), self.preview.board());
        let (mut selection, mut confirmed) = (before, None);
        let was_selected_by_drag = std::mem::take(&mut self.is_selected_by_drag);
        match touch {
            Touch::Tap(at) if self.battle().is_over() => {
                selection = Selection { looking: Some(at), ..Selection::default() }
            }
            Touch::Tap(at) => {
                selection.refusal(board, at).into_iter().for_each(|reason| cx.explain_to_keys(reason));
                confirmed = selection.tap(board, at);
            }
            Touch::Drag { from, over } | Touch::Drop { from, over } => {
                board.unit_at(from).inspect(|unit| selection.drag(board, unit.id, over));
                self.is_selected_by_drag = matches!(touch, Touch::Drag { .. })
                    && (was_selected_by_drag || selection.unit != before.unit);
                // A move is made on letting go, while a blow waits for its forecast to be read.
                confirmed = selection
                    .plan
                    .filter(|plan| matches!(touch, Touch::Drop { .. }) && plan.target.is_none());
            }
            Touch::Cancel if was_selected_by_drag => selection = Selection::default(),
            Touch::Cancel => selection.plan = None,
        }
        if confirmed.is_none() && selection != before {
            if touch != Touch::Cancel {
                let is_lifted = selection.unit.is_some() && selection.unit != before.unit;
                cx.play(if is_lifted { sound::LIFT } else { sound::TICK });
            }
            self.select(selection);
        }
        confirmed
    }

    pub fn press(&mut self, control: BattleControl) -> Vec<Action> {
        let (selection, is_watching) = (self.selection(), self.is_enemy_turn());
        self.animation.skip();
        match control {
            BattleControl::Danger => {
                self.all_reach = !self.all_reach;
                self.select(Selection { looking: None, ..selection });
            }
            BattleControl::Aim if self.preview.can_aim => {
                let plan = selection.plan.filter(|plan| plan.stand != self.board().unit(plan.unit).square);
                let plan = plan.map(|plan| Plan { target: None, ..plan });
                self.select(Selection { aiming: !selection.aiming, plan, ..selection });
            }
            BattleControl::Look(at) => self.select(Selection {
                looking: Some(at).filter(|_| selection.looking != Some(at)),
                ..Selection::default()
            }),
            BattleControl::NextUnit if self.is_live() => {
                let board = self.board();
                let ready = || board.units().filter(|unit| unit.can_act());
                let next = ready().find(|unit| Some(unit.id) > selection.unit).or(ready().next()).copied();
                if let Some(unit) = next {
                    self.select(Selection::of(unit.id));
                    self.map.reveal(unit.square);
                }
            }
            BattleControl::LetGo if matches!(self.ending, Ending::Showing(_)) => self.ending = Ending::Closed,
            BattleControl::LetGo => self.select(Selection::default()),
            BattleControl::CloseResult => self.ending = Ending::Closed,
            BattleControl::End if !is_watching && self.is_live() => return vec![end_turn(self.battle())],
            BattleControl::Map(_) | BattleControl::Aim | BattleControl::NextUnit | BattleControl::End => {}
        }
        Vec::new()
    }
}
