//! What the tests share.

use goraku::games::tactics::ai::{end_turn, read_action};
use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::{Setup, Tactics};
use goraku::play::{Record, Rng, Step, Thinker};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// A battle from a level whose lines are separated by ` / `. It is a rout unless it says otherwise.
pub fn battle(text: &str) -> Battle {
    let goal = if text.contains("goal") { "" } else { "\ngoal rout" };
    Setup::new((text.replace(" / ", "\n") + goal).parse().unwrap()).unwrap().battle()
}

/// The squares that one enemy's attack, or every enemy's, would hit or cross if the turn ended now.
pub fn danger(battle: &Battle, enemy: Option<UnitId>) -> Squares {
    let mut squares = Squares::default();
    for (_, strike) in battle.strikes().iter().filter(|(unit, _)| enemy.is_none_or(|enemy| enemy == *unit)) {
        strike.mark(&mut squares);
    }
    squares
}

/// Plays actions separated by spaces, and returns their events.
pub fn play(battle: &mut Battle, actions: &str) -> Vec<Event> {
    let play = |text| {
        battle.apply(&read_action(battle, text).unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"))
    };
    actions.split(' ').flat_map(play).collect()
}

pub fn open(link: &str) -> Result<Record<Tactics>, String> {
    Record::from_link(&link.parse().unwrap()).map_err(|error| error.to_string())
}

/// A thinker's answer, when it is given so many nodes at a time.
pub fn in_slices<T: Thinker>(mut thinker: T, nodes: u32) -> T::Answer {
    loop {
        if let Step::Done(answer) = thinker.step(nodes) {
            return answer;
        }
    }
}

pub fn at(square: &str) -> Square {
    square.parse().unwrap()
}

/// Each unit's square and health in order, as `a1:4`, or `-` if it is off the board.
pub fn state(battle: &Battle) -> String {
    let spell =
        |it: &Unit| if it.is_standing() { format!("{}:{}", it.square, it.health) } else { "-".into() };
    battle.board().roster().iter().map(spell).collect::<Vec<_>>().join(" ")
}

/// Plays actions in a level, and gives the [`state`] that they leave.
pub fn after(level: &str, actions: &str) -> String {
    let mut battle = battle(level);
    play(&mut battle, actions);
    state(&battle)
}

/// Plays any actions in a level, and gives the battle as the turn's end leaves it, before the enemies walk.
pub fn struck(level: &str, actions: &str) -> Battle {
    let mut battle = battle(level);
    if !actions.is_empty() {
        play(&mut battle, actions);
    }
    battle.forecast_strikes().after
}

/// The map's rows, separated by ` / `.
pub fn rows(battle: &Battle) -> String {
    battle.board().map().to_string().trim().replace('\n', " / ")
}

pub fn random_map(rng: &mut Rng, least: u8, most: u8) -> Map {
    let mut side = || least + rng.below((most - least + 1).into()) as u8;
    let mut map = Map::new(side(), side());
    for square in map.squares() {
        map.set(square, Terrain::ALL.get(rng.below(16)).copied().unwrap_or_default());
    }
    map
}

/// A valid, crowded level with any goal, cast and figures.
pub fn random_level(rng: &mut Rng) -> Level {
    let goal = Goal::ALL[rng.below(3)];
    let mut level = Level { goal: Some(goal), turns: Some(6), ..Level::new(random_map(rng, 5, 8)) };
    let mut squares: Vec<Square> = level.map.squares().collect();
    rng.shuffle(&mut squares);
    // Half the levels keep to the campaign's cast, so that its rarer meetings come up too.
    let (animals, enemies) = match rng.below(2) {
        0 => (Kind::BASIC_ANIMALS.to_vec(), Kind::BASIC_TOYS.to_vec()),
        _ => (Kind::ANIMALS.to_vec(), [&Kind::TOYS[..], &Kind::BOSSES].concat()),
    };
    for kinds in [&animals[..], &enemies, &[Kind::Cottage]] {
        for index in 0..=rng.below(kinds[0].side().most()) {
            let mut unit = Placement::new(*rng.pick(kinds).unwrap(), squares.pop().unwrap());
            if rng.below(4) == 0 {
                let mut figure = || rng.below(9) as u8;
                unit.stats = Stats { health: 1 + figure(), steps: figure(), power: figure() };
            }
            for upgrade in Upgrade::ALL {
                if upgrade.suits(unit.kind) && rng.chance(if upgrade.owner().is_some() { 0.4 } else { 0.15 })
                {
                    unit.upgrades.add(upgrade);
                }
            }
            unit.shield = rng.below(8) == 0;
            if unit.kind.side() == Side::Theirs && index > 0 && rng.below(3) == 0 {
                unit.arrives = Some(2 + rng.below(4) as u8);
            }
            level.units.push(unit);
        }
    }
    level.village = (rng.below(2) == 0).then(|| 1 + rng.below(9) as u8);
    level.tide = 1 + rng.below(3) as u8;
    level.objective = Task::ALL
        .get(rng.below(8))
        .map(|&task| Objective { task, count: if task.is_counted() { 1 + rng.below(3) as u8 } else { 1 } });
    level.flags.extend(squares.iter().take(if goal == Goal::Escape { 2 } else { 0 }));
    for &square in level.units.iter().map(|unit| &unit.square).chain(&level.flags) {
        if level.map.get(square).cost(Gait::Clockwork).is_none() {
            level.map.set(square, Terrain::Grass);
        }
    }
    level
}

/// A legal action, with acts about as likely as moves.
pub fn random_action(battle: &Battle, rng: &mut Rng) -> Action {
    let (board, mut actions) = (battle.board(), vec![end_turn(battle)]);
    for it in board.units().filter(|unit| unit.can_act()) {
        let unit = it.id;
        actions.extend(board.targets(unit, it.square).into_iter().map(|target| Action::Act { unit, target }));
        let moves: Vec<Square> = board.range(unit).iter().skip(1).map(|(to, _)| to).collect();
        actions.extend(rng.pick(&moves).filter(|_| it.can_move()).map(|&to| Action::Move { unit, to }));
    }
    rng.pick(&actions).unwrap().clone()
}
