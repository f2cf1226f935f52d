//! The match as one side sees it: attacking +x, with players known by slot.

use std::ops::Range;

use super::plan::Plan;
use super::skill::Skill;
use super::tactics::Tactics;
use crate::games::soccer::rules::pitch::{self, CENTRE, LENGTH};
use crate::games::soccer::rules::{
    Act, Aim, Ball, CardId, Formation, Intent, Match, Mind, Order, PassOption, Player, Point, Seats, Side,
    TOP_SPEED, point,
};

pub const OUTFIELD: Range<usize> = 1..5;
pub const OWN_GOAL: Point = point(0.0, CENTRE.y);
pub const FAR_GOAL: Point = point(LENGTH, CENTRE.y);

/// The first of some slots that costs least.
pub fn least(slots: impl IntoIterator<Item = usize>, cost: impl Fn(usize) -> f32) -> usize {
    let costs = slots.into_iter().map(|slot| (slot, cost(slot)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a slot to choose").0
}

/// Rises from 0 at `from` to 1 at `to`, and stays at 0 or 1 beyond them.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0)
}

/// An order, marked with the card that gave it.
pub fn following(card: CardId, mut order: Order) -> Order {
    order.intent.card = Some(card);
    order
}

pub struct View<'a> {
    pub game: &'a Match,
    pub side: Side,
    pub us: [Player; 5],
    pub them: [Player; 5],
    pub ball: Ball,
    pub tactics: Tactics,
    pub skill: Skill,
    pub mind: &'a Mind,
    pub formation: Formation,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Match, seats: &Seats, side: Side) -> Self {
        // Copying a team whole and turning it in place is quicker in wasm than copying each player.
        let seen = |whose: Side| {
            let mut team: [Player; 5] = game.players().as_chunks().0[whose.index()];
            for player in &mut team {
                (player.at, player.intent.target) = (side.place(player.at), side.place(player.intent.target));
                (player.velocity, player.facing) =
                    (side.direction(player.velocity), side.direction(player.facing));
            }
            team
        };
        let mind = game.mind(side, seats);
        let mut tactics = Tactics::of(mind);
        // Patience runs out as a move grows longer. Otherwise a patient side would pass among its defenders
        // for ever.
        tactics.patience *= ramp(game.streak() as f32, tactics.build_up, 0.0);
        Self {
            game,
            side,
            us: seen(side),
            them: seen(side.other()),
            ball: Ball {
                at: side.place(game.ball().at),
                velocity: side.direction(game.ball().velocity),
                ..*game.ball()
            },
            tactics,
            skill: Skill::at(seats.difficulty_of(side)),
            mind,
            formation: game.clubs()[side.index()].formation,
        }
    }

    /// Ticks since the ball was last won, kicked or deflected, counting the tick being decided.
    pub fn touch_age(&self) -> u32 {
        self.game.next_tick() - self.game.touched_at()
    }

    /// Go to a place and stop there.
    #[inline(always)]
    pub fn go(&self, slot: usize, aim: Aim, target: Point) -> Order {
        Order {
            intent: Intent { aim, target, card: None },
            velocity: self.us[slot].arriving(target),
            act: None,
        }
    }

    /// What a player does when no card tells them anything.
    #[inline(always)]
    pub fn stand(&self, slot: usize) -> Order {
        self.go(slot, Aim::Position, self.us[slot].at)
    }

    /// Go to the formation's place, which shifts toward the ball.
    pub fn hold_place(&self, slot: usize) -> Order {
        /// The places are stretched along the pitch by the first of these, and follow the ball by the second.
        const SHAPE: [f32; 2] = [1.45, 0.4];
        const MARGIN: f32 = 30.0;
        let place = self.formation.place(slot);
        let at = point(place.x * SHAPE[0], place.y) + (self.ball.at - CENTRE) * SHAPE[1];
        self.go(slot, Aim::Position, pitch::inside(at, MARGIN))
    }

    /// Run at a place flat out.
    pub fn rush(&self, slot: usize, aim: Aim, target: Point) -> Order {
        Order { velocity: self.us[slot].at.toward(target) * TOP_SPEED, ..self.go(slot, aim, target) }
    }

    /// Keep running as before.
    pub fn carry_on(&self, slot: usize) -> Order {
        Order { intent: self.us[slot].intent, velocity: self.us[slot].velocity, act: None }
    }

    /// The slot of the team-mate who played the latest pass.
    pub fn passer(&self) -> Option<usize> {
        self.game.passer().filter(|id| id.side() == self.side).map(|id| id.slot())
    }

    /// The distance from a place to the nearest opposing outfielder.
    pub fn space(&self, at: Point) -> f32 {
        let gaps = self.them[OUTFIELD].iter().map(|rival| rival.at - at);
        gaps.map(|gap| gap.dot(gap)).fold(f32::MAX, f32::min).sqrt()
    }

    pub fn pass_to_pitch(&self, pass: PassOption) -> PassOption {
        PassOption { target: self.side.place(pass.target), ..pass }
    }

    pub fn act_to_pitch(&self, mut act: Act) -> Act {
        match &mut act {
            Act::Pass(PassOption { target, .. })
            | Act::Shoot { target, .. }
            | Act::Clear { target, .. }
            | Act::Dive { target } => *target = self.side.place(*target),
            Act::Tackle | Act::Jump => {}
        }
        act
    }

    pub fn to_pitch(&self, mut plan: Plan) -> Plan {
        for order in &mut plan.orders {
            order.intent.target = self.side.place(order.intent.target);
            order.velocity = self.side.direction(order.velocity);
            order.act = order.act.map(|act| self.act_to_pitch(act));
        }
        for pass in plan.considered.iter_mut().flatten().flatten() {
            *pass = self.pass_to_pitch(*pass);
        }
        plan
    }
}
