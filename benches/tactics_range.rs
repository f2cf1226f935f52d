//! The time to find a range. It should follow the squares reached, and not the map or the steps.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use goraku::games::tactics::rules::{Gait, Map, Range, Square};

/// The quickest of many short passes is the one that nothing interrupted.
const PASSES: u32 = 300;
const SEARCHES_A_PASS: u32 = 10;
/// The most that the time for each square reached may differ between cases.
const MAX_RATIO: f64 = 3.0;

fn nanoseconds_a_square(map: &Map, steps: u64) -> f64 {
    let search = || Range::new(black_box(map), Square::new(6, 6), black_box(steps), Gait::Foot);
    let timed = |_| {
        let start = Instant::now();
        (0..SEARCHES_A_PASS).for_each(|_| drop(black_box(search())));
        start.elapsed().as_secs_f64()
    };
    let time = (0..PASSES).map(timed).fold(f64::MAX, f64::min) * 1e9 / f64::from(SEARCHES_A_PASS);
    let (side, squares) = (map.width(), search().iter().count());
    let each = time / squares as f64;
    println!("{side} × {side}, {steps} steps: {squares} squares in {time:.0} ns, {each:.1} ns each");
    each
}

fn main() -> ExitCode {
    let small = Map::training();
    let mut big = Map::new(Map::MAX_SIDE, Map::MAX_SIDE);
    for square in big.squares() {
        big.set(square, small.get(Square::new(square.x % small.width(), square.y % small.height())));
    }
    let cases = [(&small, 5), (&small, u64::MAX), (&big, 5), (&big, 30), (&big, u64::MAX)];
    let times = cases.map(|(map, steps)| nanoseconds_a_square(map, steps));
    let ratio = times.into_iter().fold(0.0, f64::max) / times.into_iter().fold(f64::MAX, f64::min);
    println!("the slowest square takes {ratio:.1} times as long as the quickest");
    if ratio <= MAX_RATIO { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
