//! The panel beside End turn, which shows what ending the turn would cost.

use super::control::BattleControl;
use super::narrate;
use crate::games::tactics::art::{DANGER, Grid};
use crate::games::tactics::rules::{Outcome, Side, Status};
use crate::games::tactics::scenes::shared::battlefield;
use crate::games::tactics::scenes::shared::preview::{Change, Preview};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, LEAF, WHITE};
use crate::ui::words::NAMED;
use crate::ui::{Cut, Icon, Ink, Rect, Ui, around, square, vec2};

texts! {
    IF_ENDED: "If you end now", "いま終えると";
    IF_PLANNED: "After this", "このあと";
    UNHURT: "No harm", "無事";
    LOST: "you lose", "負け";
    RAZED: "A cottage falls", "家がこわれる";
    LATE: "Time runs out", "時間切れ";
    DEFEATED: "Nobody left", "全員たおれる";
    RUINED: "The village falls", "村がたおれる";
    WON: "You win", "勝ち";
    WON_WITH_FALLS: "You win, but {0} {0?falls|fall}", "勝つが、{0}人たおれる";
    WON_WITHOUT: "You win, but leave {0} behind", "勝つが、{0}人にげおくれる";
    WON_WITH_LOSSES: "You win, but lose {0}", "勝つが、{0}人いなくなる";
}

fn costly_win(lost: &[Change]) -> Text {
    match lost.iter().filter(|it| it.after.is_standing()).count() {
        0 => WON_WITH_FALLS,
        left if left == lost.len() => WON_WITHOUT,
        _ => WON_WITH_LOSSES,
    }
    .with(&[&lost.len()])
}

/// Who of ours would be hurt or fall, were the turn ended after the plan being previewed.
pub fn draw(ui: &mut Ui<BattleControl>, rect: Rect, preview: &Preview) {
    let theme = ui.theme;
    let is_loss = |it: &Change| {
        it.before.side() != Side::Theirs && (it.damage() > 0 || it.after.status == Status::Fallen)
    };
    let outcome = preview.ended.after.outcome();
    let won = outcome.map(|outcome| outcome.is_win());
    // Once the battle is won, a wound no longer matters, but a lost animal costs a medal.
    let losses: Vec<Change> = match won {
        Some(true) if preview.board().village().is_some() => Vec::new(),
        Some(true) => preview.lost(),
        Some(false) => Vec::new(),
        None => preview.cost().into_iter().filter(is_loss).collect(),
    };
    let colour = match (won, losses.is_empty()) {
        (Some(true), false) => AMBER,
        (Some(true), true) if preview.village_cost() > 0 => AMBER,
        (Some(true) | None, true) => LEAF,
        _ => DANGER,
    };
    ui.fill(rect, 14.0, theme.wash(colour));
    // Ending the turn drops a preview, so its cost is not that of ending now.
    let when = if preview.selection.plan.is_some() { IF_PLANNED } else { IF_ENDED };
    ui.announce(rect, NAMED.with(&[&when, &narrate::cost(preview)]));
    let mut rest = rect.pad(6.0, 2.0);
    let caption = match won {
        Some(false) => NAMED.with(&[&when, &LOST]),
        Some(true) if !losses.is_empty() => costly_win(&losses),
        Some(true) if preview.village_cost() > 0 => narrate::VILLAGE_LOSES.with(&[&preview.village_cost()]),
        _ => when,
    };
    ui.one_line(caption, rest.cut_top(15.0), Ink::new(11.0, theme.ink));
    if losses.is_empty() {
        let text = match outcome {
            None => UNHURT,
            Some(Outcome::Razed) => RAZED,
            Some(Outcome::OutOfTime) => LATE,
            Some(Outcome::Defeated) => DEFEATED,
            Some(Outcome::Ruined) => RUINED,
            Some(Outcome::Routed | Outcome::Held | Outcome::Escaped | Outcome::Toppled) => WON,
        };
        let mut line = around(rest.center(), vec2((ui.text_width(&text, 16.0) + 24.0).min(rest.w), rest.h));
        ui.tinted(
            if won != Some(false) { Icon::Check } else { Icon::Close },
            square(line.cut_left(22.0).center(), 18.0),
            theme.vivid(colour),
        );
        return ui.one_line(text, line, Ink::new(16.0, theme.ink));
    }
    let pitch = (rest.w / losses.len() as f32).min(rest.h + 24.0);
    // A unit and its damage badge shrink together when many share the row.
    let scale = (pitch / (rest.h + 18.0)).min(1.0);
    for (index, loss) in losses.iter().enumerate() {
        let centre = rest.center() + vec2((index as f32 - (losses.len() - 1) as f32 / 2.0) * pitch, 0.0);
        ui.art(loss.before.kind, square(centre - vec2(pitch * 0.18, 0.0), (rest.h * scale).floor()));
        let badge = centre + vec2(pitch * 0.24, 3.0);
        if won.is_some() && loss.after.is_standing() {
            ui.disc(badge, 10.0 * scale, DANGER);
            ui.tinted(Icon::Close, square(badge, 14.0 * scale), WHITE);
        } else {
            battlefield::damage_badge(ui, &Grid { cell: 52.0 * scale, ..Grid::default() }, badge, loss);
        }
    }
}
