//! One card in a list: who follows it, whether it is ever reached, and what can be done to it.

use std::f32::consts::FRAC_PI_2;

use super::control::{Control, Edit};
use super::layout::GAP;
use super::practice::Practice;
use super::tiles;
use crate::games::soccer::art::cards::{self, words};
use crate::games::soccer::rules::{Card, CardId, Club};
use crate::games::soccer::study::coaching::advice;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CREAM, INK, mix};
use crate::ui::words::list;
use crate::ui::{Button, Cut, Icon, Rect, Target, Ui, Vec2, about, square, vec2};

texts! {
    CARD: "Card {0}. {1}", "カード{0}。{1}";
    FOLLOWED: "followed by {0}", "{0}番が実行中";
    NEVER: "never reached", "出番がない";
    WHEN: "When", "いつ";
    WHAT: "What", "なにを";
    RAISE: "Up", "上へ";
    LOWER: "Down", "下へ";
    REMOVE: "Remove", "すてる";
}

const GRIP: f32 = 36.0;
const SHIRT: f32 = 21.0;
const LIGHT_SECONDS: f32 = 0.18;

/// The team whose cards are shown, and the match that it is playing.
pub struct Shown<'a> {
    pub club: &'a Club,
    pub practice: &'a Practice,
    pub can_edit: bool,
}

pub fn draw(ui: &mut Ui<Control>, rect: Rect, (id, card): (CardId, Card), shown: &Shown, is_selected: bool) {
    let (index, followers) = (usize::from(id.index), shown.practice.followers(id));
    let is_hidden = advice::is_never_reached(shown.club, id);
    let is_idle = is_hidden || shown.club.formation.count(id.role) == 0;
    let lit = ui.glide(id, f32::from(!followers.is_empty()), LIGHT_SECONDS);
    let margin = if shown.can_edit { GRIP - 12.0 } else { GAP };
    cards::draw_face(ui, rect, card, index + 1, lit, margin);
    if is_idle {
        let veil = mix(CREAM, INK, 0.15).with_alpha(0.5);
        ui.fill(rect, 12.0, veil);
    }
    if is_selected {
        let ink = ui.theme.ink;
        ui.outline(rect.inset(-2.0), 14.0, 2.5, ink);
    }
    if is_hidden {
        tiles::sticker(ui, rect.at(1.0, 0.0) + vec2(-10.0, 1.0), &NEVER);
    }
    for (place, &number) in followers.iter().rev().enumerate() {
        let at = vec2(rect.right() - SHIRT * (place as f32 + 0.9), rect.y + 1.0);
        cards::draw_shirt(ui, square(at, SHIRT), shown.club.kit, number);
    }
    // Followers change many times a second, so they are named only while the match stands still.
    let numbers = list(followers.iter().filter(|_| shown.practice.is_paused).map(Text::plain));
    let remark = match is_hidden {
        true => NEVER,
        false if numbers == Text::default() => numbers,
        false => FOLLOWED.with(&[&numbers]),
    };
    let name = list([CARD.with(&[&(index + 1), &words::sentence(card)]), remark]);
    if !shown.can_edit {
        // It does nothing when pressed, but the keyboard needs somewhere to be in order to scroll the list.
        return ui.target(Target::new(Control::Role(id.role), rect, name));
    }
    ui.target(Target::new(Control::Card(index), rect, name).chosen(Some(is_selected)));
    let grip = Rect { x: rect.right() - GRIP, w: GRIP, ..rect };
    for dot in 0..6_u8 {
        let at = grip.at(0.62, 0.54) + vec2(f32::from(dot % 2) - 0.5, f32::from(dot / 2) - 1.0) * 6.0;
        ui.disc(at, 1.7, INK.with_alpha(0.4));
    }
    ui.target(Target::surface(Control::Grip(index), grip).draggable(true));
}

/// What can be done to the selected card.
pub fn draw_tools(ui: &mut Ui<Control>, rect: Rect, index: usize, count: usize) {
    let tools = [
        (Control::ChooseCondition, WHEN, Icon::Clock, 0.0, true),
        (Control::ChooseAction, WHAT, Icon::Pencil, 0.0, true),
        (Control::Edit(Edit::Raise), RAISE, Icon::Back, FRAC_PI_2, index > 0),
        (Control::Edit(Edit::Lower), LOWER, Icon::Next, FRAC_PI_2, index + 1 < count),
        (Control::Edit(Edit::Remove), REMOVE, Icon::Trash, 0.0, true),
    ];
    let across = tools.len();
    for (place, (control, label, icon, turn, is_enabled)) in tools.into_iter().enumerate() {
        let button = Button::new(control, label.clone()).enabled(is_enabled);
        let (room, ink) = tiles::labelled(ui, rect.cell(place, across, 1, 4.0), button, &label, 14.0);
        ui.moved(about(room.center(), Vec2::ONE, turn), |ui| {
            ui.tinted(icon, square(room.center(), 20.0), ink)
        });
    }
}
