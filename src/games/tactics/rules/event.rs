//! What an action causes, in the order in which a scene shows it.

use super::{Direction, Intent, Outcome, Square, Strike, Terrain, UnitId};

/// Everything after an [`Event::Attacked`], up to the next attack, walk or turn, is its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A unit walked. The path includes its first and last squares.
    Walked {
        unit: UnitId,
        path: Vec<Square>,
    },
    /// A blow, shot, charge, sweep, burst or piece of engineering, by the unit's kind. It uses up an
    /// enemy's intent. A bomber that falls attacks too, and then has its `Fell`.
    Attacked {
        unit: UnitId,
        strike: Strike,
    },
    /// A ram's run, straight after its `Attacked`.
    Charged {
        unit: UnitId,
        from: Square,
        to: Square,
    },
    /// A unit took damage, and has `health` left.
    Hurt {
        unit: UnitId,
        at: Square,
        damage: u8,
        health: u8,
    },
    /// A unit was pushed one square or two.
    Pushed {
        unit: UnitId,
        from: Square,
        to: Square,
    },
    /// A push was stopped by `other`, or else by a wall or the edge. `Hurt` follows for each.
    Bumped {
        unit: UnitId,
        at: Square,
        toward: Direction,
        other: Option<UnitId>,
    },
    /// A unit went into water and is out of the battle.
    Splashed {
        unit: UnitId,
        at: Square,
    },
    /// A unit has no health left and is out of the battle.
    Fell {
        unit: UnitId,
        at: Square,
    },
    /// One of our units reached a flag and left the board.
    Escaped {
        unit: UnitId,
        at: Square,
    },
    Reshaped {
        square: Square,
        from: Terrain,
        to: Terrain,
    },
    /// An enemy's new intent, after its walk if it had one.
    Aimed {
        unit: UnitId,
        intent: Option<Intent>,
    },
    /// The enemies are about to strike.
    EnemyTurn,
    /// Our turn of this number begins.
    NewTurn(u16),
    Ended(Outcome),
}

/// Where the rules put their events. A search keeps none, and so does not pay for them.
pub struct Log(Option<Vec<Event>>);

impl Log {
    pub const OFF: Self = Self(None);
    pub const ON: Self = Self(Some(Vec::new()));

    #[inline(always)]
    pub fn note(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn events(self) -> Vec<Event> {
        self.0.unwrap_or_default()
    }
}
