//! The player with the ball follows the first of their cards that can be played.

use super::carrier::{self, DISTRIBUTION};
use super::lofting::{chip, is_cross};
use super::odds::{SHOT_SPEED, best_shot};
use super::passing::{Lift, best_pass};
use super::plan::Plan;
use super::view::{OUTFIELD, View};
use super::{cards, cards::Slots};
use crate::games::soccer::rules::pitch::{LENGTH, WIDTH};
use crate::games::soccer::rules::{Act, Action, Aim, CardId, Order, REACH, Situation, TOP_SPEED, point};
use crate::play::Rng;

/// The speeds at which an outfielder and a keeper boot the ball.
const BOOT_SPEEDS: [f32; 2] = [4.0, 8.0];
/// A cross is at least this long, and a long pass gains at least this much ground.
const SHORTEST_CROSS: f32 = 60.0;
const LONG_PASS: f32 = 110.0;

/// The team-mates to whom a card may pass.
fn receivers(view: &View, slot: usize, action: Action) -> Slots {
    let ball = view.ball.at;
    let is_placed = |&mate: &usize| {
        let at = view.us[mate].at;
        match action {
            Action::Cross => is_cross(at) && !at.is_within(SHORTEST_CROSS, ball),
            Action::PassLong => at.x > ball.x + LONG_PASS,
            _ => true,
        }
    };
    OUTFIELD.filter(|&mate| mate != slot).filter(is_placed).collect()
}

/// The card that a player would follow with the ball. A cross or a long pass needs somebody to receive it.
pub fn card(view: &View, slot: usize) -> Option<(CardId, Action)> {
    cards::holding(view, slot, Situation::OnTheBall).find(|&(_, action)| {
        !matches!(action, Action::Cross | Action::PassLong)
            || receivers(view, slot, action) != Slots::default()
    })
}

fn boot(slot: usize, rng: &mut Rng) -> Act {
    let target = point(LENGTH, rng.between(0.0, WIDTH));
    Act::Clear { target, speed: BOOT_SPEEDS[usize::from(slot == 0)], loft: None }
}

fn shoot(view: &View) -> Act {
    Act::Shoot { target: best_shot(view, view.ball.at).0, speed: SHOT_SPEED * view.skill.power, loft: None }
}

/// The best of a card's passes, all of which Plans shows.
fn pass(view: &View, slot: usize, action: Action, plan: &mut Plan) -> Option<Act> {
    let (mates, lift) =
        (receivers(view, slot, action), if action == Action::Cross { Lift::Always } else { Lift::IfBetter });
    let passes = std::array::from_fn(|mate| mates.has(mate).then(|| best_pass(view, mate, lift)));
    plan.considered = Some(passes);
    passes.into_iter().flatten().max_by(|a, b| a.score.total_cmp(&b.score)).map(Act::Pass)
}

pub fn play(view: &View, slot: usize, plan: &mut Plan, rng: &mut Rng) {
    let card = card(view, slot);
    let is_ready = carrier::is_looking(view) && !(view.game.is_held() && view.touch_age() < DISTRIBUTION[0]);
    match card.map(|(_, action)| action) {
        Some(Action::ChooseBest) => carrier::decide(view, slot, plan, rng),
        // A keeper may not keep the ball, with a card or without.
        None if slot == 0 => {
            let act = (view.touch_age() >= DISTRIBUTION[1]).then(|| boot(slot, rng));
            plan.orders[slot] = Order { act, ..carrier::carry(view, slot) };
        }
        None => plan.orders[slot] = view.stand(slot),
        Some(action) => {
            let act = match action {
                _ if !is_ready => None,
                Action::Shoot => Some(shoot(view)),
                Action::Chip => Some(chip(view).0),
                Action::Boot => Some(boot(slot, rng)),
                Action::Cross | Action::Pass | Action::PassLong => pass(view, slot, action, plan),
                _ => None,
            };
            plan.orders[slot] = Order { act, ..carrier::carry(view, slot) };
        }
    }
    plan.orders[slot].intent.card = card.map(|(id, _)| id);
}

/// The kick, if any, with which a player who is about to reach the ball plays it without stopping it.
pub fn first_time(view: &View, slot: usize, rng: &mut Rng) -> Option<Act> {
    if !view.us[slot].at.is_within(REACH + view.ball.speed() + TOP_SPEED, view.ball.at) {
        return None;
    }
    match card(view, slot)?.1 {
        Action::ChooseBest => carrier::first_time(view, slot),
        Action::Shoot => Some(shoot(view)),
        Action::Boot => Some(boot(slot, rng)),
        _ => None,
    }
}

/// Runs at the ball, and plays it first time if it is loose.
pub fn chase(view: &View, slot: usize, rng: &mut Rng) -> Order {
    let act = view.game.carrier().is_none().then(|| first_time(view, slot, rng)).flatten();
    Order { act, ..view.rush(slot, Aim::Chase, view.ball.at) }
}
