//! The back end for x86-64. The intrinsics are SSE2, which every such processor has, so calling them is
//! always sound.

use std::arch::x86_64::*;

pub type Vector = __m128i;

/// Runs `work` compiled for SSE4.2 if the processor has it, which makes single instructions of bit
/// counts and tests for zero. Only what is inlined into `work` gains.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "sse4.2,popcnt")]
    fn with_sse42<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    if is_x86_feature_detected!("sse4.2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: both features were just detected.
        unsafe { with_sse42(work) }
    } else {
        work()
    }
}

#[inline(always)]
pub const fn from_bits(bits: u128) -> Vector {
    // SAFETY: both types are 16 bytes, and any bits are valid in each.
    unsafe { std::mem::transmute(bits) }
}

#[inline(always)]
pub fn bits(a: Vector) -> u128 {
    // SAFETY: as in `from_bits`.
    unsafe { std::mem::transmute(a) }
}

macro_rules! sse2 {
    ($($name:ident($($argument:ident),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        pub fn $name($($argument: Vector),*) -> $result {
            // SAFETY: SSE2 is part of x86-64.
            unsafe { $body }
        }
    )*};
}

sse2! {
    and(a, b) -> Vector = _mm_and_si128(a, b);
    or(a, b) -> Vector = _mm_or_si128(a, b);
    xor(a, b) -> Vector = _mm_xor_si128(a, b);
    and_not(a, b) -> Vector = _mm_andnot_si128(b, a);
    add(a, b) -> Vector = _mm_add_epi16(a, b);
    halve(a) -> Vector = _mm_srli_epi16::<1>(a);
    next_lane(a) -> Vector = _mm_slli_si128::<2>(a);
    previous_lane(a) -> Vector = _mm_srli_si128::<2>(a);
    is_zero(a) -> bool = _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) == 0xffff;
    zero_lanes(a) -> u8 = {
        let zero = _mm_setzero_si128();
        _mm_movemask_epi8(_mm_packs_epi16(_mm_cmpeq_epi16(a, zero), zero)) as u8
    };
}
