//! One stop of the route: its badge on the map, its card, and both in words.

use super::landscape;
use crate::games::tactics::art::{DANGER, Prop};
use crate::games::tactics::rules::{Goal, Kind};
use crate::games::tactics::scenes::shared::battle::describe::sentence;
use crate::games::tactics::scenes::shared::words::capital;
use crate::games::tactics::study::expedition::{Prize, Stop};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, CREAM, INK, mix};
use crate::ui::words::{NAMED, list};
use crate::ui::{Art, Canvas, Cut, Icon, Ink, Rect, Vec2, around, square, vec2};

texts! {
    HEADING: "{0} · {1}", "{0}・{1}";
    DEFEND: "Hold the village against the {0}.", "{0}たちから村を守ろう。";
    ROUT: "Defeat the {0} and its band.", "{0}たちを全部たおそう。";
    ESCAPE: "Get past the {0} to a flag.", "{0}たちをかわして旗へ。";
    OPTIONAL: "Optional: {0}", "おまけの目標：{0}";
    EARNS: "The optional objective earns {0}.", "おまけの目標のごほうびは{0}。";
    PRIZE: "Prize", "ごほうび";
    STRONGER: "The enemy is stronger here.", "ここの敵は強めです。";
}

const TALLEST_CARD: f32 = 380.0;
const SMALLEST_TEXT: f32 = 10.0;

/// What the optional objective earns. A boss's stop has none.
pub fn offer(stop: &Stop) -> Option<Text> {
    stop.prize.map(|prize| EARNS.with(&[&prize.name()]).then(&prize.about()))
}

fn heading(stop: &Stop) -> Text {
    let first = if stop.foe.is_boss() { capital(&stop.foe.name()) } else { stop.goal.name() };
    HEADING.with(&[&first, &stop.region.name()])
}

fn task(stop: &Stop) -> Text {
    match stop.goal {
        _ if stop.foe.is_boss() => stop.foe.about(),
        Goal::Defend => DEFEND.with(&[&stop.foe.name()]),
        Goal::Rout => ROUT.with(&[&stop.foe.name()]),
        Goal::Escape => ESCAPE.with(&[&stop.foe.name()]),
    }
}

/// What its badge shows.
pub fn name(stop: &Stop) -> Text {
    list([stop.goal.name(), stop.foe.name()].into_iter().chain(stop.prize.map(Prize::name)))
}

/// Its card's lines: the battle, the region's ground, the objective and the prize.
fn lines(stop: &Stop) -> Vec<(Line, Text)> {
    let task = if stop.prize == Some(Prize::Upgrade) { task(stop).then(&STRONGER) } else { task(stop) };
    let mut lines = vec![(Line::Foe, task), (Line::Region, stop.region.about())];
    lines.extend(stop.objective.map(|objective| (Line::Objective, OPTIONAL.with(&[&objective.sentence()]))));
    lines.extend(stop.prize.map(|prize| (Line::Prize(prize), NAMED.with(&[&PRIZE, &prize.about()]))));
    lines
}

/// All that its card says.
pub fn spoken(stop: &Stop) -> Text {
    lines(stop).iter().fold(sentence(&heading(stop)), |all, (_, next)| all.then(next))
}

/// The foe on a disc, with the prize at its lower right. The goal is at its lower left, unless it is the usual
/// defence and the stop is not `in_full`.
pub fn draw_badge(canvas: &mut Canvas, badge: Rect, stop: &Stop, in_full: bool) {
    let is_boss = stop.foe.is_boss();
    canvas.shadow(badge, badge.w / 2.0, 3.0);
    canvas.disc(badge.center(), badge.w / 2.0, mix(DANGER, INK, if is_boss { 0.0 } else { 0.45 }));
    canvas.disc(badge.center(), badge.w * 0.45, if is_boss { mix(CREAM, DANGER, 0.25) } else { CREAM });
    canvas.art(stop.foe, badge.inset(badge.w * if is_boss { 0.04 } else { 0.12 }));
    let Some(prize) = stop.prize else { return };
    draw_pip(canvas, badge.at(0.96, 0.82), badge.w, prize);
    let centre = badge.at(0.04, 0.82);
    match stop.goal {
        Goal::Defend if !in_full => {}
        Goal::Defend => draw_pip(canvas, centre, badge.w, Kind::Cottage),
        Goal::Rout => draw_pip(canvas, centre, badge.w, Prop::Skull),
        Goal::Escape => draw_pip(canvas, centre, badge.w, Prop::Flag),
    }
}

fn draw_pip(canvas: &mut Canvas, centre: Vec2, badge_width: f32, picture: impl Art) {
    canvas.disc(centre, badge_width * 0.24, mix(CREAM, INK, 0.5));
    canvas.disc(centre, badge_width * 0.24 - 1.2, CREAM);
    canvas.art(picture, square(centre, (badge_width * 0.36).floor()));
}

/// Its words shrink until they all fit. A tall card also has a picture of the foe.
pub fn draw_card(canvas: &mut Canvas, card: Rect, stop: &Stop) {
    let card = Rect { y: card.bottom() - card.h.min(TALLEST_CARD), h: card.h.min(TALLEST_CARD), ..card };
    let (theme, mut rest) = (canvas.theme, card.pad(10.0, 5.0));
    canvas.shadow(card, 16.0, 2.0);
    canvas.fill(card, 16.0, theme.card);
    let (large, mut small, sign) =
        if card.h < 140.0 || card.w < 220.0 { (15.0, 12.0, 16.0) } else { (17.0, 14.0, 20.0) };
    let (lines, width, room) = (lines(stop), rest.w - sign - 6.0, rest.h - large * 1.4);
    let height = |canvas: &Canvas, text: &Text, size| canvas.text_height(text, width, size).max(sign) + 2.0;
    let total = |size| lines.iter().map(|(_, text)| height(canvas, text, size)).sum::<f32>();
    while small > SMALLEST_TEXT && total(small) > room {
        small -= 1.0;
    }
    let wanted = total(small);
    let (stretch, portrait) = ((room / wanted).min(1.15), (room - wanted * 1.15 - 16.0).min(120.0).floor());
    let portrait = if portrait > 50.0 { portrait } else { 0.0 };
    rest = around(rest.center(), vec2(rest.w, portrait + large * 1.4 + wanted * stretch));
    if portrait > 0.0 {
        canvas.art(stop.foe, square(rest.cut_top(portrait).center(), portrait - 10.0));
    }
    canvas.one_line(heading(stop), rest.cut_top(large * 1.4), Ink::new(large, theme.ink));
    for (line, text) in lines {
        let mut row = rest.cut_top(height(canvas, &text, small) * stretch);
        let place = square(row.cut_left(sign + 6.0).cut_left(sign).center(), sign);
        match line {
            Line::Foe => canvas.art(stop.foe, place.inset(-2.0)),
            Line::Region => landscape::draw_swatch(canvas, place, stop.region),
            Line::Objective => canvas.tinted(Icon::Star, place, theme.vivid(AMBER)),
            Line::Prize(prize) => canvas.art(prize, place),
        }
        canvas.text(text, row, Ink::new(small, theme.ink).left());
    }
}

enum Line {
    Foe,
    Region,
    Objective,
    Prize(Prize),
}
