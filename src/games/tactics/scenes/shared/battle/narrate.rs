//! What happens in a battle, or would, in words.

use super::animation::slides;
use super::describe::{join, name};
use crate::games::tactics::rules::{Board, Event, Forecast, Kind, Side, Status, Terrain, UnitId};
use crate::games::tactics::scenes::shared::preview::{Change, Preview, changes};
use crate::games::tactics::scenes::shared::words::capital;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    FALLS: "{0} falls.", "{0}はたおれる。";
    SINKS: "{0} goes into the water.", "{0}は水に落ちる。";
    ESCAPES: "{0} gets away.", "{0}はにげきる。";
    LEFT_BEHIND: "{0} is left behind.", "{0}はにげおくれる。";
    TAKES: "{0} takes {1}.", "{0}に{1}ダメージ。";
    TAKES_AND: "{0} takes {1} and {2}.", "{0}に{1}ダメージ、{2}。";
    ONLY: "{0} {2}.", "{0}は{2}。";
    CHARGES: "{0} charges.", "{0}は走る。";
    PUSHED: "is pushed", "おされる";
    PULLED: "is pulled", "引きよせられる";
    SLIDES: "slides", "すべる";
    THROWN: "is thrown", "投げられる";
    LEAPS: "leaps", "とぶ";
    SWAPS: "changes places", "入れかわる";
    SHIELDED: "{0} is shielded.", "{0}にたてがつく。";
    SHIELD_BREAKS: "{0} is saved by its shield.", "{0}はたてで助かる。";
    LOSES_SHIELD: "{0} loses its shield.", "{0}のたてがこわれる。";
    DEFLECTS: "{0} is not even dented.", "{0}にはきかない。";
    DISARMED: "{0} loses its attack.", "{0}はこうげきできなくなる。";
    TURNED: "{0} turns round.", "{0}は反対を向く。";
    ARRIVES: "{0} arrives.", "{0}がおりてくる。";
    BLOCKED: "{0} is blocked.", "{0}はおりられない。";
    TIDE_TURNS: "The tide turns.", "しおが変わる。";
    pub VILLAGE_LOSES: "The village loses {0}.", "村の体力が{0}へる。";
    BECOMES: "The {0} becomes {1}.", "{0}が{1}になる。";
    NOTHING: "Nothing changes.", "何も変わりません。";
    SAFE: "Nobody of yours is hit.", "味方は無事です。";
}

/// How some events last move a unit, other than by its own walk or run.
fn movement(board: &Board, id: UnitId, events: &[Event]) -> Option<Text> {
    let (mut attacker, mut movement) = (None, None);
    for event in events {
        match *event {
            Event::Attacked { strike, .. } => attacker = Some(strike.kind),
            Event::Pushed { unit, from, to } if unit == id => {
                movement = Some(match attacker {
                    Some(Kind::Angler | Kind::Magnet) => PULLED,
                    _ if slides(board, from, to) => SLIDES,
                    _ => PUSHED,
                })
            }
            Event::Flew { unit, .. } if unit == id => {
                movement = Some(if attacker == Some(Kind::Leaper) { LEAPS } else { THROWN })
            }
            Event::Swapped { unit, other, .. } if id == unit || id == other => movement = Some(SWAPS),
            _ => {}
        }
    }
    movement
}

/// What some events make of a unit that stands on `board`.
fn change(board: &Board, change: &Change, events: &[Event]) -> Text {
    let (id, movement) = (change.before.id, movement(board, change.before.id, events));
    let sinks = events.iter().any(|event| matches!(*event, Event::Splashed { unit, .. } if unit == id));
    let text = match (change.after.status, change.damage(), &movement) {
        (Status::Fallen, ..) if sinks => SINKS,
        (Status::Fallen, ..) => FALLS,
        (Status::Escaped, ..) => ESCAPES,
        (_, 0, None) => CHARGES,
        (_, 0, Some(_)) => ONLY,
        (.., Some(_)) => TAKES_AND,
        _ => TAKES,
    };
    text.with(&[&capital(&name(board, &change.before)), &change.damage(), &movement.unwrap_or_default()])
}

