//! Every game that a room plays in real time, as a deal's seed starts it. `examples/records.rs` and `fuzz/` use it too.

use goraku::games::chains::rules::{Chains, LiveGame};
use goraku::games::soccer::ai::LiveMatch;
use goraku::games::soccer::rules::Match;
use goraku::net::{CooperativeGame, RealTimeGame, Simulation};
use goraku::play::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Sendable: Simulation<Input: Serialize + DeserializeOwned> {}

impl<S: Simulation<Input: Serialize + DeserializeOwned>> Sendable for S {}

pub fn chains(seed: u64) -> impl Sendable {
    LiveGame::new(Chains::start(&Chains::room_setup(seed)))
}

pub fn soccer(seed: u64) -> impl Sendable {
    LiveMatch::new(Match::start(&Match::room_setup(seed)))
}

pub fn soccer_side_by_side(seed: u64) -> impl Sendable {
    LiveMatch::side_by_side(Match::start(&Match::cooperative_setup(seed)))
}
