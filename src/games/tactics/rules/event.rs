//! What happens, in the order to show it.

use super::{Direction, Intent, Outcome, Square, Strike, Terrain, UnitId};

/// Everything after an [`Event::Attacked`], up to the next attack, walk or turn, is its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The path has both ends.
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
    /// `health` is what is left.
    Hurt {
        unit: UnitId,
        at: Square,
        damage: u8,
        health: u8,
    },
    /// By one square or two.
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
    /// Out, in the water.
    Splashed {
        unit: UnitId,
        at: Square,
    },
    /// Out, with no health left.
    Fell {
        unit: UnitId,
        at: Square,
    },
    /// Safely off the board by a flag.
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
