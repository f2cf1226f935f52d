//! Attacking without the ball: staying behind it, and running into space, wide or to the goal.

use super::cards::{self, Slots};
use super::odds::{lane_safety, worth};
use super::on_the_ball;
use super::passing::pass_speed;
use super::plan::Plan;
use super::view::{OUTFIELD, View, following, least, ramp};
use crate::games::soccer::rules::pitch::{self, CENTRE, LENGTH};
use crate::games::soccer::rules::{Action, Aim, CardId, Order, Point, Role, Situation, TOP_SPEED, point};
use crate::play::Rng;

/// Ticks between a player's looks for a better place.
const LOOK_TICKS: u32 = 24;
/// A player who stays back is within these distances of their own end.
const BACK_LINES: [f32; 2] = [90.0, 420.0];
/// They keep that job unless another is this much deeper.
const BACK_LOYALTY: f32 = 50.0;
/// Their share of top speed while near their place.
const JOG: f32 = 0.65;
/// How far from the middle each stands, if two stay back.
const BACKS_APART: f32 = 55.0;
/// How far from the middle a player goes who is to go wide, and how far from the far end one who goes to the goal.
const TOUCHLINE: f32 = 165.0;
const GOALMOUTH: f32 = 45.0;
/// How far from the middle the runners' zones lie: in midfield, and by the posts.
const WINGS: [f32; 2] = [100.0, 65.0];
/// The runners' zones go no nearer the far end than this.
const LAST_ZONE: f32 = 85.0;
/// Half a zone's length and width, and the places tried in it as shares of those.
const ZONE: [f32; 2] = [70.0, 60.0];
const OFFSETS: [f32; 4] = [-1.0, -0.33, 0.33, 1.0];
/// Places nearer the boards than this are not tried.
const MARGIN: f32 = 24.0;
/// Team-mates keep at least about this far apart.
const ELBOW_ROOM: f32 = 85.0;
/// A place that no pass can reach keeps this much appeal, since a lane may open.
const HOPE: f32 = 0.5;
/// The share of its appeal that a place loses if it means turning right round.
const TURNING: f32 = 0.35;
/// Multiplies the appeal of the place that a player is already making for.
const COMMITMENT: f32 = 1.3;
/// A passer with an opponent this near runs this far past them, for the return.
const ONE_TWO_RANGE: f32 = 28.0;
const ONE_TWO_RUN: f32 = 110.0;
/// The passer gives up that run this many ticks after the pass has arrived.
const ONE_TWO_TICKS: u32 = 45;

/// Which card each outfielder but `holder` follows. A `giver` is going for a return, and so does not stay back.
fn deal(view: &View, holder: usize, giver: Option<usize>) -> [Option<(CardId, Action)>; 5] {
    let (mut dealt, mut backs) = ([None; 5], view.formation.count(Role::Backs));
    let forwardness = |slot: usize| {
        let (player, is_back) = (&view.us[slot], view.formation.reads(slot, Role::Backs));
        player.at.x - BACK_LOYALTY * (f32::from(player.intent.aim == Aim::Support) + f32::from(is_back))
    };
    cards::deal(view, Situation::Attacking, Some(holder), |id, action, able| {
        let takers = match action {
            // Nobody chases a ball that a team-mate has, or that is on its way to one.
            Action::Chase if view.game.carrier().or(view.game.receiver()).is_some() => Slots::default(),
            Action::StayBack if id.role == Role::Outfield => {
                let mut left = giver.map_or(able, |giver| able.without(giver));
                let deepest = || left.best(forwardness).inspect(|&slot| left = left.without(slot));
                std::iter::from_fn(deepest).take(backs).collect()
            }
            _ => able,
        };
        for slot in takers.iter() {
            dealt[slot] = Some((id, action));
            backs = backs.saturating_sub(usize::from(action == Action::StayBack));
        }
        takers
    });
    dealt
}

