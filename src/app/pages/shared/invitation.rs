//! The invitation: its QR code, and the buttons that pass it on.

use std::fmt::Write;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::net::RoomKey;
use crate::play::saves::rooms;
use crate::play::text::texts;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{INK, WHITE};
use crate::ui::{
    Art, Button, Canvas, Context, Cut, Icon, Ink, Pen, Rect, Request, Ui, around, square, vec2, words,
};

texts! {
    pub INVITE: "Invite", "さそう";
    pub ADVICE: "Let a friend scan this, or send them the link.", "ともだちに読みとってもらうか、リンクを送ってください。";
    CODE: "QR code of the invitation", "招待のQRコード";
}

/// The blank border that a scanner needs, in the code's own squares.
const QUIET_ZONE: i32 = 4;
/// The most that the code measures over its buttons, and beside them.
const LARGEST_CODE: [f32; 2] = [330.0, 440.0];
const BUTTONS: f32 = 52.0;
const WORDS: f32 = 52.0;
const HEADS: f32 = 64.0;
const GAP: f32 = 10.0;

/// The dark squares of a QR code as one path, so that no seam shows between them.
#[derive(Clone, Hash)]
pub struct Code(Rc<str>);

impl Code {
    /// An address too long for any code gives a blank, and can still be copied.
    pub fn of(text: &str) -> Self {
        let mut path = String::new();
        if let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) {
            let edge =
                |index: i32| 100.0 * (index + QUIET_ZONE) as f32 / (code.size() + 2 * QUIET_ZONE) as f32;
            let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
            for (x, y) in squares.filter(|&(x, y)| code.get_module(x, y)) {
                let [left, top, right, bottom] = [x, y, x + 1, y + 1].map(edge);
                _ = write!(path, "M{left:.2} {top:.2}H{right:.2}V{bottom:.2}H{left:.2}Z");
            }
        }
        Self(path.into())
    }
}

impl Art for Code {
    fn draw(&self, pen: &mut Pen) {
        pen.fill(&self.0, INK);
    }
}

pub struct Invitation {
    pub address: String,
    pub code: Code,
    pub can_send: bool,
}

impl Invitation {
    pub fn new(key: RoomKey, cx: &Context) -> Self {
        let address = cx.full_link(&rooms::invitation(&key.to_string()));
        Self { code: Code::of(&address), address, can_send: cx.can_send() }
    }

    pub fn buttons<C>(&self) -> Vec<Button<C>> {
        let button = |request: Request, label| Button::new::<Request>(request, label);
        let copy = button(Request::Copy(self.address.clone()), words::COPY_LINK).icon(Icon::Copy);
        let send = button(Request::Send(self.address.clone()), words::SEND).icon(Icon::Share);
        if self.can_send { vec![copy, send.primary()] } else { vec![copy.primary()] }
    }

    /// It is dark on white in both themes, since not every scanner reads the reverse.
    pub fn draw_code(&self, canvas: &mut Canvas, rect: Rect) {
        let (rect, accent) = (square(rect.center(), rect.size().min_element().floor()), canvas.accent);
        canvas.shadow(rect, 20.0, 4.0);
        canvas.fill(rect, 20.0, accent);
        canvas.fill(rect.inset(5.0), 15.0, WHITE);
        canvas.art(self.code.clone(), rect.inset(5.0));
        canvas.announce(rect, CODE);
    }

    /// Fills the stage of a room in which the inviter is still alone.
    pub fn draw<C: Clone>(&self, ui: &mut Ui<C>, stage: Rect, is_wide: bool) {
        let rest = HEADS + WORDS + BUTTONS + 3.0 * GAP;
        let (code, mut column) = if is_wide {
            let side = stage.h.min(stage.w * 0.5).min(LARGEST_CODE[1]);
            let mut both = around(stage.center(), vec2(stage.w.min(side + 320.0), side));
            let code = both.cut_left(side);
            both.cut_left(2.0 * GAP);
            (code, around(both.center(), vec2(both.w, rest - GAP)))
        } else {
            let side = (stage.h - rest).min(stage.w).min(LARGEST_CODE[0]);
            let mut both = around(stage.center(), vec2(stage.w.min(LARGEST_CODE[0]), side + rest));
            (both.cut_top(side), Rect { y: both.y + GAP, h: both.h - GAP, ..both })
        };
        self.draw_code(ui, code);
        draw_heads(ui, column.cut_top(HEADS));
        Button::draw_row(ui, &self.buttons(), column.cut_bottom(BUTTONS), GAP);
        let ink = Ink::new(17.0, ui.theme.ink);
        ui.text(ADVICE, column.pad(4.0, GAP / 2.0), ink);
    }
}

/// The player's animal, and the empty seat beside it.
fn draw_heads(canvas: &mut Canvas, row: Rect) {
    let (theme, animal, side) = (canvas.theme, canvas.animal, row.h - 8.0);
    let [own, empty] = [-1.0, 1.0].map(|way| square(row.center() + vec2(way * side, 4.0), side));
    canvas.art(Portrait(animal, Mood::Happy), own);
    for step in [-1.0, 0.0, 1.0] {
        canvas.disc(row.center() + vec2(step * 13.0, 4.0), 3.0, theme.muted.with_alpha(0.6));
    }
    canvas.disc(empty.center(), side / 2.0, theme.line);
    canvas.disc(empty.center(), side / 2.0 - 2.5, theme.well);
    canvas.text("?", empty, Ink::new(28.0, theme.muted));
}
