//! How long things take, in ticks.

pub const TICKS_A_SECOND: u32 = 60;

/// Unless the player chooses otherwise, a held direction waits this long between its first shift and its second.
pub const REPEAT_DELAY: u32 = 8;
/// After that, it shifts this often. A drag always does.
pub const REPEAT: u32 = 2;
/// The second press of a double turn must come within this long of the first.
pub const DOUBLE_TURN: u32 = 20;
/// A turn is animated for this long. The rules do not wait for it.
pub const TURN: u32 = 7;

/// A pair takes this long to fall a row, at each speed of solo play. Versus stays at the first speed.
pub const FALL: [u32; 11] = [16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2];
/// How many pairs solo play stays at one speed.
pub const PAIRS_A_SPEED: u32 = 30;
/// A pair takes this long to fall a row under soft drop.
pub const SOFT_DROP: u32 = 2;
/// A pair locks after resting for this long.
pub const REST: u32 = 32;
/// A pair locks at once when it has landed this many times.
pub const LAST_LANDING: u32 = 8;

pub const BOUNCE: u32 = 20;
pub const POP: u32 = 50;
/// After a pop, cells take this long to fall each row.
pub const COLLAPSE: u32 = 2;
pub const APPEAR: u32 = 12;
/// The countdown before a round lasts this long.
pub const READY: u32 = 90;
/// The pause between the end of a round and the next countdown lasts this long.
pub const INTERVAL: u32 = 180;

/// A split blob or garbage takes this long to fall 0, 1, 2 or more rows.
pub const FREE_FALL: [u32; 14] = [0, 10, 15, 19, 22, 25, 28, 31, 33, 35, 37, 39, 41, 43];
