//! What the screens of Tactics say.

use crate::games::tactics::art::Medal;
use crate::games::tactics::rules::Square;
use crate::games::tactics::study::campaign::Mission;
use crate::games::tactics::study::{Origin, Setup};
use crate::play::text::texts;
use crate::play::{Language, Text};
use crate::ui::words::list;

texts! {
    pub TITLE: "Tactics", "戦術";
    pub BLURB: "No dice, nothing hidden. Push the tin army into the pond.", "運なし、かくしごとなし。ブリキ軍を池に落とそう。";
    pub BATTLES: "Battles", "マップ";
    pub MOVE_RANGE: "Move range", "移動はんい";
    pub EXPEDITION: "Expedition", "たんけん";
    pub EDITOR: "Editor", "エディター";
    pub STEPS_LEFT: "{0} {0?step|steps} left", "残り{0}歩";
    pub SHIELDED: "shielded", "たてあり";
    pub SKIRMISH: "Skirmish", "おまかせ戦";
    pub NUMBERED: "{0}. {1}", "第{0}戦 {1}";
    pub SIZE: "{0} × {1}", "{0}×{1}";
    pub TASK: "Win fast, and lose nobody.", "全員無事に、はやく勝とう。";
    pub BY_TURN: "By turn {0}", "ターン{0}までに";
    pub VICTORY: "Victory!", "勝利！";
    pub DEFEAT: "Defeat.", "負けました。";
    pub WINDING: "Winding up the tin army…", "ブリキの軍団のねじをまいています…";
    SEEDED: "Skirmish {0} ({1})", "おまかせ戦{0}（{1}）";
    UNNAMED: "Custom battle", "自作の戦い";
    WON: "Won", "勝利";
    UNBROKEN: "Nobody lost", "全員無事";
    PAR: "Par", "パー";
}

/// A square's accessible name: `c5, raider, grass`.
pub fn square(at: Square, parts: impl IntoIterator<Item = Text>) -> Text {
    list([Text::plain(at)].into_iter().chain(parts))
}

pub fn capital(text: &Text) -> Text {
    let mut english = text.to_string();
    english.get_mut(..1).map(str::make_ascii_uppercase);
    Text::new(&english, text.get(Language::Japanese))
}

pub fn medal(medal: Medal) -> Text {
    [WON, UNBROKEN, PAR][medal as usize].clone()
}

/// What a battle is called. `mission` is the campaign's battle that it is, if any.
pub fn title(setup: &Setup, mission: Option<&Mission>) -> Text {
    match (mission, setup.origin(), setup.level().name.as_str()) {
        (Some(mission), ..) => NUMBERED.with(&[&mission.number, &mission.title]),
        (_, Origin::Skirmish { seed, difficulty }, _) => SEEDED.with(&[&seed, &difficulty.name()]),
        (.., "") => UNNAMED,
        (.., name) => Text::plain(name),
    }
}
