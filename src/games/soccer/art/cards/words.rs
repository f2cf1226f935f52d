//! What the cards say.

use crate::games::soccer::rules::{Action, Card, Condition, Role, Situation};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::NAMED;

texts! {
    WITH_THE_BALL: "With the ball", "ボールを持ったら";
    ATTACKING: "When we attack", "せめるとき";
    DEFENDING: "When we defend", "守るとき";
    WITHOUT_THE_BALL: "Without the ball", "ボールがないとき";

    ALWAYS: "Always", "いつでも";
    NEAR_THEIR_GOAL: "When near their goal", "相手ゴールの近くで";
    WIDE: "When wide and near their goal", "相手ゴール近くのサイドで";
    THEIR_HALF: "When in their half", "相手のじんちで";
    OUR_HALF: "When in our half", "自分のじんちで";
    NEAR_OUR_GOAL: "When near our goal", "自分のゴールの近くで";
    AWAY_FROM_OUR_GOAL: "When far from our goal", "自分のゴールから遠いとき";
    BALL_LOST: "When we lose the ball", "ボールをとられたら";
    BALL_WON: "When we win the ball", "ボールをうばったら";
    BALL_IS_CLOSE: "When the ball is close", "ボールが近いとき";
    OPPONENT_IS_CLOSE: "When an opponent is close", "相手が近いとき";
    IN_SPACE: "When nobody is near", "フリーのとき";
    KEEPER_IS_OUT: "When their keeper is out", "相手キーパーが出ていたら";
    WINNING: "When we are winning", "勝っているとき";
    LOSING: "When we are losing", "負けているとき";
    TIME_IS_SHORT: "When time is short", "のこり時間が少ないとき";

    CHOOSE_BEST: "choose the best play", "いちばんいい手をえらぶ";
    SHOOT: "shoot", "シュート";
    CHIP: "chip the keeper", "ループをねらう";
    CROSS: "cross", "クロス";
    PASS: "pass", "パス";
    PASS_LONG: "pass long", "ロングパス";
    DRIBBLE: "dribble", "ドリブル";
    BOOT: "boot it", "大きくける";
    STAY_BACK: "stay back", "後ろに残る";
    RUN: "run into space", "スペースへ走る";
    GO_WIDE: "go wide", "サイドに開く";
    GO_TO_GOAL: "go to the goal", "ゴール前へ走る";
    PRESS: "the nearest presses", "ひとりでプレス";
    PRESS_IN_TWOS: "the nearest two press", "ふたりでプレス";
    MARK: "two mark", "ふたりがマーク";
    COVER: "one covers", "ひとりがカバー";
    LURK: "one waits up front", "ひとりが待ちぶせ";
    CHASE: "chase the ball", "ボールを追う";
    HOLD_PLACE: "keep your place", "もちばにいる";
    GUARD: "guard the goal", "ゴールを守る";
    SWEEP: "come far out", "前に出て守る";

    SHORT_CHOOSE: "choose", "えらぶ";
    SHORT_CHIP: "chip", "ループ";
    SHORT_LONG: "long", "ロング";
    SHORT_BOOT: "boot", "ける";
    SHORT_BACK: "back", "残る";
    SHORT_RUN: "run", "走る";
    SHORT_WIDE: "wide", "開く";
    SHORT_GOAL: "to goal", "ゴール前";
    SHORT_PRESS: "press", "プレス";
    SHORT_MARK: "mark", "マーク";
    SHORT_COVER: "cover", "カバー";
    SHORT_LURK: "wait", "まちぶせ";
    SHORT_CHASE: "chase", "追う";
    SHORT_PLACE: "place", "もちば";
    SHORT_GUARD: "guard", "守る";
    SHORT_SWEEP: "out", "前に出る";

    KEEPER: "Keeper", "キーパー";
    BACKS: "Backs", "バック";
    MIDFIELD: "Midfield", "ミッド";
    FORWARDS: "Forwards", "フォワード";
    OUTFIELD: "Outfield", "みんな";
}

