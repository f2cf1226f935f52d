//! Whole games of Chains: live play, its record and its replay agree.

use goraku::games::chains::ai::Bots;
use goraku::games::chains::rules::field::Rows;
use goraku::games::chains::rules::*;
use goraku::play::{Game, Record, Rng};

/// Every kind of game in turn. People in it mash buttons.
fn setup(seed: u64) -> Setup {
    let mut rng = Rng::new(seed);
    let players = [Player::Human, Player::Computer(Level::Two), Player::Computer(Level::Three)];
    let players = [(); 2].map(|()| *rng.pick(&players).unwrap());
    let versus = Setup::versus(seed, players, 1 + rng.below(2) as u8);
    let setup = if rng.chance(0.25) { Setup { first: players[0], ..Setup::solo(seed) } } else { versus };
    Setup {
        colours: *rng.pick(&Colours::ALL).unwrap(),
        rows: *rng.pick(&[Rows::Ten, Rows::Twelve]).unwrap(),
        ..setup
    }
}

/// Plays for some ticks, and returns the state after each.
fn play(live: &mut LiveGame, rng: &mut Rng, ticks: u32) -> Vec<Chains> {
    let mut bots = Bots::new(live.state().setup());
    let mut controls = [InputBuffer::default(), InputBuffer::default()];
    let mut states = Vec::new();
    while states.len() < ticks as usize && !live.state().is_over() {
        for controls in &mut controls {
            let button = *rng.pick(&Button::ALL).unwrap();
            match rng.below(20) {
                0..3 => controls.press(button),
                3..10 => controls.release(button),
                10 => controls.aim(Some(rng.below(9) as u8).filter(|&column| column < 7)),
                _ => {}
            }
        }
        let mut inputs = controls.each_mut().map(InputBuffer::take);
        bots.steer(live, &mut inputs);
        live.tick(inputs);
        states.push(live.state().clone());
    }
    states
}

fn reloaded(live: &LiveGame) -> Record<Chains> {
    Record::from_link(&live.record().link().to_string().parse().unwrap()).unwrap()
}

#[test]
fn a_link_gives_the_state_of_live_play_even_across_reloads() {
    let mut finished = 0;
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let mut live = LiveGame::new(Record::new(setup(seed)));
        for _ in 0..8 {
            let ticks = rng.below(1500) as u32;
            play(&mut live, &mut rng, ticks);
            let record = reloaded(&live);
            assert_eq!(record.state().is_over(), live.state().is_over());
            let mut state = record.state().clone();
            state.run_to(live.state().tick(), &mut Vec::new());
            assert_eq!(&state, live.state(), "seed {seed}");
            live = LiveGame::new(record);
        }
        finished += u32::from(live.state().is_over());
    }
    assert!(finished >= 10, "{finished}");
}

#[test]
fn a_replay_passes_through_every_state_and_steers_each_pair_into_place() {
    for seed in 0..25 {
        let mut live = LiveGame::new(Record::new(setup(seed)));
        let states = play(&mut live, &mut Rng::new(seed), 5000);
        let mut replay = Replay::new(&reloaded(&live));
        for state in &states[..replay.length() as usize] {
            let before = Seat::BOTH.map(|seat| replay.view().falling(seat));
            for event in replay.tick() {
                if let Event::Board(seat, BoardEvent::Locked(_, pose)) = event {
                    let falling = before[seat.index()].unwrap();
                    assert_eq!(falling.pose.placement(), pose.placement(), "seed {seed}");
                    assert!((falling.row(1.0) - f32::from(pose.pivot.row)).abs() < 0.01, "seed {seed}");
                }
            }
            assert_eq!(replay.state(), state, "seed {seed}");
        }
        assert!((0..2000).any(|_| replay.tick().is_empty() && replay.is_finished()));
        replay.seek(400);
        assert_eq!(replay.state(), &states[399]);
    }
}

#[test]
fn solo_play_speeds_up_and_a_move_takes_few_characters() {
    let mut live =
        LiveGame::new(Record::new(Setup { first: Player::Computer(Level::Three), ..Setup::solo(1) }));
    play(&mut live, &mut Rng::new(1), 8000);
    let pairs = live.state().board(Seat::FIRST).placed();
    assert!(pairs >= 60 && live.state().ticks_a_row() <= 12, "{pairs}");
    assert!(live.record().link().to_string().len() < 40 + 7 * pairs as usize);
}
