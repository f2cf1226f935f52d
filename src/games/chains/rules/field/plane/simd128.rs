//! The back end for WebAssembly's 128-bit SIMD.

use std::arch::wasm32::*;
pub use std::arch::wasm32::{
    i16x8_add as add, v128 as Vector, v128_and as and, v128_andnot as and_not, v128_or as or, v128_xor as xor,
};

#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(always)]
pub const fn from_bits(bits: u128) -> Vector {
    u64x2(bits as u64, (bits >> 64) as u64)
}

#[inline(always)]
pub fn bits(a: Vector) -> u128 {
    u128::from(u64x2_extract_lane::<0>(a)) | u128::from(u64x2_extract_lane::<1>(a)) << 64
}

#[inline(always)]
pub fn halve(a: Vector) -> Vector {
    u16x8_shr(a, 1)
}

#[inline(always)]
pub fn next_lane(a: Vector) -> Vector {
    u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(from_bits(0), a)
}

#[inline(always)]
pub fn previous_lane(a: Vector) -> Vector {
    u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(a, from_bits(0))
}

#[inline(always)]
pub fn is_zero(a: Vector) -> bool {
    !v128_any_true(a)
}

#[inline(always)]
pub fn zero_lanes(a: Vector) -> u8 {
    u16x8_bitmask(u16x8_eq(a, from_bits(0)))
}
