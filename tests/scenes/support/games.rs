//! One short way into each game, for the tests that hold for them all.

use super::Tab;

pub struct Sample {
    pub title: &'static str,
    pub link: &'static str,
    /// Gets to where the player may act.
    pub begin: fn(&mut Tab),
    /// Plays until there is something to lose.
    pub play: fn(&mut Tab),
    /// What the screen must then show, after a reload too.
    pub kept: &'static str,
    /// What a finger can hold, if not the middle of the screen.
    pub held: Option<&'static str>,
    pub is_real_time: bool,
}

const PLAIN: Sample =
    Sample { title: "", link: "", begin: |_| {}, play: |_| {}, kept: "", held: None, is_real_time: false };

pub const SHOGI: Sample = Sample {
    title: "Animal Shogi",
    link: "#/shogi?opponent=human",
    play: |tab| tab.taps(&["^b2", "^b3"]),
    kept: "b3, first player's chick",
    held: Some("^b2"),
    ..PLAIN
};

pub const CONCENTRATION: Sample = Sample {
    title: "Concentration",
    link: "#/concentration?seed=7&cards=12",
    play: |tab| tab.tap("^card 1,"),
    kept: r"card 1, \w+ of",
    ..PLAIN
};

pub const CHAINS: Sample = Sample {
    title: "Chains",
    link: "#/chains?seed=775",
    begin: |tab| tab.wait_for("Pair 1"),
    play: |tab| {
        tab.keys(&["ArrowLeft"]);
        tab.hold("ArrowDown", true);
        tab.wait_for("Pair 2");
        tab.hold("ArrowDown", false);
    },
    kept: r"Column 2: \w+, \w+\.",
    is_real_time: true,
    ..PLAIN
};

pub const SOCCER: Sample = Sample {
    title: "Soccer",
    link: "#/soccer?seed=7&home=owls&away=bees",
    begin: |tab| tab.wait_in_steps(0.5, 0.25),
    play: |tab| {
        tab.keys(&["ArrowUp"]);
        tab.wait_in_steps(3.5, 0.25);
    },
    kept: "(?s)You are playing for Plum Owls.*Clock: 0:0[1-9]",
    is_real_time: true,
    ..PLAIN
};

pub const TACTICS: Sample = Sample {
    title: "Tactics",
    link: "#/tactics?map=goal_rout/....../....../....../soldier_a1/raider_f3",
    play: |tab| tab.taps(&["^a1,", "^b1,", "^b1,"]),
    kept: "b1, soldier",
    held: Some("^a1,"),
    ..PLAIN
};

pub const SAMPLES: [Sample; 5] = [SHOGI, CONCENTRATION, CHAINS, SOCCER, TACTICS];

impl Tab {
    pub fn play_into(&mut self, sample: &Sample) {
        self.go(sample.link);
        (sample.begin)(self);
        (sample.play)(self);
    }

    /// Lets a game in real time run again, if it has paused itself.
    pub fn unpause(&mut self) {
        if self.has("Resume") {
            self.tap("Resume");
        }
    }

    /// Loses a game of Animal Shogi against the computer at a level, after one move each.
    pub fn lose_at_shogi(&mut self, level: u8) {
        self.go(&format!("#/shogi?opponent={level}"));
        self.drag("^c1", "^c2");
        self.wait_for("Your");
        self.resign();
    }

    pub fn resign(&mut self) {
        self.taps(&["More", "Resign", "Resign"]);
        self.wait(2.0);
    }
}
