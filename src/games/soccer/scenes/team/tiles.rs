//! Buttons that carry a picture, and the grids that they lie in.

use super::control::{Control, Edit};
use super::layout::GAP;
use super::words;
use crate::games::soccer::art::cards::{self, ActionPicture};
use crate::games::soccer::study::coaching::advice::Tip;
use crate::play::Text;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{AMBER, INK, WHITE, mix};
use crate::ui::words::NAMED;
use crate::ui::{Button, Canvas, Color, Cut, Icon, Ink, Rect, Target, Ui, Vec2, square, vec2};

pub const CAPTION: f32 = 26.0;
pub const NUDGE_HEIGHT: f32 = 56.0;

/// Rows of equal tiles.
#[derive(Clone, Copy)]
pub struct Grid {
    pub count: usize,
    pub columns: usize,
    pub tile_height: f32,
}

impl Grid {
    fn rows(self) -> usize {
        self.count.div_ceil(self.columns)
    }

    pub fn height(self) -> f32 {
        self.rows() as f32 * (self.tile_height + GAP) - GAP
    }

    pub fn draw<T>(
        self,
        ui: &mut Ui<Control>,
        rect: Rect,
        items: impl IntoIterator<Item = T>,
        draw: impl Fn(&mut Ui<Control>, Rect, T),
    ) {
        ui.grid(|ui| {
            for (index, item) in items.into_iter().enumerate() {
                draw(ui, rect.cell(index, self.columns, self.rows(), GAP), item);
            }
        });
    }
}

/// Draws a button with a label of some height at its foot. Returns the room for its picture, and its ink.
pub fn labelled(
    ui: &mut Ui<Control>,
    rect: Rect,
    button: Button<Control>,
    label: &Text,
    height: f32,
) -> (Rect, Color) {
    let (face, ink) = button.draw_blank(ui, rect);
    let mut face = face.inset(3.0);
    let place = face.cut_bottom(height);
    if height > 20.0 {
        ui.text(label, place, Ink::new(12.0, ink));
    } else {
        ui.one_line(label, place, Ink::new(12.0, ink));
    }
    (face.inset(1.0), ink)
}

pub fn caption(canvas: &mut Canvas, rect: Rect, text: Text) {
    let ink = Ink::new(14.0, canvas.theme.muted).left();
    canvas.one_line(text, rect.pad(4.0, 0.0), ink);
}

/// A yellow note on which the player's animal suggests something. Returns the room for a picture at its end.
pub fn nudge(ui: &mut Ui<Control>, rect: Rect, control: Control, text: &Text, name: Text) -> Rect {
    let mut rest = if ui.is_pressed(control.clone()) { rect.offset(vec2(0.0, 2.0)) } else { rect };
    ui.fill(rect.offset(vec2(0.0, 2.0)), 14.0, mix(AMBER, INK, 0.25));
    ui.fill(rest, 14.0, mix(AMBER, WHITE, 0.5));
    let portrait = Portrait(ui.animal, Mood::Thinking);
    ui.art(portrait, rest.cut_left(rect.h).inset(6.0));
    let picture = rest.cut_right(rect.h).inset(7.0);
    ui.text(text, rest.pad(0.0, 4.0), Ink::new(14.0, INK).left());
    ui.target(Target::new(control, rect, name).preferred(true));
    picture
}

/// A nudge that adds a card.
pub fn tip(ui: &mut Ui<Control>, rect: Rect, tip: Tip) {
    let (text, card) = (words::tip(tip), tip.card());
    let name = text.then(&NAMED.with(&[&cards::words::role(tip.role()), &cards::words::action(card.action)]));
    let picture = nudge(ui, rect, Control::Edit(Edit::Tip(tip)), &text, name);
    ui.art(ActionPicture(card.action), picture);
    let corner = picture.at(0.92, 0.1);
    ui.disc(corner, 9.0, INK);
    ui.tinted(Icon::Plus, square(corner, 14.0), WHITE);
}

/// The star of a beaten rival.
pub fn star(canvas: &mut Canvas, rect: Rect) {
    canvas.tinted(Icon::Star, rect.inset(-rect.w * 0.12), mix(AMBER, INK, 0.55));
    canvas.tinted(Icon::Star, rect, mix(AMBER, WHITE, 0.2));
}

/// A word on a dark pill whose right end is at a place.
pub fn sticker(canvas: &mut Canvas, end: Vec2, text: &Text) {
    let width = canvas.text_width(text, 11.0) + 12.0;
    let pill = Rect::new(end.x - width, end.y - 8.0, width, 16.0);
    canvas.fill(pill, 8.0, INK);
    canvas.one_line(text, pill, Ink::new(11.0, WHITE));
}
