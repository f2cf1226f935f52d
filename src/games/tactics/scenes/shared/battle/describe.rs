//! A battle as it stands, in words, for the card and for screen readers.

use crate::games::tactics::rules::{Battle, Board, Gait, Kind, Side, Square, Terrain, Unit};
use crate::games::tactics::scenes::shared::palette::has_own_rule;
use crate::games::tactics::scenes::shared::preview::{Preview, order};
use crate::games::tactics::scenes::shared::words::{self, SHIELDED, STEPS_LEFT, capital};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::list;
pub use crate::ui::words::{join, sentence};

texts! {
    pub TURN: "Turn {0}", "ターン{0}";
    TURN_OF: "Turn {0} of {1}", "ターン{0}/{1}";
    PAR: "Par {0}", "パー{0}";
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
    COSTS: "Entering takes {0} {0?step|steps}, or {1} for a rider.", "入るのに{0}歩、騎兵は{1}歩かかります。";
    COSTS_ALL: "Entering takes {0} {0?step|steps}.", "入るのに{0}歩かかります。";
    WALL: "Stops walkers and slingstones. Whoever is pushed against it takes 1.",
        "歩けず、石も通しません。おされてぶつかると1ダメージ。";
    WATER: "Cannot be entered, but shots cross it. Whoever is pushed in is out.",
        "入れませんが、矢や石はこえます。おされて落ちると退場です。";
    FLAG_MEANS: "A unit that stops on the flag gets away.", "旗に止まった味方は、にげきれます。";
    ARRIVES: "{0} arriving", "{0}が来る";
    BECOMING: "becoming {0}", "{0}になる";
    BECOMES: "As this turn ends it becomes {0}.", "このターンの終わりに{0}になります。";
    pub ARRIVAL_MEANS: "It lands here as this turn ends. Anyone standing here blocks it, and takes 1.",
        "このターンの終わりに、ここへおりてきます。立ってふさぐと1ダメージですみます。";
    SHIELD_MEANS: "Its shield stops the next damage.", "たてが、次のダメージをふせぎます。";
    DANGER_MEANS: "An enemy is about to strike here.", "ここは敵にねらわれています。";
}

/// A unit's name. An enemy's includes its number, as in "raider 2".
pub fn name(board: &Board, unit: &Unit) -> Text {
    order(board, unit.id).map_or(unit.kind.name(), |number| NUMBERED.with(&[&unit.kind.name(), &number]))
}

/// What a unit does, apart from its upgrades.
pub fn about(board: &Board, unit: &Unit) -> Text {
    let about = unit.kind.about_in(board.village().is_some());
    if unit.shield { about.then(&SHIELD_MEANS) } else { about }
}

pub fn stats(board: &Board, unit: &Unit) -> Text {
    let (health, stats) = (unit.health, unit.stats);
    if unit.kind == Kind::Cottage {
        return capital(&HEALTH.with(&[&health, &stats.health]));
    }
    FIGURES.with(&[&health, &stats.health, &stats.steps, &board.power(unit)])
}

pub fn turn(battle: &Battle) -> Text {
    battle.turns().map_or(TURN.with(&[&battle.turn()]), |last| TURN_OF.with(&[&battle.turn(), &last]))
}

pub fn par(battle: &Battle) -> Option<Text> {
    battle.par().map(|par| PAR.with(&[&par]))
}

pub fn about_ground(preview: &Preview, at: Square) -> Text {
    let terrain = preview.board().map().get(at);
    let about = match (terrain.cost(Gait::Foot), terrain.cost(Gait::Mounted)) {
        (Some(foot), Some(mounted)) if foot == mounted => COSTS_ALL.with(&[&foot]),
        (Some(foot), Some(mounted)) => COSTS.with(&[&foot, &mounted]),
        _ if terrain == Terrain::Wall => WALL,
        _ => WATER,
    };
    let ground = preview.under(at);
    let more = [
        has_own_rule(terrain).then(|| terrain.about()),
        ground.becomes.map(|terrain| BECOMES.with(&[&terrain.name()])),
        ground.has_flag.then_some(FLAG_MEANS),
        ground.is_struck.then_some(DANGER_MEANS),
    ];
    about.then_all(more.into_iter().flatten())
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
        [name(preview.board(), unit), HEALTH.with(&[&unit.health, &unit.stats.health])]
            .into_iter()
            .chain(unit.shield.then_some(SHIELDED))
            .chain(unit.upgrades.iter(unit.kind).map(|it| it.name()))
            .chain(state),
    )
}

/// A square's accessible name.
pub fn square(preview: &Preview, at: Square) -> Text {
    let ground = preview.under(at);
    let parts = [
        preview.board().unit_at(at).map(|it| unit(preview, it)),
        ground.has_flag.then_some(FLAG),
        Some(ground.terrain.name()),
        ground.becomes.map(|terrain| BECOMING.with(&[&terrain.name()])),
        ground.arrival.map(|kind| ARRIVES.with(&[&kind])),
        ground.steps_left.map(|left| STEPS_LEFT.with(&[&left])),
        ground.is_target.then_some(TARGET),
        ground.is_struck.then_some(DANGER),
        ground.is_in_reach.then_some(IN_REACH),
    ];
    words::square(at, parts.into_iter().flatten())
}