pub fn situation(situation: Situation) -> Text {
    match situation {
        Situation::OnTheBall => WITH_THE_BALL,
        Situation::Attacking => ATTACKING,
        Situation::Defending => DEFENDING,
        Situation::OffTheBall => WITHOUT_THE_BALL,
    }
}

pub fn condition(condition: Condition) -> Text {
    match condition {
        Condition::Always => ALWAYS,
        Condition::NearTheirGoal => NEAR_THEIR_GOAL,
        Condition::WideNearTheirGoal => WIDE,
        Condition::TheirHalf => THEIR_HALF,
        Condition::OurHalf => OUR_HALF,
        Condition::NearOurGoal => NEAR_OUR_GOAL,
        Condition::AwayFromOurGoal => AWAY_FROM_OUR_GOAL,
        Condition::BallLost => BALL_LOST,
        Condition::BallWon => BALL_WON,
        Condition::BallIsClose => BALL_IS_CLOSE,
        Condition::OpponentIsClose => OPPONENT_IS_CLOSE,
        Condition::InSpace => IN_SPACE,
        Condition::KeeperIsOut => KEEPER_IS_OUT,
        Condition::Winning => WINNING,
        Condition::Losing => LOSING,
        Condition::TimeIsShort => TIME_IS_SHORT,
    }
}

/// An action's words on a card, and the shorter ones for a label on the pitch.
fn long_and_short(action: Action) -> (Text, Text) {
    match action {
        Action::ChooseBest => (CHOOSE_BEST, SHORT_CHOOSE),
        Action::Shoot => (SHOOT, SHOOT),
        Action::Chip => (CHIP, SHORT_CHIP),
        Action::Cross => (CROSS, CROSS),
        Action::Pass => (PASS, PASS),
        Action::PassLong => (PASS_LONG, SHORT_LONG),
        Action::Dribble => (DRIBBLE, DRIBBLE),
        Action::Boot => (BOOT, SHORT_BOOT),
        Action::StayBack => (STAY_BACK, SHORT_BACK),
        Action::Run => (RUN, SHORT_RUN),
        Action::GoWide => (GO_WIDE, SHORT_WIDE),
        Action::GoToGoal => (GO_TO_GOAL, SHORT_GOAL),
        Action::Press => (PRESS, SHORT_PRESS),
        Action::PressInTwos => (PRESS_IN_TWOS, SHORT_PRESS),
        Action::Mark => (MARK, SHORT_MARK),
        Action::Cover => (COVER, SHORT_COVER),
        Action::Lurk => (LURK, SHORT_LURK),
        Action::Chase => (CHASE, SHORT_CHASE),
        Action::HoldPlace => (HOLD_PLACE, SHORT_PLACE),
        Action::Guard => (GUARD, SHORT_GUARD),
        Action::Sweep => (SWEEP, SHORT_SWEEP),
    }
}

pub fn action(action: Action) -> Text {
    long_and_short(action).0
}

pub fn short_action(action: Action) -> Text {
    long_and_short(action).1
}

/// The first half of a card's sentence. A card with no condition says when its action is possible.
pub fn lead(card: Card) -> Text {
    match card.condition {
        Condition::Always => situation(card.action.situation()),
        other => condition(other),
    }
}

pub fn sentence(card: Card) -> Text {
    NAMED.with(&[&lead(card), &action(card.action)])
}

pub fn role(role: Role) -> Text {
    [KEEPER, BACKS, MIDFIELD, FORWARDS, OUTFIELD][role as usize].clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::rules::Club;

    #[test]
    fn any_card_can_be_typed_into_a_file_as_the_screen_words_it() {
        for card in Condition::ALL
            .into_iter()
            .flat_map(|condition| Action::ALL.map(|action| Card { condition, action }))
        {
            let role = if card.action.suits(Role::Outfield) { Role::Outfield } else { Role::Keeper };
            let club: Club = format!("{}\n{}", role.key(), sentence(card)).parse().unwrap();
            assert_eq!(club.mind.cards(role)[..], [card]);
        }
    }
}
