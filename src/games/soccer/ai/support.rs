//! Attacking without the ball: one player stays behind it, and the others run into space.

use super::odds::{lane_safety, worth};
use super::passing::pass_speed;
use super::plan::Plan;
use super::view::{OUTFIELD, View, least, ramp};
use crate::games::soccer::rules::pitch::{self, CENTRE, LENGTH};
use crate::games::soccer::rules::{Aim, Point, TOP_SPEED, point};

/// Ticks between a player's looks for a better place.
const LOOK_TICKS: u32 = 24;
/// The last outfielder stays within these distances of their own end.
const BACK_LINES: [f32; 2] = [90.0, 420.0];
/// The last outfielder keeps that job unless another is this much deeper.
const BACK_LOYALTY: f32 = 50.0;
/// The last outfielder's share of top speed while near their place.
const JOG: f32 = 0.65;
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

/// Orders the outfielders other than `holder`, who has the ball at `ball` or soon will.
pub fn offer(view: &View, holder: usize, ball: Point, plan: &mut Plan) {
    let free = || OUTFIELD.filter(move |&slot| slot != holder);
    let giver = one_two(view, holder);
    let back = least(free().filter(|&slot| giver.is_none_or(|(giver, _)| giver != slot)), |slot| {
        let player = &view.us[slot];
        player.at.x - BACK_LOYALTY * (f32::from(player.intent.aim == Aim::Support) + f32::from(slot == 1))
    });
    let runners = || free().filter(move |&slot| slot != back);
    let flank = |slot: usize| view.us[slot].at.y + view.us[slot].intent.target.y;
    let (left, right) = (least(runners(), flank), least(runners(), |slot| -flank(slot)));

    for slot in free() {
        let me = &view.us[slot];
        let (aim, zone) = if slot == back {
            let x = (ball.x - view.tactics.back_depth).clamp(BACK_LINES[0], BACK_LINES[1]);
            (Aim::Support, point(x, CENTRE.y))
        } else {
            let x = (ball.x + view.tactics.run_depth).min(LENGTH - LAST_ZONE);
            let wing = WINGS[0] + (WINGS[1] - WINGS[0]) * ramp(x, CENTRE.x, LENGTH - LAST_ZONE);
            (Aim::Run, point(x, CENTRE.y + wing * (f32::from(slot == right) - f32::from(slot == left))))
        };
        let is_looking = (view.game.next_tick() + LOOK_TICKS / 4 * slot as u32).is_multiple_of(LOOK_TICKS);
        let target = match giver {
            Some((giver, target)) if giver == slot => target,
            _ if is_looking || me.intent.aim != aim => best_place(view, slot, holder, ball, aim, zone),
            _ => me.intent.target,
        };
        let mut order = view.go(slot, aim, target);
        if slot == back {
            let haste = ramp(me.at.distance(target), ZONE[1], 2.0 * ZONE[1]);
            order.velocity = order.velocity.capped(TOP_SPEED * (JOG + (1.0 - JOG) * haste));
        }
        plan.orders[slot] = order;
    }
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
