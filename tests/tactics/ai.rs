//! The enemies, the solver and skirmishes.

use goraku::games::tactics::ai::{Budget, Solver, attack_nearest, end_turn, pass};
use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::Difficulty;
use goraku::games::tactics::study::Setup;
use goraku::games::tactics::study::campaign::MISSIONS;
use goraku::games::tactics::study::skirmish::Skirmish;
use goraku::play::{Rng, Thinker};
use proptest::prelude::*;

use crate::support::*;

fn orders(level: &str) -> String {
    end_turn(&battle(level)).to_string()
}

#[test]
fn an_enemy_prefers_a_cottage_and_then_a_fatal_blow() {
    assert_eq!(orders("....... / soldier c1 / raider d1 wait / cottage g1"), "end/f1r");
    assert_eq!(orders("....... / soldier c1 / raider d1 wait / archer g1"), "end/f1r");
    assert_eq!(orders("......~ / soldier c1 / raider d1 wait / soldier f1"), "end/e1r");
}

#[test]
fn enemies_split_their_targets_and_keep_out_of_each_others_fire() {
    assert_eq!(
        orders("....... / soldier a1 / mortar c1 s0 wait / mortar d1 s0 wait / soldier g1"),
        "end/c1r4/d1l3"
    );
    assert_eq!(orders("..... / ..... / slinger a1 s0 wait / raider c1 wait / soldier e1"), "end/a1/d1r");
    assert_eq!(orders("..... / ..... / slinger a1 s0 wait / raider c2 wait / soldier e1"), "end/a1r/e2u");
}

#[test]
fn an_enemy_out_of_reach_goes_round_a_wall() {
    assert_eq!(orders("..... / ####. / ..... / raider a1 steps 3 / soldier a3"), "end/d1");
}

#[test]
fn the_solver_digs_and_crosses_the_biggest_map() {
    let rows = format!(
        "{}{} / {}",
        (".".repeat(64) + " / ").repeat(30),
        "~".repeat(64),
        (".".repeat(64) + " / ").repeat(33)
    );
    let battle = battle(&format!("goal escape / {rows}engineer a1 / rider b1 / raider bl64 / flag z60"));
    assert!(Solver::hint(&battle).finish().medals.unbroken);
}

#[test]
fn the_solver_admits_when_it_finds_no_win() {
    let solution = Solver::hint(&battle(".#. / soldier a1 / raider c1")).finish();
    assert!(!solution.medals.won && matches!(solution.hint(), [Action::End(_)]));
}

#[test]
fn answers_do_not_depend_on_how_the_work_is_sliced() {
    let solver = || Solver::new(&MISSIONS[7].setup().battle(), Budget(50_000));
    assert_eq!(in_slices(solver(), 7), solver().finish());
    let skirmish = || Skirmish::new(7, Difficulty::Normal);
    assert_eq!(in_slices(skirmish(), 7), skirmish().finish());
    assert_eq!(open("#/tactics?seed=7").unwrap().setup(), &skirmish().finish());
}

#[test]
fn skirmishes_are_valid_varied_and_won_only_by_thought() {
    let mut levels: Vec<Level> = Vec::new();
    for (seed, difficulty) in (0..24).zip(Difficulty::ALL.into_iter().cycle()) {
        let setup = Skirmish::new(seed, difficulty).finish();
        let start = setup.battle();
        assert_eq!(setup.level().check(), Ok(()));
        assert!((4..=7).contains(&start.board().enemies().count()));
        assert_eq!(
            Solver::hint(&start).finish().medals,
            Medals { won: true, unbroken: true, par: true },
            "{seed}"
        );
        for turn in [pass, attack_nearest] {
            let mut battle = start.clone();
            (0..start.turns().unwrap()).for_each(|_| turn(&mut battle));
            assert!(battle.is_over() && !battle.medals().won, "{seed}");
        }
        assert!(levels.iter().all(|level| level.map != setup.level().map));
        levels.push(setup.level().clone());
    }
    assert!(Goal::ALL.iter().all(|&goal| levels.iter().any(|level| level.goal == Some(goal))));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn from_any_state_the_solvers_line_is_legal_and_earns_what_it_says(
        seed: u64, actions in 0..12, budget in 0..20_000_u32,
    ) {
        let mut rng = Rng::new(seed);
        let mut battle = Setup::new(random_level(&mut rng)).unwrap().battle();
        for _ in 0..actions {
            if !battle.is_over() {
                battle.apply(&random_action(&battle, &mut rng)).unwrap();
            }
        }
        let solution = Solver::new(&battle, Budget(budget)).finish();
        prop_assert_eq!(battle.forecast(&solution.line).unwrap().after.medals(), solution.medals);
        prop_assert_eq!(solution.hint().is_empty(), battle.is_over());
    }
}
