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
    /// The run of a ram, a snowplough or a soldier that dashes, straight after its `Attacked`.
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
    /// A unit was pushed or pulled along a line, with any slide over ice.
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
    /// A leaper's jump, or the flight of what a wrestler threw.
    Flew {
        unit: UnitId,
        from: Square,
        to: Square,
    },
    /// A trickster went from `from` to `to`, and `other` the opposite way.
    Swapped {
        unit: UnitId,
        other: UnitId,
        from: Square,
        to: Square,
    },
    /// An enemy's intent was turned round or taken away.
    Muddled {
        unit: UnitId,
        at: Square,
        intent: Option<Intent>,
    },
    Shielded {
        unit: UnitId,
        at: Square,
    },
    /// A shield stopped some damage, and is gone.
    ShieldBroke {
        unit: UnitId,
        at: Square,
    },
    /// A boss's armour stopped some damage.
    Deflected {
        unit: UnitId,
        at: Square,
    },
    /// A boss crashed, clogged or was smothered. Its `Hurt` follows.
    Weakened {
        unit: UnitId,
        at: Square,
    },
    /// A unit ended the turn in fire. The damage follows.
    Burned {
        unit: UnitId,
        at: Square,
    },
    /// The fires are about to spread and go out, each with a `Reshaped`.
    FireSpread,
    /// The tide is about to turn, with a `Reshaped` for each flat.
    TideTurned,
    /// A reinforcement came onto the board.
    Arrived {
        unit: UnitId,
        at: Square,
    },
    /// A reinforcement must wait a turn, because of the unit `by` or else a wall. The damage to that follows.
    Blocked {
        unit: UnitId,
        at: Square,
        by: Option<UnitId>,
    },
    /// The village lost some of its shared health because of what happened `at` a square.
    VillageHurt {
        at: Square,
        damage: u8,
        health: u8,
    },
    /// The player has ended the turn. The ground acts, the enemies strike, and reinforcements arrive.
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
