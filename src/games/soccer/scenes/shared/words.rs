//! Names, and the words that several parts of the scene use.

use crate::games::soccer::rules::{Fixture, Match, PlayerId, Talent, Team};
use crate::play::text::{Say, texts};
use crate::play::{Language, Text};
use crate::ui::words::VERSUS;

texts! {
    pub SCREENSAVER: "Screensaver", "ながめる";
    pub TITLE: "Soccer", "サッカー";
    pub BLURB: "Five-a-side to watch, or to join with one thumb.", "ながめて楽しい、親指ひとつで参加できる5人制。";
    pub JOIN: "Join", "参加";
    pub CUP: "Cup", "カップ戦";
    pub TEAMS: "Teams", "チーム";
    pub FULL_TIME: "Full time", "試合終了";
    pub CHAMPIONS: "{0} win the cup!", "{0}、優勝！";
    WIN: "{0} win!", "{0}の勝ち！";
    DRAW: "A draw", "引き分け";
    SCORE: "{0} {1}, {2} {3}.", "{0} {1}、{2} {3}。";
    TAG: "{0} · {1}", "{0}・{1}";

    CATCHING: "safe hands", "キャッチ名人";
    REACHING: "long arms", "長いうで";
    TACKLING: "tackler", "タックル名人";
    DRIBBLING: "dribbler", "ドリブル名人";
    PASSING: "passer", "パス名人";
    HEADING: "strong header", "ヘディング名人";
    SHOOTING: "hard shot", "シュート名人";

    FOXES: "Foxes", "フォックス";
    WHALES: "Whales", "ホエールズ";
    OWLS: "Owls", "アウルズ";
    CRANES: "Cranes", "クレインズ";
    HARES: "Hares", "ラビッツ";
    FROGS: "Frogs", "フロッグス";
    BEES: "Bees", "ビーズ";
    BOARS: "Boars", "ボアーズ";

    FOX_SQUAD: "Cinder Rusty Maple Flint Blaze", "スミ アカネ モミジ ヒバナ コンタ";
    WHALE_SQUAD: "Anchor Bubbles Misty Finn Splash", "イカリ アワ シオ ナギ ザブン";
    OWL_SQUAD: "Sage Hoot Dusk Willow Swoop", "フク ホウ ヨイ コズエ ミミ";
    CRANE_SQUAD: "Frost Reed Flurry Pearl Glide", "ツララ アシ フブキ シラタマ マイ";
    HARE_SQUAD: "Luna Clover Comet Skip Dash", "ツキミ ヨツバ スバル ピョン モチ";
    FROG_SQUAD: "Lily Puddle Drizzle Moss Hopper", "ハス シズク コサメ コケ ケロ";
    BEE_SQUAD: "Waxy Bumble Pollen Zip Buzz", "ミツ マル レンゲ ハリー ブン";
    BOAR_SQUAD: "Truffle Tusk Acorn Bristle Rumble", "ボタン キバ ドングリ ウリ ゴロー";
}

pub fn short_name(team: Team) -> Text {
    [FOXES, WHALES, OWLS, CRANES, HARES, FROGS, BEES, BOARS][team as usize].clone()
}

/// A player's name.
pub struct Name(Text, usize);

impl Name {
    pub fn of(id: PlayerId, teams: [Team; 2]) -> Self {
        let squads =
            [FOX_SQUAD, WHALE_SQUAD, OWL_SQUAD, CRANE_SQUAD, HARE_SQUAD, FROG_SQUAD, BEE_SQUAD, BOAR_SQUAD];
        Self(squads[teams[id.side().index()] as usize].clone(), id.slot())
    }
}

impl Say for Name {
    fn say(&self, language: Language) -> std::borrow::Cow<'_, str> {
        self.0.get(language).split(' ').nth(self.1).expect("a squad has five names").into()
    }
}

/// A player's name and talent.
pub fn name_tag(id: PlayerId, teams: [Team; 2]) -> Text {
    let talent = match Talent::of(teams[id.side().index()], id) {
        Talent::Catching => CATCHING,
        Talent::Reaching => REACHING,
        Talent::Tackling => TACKLING,
        Talent::Dribbling => DRIBBLING,
        Talent::Passing => PASSING,
        Talent::Heading => HEADING,
        Talent::Shooting => SHOOTING,
    };
    TAG.with(&[&Name::of(id, teams), &talent])
}

pub fn versus(fixture: &Fixture) -> Text {
    let [home, away] = fixture.teams().map(Team::name);
    VERSUS.with(&[&home, &away])
}

/// Who won a finished match.
pub fn verdict(game: &Match) -> Text {
    game.leader().map_or(DRAW, |side| WIN.with(&[&game.fixture().teams()[side.index()].name()]))
}

pub fn score(game: &Match) -> Text {
    let ([home, away], goals) = (game.fixture().teams().map(Team::name), game.score());
    SCORE.with(&[&home, &goals[0], &away, &goals[1]])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn forty_players_have_forty_names_in_each_language() {
        for language in [Language::English, Language::Japanese] {
            let squad =
                |team| PlayerId::all().map(move |id| Name::of(id, [team; 2]).say(language).to_string());
            assert_eq!(Team::ALL.into_iter().flat_map(squad).collect::<BTreeSet<_>>().len(), 40);
        }
    }
}
