//! The words that several parts of the screen use.

use crate::games::soccer::rules::Entrant;
use crate::games::soccer::scenes::shared::words::short_name;
use crate::games::soccer::study::coaching::advice::Tip;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub TEST: "Test", "テスト";
    pub RIVALS: "Rivals", "ライバル";
    pub EARLIER: "Earlier teams", "前のチーム";
    pub TEAM_NAME: "Team name", "チームの名前";
    pub CHALLENGED: "{0} challenge you to a match!", "{0}からの試合のもうしこみです！";
    pub NOW_TEST: "Good! Now test your team over 100 matches.", "いいね！100試合でテストしてみよう。";

    GUARD: "Our keeper just stands there! Tap to add a card.", "キーパーが立っているだけ！タップでカードを足そう。";
    THINK: "Nobody looks up before kicking. Tap to add a card.", "まわりを見ないでけっているよ。タップでカードを足そう。";
    RUN: "There is nobody to pass to. Tap to add a card.", "パスをもらう人がいないよ。タップでカードを足そう。";
    MARK: "Nobody marks their players. Tap to add a card.", "だれもマークしていないよ。タップでカードを足そう。";
    STAY_BACK: "Nobody stays behind the ball. Tap to add a card.", "うしろにだれもいないよ。タップでカードを足そう。";
}

/// A bare style goes by its own name here, since that is what its link or its rung asks for.
pub fn name(team: Entrant) -> Text {
    if let Entrant::Style(style) = team { style.name() } else { team.club().name() }
}

pub fn short(team: Entrant) -> Text {
    if let Entrant::Style(style) = team { style.name() } else { short_name(team.club()) }
}

pub fn tip(tip: Tip) -> Text {
    match tip {
        Tip::Guard => GUARD,
        Tip::Think => THINK,
        Tip::Run => RUN,
        Tip::Mark => MARK,
        Tip::StayBack => STAY_BACK,
    }
}
