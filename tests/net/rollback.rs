//! Rollback between two devices, with Soccer's match as the game.

use std::hash::{DefaultHasher, Hash, Hasher};

use goraku::games::soccer::ai::{Button, Driver, Input};
use goraku::games::soccer::rules::{Event, Fixture, Match, point};
use goraku::net::{Inputs, Rollback, Simulation, Stall};
use goraku::play::{Game, Rng};

#[derive(Clone, PartialEq, Debug)]
struct Versus(Match, Driver);

impl Simulation for Versus {
    type Input = Input;
    type Event = Event;

    fn tick(&mut self, inputs: [Input; 2]) -> Vec<Event> {
        self.1.tick(&mut self.0, inputs.map(Some))
    }

    fn guess_after(input: Input) -> Input {
        Input { button: None, ..input }
    }

    fn checksum(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.snapshot().hash(&mut hasher);
        hasher.finish()
    }

    fn points(&self) -> [u32; 2] {
        self.0.score()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

fn kick_off(seed: u64) -> Versus {
    Versus(Match::new(Fixture::drawn(seed)), Driver::default())
}

struct Pair {
    frame: usize,
    rng: Rng,
    /// Frames that a packet takes, at least and at most.
    latency: [usize; 2],
    loss: f32,
    /// Each with its seat.
    devices: Vec<(usize, Rollback<Versus>)>,
    held: [Input; 2],
    flights: Vec<(usize, usize, Inputs<Input>)>,
    stalls: Vec<Stall>,
}

impl Pair {
    fn new(seed: u64, latency: [usize; 2], loss: f32) -> Self {
        let devices = [0, 1].map(|seat| (seat, Rollback::new(kick_off(0), seat, 1))).into();
        Self {
            frame: 0,
            rng: Rng::new(seed),
            latency,
            loss,
            devices,
            held: Default::default(),
            flights: vec![],
            stalls: vec![],
        }
    }

    fn run(&mut self, frames: usize, is_playing: impl Fn(usize) -> bool) {
        for _ in 0..frames {
            self.frame += 1;
            let due: Vec<_> = self.flights.extract_if(.., |(due, ..)| *due <= self.frame).collect();
            for (seat, device) in &mut self.devices {
                due.iter()
                    .filter(|(_, from, _)| from != seat)
                    .for_each(|(.., packet)| device.receive(packet.clone()));
                let (held, rng) = (&mut self.held[*seat], &mut self.rng);
                if rng.chance(0.1) {
                    held.steer = point(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0));
                }
                let (button, before) =
                    (rng.chance(0.03).then_some(Button::PassOrTackle), device.shown().0.now());
                match is_playing(*seat).then(|| device.advance(|_| Input { button, ..*held })) {
                    Some(Ok(_)) => assert_eq!(device.shown().0.now(), before + 1),
                    Some(Err(stall)) => self.stalls.push(stall),
                    None => {}
                }
                if self.frame.is_multiple_of(2) && !rng.chance(self.loss) {
                    let delay = self.latency[0] + rng.below(self.latency[1] - self.latency[0] + 1);
                    self.flights.push((self.frame + delay, *seat, device.packet()));
                }
            }
        }
    }

    /// Lets the last two devices hear everything, and gives the tick that both are then sure of.
    fn settle(&mut self) -> usize {
        self.run(200, |_| false);
        let [.., (_, first), (_, second)] = &self.devices[..] else { unreachable!() };
        assert!(first.sure() == second.sure() && !self.stalls.contains(&Stall::Diverged));
        first.sure().1
    }
}

#[test]
fn at_150_ms_with_jitter_and_loss_both_play_every_frame_and_agree() {
    let mut pair = Pair::new(1, [4, 6], 0.05);
    pair.run(30, |_| true);
    pair.stalls.clear();
    pair.run(3000, |_| true);
    assert!(!pair.stalls.contains(&Stall::Waiting) && pair.stalls.len() < 60, "{}", pair.stalls.len());
    assert!(pair.settle() > 2950);
}

#[test]
fn a_device_waits_for_one_that_has_stopped_and_then_eases_until_they_are_level() {
    let mut pair = Pair::new(2, [3, 3], 0.0);
    pair.run(100, |_| true);
    pair.run(300, |seat| seat == 0);
    let lead = |pair: &Pair| pair.devices[0].1.shown().0.now().abs_diff(pair.devices[1].1.shown().0.now());
    assert!(pair.stalls.last() == Some(&Stall::Waiting) && lead(&pair) == 120);
    pair.run(1500, |_| true);
    assert!(lead(&pair) <= 3, "{}", lead(&pair));
    pair.settle();
}

#[test]
fn after_a_reload_the_match_comes_back_from_the_other_device() {
    for seed in 0..6 {
        let mut pair = Pair::new(seed, [1, 20], 0.2);
        pair.run(1400, |_| true);
        pair.devices[1].1 = Rollback::new(kick_off(0), 1, 2);
        pair.run(600, |_| true);
        assert!(pair.settle() > 1500);
    }
}

#[test]
fn a_later_tab_takes_the_seat_over_and_the_earlier_one_is_told() {
    let mut pair = Pair::new(3, [2, 5], 0.0);
    pair.run(300, |_| true);
    pair.devices.push((0, Rollback::new(kick_off(0), 0, 2)));
    pair.run(300, |_| true);
    assert!(pair.settle() > 500);
    assert_eq!(pair.devices[0].1.advance(|_| Input::default()), Err(Stall::Replaced));
}

#[test]
fn a_tab_that_slept_while_a_later_one_played_is_told_by_a_friend_who_has_reloaded() {
    let mut pair = Pair::new(3, [2, 5], 0.0);
    pair.run(300, |_| true);
    let asleep = std::mem::replace(&mut pair.devices[0].1, Rollback::new(kick_off(0), 0, 2));
    pair.run(600, |_| true);
    pair.settle();
    let mut reloaded = Rollback::new(kick_off(0), 1, 2);
    reloaded.resume(&pair.devices[1].1.sure_inputs());
    (pair.devices, pair.flights) = (vec![(0, asleep), (1, reloaded)], Vec::new());
    pair.run(30, |_| false);
    assert_eq!(pair.devices[0].1.fault(), Some(Stall::Replaced));

    pair.devices[0].1 = Rollback::new(kick_off(0), 0, 3);
    pair.run(300, |_| true);
    assert!(pair.settle() > 1100);
}

#[test]
fn two_games_that_differ_are_found_out_within_two_seconds() {
    let mut pair = Pair::new(4, [2, 5], 0.0);
    pair.devices[1].1 = Rollback::new(kick_off(1), 1, 1);
    pair.run(120, |_| true);
    assert!(
        pair.devices
            .iter_mut()
            .all(|(_, device)| device.advance(|_| Input::default()) == Err(Stall::Diverged))
    );
}
