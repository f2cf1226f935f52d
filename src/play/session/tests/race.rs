//! Two players take steps of one to three in turn, and whoever reaches the goal wins.

use crate::play::{Day, Game, Link, Outcome, Playable, Record, Seat, Stake, Summary, Text};

#[derive(Clone)]
pub struct Race {
    pub left: u32,
    pub mover: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    goal: u32,
    has_computer: bool,
}

impl Game for Race {
    const NAME: &'static str = "race";
    const VERSION: u32 = 1;
    type Setup = Setup;
    type Action = u32;
    type Event = u32;
    type Error = Text;

    fn read_setup(link: &Link) -> Result<Setup, Text> {
        let goal = link.number("goal", 1..=99_999)?.unwrap_or(9) as u32;
        Ok(Setup { goal, has_computer: link.get("rival").is_some() })
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        link.set("goal", setup.goal);
        if setup.has_computer {
            link.set("rival", "cpu");
        }
    }

    fn start(setup: &Setup) -> Self {
        Self { left: setup.goal, mover: 0 }
    }

    fn read_action(&self, text: &str) -> Result<u32, Text> {
        text.parse().map_err(Text::plain)
    }

    fn apply(&mut self, &step: &u32) -> Result<Vec<u32>, Text> {
        if !(1..=self.left.min(3)).contains(&step) {
            return Err(Text::plain("too far"));
        }
        (self.left, self.mover) = (self.left - step, 1 - self.mover);
        Ok(vec![step])
    }

    fn actor(&self, _: &u32) -> Option<usize> {
        Some(self.mover)
    }

    fn is_over(&self) -> bool {
        self.left == 0
    }

    fn report(&self) -> serde_json::Value {
        self.left.into()
    }
}

impl Playable for Race {
    type Notes = ();

    fn seats(setup: &Setup) -> Vec<Seat> {
        vec![Seat::Here, if setup.has_computer { Seat::Computer } else { Seat::Here }]
    }

    fn summary(record: &Record<Self>, (): &()) -> Summary {
        Summary { detail: Text::plain(record.state().left), ..Summary::default() }
    }

    fn stake(record: &Record<Self>, (): &()) -> Stake {
        if record.setup().has_computer { Stake::FirstEnding } else { Stake::Nothing }
    }

    fn result(record: &Record<Self>, (): &()) -> Option<(usize, Outcome)> {
        Some((0, if record.state().mover == 1 { Outcome::Won } else { Outcome::Lost }))
    }

    fn is_daily(setup: &Setup, day: Day) -> bool {
        setup.goal == day.0 % 3 + 1
    }

    fn stars(_: &Record<Self>, (): &()) -> u8 {
        3
    }
}
