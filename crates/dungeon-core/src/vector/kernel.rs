//! The recurrence for a vector of neighbouring cells in one row.
//!
//! Each need waits for the one to its right, which seems to rule out vectors. But add to each
//! need the sum of the cells from it to the end of its block, `y = need + sum`, and the
//! recurrence is only a clamp:
//!
//! ```text
//! need = max(1,       min(down,              right)   - cell)
//! y    = max(1 + sum, min(down - cell + sum, y_right))
//!            `floor`      `ceiling`
//! ```
//!
//! A clamp of a clamp is again one clamp. So lanes merge theirs in a tree, until each holds the
//! clamp of the whole stretch from itself to the end of the block. The sums use the same tree.
//!
//! ```text
//! lane        0    1    2    3    4    5    6    7
//! span 1     0-1   1   2-3   3   4-5   5   6-7   7     the left half of each group
//! span 2     0-3  1-3  2-3   3   4-7  5-7  6-7   7     takes in the right half,
//! span 4     0-7  1-7  2-7  3-7  4-7  5-7  6-7   7     whose first lane covers it all
//! ```
//!
//! Only then does the block need its right neighbour, so the CPU overlaps the blocks of a row.
//!
//! Departures made for speed:
//! - Lanes wrap on overflow. The caller learns afterwards whether any could have, and if so starts
//!   the band again with wider lanes.
//! - The row of needs is padded with walls to whole vectors, so no block has a scalar tail.
//! - Everything is inlined into the caller, which is compiled once for each instruction set.

use fearless_simd::prelude::*;

use super::Choices;
use crate::{Cell, recurrence};

/// The most lanes in a vector, on any CPU.
pub(super) const MAX_LANES: usize = 16;

/// An integer that needs are computed in.
pub(super) trait Lane: SimdIntElement + From<i32> {
    /// The need outside the grid. Real needs are exact up to here.
    const WALL: Self;
    /// Cells are safe up to this size: a vector of them and a wall sum without overflow.
    const MAX_CELL: Self;
}

impl Lane for i32 {
    const WALL: Self = 1 << 30;
    const MAX_CELL: Self = 1 << 25;
}

impl Lane for i64 {
    const WALL: Self = recurrence::WALL.cast_signed();
    const MAX_CELL: Self = 1 << 31;
}

/// Turns the needs of the row under `band` into those of its top row, and says if they are exact.
#[inline(always)]
pub(super) fn climb<S: Simd, L: Lane, T: Cell>(
    simd: S,
    band: &[T],
    cols: usize,
    needs: &mut [L],
    choices: &mut impl Choices,
) -> bool {
    let lanes = L::Native::<S>::LEN;
    let splat = |value: L| L::Native::splat(simd, value);
    let (whole, spare) = (cols - cols % lanes, cols % lanes);
    let in_row = L::Native::from_fn(simd, |lane| L::from(if lane < spare { -1 } else { 0 }));
    let zero = splat(L::from(0));
    let mut row = Row { right: zero, top_cell: zero, top_need: zero };

    for start in (0..band.len() / cols).rev().map(|row| row * cols) {
        row.right = splat(L::WALL);
        let (needs, padded) = needs.split_at_mut(whole);
        if spare > 0 {
            let cells = load_padded::<S, L, T>(simd, &band[start + whole..]) & in_row;
            let downs = row.block(cells, &mut padded[..lanes]);
            choices.push(downs & ((1 << spare) - 1), spare);
        }
        let cells = band[start..][..whole].rchunks_exact(lanes);
        for (cells, needs) in cells.zip(needs.rchunks_exact_mut(lanes)) {
            choices.push(row.block(load::<S, L, T>(simd, cells), needs), lanes);
        }
    }
    let small_cells = row.top_cell.cast_unsigned().simd_le(splat(L::MAX_CELL).cast_unsigned());
    small_cells.all_true() && row.top_need.simd_le(L::WALL).all_true()
}

/// What one block hands to the next.
struct Row<V> {
    /// In every lane, the need to the right of the next block.
    right: V,
    /// The largest size of a cell so far, as unsigned.
    top_cell: V,
    /// The largest need so far.
    top_need: V,
}

impl<V> Row<V> {
    /// Replaces the needs under `cells` with their own, and returns a bit for each move down.
    #[inline(always)]
    fn block<S: Simd>(&mut self, cells: V, needs: &mut [V::Element]) -> u64
    where
        V: SimdInt<S, Element: Lane>,
    {
        let simd = cells.token();
        let down = V::from_slice(simd, needs);

        let sum = add_right::<S, V, 1>(cells);
        let sum = add_right::<S, V, 2>(sum);
        let sum = add_right::<S, V, 4>(sum);
        let sum = add_right::<S, V, 8>(sum);

        let clamp = (sum + V::Element::from(1), down + (sum - cells));
        let clamp = merge_right::<S, V, 1>(clamp);
        let clamp = merge_right::<S, V, 2>(clamp);
        let clamp = merge_right::<S, V, 4>(clamp);
        let (floor, ceiling) = merge_right::<S, V, 8>(clamp);

        let need = floor.max(ceiling.min(self.right)) - sum;
        need.store_slice(needs);

        let downs = down.simd_lt(need.slide::<1>(self.right)).to_bitmask();
        self.right = V::splat(simd, need[0]);
        self.top_cell = self.top_cell.cast_unsigned().max(cells.unsigned_abs()).bitcast();
        self.top_need = self.top_need.max(need);
        downs
    }
}

/// The first lane of the right half, for a lane in the left half of a group of `2 * span`.
#[inline(always)]
fn partner(lane: usize, span: usize, lanes: usize) -> Option<usize> {
    (lane & span == 0 && span < lanes).then_some((lane | (span - 1)) + 1)
}

/// One level of the tree, for sums.
#[inline(always)]
fn add_right<S: Simd, V: SimdInt<S>, const SPAN: usize>(sum: V) -> V {
    let zero = V::Element::default();
    sum + V::from_fn(sum.token(), |lane| partner(lane, SPAN, V::LEN).map_or(zero, |at| sum[at]))
}

/// One level of the tree, for clamps. A lane with no partner merges with itself, to no effect.
#[inline(always)]
fn merge_right<S: Simd, V: SimdInt<S>, const SPAN: usize>((floor, ceiling): (V, V)) -> (V, V) {
    let right = |v: V| V::from_fn(v.token(), |lane| v[partner(lane, SPAN, V::LEN).unwrap_or(lane)]);
    (floor.max(ceiling.min(right(floor))), ceiling.min(right(ceiling)))
}

#[inline(always)]
fn load<S: Simd, L: Lane, T: Cell>(simd: S, cells: &[T]) -> L::Native<S> {
    L::Native::from_fn(simd, |lane| L::from(cells[lane].into()))
}

/// Like [`load`], with zeros past the end of `cells`.
#[inline(always)]
fn load_padded<S: Simd, L: Lane, T: Cell>(simd: S, cells: &[T]) -> L::Native<S> {
    if cells.len() >= L::Native::<S>::LEN {
        return load::<S, L, T>(simd, cells);
    }
    let mut padded = [T::default(); MAX_LANES];
    padded[..cells.len()].copy_from_slice(cells);
    load::<S, L, T>(simd, &padded)
}
