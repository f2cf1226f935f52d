//! The page of the formation and the sliders, which are beads on wooden rods.

use super::control::{Control, Edit, Page};
use super::layout::GAP;
use super::tiles::{self, Grid};
use crate::games::soccer::art::cards::{self, ActionPicture};
use crate::games::soccer::art::stadium::WOOD;
use crate::games::soccer::rules::{Action, Club, Formation, Slider};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{INK, WHITE, mix};
use crate::ui::words::NAMED;
use crate::ui::{Button, Cut, Icon, Ink, Rect, TOUCH, Target, Ui, around, square, vec2};

texts! {
    FORMATION: "Formation", "フォーメーション";
    DIAMOND: "Diamond", "ダイヤ";
    SQUARE: "Square", "しかく";
    PYRAMID: "Pyramid", "ピラミッド";
    FORK: "Fork", "フォーク";
    SETTING: "{0}: {1} of {2}", "{0}：{2}のうち{1}";

    PRESSING: "Pressing", "プレス";
    SIT_DEEP: "Sit deep", "下がってまつ";
    HUNT: "Hunt the ball", "前からうばう";
    SPREAD: "Spread", "ひろがり";
    CLOSE: "Stay close", "近くで";
    FAR: "Far apart", "はなれて";
    PATIENCE: "Patience", "がまん";
    DIRECT: "Straight at goal", "すぐゴールへ";
    KEEP: "Keep the ball", "じっくりつなぐ";
    DARING: "Daring", "ゆうき";
    SAFE: "Safe passes", "あんぜんなパス";
    RISKY: "Risky passes", "思いきったパス";
    SHOOTING: "Shooting", "シュート";
    SURE: "Only when sure", "チャンスだけ";
    ON_SIGHT: "Shoot on sight", "どんどんうつ";
    DRIBBLING: "Dribbling", "ドリブル";
    PASS_IT: "Pass it on", "すぐパス";
    RUN_WITH_IT: "Run with it", "自分ではこぶ";
    NEEDS_CARDS: "Sliders change how the cards are played. Most need “choose the best play”.",
        "スライダーでカードの動きかたがかわります。多くは「いちばんいい手をえらぶ」のカードにききます。";
}

const FORMATIONS: Grid = Grid { count: Formation::ALL.len(), columns: 4, tile_height: 72.0 };
const SLIDER_HEIGHT: f32 = 76.0;
const NOTE_HEIGHT: f32 = 40.0;
const BEAD: f32 = 34.0;
/// From a slider's edge to the first notch of its rod.
const ROD_MARGIN: f32 = GAP + TOUCH + BEAD / 2.0 + 4.0;

/// The distance between two settings, on a page of some width.
pub fn notch(width: f32) -> f32 {
    (width - 2.0 * ROD_MARGIN).max(1.0) / f32::from(Slider::MOST)
}

/// A slider's name, the words at its two ends, and the action that is pictured on its bead.
fn describe(slider: Slider) -> (Text, [Text; 2], Action) {
    match slider {
        Slider::Pressing => (PRESSING, [SIT_DEEP, HUNT], Action::Press),
        Slider::Spread => (SPREAD, [CLOSE, FAR], Action::GoWide),
        Slider::Patience => (PATIENCE, [DIRECT, KEEP], Action::Pass),
        Slider::Daring => (DARING, [SAFE, RISKY], Action::PassLong),
        Slider::Shooting => (SHOOTING, [SURE, ON_SIGHT], Action::Shoot),
        Slider::Dribbling => (DRIBBLING, [PASS_IT, RUN_WITH_IT], Action::Dribble),
    }
}

