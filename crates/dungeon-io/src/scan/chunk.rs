//! Finds the numbers in a chunk, 64 bytes at a time, and the gaps between them that end a row.
//!
//! Each class of byte becomes a mask, with bit 0 for the first byte. Adding a bit to a stretch of
//! set bits carries it to the stretch's end, which steps over all spaces of a window at once.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::digits::{self, BEFORE, WINDOW};
use super::gap::{Dialect, Gap, is_token};
use crate::number::{self, Marks};

/// A piece of the text that begins where a number ends. So does the next, if there is one.
pub struct Chunk {
    /// The text, with zero bytes before and after it so that no load runs out.
    padded: Vec<u8>,
    len: usize,
    /// For each window, the bytes that follow a number.
    ends: Vec<u64>,
    values: Vec<i32>,
    count: usize,
    /// Each gap that does more than part two cells, after how many numbers it comes.
    pub gaps: Vec<(u32, Gap)>,
}

/// What the masks of one window pass on to the next.
#[derive(Default)]
struct Carry {
    token: u64,
    digit: u64,
    minus: u64,
    zero: u64,
    separator: u64,
    spaces: [bool; 2],
}

impl Chunk {
    /// With all the memory that `len` bytes of text can take.
    pub fn with_room(len: usize) -> Option<Self> {
        let (mut ends, mut gaps) = (Vec::new(), Vec::new());
        ends.try_reserve_exact(len / WINDOW + 1).and(gaps.try_reserve_exact(len / 2 + 2)).ok()?;
        let padded = bytemuck::try_zeroed_vec(BEFORE + len + WINDOW).ok()?;
        let values = bytemuck::try_zeroed_vec(len / 2 + 2 * WINDOW).ok()?;
        Some(Self { padded, len: 0, ends, values, count: 0, gaps })
    }

    pub fn room(&mut self) -> &mut [u8] {
        let end = self.padded.len() - WINDOW;
        &mut self.padded[BEFORE..end]
    }

    /// Makes the first `len` bytes of the room the text.
    pub fn set_len(&mut self, len: usize) {
        self.len = len;
        self.padded[BEFORE + len..][..WINDOW].fill(0);
    }

