//! What is always in view round the board: the goal, the turn, the enemies' order and the cost of ending now.

use super::control::BattleControl;
use super::{describe, narrate};
use crate::games::tactics::art::{ADVICE, DANGER, Grid, marks};
use crate::games::tactics::rules::{Battle, Goal, Outcome, Side, Status, Terrain};
use crate::games::tactics::scenes::shared::battlefield;
use crate::games::tactics::scenes::shared::preview::{Change, Preview, order};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, LEAF, SKY, WHITE};
use crate::ui::words::NAMED;
use crate::ui::{Cut, Icon, Ink, Rect, TOUCH, Target, Ui, around, square, vec2};

texts! {
    ORDER: "They strike in this order", "敵はこの順にこうげきします";
    ENEMY: "Enemy", "敵";
    IF_ENDED: "If you end now", "いま終えると";
    IF_PLANNED: "After this", "このあと";
    UNHURT: "No harm", "無事";
    LOST: "you lose", "負け";
    RAZED: "A cottage falls", "家がこわれる";
    LATE: "Time runs out", "時間切れ";
    DEFEATED: "Nobody left", "全員たおれる";
    RUINED: "The village falls", "村がたおれる";
    TIDE_RISING: "Tide rising", "しおがみちる";
    TIDE_FALLING: "Tide falling", "しおが引く";
    TIDE_LATER: "Tide: turn {0}", "しお：ターン{0}";
    PAR_UNAIDED: "Par {0}, no hint", "パー{0}・ヒントなし";
    HINT_FORFEITS: "A hint would forfeit it.", "ヒントを見ると、パーはとれません。";
    ROUT_AND_GUARD: "Rout them in {0} {0?turn|turns}. Guard cottages.", "家を守り、{0}ターンで敵を全部たおそう。";
    GUARD: "Guard cottages.", "家も守ろう。";
    WON: "You win", "勝ち";
    WON_WITH_FALLS: "You win, but {0} {0?falls|fall}", "勝つが、{0}人たおれる";
    WON_WITHOUT: "You win, but leave {0} behind", "勝つが、{0}人にげおくれる";
    WON_WITH_LOSSES: "You win, but lose {0}", "勝つが、{0}人いなくなる";
}

/// The room that the hint's bulb takes beside par.
const BULB: f32 = 14.0;

/// The goal in words. A fallen cottage loses any battle, so a rout or escape with cottages says to guard
/// them.
pub fn goal(battle: &Battle) -> Text {
    let plain = battle.goal().sentence(battle.turns());
    let has_cottages = battle.board().roster().iter().any(|unit| unit.side() == Side::Village);
    match (battle.goal(), battle.turns()) {
        (Goal::Rout, _) if battle.board().boss().is_some() => battle.sentence(),
        (Goal::Defend, _) => battle.sentence(),
        _ if !has_cottages || battle.board().village().is_some() => plain,
        // Both sentences in full would be too small to read on a phone.
        (Goal::Rout, Some(turns)) => ROUT_AND_GUARD.with(&[&turns]),
        _ => plain.then(&GUARD),
    }
}

