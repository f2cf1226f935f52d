//! Defending: the cards' jobs of pressing, marking, covering and lurking, and who is best placed for each.

use arrayvec::ArrayVec;

use super::cards::{self, Slots};
use super::on_the_ball;
use super::plan::Plan;
use super::view::{OUTFIELD, OWN_GOAL, View, following, ramp};
use crate::games::soccer::rules::pitch::{self, CENTRE, PLAYER_RADIUS};
use crate::games::soccer::rules::{Act, Action, Aim, CardId, Order, Point, Situation, TOP_SPEED, point};
use crate::play::Rng;

/// A player keeps a job unless another is nearer to it by this much.
const LOYALTY: f32 = 28.0;
/// How far goalward of the ball the presser stands.
const JOCKEY_GAP: f32 = 9.0;
/// The presser may tackle within the first distance of the ball, and is likeliest to within the second.
const TACKLE_RANGE: [f32; 2] = [18.0, 15.0];
/// The share of the carrier's run that the presser matches at once.
const SHADOWING: f32 = 0.8;
/// How far the presser stands off a keeper who is holding the ball.
const KEEPERS_ROOM: f32 = 60.0;
/// A carrier who has had the ball this long is challenged anywhere, and from any side.
const DAWDLING_TICKS: u32 = 180;
/// Defenders read the run of a carrier who has had the ball for this many ticks, and is coming at the goal
/// faster than `CHARGE` units a tick.
const READING_TICKS: u32 = 20;
const CHARGE: f32 = 0.85;
/// Defenders close the last of the way to their place this many times as briskly as attackers.
const URGENCY: f32 = 1.5;
/// How far goalward of the ball the cover stands, and a marker of their opponent.
const COVER_GAP: f32 = 65.0;
const MARKING_GAP: f32 = 22.0;
/// The share of an opponent's run that a marker matches at once. The rest is made up late.
const TRACKING: f32 = 0.6;
/// Ticks of an opponent's run at the goal that a marker allows for.
const ANTICIPATION: f32 = 12.0;
/// The gap that a marker adds for each unit between their opponent and the ball.
const SAG: f32 = 0.04;
/// The cover stands at most this share of the way from the ball to the goal.
const COVER_SHARE: f32 = 0.55;
/// The line on which a lurker waits.
const LURK_LINE: f32 = 290.0;
/// A second cover or lurker stands this far from the first.
const SECOND_PLACE: f32 = 40.0;
/// How near the ball a second presser comes.
const HUNTING_GAP: f32 = 15.0;
/// No marker comes nearer to the ball than this.
const CLEAR_OF_BALL: f32 = 46.0;

/// A defender's job: a place to stand, and the velocity at which that place is moving.
#[derive(Clone, Copy)]
struct Job {
    aim: Aim,
    at: Point,
    velocity: Point,
}

impl Job {
    fn at(aim: Aim, at: Point) -> Self {
        Self { aim, at, velocity: Point::ZERO }
    }

    /// How badly placed a player is for it.
    fn cost(&self, view: &View, slot: usize) -> f32 {
        let player = &view.us[slot];
        player.at.distance(self.at) - LOYALTY * f32::from(player.intent.aim == self.aim)
    }
}

/// A job that a card has asked for, and who has it.
#[derive(Clone, Copy)]
struct Post {
    job: Job,
    card: CardId,
    slot: usize,
}

/// The jobs that have been given so far.
struct Defence<'a> {
    view: &'a View<'a>,
    holder: usize,
    ball: Point,
    /// The opponents' slots, the most dangerous first, and the holder's last.
    rivals: [usize; 4],
    /// Those who go for the ball.
    pressers: ArrayVec<usize, 4>,
    posts: ArrayVec<Post, 4>,
}

