//! When to stop building and fire: to answer garbage, or because it wins.

use super::Style;
use super::attacks::{Attack, attacks};
use super::evaluation::evaluate;
use super::forecast::{Forecast, garbage_for, headroom};
use super::skill::Skill;
use crate::games::chains::rules::field::{COLUMNS, Field};
use crate::games::chains::rules::{MAX_GARBAGE_FALL, Pair, Placement, PlayerView, place, rate_at};

// Worths are on the evaluation's scale, where a link in hand is 1,000.
/// The worth of each cell of garbage that lands on the bot.
const TAKEN: i32 = -200;
/// The worth of each cell sent that the opponent can answer, up to one turn's fall.
const HARASSING: i32 = 30;
/// The worth of each cell sent that the opponent cannot answer, up to the amount that beats them.
const UNANSWERED: i32 = 350;
/// Unanswered garbage earns [`UNANSWERED`] only from this many cells up. Less than that merely annoys.
const CRUSHING_GARBAGE: i32 = 24;
/// The worth of a chain that reaches the level's goal.
const GOAL: i32 = 20_000;
/// What a harasser adds to the worth of a jab, so that it will give up a few links to throw one.
const JAB: i32 = 5_000;
/// An amount of garbage that no chain makes. It is the goal of a bot that is holding its fire.
const OUT_OF_REACH: u32 = 1_000_000;
const ALL_CLEAR: i32 = 5_000;
const DEATH: i32 = -100_000;
/// The cost of each further pair that an attack needs. It outweighs what the pair adds to the chain, so the
/// bot never puts an attack off for ever.
const PAIR: i32 = -1_500;
/// Against this much garbage or more, the bot is willing to spend its whole chain.
const SERIOUS_GARBAGE: i32 = 30;

/// The bot's judgement, for one turn, of whether to build or to fire.
pub(super) struct Tactics<'a> {
    view: &'a PlayerView<'a>,
    skill: &'a Skill,
    forecast: Forecast,
}

impl<'a> Tactics<'a> {
    /// Returns `None` in solo play, and at a level that does not watch the opponent.
    pub fn new(view: &'a PlayerView<'a>, skill: &'a Skill) -> Option<Self> {
        let forecast = (skill.lookahead > 0).then(|| Forecast::of(view))??;
        Some(Self { view, skill, forecast })
    }

    /// Whether so much garbage is coming that the builder should plan only for the pairs it has time to
    /// place.
    pub fn is_pressed(&self) -> bool {
        self.forecast.incoming >= SERIOUS_GARBAGE
    }

    /// The pairs that can be placed before garbage falls, counting from one that starts `wait` ticks from now.
    fn pairs_left(&self, wait: u32) -> usize {
        if self.view.own.ready_garbage() >= COLUMNS.into() {
            return 1;
        }
        1 + (self.forecast.ticks.saturating_sub(wait) / self.skill.turn_ticks(self.view.own.field())) as usize
    }

    /// The builder's style for a turn that starts `wait` ticks from now.
    pub fn style(&self, wait: u32) -> Style {
        let style = self.skill.style;
        if !self.is_pressed() {
            return Style { goal: self.goal(), ..style };
        }
        Style { goal: self.goal(), depth: style.depth.min(self.pairs_left(wait)), ..style }
    }

    /// The points at which to fire. The level's goal stands for an amount of garbage, so margin time lowers
    /// it. Under serious attack it rises to what would cancel the attack and beat the opponent.
    fn goal(&self) -> u32 {
        let holds_fire = self.forecast.incoming <= 0 && self.skill.manner.holds_fire(self.view.own.field());
        let usual = if holds_fire { OUT_OF_REACH } else { self.skill.style.goal / rate_at(0) };
        usual.max(
            (self.forecast.incoming + self.forecast.lethal()).max(0) as u32 * u32::from(self.is_pressed()),
        ) * self.view.rate
    }

    /// The move that fires a chain or leads to one, if that is better than building on.
    pub fn attack(&self, pairs: &[Pair; 3]) -> Option<Placement> {
        let (own, incoming) = (self.view.own, self.forecast.incoming);
        let left = if incoming > 0 { self.pairs_left(0) } else { usize::MAX };
        let (reply, manner) = (self.forecast.reply(), self.skill.manner);
        let made = |attack: &Attack| garbage_for(own, attack.chain.score, self.view.rate) as i32;
        let is_jab = |attack: &Attack| incoming >= 0 && manner.jabs_with(attack.chain, made(attack));
        let worth = |attack: &Attack| {
            let net = made(attack) - incoming;
            self.field_worth(&attack.after, -net) + self.pressure(net, reply(attack.chain.length))
                - self.pressure(-incoming, reply(0))
                + GOAL * i32::from(attack.chain.score >= self.goal())
                + JAB * i32::from(is_jab(attack))
                + ALL_CLEAR * i32::from(attack.after.is_empty())
                + PAIR * (attack.pairs as i32 - 1)
        };
        // The bot counts the coming garbage against building only when it is about to fall. Until then, a
        // better answer may turn up.
        let feared = if left <= self.skill.lookahead { incoming } else { 0 };
        let building = self.field_worth(own.field(), feared);
        let has_purpose = |attack: &&Attack| {
            let is_chance = made(attack) - incoming.max(0) >= CRUSHING_GARBAGE || attack.after.is_empty();
            (manner.answers(feared, own.field()) && made(attack) > 0)
                || (is_chance && manner.seizes_chances(own.field()))
                || is_jab(attack)
        };
        let attacks = attacks(own.field(), &pairs[..left.min(self.skill.lookahead)]);
        let rated = attacks
            .iter()
            .filter(has_purpose)
            .map(|attack| (worth(attack), attack.chain.score, attack.first));
        rated.max().filter(|&(worth, ..)| worth > building).map(|(.., first)| first)
    }

    /// Whether the garbage that falls this turn could end the round after a move.
    pub fn is_fatal(&self, pair: Pair, placement: Placement) -> bool {
        let own = self.view.own;
        let mut field = place(own.field(), pair, placement);
        let made = garbage_for(own, field.resolve().score, self.view.rate);
        let falling = own.ready_garbage().saturating_sub(made).min(MAX_GARBAGE_FALL);
        falling.div_ceil(COLUMNS.into()) as i32 >= headroom(&field)
    }

    /// A field's worth with garbage about to land on it, which buries whatever chain it holds.
    fn field_worth(&self, field: &Field, garbage: i32) -> i32 {
        let (garbage, burying) = (garbage.max(0), MAX_GARBAGE_FALL as i32);
        let worth = evaluate(field, self.view.colours, &self.skill.style);
        let lost = worth.max(0) * garbage.min(burying) / burying;
        let dies = garbage > (headroom(field) - 1) * i32::from(COLUMNS);
        worth - lost + TAKEN * garbage + DEATH * i32::from(dies)
    }

    /// The worth of garbage above the opponent, who can make `reply` in answer.
    fn pressure(&self, garbage: i32, reply: i32) -> i32 {
        let (unanswered, lethal) = (garbage - reply, self.forecast.lethal());
        if unanswered >= lethal {
            UNANSWERED * i32::from(COLUMNS * self.view.own.field().rows().visible())
        } else if unanswered >= CRUSHING_GARBAGE {
            UNANSWERED * unanswered
        } else {
            HARASSING * garbage.clamp(0, MAX_GARBAGE_FALL as i32)
        }
    }
}