/// Orders the outfielders other than `holder`, who has the ball at `ball` or soon will.
pub fn offer(view: &View, holder: usize, ball: Point, plan: &mut Plan, rng: &mut Rng) {
    let giver = one_two(view, holder);
    let dealt = deal(view, holder, giver.map(|(slot, _)| slot));
    let flank = |slot: usize| view.us[slot].at.y + view.us[slot].intent.target.y;
    for (slot, (card, action)) in OUTFIELD.filter_map(|slot| Some((slot, dealt[slot]?))) {
        // Those with the same job spread out: -1 is the left of them, 1 the right, and 0 the middle or alone.
        let fellows = || OUTFIELD.filter(|&mate| dealt[mate].is_some_and(|(_, theirs)| theirs == action));
        let side = f32::from(slot == least(fellows(), |mate| -flank(mate)))
            - f32::from(slot == least(fellows(), flank));
        let ahead = (ball.x + view.tactics.run_depth).min(LENGTH - LAST_ZONE);
        let order = match action {
            Action::Chase => on_the_ball::chase(view, slot, rng),
            Action::HoldPlace => view.hold_place(slot),
            Action::StayBack => {
                let x = (ball.x - view.tactics.back_depth).clamp(BACK_LINES[0], BACK_LINES[1]);
                let mut order =
                    roam(view, slot, holder, ball, Aim::Support, point(x, CENTRE.y + BACKS_APART * side));
                let haste = ramp(view.us[slot].at.distance(order.intent.target), ZONE[1], 2.0 * ZONE[1]);
                order.velocity = order.velocity.capped(TOP_SPEED * (JOG + (1.0 - JOG) * haste));
                order
            }
            Action::GoWide => {
                let side = if side == 0.0 { flank(slot) - 2.0 * CENTRE.y } else { side };
                roam(view, slot, holder, ball, Aim::Run, point(ahead, CENTRE.y + TOUCHLINE.copysign(side)))
            }
            Action::GoToGoal => roam(
                view,
                slot,
                holder,
                ball,
                Aim::Run,
                point(LENGTH - GOALMOUTH, CENTRE.y + GOALMOUTH * side),
            ),
            _ => match giver {
                Some((giver, target)) if giver == slot => view.go(slot, Aim::Run, target),
                _ => {
                    let wing = WINGS[0] + (WINGS[1] - WINGS[0]) * ramp(ahead, CENTRE.x, LENGTH - LAST_ZONE);
                    roam(view, slot, holder, ball, Aim::Run, point(ahead, CENTRE.y + wing * side))
                }
            },
        };
        plan.orders[slot] = following(card, order);
    }
}

/// Makes for the best place around `zone`, and looks for a better one now and then.
fn roam(view: &View, slot: usize, holder: usize, ball: Point, aim: Aim, zone: Point) -> Order {
    let intent = view.us[slot].intent;
    let is_looking = (view.game.next_tick() + LOOK_TICKS / 4 * slot as u32).is_multiple_of(LOOK_TICKS);
    let is_due = is_looking || intent.aim != aim;
    view.go(slot, aim, if is_due { best_place(view, slot, holder, ball, aim, zone) } else { intent.target })
}

/// The player who has just given the ball and is going for the return, and where to.
fn one_two(view: &View, holder: usize) -> Option<(usize, Point)> {
    let slot = view.passer().filter(|&slot| slot != 0 && slot != holder)?;
    let (me, age) = (&view.us[slot], view.touch_age());
    if view.game.carrier().is_none() && age <= 1 {
        let is_last =
            OUTFIELD.filter(|&mate| mate != holder).all(|mate| view.us[mate].at.x > me.at.x - ZONE[0]);
        let is_on = view.space(me.at) < ONE_TWO_RANGE && !(is_last && me.at.x < CENTRE.x);
        let target =
            point((me.at.x + ONE_TWO_RUN).min(LENGTH - LAST_ZONE / 2.0), (2.0 * me.at.y + CENTRE.y) / 3.0);
        return is_on.then_some((slot, target));
    }
    let is_running = me.intent.aim == Aim::Run && me.intent.target.x > me.at.x + MARGIN;
    (is_running && age < ONE_TWO_TICKS).then_some((slot, me.intent.target))
}

fn best_place(view: &View, slot: usize, holder: usize, ball: Point, aim: Aim, zone: Point) -> Point {
    let me = &view.us[slot];
    let appeal = |at: Point| {
        let (length, trip) = (ball.distance(at), me.at.distance(at));
        let open = HOPE + lane_safety(view, ball, at, pass_speed(length));
        let mut room = ramp(length, MARGIN, ELBOW_ROOM);
        for mate in OUTFIELD.filter(|&mate| mate != slot && mate != holder) {
            room *= ramp(view.us[mate].intent.target.distance(at), -MARGIN, ELBOW_ROOM);
        }
        let ease = 1.0 - TURNING * (1.0 - me.at.toward(at).dot(me.velocity) / TOP_SPEED) / 2.0;
        // Standing still is easy to mark, so a place already reached is worth little.
        let fit = ramp(trip, 0.0, MARGIN)
            * ramp(trip, LENGTH, 0.0)
            * ramp(zone.distance(at), 3.0 * ZONE[0], ZONE[1]);
        open * room * ease * fit * worth(view, at, view.space(at))
    };
    let depth = if aim == Aim::Run { ZONE[0] } else { ZONE[0] / 2.0 };
    let mut best =
        (me.intent.target, if me.intent.aim == aim { appeal(me.intent.target) * COMMITMENT } else { -1.0 });
    for x in OFFSETS {
        for y in OFFSETS {
            let at = pitch::inside(zone + point(x * depth, y * ZONE[1]), MARGIN);
            let appeal = appeal(at);
            if appeal > best.1 {
                best = (at, appeal);
            }
        }
    }
    best.0
}
