//! A chain whose outcome is known, by which a browser that compiles SIMD wrongly is found out.

use std::hint::black_box;

use super::Field;

/// It has garbage, groups of several sizes and a blob in the hidden row. It is also in `tests/data/chains/fields.tsv`.
const FIELD: &str =
    ".RB.R./.BBRRB/.##BGG/.##GYR/.GGBGR/.GYGBG/.YBRYY/.GBBYY/#GYRRR/GRYGBB/RRGRRB/GGBYYY/RGRGBB";
const LENGTH: u32 = 15;
const SCORE: u32 = 108_060;
const AFTER: &str = ".R....";

/// Whether both ways through a chain give the right answer on this machine.
pub fn resolves_known_chain() -> bool {
    // The compiler must not work the answer out in advance.
    let Ok(mut field) = black_box(FIELD).parse::<Field>() else { return false };
    let link_by_link: u32 = field.pops().take(LENGTH as usize + 1).map(|pop| pop.score.points()).sum();
    link_by_link == SCORE && {
        let chain = field.resolve();
        (chain.length, chain.score) == (LENGTH, SCORE) && field.to_string() == AFTER
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_known_chain_resolves() {
        assert!(super::resolves_known_chain());
    }
}
