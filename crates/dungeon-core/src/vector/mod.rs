//! The vector solver: `kernel` does the arithmetic, and `sweep` keeps it exact.

mod kernel;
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
    const ON_STACK: usize = 16;
    if grid.cols() <= ON_STACK {
        min_health_in(grid, &mut [0; scratch_len(ON_STACK)])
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

/// Takes the best move of each cell, from the goal back to the start. `()` drops them at no cost.
pub(crate) trait Choices {
    type Mark: Copy;

    /// Takes `count` neighbouring cells, the leftmost in bit 0. A set bit is a move down.
    fn push(&mut self, downs: u64, count: usize);

    fn mark(&self) -> Self::Mark;

    /// Forgets what was pushed since `mark`.
    fn rewind(&mut self, mark: Self::Mark);
}

impl Choices for () {
    type Mark = ();

    #[inline(always)]
    fn push(&mut self, _: u64, _: usize) {}

    fn mark(&self) {}

    fn rewind(&mut self, (): ()) {}
}
