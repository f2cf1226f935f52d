//! The choice of an upgrade after a win.

use simple_easing::back_out;

use super::control::Control;
use super::landscape;
use super::page::{GAP, Page};
use crate::games::tactics::art::land::GRASS;
use crate::games::tactics::art::{GOLD, OURS};
use crate::games::tactics::scenes::shared::battle::describe::sentence;
use crate::games::tactics::scenes::shared::words::capital;
use crate::games::tactics::study::expedition::{Expedition, Member, Offer};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CREAM, INK, mix};
use crate::ui::words::NAMED;
use crate::ui::{
    Button, Canvas, Context, Cut, Icon, Ink, Rect, Target, Ui, Vec2, about, around, sound, square, vec2,
};

texts! {
    CHOOSE: "Choose an upgrade", "強化をえらぼう";
    FIRST_OF_TWO: "Choose the first of two upgrades", "一つ目の強化をえらぼう";
    TAP_ONE: "Tap one", "一つタップ";
    TAKE: "Take {0}", "{0}をとる";
    FOR: "{0} for the {1}", "{1}の「{0}」";
    AHEAD: "Ahead: {0}", "この先：{0}";
}

#[derive(Default)]
pub struct RewardStage {
    pub selected: Option<Offer>,
}

fn heading(run: &Expedition) -> Text {
    if run.picks() > 1 { FIRST_OF_TWO } else { CHOOSE }
}

fn spoken(run: &Expedition, Offer { animal, upgrade }: Offer) -> Text {
    NAMED.with(&[&FOR.with(&[&upgrade.name(), &run.squad()[animal].kind.name()]), &upgrade.about()])
}

impl RewardStage {
    pub fn select(&mut self, offer: Offer, cx: &mut Context) {
        self.selected = Some(offer);
        cx.play_higher(sound::LIFT, 2.0 * offer.animal as f32);
    }

    pub fn status(&self, run: &Expedition) -> Text {
        self.selected.iter().fold(sentence(&heading(run)), |all, &offer| all.then(&spoken(run, offer)))
    }

    pub fn draw(&self, ui: &mut Ui<Control>, run: &Expedition) {
        let (mut page, offers, theme) = (Page::begin(ui, run), run.offers(), ui.theme);
        let is_wide = page.panel.is_some();
        if is_wide || page.stage.h > 520.0 {
            draw_outlook(ui, page.cut_card(76.0).cut_bottom(210.0), run);
        }
        let largest =
            if is_wide { vec2(840.0, (page.stage.w / 3.0 + 130.0).min(380.0)) } else { vec2(560.0, 640.0) };
        let mut stage = around(page.stage.center(), page.stage.size().min(largest));
        let title = stage.cut_top(if stage.h > 340.0 { 50.0 } else { 38.0 });
        ui.one_line(heading(run), title, Ink::new(22.0, theme.ink));
        let dealt = ui.first_drawn(("offers", run.path().len(), run.picks()));
        for (index, &offer) in offers.iter().enumerate() {
            let (columns, rows) = if is_wide { (offers.len(), 1) } else { (1, offers.len()) };
            let (card, is_selected) =
                (stage.cell(index, columns, rows, GAP + 2.0), self.selected == Some(offer));
            let target =
                Target::new(Control::of_offer(offer), card, spoken(run, offer)).chosen(Some(is_selected));
            ui.target(target.preferred(index == 0 && self.selected.is_none()));
            let shown = ui.progress(dealt + 0.08 * index as f64, 0.25);
            ui.faded(shown, |ui| {
                ui.moved(about(card.center(), Vec2::splat(0.85 + 0.15 * back_out(shown)), 0.0), |ui| {
                    draw_offer(ui, card, run.squad()[offer.animal], offer, is_selected)
                })
            });
        }
        let take = match self.selected {
            Some(offer) => {
                Button::new(Control::Take, TAKE.with(&[&offer.upgrade.name()])).icon(Icon::Check).primary()
            }
            None => Button::new(Control::Take, TAP_ONE).enabled(false),
        };
        page.finish(ui, take);
    }
}

