//! A battle in words, for the card and for screen readers.

use crate::games::tactics::rules::{Battle, Board, Event, Gait, Kind, Side, Square, Status, Terrain, Unit};
use crate::games::tactics::scenes::shared::preview::{Change, Preview, order};
use crate::games::tactics::scenes::shared::words::{self, STEPS_LEFT, capital, list};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub TURN: "Turn {0}", "ターン{0}";
    TURN_OF: "Turn {0} of {1}", "ターン{0}/{1}";
    PAR: "Par {0}", "パー{0}";
    SENTENCE: "{0}.", "{0}。";
    NUMBERED: "{0} {1}", "{0}{1}";
    HEALTH: "health {0} of {1}", "体力{0}/{1}";
    FIGURES: "Health {0}/{1} · Steps {2} · Damage {3}", "体力{0}/{1}・{2}歩・力{3}";
    pub AIMS: "aims at {0}", "{0}をねらう";
    WAITS: "waits", "待機";
    MOVED: "moved", "移動ずみ";
    DONE: "done", "行動ずみ";
    FLAG: "flag", "旗";
    DANGER: "danger", "きけん";
    IN_REACH: "in enemy reach", "敵がとどく";
    TARGET: "target", "ねらえる";
    FALLS: "{0} falls.", "{0}はたおれる。";
    SINKS: "{0} goes into the water.", "{0}は水に落ちる。";
    ESCAPES: "{0} gets away.", "{0}はにげきる。";
    LEFT_BEHIND: "{0} is left behind.", "{0}はにげおくれる。";
    TAKES: "{0} takes {1}.", "{0}に{1}ダメージ。";
    TAKES_PUSHED: "{0} takes {1} and is pushed.", "{0}に{1}ダメージ、おされる。";
    PUSHED: "{0} is pushed.", "{0}はおされる。";
    BECOMES: "The {0} becomes {1}.", "{0}が{1}になる。";
    NOTHING: "Nothing changes.", "何も変わりません。";
    SAFE: "Nobody of yours is hit.", "味方は無事です。";
    COSTS: "Entering takes {0} {0?step|steps}, or {1} for a rider.", "入るのに{0}歩、騎兵は{1}歩かかります。";
    COSTS_ALL: "Entering takes {0} {0?step|steps}.", "入るのに{0}歩かかります。";
    WALL: "Stops walkers and slingstones. Whoever is pushed against it takes 1.",
        "歩けず、石も通しません。おされてぶつかると1ダメージ。";
    WATER: "Cannot be entered, but shots cross it. Whoever is pushed in is out.",
        "入れませんが、矢や石はこえます。おされて落ちると退場です。";
    FLAG_MEANS: "A unit that stops on the flag gets away.", "旗に止まった味方は、にげきれます。";
    DANGER_MEANS: "An enemy is about to strike here.", "ここは敵にねらわれています。";
}

pub fn sentence(text: &Text) -> Text {
    SENTENCE.with(&[text])
}

pub fn join(sentences: impl IntoIterator<Item = Text>) -> Option<Text> {
    sentences.into_iter().reduce(|all, next| all.then(&next))
}

/// A unit's name. An enemy's includes its number, as in "raider 2".
pub fn name(board: &Board, unit: &Unit) -> Text {
    order(board, unit.id).map_or(unit.kind.name(), |number| NUMBERED.with(&[&unit.kind.name(), &number]))
}

pub fn stats(unit: &Unit) -> Text {
    let (health, stats) = (unit.health, unit.stats);
    if unit.kind == Kind::Cottage {
        return capital(&HEALTH.with(&[&health, &stats.health]));
    }
    FIGURES.with(&[&health, &stats.health, &stats.steps, &stats.power])
}

pub fn turn(battle: &Battle) -> Text {
    battle.turns().map_or(TURN.with(&[&battle.turn()]), |last| TURN_OF.with(&[&battle.turn(), &last]))
}

pub fn par(battle: &Battle) -> Option<Text> {
    battle.par().map(|par| PAR.with(&[&par]))
}

