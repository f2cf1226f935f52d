//! The buttons and the result round a battle.

use super::control::Control;
use super::controller::Hint;
use super::{BattleScene, sheets};
use crate::games::tactics::scenes::shared::battle::{Cue, Ending, Surround};
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::Origin;
use crate::play::text::texts;
use crate::ui::words::{HINT, REPLAY, RESULT, UNDO};
use crate::ui::{Button, Icon, Ui};

texts! {
    EDIT: "Edit", "編集";
}

impl BattleScene {
    pub(super) fn draw_screen(&self, ui: &mut Ui<Control>) {
        let (controller, view) = (&self.controller, &self.controller.view);
        let ended = view.battle().outcome().zip(view.result_since(ui));
        let surround = Surround {
            title: words::TITLE,
            card: controller.card(),
            advice: controller.advice(),
            main: self.main_button(),
            tools: self.tools(),
            result: ended.map(|(outcome, since)| sheets::result(self, outcome, since, ui.safe)),
            help: None,
            wrap: Control::Battle,
        };
        view.draw(ui, surround);
    }

    fn tools(&self) -> Vec<Button<Control>> {
        let controller = &self.controller;
        let (session, must_go_back) = (&controller.session, controller.cue() == Some(Cue::GoBack));
        let way_back = |button: Button<Control>| if must_go_back { button.primary() } else { button };
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT);
        vec![
            way_back(Button::tool(Control::Undo, Icon::Undo, UNDO)).enabled(controller.can_undo()),
            match controller.hint {
                _ if session.state().is_over() => Button::tool(Control::Replay, Icon::Play, REPLAY),
                Hint::None | Hint::NoWin(_) => hint,
                _ => hint.chosen(true),
            },
            controller.view.danger_button().map(Control::Battle),
            way_back(Button::tool(Control::Retry, Icon::Again, sheets::RETRY))
                .enabled(!session.record().actions().is_empty()),
            match session.setup().origin() {
                Origin::Custom => Button::tool(Control::Edit, Icon::Pencil, EDIT).named(sheets::EDIT),
                _ => Button::tool(links::LADDER, Icon::Ladder, words::BATTLES),
            },
            Button::more_tool(),
        ]
    }

    fn main_button(&self) -> Option<Button<Control>> {
        let view = &self.controller.view;
        if view.is_replaying() {
            return Some(Button::new(Control::StopReplay, RESULT).icon(Icon::Fast));
        }
        let outcome = view.battle().outcome().filter(|_| view.ending == Ending::Closed)?;
        let retry = Button::new(Control::Retry, sheets::RETRY);
        Some(if outcome.is_win() { sheets::next_button(&self.controller) } else { retry }.primary())
    }
}
