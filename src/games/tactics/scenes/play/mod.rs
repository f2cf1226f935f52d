//! A single battle: one of the campaign's, a skirmish or a player's own level.

mod advice;
mod control;
mod controller;
mod draw;
mod sheets;

use crate::games::tactics::scenes::shared::battle::{BattleControl, Ending, Replay};
use crate::games::tactics::scenes::shared::selection::Selection;
use crate::games::tactics::scenes::shared::session::inherit_hint;
use crate::games::tactics::scenes::shared::{links, saved, words};
use crate::games::tactics::study::{Origin, Tactics};
use crate::play::{Opening, Saving, Session, Text};
use crate::ui::ladder::Place;
use crate::ui::words::SHARE;
use crate::ui::{Button, Context, Icon, Input, Key, OpenError, Request, Scene, Ui, sound};
use control::Control;
use controller::Controller;

pub struct BattleScene {
    controller: Controller,
    /// The campaign as it stood when the result came up.
    place: Option<Place>,
}

impl BattleScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, OpenError> {
        let resumed =
            saved::attempt_named_by(opening, cx.store).map(|it| Opening::resuming(it, opening.today));
        Ok(Self::new(Session::open(resumed.as_ref().unwrap_or(opening), cx.store)?, cx))
    }

    pub fn new(mut session: Session<Tactics>, cx: &mut Context) -> Self {
        inherit_hint(&mut session, cx.store);
        Self { controller: Controller::new(session, cx), place: None }
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        let controller = &mut self.controller;
        let (record, is_replaying) = (controller.session.record(), controller.view.is_replaying());
        if !matches!(control, Control::Battle(_)) {
            controller.view.animation.skip();
        }
        match control {
            Control::Battle(control) => controller.handle(|view, _| view.press(control), cx),
            Control::Replay if record.state().is_over() => {
                controller.view.replay(&record.setup().battle(), Replay::new(record.actions()), cx)
            }
            Control::StopReplay if is_replaying => {
                controller.jump(Selection::default(), cx);
                controller.view.ending = Ending::Showing(cx.now());
            }
            Control::Undo if !is_replaying => controller.undo(cx),
            Control::Hint => controller.ask_for_hint(cx),
            Control::Retry => controller.retry(cx),
            Control::RetryWithHint => controller.retry_with_hint(cx),
            Control::Another => {
                if let Origin::Skirmish { difficulty, .. } = record.setup().origin() {
                    let link = links::new_skirmish(difficulty, cx.rng);
                    cx.request(Request::Start(link));
                }
            }
            Control::Edit => cx.request(Request::Visit(links::edit(record.setup().level()))),
            Control::Undo | Control::Replay | Control::StopReplay => {}
        }
    }
}

impl Scene for BattleScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Battle(control) => {
                self.controller.handle(|view, cx| view.input(&input.with(control), cx), cx)
            }
            control if input.is_tap() => {
                cx.play(sound::TICK);
                self.act(control, cx);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let view = &mut self.controller.view;
        let control = match (key.name.as_str(), BattleControl::for_key(key)) {
            _ if view.map.key(key) => return true,
            _ if !key.down || key.repeat => return false,
            ("KeyZ", _) => Control::Undo,
            ("KeyH", _) if !key.command => Control::Hint,
            ("Escape", _) if view.is_replaying() => Control::StopReplay,
            (_, Some(control)) => Control::Battle(control),
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        inherit_hint(&mut self.controller.session, cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        let controller = &mut self.controller;
        // The shell has saved the ending by the frame after the one in which the result is first due.
        if !controller.session.state().is_over() {
            self.place = None;
        } else if self.place.is_none() && controller.view.ending != Ending::NotShown {
            self.place = sheets::place(controller, cx.store);
        }
        controller.collect_hint(cx);
        let focus = if let Some(Control::Battle(control)) = cx.focused() { Some(control) } else { None };
        controller.view.update(focus, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
    }

    fn status(&self) -> Text {
        let (controller, view) = (&self.controller, &self.controller.view);
        match view.battle().outcome().filter(|_| !view.is_enemy_turn() && !view.is_replaying()) {
            Some(outcome) => {
                sheets::verdict(controller, outcome).then(&sheets::explanation(controller, outcome))
            }
            None => view.status(&controller.card()),
        }
    }

    fn has_music_layer(&self) -> bool {
        self.controller.view.is_tense()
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
