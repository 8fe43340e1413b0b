//! Loads the cells of a few steps along the rows, and transposes them into the front's lanes.

use core::hint::black_box;

use fearless_simd::i32x4;
use fearless_simd::prelude::*;

use super::band::Band;
use super::lanes::{
    BLOCK, MAX_BLOCKS, MAX_LANES, from_blocks, prefetch, transpose_blocks, unroll, unzip_blocks,
};
use crate::Cell;

/// The cells of a few steps, of which [`Band::TILE_STEPS`] are used.
pub(super) type Tile<S, const V: usize> = [[<S as Simd>::i32s; V]; 2 * BLOCK];

/// The steps for which a cache line of `i32` cells lasts.
const LINE_STEPS: usize = 16;

/// How many cells ahead of the front are on their way into the cache.
const PREFETCH_CELLS: usize = 3072;

impl<S: Simd, T: Cell, const V: usize> Band<'_, S, T, V> {
    /// The steps whose cells are loaded together.
    pub const TILE_STEPS: usize = if S::i32s::LEN == MAX_LANES { 2 * BLOCK } else { BLOCK };

    /// The cells of the tile of steps from `first` on.
    #[inline(always)]
    pub fn load(&self, first: usize) -> Tile<S, V> {
        self.prefetch(first);
        let mut tile = [[S::i32s::splat(self.simd, 0); V]; 2 * BLOCK];
        unroll!(vector in 0..V => {
            let low = self.load_square(first, vector, 0);
            if const { Self::TILE_STEPS == BLOCK } {
                unroll!(step in 0..BLOCK => { tile[step][vector] = low[step] });
            } else {
                let high = self.load_square(first, vector, MAX_BLOCKS / 2);
                unroll!(step in 0..BLOCK => {
                    (tile[step][vector], tile[BLOCK + step][vector]) =
                        unzip_blocks::<S>(low[step], high[step]);
                });
            }
        });
        tile
    }

    /// Fills four vectors with a tile's cells of the blocks from `first_block` on, and transposes
    /// them. In a tile of eight steps, a row takes up two blocks.
    #[inline(always)]
    fn load_square(&self, first: usize, vector: usize, first_block: usize) -> [S::i32s; BLOCK] {
        let parts = Self::TILE_STEPS / BLOCK;
        let mut square = [S::i32s::splat(self.simd, 0); BLOCK];
        unroll!(lane in 0..BLOCK => {
            let mut blocks = [i32x4::splat(self.simd, 0); MAX_BLOCKS];
            for (index, block) in blocks[..S::i32s::LEN / BLOCK].iter_mut().enumerate() {
                let row = self.skewed[first_block + index / parts][lane][vector];
                let cells = &row[first..first + Self::TILE_STEPS][index % parts * BLOCK..];
                let cells = [cells[0].into(), cells[1].into(), cells[2].into(), cells[3].into()];
                *block = cells.simd_into(self.simd);
            }
            square[lane] = from_blocks(blocks);
        });
        transpose_blocks::<S>(square)
    }

    /// A slot that has not entered its row has loaded cells of another. Zeros keep it a wall.
    #[inline(always)]
    pub fn clear_right_of_grid(&self, first: usize, tile: &mut Tile<S, V>) {
        // Far inside the grid, the true distance would not fit a lane.
        let top_inside_by = self.cols.min(first + 2 * Self::SLOTS).wrapping_sub(first) as i32;
        let inside_by = self.leads(0) + (top_inside_by - Self::lead(self.top) as i32);
        unroll!(step in 0..Self::TILE_STEPS => {
            unroll!(vector in 0..V => {
                tile[step][vector] &= inside_by.simd_gt(step as i32 - vector as i32).to_vector();
            });
        });
    }

    /// A CPU does not follow this many rows by itself, so ask for their next cache lines. The rows
    /// take turns, to keep the requests even.
    #[inline(always)]
    fn prefetch(&self, first: usize) {
        if !self.is_cold {
            return;
        }
        let steps = (PREFETCH_CELLS / Self::SLOTS).min(self.cols);
        let turns = LINE_STEPS / Self::TILE_STEPS;
        // Otherwise the compiler works out every row's address in advance, even for small grids.
        let stride = black_box(self.cols - 1);
        // Past the left edge, the next cells are at the right edge of the band above.
        let wrap = if first < steps { Self::SLOTS * self.cols - self.steps() } else { 0 };
        let at = first + first / Self::TILE_STEPS % turns * stride;
        let top_row = self.skewed[0][0][0].as_ptr();
        let mut ahead = top_row.wrapping_add(at).wrapping_sub(steps + wrap);
        for _ in 0..Self::SLOTS / turns {
            prefetch(self.simd, ahead.cast());
            ahead = ahead.wrapping_add(turns * stride);
        }
    }
}
