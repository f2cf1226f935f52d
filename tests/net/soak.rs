//! Whole games on a bad network. `scripts/measures/rooms-soak` runs the ignored test.

use goraku::net::{Deal, Request, Step};

use crate::network::{CONCENTRATION, Faults, Network, SHOGI};

/// Sleeps, partitions, reloads, relays that stop and forget, and requests to undo.
fn disturb(network: &mut Network) {
    let (device, relay) =
        (network.rng.below(network.devices.len()), network.addresses().swap_remove(network.rng.below(2)));
    match network.rng.below(120) {
        0 => network.devices[device].is_asleep = true,
        1 => network.devices[device].is_cut_off = true,
        2 => network.reload(device),
        3 => network.stop_relay(&relay),
        4 | 5 => _ = network.room(device).ask(Request::Undo),
        6..20 => {
            let askers = network.room(device).deal().map(|deal| deal.players.clone()).unwrap_or_default();
            askers.iter().for_each(|asker| _ = network.room(device).agree(asker.key));
        }
        20..45 => {
            (network.devices[device].is_asleep, network.devices[device].is_cut_off) = (false, false);
            network.relays.get_mut(&relay).unwrap().is_down = false;
        }
        _ => {}
    }
}

/// Plays a game to its end, and returns how many of its steps were seen to be acknowledged on the way.
fn play_through(seed: u64) -> usize {
    let (rules, guests) =
        if seed.is_multiple_of(4) { (CONCENTRATION, 1 + seed / 4 % 3) } else { (SHOGI, 1 + seed % 2) };
    let mut network = Network::inviting(rules, seed);
    network.faults =
        Faults { loss: network.rng.between(0.0, 0.3), duplication: 0.1, delay: network.rng.below(900) };
    (0..guests).for_each(|_| _ = network.join());
    let mut acknowledged: Vec<(Deal, Vec<Step>)> = Vec::new();
    for round in 0.. {
        assert!(round < 20_000, "seed {seed} never ends");
        if round == 20 && guests == 1 && seed.is_multiple_of(3) {
            network.open_again(network.rng.clone().below(2));
        }
        disturb(&mut network);
        for device in 0..network.devices.len() {
            if !network.devices[device].is_asleep && network.rng.chance(0.7) {
                network.play_any(device);
            }
            let Some(it) = network.devices[device].room.transcript().filter(|it| it.acknowledged() > 0)
            else {
                continue;
            };
            let moves = it.steps[..it.acknowledged()].iter().rposition(|step| matches!(step, Step::Act(_)));
            let seen = (it.deal.clone(), it.steps[..moves.map_or(0, |last| last + 1)].to_vec());
            acknowledged.extend((!acknowledged.contains(&seen)).then_some(seen));
        }
        network.run(400);
        if network.agrees() && network.room(0).standing().unwrap().winners.is_some() {
            break;
        }
    }
    let last = network.room(0).transcript().unwrap().clone();
    assert!(
        acknowledged.iter().all(|(deal, steps)| *deal == last.deal && last.steps.starts_with(steps)),
        "seed {seed} lost a move"
    );
    let standing = network.room(0).standing().cloned();
    let is_sound = |device: &crate::network::Device| {
        device.troubles.is_empty() && device.room.standing() == standing.as_ref()
    };
    assert!(network.devices.iter().all(is_sound), "seed {seed} diverged");
    acknowledged.iter().map(|(_, steps)| steps.len()).max().unwrap_or(0)
}

#[test]
fn games_on_a_bad_network_end_alike_with_no_acknowledged_move_lost() {
    // In the last, the inviter takes every pair before the guest wakes.
    assert!((0..39).chain([6720]).map(play_through).sum::<usize>() > 400);
}

#[test]
#[ignore = "a measure"]
fn measure_soak() {
    const GAMES: u64 = 10_000;
    let halves = [0..GAMES / 2, GAMES / 2..GAMES]
        .map(|seeds| std::thread::spawn(|| seeds.map(play_through).sum::<usize>()));
    let steps: usize = halves.into_iter().map(|half| half.join().unwrap()).sum();
    println!(
        "{GAMES} games and {steps} acknowledged steps, with no divergence and no acknowledged move lost"
    );
}
