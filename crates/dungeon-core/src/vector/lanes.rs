//! The few operations that depend on the CPU.
//!
//! A vector is one, two or four blocks of 128 bits, and shuffles within blocks are the cheap ones.

#[cfg(target_arch = "x86")]
use core::arch::x86;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as x86;

use fearless_simd::i32x4;
use fearless_simd::prelude::*;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use fearless_simd::{i32x8, i32x16};

/// The lanes in a block.
pub(super) const BLOCK: usize = 4;

/// The blocks in the widest vector.
pub(super) const MAX_BLOCKS: usize = 4;

/// The lanes in the widest vector.
pub(super) const MAX_LANES: usize = MAX_BLOCKS * BLOCK;

/// How many more steps a need takes to pass from one block to the next. AVX2 has no quick shuffle
/// for that, so its upper block runs a further column behind and need not wait.
#[inline(always)]
pub(super) const fn block_delay<S: Simd>() -> usize {
    (S::i32s::LEN == 2 * BLOCK) as usize
}

/// A `for` loop of up to eight turns, as straight-line code. The compiler does not unroll long
/// bodies by itself, and then keeps the arrays that they index in memory and not in registers.
macro_rules! unroll {
    ($index:ident in 0..$len:expr => $body:block) => {
        const { assert!($len <= 8) };
        unroll!(@ $index, $len, $body, 0 1 2 3 4 5 6 7);
    };
    (@ $index:ident, $len:expr, $body:block, $($turn:literal)*) => {$(
        if const { $turn < $len } {
            // With a literal, the turns that are left out would fail the lint on bounds.
            let $index: usize = core::convert::identity($turn);
            $body
        }
    )*};
}
pub(super) use unroll;

/// Makes a vector of the first blocks, as many as it holds.
#[inline(always)]
pub(super) fn from_blocks<S: Simd>([a, b, c, d]: [i32x4<S>; MAX_BLOCKS]) -> S::i32s {
    if const { S::i32s::LEN == BLOCK } {
        S::i32s::from_slice(a.simd, a.as_slice())
    } else if const { S::i32s::LEN == 2 * BLOCK } {
        S::i32s::from_slice(a.simd, a.combine(b).as_slice())
    } else {
        S::i32s::from_slice(a.simd, a.combine(b).combine(c.combine(d)).as_slice())
    }
}

/// One lane. Indexing the vector itself can make the compiler keep it in pieces.
#[inline(always)]
pub(super) fn get_lane<S: Simd>(vector: S::i32s, index: usize) -> i32 {
    vector.to_array().as_ref()[index]
}

/// Shifts `bits` left, and sets the new bit where `a < b`. Their difference must fit a lane.
#[inline(always)]
pub(super) fn push_is_less<S: Simd>(bits: S::i32s, a: S::i32s, b: S::i32s) -> S::i32s {
    if const { S::i32s::LEN == MAX_LANES } {
        // For AVX-512, shifting in a sign is one instruction.
        (bits.cast_unsigned() << 1 | (a - b).cast_unsigned() >> 31).cast_signed()
    } else {
        // A true lane is -1.
        bits + bits - a.simd_lt(b).to_vector()
    }
}

/// Transposes the 4x4 square that each block of these vectors makes.
#[inline(always)]
pub(super) fn transpose_blocks<S: Simd>([a, b, c, d]: [S::i32s; BLOCK]) -> [S::i32s; BLOCK] {
    let (ac, bd) = (interleave_blocks::<S>(a, c), interleave_blocks::<S>(b, d));
    let (low, high) = (interleave_blocks::<S>(ac.0, bd.0), interleave_blocks::<S>(ac.1, bd.1));
    [low.0, low.1, high.0, high.1]
}

/// Interleaves each block of `a` with the same block of `b`.
#[inline(always)]
fn interleave_blocks<S: Simd>(a: S::i32s, b: S::i32s) -> (S::i32s, S::i32s) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if const { S::i32s::LEN > BLOCK } {
        let (simd, level) = (a.token(), a.token().level());
        if let Some(avx512) = level.as_avx512() {
            let (low, high) = unpack_512(avx512, a.as_slice(), b.as_slice());
            return (S::i32s::from_slice(simd, &low), S::i32s::from_slice(simd, &high));
        }
        if let Some(avx2) = level.as_avx2() {
            let (low, high) = unpack_256(avx2, a.as_slice(), b.as_slice());
            return (S::i32s::from_slice(simd, &low), S::i32s::from_slice(simd, &high));
        }
    }
    a.interleave(b)
}

fearless_simd::kernel!(
    #[inline(always)]
    fn unpack_512(simd: Avx512, a: &[i32], b: &[i32]) -> ([i32; 16], [i32; 16]) {
        let (a, b) = (i32x16::from_slice(simd, a).into(), i32x16::from_slice(simd, b).into());
        let (low, high) = (x86::_mm512_unpacklo_epi32(a, b), x86::_mm512_unpackhi_epi32(a, b));
        (*i32x16::simd_from(simd, low), *i32x16::simd_from(simd, high))
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn unpack_256(simd: Avx2, a: &[i32], b: &[i32]) -> ([i32; 8], [i32; 8]) {
        let (a, b) = (i32x8::from_slice(simd, a).into(), i32x8::from_slice(simd, b).into());
        let (low, high) = (x86::_mm256_unpacklo_epi32(a, b), x86::_mm256_unpackhi_epi32(a, b));
        (*i32x8::simd_from(simd, low), *i32x8::simd_from(simd, high))
    }
);

/// The even blocks of `a` and `b`, and the odd ones. Only the widest vectors need this.
#[inline(always)]
pub(super) fn unzip_blocks<S: Simd>(_a: S::i32s, _b: S::i32s) -> (S::i32s, S::i32s) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx512) = _a.token().level().as_avx512() {
        let (even, odd) = unzip_512(avx512, _a.as_slice(), _b.as_slice());
        return (S::i32s::from_slice(_a.token(), &even), S::i32s::from_slice(_a.token(), &odd));
    }
    unreachable!("only AVX-512 has four blocks")
}

fearless_simd::kernel!(
    #[inline(always)]
    fn unzip_512(simd: Avx512, a: &[i32], b: &[i32]) -> ([i32; 16], [i32; 16]) {
        let (a, b) = (i32x16::from_slice(simd, a).into(), i32x16::from_slice(simd, b).into());
        let even = x86::_mm512_shuffle_i32x4::<0b10_00_10_00>(a, b);
        let odd = x86::_mm512_shuffle_i32x4::<0b11_01_11_01>(a, b);
        (*i32x16::simd_from(simd, even), *i32x16::simd_from(simd, odd))
    }
);

/// Asks for memory to be fetched into the cache. The address need not be valid.
#[inline(always)]
pub(super) fn prefetch<S: Simd>(_simd: S, _address: *const i8) {
    #[cfg(all(safe_prefetch, any(target_arch = "x86", target_arch = "x86_64")))]
    if let Some(sse2) = _simd.level().as_sse2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_simd: Sse2, address: *const i8) {
                x86::_mm_prefetch::<{ x86::_MM_HINT_T0 }>(address);
            }
        );
        hint(sse2, _address);
    }
}
