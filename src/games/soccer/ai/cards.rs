//! Reading a team's cards: which of them hold, and for whom.

use super::view::{FAR_GOAL, OUTFIELD, OWN_GOAL, View};
use crate::games::soccer::rules::pitch::{CENTRE, LENGTH};
use crate::games::soccer::rules::{Action, CardId, Condition, HALF_TICKS, Role, Situation, TICKS_PER_SECOND};

/// The ball is near a goal within this of it.
const NEAR_GOAL: f32 = 170.0;
/// The ball is wide this far from the middle of the pitch, and near their goal there within this of its end.
const WIDE: f32 = 75.0;
const CROSSING_ZONE: f32 = 150.0;
const CLOSE_BALL: f32 = 50.0;
const CLOSE_OPPONENT: f32 = 28.0;
const SPACE: f32 = 50.0;
/// A keeper this far from their goal is out.
const KEEPER_OUT: f32 = 36.0;
const TURNOVER_TICKS: u32 = 3 * TICKS_PER_SECOND;
const CLOSING_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// Some of a side's players.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Slots(u8);

impl Slots {
    pub fn has(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub fn without(self, slot: usize) -> Self {
        Self(self.0 & !(1 << slot))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..5).filter(move |&slot| self.has(slot))
    }

    /// Whichever of them costs least, if there is any.
    pub fn best(self, cost: impl Fn(usize) -> f32) -> Option<usize> {
        (self.0 != 0).then(|| super::view::least(self.iter(), cost))
    }
}

impl FromIterator<usize> for Slots {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | 1 << slot))
    }
}

fn holds(view: &View, condition: Condition, slot: usize) -> bool {
    let (game, ball, me) = (view.game, view.ball.at, view.us[slot].at);
    let has_turned_over = || game.turnover_age().is_some_and(|age| age < TURNOVER_TICKS);
    match condition {
        Condition::Always => true,
        Condition::NearTheirGoal => ball.is_within(NEAR_GOAL, FAR_GOAL),
        Condition::WideNearTheirGoal => ball.x > LENGTH - CROSSING_ZONE && (ball.y - CENTRE.y).abs() > WIDE,
        Condition::TheirHalf => ball.x > CENTRE.x,
        Condition::OurHalf => ball.x <= CENTRE.x,
        Condition::NearOurGoal => ball.is_within(NEAR_GOAL, OWN_GOAL),
        Condition::AwayFromOurGoal => !ball.is_within(NEAR_GOAL, OWN_GOAL),
        Condition::BallLost => has_turned_over() && game.owner().side() != view.side,
        Condition::BallWon => has_turned_over() && game.owner().side() == view.side,
        Condition::BallIsClose => {
            let gap = me.distance(ball);
            gap < CLOSE_BALL
                || (slot != 0 && view.us[OUTFIELD].iter().all(|mate| mate.at.distance(ball) >= gap))
        }
        Condition::OpponentIsClose => view.space(me) < CLOSE_OPPONENT,
        Condition::InSpace => view.space(me) > SPACE,
        Condition::KeeperIsOut => !view.them[0].at.is_within(KEEPER_OUT, FAR_GOAL),
        Condition::Winning => game.leader() == Some(view.side),
        Condition::Losing => game.leader() == Some(view.side.other()),
        Condition::TimeIsShort => game.clock() + CLOSING_TICKS >= 2 * HALF_TICKS,
    }
}

/// One player's cards for a situation whose conditions hold, in the order in which they read them.
pub fn holding<'a>(
    view: &'a View,
    slot: usize,
    situation: Situation,
) -> impl Iterator<Item = (CardId, Action)> + 'a {
    let roles = Role::ALL.into_iter().filter(move |&role| view.formation.reads(slot, role));
    let cards = roles.flat_map(|role| view.mind.numbered(role));
    cards
        .filter(move |(_, card)| card.action.situation() == situation && holds(view, card.condition, slot))
        .map(|(id, card)| (id, card.action))
}

/// Goes through the outfielders' cards for attacking or defending, until everybody but `busy` has a job. `give`
/// gets each card with the free players for whom it holds, and returns those of them who take it.
pub fn deal(
    view: &View,
    situation: Situation,
    busy: Option<usize>,
    mut give: impl FnMut(CardId, Action, Slots) -> Slots,
) {
    let mut free: Slots = OUTFIELD.filter(|&slot| Some(slot) != busy).collect();
    for role in [Role::Backs, Role::Midfield, Role::Forwards, Role::Outfield] {
        for (id, card) in view.mind.numbered(role) {
            if ![situation, Situation::OffTheBall].contains(&card.action.situation()) {
                continue;
            }
            let is_able =
                |&slot: &usize| view.formation.reads(slot, role) && holds(view, card.condition, slot);
            let able: Slots = free.iter().filter(is_able).collect();
            if able != Slots::default() {
                free = give(id, card.action, able).iter().fold(free, Slots::without);
            }
        }
    }
}
