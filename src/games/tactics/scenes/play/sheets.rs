//! How a battle ended.

use simple_easing::back_out;

use super::BattleScene;
use super::control::Control;
use super::controller::Controller;
use crate::games::tactics::art::Medal;
use crate::games::tactics::rules::Outcome;
use crate::games::tactics::scenes::shared::battle::BattleControl;
use crate::games::tactics::scenes::shared::{ladder, links, medals, words};
use crate::games::tactics::study::campaign::MISSIONS;
use crate::games::tactics::study::{Origin, Tactics};
use crate::play::text::texts;
use crate::play::{self, Game, Store, Text};
use crate::ui::ladder::{Finish, Place, Rung};
use crate::ui::words::{NAMED, NEXT, SHARE, UNDO};
use crate::ui::{Button, Cut, Icon, Ink, Rect, Request, Sheet, Ui, Vec2, about, is_low, square};

texts! {
    CAMPAIGN_WON: "The valley is free!", "谷に平和がもどった！";
    NO_MEDALS: "No medals are saved from a link or an older version.",
        "リンクや前の版では、メダルは残りません。";
    pub RETRY: "Retry", "やり直す";
    pub EDIT: "Edit this level", "この面を編集";
    WITH_HINT: "Try again with a hint", "ヒントつきでもう一度";
    ANOTHER: "Another", "もう一戦";
    EARNED: "earned", "かくとく";
    MISSED: "missed", "まだ";
}

pub fn verdict(controller: &Controller, outcome: Outcome) -> Text {
    match controller.mission {
        _ if !outcome.is_win() => words::DEFEAT,
        Some(mission) if mission.number == MISSIONS.len() => CAMPAIGN_WON,
        _ => words::VICTORY,
    }
}

/// How the battle ended, and why a win has earned less than it might have.
pub fn explanation(controller: &Controller, outcome: Outcome) -> Text {
    let session = &controller.session;
    let in_campaign = matches!(session.setup().origin(), Origin::Campaign(_));
    let note = match in_campaign && (controller.mission.is_none() || !session.is_own()) {
        true => Some(NO_MEDALS),
        false => controller.hint_cost(),
    };
    note.filter(|_| outcome.is_win()).map_or(outcome.text(), |note| outcome.text().then(&note))
}

/// The moves of a daily challenge that has been won would give it away, so only its start is shared.
pub fn share(controller: &Controller) -> Request {
    let session = &controller.session;
    if session.has_won_daily() { Request::ShareStart(session.record().link_to(0)) } else { Request::Share }
}

/// Where to go from a battle that has been won.
pub fn next_button(controller: &Controller) -> Button<Control> {
    match controller.session.setup().origin() {
        Origin::Campaign(number) => Button::new(Request::Replace(links::story(number)), NEXT),
        Origin::Skirmish { .. } => Button::new(Control::Another, ANOTHER),
        Origin::Custom => Button::new(Control::Edit, EDIT),
    }
}

/// Only a battle of the campaign is on the ladder. The way on from it, even from the last, is through the story.
pub fn place(controller: &Controller, store: &mut Store) -> Option<Place> {
    let Origin::Campaign(number) = controller.session.setup().origin() else { return None };
    let place = Place::load(store, Tactics::NAME, ladder::rungs, number - 1, number - 1);
    let next = place.next.or_else(|| ladder::rungs(store).pop());
    Some(Place { next: next.map(|rung| Rung { link: links::story(number), ..rung }), ..place })
}

pub fn result(scene: &BattleScene, outcome: Outcome, since: f64, safe: Rect) -> Sheet<'_, Control> {
    let (controller, is_cramped) = (&scene.controller, is_low(safe) || safe.h < 600.0);
    let mut sheet = Sheet::new(verdict(controller, outcome), Control::Battle(BattleControl::CloseResult))
        .words(explanation(controller, outcome));
    if outcome.is_win() {
        sheet = sheet.custom(if is_cramped { 72.0 } else { 84.0 }, move |ui, rect| {
            draw_medals(ui, rect, controller, since)
        });
    }
    let undo = Button::round(Control::Undo, Icon::Undo, UNDO);
    if let Some(Place { next, needs_help }) = &scene.place {
        let finish = Finish {
            game: Tactics::NAME,
            // The medals take the stars' place. On a small screen they leave no room for the rival.
            rival: Some(controller.view.portraits.rival())
                .filter(|_| !(is_cramped && (outcome.is_win() || *needs_help))),
            outcome: if outcome.is_win() { play::Outcome::Won } else { play::Outcome::Lost },
            stars: 0,
            remark: Text::default(),
            next: next.clone(),
            again: Control::Retry,
            help: needs_help.then(|| Button::new(Control::RetryWithHint, WITH_HINT)),
        };
        let sheet = finish.fill(sheet, safe);
        return match outcome.is_win() {
            true if is_cramped => sheet,
            true => sheet.beside_footer(Button::round(share(controller), Icon::Share, SHARE)),
            false => sheet.beside_footer(undo),
        };
    }
    let retry = Button::new(Control::Retry, RETRY);
    if outcome.is_win() {
        let buttons =
            [Button::round(share(controller), Icon::Share, SHARE), retry, next_button(controller).primary()];
        return sheet.footer(buttons).leading_to_daily(controller.session.has_won_daily());
    }
    sheet.footer([undo, next_button(controller), retry.icon(Icon::Again).primary()])
}

fn draw_medals(ui: &mut Ui<Control>, rect: Rect, controller: &Controller, since: f64) {
    let battle = controller.view.battle();
    let kept = controller.session.notes().allow(battle.medals());
    let (theme, count) = (ui.theme, if battle.par().is_some() { 3 } else { 2 });
    for (index, (medal, earned)) in medals::each(kept).into_iter().take(count).enumerate() {
        let mut place = rect.cell(index, count, 1, 4.0);
        let label = match (medal, battle.par()) {
            (Medal::Par, Some(par)) => words::BY_TURN.with(&[&par]),
            _ => words::medal(medal),
        };
        ui.announce(place, NAMED.with(&[&label, &if earned { EARNED } else { MISSED }]));
        ui.one_line(
            label,
            place.cut_bottom(22.0),
            Ink::new(13.0, if earned { theme.ink } else { theme.muted }),
        );
        let picture = square(place.center(), place.h);
        Medal::draw_place(ui, picture);
        let grown = back_out(ui.progress(since + 0.15 + 0.2 * index as f64, 0.3));
        if earned {
            ui.moved(about(picture.center(), Vec2::splat(grown), (1.0 - grown) * 0.8), |ui| {
                ui.art(medal, picture)
            });
        }
    }
}