/// What becomes of a unit that stands on `board`.
pub fn change(board: &Board, change: &Change) -> Text {
    let Change { before, after } = change;
    let pushed = before.square != after.square && !(before.kind == Kind::Ram && after.acted);
    let text = match (after.status, change.damage(), pushed) {
        (Status::Fallen, ..) if board.map().get(after.square) == Terrain::Water => SINKS,
        (Status::Fallen, ..) => FALLS,
        (Status::Escaped, ..) => ESCAPES,
        (_, 0, _) => PUSHED,
        (_, _, true) => TAKES_PUSHED,
        _ => TAKES,
    };
    text.with(&[&capital(&name(board, before)), &change.damage()])
}

/// What the plan would do, other than walk.
pub fn forecast(preview: &Preview) -> Text {
    let (board, after) = (preview.board(), &preview.planned.after);
    let mut changes = preview.effects();
    if let Some(plan) = preview.selection.plan {
        changes
            .iter_mut()
            .filter(|it| it.before.id == plan.unit)
            .for_each(|it| it.before.square = plan.stand);
        changes.retain(|it| it.before.id != plan.unit || it.damage() > 0 || !it.after.is_standing());
    }
    let ground = preview.planned.events.iter().filter_map(|event| match event {
        Event::Reshaped { from, to, .. } => Some(BECOMES.with(&[&from.name(), &to.name()])),
        _ => None,
    });
    let units = changes.iter().map(|it| change(board, it));
    join(units.chain(ground).chain(after.outcome().map(|outcome| outcome.text()))).unwrap_or(NOTHING)
}

/// What ending the turn would do to us, after any plan.
pub fn cost(preview: &Preview) -> Text {
    let ours = preview.cost().into_iter().filter(|it| it.before.side() != Side::Theirs);
    let ending = preview.ended.after.outcome().map(|outcome| outcome.text());
    let left = preview.lost().into_iter().filter(|it| it.after.is_standing());
    let left = left.map(|it| LEFT_BEHIND.with(&[&capital(&it.before.kind.name())]));
    join(ours.map(|it| change(preview.planned.after.board(), &it)).chain(left).chain(ending)).unwrap_or(SAFE)
}

pub fn about_ground(preview: &Preview, at: Square) -> Text {
    let terrain = preview.board().map().get(at);
    let about = match (terrain.cost(Gait::Foot), terrain.cost(Gait::Mounted)) {
        (Some(foot), Some(mounted)) if foot == mounted => COSTS_ALL.with(&[&foot]),
        (Some(foot), Some(mounted)) => COSTS.with(&[&foot, &mounted]),
        _ if terrain == Terrain::Wall => WALL,
        _ => WATER,
    };
    let more =
        [(preview.board().flags().contains(&at), FLAG_MEANS), (preview.danger.contains(at), DANGER_MEANS)];
    more.into_iter().filter(|(holds, _)| *holds).fold(about, |all, (_, next)| all.then(&next))
}

/// A unit's name, health and what it has done or means to do.
pub fn unit(preview: &Preview, unit: &Unit) -> Text {
    let strike = preview.strikes.iter().find(|(id, _)| *id == unit.id);
    let state = match (unit.side(), strike) {
        (Side::Theirs, Some((_, strike))) => Some(AIMS.with(&[&strike.to.to_string()])),
        (Side::Theirs, None) => unit.intent.is_none().then_some(WAITS),
        _ if unit.acted => Some(DONE),
        _ => unit.moved.then_some(MOVED),
    };
    list(
        name(preview.board(), unit),
        [HEALTH.with(&[&unit.health, &unit.stats.health])].into_iter().chain(state),
    )
}

/// A square's accessible name.
pub fn square(preview: &Preview, at: Square) -> Text {
    let ground = preview.under(at);
    let parts = [
        preview.board().unit_at(at).map(|it| unit(preview, it)),
        ground.has_flag.then_some(FLAG),
        Some(ground.terrain.name()),
        ground.steps_left.map(|left| STEPS_LEFT.with(&[&left])),
        ground.is_target.then_some(TARGET),
        ground.is_struck.then_some(DANGER),
        ground.is_in_reach.then_some(IN_REACH),
    ];
    words::square(at, parts.into_iter().flatten())
}
