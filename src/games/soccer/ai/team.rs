//! Chooses between attack, defence and chasing a loose ball, for one side.
//!
//! Whatever the cards say, a pass is met, and the quickest player goes for a loose ball that they can win.

use super::plan::Plan;
use super::view::{self, OUTFIELD, View};
use super::{defence, heading, keeper, on_the_ball, support};
use crate::games::soccer::rules::{Aim, BallPath, Flight, REACH};
use crate::play::Rng;

/// A player already after a loose ball keeps the job unless another is this many ticks sooner.
const CHASE_LOYALTY: f32 = 10.0;
/// A pass is left to its receiver unless another is this many ticks sooner.
const RECEIVER_LOYALTY: f32 = 25.0;

/// The lead in ticks to a loose ball that a side needs to stay on the attack, and to go on the attack. The
/// gap between the two stops it from switching back and forth.
const ATTACKING_LEADS: [f32; 2] = [-10.0, 22.0];
/// The lead that a side needs to keep chasing a loose ball, and to start chasing it.
const CHASING_LEADS: [f32; 2] = [-22.0, -6.0];
/// A player runs to get this near the ball, not just within reach of it.
const SURE_REACH: f32 = REACH * 0.6;

/// What a side's players do on this tick.
pub fn plan(view: &View, rng: &mut Rng) -> Plan {
    let mut plan = Plan { orders: std::array::from_fn(|slot| view.stand(slot)), considered: None };
    match view.game.carrier() {
        Some(carrier) if carrier.side() == view.side => {
            plan.orders[0] = keeper::keep_goal(view, keeper::guard);
            support::offer(view, carrier.slot(), view.ball.at, &mut plan, rng);
            on_the_ball::play(view, carrier.slot(), &mut plan, rng);
        }
        Some(carrier) => {
            plan.orders[0] = keeper::keep_goal(view, keeper::confront);
            defence::defend(view, carrier.slot(), view.ball.at, None, &mut plan, rng);
        }
        None => contest(view, &mut plan, rng),
    }
    for (order, player) in plan.orders.iter_mut().zip(&view.us) {
        order.velocity = player.stepping_round(&view.us, order.velocity);
    }
    view.to_pitch(plan)
}

/// One player goes for the loose ball, and the rest get ready for whoever will reach it first.
fn contest(view: &View, plan: &mut Plan, rng: &mut Rng) {
    let forecast = BallPath::of(&view.ball);
    let ours: [_; 5] = std::array::from_fn(|slot| forecast.meeting(&view.us[slot], SURE_REACH));
    let theirs = |slot: usize| forecast.meeting(&view.them[slot], SURE_REACH);
    let (receiver, their_receiver) = match view.game.flight() {
        Flight::Pass { to, .. } if to.side() == view.side => (Some(to.slot()), None),
        Flight::Pass { to, .. } => (None, Some(to.slot())),
        _ => (None, None),
    };
    let chaser = view::least(OUTFIELD, |slot| {
        let player = &view.us[slot];
        let is_busy = !player.is_on_feet() || player.ready_at > view.game.next_tick();
        ours[slot].1 + RECEIVER_LOYALTY * (f32::from(is_busy) - f32::from(receiver == Some(slot)))
            - CHASE_LOYALTY * f32::from(matches!(player.intent.aim, Aim::Chase | Aim::Receive))
    });
    let rival = their_receiver.unwrap_or_else(|| view::least(OUTFIELD, |slot| theirs(slot).1));
    let (their_meeting, their_ticks) = theirs(rival);
    let (meeting, ticks) = ours[chaser];
    let lead = their_ticks - ticks;

    let is_keepers = receiver == Some(0) || keeper::should_claim(view, ours[0], ticks, their_ticks);
    plan.orders[0] = if is_keepers {
        view.rush(0, Aim::Chase, ours[0].0)
    } else {
        keeper::keep_goal(view, keeper::face_ball)
    };
    let had_it = view.game.owner().side() == view.side;
    let is_attacking = view.us.iter().any(|player| matches!(player.intent.aim, Aim::Support | Aim::Run));
    let lead_wanted = ATTACKING_LEADS[usize::from(!is_attacking)];
    if is_keepers && had_it {
        support::offer(view, 0, ours[0].0, plan, rng);
    } else if receiver.is_some() || lead > lead_wanted {
        support::offer(view, chaser, meeting, plan, rng);
        let aim = if receiver.is_some() { Aim::Receive } else { Aim::Chase };
        plan.orders[chaser] = view.rush(chaser, aim, meeting);
        plan.orders[chaser].act = on_the_ball::first_time(view, chaser, rng);
    } else {
        let is_chasing = view.us[chaser].intent.aim == Aim::Chase;
        let is_worth_it = lead > CHASING_LEADS[usize::from(!is_chasing)] && !is_keepers;
        defence::defend(view, rival, their_meeting, is_worth_it.then_some(chaser), plan, rng);
        if is_worth_it {
            plan.orders[chaser] = view.rush(chaser, Aim::Chase, meeting);
            plan.orders[chaser].act = on_the_ball::first_time(view, chaser, rng);
        }
    }
    if !had_it && view.touch_age() < view.skill.reaction {
        // The side has not yet reacted to the opponent's kick, so its players run on as before.
        for slot in OUTFIELD {
            plan.orders[slot] = view.carry_on(slot);
        }
    } else if view.ball.is_airborne() {
        for (slot, order) in plan.orders.iter_mut().enumerate() {
            // A kick that was meant for the feet is not played with the head.
            let planned = order.act.filter(|act| !(act.is_kick() && heading::is_head_high(view)));
            order.act = heading::meet(view, slot).or(planned);
        }
    }
}