impl Defence<'_> {
    fn count(&self, is_counted: fn(Aim) -> bool) -> usize {
        self.posts.iter().filter(|post| is_counted(post.job.aim)).count()
    }

    /// The next job of a card's kind, if one is left.
    fn next_job(&self, action: Action) -> Option<Job> {
        let Self { view, holder, ball, rivals, .. } = *self;
        match action {
            Action::Press | Action::PressInTwos if self.pressers.is_empty() => {
                Some(press(view, holder, ball))
            }
            // The second presser comes from the side of the pass that the markers leave open.
            Action::PressInTwos if self.pressers.len() == 1 && !view.game.is_held() => {
                Some(Job::at(Aim::Press, ball + ball.toward(view.them[rivals[2]].at) * HUNTING_GAP))
            }
            Action::Mark => {
                let next = rivals.get(self.count(|aim| matches!(aim, Aim::Mark(_))));
                next.filter(|&&rival| rival != holder).map(|&rival| mark(view, rival, ball))
            }
            Action::Cover => {
                let gap = COVER_GAP + SECOND_PLACE * self.count(|aim| aim == Aim::Cover) as f32;
                let at = ball + ball.toward(OWN_GOAL) * gap.min(ball.distance(OWN_GOAL) * COVER_SHARE);
                Some(Job::at(Aim::Cover, behind(view.tactics.block_line, at)))
            }
            Action::Lurk => {
                let x = LURK_LINE + 2.0 * SECOND_PLACE * self.count(|aim| aim == Aim::Lurk) as f32;
                Some(Job::at(Aim::Lurk, clear_of(ball, point(x, CENTRE.y - (ball.y - CENTRE.y) / 2.0))))
            }
            _ => None,
        }
    }

    /// Gives a card's jobs to the best placed of those who are able, and returns them.
    fn give(&mut self, card: CardId, action: Action, able: Slots) -> Slots {
        let (view, mut left) = (self.view, able);
        for _ in 0..if matches!(action, Action::PressInTwos | Action::Mark) { 2 } else { 1 } {
            let Some(job) = self.next_job(action) else { break };
            let is_first_presser = job.aim == Aim::Press && self.pressers.is_empty();
            let cost = |slot: usize| {
                let player = &view.us[slot];
                let beaten = ramp(player.at.distance(OWN_GOAL) - self.ball.distance(OWN_GOAL), 0.0, 20.0);
                let unfit = if is_first_presser { beaten + f32::from(!player.is_on_feet()) } else { 0.0 };
                job.cost(view, slot) + LOYALTY * unfit
            };
            let Some(slot) = left.best(cost) else { break };
            left = left.without(slot);
            self.pressers.extend((job.aim == Aim::Press).then_some(slot));
            self.posts.push(Post { job, card, slot });
        }
        // Two markers change opponents if they then have less to run.
        if let [.., first, second] = &mut self.posts[..]
            && first.card == card
            && action == Action::Mark
        {
            let cost = |one: usize, other: usize| first.job.cost(view, one) + second.job.cost(view, other);
            if cost(second.slot, first.slot) < cost(first.slot, second.slot) {
                std::mem::swap(&mut first.slot, &mut second.slot);
            }
        }
        able.iter().filter(|&slot| !left.has(slot)).collect()
    }
}

/// Orders the outfielders against the opponent in slot `holder`, who has the ball at `ball` or soon will. A
/// `chaser` is already going for it.
pub fn defend(
    view: &View,
    holder: usize,
    ball: Point,
    chaser: Option<usize>,
    plan: &mut Plan,
    rng: &mut Rng,
) {
    let (rivals, pressers) = (by_threat(view, holder), chaser.into_iter().collect());
    let mut defence = Defence { view, holder, ball, rivals, pressers, posts: ArrayVec::new() };
    cards::deal(view, Situation::Defending, chaser, |card, action, able| {
        if action.situation() == Situation::Defending {
            return defence.give(card, action, able);
        }
        for slot in able.iter() {
            let is_chasing = action == Action::Chase;
            let order = if is_chasing { on_the_ball::chase(view, slot, rng) } else { view.hold_place(slot) };
            plan.orders[slot] = following(card, order);
            defence.pressers.extend(is_chasing.then_some(slot));
        }
        able
    });

    for Post { job, card, slot } in defence.posts {
        plan.orders[slot] = following(card, take_up(view, slot, job));
    }
    if view.game.carrier().is_some() && !view.game.is_held() {
        challenge(view, holder, &defence.pressers, plan, rng);
    }
}