/// What a forecast does besides hurting and moving the units. Each sentence is still true when all of it has happened.
fn side_effects(board: &Board, forecast: &Forecast) -> Vec<Text> {
    let after = |unit| forecast.after.board().unit(unit);
    let is_hurt = |unit| after(unit).health < board.unit(unit).health;
    let about = |text: Text, unit| {
        (after(unit).status != Status::Fallen).then(|| text.with(&[&capital(&name(board, board.unit(unit)))]))
    };
    let sentences = forecast.events.iter().filter_map(|event| match *event {
        Event::Shielded { unit, .. } => about(SHIELDED, unit),
        Event::ShieldBroke { unit, .. } => {
            about(if is_hurt(unit) { LOSES_SHIELD } else { SHIELD_BREAKS }, unit)
        }
        Event::Deflected { unit, .. } if !is_hurt(unit) => about(DEFLECTS, unit),
        Event::Muddled { unit, intent, .. } => about(if intent.is_some() { TURNED } else { DISARMED }, unit),
        Event::Arrived { unit, .. } => about(ARRIVES, unit),
        Event::Blocked { unit, .. } => about(BLOCKED, unit),
        Event::TideTurned => Some(TIDE_TURNS),
        _ => None,
    });
    let lost = board.village().unwrap_or(0) - forecast.after.board().village().unwrap_or(0);
    let mut sentences: Vec<Text> =
        sentences.chain((lost > 0).then(|| VILLAGE_LOSES.with(&[&lost]))).collect();
    sentences.dedup();
    sentences
}

/// What the end of a turn does, given its forecast from `board`.
pub fn report(board: &Board, ended: &Forecast) -> Option<Text> {
    let hurt = changes(board, ended.after.board())
        .into_iter()
        .filter(|it| it.damage() > 0 || it.before.side() == Side::Ours || !it.after.is_standing());
    join(hurt.map(|it| change(board, &it, &ended.events)).chain(side_effects(board, ended)))
}

/// What the plan would do, other than walk.
pub fn forecast(preview: &Preview) -> Text {
    let (board, planned) = (preview.board(), &preview.planned);
    let mut changes = preview.effects();
    if let Some(plan) = preview.selection.plan {
        let only_walks =
            |it: &Change| it.damage() == 0 && it.after.is_standing() && it.after.square == plan.stand;
        changes.retain(|it| it.before.id != plan.unit || !only_walks(it));
    }
    let becomes = |from: Terrain, to: Terrain| BECOMES.with(&[&from.name(), &to.name()]);
    let ground = planned.events.iter().filter_map(|event| match *event {
        Event::Reshaped { from, to, .. } => Some(becomes(from, to)),
        _ => None,
    });
    let units = changes.iter().map(|it| change(board, it, &planned.events));
    let ending = planned.after.outcome().map(|outcome| outcome.text());
    join(units.chain(side_effects(board, planned)).chain(ground).chain(ending)).unwrap_or(NOTHING)
}

/// What ending the turn would do to us, after any plan.
pub fn cost(preview: &Preview) -> Text {
    let (board, ended) = (preview.planned.after.board(), &preview.ended);
    let ours = preview.cost().into_iter().filter(|it| it.before.side() != Side::Theirs);
    let left = preview.lost().into_iter().filter(|it| it.after.is_standing());
    let left = left.map(|it| LEFT_BEHIND.with(&[&capital(&it.before.kind.name())]));
    let ending = ended.after.outcome().map(|outcome| outcome.text());
    let hurt = ours.map(|it| change(board, &it, &ended.events));
    join(hurt.chain(left).chain(side_effects(board, ended)).chain(ending)).unwrap_or(SAFE)
}
