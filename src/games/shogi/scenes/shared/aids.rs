//! The switches that help a player. They are saved with a game, and a link carries them on to the next one.

use serde::{Deserialize, Serialize};

use crate::games::shogi::rules::{Handicap, Setup};
use crate::play::{Link, LinkError};

const COACH_KEY: &str = "coach";
const PLAIN_KEY: &str = "plain";
const GUARD_KEY: &str = "guard";

/// Against so many rivals from the foot of the ladder, the guard starts on.
const GUARDED_RIVALS: usize = 3;
/// Against so many, the coach and the review start in plain words.
const PLAIN_RIVALS: usize = 9;

/// A switch that is `None` has not been touched, and follows the rival.
#[derive(Clone, Copy, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub coach: bool,
    /// Whether the coach and the review say safe, danger or winning in place of exact distances.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plain: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guard: Option<bool>,
}

fn is_among_first(rivals: usize, setup: &Setup) -> bool {
    setup.opponent.strength().is_some_and(|strength| strength.index() < rivals)
}

impl Aids {
    pub const EXACT_COACH: Self = Self { coach: true, plain: None, guard: None };

    pub fn read(link: &Link) -> Result<Self, LinkError> {
        let switch = |key| Ok::<_, LinkError>(link.number(key, 0..=1)?.map(|value| value == 1));
        Ok(Self {
            coach: switch(COACH_KEY)? == Some(true),
            plain: switch(PLAIN_KEY)?,
            guard: switch(GUARD_KEY)?,
        })
    }

    pub fn written_in(self, mut link: Link) -> Link {
        for (key, switch) in
            [(COACH_KEY, self.coach.then_some(true)), (PLAIN_KEY, self.plain), (GUARD_KEY, self.guard)]
        {
            switch.inspect(|&is_on| link.set(key, u8::from(is_on)));
        }
        link
    }

    /// A saved game's switches, with those that a link sets.
    pub fn overridden_by(self, link: Self) -> Self {
        let plain = if link.coach { link.plain } else { link.plain.or(self.plain) };
        Self { coach: self.coach || link.coach, plain, guard: link.guard.or(self.guard) }
    }

    pub fn has_guard(self, setup: &Setup) -> bool {
        self.guard.unwrap_or(is_among_first(GUARDED_RIVALS, setup))
    }

    /// A coach that is switched on by `coach=1` alone is exact against any rival. A game with a handicap starts
    /// plain, because exact values need all eight pieces.
    pub fn is_plain(self, setup: &Setup) -> bool {
        let has_handicap = || setup.handicap().is_some_and(|handicap| handicap != Handicap::NONE);
        self.plain.unwrap_or_else(|| !self.coach && (is_among_first(PLAIN_RIVALS, setup) || has_handicap()))
    }

    /// The same switches with the coach on or off, and its way of speaking unchanged.
    pub fn with_coach(self, coach: bool, setup: &Setup) -> Self {
        Self { coach, ..self.with_plain_settled(setup) }
    }

    /// The same switches, with `plain` set wherever it would otherwise be lost: a review's link is exact without it.
    pub fn with_plain_settled(self, setup: &Setup) -> Self {
        let is_plain = self.is_plain(setup);
        let is_implied = !is_plain && !Self::default().is_plain(setup);
        Self { plain: if is_implied { self.plain } else { Some(is_plain) }, ..self }
    }
}
