//! The vector solver: `kernel` is the 32-bit arithmetic, `scalar` the 64-bit, and `sweep` chooses.

mod kernel;
pub(crate) mod scalar;
mod sweep;

use fearless_simd::Level;
pub use sweep::{Sweep, scratch_len};

use crate::{Cell, Error, Grid};

/// The least starting health, by the fastest solver.
///
/// Panics if one row of memory cannot be allocated; [`try_min_health`] reports that instead.
///
/// ```
/// use dungeon_core::{Grid, min_health};
///
/// assert_eq!(min_health(Grid::from_rows(&[[-2_000_000_000; 2]])), 4_000_000_001);
/// ```
#[cfg(feature = "alloc")]
pub fn min_health<T: Cell>(grid: Grid<T>) -> u64 {
    try_min_health(grid).expect("one row of needs fits in memory")
}

/// Like [`min_health`], with a failed allocation as an error.
#[cfg(feature = "alloc")]
#[inline]
pub fn try_min_health<T: Cell>(grid: Grid<T>) -> Result<u64, Error> {
    const ON_STACK: usize = 8;
    const LONG_ROW: usize = 1 << 17;
    let mut on_stack = [0; ON_STACK];
    if grid.cols() <= ON_STACK {
        min_health_in(grid, &mut on_stack)
    } else if grid.rows() <= ON_STACK && grid.cols() >= LONG_ROW {
        // A row of needs would be about as large as the grid.
        Ok(scalar::by_columns(grid, &mut on_stack[..grid.rows()]))
    } else {
        min_health_in(grid, &mut crate::scratch(scratch_len(grid.cols()))?)
    }
}

/// The least starting health, found in `scratch`, which must hold [`scratch_len`] words.
///
/// ```
/// use dungeon_core::{Grid, min_health_in, scratch_len};
///
/// const LEVEL: Grid<i8> = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]);
/// assert_eq!(min_health_in(LEVEL, &mut [0; scratch_len(LEVEL.cols())]), Ok(7));
/// assert!(min_health_in(LEVEL, &mut []).is_err());
/// ```
#[inline]
pub fn min_health_in<T: Cell>(grid: Grid<T>, scratch: &mut [u64]) -> Result<u64, Error> {
    Sweep::new(grid.cols(), scratch)?.push(grid)
}

/// The best vector instructions that this CPU has or, without `std`, that the build targets.
#[inline]
pub(crate) fn best_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Takes the best move of each cell. `()` drops them at no cost.
pub(crate) trait Choices {
    /// Says that the next band begins at this index into the grid's cells.
    fn start_band(&mut self, start: usize);

    /// Takes 1 to 32 cells from index `at` in the band, the first in bit 0. A set bit is a move down.
    fn put(&mut self, at: usize, downs: u32, count: usize);
}

impl Choices for () {
    #[inline(always)]
    fn start_band(&mut self, _: usize) {}

    #[inline(always)]
    fn put(&mut self, _: usize, _: u32, _: usize) {}
}
