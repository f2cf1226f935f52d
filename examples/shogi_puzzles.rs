//! Makes the listed puzzles of Animal Shogi, the same ones every time:
//!
//!     cargo run --example shogi_puzzles > puzzles.txt && mv puzzles.txt assets/shogi/
//!
//! They are mined like any other, and kept if the solver has one best move at every turn but the
//! last, so that they can be judged without the tablebase.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    use std::collections::BTreeSet;

    use goraku::games::shogi::rules::{Action, Shogi};
    use goraku::games::shogi::solver::Folder;
    use goraku::games::shogi::study::{BundledPuzzle, Grade, mine_puzzle, move_values, perfect_move};
    use goraku::games::shogi::tablebase::{Tablebase, Value};
    use goraku::play::Game;

    const GRADES: usize = 4;
    const COVERED: &str = "a puzzle has all eight pieces";

    let (folder, tablebase) = (Folder::in_cache()?, Tablebase::with_capacity(usize::MAX));
    folder.solve(&|_| ())?;
    let mut lines = BTreeSet::new();
    'seeds: for seed in 0.. {
        if lines.len() == BundledPuzzle::COUNT {
            break;
        }
        let grade = Grade::ALL[lines.len() % GRADES];
        let puzzle = folder.answer(&tablebase, mine_puzzle(&tablebase, grade, seed))?.expect(COVERED);
        let (mut game, mut line) = (Shogi::new(puzzle.position), Vec::new());
        while !game.is_over() {
            let best = if game.plies() % 2 == 0 {
                let moves = folder.answer(&tablebase, move_values(&tablebase, &game))?.expect(COVERED);
                let has_rival = moves.get(1).is_some_and(|second| second.verdict == moves[0].verdict);
                if has_rival && moves[0].verdict.value != Value::Win(1) {
                    continue 'seeds;
                }
                moves[0]
            } else {
                folder.answer(&tablebase, perfect_move(&tablebase, &game, 0))?.expect(COVERED)
            };
            game.apply(&Action::Move(best.played)).expect("the move is legal");
            line.push(best.played.to_string());
        }
        // The solver's moves are the idea, and no idea is used twice.
        if lines.insert(line.iter().step_by(2).cloned().collect::<Vec<_>>()) {
            println!("{}\t{}", puzzle.position.to_string().trim_end_matches(" - - 0 1"), line.join(" "));
        }
    }
    Ok(())
}
