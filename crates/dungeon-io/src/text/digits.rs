//! Turns the tokens of a scan into values, many at once.
//!
//! The eight bytes that end a token are copied as one word, with no look at its length. Vectors
//! then clear what came before the digits, and join them in pairs, fours and eights.

use fearless_simd::prelude::*;

pub(super) const WINDOW: usize = 64;

/// Bytes before a window that may be read.
pub(super) const BEFORE: usize = 8;

pub(super) type Window = [u8; BEFORE + WINDOW];

/// Words gathered between two conversions.
const BATCH: usize = 256;

/// The most tokens in a window, and the most words that a conversion takes at a time.
const SLACK: usize = WINDOW / 2;

pub(super) struct Converter<'a> {
    words: [u64; BATCH + SLACK],
    len: usize,
    /// For tokens too long for a word, the index into `words` and the value.
    long: [(usize, i32); BATCH + SLACK],
    long_len: usize,
    /// Room for the values still to come, and [`SLACK`] more.
    values: &'a mut [i32],
}

impl<'a> Converter<'a> {
    pub fn new(values: &'a mut [i32]) -> Self {
        Self {
            words: [0; BATCH + SLACK],
            len: 0,
            long: [(0, 0); BATCH + SLACK],
            long_len: 0,
            values,
        }
    }

    /// Takes the tokens that stop before `ends`, and returns the ends of any too large for a cell.
    /// A token that is not a plain integer gets a junk value.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, simd: S, window: &Window, ends: u64, digit: u64) -> u64 {
        let count = ends.count_ones() as usize;
        let mut left = ends;
        // Whole groups, some of them junk, cost less than a mispredicted end of the loop.
        for group in self.words[self.len..][..SLACK].as_chunks_mut::<8>().0 {
            for word in group {
                *word = word_before(window, BEFORE + left.trailing_zeros() as usize);
                left &= left.wrapping_sub(1);
            }
            if left == 0 {
                break;
            }
        }
        let eights = [1, 2, 4].into_iter().fold(digit, |digits, by| digits & digits << by);
        let too_large = self.push_long(window, ends, ends & eights << 1, digit);
        self.len += count;
        if self.len >= BATCH {
            self.flush(simd);
        }
        too_large
    }

    /// Converts, one by one, the tokens of eight digits or more, whose sign is outside their word.
    #[inline(always)]
    fn push_long(&mut self, window: &Window, ends: u64, mut long: u64, digit: u64) -> u64 {
        let mut too_large = 0;
        while long != 0 {
            let end = long.trailing_zeros() as usize;
            let digits = (digit << (WINDOW - end)).leading_ones() as usize;
            let digit_at = |back: usize| {
                i64::from(window[BEFORE + end - back] & 15) * i64::from(digits >= back)
            };
            let size = (digit_at(10) * 10 + digit_at(9)) * 100_000_000
                + join(word_before(window, BEFORE + end));
            let value = size * (1 - 2 * i64::from(window[BEFORE + end - digits - 1] == b'-'));
            too_large |= u64::from(digits > 10 || i32::try_from(value).is_err()) << end;
            self.long[self.long_len] =
                (self.len + (ends << (WINDOW - end)).count_ones() as usize, value as i32);
            self.long_len += 1;
            long &= long - 1;
        }
        too_large
    }

    /// Converts the words gathered.
    #[inline(always)]
    pub fn flush<S: Simd>(&mut self, simd: S) {
        let (half, whole) = (S::u64s::LEN, S::i32s::LEN);
        let words = self.words[..self.len.next_multiple_of(whole)].chunks_exact(whole);
        let eights = weights(simd, 10_000);
        for (words, values) in words.zip(self.values.chunks_exact_mut(whole)) {
            let (low, high) = (fours(simd, &words[..half]), fours(simd, &words[half..]));
            low.saturating_narrow(high).pairwise_dot_product(eights).store_slice(values);
        }
        for &(index, value) in &self.long[..self.long_len] {
            self.values[index] = value;
        }
        self.values = &mut std::mem::take(&mut self.values)[self.len..];
        (self.len, self.long_len) = (0, 0);
    }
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
fn word_before(window: &Window, end: usize) -> u64 {
    u64::from_le_bytes(*window[..end].last_chunk().expect("the window has a word before it"))
}