/// A presser may go in for a tackle. So may anyone who stands in the way of a straight run at the goal.
fn challenge(view: &View, holder: usize, pressers: &[usize], plan: &mut Plan, rng: &mut Rng) {
    let (carrier, ball) = (&view.them[holder], view.ball.at);
    let is_charging =
        view.touch_age() > READING_TICKS && carrier.velocity.dot(carrier.at.toward(OWN_GOAL)) > CHARGE;
    for slot in OUTFIELD {
        let at = view.us[slot].at;
        let chance = match slot {
            _ if is_charging && (at - carrier.at).dot(carrier.facing) > 0.0 => view.skill.reading,
            _ if pressers.contains(&slot) => view.skill.tackle_chance,
            _ => continue,
        };
        let distance = at.distance(ball) - f32::from(is_dawdling(view)) * PLAYER_RADIUS;
        let nearness = ramp(distance, TACKLE_RANGE[0], TACKLE_RANGE[1]);
        if rng.chance(nearness * chance * view.tactics.tackle_eagerness) {
            plan.orders[slot].act = Some(Act::Tackle);
        }
    }
}

fn take_up(view: &View, slot: usize, job: Job) -> Order {
    let order = view.go(slot, job.aim, pitch::inside(job.at, 8.0));
    Order { velocity: (order.velocity * URGENCY + job.velocity).capped(TOP_SPEED), ..order }
}

/// A place brought back toward the goal until it is behind a line.
fn behind(line: f32, at: Point) -> Point {
    if at.x > line { OWN_GOAL.lerp(at, line / at.x) } else { at }
}

fn is_dawdling(view: &View) -> bool {
    view.game.carrier().is_some() && view.touch_age() > DAWDLING_TICKS
}

fn press(view: &View, holder: usize, ball: Point) -> Job {
    let is_carried = view.game.carrier().is_some();
    let is_keepers = holder == 0 && view.game.is_held();
    let gap = if is_keepers { KEEPERS_ROOM } else { JOCKEY_GAP };
    let line = if is_dawdling(view) { pitch::LENGTH } else { view.tactics.press_line };
    let at = ball + ball.toward(OWN_GOAL) * gap;
    let velocity =
        if is_carried && at.x < line { view.them[holder].velocity * SHADOWING } else { Point::ZERO };
    Job { aim: Aim::Press, at: behind(line, at), velocity }
}

fn by_threat(view: &View, holder: usize) -> [usize; 4] {
    let ids = view.side.other().players();
    let is_marked = |slot: usize| view.us.iter().any(|player| player.intent.aim == Aim::Mark(ids[slot]));
    let threat = |slot: usize| match slot {
        _ if slot == holder => f32::MAX,
        _ => view.them[slot].at.distance(OWN_GOAL) - LOYALTY * f32::from(is_marked(slot)),
    };
    let mut rivals = [1, 2, 3, 4].map(|slot| (slot, threat(slot)));
    rivals.sort_by(|a, b| a.1.total_cmp(&b.1));
    rivals.map(|(slot, _)| slot)
}

fn clear_of(ball: Point, at: Point) -> Point {
    if at.is_within(CLEAR_OF_BALL, ball) { ball + ball.toward(at) * CLEAR_OF_BALL } else { at }
}

fn mark(view: &View, slot: usize, ball: Point) -> Job {
    let rival = &view.them[slot];
    let way = rival.at.toward(OWN_GOAL).lerp(rival.at.toward(ball), view.tactics.lane_cutting);
    // A marker drops off an opponent who is running at the goal, or is far from the ball.
    let charge = rival.velocity.dot(rival.at.toward(OWN_GOAL)).max(0.0);
    let slack = rival.at.toward(OWN_GOAL) * (charge * ANTICIPATION + rival.at.distance(ball) * SAG);
    let at = behind(view.tactics.block_line, rival.at + way * (MARKING_GAP + view.skill.slackness) + slack);
    let aim = Aim::Mark(view.side.other().players()[slot]);
    Job { aim, at: clear_of(ball, at), velocity: rival.velocity * TRACKING }
}
