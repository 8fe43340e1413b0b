//! The vector solver.
//!
//! `kernel` works in 32-bit lanes, and `scalar` in 64 bits. `climb` chooses between them for each
//! band of rows. `sweep` and `route` are the public interfaces. The other files are the parts of
//! the kernel, which its essay introduces.

mod band;
mod climb;
mod front;
mod kernel;
mod lanes;
mod narrow;
mod report;
mod route;
mod scalar;
mod sweep;
mod tile;

#[cfg(feature = "alloc")]
pub(crate) use climb::best_level;
#[cfg(feature = "alloc")]
pub use route::route;
pub use route::{RouteSweep, route_in};
pub use sweep::Sweep;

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
    // A lone row has the same route as a lone column, which takes one need and not a row of them.
    let grid = if grid.rows() == 1 { Grid::new(grid.cells(), 1)? } else { grid };
    // For a small grid, an allocation would be much of the time.
    match grid.cols() {
        ..=8 => min_health_in(grid, &mut [0; 8]),
        9..=64 => min_health_in(grid, &mut [0; 64]),
        cols => min_health_in(grid, &mut crate::scratch(crate::scratch_len(cols))?),
    }
}

/// The least starting health, found in `scratch`, which must hold
/// [`scratch_len`](crate::scratch_len) words.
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
    Sweep::new(grid.cols(), scratch)?.finish(grid)
}

/// The least starting health for a grid that is a slice of rows, such as a `Vec<Vec<i32>>`.
///
/// Rows of different lengths are an error.
///
/// ```
/// use dungeon_core::{Error, min_health_of_rows};
///
/// assert_eq!(min_health_of_rows(&[vec![-1, -2], vec![-3, -4]]), Ok(8));
/// assert_eq!(
///     min_health_of_rows(&[vec![-1, -2], vec![-3], vec![-4, -5, -6]]),
///     Err(Error::RowLength { row: 1, found: 1, expected: 2 })
/// );
/// ```
#[cfg(feature = "alloc")]
pub fn min_health_of_rows<T: Cell>(rows: &[impl AsRef<[T]>]) -> Result<u64, Error> {
    let cols = rows.first().map_or(0, |row| row.as_ref().len());
    let mut lengths = rows.iter().map(|row| row.as_ref().len()).enumerate();
    if let Some((row, found)) = lengths.find(|&(_, len)| len != cols) {
        return Err(Error::RowLength { row, found, expected: cols });
    }
    crate::grid::check_shape(rows.len(), cols)?;

    let mut needs = crate::scratch(crate::scratch_len(cols))?;
    let mut sweep = Sweep::new(cols, &mut needs)?;
    let height = rows.len().min(Sweep::BAND_ROWS);
    let mut band = crate::memory::with_capacity(cols.saturating_mul(height))?;
    rows.rchunks(height).try_fold(0, |_, rows| {
        band.clear();
        rows.iter().for_each(|row| band.extend_from_slice(row.as_ref()));
        sweep.push(Grid::new(&band, cols)?)
    })
}
