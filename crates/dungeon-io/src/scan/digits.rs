//! Turns tokens into values, given where they end.
//!
//! The eight bytes that end a token are copied as one word, with no look at its length. Vectors
//! then clear what came before the digits, and join them in pairs, fours and eights.

use fearless_simd::prelude::*;

use super::gap::is_token;

/// The bytes that one mask of ends covers, with bit 0 for the first.
pub const WINDOW: usize = 64;

/// Bytes before a window that may be read.
pub const BEFORE: usize = 16;

/// Words gathered between two conversions.
const BATCH: usize = 256;

/// The most tokens in a window.
const SLACK: usize = WINDOW / 2;

/// Converts integers of up to seven digits. `values` needs room for [`WINDOW`] more than there are.
#[inline(always)]
pub fn short<S: Simd>(simd: S, padded: &[u8], ends: &[u64], mut values: &mut [i32]) {
    let (mut words, mut len) = ([0u64; BATCH + 2 * SLACK], 0);
    for (index, &ends_here) in ends.iter().enumerate() {
        let window = &padded[index * WINDOW..][..BEFORE + WINDOW];
        let mut left = ends_here;
        // Whole groups, some of them junk, cost less than a mispredicted end of the loop.
        for group in words[len..][..SLACK].as_chunks_mut::<8>().0 {
            for word in group {
                *word = word_before(window, BEFORE + left.trailing_zeros() as usize);
                left &= left.wrapping_sub(1);
            }
            if left == 0 {
                break;
            }
        }
        len += ends_here.count_ones() as usize;
        if len >= BATCH || index + 1 == ends.len() {
            let (half, whole) = (S::u64s::LEN, S::i32s::LEN);
            let batch = words[..len.next_multiple_of(whole)].chunks_exact(whole);
            for (words, values) in batch.zip(values.chunks_exact_mut(whole)) {
                let (low, high) = (fours(simd, &words[..half]), fours(simd, &words[half..]));
                low.saturating_narrow(high)
                    .pairwise_dot_product(weights(simd, 10_000))
                    .store_slice(values);
            }
            values = &mut values[std::mem::take(&mut len)..];
        }
    }
}

/// Converts the integer that ends at `end`, unless it is too large for a cell.
#[inline(always)]
pub fn long(padded: &[u8], end: usize) -> Option<i32> {
    let each = |byte| u128::from_le_bytes([byte; 16]);
    let values = u128::from_le_bytes(*padded[..end].last_chunk()?) ^ each(b'0');
    let digits =
        ((values | values.wrapping_add(each(6))) & each(0xf0)).leading_zeros() as usize / 8;
    let kept = values & !(u128::MAX >> (8 * Some(digits).filter(|&digits| digits <= 10)?));
    let size = join(kept as u64) * 100_000_000 + join((kept >> 64) as u64);
    (size * (1 - 2 * i64::from(padded[end - 1 - digits] == b'-'))).try_into().ok()
}

/// Converts the whole number that ends `text`, if it is written as `numpy.savetxt` does by default.
/// Those tokens are so long that a general parser of floats would take most of the time.
#[inline(always)]
pub fn scientific(text: &[u8]) -> Option<i32> {
    const POWERS: [i64; 10] =
        [1_000_000_000, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1_000, 100, 10, 1];
    let (text, &[b'e', b'+', b'0', exponent]) = text.split_last_chunk()? else { return None };
    let &[before, sign, first, b'.', ref fraction @ .., ninth] =
        text.strip_suffix(b"000000000")?.last_chunk::<13>()?
    else {
        return None;
    };
    let is_negative = sign == b'-';
    let is_whole_token = !is_token(if is_negative { before } else { sign });
    let is_digits =
        fraction.iter().fold(first.is_ascii_digit() & ninth.is_ascii_digit(), |all, byte| {
            all & byte.is_ascii_digit()
        });
    let digits = i64::from(first & 15) * POWERS[0]
        + join(u64::from_le_bytes(*fraction)) * 10
        + i64::from(ninth & 15);
    let power = POWERS.get(usize::from(exponent.wrapping_sub(b'0')))?;
    let value = digits / power * (1 - 2 * i64::from(is_negative));
    value.try_into().ok().filter(|_| is_whole_token && is_digits && digits % power == 0)
}

/// For each word, the signed values of its token's upper and lower four digits.
#[inline(always)]
fn fours<S: Simd>(simd: S, words: &[u64]) -> S::i32s {
    let bytes = S::u64s::from_slice(simd, words).to_bytes();
    let digits = bytes - b'0';
    let mut before: S::u64s = digits.simd_gt(9).to_vector().bitcast();
    before |= before >> 8;
    before |= before >> 16;
    before |= before >> 32;
    let minus: S::u64s = bytes.simd_eq(b'-').to_vector().bitcast();
    let positive: S::i16s = (minus & before & !(before >> 8)).simd_eq(0).to_vector().bitcast();

    let ones: S::u16s = (digits & !before.to_bytes()).bitcast();
    let pairs: S::i16s = ((ones * (10 << 8 | 1)) >> 8).bitcast();

    pairs.pairwise_dot_product(positive - (weights(simd, 100) ^ positive))
}

/// `upper` and 1, over and over.
#[inline(always)]
fn weights<S: Simd>(simd: S, upper: u32) -> S::i16s {
    S::u32s::splat(simd, 1 << 16 | upper).bitcast()
}

/// The value of a word of eight digits.
#[inline(always)]
fn join(word: u64) -> i64 {
    let pairs = (word & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    ((fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

#[inline(always)]
fn word_before(window: &[u8], end: usize) -> u64 {
    u64::from_le_bytes(*window[..end].last_chunk().expect("the window has a word before it"))
}
