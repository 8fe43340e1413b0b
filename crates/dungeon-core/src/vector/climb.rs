//! Cuts rows into bands, and gives each to the fastest code that is exact on it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::band::Band;
use super::lanes::BLOCK;
use super::narrow::NarrowRows;
use super::{kernel, scalar};
use crate::choices::{Bits, Choices};
use crate::grid::AnyGrid;
use crate::{Cell, Grid};

/// A multiple of the height of a band, on every CPU.
pub(super) const BAND_ROWS: usize = 48;

/// A grid with no more cells than this is likely to be in the cache.
const CACHED_CELLS: usize = 1 << 16;

/// The best vector instructions that this CPU has or, without `std`, that the build targets.
#[inline]
pub(crate) fn best_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Turns the needs of the row under `grid` into those of its top row. Only the first `wanted` of
/// them must be right.
#[inline(always)]
pub(super) fn climb<T: Cell>(
    level: Level,
    grid: Grid<T>,
    needs: &mut [u64],
    wanted: usize,
    bits: Option<Bits>,
) {
    // Without optimization, vector code is slower than scalar code.
    if !cfg!(unoptimized) && suits_vectors(level, grid.rows(), grid.cols()) {
        return climb_any(level, &T::erase(grid), needs, wanted, bits);
    }
    let (cells, rows) = (grid.cells(), grid.rows());
    match bits {
        Some(mut bits) => scalar::climb(cells, rows, needs, &mut bits.begin(0..cells.len())),
        None => scalar::climb(cells, rows, needs, &mut ()),
    }
}

/// In a flat or thin grid, most lanes would be idle or outside their rows. Narrow vectors gain
/// less from the rest.
#[inline(always)]
fn suits_vectors(level: Level, rows: usize, cols: usize) -> bool {
    let beyond = |flat: usize, thin: usize| {
        rows > flat && cols > thin && (rows - flat).saturating_mul(cols - thin) >= 60
    };
    beyond(5, 7) && !level.is_fallback() && (avx2(level).is_some() || beyond(7, 11))
}

/// The level with vectors of 256 bits, if `level` includes it.
#[inline(always)]
fn avx2(_level: Level) -> Option<Level> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return _level.as_avx2().map(Level::Avx2);
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    None
}

/// Not generic, so that the kernel is compiled once, and with this crate's optimization level.
#[inline(never)]
fn climb_any(level: Level, grid: &AnyGrid, needs: &mut [u64], wanted: usize, bits: Option<Bits>) {
    if cfg!(unoptimized) {
        unreachable!("this spares the compiler the kernel");
    }
    match (grid, bits) {
        (AnyGrid::I8(grid), None) => bands(level, grid, needs, wanted, &mut ()),
        (AnyGrid::I16(grid), None) => bands(level, grid, needs, wanted, &mut ()),
        (AnyGrid::I32(grid), None) => bands(level, grid, needs, wanted, &mut ()),
        (AnyGrid::I8(grid), Some(mut bits)) => bands(level, grid, needs, wanted, &mut bits),
        (AnyGrid::I16(grid), Some(mut bits)) => bands(level, grid, needs, wanted, &mut bits),
        (AnyGrid::I32(grid), Some(mut bits)) => bands(level, grid, needs, wanted, &mut bits),
    }
}

fn bands<T: Cell>(
    level: Level,
    grid: &Grid<T>,
    needs: &mut [u64],
    wanted: usize,
    choices: &mut impl Choices,
) {
    let (cells, mut rows, cols) = (grid.cells(), grid.rows(), grid.cols());
    while rows > 0 {
        // Vectors that the grid would leave about half empty are slower than narrower ones.
        let level = avx2(level).filter(|_| rows.min(cols) <= 32).unwrap_or(level);
        rows = dispatch!(level, simd => vector_bands(simd, cells, rows, needs, wanted, choices));
        if rows > 0 {
            // What stopped the kernel is a need past 32 bits, or the last few rows.
            let above = rows.saturating_sub(BAND_ROWS);
            let band = above * cols..rows * cols;
            scalar::climb(&cells[band.clone()], rows - above, needs, &mut choices.begin(band));
            rows = above;
        }
    }
}

