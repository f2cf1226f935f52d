//! The resolver against a plain flood fill, over the reference fields that have no purple.
//!
//! Given a number, it only makes that many passes with the resolver, for counting instructions.

#[path = "../tests/chains/flood.rs"]
mod flood;

use std::hint::black_box;
use std::time::Instant;

use flood::{FIELDS, Grid};
use goraku::games::chains::rules::field::Field;

/// The quickest of many short passes is the one that nothing interrupted.
const PASSES: u32 = 200;

fn pass<T: Copy, R>(fields: &[T], resolve: impl Fn(&mut T) -> R) {
    for &(mut field) in fields {
        black_box((resolve(black_box(&mut field)), &field));
    }
}

fn nanoseconds<T: Copy, R>(fields: &[T], resolve: impl Fn(&mut T) -> R) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        pass(fields, &resolve);
        start.elapsed().as_secs_f64()
    };
    (0..PASSES).map(timed).fold(f64::MAX, f64::min) * 1e9 / fields.len() as f64
}

fn main() {
    let texts = FIELDS.lines().skip(1).filter_map(|line| line.split('\t').next());
    let texts: Vec<&str> = texts.filter(|text| !text.contains('P')).collect();
    let fields: Vec<Field> = texts.iter().map(|text| text.parse().expect("a reference field")).collect();
    println!("fields {}", fields.len());
    if let Some(passes) = std::env::args().find_map(|argument| argument.parse::<u32>().ok()) {
        return (0..passes).for_each(|_| pass(&fields, Field::resolve));
    }
    let grids: Vec<Grid> = texts.iter().map(|text| Grid::read(text)).collect();
    let (planes, plain) =
        (nanoseconds(&fields, Field::resolve), nanoseconds(&grids, |grid| grid.resolve(12)));
    println!("planes {planes:.0} ns\nflood {plain:.0} ns, {:.0} times as long", plain / planes);
}
