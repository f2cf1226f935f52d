//! Attacking without the ball: one player stays behind it, and the others run into space.

use super::odds::{lane_safety, worth};
use super::passing::pass_speed;
use super::view::{OUTFIELD, View, least, ramp};
use crate::games::soccer::rules::pitch::{self, CENTRE, LENGTH};
use crate::games::soccer::rules::{Aim, Plan, Point, point};

/// Ticks between a player's looks for a better place.
const LOOK_TICKS: u32 = 20;
/// How far from the middle the wide players' zones lie.
const WING: f32 = 85.0;
/// The places tried around the middle of a zone.
const OFFSETS: [f32; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];
const ZONE: Point = point(70.0, 65.0);
/// Team-mates keep at least about this far apart.
const ELBOW_ROOM: f32 = 85.0;
/// Multiplies the appeal of the place that a player is already making for.
const COMMITMENT: f32 = 1.2;

/// Orders the outfielders other than `holder`, who has the ball at `ball` or soon will.
pub fn offer(view: &View, holder: usize, ball: Point, plan: &mut Plan) {
    let free = || OUTFIELD.filter(move |&slot| slot != holder);
    let back = least(free(), |slot| {
        let player = &view.us[slot];
        player.at.x - 50.0 * f32::from(player.intent.aim == Aim::Support) - 40.0 * f32::from(slot == 1)
    });
    let runners = || free().filter(move |&slot| slot != back);
    let flank = |slot: usize| view.us[slot].at.y + view.us[slot].intent.target.y;
    let (left, right) = (least(runners(), flank), least(runners(), |slot| -flank(slot)));

    for slot in free() {
        let (aim, zone) = if slot == back {
            let x = (ball.x - view.tactics.back_depth).clamp(90.0, 420.0);
            (Aim::Support, point(x, CENTRE.y + (ball.y - CENTRE.y) * 0.2))
        } else {
            let x = (ball.x + view.tactics.run_depth).min(LENGTH - 85.0);
            let wing = f32::from(slot == right) - f32::from(slot == left);
            // Near the goal the runners come in toward the posts.
            (Aim::Run, point(x, CENTRE.y + wing * WING * (1.0 - 0.4 * ramp(x, 400.0, 515.0))))
        };
        let me = &view.us[slot];
        let is_looking = (view.game.now() + 5 * slot as u32).is_multiple_of(LOOK_TICKS);
        let has_arrived = me.at.is_within(8.0, me.intent.target);
        let target = if is_looking || has_arrived || me.intent.aim != aim {
            best_place(view, slot, holder, ball, aim, zone)
        } else {
            me.intent.target
        };
        plan.orders[slot] = view.go(slot, aim, target);
    }
}

fn best_place(view: &View, slot: usize, holder: usize, ball: Point, aim: Aim, zone: Point) -> Point {
    let me = &view.us[slot];
    let appeal = |at: Point| {
        let length = ball.distance(at);
        let open = lane_safety(view, ball, at, pass_speed(length));
        let mut appeal = (0.35 + open) * worth(view, at, view.space(at)) * ramp(length, 25.0, ELBOW_ROOM);
        for mate in OUTFIELD.filter(|&mate| mate != slot && mate != holder) {
            appeal *= 0.3 + 0.7 * ramp(view.us[mate].intent.target.distance(at), 20.0, ELBOW_ROOM);
        }
        let trip = me.at.distance(at);
        let turn = (1.0 - me.at.toward(at).dot(me.velocity)) / 2.0;
        // Standing still is easy to mark, so a place already reached is worth little.
        appeal
            * ramp(trip, 5.0, 25.0)
            * ramp(trip, 600.0, 0.0)
            * (1.0 - 0.25 * turn)
            * ramp(zone.distance(at), 260.0, 40.0)
    };
    let depth = if aim == Aim::Run { ZONE.x } else { ZONE.x / 2.0 };
    let places = OFFSETS.into_iter().flat_map(|x| OFFSETS.map(|y| zone + point(x * depth, y * ZONE.y)));
    let places = places.map(|at| pitch::inside(at, 22.0)).map(|at| (at, appeal(at)));
    let kept = (me.intent.aim == aim).then(|| (me.intent.target, appeal(me.intent.target) * COMMITMENT));
    places.chain(kept).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(zone, |(at, _)| at)
}
