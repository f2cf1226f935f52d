//! What a battle may have at stake besides a win: the village's health, and an optional objective.

use super::animation::Animation;
use super::layout::STAKE;
use crate::games::tactics::art::{DANGER, Prop, VILLAGE};
use crate::games::tactics::rules::{Battle, Kind};
use crate::games::tactics::scenes::shared::preview::Preview;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, LEAF};
use crate::ui::words::NAMED;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, around, square, vec2};

texts! {
    VILLAGE_HEALTH: "Village health: {0}", "村の体力：{0}";
    OPTIONAL: "Optional", "おまけの目標";
    MET: "Done.", "たっせい。";
    FAILED: "Missed.", "しっぱい。";
    SO_FAR: "{0} of {1} so far.", "いま{1}のうち{0}。";
}

const VILLAGE_WIDTH: f32 = 92.0;

/// Cuts off the village's place. It lies beside the objective in a low `rect`, and otherwise above it.
pub fn cut_village(rect: &mut Rect, battle: &Battle) -> Rect {
    match battle.objective() {
        None => *rect,
        Some(_) if rect.h > STAKE + 1.0 => rect.cut_top(STAKE + 4.0).cut_top(STAKE),
        Some(_) => rect.cut_left(VILLAGE_WIDTH + 4.0).cut_left(VILLAGE_WIDTH),
    }
}

pub fn draw(canvas: &mut Canvas, mut rect: Rect, preview: &Preview, animation: &Animation) {
    if let Some(health) = animation.board.village() {
        let place = cut_village(&mut rect, &preview.battle);
        let at_risk =
            if animation.is_running() || preview.battle.is_over() { 0 } else { preview.village_cost() };
        draw_village(canvas, place, health, health, at_risk);
    }
    draw_objective(canvas, rect, &preview.battle);
}

/// A cottage and its hearts, or their number where they do not fit. Those `at_risk` are about to be lost, and
/// those up to `full` have been.
pub fn draw_village(canvas: &mut Canvas, rect: Rect, health: u8, full: u8, at_risk: u8) {
    let theme = canvas.theme;
    canvas.fill(rect, rect.h / 2.0, theme.wash(VILLAGE));
    canvas.announce(rect, VILLAGE_HEALTH.with(&[&health]));
    let (colour, risk) = (theme.vivid(VILLAGE), if at_risk > 0 { 22.0 } else { 0.0 });
    let room = ((rect.w - rect.h - 54.0) / f32::from(full.max(1)) - 1.0).floor();
    let fits = room >= 10.0;
    let side = (rect.h * 0.56).floor().min(if fits { room } else { rect.h });
    let pitch = side + 1.0;
    let hearts = if fits { full } else { 1 };
    let mut row = around(rect.center(), vec2(rect.h + pitch * f32::from(hearts) + 20.0 + risk, rect.h));
    canvas.art(Kind::Cottage, row.cut_left(rect.h).inset(2.0));
    for index in 0..hearts {
        let colour = if fits && index + at_risk >= health { colour.with_alpha(0.3) } else { colour };
        canvas.tinted(Prop::Heart, square(row.cut_left(pitch).center(), side), colour);
    }
    canvas.one_line(health.to_string(), row.cut_left(20.0), Ink::new(16.0, theme.ink));
    if at_risk > 0 {
        canvas.one_line(format!("-{at_risk}"), row, Ink::new(14.0, theme.vivid(DANGER)));
    }
}

fn draw_objective(canvas: &mut Canvas, rect: Rect, battle: &Battle) {
    let Some((objective, progress)) = battle.objective().zip(battle.progress()) else { return };
    let theme = canvas.theme;
    let is_counted = objective.count > 1;
    let (icon, colour, state) = match (progress.is_met, progress.is_failed) {
        (true, _) => (Icon::Check, LEAF, MET),
        (_, true) => (Icon::Close, theme.muted, FAILED),
        _ if is_counted => (Icon::Star, AMBER, SO_FAR.with(&[&progress.done, &objective.count])),
        _ => (Icon::Star, AMBER, Text::default()),
    };
    let sentence = objective.sentence();
    let spoken = if state == Text::default() { sentence.clone() } else { sentence.then(&state) };
    canvas.announce(rect, NAMED.with(&[&OPTIONAL, &spoken]));
    canvas.fill(rect, rect.h / 2.0, if progress.is_failed { theme.well } else { theme.wash(colour) });
    let mut row = rect.pad(6.0, 0.0);
    canvas.tinted(icon, square(row.cut_left(18.0).center(), 16.0), theme.vivid(colour));
    let ink = Ink::new(13.0, if progress.is_failed { theme.muted } else { theme.ink });
    if is_counted {
        canvas.one_line(format!("{}/{}", progress.done, objective.count), row.cut_right(26.0), ink);
    }
    canvas.text(sentence, row, ink);
}
