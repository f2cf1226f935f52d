//! Names, and the words that several parts of the scene use.

use crate::games::soccer::rules::{Club, ClubName, Fixture, Match, PlayerId, Side, Style, Talent};
use crate::games::soccer::study::seasons::{Pairing, ROUNDS, Stage};
use crate::play::text::{Say, texts};
use crate::play::{Language, Text};
use crate::ui::words::VERSUS;

texts! {
    pub KICK_BY_KEYS: "Z to pass or tackle · X to shoot", "Zでパスとタックル・Xでシュート";
    pub KICK_BY_PAD: "A to pass or tackle · B to shoot", "Aでパスとタックル・Bでシュート";
    pub KICK_BY_THUMB: "Tap to pass or tackle · flick to shoot", "タップでパスとタックル・フリックでシュート";
    pub PLAYING_FOR: "You are playing for {0}.", "{0}を操作中。";
    pub SCREENSAVER: "Screensaver", "ながめる";
    pub TITLE: "Soccer", "サッカー";
    pub BLURB: "Five-a-side to watch, or to join with one thumb.", "ながめて楽しい、親指ひとつで参加できる5人制。";
    pub JOIN: "Join", "参加";
    pub WATCH: "Watch", "観戦";
    pub SEASON: "Season", "シーズン";
    pub DRILL: "Drill", "れんしゅう";
    pub CUP: "Cup", "カップ戦";
    pub MY_TEAM: "My team", "マイチーム";
    pub TEAMS: "Teams", "チーム";
    pub FULL_TIME: "Full time", "試合終了";
    pub LEAGUE_WON: "{0} win the league!", "{0}、リーグ優勝！";
    pub CHAMPIONS: "{0} win the cup!", "{0}、優勝！";
    ROUND: "Round {0} of {1}", "第{0}戦（全{1}戦）";
    pub TO_PLAY: "{0}: {1} v {2}", "{0}：{1} 対 {2}";
    pub PLAYED: "{0}: {1} {3}, {2} {4}", "{0}：{1} {3}、{2} {4}";
    WIN: "{0} win!", "{0}の勝ち！";
    DRAW: "A draw", "引き分け";
    pub SCORE: "{0} {1}, {2} {3}.", "{0} {1}、{2} {3}。";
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
    DRAGONS: "Dragons", "ドラゴンズ";

    FOX_SQUAD: "Cinder Rusty Maple Flint Blaze", "スミ アカネ モミジ ヒバナ コンタ";
    WHALE_SQUAD: "Anchor Bubbles Misty Finn Splash", "イカリ アワ シオ ナギ ザブン";
    OWL_SQUAD: "Sage Hoot Dusk Willow Swoop", "フク ホウ ヨイ コズエ ミミ";
    CRANE_SQUAD: "Frost Reed Flurry Pearl Glide", "ツララ アシ フブキ シラタマ マイ";
    HARE_SQUAD: "Luna Clover Comet Sorrel Dash", "ツキミ ヨツバ スバル ピョン モチ";
    FROG_SQUAD: "Lily Puddle Drizzle Moss Hopper", "ハス シズク コサメ コケ ケロ";
    BEE_SQUAD: "Waxy Bumble Pollen Zip Buzz", "ミツ マル レンゲ ハリー ブン";
    BOAR_SQUAD: "Truffle Tusk Acorn Bristle Rumble", "ボタン キバ ドングリ ウリ ゴロー";
    DUCKLING_SQUAD: "Waddle Dabble Fluff Paddle Quack", "ヨチ パタ モフ チャプ ガア";
    DRAGON_SQUAD: "Jade Thunder Gale Spark Blitz", "ヒスイ イカズチ ハヤテ キララ リュウ";
    MADE_SQUAD: "Pudding Biscuit Noodle Pickle Ziggy", "プリン クッキー ウドン ワサビ コロン";
    VISITING_SQUAD: "Button Marble Pepper Toffee Rocket", "オハギ マーブル コショウ アメ ロケット";
}

pub fn short_name(team: impl Into<Club>) -> Text {
    match team.into().name {
        ClubName::Team(team) => {
            [FOXES, WHALES, OWLS, CRANES, HARES, FROGS, BEES, BOARS][team as usize].clone()
        }
        ClubName::Classic => Style::Classic.name(),
        ClubName::Champion => DRAGONS,
        given => given.text(),
    }
}

/// A player's name.
pub struct Name(Text, usize);

impl Name {
    /// Another squad steps in for an away side that has the same one as the home side.
    pub fn of(id: PlayerId, teams: [Club; 2]) -> Self {
        let [home, away] = teams.map(|team| Self::in_team(team, id.slot()));
        match id.side() {
            Side::Home => home,
            Side::Away if home.0 == away.0 => Self(VISITING_SQUAD, id.slot()),
            Side::Away => away,
        }
    }

    pub fn in_team(team: Club, slot: usize) -> Self {
        let squads =
            [FOX_SQUAD, WHALE_SQUAD, OWL_SQUAD, CRANE_SQUAD, HARE_SQUAD, FROG_SQUAD, BEE_SQUAD, BOAR_SQUAD];
        let squad = match team.name {
            ClubName::Team(team) => squads[team as usize].clone(),
            ClubName::Classic => DUCKLING_SQUAD,
            ClubName::Champion => DRAGON_SQUAD,
            ClubName::Given(_) => MADE_SQUAD,
        };
        Self(squad, slot)
    }
}

impl Say for Name {
    fn say(&self, language: Language) -> std::borrow::Cow<'_, str> {
        self.0.get(language).split(' ').nth(self.1).expect("a squad has five names").into()
    }
}

/// A player's name and talent.
pub fn name_tag(id: PlayerId, teams: [Club; 2]) -> Text {
    let talent = match Talent::of(teams[id.side().index()].animal, id) {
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
    let [home, away] = fixture.clubs().map(|club| club.name());
    VERSUS.with(&[&home, &away])
}

pub fn stage(stage: Stage) -> Text {
    match stage {
        Stage::League(round) => ROUND.with(&[&(round + 1), &ROUNDS]),
        Stage::Cup(round) => round.name(),
    }
}

/// A fixture of a season, with its score if it has one.
pub fn pairing(pairing: &Pairing, [home, away]: [Club; 2]) -> Text {
    let (words, [ours, theirs]) =
        pairing.played.map_or((TO_PLAY, [0; 2]), |it| (PLAYED, it.score.map(u32::from)));
    words.with(&[&stage(pairing.stage), &home.name(), &away.name(), &ours, &theirs])
}

/// Who won a finished match.
pub fn verdict(game: &Match) -> Text {
    game.leader().map_or(DRAW, |side| WIN.with(&[&game.clubs()[side.index()].name()]))
}

pub fn score(game: &Match) -> Text {
    score_of(game.fixture(), game.score())
}

pub fn score_of(fixture: &Fixture, goals: [u32; 2]) -> Text {
    let [home, away] = fixture.clubs().map(|club| club.name());
    SCORE.with(&[&home, &goals[0], &away, &goals[1]])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::soccer::rules::Team;

    #[test]
    fn no_two_players_share_a_name_in_either_language() {
        for language in [Language::English, Language::Japanese] {
            let squad =
                |team| PlayerId::all().map(move |id| Name::of(id, [team; 2]).say(language).to_string());
            let teams = Team::ALL.map(Club::from).into_iter().chain([
                Club::classic(),
                Club::champion(),
                Club::default(),
            ]);
            assert_eq!(teams.flat_map(squad).collect::<BTreeSet<_>>().len(), 60);
        }
    }
}