pub fn draw(ui: &mut Ui<Control>, page: Rect, club: &Club, can_edit: bool) {
    let height = FORMATIONS.height() + Slider::ALL.len() as f32 * (SLIDER_HEIGHT + GAP) + NOTE_HEIGHT;
    ui.scroll(Page::Style, page, height, None, |ui, mut rest| {
        FORMATIONS.draw(ui, rest.cut_top(FORMATIONS.height()), Formation::ALL, |ui, tile, formation| {
            let label = [DIAMOND, SQUARE, PYRAMID, FORK][formation as usize].clone();
            let is_chosen = formation == club.formation;
            let button =
                Button::new(Control::Edit(Edit::Formation(formation)), NAMED.with(&[&FORMATION, &label]));
            let button = button.chosen(is_chosen).enabled(can_edit || is_chosen);
            let (room, _) = tiles::labelled(ui, tile, button, &label, 16.0);
            ui.faded(if can_edit || is_chosen { 1.0 } else { 0.35 }, |ui| {
                cards::draw_formation(ui, room.inset(1.0).fit(1.25), formation, None);
            });
        });
        for slider in Slider::ALL {
            let rect = rest.cut_top(SLIDER_HEIGHT + GAP).cut_bottom(SLIDER_HEIGHT);
            draw_slider(ui, rect, slider, club.mind.slider(slider), can_edit);
        }
        let ink = Ink::new(13.0, ui.theme.muted);
        ui.text(NEEDS_CARDS, rest.pad(4.0, 2.0), ink);
        ui.announce(rest, NEEDS_CARDS);
    });
}

fn draw_slider(ui: &mut Ui<Control>, rect: Rect, slider: Slider, setting: u8, can_edit: bool) {
    let (theme, (name, ends, picture)) = (ui.theme, describe(slider));
    let said = SETTING.with(&[&name, &setting, &Slider::MOST]);
    ui.fill(rect, 16.0, theme.card);
    let mut row = rect.inset(GAP);
    let mut top = row.cut_top(row.h - TOUCH).pad(4.0, 0.0).offset(vec2(0.0, -2.0));
    let (left, right) = (top.cut_left(rect.w * 0.32), top.cut_right(rect.w * 0.32));
    let size = ends.iter().map(|end| ui.size_to_fit(end, left.w, 13.0)).fold(f32::MAX, f32::min);
    let width = ui.text_width(&ends[1], size) + 1.0;
    ui.one_line(&ends[0], left, Ink::new(size, theme.muted).left());
    ui.one_line(&ends[1], Rect { x: right.right() - width, w: width, ..right }, Ink::new(size, theme.muted));
    ui.one_line(name.then(&Text::plain(setting)), top, Ink::new(15.0, theme.ink));

    let (notch, middle) = (notch(rect.w), row.center().y);
    let at = |setting: f32| vec2(rect.x + ROD_MARGIN + notch * setting, middle);
    let reach = if can_edit { BEAD / 2.0 } else { BEAD };
    let rod = around(row.center(), vec2(notch * f32::from(Slider::MOST) + reach, 12.0));
    ui.shade(rod, 6.0, WOOD[0], WOOD[1]);
    for mark in 0..=Slider::MOST {
        ui.disc(at(mark.into()), 1.6, mix(WOOD[1], INK, 0.4));
    }
    let bead = square(at(ui.glide(slider, setting.into(), 0.12)), BEAD);
    ui.shadow(bead, 9.0, 3.0);
    ui.fill(bead, 9.0, WHITE);
    ui.art(ActionPicture(picture), bead.inset(2.5));
    if !can_edit {
        // It does nothing when pressed, but the keyboard needs somewhere to be in order to scroll the page.
        return ui.target(Target::new(Control::Page(Page::Style), rect, said));
    }
    ui.announce(top, said);
    let [less, more] = ends.map(|end| NAMED.with(&[&name, &end]));
    let less = Button::round(Control::Edit(Edit::Less(slider)), Icon::Minus, less);
    less.enabled(setting > 0).draw(ui, row.cut_left(TOUCH));
    let more = Button::round(Control::Edit(Edit::More(slider)), Icon::Plus, more);
    more.enabled(setting < Slider::MOST).draw(ui, row.cut_right(TOUCH));
    for mark in 0..=Slider::MOST {
        let place = around(at(mark.into()), vec2(notch, TOUCH));
        ui.target(Target::surface(Control::Edit(Edit::Set(slider, mark)), place));
    }
    ui.target(Target::surface(Control::Bead(slider), square(at(setting.into()), TOUCH)).draggable(true));
}
