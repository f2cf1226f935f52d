//! The keeper: narrowing the angle, coming for loose balls, diving, and getting back under a chip.

use super::cards;
use super::odds::roll_ticks;
use super::view::{OUTFIELD, OWN_GOAL, View, following, ramp};
use crate::games::soccer::rules::pitch::{AREA_RADIUS, POSTS};
use crate::games::soccer::rules::{Act, Action, Aim, Flight, KEEPER_HEIGHT, Order, Point, Situation, point};

/// How far off the line the keeper stands: with the ball near, and with it in the other half.
const ADVANCE: [f32; 2] = [22.0, 45.0];
/// The same for a keeper who is told to come far out.
const SWEEPING: [f32; 2] = [38.0, 78.0];
/// How far out the keeper comes to a carrier whom nobody else can stop.
const ONE_ON_ONE: f32 = 42.0;
/// A slower ball is gathered on foot.
const DIVING_SPEED: f32 = 2.8;
/// A ball that will pass nearer than this needs no dive.
const STANDING_SAVE: f32 = 6.0;
/// A dive is left until the ball is this many ticks away.
const DIVE_TICKS: f32 = 16.0;
/// The keeper covers shots this far outside the posts too.
const CAUTION: f32 = 10.0;

/// The keeper stands at most this share of the way out to the ball, and at least `OFF_THE_LINE` from the
/// line.
const FURTHEST_SHARE: f32 = 0.6;
const OFF_THE_LINE: f32 = 7.0;
/// As the ball goes from the first of these lines to the second, the keeper moves up.
const ADVANCE_LINES: [f32; 2] = [220.0, 450.0];
/// The keeper comes for a ball with a lead of the first of these ticks, and turns back only when behind by
/// the second.
const CLAIM_MARGINS: [f32; 2] = [4.0, 6.0];
/// A team-mate must be this many ticks sooner to take a ball off the keeper.
const KEEPERS_CALL: f32 = 10.0;
/// A ball coming toward the line more slowly is no threat.
const CREEPING: f32 = 0.5;
/// The speed at which the keeper runs backward, in units a tick.
const BACKPEDAL: f32 = 1.0;

/// Stands on the line that halves the angle between the posts, as the ball sees them.
fn stand(view: &View, advance: f32) -> Order {
    let ball = view.ball.at;
    let [near, far] = POSTS.map(|y| ball.distance(point(0.0, y)));
    let foot = point(0.0, POSTS[0] + (POSTS[1] - POSTS[0]) * near / (near + far));
    let mut at = foot + foot.toward(ball) * advance.min(foot.distance(ball) * FURTHEST_SHARE);
    at.x = at.x.max(OFF_THE_LINE);
    view.go(0, Aim::Guard, at)
}

/// The order that `guarding` gives, if a card says to guard the goal. Otherwise the keeper only stands in it.
pub fn keep_goal(view: &View, guarding: fn(&View) -> Order) -> Order {
    match cards::holding(view, 0, Situation::OffTheBall).next() {
        Some((card, _)) => following(card, guarding(view)),
        None => view.go(0, Aim::Position, view.formation.place(0)),
    }
}

pub fn guard(view: &View) -> Order {
    let is_sweeping =
        matches!(cards::holding(view, 0, Situation::OffTheBall).next(), Some((_, Action::Sweep)));
    let [near, far] = if is_sweeping { SWEEPING } else { ADVANCE };
    stand(view, near + (far - near) * ramp(view.ball.at.x, ADVANCE_LINES[0], ADVANCE_LINES[1]))
}

/// The keeper's order while an opponent has the ball.
pub fn confront(view: &View) -> Order {
    let distance = view.ball.at.distance(OWN_GOAL);
    let is_alone = view.us[OUTFIELD].iter().all(|mate| mate.at.distance(OWN_GOAL) > distance);
    if distance < ONE_ON_ONE {
        view.rush(0, Aim::Press, view.ball.at)
    } else if is_alone && distance < 2.0 * AREA_RADIUS {
        stand(view, ONE_ON_ONE)
    } else {
        guard(view)
    }
}

/// Whether to leave the goal for a ball that the keeper, a team-mate and an opponent reach in these ticks.
pub fn should_claim(view: &View, (at, ticks): (Point, f32), mate_ticks: f32, rival_ticks: f32) -> bool {
    let resolve = if view.us[0].intent.aim == Aim::Chase { CLAIM_MARGINS[1] } else { -CLAIM_MARGINS[0] };
    let is_gatherable = if view.ball.is_airborne() {
        view.game.flight() != Flight::Shot
    } else {
        view.ball.speed() < DIVING_SPEED
    };
    is_gatherable
        && at.is_within(AREA_RADIUS, OWN_GOAL)
        && ticks < rival_ticks + resolve
        && ticks < mate_ticks + KEEPERS_CALL + resolve
}

/// The keeper's order while the ball is loose and the keeper is not going for it.
pub fn face_ball(view: &View) -> Order {
    let (ball, me) = (view.ball, &view.us[0]);
    if ball.velocity.x > -CREEPING {
        return guard(view);
    }
    let crossing = point(0.0, ball.at.y - ball.velocity.y * ball.at.x / ball.velocity.x);
    if crossing.y < POSTS[0] - CAUTION || crossing.y > POSTS[1] + CAUTION {
        return guard(view);
    }
    if view.touch_age() < view.skill.reaction {
        return view.go(0, Aim::Guard, me.intent.target);
    }
    let target = me.at.nearest_on(ball.at, crossing);
    if ball.height_after(roll_ticks(ball.at.distance(target), ball.speed())) > KEEPER_HEIGHT {
        let order = view.go(0, Aim::Guard, crossing + crossing.toward(ball.at) * OFF_THE_LINE);
        return Order { velocity: order.velocity.capped(BACKPEDAL), ..order };
    }
    let mut order = view.go(0, Aim::Guard, target);
    let is_due = ball.at.is_within(ball.speed() * DIVE_TICKS, target);
    if is_due && ball.speed() > DIVING_SPEED && !me.at.is_within(STANDING_SAVE, target) {
        order.act = Some(Act::Dive { target });
    }
    order
}
