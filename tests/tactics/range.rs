//! Movement.

use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::Setup;
use goraku::play::Rng;
use proptest::prelude::*;

use crate::support::*;

pub struct Case {
    pub map: String,
    pub from: Square,
    pub steps: u64,
    /// Rows of steps left, with -1 out of reach.
    pub left: Vec<Vec<i64>>,
}

pub fn cases() -> Vec<Case> {
    let read = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let number = |key: &str| case[key].as_u64().unwrap();
        Case {
            map: serde_json::from_value::<Vec<String>>(case["map"].clone()).unwrap().join("\n"),
            from: Square::new(number("x") as u8, number("y") as u8),
            steps: number("steps"),
            left: serde_json::from_value(case["left"].clone()).unwrap(),
        }
    };
    include_str!("../data/tactics/ranges.jsonl").lines().map(read).collect()
}

/// Offers every square to every neighbour until nothing changes.
fn relax(map: &Map, from: Square, steps: u64, gait: Gait, blocked: &[Square]) -> Vec<Option<u64>> {
    let mut left = vec![None::<u64>; map.squares().count()];
    left[map.index(from)] = Some(steps);
    loop {
        let before = left.clone();
        for (square, way) in map.squares().flat_map(|square| Direction::ALL.map(|way| (square, way))) {
            let next = square.step(way);
            let cost = map.get(next).cost(gait).filter(|_| map.contains(next) && !blocked.contains(&next));
            if let (Some(here), Some(cost)) = (left[map.index(square)], cost) {
                left[map.index(next)] = left[map.index(next)].max(here.checked_sub(cost.into()));
            }
        }
        if left == before {
            return left;
        }
    }
}

#[test]
fn every_reference_range_matches() {
    let cases = cases();
    assert_eq!(cases.len(), 200);
    assert_eq!(cases[0].map.parse(), Ok(Map::training()));
    for case in cases {
        let map: Map = case.map.parse().unwrap();
        let range = Range::new(&map, case.from, case.steps, Gait::Foot);
        let left: Vec<i64> = map.squares().map(|at| range.left(at).map_or(-1, |left| left as i64)).collect();
        assert_eq!(left, case.left.concat(), "{}", case.map);
    }
}

#[test]
fn the_longest_walk_on_the_biggest_map_is_counted_exactly() {
    let mut map = Map::new(64, 64);
    for square in map.squares() {
        let is_wall = square.y % 2 == 1 && square.x != if square.y % 4 == 1 { 63 } else { 0 };
        map.set(square, if is_wall { Terrain::Wall } else { Terrain::Rock });
    }
    let range = Range::new(&map, at("a1"), u64::MAX, Gait::Mounted);
    assert_eq!(range.left(at("a64")), Some(u64::MAX - 5 * (32 * 65 - 1)));
}

#[test]
fn friends_can_be_passed_but_enemies_and_cottages_block() {
    let reach = |other: &str| {
        let battle = battle(&format!("....... / soldier a1 / {other} c1 / raider g1"));
        battle.board().range(UnitId(0)).iter().map(|(at, left)| format!("{at}:{left} ")).collect::<String>()
    };
    assert_eq!(reach("archer"), "a1:4 b1:3 d1:1 e1:0 ");
    assert_eq!([reach("ogre"), reach("cottage")], ["a1:4 b1:3 "; 2]);
}

#[test]
fn rough_ground_slows_a_rider_more() {
    let left = |gait| Range::new(&"..sr".parse().unwrap(), at("a1"), 9, gait).left(at("d1"));
    assert_eq!((left(Gait::Foot), left(Gait::Mounted)), (Some(3), Some(0)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn range_equals_a_naive_relaxation_and_paths_cost_what_it_says(
        seed: u64, steps in prop_oneof![0..20_u64, any::<u64>()], mounted: bool,
    ) {
        let mut rng = Rng::new(seed);
        let (map, gait) = (random_map(&mut rng, 1, 16), if mounted { Gait::Mounted } else { Gait::Foot });
        let from = *rng.pick(&map.squares().collect::<Vec<_>>()).unwrap();
        let range = Range::new(&map, from, steps, gait);
        let left: Vec<_> = map.squares().map(|at| range.left(at)).collect();
        prop_assert_eq!(left, relax(&map, from, steps, gait, &[]));
        for (to, left) in range.iter() {
            let path = range.path(to).unwrap();
            let cost: u64 = path[1..].iter().map(|&at| u64::from(map.get(at).cost(gait).unwrap())).sum();
            prop_assert_eq!((path[0], path[path.len() - 1], cost), (from, to, steps - left));
            prop_assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        }
    }

    #[test]
    fn range_among_units_equals_a_naive_relaxation(seed: u64) {
        let battle = Setup::new(random_level(&mut Rng::new(seed))).unwrap().battle();
        let (board, map) = (battle.board(), battle.board().map());
        for unit in board.units() {
            let foes: Vec<_> = board.units().filter(|it| it.side() != unit.side()).map(|it| it.square).collect();
            let mut expected = relax(map, unit.square, unit.stats.steps.into(), unit.gait(), &foes);
            map.squares_of(Terrain::Wall).for_each(|wall| expected[map.index(wall)] = None);
            board.units().filter(|it| it.id != unit.id).for_each(|it| expected[map.index(it.square)] = None);
            let range = board.range(unit.id);
            prop_assert_eq!(map.squares().map(|at| range.left(at)).collect::<Vec<_>>(), expected);
        }
    }
}
