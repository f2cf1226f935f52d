//! What the drill says, for a thumb, for keys and for a gamepad.

use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::study::drill::{Drill, Exercise};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    DRAG: "Drag anywhere to run to the star", "ドラッグで、星まで走ろう";
    ARROWS: "Run to the star with the arrows", "矢印で、星まで走ろう";
    STICK: "Run to the star with the stick", "スティックで、星まで走ろう";
    TAP_TO_PASS: "Tap to pass", "タップでパス";
    PRESS_TO_PASS: "Press {0} to pass", "{0}でパス";
    FLICK: "Flick toward the goal to shoot", "ゴールへフリックしてシュート";
    PRESS_TO_SHOOT: "Press {0} to shoot", "{0}でシュート";
    TAP_TO_TACKLE: "Tap to tackle, and win the ball", "タップでタックル、ボールをとろう";
    PRESS_TO_TACKLE: "Press {0} to tackle, and win the ball", "{0}でタックル、ボールをとろう";
    HOLD: "Hold, then let go, to loft it over", "長おししてはなすと、うきだま";
    PRESS_TO_LOFT: "Press {0} to loft it over", "{0}でうきだま";
    GOOD_RUN: "Good running!", "ナイスラン！";
    GOOD_PASS: "Good pass!", "ナイスパス！";
    GOOD_SHOT: "What a shot!", "ナイスシュート！";
    GOOD_TACKLE: "It's yours!", "ナイスタックル！";
    GOOD_LOFT: "Up and over!", "ふわりと上がった！";
    pub READY: "Ready for a match!", "さあ、試合だ！";
    PROGRESS: "Drill, {0} of {1}: {2}", "れんしゅう {0}/{1}：{2}";
}

/// What to do next, or praise for having done it.
pub fn line(drill: &Drill, device: Device) -> Text {
    let Some(exercise) = drill.exercise() else { return READY };
    let worded = |by_thumb: Text, by_button: Text, key: &str, pad: &str| {
        device.pick(by_thumb, by_button.with(&[&key]), by_button.with(&[&pad]))
    };
    match exercise {
        _ if drill.is_praising() => {
            [GOOD_RUN, GOOD_PASS, GOOD_SHOT, GOOD_TACKLE, GOOD_LOFT][exercise as usize].clone()
        }
        Exercise::Run => device.pick(DRAG, ARROWS, STICK),
        Exercise::Pass => worded(TAP_TO_PASS, PRESS_TO_PASS, "Z", "A"),
        Exercise::Shoot => worded(FLICK, PRESS_TO_SHOOT, "X", "B"),
        Exercise::Tackle => worded(TAP_TO_TACKLE, PRESS_TO_TACKLE, "Z", "A"),
        Exercise::Loft => worded(HOLD, PRESS_TO_LOFT, "C", "X"),
    }
}

pub fn status(drill: &Drill, device: Device) -> Text {
    let numbered =
        |it: Exercise| PROGRESS.with(&[&(it as usize + 1), &Exercise::ALL.len(), &line(drill, device)]);
    drill.exercise().map_or(READY, numbered)
}
