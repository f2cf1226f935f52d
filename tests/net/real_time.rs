//! Games in real time: whose packets count, how a result is signed, and that no input can break a game.

use std::cell::Cell;

use goraku::games::chains::rules::{Chains, LiveGame};
use goraku::games::soccer::ai::LiveMatch;
use goraku::games::soccer::rules::{Match, Side};
use goraku::net::{
    CooperativeGame, MOST_PACKET_BYTES, Packet, RealTimeGame, Request, Rollback, Simulation, Trouble,
};
use goraku::play::{Game, Rng};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::network::{CHAINS, Network, SHOGI, SIDE_BY_SIDE, entropy};

fn sealed_by(network: &mut Network, device: usize, packet: &Packet) -> Vec<u8> {
    network.room(device).seal_packet(packet, &mut entropy(&mut Rng::new(1))).unwrap()
}

fn chains() -> LiveGame {
    LiveGame::new(Chains::start(&Chains::room_setup(1)))
}

fn soccer() -> LiveMatch {
    LiveMatch::new(Match::start(&Match::room_setup(1)))
}

#[test]
fn only_the_other_seats_packets_for_this_deal_are_opened() {
    let mut network = Network::seated(CHAINS, 2);
    let inputs = Packet::Inputs(b"left".to_vec());
    let [own, theirs, watchers] = [0, 1, 2].map(|device| sealed_by(&mut network, device, &inputs));
    let oversized = sealed_by(&mut network, 1, &Packet::Inputs(vec![0; MOST_PACKET_BYTES]));
    let mut altered = theirs.clone();
    altered[40] ^= 1;
    let room = network.room(0);
    assert_eq!(room.open_packet(&theirs), Ok(inputs));
    assert_eq!(room.open_packet(&own), Err(Trouble::Forged));
    assert_eq!(room.open_packet(&watchers), Err(Trouble::Forged));
    assert_eq!(room.open_packet(&altered), Err(Trouble::NotForThisRoom));
    assert_eq!(room.open_packet(&oversized), Err(Trouble::TooLarge));

    network.room(1).resign().unwrap();
    network.run(1000);
    (0..2).for_each(|device| network.room(device).ask(Request::Game("chains".into())).unwrap());
    network.run(1000);
    assert_eq!(network.room(0).deal().unwrap().finished, 1);
    assert_eq!(network.room(0).open_packet(&theirs), Err(Trouble::Forged));
}

#[test]
fn only_the_other_player_can_read_the_addresses_in_a_signal() {
    let mut network = Network::seated(CHAINS, 2);
    let Some(Packet::Signal(sealed)) =
        network.room(0).seal_signal(b"address", &mut entropy(&mut Rng::new(1)))
    else {
        panic!("a player can signal")
    };
    assert_eq!(network.room(1).open_signal(&sealed), Some(b"address".to_vec()));
    assert_eq!(network.room(2).open_signal(&sealed), None);
    assert_eq!(network.room(2).key().unseal(&sealed), Err(Trouble::NotForThisRoom));
    let watchers = sealed_by(&mut network, 2, &Packet::Signal(sealed));
    assert_eq!(network.room(1).open_packet(&watchers), Err(Trouble::Forged));
}

#[test]
fn two_people_on_one_side_never_share_a_player_and_pass_to_each_other() {
    let (passes, before) = (Cell::new(0), Cell::new([(None, None); 2]));
    for seed in 0..2 {
        let start = LiveMatch::side_by_side(Match::start(&Match::cooperative_setup(seed)));
        play_noise(start, seed, |LiveMatch { game, driver, .. }| {
            let [Some(first), Some(second)] = driver.steered() else { return };
            assert!(first != second && first.side() == Side::Home && second.side() == Side::Home);
            assert!(!game.is_over() || game.leader().is_some());
            let seat_of = |player| [first, second].iter().position(|&steered| steered == player);
            let pass = game.receiver().filter(|to| to.side() == Side::Home && !to.is_keeper());
            let lately = before.replace([before.get()[1], (game.carrier().and_then(seat_of), pass)]);
            // The driver learns of a pass on the tick after it is played.
            if let [(Some(passer), _), (None, Some(to))] = lately {
                assert_eq!(seat_of(to), Some(1 - passer));
                passes.set(passes.get() + 1);
            }
        });
    }
    assert!(passes.get() > 10, "{passes:?}");
}

