//! A fingerprint of whole matches, which `scripts/measures/soccer-wasm.js` takes natively and in wasm.

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::{Entrant, Fixture, Match, Style, point};

/// Prints the fingerprints of as many matches as the argument says.
fn main() {
    let matches = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(0);
    (0..matches).for_each(|seed| println!("{}", fingerprint(seed)));
}

/// A hash of every bit of every place, and of the ball's height, on every tick. The seed also picks the two
/// styles.
// Safety of `no_mangle`: nothing else in this module exports the name.
#[unsafe(no_mangle)]
extern "C" fn fingerprint(seed: u32) -> i32 {
    const FNV_PRIME: u32 = 0x0100_0193;
    let style = |number: u32| Entrant::Style(Style::ALL[number as usize % Style::ALL.len()]);
    let mut game = Match::new(Fixture::new(seed.into(), style(seed), style(seed / Style::ALL.len() as u32)));
    let mut hash = 0_u32;
    while !game.is_over() {
        ai::tick(&mut game);
        let ball = game.ball();
        for at in
            game.players().iter().map(|player| player.at).chain([ball.at, point(ball.height, ball.climb)])
        {
            hash = [at.x, at.y]
                .iter()
                .fold(hash, |hash, value| (hash.rotate_left(5) ^ value.to_bits()).wrapping_mul(FNV_PRIME));
        }
    }
    hash.cast_signed()
}
