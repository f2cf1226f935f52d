//! How one of an expedition's battles ended, and what it earned.

use super::control::Control;
use super::dialogs::draw_entry;
use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::battle::BattleControl;
use crate::games::tactics::scenes::shared::words::{DEFEAT, VICTORY, capital};
use crate::games::tactics::study::expedition::{Expedition, Phase};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{NAMED, NEXT};
use crate::ui::{Button, Icon, Sheet};

texts! {
    pub SHOW_ME: "Show me", "勝ち方を見る";
    THERE_WAS_A_WIN: "This battle could have been won.", "この戦いには、勝ち方がありました。";
    PRIZE_WON: "Objective met: {0}", "目標たっせい：{0}";
    JOINS: "{0} joins you!", "{0}がなかまになった！";
    FROM_NOW_ON: "You can choose it for your next expedition.", "次のたんけんから、えらべます。";
}

fn verdict(run: &Expedition) -> (Text, Text) {
    let reason = run.battle().and_then(|battle| battle.outcome()).map(|it| it.text()).unwrap_or_default();
    if run.phase() == Phase::Lost { (DEFEAT, reason.then(&THERE_WAS_A_WIN)) } else { (VICTORY, reason) }
}

fn joins(kind: Kind) -> Text {
    JOINS.with(&[&capital(&kind.name())])
}

/// `joined` is the animal that this win has unlocked.
pub fn status(run: &Expedition, joined: Option<Kind>) -> Text {
    let (title, reason) = verdict(run);
    let prize = run.prize().map(|prize| NAMED.with(&[&prize.name(), &prize.about()]));
    prize.into_iter().chain(joined.map(joins)).fold(title.then(&reason), |all, next| all.then(&next))
}

pub fn next_button(run: &Expedition) -> Button<Control> {
    let next = Button::new(Control::Leave, NEXT);
    if run.phase() == Phase::Lost { next } else { next.primary() }
}

pub fn sheet<'a>(run: &Expedition, joined: Option<Kind>) -> Sheet<'a, Control> {
    let (title, reason) = verdict(run);
    let mut sheet = Sheet::new(title, Control::Battle(BattleControl::CloseResult)).words(reason);
    if let Some(prize) = run.prize() {
        let about = prize.about();
        sheet = sheet.custom(54.0, move |ui, rect| {
            draw_entry(ui, rect, prize, PRIZE_WON.with(&[&prize.name()]), about)
        });
    }
    if let Some(kind) = joined {
        sheet = sheet.custom(60.0, move |ui, rect| draw_entry(ui, rect, kind, joins(kind), FROM_NOW_ON));
    }
    match run.phase() {
        Phase::Lost => {
            sheet.footer([next_button(run), Button::new(Control::ShowMe, SHOW_ME).icon(Icon::Hint).primary()])
        }
        _ => sheet.footer([next_button(run)]),
    }
}
