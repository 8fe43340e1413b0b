//! Maps a band of rows to vector lanes.
//!
//! The front is `V` vectors, so that the CPU has work while each waits for its last step. Their
//! lanes are numbered as *slots*. Slot `s` is lane `s / V` of vector `s % V`, so moving up a row
//! shuffles only one vector. The bottom row has the last slot, and in a short band the first slots
//! are spare.
//!
//! Steps count down to 0, and the step is the top row's column. Each slot is one column to the left
//! of the slot before, but see [`block_delay`].

use fearless_simd::prelude::*;

use super::lanes::{BLOCK, MAX_BLOCKS, block_delay, get_lane, unroll};

/// Rows that fit the lanes of `V` vectors.
pub(super) struct Band<'a, S, T, const V: usize> {
    pub simd: S,
    pub cols: usize,
    /// Whether the cells are likely not to be in the cache.
    pub is_cold: bool,
    /// The slot of the top row.
    pub top: usize,
    /// By block, lane and vector, each slot's cell for each step. All are equally long, which
    /// leaves one bounds check a tile.
    pub skewed: [[[&'a [T]; V]; BLOCK]; MAX_BLOCKS],
}

impl<'a, S: Simd, T, const V: usize> Band<'a, S, T, V> {
    /// The most rows that a band can have.
    pub const SLOTS: usize = V * S::i32s::LEN;

    /// `cols` must be at least the steps of a tile.
    #[inline(always)]
    pub fn new(simd: S, cells: &'a [T], rows: usize, cols: usize, is_cold: bool) -> Self {
        assert!(cols >= 2 * BLOCK);
        let top = Self::SLOTS - rows;
        let mut band = Self { simd, cols, is_cold, top, skewed: [[[cells; V]; BLOCK]; MAX_BLOCKS] };
        let (steps, mut rest) = (band.steps(), cells);
        unroll!(block in 0..S::i32s::LEN / BLOCK => {
            unroll!(lane in 0..BLOCK => {
                unroll!(vector in 0..V => {
                    let slot = (block * BLOCK + lane) * V + vector;
                    // A spare slot repeats the top row.
                    if slot > top {
                        rest = &rest[cols - (Self::lead(slot) - Self::lead(slot - 1))..];
                    }
                    band.skewed[block][lane][vector] = &rest[..steps];
                });
            });
        });
        band
    }

    /// How many columns a slot is to the left of the first slot.
    #[inline(always)]
    pub const fn lead(slot: usize) -> usize {
        slot + slot / (V * BLOCK) * block_delay::<S>()
    }

    /// How many columns the bottom row is to the left of the top row.
    #[inline(always)]
    pub fn skew(&self) -> usize {
        Self::lead(Self::SLOTS - 1) - Self::lead(self.top)
    }

    /// How many steps it takes to cross the band.
    #[inline(always)]
    pub fn steps(&self) -> usize {
        self.cols + self.skew()
    }

    /// Whether no slot is spare.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.top == 0
    }

    /// The top row's lane of `vectors`.
    #[inline(always)]
    pub fn top_row(&self, vectors: [S::i32s; V]) -> i32 {
        get_lane::<S>(vectors[self.top % V], self.top / V % S::i32s::LEN)
    }

    /// The lead of each lane of a vector.
    #[inline(always)]
    pub fn leads(&self, vector: usize) -> S::i32s {
        S::i32s::from_fn(self.simd, |lane| Self::lead(V * lane + vector) as i32)
    }
}
