//! A row of 64-bit needs, turned in place into the two rows of 32-bit needs that the kernel uses.
//!
//! A narrow need is one less than the real one, so it runs from 0 to `i32::MAX`.

use bytemuck::cast_slice_mut;

use crate::recurrence;

/// The narrow need outside the grid. No narrow need is larger.
pub(super) const WALL: i32 = i32::MAX;

/// Needs are converted this many at a time, so that the compiler can use vectors.
const CHUNK: usize = 8;

/// The words of a row of needs, while they hold two narrow rows.
pub(super) struct NarrowRows<'a> {
    words: &'a mut [u64],
    /// Whether the second row is the one that holds the needs.
    swapped: bool,
    /// Whether the needs are still those of the row under the grid.
    under_grid: bool,
}

impl<'a> NarrowRows<'a> {
    /// Narrows `needs`, unless one of them is too large.
    #[inline(always)]
    pub fn new(needs: &'a mut [u64]) -> Option<Self> {
        let (cols, under_grid) = (needs.len(), needs[0] == recurrence::WALL);
        if under_grid {
            let row = &mut cast_slice_mut(needs)[..cols];
            row.fill(WALL);
            row[cols - 1] = 0;
        } else if needs.iter().fold(0, |bits, need| bits | (need - 1)) <= WALL as u64 {
            // From the left, each narrow need lands on words that have been read.
            for chunk in 0..cols / CHUNK {
                narrow::<CHUNK>(needs, chunk * CHUNK);
            }
            for col in cols - cols % CHUNK..cols {
                narrow::<1>(needs, col);
            }
        } else {
            return None;
        }
        Some(Self { words: needs, swapped: false, under_grid })
    }

    /// The needs so far, and room for the next.
    #[inline(always)]
    pub fn rows(&mut self) -> (&[i32], &mut [i32]) {
        let cols = self.words.len();
        let (first, second) = cast_slice_mut(self.words).split_at_mut(cols);
        if self.swapped { (second, first) } else { (first, second) }
    }

    /// Makes the next needs the needs so far.
    #[inline(always)]
    pub fn swap(&mut self) {
        (self.swapped, self.under_grid) = (!self.swapped, false);
    }

    /// Turns the first `len` of the needs so far back into 64 bits.
    #[inline(always)]
    pub fn widen(self, len: usize) {
        let cols = self.words.len();
        if self.under_grid {
            return recurrence::start(self.words);
        }
        if self.swapped {
            cast_slice_mut::<u64, i32>(self.words).copy_within(cols..cols + len, 0);
        }
        for col in (len - len % CHUNK..len).rev() {
            widen::<1>(self.words, col);
        }
        for chunk in (0..len / CHUNK).rev() {
            widen::<CHUNK>(self.words, chunk * CHUNK);
        }
    }
}

#[inline(always)]
fn narrow<const N: usize>(words: &mut [u64], col: usize) {
    let mut chunk = [0; N];
    chunk.iter_mut().zip(&words[col..][..N]).for_each(|(to, need)| *to = (need - 1) as u32);
    cast_slice_mut(words)[col..][..N].copy_from_slice(&chunk);
}

#[inline(always)]
fn widen<const N: usize>(words: &mut [u64], col: usize) {
    let mut chunk = [0u32; N];
    chunk.copy_from_slice(&cast_slice_mut(words)[col..][..N]);
    words[col..][..N].iter_mut().zip(chunk).for_each(|(to, need)| *to = u64::from(need) + 1);
}
