//! A battle on screen.

mod animation;
mod captains;
mod card;
mod control;
mod controller;
mod cue;
mod describe;
mod draw;
mod input;
mod layout;
mod motion;
mod panel;
mod replay;
mod sheets;

use crate::games::tactics::rules::Side;
use crate::games::tactics::scenes::shared::map_view::MapView;
use crate::games::tactics::scenes::shared::session::inherit_hint;
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::Tactics;
use crate::play::{Saving, Session, Text};
use crate::ui::ladder::Place;
use crate::ui::words::SHARE;
use crate::ui::{Button, Confetti, Context, Frame, Icon, Input, Key, Scene, Ui, sound};
use captains::Captains;
use card::Card;
use control::Control;
use controller::Controller;
use layout::{Layout, TOOL_COUNT};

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
    captains: Captains,
    view: MapView,
    /// Whether the drag under way is what selected its unit, so that cancelling it lets the unit go.
    is_selected_by_drag: bool,
    ending: Ending,
    /// The campaign as it stood when the result came up.
    place: Option<Place>,
    confetti: Option<Confetti>,
}

impl BattleScene {
    pub fn new(mut session: Session<Tactics>, cx: &mut Context) -> Self {
        inherit_hint(&mut session, cx.store);
        let (controller, mut view) = (Controller::new(session), MapView::default());
        view.interest =
            controller.board().side(Side::Ours).next().map(|unit| unit.square).unwrap_or_default();
        let ending = if controller.battle().is_over() { Ending::Showing(cx.now()) } else { Ending::NotShown };
        let captains = Captains::new(&controller, cx);
        Self { controller, captains, view, is_selected_by_drag: false, ending, place: None, confetti: None }
    }
}

impl Scene for BattleScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Map(control) => self.map_input(&input.with(control), cx),
            control if input.is_tap() => {
                cx.play(sound::TICK);
                self.act(control, cx);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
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
            ("Escape", _) if self.controller.is_replaying() => Control::StopReplay,
            ("Escape", _) => Control::LetGo,
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        inherit_hint(&mut self.controller.session, cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        let map = self.controller.board().map();
        let focus = if let Some(Control::Map(control)) = cx.focused() { Some(control) } else { None };
        self.view.update(Layout::new(&Frame::new(cx.safe, TOOL_COUNT), map).board, map, focus, cx);
        if let Some(at) = self.controller.update(cx) {
            self.view.reveal(at);
        }
        self.controller.preview.name_squares(self.view.named_squares(), describe::square);
        match self.controller.battle().outcome() {
            None => (self.ending, self.place, self.confetti) = (Ending::NotShown, None, None),
            Some(_) if self.controller.is_replaying() => {}
            Some(outcome) if self.ending == Ending::NotShown && !self.controller.animation.is_running() => {
                self.ending = Ending::Showing(cx.now() + RESULT_DELAY);
                cx.play(if outcome.is_win() { sound::WIN } else { sound::LOSE });
                cx.wake_in(0.0);
                self.confetti = outcome.is_win().then(|| Confetti::new(cx, 0.1));
            }
            Some(_) if self.place.is_none() && self.ending != Ending::NotShown => {
                self.place = sheets::place(&self.controller, cx.store)
            }
            Some(_) => {}
        }
        self.captains.update(&self.controller, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    fn status(&self) -> Text {
        let (controller, card) = (&self.controller, Card::of(&self.controller).spoken(&self.controller));
        match controller.battle().outcome() {
            _ if controller.is_enemy_turn() => card,
            Some(outcome) if !controller.is_replaying() => {
                sheets::verdict(controller, outcome).then(&sheets::explanation(controller, outcome))
            }
            _ => controller
                .report
                .iter()
                .chain([&card])
                .fold(describe::sentence(&describe::turn(controller.battle())), |all, next| all.then(next)),
        }
    }

    /// The layer plays in the last turn, and while ending the turn would cost an animal.
    fn has_music_layer(&self) -> bool {
        let battle = self.controller.battle();
        let is_last_turn = battle.turns().is_some_and(|last| battle.turn() >= last.into());
        !battle.is_over() && (is_last_turn || self.controller.preview.ended.after.losses() > battle.losses())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.controller.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            Button::new(sheets::share(&self.controller), SHARE).icon(Icon::Share),
            Button::new(links::LADDER, words::BATTLES).icon(Icon::Ladder),
            Button::new(Control::Edit, sheets::EDIT).icon(Icon::Pencil),
        ]
    }
}