    pub fn text(&mut self) -> &mut [u8] {
        &mut self.padded[BEFORE..][..self.len]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn values(&self) -> &[i32] {
        &self.values[..self.count]
    }

    /// Finds the values and the gaps, or gives up if the text holds anything else.
    pub fn scan(&mut self, dialect: Dialect) -> Option<()> {
        dispatch!(Level::new(), simd => self.scan_with(simd, dialect))
    }

    #[inline(always)]
    fn scan_with<S: Simd>(&mut self, simd: S, dialect: Dialect) -> Option<()> {
        match self.find_tokens::<S, false>(simd, dialect) {
            Some(false) => digits::short(simd, &self.padded, &self.ends, &mut self.values),
            Some(true) => convert_each(&self.ends, &mut self.values, |_, end| {
                digits::long(&self.padded, end)
            })?,
            None => {
                self.find_tokens::<S, true>(simd, dialect)?;
                self.convert_floats(dialect)?;
            }
        }
        Some(())
    }

    /// Fills `ends` and `gaps`, and says whether a token has eight digits in a row.
    /// Without `FLOATS`, each token must be an optional `-` and digits with no leading zero.
    #[inline(always)]
    fn find_tokens<S: Simd, const FLOATS: bool>(
        &mut self,
        simd: S,
        dialect: Dialect,
    ) -> Option<bool> {
        let Self { padded, len, ends: all_ends, gaps, .. } = self;
        let (text, windows) = (&padded[BEFORE..], padded[BEFORE..].as_chunks::<WINDOW>().0);
        let (mut carry, mut count, mut last_end) = (Carry::default(), 0, 0);
        let (mut flaws, mut long) = (0, 0);
        let [a, b, c, d] = dialect.spaces();
        let mut last_gap = (&[][..], Gap::Cell);
        gaps.clear();
        all_ends.clear();
        for (index, window) in windows[..*len / WINDOW + 1].iter().enumerate() {
            let bytes = u8x64::from_slice(simd, window);
            let is = |byte: u8| bytes.simd_eq(byte);
            let (digit, minus) = ((bytes - b'0').simd_lt(10).to_bitmask(), is(b'-').to_bitmask());
            let others = if FLOATS {
                (is(b'.') | is(b'+') | (bytes | 0x20).simd_eq(b'e')).to_bitmask()
            } else {
                0
            };
            let token = digit | minus | others;
            let after_token = shift(token, &mut carry.token);
            let (starts, ends) = (token & !after_token, !token & after_token);
            if !FLOATS {
                let (after_digit, tail) = (digit << 1 | carry.digit >> 63, carry.digit >> 57);
                let after_zero = shift(is(b'0').to_bitmask() & !after_digit, &mut carry.zero);
                flaws |= minus & after_token
                    | shift(minus, &mut carry.minus) & !digit
                    | after_zero & digit;
                long |= eights(digit) | eights(digit << 7 | tail);
                carry.digit = digit;
            }

            let space = (is(a) | is(b) | is(c) | is(d)).to_bitmask();
            let mut linked = skip(ends, space, &mut carry.spaces[0]);
            if let Some(separator) = dialect.separator {
                let after = shift(linked & is(separator).to_bitmask(), &mut carry.separator);
                linked = skip(after, space, &mut carry.spaces[1]);
            }
            let (at, mut unlinked) = (index * WINDOW, starts & !linked);
            while unlinked != 0 {
                let bit = unlinked.trailing_zeros();
                let below = (1 << bit) - 1;
                let start =
                    (ends & below).checked_ilog2().map_or(last_end, |end| at + end as usize);
                let bytes = &text[start..at + bit as usize];
                // Most gaps are like the last one.
                if !bytes.iter().eq(last_gap.0) {
                    last_gap = (bytes, dialect.gap(bytes)?);
                }
                if last_gap.1 != Gap::Cell {
                    gaps.push((count + (starts & below).count_ones(), last_gap.1));
                }
                unlinked &= unlinked - 1;
            }
            last_end = ends.checked_ilog2().map_or(last_end, |end| at + end as usize);
            count += starts.count_ones();
            all_ends.push(ends);
        }
        if last_end < *len {
            gaps.push((count, dialect.is_edge(&text[last_end..*len], *b"]]").then_some(Gap::End)?));
        }
        self.count = count as usize;
        (flaws == 0).then_some(long != 0)
    }

    #[inline(never)]
    fn convert_floats(&mut self, dialect: Dialect) -> Option<()> {
        let marks = if dialect.is_bracketed || dialect.separator == Some(b',') {
            Marks::CODE
        } else {
            Marks::UNSURE
        };
        let text = str::from_utf8(&self.padded[..BEFORE + self.len]).ok()?;
        convert_each(&self.ends, &mut self.values, |last_end, end| {
            if let Some(cell) = digits::scientific(&text.as_bytes()[..end]) {
                return Some(cell);
            }
            let gap = text.as_bytes()[last_end..end].iter().position(|&byte| is_token(byte))?;
            let token = &text[last_end + gap..end];
            // `1.` may number the items of a list, and `-.5` is no token in a literal.
            let is_odd = matches!(token.as_bytes(), [.., b'.'] if !dialect.is_bracketed)
                || matches!(token.as_bytes(), [b'-' | b'+', b'.', ..]);
            number::parse(token, marks).ok().filter(|_| !is_odd && !number::is_padded(token))
        })
    }
}

/// Calls `convert(end of the last token, end of this one)` for each token. Both count the padding.
#[inline(always)]
fn convert_each(
    ends: &[u64],
    values: &mut [i32],
    convert: impl Fn(usize, usize) -> Option<i32>,
) -> Option<()> {
    let (mut values, mut last_end) = (values.iter_mut(), BEFORE);
    for (index, mut ends) in ends.iter().copied().enumerate() {
        while ends != 0 {
            let end = BEFORE + index * WINDOW + ends.trailing_zeros() as usize;
            *values.next()? = convert(last_end, end)?;
            (last_end, ends) = (end, ends & (ends - 1));
        }
    }
    Some(())
}

/// The bytes after those in `mask`.
#[inline(always)]
fn shift(mask: u64, carry: &mut u64) -> u64 {
    mask << 1 | std::mem::replace(carry, mask >> 63)
}

/// The first byte that is no space, at or after each byte in `from`.
#[inline(always)]
fn skip(from: u64, space: u64, carry: &mut bool) -> u64 {
    let sum;
    (sum, *carry) = space.overflowing_add(from | u64::from(*carry));
    sum & !space
}

/// The bytes that end eight set bits in a row.
#[inline(always)]
fn eights(mask: u64) -> u64 {
    [1, 2, 4].into_iter().fold(mask, |mask, by| mask & mask << by)
}
