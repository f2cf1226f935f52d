//! Setting up a situation by editing the save of a match that has just kicked off.

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::{Fixture, Match};
use serde_json::{Value, json};

/// The match that a link's keys name, after some ticks.
pub fn after(count: u32, keys: &str) -> Match {
    let mut game = Match::new(Fixture::from_link(&format!("#/soccer?{keys}").parse().unwrap()).unwrap());
    (0..count).for_each(|_| _ = ai::tick(&mut game));
    game
}

/// Players are known by their index among the ten.
pub struct Stage(Value);

impl Stage {
    pub fn new(seed: u64) -> Self {
        Self(json!(after(30, &format!("seed={seed}"))))
    }

    /// Stands a player at a place, facing the goal that they attack.
    pub fn player(mut self, index: usize, at: [f32; 2]) -> Self {
        self.0["players"][index] = json!([at, [0.0, 0.0], [if index < 5 { 1.0 } else { -1.0 }, 0.0]]);
        self.0["motion"]["bodies"][index]["intent"]["target"] = json!(at);
        self
    }

    /// Gives a home player the ball at a place.
    pub fn carrying(mut self, index: usize, [x, y]: [f32; 2]) -> Self {
        (self.0["owner"], self.0["ball"]) = (index.into(), json!([[x + 7.5, y], [0.0, 0.0]]));
        self.0["motion"]["touched_at"] = 0.into();
        self.player(index, [x, y])
    }

    pub fn loose(mut self, at: [f32; 2], velocity: [f32; 2]) -> Self {
        (self.0["is_carried"], self.0["ball"]) = (false.into(), json!([at, velocity]));
        self
    }

    pub fn flying(mut self, height: f32, climb: f32) -> Self {
        (self.0["motion"]["height"], self.0["motion"]["climb"]) = (height.into(), climb.into());
        self
    }

    /// Makes the loose ball a pass.
    pub fn pass(mut self, from: usize, to: usize) -> Self {
        let pass = json!({"pass": {"to": to, "target": self.0["players"][to][0], "is_deflected": false}});
        (self.0["owner"], self.0["motion"]["flight"]) = (from.into(), pass);
        self
    }

    pub fn start(self) -> Match {
        serde_json::from_value(self.0).unwrap()
    }
}