/// While par can be had, it says that a hint would forfeit it. It is struck out once it has passed, and if a hint
/// has forfeited it, it also carries the hint's bulb.
pub fn draw_goal(ui: &mut Ui<BattleControl>, mut rect: Rect, battle: &Battle, hint_cost: Option<Text>) {
    let (theme, goal) = (ui.theme, goal(battle));
    let is_low_tide = battle.board().map().squares_of(Terrain::Shallows).next().is_some();
    let tide = battle.board().next_tide().map(|turn| match turn == battle.turn() {
        true if is_low_tide => TIDE_RISING,
        true => TIDE_FALLING,
        false => TIDE_LATER.with(&[&turn]),
    });
    let mut labels: Vec<_> =
        [Some(describe::turn(battle)), describe::par(battle), tide].into_iter().flatten().collect();
    let is_par = |index| index == 1 && battle.par().is_some();
    let (is_hinted, late) = (hint_cost.is_some(), battle.par().is_some_and(|par| battle.turn() > par.into()));
    let mut sentences: Vec<_> = labels.iter().map(describe::sentence).chain(hint_cost).collect();
    if let Some(par) = battle.par().filter(|_| !is_hinted && !late && !battle.is_over()) {
        sentences.insert(2, HINT_FORFEITS);
        labels[1] = PAR_UNAIDED.with(&[&par]);
    }
    ui.announce(rect, sentences.iter().fold(goal.clone(), |all, next| all.then(next)));
    let row = rect.cut_bottom(20.0);
    if rect.h < 30.0 {
        ui.one_line(&goal, rect, Ink::new(16.0, theme.ink))
    } else {
        ui.text(&goal, rect, Ink::new(15.0, theme.ink))
    }
    let width = |ui: &Ui<BattleControl>, index: usize| {
        ui.text_width(&labels[index], 13.0) + 16.0 + if is_par(index) && is_hinted { BULB } else { 0.0 }
    };
    let total: f32 = (0..labels.len()).map(|index| width(ui, index) + 4.0).sum();
    let squeeze = ((row.w + 12.0) / total).min(1.0);
    let mut row = around(row.center(), vec2((total - 4.0) * squeeze, row.h));
    let last = battle.turns().is_some_and(|last| battle.turn() >= last.into());
    let clock = theme.wash(if last { DANGER } else { ui.accent });
    for (index, label) in labels.iter().enumerate() {
        let (mut pill, missed) =
            (row.cut_left(width(ui, index) * squeeze), is_par(index) && (late || is_hinted));
        ui.fill(
            pill,
            10.0,
            match index {
                0 => clock,
                _ if is_par(index) => theme.well,
                _ => theme.wash(SKY),
            },
        );
        if is_par(index) && is_hinted {
            let bulb = square(pill.cut_left(BULB).center() + vec2(5.0, 0.0), 14.0);
            ui.tinted(Icon::Hint, bulb, theme.vivid(ADVICE));
        }
        ui.one_line(label, pill, Ink::new(13.0, if missed { theme.muted } else { theme.ink }));
        if missed {
            ui.line(pill.at(0.12, 0.5), pill.at(0.88, 0.5), 1.2, theme.muted);
        }
        row.cut_left(4.0 * squeeze);
    }
}

/// A button for each enemy, which shows that one's danger alone.
pub fn draw_roster(ui: &mut Ui<BattleControl>, mut rect: Rect, preview: &Preview) {
    let (theme, board) = (ui.theme, preview.board());
    let (heading, count) = (rect.cut_top(20.0), board.enemies().count());
    let across = if rect.w >= count as f32 * (TOUCH + 4.0) { count.max(1) } else { count.div_ceil(2) };
    let pitch = (rect.w / across as f32).min(TOUCH + 8.0);
    // Reinforcements can bring more enemies than there is room for. Each still carries its number on the board.
    if pitch < TOUCH || count.div_ceil(across) as f32 * pitch > rect.h + 1.0 {
        return;
    }
    ui.one_line(ORDER, heading, Ink::new(12.0, theme.muted));
    for (index, unit) in board.enemies().enumerate() {
        let (column, row) = (index % across, index / across);
        let offset = column as f32 - ((count - row * across).min(across) - 1) as f32 / 2.0;
        let tile = square(
            rect.at(0.5, 0.0) + vec2(offset, row as f32 + 0.5) * pitch,
            (pitch - 4.0).max(TOUCH).floor(),
        );
        let chosen = preview.selection.enemy(board) == Some(unit.id);
        ui.fill(tile, 13.0, if chosen { theme.wash(DANGER) } else { theme.well });
        ui.outline(tile, 13.0, if chosen { 2.0 } else { 0.0 }, DANGER);
        ui.art(unit.kind, tile.inset(4.0));
        marks::order(ui, tile.at(0.18, 0.14), tile.w * 1.1, order(board, unit.id).unwrap_or_default());
        let name = NAMED.with(&[&ENEMY, &describe::name(board, unit)]);
        ui.target(Target::new(BattleControl::Look(unit.square), tile, name).chosen(Some(chosen)));
    }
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
pub fn draw_cost(ui: &mut Ui<BattleControl>, rect: Rect, preview: &Preview) {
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
