//! One line on what is happening. In every line, slot 0 is a player, 1 their team and 2 a detail.

use crate::games::soccer::rules::pitch::{AREA_RADIUS, CENTRE, POSTS};
use crate::games::soccer::rules::{Event, Goal, Match, PlayerId, Point, ShotOutcome, Technique};
use crate::games::soccer::scenes::shared::words::{self, Name};
use crate::play::text::{Say, texts};
use crate::play::{Rng, Text};

texts! {
    KICK_OFF_1: "The {1} get us under way.", "{1}のキックオフです。";
    KICK_OFF_2: "{0} kicks off for the {1}.", "{1}、{0}のキックオフ。";
    THROUGH_1: "{0} sends {2} running…", "{0}、{2}を走らせる！";
    THROUGH_2: "Into space for {2}…", "スペースへ、{2}が走る！";
    THROUGH_3: "{0} spots the run of {2}.", "{0}、{2}の動きを見ていた。";
    LOFT_1: "{0} lofts it toward {2}…", "{0}、{2}へうきだまのパス！";
    LOFT_2: "Over the top for {2}…", "ふわりと{2}へ！";
    CROSS_1: "{0} crosses for {2}…", "{0}、{2}へクロス！";
    CROSS_2: "In comes the cross from {0}…", "{0}がクロスを上げた！";
    NOD_ON: "{0} heads it on toward {2}.", "{0}、頭で{2}へ。";
    PASS_1: "{0} finds {2}.", "{0}から{2}へ。";
    PASS_2: "Neatly on to {2}.", "{2}にうまくつなぎます。";
    PASS_3: "{2} has it for the {1}.", "{1}、ボールは{2}。";
    MOVE_1: "That's {2} passes in a row from the {1}.", "{1}、これでパスが{2}本つながった。";
    MOVE_2: "Lovely football: {2} passes and counting.", "見事なパス回し、{2}本目！";
    CUT_OUT_1: "{0} reads it and steps in.", "{0}、読んでいた！";
    CUT_OUT_2: "Cut out by {0}.", "{0}がパスカット。";
    TACKLE_1: "{0} takes it off {2}.", "{0}、{2}からボールをうばった。";
    TACKLE_2: "A fine tackle by {0}.", "{0}、ナイスタックル。";
    DODGE_1: "{0} skips past {2}!", "{0}、{2}をかわした！";
    DODGE_2: "{0} rides the challenge.", "{0}、たおれません。";
    CLEAR_1: "{0} boots it clear.", "{0}、大きくクリア。";
    CLEAR_2: "No nonsense from {0}.", "{0}、ここは安全第一。";
    HEAD_CLEAR: "{0} heads it clear.", "{0}、頭でクリア。";
    SHOT_1: "{0} shoots…", "{0}、シュート！";
    SHOT_2: "{0} lets fly…", "{0}、打った！";
    HEADER: "A header from {0}…", "{0}、ヘディングシュート！";
    VOLLEY: "{0} hits it on the volley…", "{0}、ボレーシュート！";
    CHIP: "{0} tries a chip…", "{0}、ループシュート！";
    HELD_1: "Safe hands from {0}.", "{0}、がっちりキャッチ。";
    HELD_2: "{0} gathers it in.", "{0}が落ち着いておさえます。";
    PARRY_1: "What a save by {0}!", "{0}、ファインセーブ！";
    PARRY_2: "{0} gets a glove to it!", "{0}、はじいた！";
    POST_1: "{0} hits the post!", "{0}のシュートはポスト！";
    POST_2: "Off the post! So close for the {1}.", "ポストだ！{1}、おしい！";
    BAR_1: "{0} hits the bar!", "{0}のシュートはクロスバー！";
    BAR_2: "Off the bar! So close for the {1}.", "クロスバーだ！{1}、おしい！";
    OVER_1: "{0} puts it over the bar.", "{0}のシュートはバーの上。";
    OVER_2: "Too high from {0}.", "{0}、高すぎた。";
    WIDE_1: "{0} puts it wide.", "{0}のシュートはわくの外。";
    WIDE_2: "No goal for {0} this time.", "{0}、決められない。";
    BLOCKED_1: "{0}'s shot is blocked.", "{0}のシュートはブロックされた。";
    BLOCKED_2: "No way through for {0}.", "{0}、かべにはばまれた。";
    GOAL_1: "Goal! {0} scores for the {1}.", "ゴール！{1}、{0}が決めた！";
    GOAL_2: "Goal! {0} finds the net.", "ゴール！{0}がネットをゆらした！";
    ASSISTED_1: "Goal! {2} makes it, {0} takes it.", "ゴール！{2}のパスから{0}！";
    ASSISTED_2: "Goal! {0}, set up by {2}.", "ゴール！決めたのは{0}、アシストは{2}！";
    HEADED_GOAL: "Goal! A header from {0}!", "ゴール！{0}が頭で決めた！";
    VOLLEYED_GOAL: "Goal! What a volley from {0}!", "ゴール！{0}、見事なボレー！";
    CHIPPED_GOAL: "Goal! A lovely chip from {0}!", "ゴール！{0}、見事なループシュート！";
    LEVEL_1: "Goal! {0} draws the {1} level.", "ゴール！{1}、{0}が決めて同点！";
    LEVEL_2: "Goal! {0} makes it all square.", "ゴール！{0}の一発で追いついた！";
    HAT_TRICK: "Goal! A hat-trick for {0}!", "ゴール！{0}、ハットトリック！";
    OWN_GOAL: "Goal! Oh dear, it went in off {0}.", "ゴール！{0}に当たってオウンゴール。";
    HALF_TIME: "Half time.", "前半終了。";
    GOLDEN_GOAL: "Still level, so the next goal wins.", "同点のまま延長戦。次のゴールで決まります。";
    WON: "Full time: the {1} win!", "試合終了、{1}の勝ち！";
    DRAWN: "Full time: honours even.", "試合終了、引き分けです。";
    WELCOME: "Welcome to {0}.", "{0}をお届けします。";
}