/// Climbs the first `rows` rows for as long as the kernel can. Returns how many rows are left.
#[inline(always)]
fn vector_bands<S: Simd, T: Cell>(
    simd: S,
    cells: &[T],
    mut rows: usize,
    needs: &mut [u64],
    wanted: usize,
    choices: &mut impl Choices,
) -> usize {
    let cols = needs.len();
    let Some(mut narrow) = NarrowRows::new(needs) else { return rows };
    while suits_vectors(simd.level(), rows, cols) {
        // Three wide vectors hide the wait for each other's results, and leave enough registers.
        let left = if const { S::i32s::LEN == BLOCK } {
            vector_band::<S, T, 4>(simd, cells, rows, &mut narrow, wanted, choices)
        } else if const { S::i32s::LEN == 2 * BLOCK } && suits_two_vectors(rows, wanted) {
            vector_band::<S, T, 2>(simd, cells, rows, &mut narrow, wanted, choices)
        } else {
            vector_band::<S, T, 3>(simd, cells, rows, &mut narrow, wanted, choices)
        };
        let Some(left) = left else { break };
        rows = left;
    }
    narrow.widen(if rows == 0 { wanted } else { cols });
    rows
}

/// For AVX2, two vectors are quicker than three where they make no more bands. A short band is slow
/// to give a whole row of needs, so then the last few rows are left to the scalar code.
#[inline(always)]
fn suits_two_vectors(rows: usize, wanted: usize) -> bool {
    rows <= if wanted == 1 { 16 } else { 19 } || (25..=32).contains(&rows)
}

/// Climbs the last of `rows` rows in `V` vectors. Returns how many rows are left, unless a need did
/// not fit its lane.
#[inline(always)]
fn vector_band<S: Simd, T: Cell, const V: usize>(
    simd: S,
    cells: &[T],
    rows: usize,
    narrow: &mut NarrowRows,
    wanted: usize,
    choices: &mut impl Choices,
) -> Option<usize> {
    let (below, above) = narrow.rows();
    let (height, cols) = (rows.min(Band::<S, T, V>::SLOTS), below.len());
    let (left, range) = (rows - height, (rows - height) * cols..rows * cols);
    let band =
        Band::<S, T, V>::new(simd, &cells[range.clone()], height, cols, cells.len() > CACHED_CELLS);
    let above = &mut above[..if left == 0 { wanted } else { cols }];
    kernel::climb(&band, below, above, &mut choices.begin(range)).then(|| {
        narrow.swap();
        left
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives the kernel all of `cells`, and returns how many rows it has left.
    fn rows_left(cells: &[i32], needs: &mut [u64], wanted: usize) -> usize {
        let rows = cells.len() / needs.len();
        dispatch!(best_level(), simd => vector_bands(simd, cells, rows, needs, wanted, &mut ()))
    }

    /// The top-left need after 48 rows of `cell` over a row of `under`, unless the kernel gave up.
    fn top_need(cell: i32, under: u64) -> Option<u64> {
        let (cells, mut needs) = ([cell; BAND_ROWS * 20], [under; 20]);
        let left = rows_left(&cells, &mut needs, 20);
        (left == 0).then_some(needs[0])
    }

    /// No later step sees this need, and the next band must not be given it.
    #[test]
    fn the_kernel_gives_up_if_only_its_last_need_is_too_large() {
        let (mut cells, mut needs) = ([0; 16 * 20], [1 << 31; 20]);
        cells[0] = -1;
        let left = rows_left(&cells, &mut needs, 20);
        assert_eq!((left, needs), (16, [1 << 31; 20]));
    }

    /// A spare slot, or a row outside the grid, must not look like a need that is too large.
    #[test]
    fn the_kernel_takes_short_bands_of_damage() {
        const COLS: usize = 101;
        for (rows, wanted) in [9, 13, 25, 28, 41, 47].into_iter().zip([1, COLS].iter().cycle()) {
            let (cells, mut needs) = ([-1000; BAND_ROWS * COLS], [0; COLS]);
            crate::recurrence::start(&mut needs);
            let left = rows_left(&cells[..rows * COLS], &mut needs, *wanted);
            assert_eq!((left, needs[0]), (0, 1000 * (rows + COLS - 1) as u64 + 1));
        }
    }

    /// The scalar code would hide a kernel that gives up too soon.
    #[test]
    fn the_kernel_takes_every_band_whose_needs_fit_its_lanes() {
        let most = 1 << 31;
        assert_eq!(top_need(-1, 1), Some(49));
        assert_eq!(top_need(i32::MAX, most), Some(1));
        assert_eq!(top_need(0, most), Some(most));
        assert_eq!(top_need(-1, most - 48), Some(most));
        assert_eq!(top_need(-1, most - 47), None);
        assert_eq!(top_need(1, most + 1), None);
    }
}
