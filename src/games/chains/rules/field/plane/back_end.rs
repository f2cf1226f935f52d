//! The back end for other processors. It works on plain lanes, which the compiler turns into vector
//! instructions such as NEON.

use std::array::from_fn;

pub type Vector = [u16; 8];

#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(always)]
pub const fn from_bits(bits: u128) -> Vector {
    let mut lanes = [0; 8];
    let mut lane = 0;
    while lane < lanes.len() {
        lanes[lane] = (bits >> (16 * lane)) as u16;
        lane += 1;
    }
    lanes
}

#[inline(always)]
pub fn bits(a: Vector) -> u128 {
    a.iter().rev().fold(0, |bits, &lane| bits << 16 | u128::from(lane))
}

#[inline(always)]
pub fn and(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] & b[lane])
}

#[inline(always)]
pub fn or(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] | b[lane])
}

#[inline(always)]
pub fn xor(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] ^ b[lane])
}

#[inline(always)]
pub fn and_not(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] & !b[lane])
}

#[inline(always)]
pub fn add(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane].wrapping_add(b[lane]))
}

#[inline(always)]
pub fn halve(a: Vector) -> Vector {
    a.map(|lane| lane >> 1)
}

#[inline(always)]
pub fn next_lane(a: Vector) -> Vector {
    from_fn(|lane| lane.checked_sub(1).map_or(0, |from| a[from]))
}

#[inline(always)]
pub fn previous_lane(a: Vector) -> Vector {
    from_fn(|lane| a.get(lane + 1).copied().unwrap_or(0))
}

#[inline(always)]
pub fn is_zero(a: Vector) -> bool {
    a == [0; 8]
}

#[inline(always)]
pub fn zero_lanes(a: Vector) -> u8 {
    a.iter().rev().fold(0, |mask, &lane| mask << 1 | u8::from(lane == 0))
}