/// For this many seconds, a line is replaced only by a more important one.
const READING_SECONDS: f32 = 2.2;
/// A move is remarked on at each multiple of this many passes.
const LONG_MOVE: u32 = 5;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Importance {
    Chatter,
    Duel,
    Shot,
    /// Lines this important or more go into the status, and replace any other line at once.
    Chance,
    Milestone,
}

pub struct Commentary {
    pub line: Text,
    /// The latest line worth interrupting a screen reader for.
    pub headline: Text,
    importance: Importance,
    age: f32,
}

impl Commentary {
    pub fn new(game: &Match) -> Self {
        let line =
            if game.is_over() { result(game) } else { WELCOME.with(&[&words::versus(game.fixture())]) };
        Self { headline: line.clone(), line, importance: Importance::Shot, age: 0.0 }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn comment_on(&mut self, event: &Event, game: &Match, rng: &mut Rng) {
        let Some((importance, mut lines)) = remarks(event, game) else { return };
        if importance < Importance::Chance && importance <= self.importance && self.age < READING_SECONDS {
            return;
        }
        lines.retain(|line| *line != self.line);
        let Some(line) = rng.pick(&lines) else { return };
        (self.line, self.importance, self.age) = (line.clone(), importance, 0.0);
        if importance >= Importance::Chance {
            self.headline = line.clone();
        }
    }
}

fn fill(lines: &[Text], id: PlayerId, detail: &dyn Say, game: &Match) -> Vec<Text> {
    let teams = *game.clubs();
    let (name, team) = (Name::of(id, teams), words::short_name(teams[id.side().index()]));
    lines.iter().map(|line| line.with(&[&name, &team, detail])).collect()
}

fn result(game: &Match) -> Text {
    game.leader().map_or(DRAWN, |side| fill(&[WON], side.keeper(), &"", game).remove(0))
}

/// Whether a lofted pass comes from a wing in the far half to the front of the goal.
fn is_cross(by: PlayerId, target: Point, game: &Match) -> bool {
    let from = by.side().place(game.player(by).at);
    from.x > CENTRE.x
        && !(POSTS[0]..POSTS[1]).contains(&from.y)
        && target.is_within(1.5 * AREA_RADIUS, by.side().far_goal())
}

/// The things that could be said of an event.
fn remarks(event: &Event, game: &Match) -> Option<(Importance, Vec<Text>)> {
    use Importance::{Chance, Chatter, Duel, Milestone, Shot};
    let of = |lines: &[Text], id| fill(lines, id, &"", game);
    let pair = |lines: &[Text], id, other| fill(lines, id, &Name::of(other, *game.clubs()), game);
    Some(match *event {
        Event::KickOff { side } => (Duel, of(&[KICK_OFF_1, KICK_OFF_2], side.outfielders()[3])),
        Event::Pass { by, to, target, technique: Technique::Loft, .. } => {
            let lines = if is_cross(by, target, game) { [CROSS_1, CROSS_2] } else { [LOFT_1, LOFT_2] };
            (Duel, pair(&lines, by, to))
        }
        Event::Pass { by, to, technique: Technique::Header, .. } => (Duel, pair(&[NOD_ON], by, to)),
        Event::Pass { by, to, through: true, .. } => {
            (Chatter, pair(&[THROUGH_1, THROUGH_2, THROUGH_3], by, to))
        }
        Event::Completed { to, streak, .. } if streak > 0 && streak.is_multiple_of(LONG_MOVE) => {
            (Duel, fill(&[MOVE_1, MOVE_2], to, &streak, game))
        }
        Event::Completed { from, to, .. } => (Chatter, pair(&[PASS_1, PASS_2, PASS_3], from, to)),
        Event::Interception { by, .. } => (Duel, of(&[CUT_OUT_1, CUT_OUT_2], by)),
        Event::Tackle { by, on, won: true } => (Duel, pair(&[TACKLE_1, TACKLE_2], by, on)),
        Event::Tackle { by, on, won: false } => (Chatter, pair(&[DODGE_1, DODGE_2], on, by)),
        Event::Clearance { by, technique: Technique::Header } => (Duel, of(&[HEAD_CLEAR], by)),
        Event::Clearance { by, .. } => (Chatter, of(&[CLEAR_1, CLEAR_2], by)),
        Event::Shot { by, technique, .. } => match technique {
            Technique::Ground => (Shot, of(&[SHOT_1, SHOT_2], by)),
            Technique::Loft => (Shot, of(&[CHIP], by)),
            Technique::Volley => (Shot, of(&[VOLLEY], by)),
            Technique::Header => (Shot, of(&[HEADER], by)),
        },
        Event::Save { keeper, held: true } => (Chance, of(&[HELD_1, HELD_2], keeper)),
        Event::Save { keeper, held: false } => (Chance, of(&[PARRY_1, PARRY_2], keeper)),
        Event::ShotEnded(shot) => match shot.outcome {
            ShotOutcome::Post => (Chance, of(&[POST_1, POST_2], shot.by)),
            ShotOutcome::Bar => (Chance, of(&[BAR_1, BAR_2], shot.by)),
            ShotOutcome::Over => (Chance, of(&[OVER_1, OVER_2], shot.by)),
            ShotOutcome::Wide => (Chance, of(&[WIDE_1, WIDE_2], shot.by)),
            ShotOutcome::Blocked => (Chance, of(&[BLOCKED_1, BLOCKED_2], shot.by)),
            _ => return None,
        },
        Event::Goal(goal) => {
            let is_theirs = |other: &&Goal| other.scorer == goal.scorer && !other.is_own_goal();
            let is_level = game.leader().is_none();
            let was = |technique| game.shots().last().is_some_and(|shot| shot.technique == technique);
            let lines = match goal.assist {
                _ if goal.is_own_goal() => of(&[OWN_GOAL], goal.scorer),
                _ if game.goals().iter().filter(is_theirs).count() == 3 => of(&[HAT_TRICK], goal.scorer),
                _ if was(Technique::Header) => of(&[HEADED_GOAL], goal.scorer),
                _ if was(Technique::Volley) => of(&[VOLLEYED_GOAL], goal.scorer),
                _ if was(Technique::Loft) => of(&[CHIPPED_GOAL], goal.scorer),
                _ if is_level => of(&[LEVEL_1, LEVEL_2], goal.scorer),
                Some(last_passer) => pair(&[ASSISTED_1, ASSISTED_2, GOAL_1], goal.scorer, last_passer),
                None => of(&[GOAL_1, GOAL_2], goal.scorer),
            };
            (Milestone, lines)
        }
        Event::HalfTime => (Milestone, vec![HALF_TIME]),
        Event::GoldenGoal => (Milestone, vec![GOLDEN_GOAL]),
        Event::FullTime => (Milestone, vec![result(game)]),
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
