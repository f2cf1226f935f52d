//! A room's page while there is no board to show: the player's animal, a sentence, and what can be done.

use crate::app::pages::shared::header;
use crate::play::Text;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::{Button, Cut, Frame, Ink, TOUCH, Ui, around, square, vec2};

const WIDTH: f32 = 380.0;
const PORTRAIT: f32 = 120.0;
const BUTTONS: f32 = 52.0;
const GAP: f32 = 16.0;
const SIZE: f32 = 18.0;

pub fn draw<C: Clone>(ui: &mut Ui<C>, mood: Mood, sentence: &Text, buttons: &[Button<C>]) {
    let (mut header, area, _) = header::cut(ui.safe);
    Frame::draw_home(ui, square(header.cut_left(TOUCH).center(), TOUCH));
    let width = area.w.min(WIDTH);
    let text_height = ui.text_height(sentence, width - 8.0, SIZE);
    let height = (PORTRAIT + text_height + BUTTONS + 2.0 * GAP).min(area.h);
    let mut middle = around(area.at(0.5, 0.5), vec2(width, height));
    Button::draw_row(ui, buttons, middle.cut_bottom(BUTTONS), 10.0);
    middle.cut_bottom(GAP);
    let (ink, animal) = (Ink::new(SIZE, ui.theme.ink), ui.animal);
    ui.text(sentence, middle.cut_bottom(text_height), ink);
    middle.cut_bottom(GAP);
    ui.art(Portrait(animal, mood), middle.fit(1.0));
}
