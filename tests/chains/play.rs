//! Whole games of Chains: live play, its record and its replay agree.

use goraku::games::chains::ai::Bots;
use goraku::games::chains::rules::field::Rows;
use goraku::games::chains::rules::*;
use goraku::play::{Game, MAX_ACTIONS, Record, Rng};

/// Every kind of game in turn. People in it mash buttons.
fn setup(seed: u64) -> Setup {
    let mut rng = Rng::new(seed);
    let players = [Player::Human, Player::from(Level::Two), Player::from(Level::Three)];
    let players = [(); 2].map(|()| *rng.pick(&players).unwrap());
    let versus = Setup::versus(seed, players, 1 + rng.below(2) as u8);
    let setup = if rng.chance(0.25) { Setup { first: players[0], ..Setup::solo(seed) } } else { versus };
    Setup {
        colours: *rng.pick(&Colours::ALL).unwrap(),
        rows: *rng.pick(&[Rows::Ten, Rows::Twelve]).unwrap(),
        ..setup
    }
}

fn start(setup: Setup) -> (LiveGame, Record<Chains>) {
    (LiveGame::new(Chains::start(&setup)), Record::new(setup))
}

/// Plays for some ticks, adds their actions to the record, and returns the state after each tick.
fn play(live: &mut LiveGame, record: &mut Record<Chains>, rng: &mut Rng, ticks: u32) -> Vec<Chains> {
    let mut bots = Bots::new(live.state().setup());
    let mut controls = [InputBuffer::default(), InputBuffer::default()];
    let (mut states, mut dragged_to) = (Vec::new(), [None; 2]);
    while states.len() < ticks as usize && !live.state().is_over() {
        for (controls, column) in controls.iter_mut().zip(&mut dragged_to) {
            let button = *rng.pick(&Button::ALL).unwrap();
            match rng.below(20) {
                0..3 => controls.press(button),
                3..10 => controls.release(button),
                10 => *column = Some(rng.below(9) as u8).filter(|&column| column < 7),
                _ => {}
            }
        }
        let mut inputs = controls.each_mut().map(InputBuffer::take);
        inputs.iter_mut().zip(dragged_to).for_each(|(input, column)| input.toward = column);
        bots.steer(live, &mut inputs);
        for action in live.tick(inputs).actions {
            record.play(action).unwrap();
        }
        states.push(live.state().clone());
    }
    states
}

fn reloaded(record: &Record<Chains>) -> Record<Chains> {
    Record::from_link(&record.link().to_string().parse().unwrap()).unwrap()
}

#[test]
fn a_link_gives_the_state_of_live_play_even_across_reloads() {
    let mut finished = 0;
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let (mut live, mut record) = start(setup(seed));
        for _ in 0..8 {
            let ticks = rng.below(1500) as u32;
            play(&mut live, &mut record, &mut rng, ticks);
            record = reloaded(&record);
            assert_eq!(record.state().is_over(), live.state().is_over());
            let mut state = record.state().clone();
            state.run_to(live.state().tick(), &mut Vec::new());
            assert_eq!(&state, live.state(), "seed {seed}");
            live = LiveGame::new(record.state().resumed(Some(live.state().tick())));
        }
        finished += u32::from(live.state().is_over());
    }
    assert!(finished >= 10, "{finished}");
}

#[test]
fn a_replay_passes_through_every_state_and_steers_each_pair_into_place() {
    for seed in 0..25 {
        let (mut live, mut record) = start(setup(seed));
        let states = play(&mut live, &mut record, &mut Rng::new(seed), 5000);
        let mut replay = Replay::new(&reloaded(&record));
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
fn no_pace_of_repeat_and_no_hard_drop_makes_a_record_that_fails_to_load_or_replay() {
    for seed in 0..60 {
        let ((mut live, mut record), mut rng) = (start(Setup::solo(seed)), Rng::new(seed));
        live.set_repeat(Seat::FIRST, Repeat::new(rng.below(6) as u32, rng.below(3) as u32));
        let haste = [0.02, 0.2, 1.0][seed as usize % 3];
        while !live.state().is_over() {
            let mut input = Input::default().holding(*rng.pick(&Button::ALL).unwrap());
            input = if rng.chance(0.3) { input.pressing(*rng.pick(&Button::ALL).unwrap()) } else { input };
            input.hard_drop = rng.chance(haste);
            live.tick([input; 2]).actions.into_iter().for_each(|action| _ = record.play(action).unwrap());
        }
        let mut replay = Replay::new(&reloaded(&record));
        while !replay.is_finished() {
            replay.tick();
            assert!(replay.view().falling(Seat::FIRST).is_none_or(|falling| falling.row(1.0).is_finite()));
        }
        assert_eq!(replay.state(), live.state(), "seed {seed}");
    }
}

#[test]
fn solo_play_speeds_up_and_a_move_takes_few_characters() {
    let (mut live, mut record) = start(Setup { first: Player::from(Level::Three), ..Setup::solo(1) });
    play(&mut live, &mut record, &mut Rng::new(1), 8000);
    let pairs = live.state().board(Seat::FIRST).placed();
    assert!(pairs >= 60 && live.state().ticks_a_row() <= 12, "{pairs}");
    assert!(record.link().to_string().len() < 40 + 7 * pairs as usize);
}

#[test]
fn a_game_resumes_with_the_fields_and_scores_that_it_was_left_with() {
    let shown = |game: &Chains| {
        let boards = game.setup().seats().iter().map(|&seat| game.board(seat));
        boards.map(|board| (*board.field(), board.score(), board.waiting(), board.wins())).collect::<Vec<_>>()
    };
    for seed in 0..12 {
        let ((mut live, mut record), mut rng) = (start(setup(seed)), Rng::new(seed));
        for _ in 0..60 {
            play(&mut live, &mut record, &mut rng, 37);
            let resumed = record.state().resumed(Some(live.state().tick()));
            assert_eq!(shown(&resumed), shown(live.state()), "seed {seed}");
        }
    }
}

#[test]
fn a_game_ends_with_the_last_action_that_its_record_has_room_for() {
    for (seed, room) in (0..12).zip((1..=4).cycle()) {
        let mut record = Record::<Chains>::new(setup(seed));
        for _ in room..MAX_ACTIONS {
            record.play(Action { delay: 0, lock: None }).unwrap();
        }
        let mut live = LiveGame::new(record.state().resumed(None));
        play(&mut live, &mut record, &mut Rng::new(seed), 5000);
        assert!(live.state().is_cut_short() && live.state().winner().is_none(), "seed {seed}");
        assert_eq!((record.actions().len(), reloaded(&record).state()), (MAX_ACTIONS, live.state()));
    }
}
