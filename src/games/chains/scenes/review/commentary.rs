//! What the review says about the turn that is on screen.

use super::shown::Shown;
use super::well::Role;
use crate::games::chains::rules::Setup;
use crate::games::chains::scenes::shared::words;
use crate::games::chains::study::review::{Finding, Moment, Review};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{NAMED, join, sentence};

texts! {

    PAIR: "Pair {0}", "{0}手目";
    ROUND_AND_PAIR: "Round {0}, pair {1}", "{0}本目の{1}手目";
    MOMENT: "Moment {0} of {1}", "見どころ {0}/{1}";
    WORKING: "Going through the game…", "ゲームを調べています…";
    NO_PAIRS: "No pair has been placed yet.", "まだペアを置いていません。";
    PLAY_FIRST: "Play a little, and then look back at it here.", "少し遊んでから、ここでふり返りましょう。";
    BEST: "Best chain: {0} links!", "最高の連鎖は{0}連鎖！";
    BEST_WHY: "{0} scored {1} points. The links pop in the order of their numbers.",
        "{0}は{1}点を取りました。数字の順に消えます。";
    MISSED: "{0} had {1} links here.", "{0}はここで{1}連鎖が打てました。";
    MISSED_WHY: "This pair could have fired them, and the chain was lost afterwards.",
        "このペアで発火できましたが、そのあと連鎖はなくなりました。";
    COVERED: "This covered the trigger.", "発火点をふさぎました。";
    BROKE: "This broke the chain.", "連鎖をくずしました。";
    SPOILT_WHY: "{0} links were waiting, and this pair left {1}.", "{0}連鎖の形が、このペアで{1}連鎖になりました。";
    FIRED_SHORT_WHY: "{0} links were waiting, and this pair fired only {1}.", "{0}連鎖の形でしたが、{1}連鎖で終わりました。";
    NONE_LEFT_WHY: "{0} links were waiting, and this pair left none.", "{0}連鎖の形が、このペアでなくなりました。";
    COUNTER: "{0} could have countered.", "{0}はここで相殺できました。";
    COUNTER_ALL_WHY: "{0} garbage was coming, and this pair could have cancelled it all.",
        "おじゃまが{0}個来ていました。このペアで全部消せました。";
    COUNTER_WHY: "{0} garbage was coming, and this pair could have cancelled {1} of it.",
        "おじゃまが{0}個来ていました。このペアで{1}個消せました。";
    FATAL: "This pair filled the cross.", "×をふさぎました。";
    FATAL_WHY: "That loses, and there was still room elsewhere.", "ふさぐと負けです。ほかにまだ置ける場所がありました。";
    FIRED: "{0} fired {1} {1?link|links}.", "{0}が{1}連鎖を打ちました。";
    LEFT_WAITING: "{0} had {1} {1?link|links} waiting.", "{0}は{1}連鎖の形です。";
    LEFT_NOTHING: "{0} had no chain waiting.", "{0}に連鎖の形はありません。";
    INCOMING: "{0} garbage was coming.", "おじゃまが{0}個来ていました。";
    HOW_TO_STEP: "Drag along the graph to go through the game.", "グラフをなぞると、ゲームをたどれます。";
    NO_MOMENTS: "No moment stood out. Drag along the graph, or try from here.",
        "見どころはありませんでした。グラフをなぞるか、ここから練習してみましょう。";
    PLAYED: "Played", "実際の手";
    BETTER: "Better", "おすすめ";
    AFTERWARDS: "Afterwards", "そのあと";
}

/// The words on the card: a headline, and a sentence that explains it.
pub struct Remark {
    pub headline: Text,
    pub detail: Text,
}

/// Which pair is on screen.
pub fn place(setup: &Setup, shown: &Shown) -> Text {
    match setup.is_versus() {
        true => ROUND_AND_PAIR.with(&[&shown.turn.round, &shown.position.number]),
        false => PAIR.with(&[&words::figure(shown.position.number.into())]),
    }
}

/// Which of the moments is on screen, if one is.
pub fn count(review: &Review, shown: &Shown) -> Option<Text> {
    let index = review.moments().iter().position(|moment| moment.turn == shown.index)?;
    Some(MOMENT.with(&[&(index + 1), &review.moments().len()]))
}

