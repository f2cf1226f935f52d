//! The sheet on which the player changes the controls.

use super::control::{Binding, Control};
use crate::games::chains::rules::{Button as Move, Seat, Setup};
use crate::games::chains::scenes::shared::bindings::{Bindings, KeySet};
use crate::games::chains::scenes::shared::handling_sheet::HANDLING;
use crate::games::chains::scenes::shared::words::{self, CONTROLS, DONE};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::NAMED;
use crate::ui::{Button, Context, Cut, Ink, Key, Sheet, TOUCH, Target, Ui, theme};

texts! {
    TOUCH_BY: "Touch", "タッチ操作";
    GESTURES: "Gestures", "スワイプ";
    BUTTONS: "Buttons", "ボタン";
    KEYS_FOR: "Keys for", "キーの設定";
    ALONE: "One player", "ひとり用";
    RESET: "Reset keys", "リセット";
    PRESS: "Press the new key for “{0}”.", "「{0}」に使うキーを押してください。";
    RESERVED: "That key works the menus. Choose another.", "そのキーはメニューで使います。ほかのキーを選んでください。";
}

const MENU_KEYS: [&str; 4] = ["Enter", "NumpadEnter", "Space", "Tab"];
const IN_READING_ORDER: [Move; 5] =
    [Move::Left, Move::Right, Move::Drop, Move::Anticlockwise, Move::Clockwise];

/// The state of the sheet of controls.
#[derive(Clone, Copy)]
pub struct ControlsSheet {
    set: KeySet,
    /// The move that is waiting to be given a key, if there is one.
    listening: Option<Move>,
}

impl ControlsSheet {
    pub fn new(setup: &Setup) -> Self {
        Self { set: KeySet::of(Seat::FIRST, setup), listening: None }
    }

    pub fn choose(&mut self, control: Binding, bindings: &mut Bindings, cx: &mut Context) {
        match control {
            Binding::Set(set) => return self.set = set,
            Binding::Listen(button) => return self.listening = button,
            Binding::Buttons(buttons) => bindings.buttons = buttons,
            Binding::Reset => bindings.reset_keys(),
        }
        bindings.save(cx.store);
    }

    pub fn key(&mut self, key: &Key, bindings: &mut Bindings, cx: &mut Context) -> bool {
        let Some(button) = self.listening.filter(|_| key.down && !key.repeat && !key.command) else {
            return false;
        };
        if MENU_KEYS.contains(&key.name.as_str()) {
            cx.notify(RESERVED);
            return true;
        }
        if key.name != "Escape" {
            bindings.bind(self.set, button, &key.name);
            bindings.learn(key);
            bindings.save(cx.store);
        }
        self.listening = None;
        true
    }

    pub fn prompt(self) -> Option<Text> {
        self.listening.map(|button| PRESS.with(&[&words::button(button)]))
    }

    pub fn draw(self, ui: &mut Ui<Control>, bindings: &Bindings, close: Control) {
        if let Some(prompt) = self.prompt() {
            // This sheet floats, because the scene gets no keys while an ordinary sheet covers it.
            let (screen, area, cancel) =
                (ui.screen, ui.safe.inset(10.0), Control::Bind(Binding::Listen(None)));
            ui.fill(screen, 0.0, theme::INK.with_alpha(0.6));
            ui.target(Target::surface(cancel, screen));
            return Sheet::new(CONTROLS, cancel).words(prompt).draw_floating(ui, area, 0.5);
        }
        let of_two = Seat::BOTH.map(|seat| (KeySet(Some(seat)), words::numbered(seat)));
        Sheet::new(CONTROLS, close)
            .choice(TOUCH_BY, [(false, GESTURES), (true, BUTTONS)], bindings.buttons, |buttons| {
                Control::Bind(Binding::Buttons(buttons))
            })
            .choice(KEYS_FOR, [(KeySet(None), ALONE)].into_iter().chain(of_two), self.set, |set| {
                Control::Bind(Binding::Set(set))
            })
            .custom(TOUCH + 36.0, |ui, rect| {
                for (index, button) in IN_READING_ORDER.into_iter().enumerate() {
                    let (mut place, colour) = (rect.cell(index, 5, 1, 6.0), ui.theme.muted);
                    let (job, cap) = (words::button(button), Text::plain(bindings.cap(self.set, button)));
                    ui.text(&job, place.cut_top(34.0), Ink::new(13.0, colour));
                    let name = NAMED.with(&[&job, &cap]);
                    Button::new(Control::Bind(Binding::Listen(Some(button))), cap)
                        .named(name)
                        .draw(ui, place);
                }
            })
            .footer([
                Button::new(Control::Bind(Binding::Reset), RESET),
                Button::new(Control::Handling, HANDLING),
                Button::new(close, DONE).primary(),
            ])
            .draw(ui);
    }
}
