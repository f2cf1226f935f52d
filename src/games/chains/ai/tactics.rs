//! When to stop building and fire: to answer garbage, or because it wins.

use super::Style;
use super::evaluation::evaluate;
use super::outlook::{Outlook, garbage_for, headroom};
use super::strikes::{Strike, strikes};
use super::style::Temper;
use crate::games::chains::field::{COLUMNS, Field};
use crate::games::chains::rules::{MAX_GARBAGE_FALL, Pair, Placement, Sight, place, rate_at};

// Worths are on the evaluation's scale, where a link in hand is 1,000.
/// A cell of garbage taken.
const TAKEN: i32 = -200;
/// A cell sent that the opponent can answer, up to one fall.
const HARASSING: i32 = 30;
/// A cell sent that the opponent cannot answer, up to what tops them out.
const UNANSWERED: i32 = 350;
/// Fewer unanswered cells than this only annoy.
const CRUSHING_GARBAGE: i32 = 24;
/// A chain that reaches the level's goal.
const GOAL: i32 = 20_000;
const ALL_CLEAR: i32 = 5_000;
const DEATH: i32 = -100_000;
/// A pair that a strike needs. It outweighs what the pair adds, so that no strike is put off for ever.
const PAIR: i32 = -1_500;
/// Garbage from here up is worth spending the whole chain on.
const SERIOUS_GARBAGE: i32 = 30;

/// One turn's view of the fight.
pub(super) struct Tactics<'a> {
    sight: &'a Sight<'a>,
    temper: &'a Temper,
    outlook: Outlook,
}

impl<'a> Tactics<'a> {
    /// There are none in solo play, or at a level that does not watch the opponent.
    pub fn new(sight: &'a Sight<'a>, temper: &'a Temper) -> Option<Self> {
        let outlook = (temper.foresight > 0).then(|| Outlook::of(sight))??;
        Some(Self { sight, temper, outlook })
    }

    /// Whether so much is coming that the builder should work to its deadline.
    pub fn is_pressed(&self) -> bool {
        self.outlook.incoming >= SERIOUS_GARBAGE
    }

    /// The pairs that can be placed before garbage falls, counting from one that starts `wait` ticks from now.
    fn pairs_left(&self, wait: u32) -> usize {
        if self.sight.own.ripe() >= COLUMNS.into() {
            return 1;
        }
        1 + (self.outlook.ticks.saturating_sub(wait) / self.temper.turn_ticks(self.sight.own.field()))
            as usize
    }

    /// The builder's style for a turn that starts `wait` ticks from now.
    pub fn style(&self, wait: u32) -> Style {
        let style = self.temper.style;
        if !self.is_pressed() {
            return Style { goal: self.goal(), ..style };
        }
        Style { goal: self.goal(), depth: style.depth.min(self.pairs_left(wait)), ..style }
    }

    /// The level's goal is a quantity of garbage, so margin time lowers it. It must also beat what is coming.
    fn goal(&self) -> u32 {
        let usual = self.temper.style.goal / rate_at(0);
        usual
            .max((self.outlook.incoming + self.outlook.lethal()).max(0) as u32 * u32::from(self.is_pressed()))
            * self.sight.rate
    }

    /// The move that fires a chain or leads to one, if that is better than building on.
    pub fn strike(&self, pairs: &[Pair; 3]) -> Option<Placement> {
        let (own, incoming) = (self.sight.own, self.outlook.incoming);
        let left = if incoming > 0 { self.pairs_left(0) } else { usize::MAX };
        let reply = self.outlook.reply();
        let worth = |strike: &Strike| {
            let net = garbage_for(own, strike.chain.score, self.sight.rate) as i32 - incoming;
            self.standing(&strike.after, -net) + self.attack(net, reply(strike.chain.length))
                - self.attack(-incoming, reply(0))
                + GOAL * i32::from(strike.chain.score >= self.goal())
                + ALL_CLEAR * i32::from(strike.after.is_empty())
                + PAIR * (strike.pairs as i32 - 1)
        };
        // While there is time to find a better answer, what is coming is no reason to settle for this one.
        let feared = if left <= self.temper.foresight { incoming } else { 0 };
        let building = self.standing(own.field(), feared);
        let has_purpose = |strike: &&Strike| {
            let garbage = garbage_for(own, strike.chain.score, self.sight.rate) as i32;
            (feared > 0 && garbage > 0)
                || garbage - incoming.max(0) >= CRUSHING_GARBAGE
                || strike.after.is_empty()
        };
        let strikes = strikes(own.field(), &pairs[..left.min(self.temper.foresight)]);
        let rated = strikes
            .iter()
            .filter(has_purpose)
            .map(|strike| (worth(strike), strike.chain.score, strike.first));
        rated.max().filter(|&(worth, ..)| worth > building).map(|(.., first)| first)
    }

    /// Whether the garbage that falls this turn could end the round after a move.
    pub fn is_fatal(&self, pair: Pair, placement: Placement) -> bool {
        let own = self.sight.own;
        let mut field = place(own.field(), pair, placement);
        let made = garbage_for(own, field.resolve().score, self.sight.rate);
        let falling = own.ripe().saturating_sub(made).min(MAX_GARBAGE_FALL);
        falling.div_ceil(COLUMNS.into()) as i32 >= headroom(&field)
    }

    /// A field's worth with garbage about to land on it, which buries whatever chain it holds.
    fn standing(&self, field: &Field, garbage: i32) -> i32 {
        let (garbage, burying) = (garbage.max(0), MAX_GARBAGE_FALL as i32);
        let worth = evaluate(field, self.sight.colours, &self.temper.style.weights);
        let lost = worth.max(0) * garbage.min(burying) / burying;
        let dies = garbage > (headroom(field) - 1) * i32::from(COLUMNS);
        worth - lost + TAKEN * garbage + DEATH * i32::from(dies)
    }

    /// The worth of garbage above the opponent, who can make `reply` in answer.
    fn attack(&self, garbage: i32, reply: i32) -> i32 {
        let (unanswered, lethal) = (garbage - reply, self.outlook.lethal());
        if unanswered >= lethal {
            UNANSWERED * i32::from(COLUMNS * self.sight.own.field().rows().visible())
        } else if unanswered >= CRUSHING_GARBAGE {
            UNANSWERED * unanswered
        } else {
            HARASSING * garbage.clamp(0, MAX_GARBAGE_FALL as i32)
        }
    }
}
