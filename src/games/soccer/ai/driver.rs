//! Produces a whole tick's orders, from the team AI and from people's input.

use super::input::{Input, Inputs, NOBODY};
use super::person::Person;
use super::skill::Skill;
use super::team;
use super::view::View;
use crate::games::soccer::rules::{Difficulty, Event, Match, Orders, PlayerId, Seats, Side};
use crate::play::Rng;

/// A tick costs about as much as this many of a [`crate::play::Thinker`]'s nodes.
pub const NODES_A_TICK: u32 = 20;

/// Drives one match. It remembers only what people are doing, so a saved match resumes with a new driver.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Driver {
    pub difficulty: Difficulty,
    /// Whether the computer gives a person a handicap, by playing as [`Skill::GENTLE`].
    pub is_gentle: bool,
    people: [Option<Person>; 2],
    /// A second person on the home side.
    partner: Option<Person>,
}

impl Driver {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, ..Self::default() }
    }

    /// Decides the orders for the match's next tick. Call it once a tick.
    ///
    /// A side's input is `Some` on every tick that a person has the side, even if they press nothing. Give a
    /// button on one tick only. The driver holds it for a moment, so that a tap just before the ball arrives
    /// plays the ball first time.
    pub fn orders(&mut self, game: &Match, inputs: Inputs) -> Orders {
        self.people = Side::BOTH.map(|side| {
            inputs[side.index()].map(|input| Person::next(self.people[side.index()], game, side, input))
        });
        self.decide(game)
    }

    /// The same for two people who share the home side.
    pub fn orders_side_by_side(&mut self, game: &Match, inputs: [Input; 2]) -> Orders {
        let [first, second] = Person::next_pair([self.people[0], self.partner], game, Side::Home, inputs);
        (self.people, self.partner) = ([Some(first), None], Some(second));
        self.decide(game)
    }

    /// The players whom two people steered on the latest tick, whether they share a side or not.
    pub fn steered(&self) -> [Option<PlayerId>; 2] {
        [self.people[0], self.partner.or(self.people[1])].map(|person| person.map(|person| person.player))
    }

    fn everybody(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().chain([&self.partner]).flatten()
    }

    fn decide(&self, game: &Match) -> Orders {
        let seats = self.seats();
        if !game.is_live() {
            return Orders { seats, ..Orders::default() };
        }
        let mut rng = game.tick_rng();
        let mut views = Side::BOTH.map(|side| View::new(game, &seats, side));
        for side in
            Side::BOTH.into_iter().filter(|&side| self.is_gentle && seats.difficulty_of(side).is_some())
        {
            views[side.index()].skill = Skill::GENTLE;
        }
        let plans = views.each_ref().map(|view| team::plan(view, &mut rng));
        let mut players: [_; 10] = std::array::from_fn(|index| plans[index / 5].orders[index % 5]);
        for person in self.everybody() {
            let (index, view) = (person.player.index(), &views[person.player.side().index()]);
            players[index] = person.order(view, players[index]);
        }
        let considered = plans[0].considered.or(plans[1].considered);
        Orders {
            players,
            seats,
            considered,
            draws: draws_between(game.tick_rng(), &rng),
            skips_replay: false,
        }
    }

    /// Decides the next tick's orders and plays them.
    pub fn tick(&mut self, game: &mut Match, inputs: Inputs) -> Vec<Event> {
        let orders = self.orders(game, inputs);
        game.tick(&orders)
    }

    /// The team-mate whom a tap would pass to, if a person's player has the ball.
    pub fn aimed_pass(&self, game: &Match, side: Side) -> Option<PlayerId> {
        let carrier = game.carrier().filter(|carrier| carrier.side() == side)?;
        let person = self.everybody().find(|person| person.player == carrier)?;
        Some(person.pass(&View::new(game, &self.seats(), side)).to)
    }

    fn seats(&self) -> Seats {
        Seats {
            controlled: self.people.map(|person| person.map(|person| person.player)),
            difficulty: self.difficulty,
        }
    }
}

/// How many numbers a stream gave on its way from `start` to `end`. Deciding a tick takes a few dozen at
/// most.
fn draws_between(mut start: Rng, end: &Rng) -> u8 {
    let mut draws = 0;
    while start != *end {
        start.next_u32();
        draws += 1;
    }
    draws
}

/// Plays one tick with the computer on both sides.
pub fn tick(game: &mut Match) -> Vec<Event> {
    Driver::new(game.difficulty()).tick(game, NOBODY)
}

/// Plays a match to its end with the computer on both sides.
pub fn play_out(mut game: Match) -> Match {
    while !game.is_over() {
        tick(&mut game);
    }
    game
}
