//! The team AI. One body of code plays both sides: each sees the pitch turned so that it attacks +x.

pub mod assist;
mod carrier;
mod classic;
mod defence;
mod keeper;
mod odds;
mod passing;
mod support;
mod view;

use super::rules::{Aim, Flight, Forecast, Match, Plan, REACH, Side};
use crate::play::Rng;
use view::{OUTFIELD, View};

/// A player already after a loose ball keeps the job unless another is this many ticks sooner.
const CHASE_LOYALTY: f32 = 10.0;
/// A pass is left to its receiver unless another is this many ticks sooner.
const RECEIVER_LOYALTY: f32 = 25.0;

/// What a side's players do on this tick.
pub fn plan(game: &Match, side: Side, rng: &mut Rng) -> Plan {
    let view = View::new(game, side);
    // Somebody who joins a kick-and-rush side gets team-mates who can be passed to.
    let is_classic = game.fixture().style(side).tactics().is_none() && game.controlled(side).is_none();
    view.to_pitch(if is_classic { classic::plan(&view, rng) } else { think(&view, rng) })
}

fn think(view: &View, rng: &mut Rng) -> Plan {
    let mut plan = Plan::default();
    match view.game.carrier() {
        Some(carrier) if carrier.side() == view.side => {
            plan.orders[0] = keeper::guard(view);
            support::offer(view, carrier.slot(), view.ball.at, &mut plan);
            carrier::decide(view, carrier.slot(), &mut plan, rng);
        }
        Some(carrier) => {
            plan.orders[0] = keeper::confront(view);
            defence::defend(view, carrier.slot(), view.ball.at, None, &mut plan, rng);
        }
        None => contest(view, &mut plan, rng),
    }
    plan
}

/// One player goes for the loose ball, and the rest get ready for whoever will reach it first.
fn contest(view: &View, plan: &mut Plan, rng: &mut Rng) {
    let forecast = Forecast::of(&view.ball);
    let ours = view.us.each_ref().map(|player| forecast.meeting(player, REACH * 0.6));
    let theirs = view.them.each_ref().map(|player| forecast.meeting(player, REACH * 0.6));
    let (receiver, their_receiver) = match view.game.flight() {
        Flight::Pass { to, .. } if to.side() == view.side => (Some(to.slot()), None),
        Flight::Pass { to, .. } => (None, Some(to.slot())),
        _ => (None, None),
    };
    let chaser = view::least(OUTFIELD, |slot| {
        let player = &view.us[slot];
        let is_busy = !player.is_on_feet() || player.ready_at > view.game.now();
        ours[slot].1 + RECEIVER_LOYALTY * (f32::from(is_busy) - f32::from(receiver == Some(slot)))
            - CHASE_LOYALTY * f32::from(matches!(player.intent.aim, Aim::Chase | Aim::Receive))
    });
    let rival = their_receiver.unwrap_or_else(|| view::least(OUTFIELD, |slot| theirs[slot].1));
    let (meeting, ticks) = ours[chaser];
    let lead = theirs[rival].1 - ticks;

    let is_keepers = receiver == Some(0) || keeper::should_claim(view, ours[0], ticks, theirs[rival].1);
    plan.orders[0] = if is_keepers { view.meet(0, Aim::Chase, ours[0]) } else { keeper::face_ball(view) };
    let had_it = view.game.owner().side() == view.side;
    if is_keepers && had_it {
        support::offer(view, 0, ours[0].0, plan);
    } else if receiver.is_some() || lead > if had_it { -CHASE_LOYALTY } else { 2.0 * CHASE_LOYALTY } {
        support::offer(view, chaser, meeting, plan);
        let aim = if receiver.is_some() { Aim::Receive } else { Aim::Chase };
        plan.orders[chaser] = view.meet(chaser, aim, ours[chaser]);
    } else {
        let is_worth_it = lead > -CHASE_LOYALTY && !is_keepers;
        defence::defend(view, rival, theirs[rival].0, is_worth_it.then_some(chaser), plan, rng);
        if is_worth_it {
            plan.orders[chaser] = view.meet(chaser, Aim::Chase, ours[chaser]);
        }
    }
    if !had_it && view.game.touch_age() < view.skill.reaction {
        // They have not yet seen where the kick is going.
        for slot in OUTFIELD {
            plan.orders[slot] = view.carry_on(slot);
        }
    }
}
