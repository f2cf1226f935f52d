//! The banner over the board: the goal, the turn, par and the tide.

use super::control::BattleControl;
use super::describe;
use crate::games::tactics::art::{ADVICE, DANGER};
use crate::games::tactics::rules::{Battle, Goal, Side, Terrain};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::SKY;
use crate::ui::{Cut, Icon, Ink, Rect, Ui, around, square, vec2};

texts! {
    TIDE_RISING: "Tide rising", "しおがみちる";
    TIDE_FALLING: "Tide falling", "しおが引く";
    TIDE_LATER: "Tide: turn {0}", "しお：ターン{0}";
    PAR_UNAIDED: "Par {0}, no hint", "パー{0}・ヒントなし";
    HINT_FORFEITS: "A hint would forfeit it.", "ヒントを見ると、パーはとれません。";
    ROUT_AND_GUARD: "Rout them in {0} {0?turn|turns}. Guard cottages.", "家を守り、{0}ターンで敵を全部たおそう。";
    GUARD: "Guard cottages.", "家も守ろう。";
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
pub fn draw(ui: &mut Ui<BattleControl>, mut rect: Rect, battle: &Battle, hint_cost: Option<Text>) {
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
    let clock = theme.wash(if battle.is_last_turn() { DANGER } else { ui.accent });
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
