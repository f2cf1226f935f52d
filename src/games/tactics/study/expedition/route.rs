//! The branching map of an expedition, and how its link spells it.

use std::fmt;
use std::ops::Range;

use super::{Prize, Region, Stop};
use crate::games::tactics::rules::{Goal, Kind, Objective, Side, Task};
use crate::play::Rng;

/// How many stops each row has. The last is the boss's.
const WIDTHS: [usize; Route::ROWS] = [2, 3, 2, 3, 2, 3, 1];
const ROWS_A_REGION: usize = 2;

/// Rows of stops, of which a run visits one in each. A stop's place in its row is its lane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Vec<Stop>>);

impl Route {
    pub const ROWS: usize = 7;

    /// The stops of one row differ in their prizes and their foes, and one of them at least is a defence.
    pub fn new(seed: u64) -> Self {
        let (mut rng, mut regions) = (Rng::new(seed), Region::ALL);
        rng.shuffle(&mut regions);
        let row = |row: usize| {
            let region = regions[row / ROWS_A_REGION];
            let (mut prizes, mut foes, mut goals) = (Prize::ALL, region.toys(), [Goal::Defend; 3]);
            if row > 0 {
                goals[0] = [Goal::Rout, Goal::Escape][rng.below(2)];
            }
            rng.shuffle(&mut prizes);
            rng.shuffle(&mut foes);
            rng.shuffle(&mut goals[..WIDTHS[row]]);
            let stop = |lane: usize| {
                let objective = Some(objective(&mut rng, goals[lane], row));
                Stop { region, goal: goals[lane], foe: foes[lane], objective, prize: Some(prizes[lane]) }
            };
            (0..WIDTHS[row]).map(stop).collect()
        };
        Self::ending_in((0..Self::ROWS - 1).map(row).collect(), regions[2])
    }

    fn ending_in(mut rows: Vec<Vec<Stop>>, region: Region) -> Self {
        rows.push(vec![Stop { region, goal: Goal::Rout, foe: region.boss(), objective: None, prize: None }]);
        Self(rows)
    }

    pub fn rows(&self) -> &[Vec<Stop>] {
        &self.0
    }

    /// The lanes of the next row that a stop leads to: those that lie next to it when the rows are centred.
    pub fn leads_to(row: usize, lane: usize) -> Range<usize> {
        match WIDTHS.get(row + 1) {
            None => 0..0,
            Some(1) => 0..1,
            Some(&width) if width > WIDTHS[row] => lane..lane + 2,
            Some(&width) => lane.saturating_sub(1)..width.min(lane + 1),
        }
    }

    /// Reads a route as it displays.
    pub(super) fn read(text: &str) -> Option<Self> {
        fn next<T: Copy>(chars: &mut impl Iterator<Item = char>, values: &[T]) -> Option<T> {
            values.get(chars.next()?.to_digit(10)? as usize).copied()
        }
        let (chars, mut rows, mut region) = (&mut text.chars(), Vec::new(), Region::Pass);
        for &width in &WIDTHS[..Self::ROWS - 1] {
            region = next(chars, &Region::ALL)?;
            let stop = |_| {
                let foe = Kind::of_letter(chars.next()?.to_ascii_lowercase())
                    .filter(|foe| foe.side() == Side::Theirs && !foe.is_boss())?;
                let (goal, prize, task) =
                    (next(chars, &Goal::ALL)?, next(chars, &Prize::ALL)?, next(chars, &Task::ALL)?);
                let count = if task.is_counted() {
                    chars.next()?.to_digit(10).filter(|&count| count > 0)?
                } else {
                    1
                };
                Some(Stop {
                    region,
                    goal,
                    foe,
                    objective: Some(Objective { task, count: count as u8 }),
                    prize: Some(prize),
                })
            };
            rows.push((0..width).map(stop).collect::<Option<_>>()?);
        }
        chars.next().is_none().then(|| Self::ending_in(rows, region))
    }
}

fn objective(rng: &mut Rng, goal: Goal, row: usize) -> Objective {
    let tasks: &[Task] = match goal {
        Goal::Defend => &[Task::Sink, Task::Block, Task::Block, Task::Defeat, Task::Hunt, Task::Shelter],
        Goal::Rout => &[Task::Sink, Task::Shelter, Task::Unhurt],
        Goal::Escape => &[Task::Hunt, Task::Unhurt],
    };
    let task = tasks[rng.below(tasks.len())];
    let count = match task {
        Task::Sink => 1 + u8::from(row >= 2),
        Task::Block => 2 + u8::from(row >= 4),
        Task::Defeat => 3 + row as u8 / 2,
        _ => 1,
    };
    Objective { task, count }
}

/// Each row but the boss's is its region's digit and its stops. A stop is its foe's letter, and digits for its
/// goal, its prize, its task and any count.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (lane, stop) in self.0.iter().flat_map(|row| row.iter().enumerate()) {
            let (Some(Objective { task, count }), Some(prize)) = (stop.objective, stop.prize) else {
                continue;
            };
            if lane == 0 {
                write!(f, "{}", stop.region as u8)?;
            }
            write!(f, "{}{}{}{}", stop.foe.letter(), stop.goal as u8, prize as u8, task as u8)?;
            if task.is_counted() {
                write!(f, "{count}")?;
            }
        }
        Ok(())
    }
}