/// The region or the boss that comes next, which may decide the choice.
fn draw_outlook(canvas: &mut Canvas, card: Rect, run: &Expedition) {
    let (stop, theme, mut rest) =
        (run.route().rows()[run.path().len()][0], canvas.theme, card.pad(10.0, 4.0));
    let (name, about) = match stop.foe.is_boss() {
        true => (capital(&stop.foe.name()), stop.foe.about()),
        false => (stop.region.name(), stop.region.about()),
    };
    let heading = AHEAD.with(&[&name]);
    canvas.announce(card, sentence(&heading).then(&about));
    canvas.fill(card, 16.0, theme.well);
    let place = if card.h > 120.0 { rest.cut_top(60.0) } else { rest.cut_left(52.0) };
    match stop.foe.is_boss() {
        true => canvas.art(stop.foe, square(place.center(), 52.0)),
        false => landscape::draw_swatch(canvas, square(place.center(), 44.0), stop.region),
    }
    rest = rest.pad(0.0, (rest.h - 22.0 - canvas.text_height(&about, rest.w, 13.0)).max(0.0) / 2.0);
    canvas.one_line(heading, rest.cut_top(22.0), Ink::new(15.0, theme.ink));
    canvas.text(about, rest, Ink::new(13.0, theme.ink));
}

/// The animal with its new thing, and beside its name the upgrades that it has already.
fn draw_offer(
    canvas: &mut Canvas,
    card: Rect,
    member: Member,
    Offer { animal, upgrade }: Offer,
    is_selected: bool,
) {
    let (theme, mut rest, is_upright) = (canvas.theme, card.inset(10.0), card.h > card.w * 0.9);
    let chosen = canvas.glide(("offer", animal), f32::from(is_selected), 0.25);
    canvas.shadow(card, 18.0, 2.0 + 4.0 * chosen);
    canvas.fill(card, 18.0, mix(theme.card, GOLD, 0.16 * chosen));
    if is_selected {
        canvas.outline(card, 18.0, 3.0, theme.vivid(OURS));
    }
    let side = if is_upright { rest.w.min(rest.h * 0.5) } else { rest.h.min(rest.w * 0.36) }.floor();
    let picture = square(
        if is_upright { rest.cut_top(side + 6.0) } else { rest.cut_left(side + 12.0).cut_left(side) }
            .center(),
        side,
    );
    canvas.disc(picture.center(), side * 0.47, mix(CREAM, GRASS, 0.7));
    let hop = vec2(-0.08, -0.04 - 0.12 * (chosen * std::f32::consts::PI).sin()) * side;
    canvas.art(member.kind, square(picture.center() + hop, (side * 0.8).floor()));
    let token = picture.at(0.78, 0.76);
    canvas.disc(token, side * 0.26, mix(GOLD, INK, 0.35));
    canvas.disc(token, side * 0.26 - 2.0, mix(GOLD, CREAM, 0.45));
    canvas.art(upgrade, square(token, (side * 0.38).floor()));

    let (large, small) = if rest.h < 120.0 || rest.w < 170.0 { (18.0, 13.0) } else { (21.0, 15.0) };
    let height = small * 1.4 + large * 1.4 + canvas.text_height(upgrade.about(), rest.w, small);
    rest = if is_upright {
        rest.cut_top(height.min(rest.h))
    } else {
        rest.pad(0.0, (rest.h - height).max(0.0) / 2.0)
    };
    let ink = |size, colour| if is_upright { Ink::new(size, colour) } else { Ink::new(size, colour).left() };
    let (name, mut row) = (capital(&member.kind.name()), rest.cut_top(small * 1.4));
    let (width, owned) = (canvas.text_width(&name, small) + 6.0, member.upgrades.iter(member.kind).count());
    if is_upright {
        row = around(row.center(), vec2((width + row.h * owned as f32).min(row.w), row.h));
    }
    canvas.one_line(name, row.cut_left(width), ink(small, theme.muted));
    member
        .upgrades
        .iter(member.kind)
        .for_each(|had| canvas.art(had, square(row.cut_left(row.h).center(), row.h.floor())));
    canvas.one_line(upgrade.name(), rest.cut_top(large * 1.4), ink(large, theme.ink));
    canvas.text(upgrade.about(), rest, ink(small, theme.ink));
}
