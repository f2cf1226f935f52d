//! Reads the opponent's board: how much garbage is coming, when, and what they could send in answer to a
//! chain.

use super::triggers;
use crate::games::chains::rules::field::{COLUMNS, Field, Score};
use crate::games::chains::rules::{ALL_CLEAR_GARBAGE, Board, Phase, PlayerView, SPAWN_COLUMN, timing};

/// A link's usual length: its pop, a fall of two rows and the bounce.
const LINK_TICKS: u32 = timing::POP + 2 * timing::COLLAPSE + timing::BOUNCE;
/// The ticks that a quick player takes for one pair.
const RIVAL_TURN_TICKS: u32 = 60;
/// The blobs that a good player uses for a link, spares included.
const BLOBS_A_LINK: f32 = 5.5;
/// The blobs that pop in such a link.
const GROUP_SIZE: u32 = 5;
/// With this much garbage in a field, the blobs under it are taken to be out of reach.
const SEALING_GARBAGE: u32 = 12;

/// How things will stand once the opponent's running chain, if any, has ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    /// The garbage that will wait above the bot. It is negative if the garbage will be above the opponent.
    pub incoming: i32,
    /// The ticks until the opponent's chain ends.
    pub ticks: u32,
    field: Field,
    all_clear: bool,
    rate: u32,
}

impl Forecast {
    pub fn of(view: &PlayerView) -> Option<Self> {
        let rival = view.rival?;
        let (field, points, ticks) = rest_of_chain(rival);
        let made = if points > 0 { garbage_for(rival, points, view.rate) } else { 0 };
        let incoming = (view.own.waiting() + made) as i32 - rival.waiting() as i32;
        let all_clear = if ticks > 0 { field.is_empty() } else { rival.has_all_clear() };
        Some(Self { incoming, ticks, field, all_clear, rate: view.rate })
    }

    /// The garbage that would make the opponent lose.
    pub fn lethal(&self) -> i32 {
        headroom(&self.field) * i32::from(COLUMNS)
    }

    /// Returns an estimator. Given the length of the bot's chain, it says how much garbage the opponent could
    /// make before that chain ends.
    pub fn reply(&self) -> impl Fn(u32) -> i32 {
        let links =
            triggers(&self.field).into_iter().map(|trigger| trigger.triggered(&self.field).count_links());
        let ready = links.max().unwrap_or(0);
        let blobs = self.field.coloured().count();
        let room = (self.field.visible() - self.field.occupied()).count();
        // Blobs that fire nothing yet may still be a chain that only lacks a join.
        let sealed = self.field.garbage().count() >= SEALING_GARBAGE;
        let held = if sealed { ready as f32 } else { (ready as f32).max(blobs as f32 / BLOBS_A_LINK) };
        move |our_links| {
            let pairs = 1 + (our_links * LINK_TICKS).saturating_sub(self.ticks) / RIVAL_TURN_TICKS;
            let links = (held + (2 * pairs).min(room) as f32 / BLOBS_A_LINK) as u32;
            let bonus = if self.all_clear { ALL_CLEAR_GARBAGE } else { 0 };
            (plain_chain(links) / self.rate + bonus) as i32
        }
    }
}

/// How many visible cells are empty in the column where pairs appear. At 0 the player loses.
pub(super) fn headroom(field: &Field) -> i32 {
    i32::from(field.rows().visible()) - i32::from(field.heights()[usize::from(SPAWN_COLUMN)])
}

/// The garbage that a board's next links would make with these points.
pub(super) fn garbage_for(board: &Board, points: u32, rate: u32) -> u32 {
    (board.carry() + points) / rate + if board.has_all_clear() { ALL_CLEAR_GARBAGE } else { 0 }
}

/// The points of a chain with one ordinary group in each link.
fn plain_chain(links: u32) -> u32 {
    (1..=links).map(|number| Score::of_group(number, GROUP_SIZE).points()).sum()
}

/// The field after a board's running chain, the points still to come, and the ticks that it will take.
fn rest_of_chain(board: &Board) -> (Field, u32, u32) {
    let settling =
        |rows: Option<u8>| rows.map_or(0, |rows| timing::COLLAPSE * u32::from(rows) + timing::BOUNCE);
    let mut ticks = board.duration().map_or(0, |ticks| ticks - board.elapsed());
    ticks += match board.phase() {
        Phase::Splitting | Phase::Collapsing => timing::BOUNCE,
        _ => settling(board.pop().and_then(|pop| pop.longest_fall())),
    };
    let mut field = board.pop().map_or(*board.field(), |pop| pop.after);
    let (mut links, mut points) = (board.chain().length, 0);
    while let Some(pop) = field.pop(links + 1) {
        ticks += timing::POP + settling(pop.longest_fall());
        (field, links, points) = (pop.after, pop.number, points + pop.score.points());
    }
    (field, points, if links > 0 { ticks } else { 0 })
}