/// The name under a well.
pub fn title(setup: &Setup, shown: &Shown, role: Role) -> Text {
    match role {
        Role::Played if setup.is_versus() => words::player(setup, shown.turn.seat),
        Role::Fault if setup.is_versus() && setup.only_person().is_none() => {
            words::player(setup, shown.turn.seat)
        }
        Role::Played | Role::Fault => PLAYED,
        Role::Better => BETTER,
        Role::Opponent => words::player(setup, shown.turn.seat.other()),
        Role::Afterwards => AFTERWARDS,
    }
}

pub fn remark(review: &Review, shown: Option<&Shown>) -> Remark {
    let Some(shown) = shown else {
        let is_empty = review.total_turns() == 0;
        let (headline, detail) = if is_empty { (NO_PAIRS, PLAY_FIRST) } else { (WORKING, Text::default()) };
        return Remark { headline, detail };
    };
    let player = words::player(review.setup(), shown.turn.seat);
    if let Some(moment) = shown.moment {
        return Remark { headline: headline(review, moment), detail: explanation(moment, shown, &player) };
    }
    let headline = match (shown.turn.fired, shown.turn.waiting) {
        (0, 0) => LEFT_NOTHING.with(&[&player]),
        (0, waiting) => LEFT_WAITING.with(&[&player, &waiting]),
        (fired, _) => FIRED.with(&[&player, &fired]),
    };
    let detail = match shown.position.attack {
        Some(attack) => INCOMING.with(&[&attack.amount]),
        None if !review.is_finished() => WORKING,
        None if review.moments().is_empty() => NO_MOMENTS,
        None => HOW_TO_STEP,
    };
    Remark { headline, detail }
}

pub fn headline(review: &Review, Moment { turn, finding, links, .. }: Moment) -> Text {
    let player = words::player(review.setup(), review.turns()[turn].seat);
    match finding {
        Finding::Best => BEST.with(&[&links]),
        Finding::Missed => MISSED.with(&[&player, &links]),
        Finding::Covered { .. } => COVERED,
        Finding::Broke { .. } => BROKE,
        Finding::Counter { .. } => COUNTER.with(&[&player]),
        Finding::Fatal => FATAL,
    }
}

fn explanation(Moment { finding, links, .. }: Moment, shown: &Shown, player: &Text) -> Text {
    let (position, incoming) = (&shown.position, shown.position.incoming());
    match finding {
        Finding::Best => {
            BEST_WHY.with(&[player, &words::figure(position.outcome(position.played).chain.score.into())])
        }
        Finding::Missed => MISSED_WHY,
        Finding::Covered { left } | Finding::Broke { left } => match left {
            0 => NONE_LEFT_WHY.with(&[&links]),
            _ if left == shown.turn.fired => FIRED_SHORT_WHY.with(&[&links, &left]),
            _ => SPOILT_WHY.with(&[&links, &left]),
        },
        Finding::Counter { cancelled } if cancelled == incoming => COUNTER_ALL_WHY.with(&[&incoming]),
        Finding::Counter { cancelled } => COUNTER_WHY.with(&[&incoming, &cancelled]),
        Finding::Fatal => FATAL_WHY,
    }
}

/// All of it for a screen reader, with the moves in words.
pub fn status(review: &Review, shown: Option<&Shown>) -> Text {
    let Remark { headline, detail } = remark(review, shown);
    let Some(shown) = shown else {
        return if review.total_turns() == 0 { headline.then(&detail) } else { headline };
    };
    let placed = |name: Text, placement| {
        sentence(&NAMED.with(&[&name, &words::placed(shown.position.pair(), placement)]))
    };
    let parts = [
        count(review, shown).as_ref().map(sentence),
        Some(sentence(&place(review.setup(), shown))),
        Some(headline),
        (shown.moment.is_some() || shown.position.attack.is_some()).then_some(detail),
        Some(placed(PLAYED, shown.position.played)),
        shown.moment.and_then(|moment| moment.better).map(|better| placed(BETTER, better)),
    ];
    join(parts.into_iter().flatten()).unwrap_or_default()
}
