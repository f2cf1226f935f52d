//! How long things take, in ticks.

pub const TICKS_A_SECOND: u32 = 60;

/// From a held direction's first shift to its second.
pub const REPEAT_DELAY: u32 = 8;
/// Between its later shifts.
pub const REPEAT: u32 = 2;
/// The most between the two presses of a double turn.
pub const DOUBLE_TURN: u32 = 20;
/// A turn's animation, which delays nothing.
pub const TURN: u32 = 7;

/// A row of the pair's fall, at each speed of solo play. Versus stays at the first.
pub const FALL: [u32; 11] = [16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2];
/// How many pairs solo play stays at one speed.
pub const PAIRS_A_SPEED: u32 = 30;
/// A row of soft drop.
pub const SOFT_DROP: u32 = 2;
/// From landing to locking.
pub const REST: u32 = 32;
/// The landing that locks a pair at once.
pub const LAST_LANDING: u32 = 8;

pub const BOUNCE: u32 = 20;
pub const POP: u32 = 50;
/// A row of the fall after a pop.
pub const COLLAPSE: u32 = 2;
pub const APPEAR: u32 = 12;
/// The count before a round.
pub const READY: u32 = 90;
/// From the end of a round to the count before the next.
pub const INTERVAL: u32 = 180;

/// The fall of a split blob or of garbage, by its rows from 0.
pub const FREE_FALL: [u32; 14] = [0, 10, 15, 19, 22, 25, 28, 31, 33, 35, 37, 39, 41, 43];