#[test]
fn watchers_take_footage_only_from_the_first_seat() {
    let (mut network, footage) = (Network::seated(CHAINS, 3), Packet::Footage(vec![1]));
    let sealed = [0, 1, 3].map(|device| sealed_by(&mut network, device, &footage));
    let opened = sealed.each_ref().map(|sealed| network.room(2).open_packet(sealed));
    assert_eq!(opened, [Ok(footage), Err(Trouble::Forged), Err(Trouble::Forged)]);
    assert_eq!(network.room(1).open_packet(&sealed[0]), Err(Trouble::NotNow));
}

#[test]
fn a_result_stands_only_once_both_have_signed_the_same() {
    let mut network = Network::seated(CHAINS, 2);
    let mut claim = |claims: [[u32; 2]; 2]| {
        for _ in 0..2 {
            (0..2).for_each(|device| _ = network.room(device).finish(claims[device]));
            network.run(1000);
        }
        [0, 1, 2].map(|device| network.room(device).standing().unwrap().winners.clone())
    };
    assert_eq!(claim([[2, 0], [0, 2]]), [None, None, None]);
    assert_eq!(claim([[1, 2], [1, 2]]), [(); 3].map(|()| Some(vec![1])));
    assert_eq!(network.room(2).finish([2, 0]), Err(Trouble::NotNow));
    assert_eq!(Network::seated(SHOGI, 1).room(0).begin(), Err(Trouble::NotNow));
}

#[test]
fn a_replayed_packet_changes_nothing() {
    let [mut first, mut second] = [0, 1].map(|seat| Rollback::new(soccer(), seat, 1));
    let mut heard = Vec::new();
    for _ in 0..400 {
        _ = (first.advance(|_| Default::default()), second.advance(|_| Default::default()));
        heard.push(second.packet());
        first.receive(second.packet());
        second.receive(first.packet());
    }
    let before = (first.packet(), first.shown().clone(), first.take_events().len());
    heard.into_iter().for_each(|packet| first.receive(packet));
    assert!(before.2 > 0 && first.take_events().is_empty());
    assert_eq!((&first.packet(), first.shown()), (&before.0, &before.1));
}

/// Plays with whatever inputs random bytes spell, each held for a while.
fn play_noise<S: Simulation<Input: DeserializeOwned>>(mut game: S, seed: u64, check: impl Fn(&S)) {
    let (mut rng, mut inputs) = (Rng::new(seed), [S::Input::default(); 2]);
    while !game.is_over() {
        let bytes = [(); 8].map(|()| [0, 1, 2, 127, 128, 255, rng.next_u32() as u8][rng.below(7)]);
        if let Ok(input) = postcard::from_bytes(&bytes) {
            inputs[rng.below(2)] = input;
        }
        game.tick(inputs);
        check(&game);
    }
}

#[test]
fn any_inputs_that_can_be_sent_play_to_an_end() {
    for seed in 0..3 {
        play_noise(chains(), seed, |_| {});
        play_noise(soccer(), seed, |LiveMatch { game, .. }| {
            assert!(game.players().iter().all(|player| player.at.is_finite()) && game.ball().at.is_finite());
        });
    }
}

/// Two devices play while one byte of each of the second's packets is changed.
fn play_damaged<S: Simulation<Input: Serialize + DeserializeOwned>>(start: S, seed: u64) {
    let (mut rng, [mut first, mut second]) =
        (Rng::new(seed), [0, 1].map(|seat| Rollback::new(start.clone(), seat, 1)));
    for tick in 0..150 {
        _ = (first.advance(|_| Default::default()), second.advance(|_| Default::default()));
        let mut bytes = postcard::to_allocvec(&second.packet()).unwrap();
        if tick as u64 >= seed {
            let place = rng.below(bytes.len());
            bytes[place] = rng.next_u32() as u8;
        }
        postcard::from_bytes(&bytes).into_iter().for_each(|packet| first.receive(packet));
        second.receive(first.packet());
    }
}

#[test]
fn no_damaged_packet_causes_a_panic() {
    for seed in 0..100 {
        play_damaged(chains(), seed);
        play_damaged(soccer(), seed);
    }
}

#[test]
fn side_by_side_a_win_counts_for_both_and_a_loss_for_neither() {
    for (points, winners) in [([3, 2], vec![0, 1]), ([0, 1], Vec::new())] {
        let mut network = Network::seated(SIDE_BY_SIDE, 1);
        for _ in 0..2 {
            (0..2).for_each(|device| _ = network.room(device).finish(points));
            network.run(1000);
        }
        let room = network.room(1);
        assert_eq!((room.standing().unwrap().is_tie, room.score().len()), (false, winners.len()));
        assert_eq!(room.standing().unwrap().winners, Some(winners));
    }
}
