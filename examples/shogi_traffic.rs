//! What using the tablebase costs a browser that starts with none of it: bytes, round trips, and
//! the length of a step. `scripts/measures/shogi-solve` runs it.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    native::main()
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::collections::BTreeSet;
    use std::process::ExitCode;
    use std::time::{Duration, Instant};

    use goraku::games::shogi::ai::{Level, Search};
    use goraku::games::shogi::rules::{Action, Position, Shogi, Side};
    use goraku::games::shogi::solver::Folder;
    use goraku::games::shogi::study::{Grade, Review, mine_puzzle, perfect_move};
    use goraku::games::shogi::tablebase::{Answer, Catalogue, Chunk, Query, Tablebase};
    use goraku::play::{Game, Step, Thinker};

    const GAMES_A_SIDE: u64 = 5;
    const PUZZLES_A_GRADE: u64 = 9;
    const MAX_MEDIAN_GAME_BYTES: usize = 1_000_000;
    /// As in the window.
    const NODES_A_STEP: u32 = 500;

    struct Browser {
        folder: Folder,
        tablebase: Tablebase,
        fetched: BTreeSet<Chunk>,
        bytes: usize,
        /// The times that it had to wait for files.
        waits: usize,
        steps: Vec<Duration>,
    }

    impl Browser {
        fn new() -> Self {
            let folder = Folder::in_cache().unwrap();
            Self {
                folder,
                tablebase: Tablebase::default(),
                fetched: BTreeSet::new(),
                bytes: 0,
                waits: 0,
                steps: Vec::new(),
            }
        }

        fn fetch(&mut self, chunks: Vec<Chunk>) {
            for chunk in chunks {
                let bytes = self.folder.read(chunk).unwrap();
                let is_block = |chunk: &Chunk| matches!(chunk, Chunk::Block(_));
                if is_block(&chunk) && !self.fetched.iter().any(is_block) {
                    self.bytes += std::fs::read(self.folder.path().join(Catalogue::NAME)).unwrap().len();
                }
                // A file that was forgotten comes from the browser's cache.
                self.bytes += if self.fetched.insert(chunk) { bytes.len() } else { 0 };
                self.timed(|tablebase| tablebase.insert(chunk, bytes)).unwrap();
            }
        }

        fn timed<T>(&mut self, work: impl FnOnce(&Tablebase) -> T) -> T {
            let start = Instant::now();
            let result = work(&self.tablebase);
            self.steps.push(start.elapsed());
            result
        }

        fn run<T>(&mut self, mut query: Query<T>) -> T {
            loop {
                match self.timed(|_| query.step(NODES_A_STEP)) {
                    Step::Working => {}
                    Step::Done(Answer::Ready(answer)) => return answer,
                    Step::Done(Answer::Needs(chunks)) => {
                        self.waits += 1;
                        self.fetch(chunks);
                    }
                    Step::Done(Answer::NotCovered) => unreachable!("play keeps all eight pieces"),
                }
            }
        }

        /// A game against the perfect player, where a level stands in for the person.
        fn play(&mut self, level: Level, side: Side, seed: u64) -> Vec<Action> {
            let (mut game, mut actions) = (Shogi::new(Position::start()), Vec::new());
            while !game.is_over() {
                let action = if game.position().turn() == side {
                    let chunks = self.timed(|tablebase| tablebase.chunks_ahead(game.position()));
                    self.fetch(chunks);
                    Action::Move(Search::new(&game, level, seed).finish())
                } else {
                    Action::Move(self.run(perfect_move(&self.tablebase, &game, seed)).played)
                };
                game.apply(&action).unwrap();
                actions.push(action);
            }
            actions
        }

        fn review(&mut self, actions: &[Action]) {
            let mut review = Review::new(Position::start(), actions);
            let chunks = self.timed(|tablebase| review.files(tablebase));
            self.fetch(chunks);
            while let Some(query) = review.next_query(&self.tablebase) {
                review.push(self.run(query));
            }
        }
    }

    fn measure(session: impl FnOnce(&mut Browser)) -> Browser {
        let mut browser = Browser::new();
        session(&mut browser);
        browser
    }

    fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
        let mut values: Vec<T> = values.collect();
        values.sort();
        values[values.len() / 2]
    }

    /// Prints a line, and returns the median bytes. The times are by the wall clock.
    fn report(name: &str, browsers: &[Browser]) -> usize {
        let bytes = || browsers.iter().map(|browser| browser.bytes);
        let mut steps: Vec<Duration> = browsers.iter().flat_map(|browser| browser.steps.clone()).collect();
        steps.sort();
        println!(
            "{name}: median {} KB, most {} KB; median {} waits and {:.0?} of work; 99 steps in 100 within {:.2?}",
            median(bytes()) / 1_000,
            bytes().max().unwrap() / 1_000,
            median(browsers.iter().map(|browser| browser.waits)),
            median(browsers.iter().map(|browser| browser.steps.iter().sum::<Duration>())),
            steps[steps.len() * 99 / 100],
        );
        median(bytes())
    }

    pub fn main() -> ExitCode {
        Folder::in_cache().unwrap().solve(&|_| ()).unwrap();
        let (mut games, mut reviews) = (Vec::new(), Vec::new());
        for level in Level::ALL {
            for side in Side::ALL {
                let first = games.len();
                for seed in 0..GAMES_A_SIDE {
                    let mut browser = Browser::new();
                    let actions = browser.play(level, side, seed);
                    games.push(browser);
                    reviews.push(measure(|browser| browser.review(&actions)));
                }
                report(
                    &format!("a game by level {} as the {}", level.number(), side.name()),
                    &games[first..],
                );
            }
        }
        let median_game = report("a game by any level", &games);
        report("a review", &reviews);
        let puzzle =
            |grade, seed| measure(|browser| _ = browser.run(mine_puzzle(&browser.tablebase, grade, seed)));
        for grade in Grade::ALL {
            let puzzles: Vec<Browser> = (0..PUZZLES_A_GRADE).map(|seed| puzzle(grade, seed)).collect();
            report(&format!("finding a win in {}", grade.plies()), &puzzles);
        }
        if median_game <= MAX_MEDIAN_GAME_BYTES { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
