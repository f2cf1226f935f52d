//! A few seconds of a match, packed small enough that a dozen can be kept until full time.

use super::history::{History, Moment};
use crate::games::soccer::rules::{Goal, Player, PlayerId, Point, Pose, point};
use crate::ui::Quat;

/// A clip keeps every second tick, and those between are blended.
const STRIDE: usize = 2;
/// Places, heights and directions are kept in whole numbers of this many to a pitch unit.
const GRAIN: f32 = 40.0;

fn pack(at: Point) -> [i16; 2] {
    [at.x, at.y].map(|part| (part * GRAIN).round() as i16)
}

fn unpack([x, y]: [i16; 2]) -> Point {
    point(x.into(), y.into()) * (1.0 / GRAIN)
}

struct PackedPlayer {
    at: [i16; 2],
    /// The velocity, the facing and the lunge, all of which are short.
    ways: [[i8; 2]; 3],
    pose: Pose,
    pose_age: u8,
}

struct Frame {
    players: [PackedPlayer; 10],
    ball: [i16; 2],
    ball_height: i16,
    carrier: Option<PlayerId>,
}

impl Frame {
    fn of(moment: &Moment) -> Self {
        let short = |way| pack(way).map(|part| part.clamp(i8::MIN.into(), i8::MAX.into()) as i8);
        let players = moment.players.map(|player| PackedPlayer {
            at: pack(player.at),
            ways: [player.velocity, player.facing, player.lunge].map(short),
            pose: player.pose,
            pose_age: (moment.now - player.since as f32) as u8,
        });
        let ball_height = (moment.ball_height * GRAIN) as i16;
        Self { players, ball: pack(moment.ball), ball_height, carrier: moment.carrier }
    }

    fn moment(&self, now: f32, goal: Option<(Goal, f32)>) -> Moment {
        let players = self.players.each_ref().map(|packed| {
            let [velocity, facing, lunge] = packed.ways.map(|way| unpack(way.map(i16::from)));
            let since = (now - f32::from(packed.pose_age)) as u32;
            Player {
                at: unpack(packed.at),
                velocity,
                facing,
                lunge,
                pose: packed.pose,
                since,
                ..Player::default()
            }
        });
        let (ball, ball_height) = (unpack(self.ball), f32::from(self.ball_height) / GRAIN);
        let goal = goal.filter(|&(_, when)| when <= now);
        Moment {
            now,
            players,
            ball,
            ball_height,
            carrier: self.carrier,
            spin: Quat::IDENTITY,
            gaze: ball,
            goal,
        }
    }
}

pub struct Clip {
    start: u32,
    /// There is at least one.
    frames: Box<[Frame]>,
    /// The goal that it ends in, and when that went in.
    goal: Option<(Goal, f32)>,
}

impl Clip {
    /// Takes as much as the history has of the ticks from `start` to `end`, which it must have reached.
    pub fn cut(history: &History, start: u32, end: u32) -> Self {
        let start = start.max(history.start() as u32).min(end);
        let frames = (start..=end).step_by(STRIDE).map(|tick| Frame::of(&history.at(tick as f32))).collect();
        Self { start, frames, goal: history.at(end as f32).goal }
    }

    pub fn unpack(&self) -> History {
        let moment = |index: usize| {
            self.frames[index].moment((self.start as usize + index * STRIDE) as f32, self.goal)
        };
        let mut history = History::starting_at(moment(0));
        for index in 1..self.frames.len() {
            let (before, after) = (moment(index - 1), moment(index));
            history.push_moment(Moment { now: before.now + 1.0, ..before.toward(&after, 0.5) });
            history.push_moment(after);
        }
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::ai;
    use crate::games::soccer::rules::{Fixture, Match};

    #[test]
    fn a_clip_shows_what_happened_in_a_twelfth_of_the_memory_allowed() {
        let mut game = Match::new(Fixture::drawn(1));
        let mut history = History::new(&game);
        while game.now() < 400 {
            ai::tick(&mut game);
            history.push(&game);
        }
        let clip = Clip::cut(&history, 244, 400);
        assert!(size_of_val(&*clip.frames) < 12_000);
        let unpacked = clip.unpack();
        for tick in (244..=400).step_by(STRIDE) {
            let [was, shown] = [&history, &unpacked].map(|footage| footage.at(tick as f32));
            assert!(
                was.ball.is_within(0.1, shown.ball) && (was.now, was.carrier) == (shown.now, shown.carrier)
            );
            let mut players = was.players.iter().zip(shown.players);
            assert!(players.all(|(was, shown)| was.at.is_within(0.1, shown.at) && was.pose == shown.pose));
        }
    }
}
