//! The vector solver, fed a few rows at a time.

use fearless_simd::Level;

use super::climb::{BAND_ROWS, best_level, climb};
use crate::grid::check_shape;
use crate::{Cell, Error, Grid, memory, recurrence, scratch_len};

/// The vector solver, fed rows from the bottom up, so that the grid need never be in memory whole.
///
/// ```
/// use dungeon_core::{Grid, Sweep, scratch_len};
///
/// let mut scratch = [0; scratch_len(3)];
/// let mut sweep = Sweep::new(3, &mut scratch)?;
/// sweep.push(Grid::from_rows(&[[-5, -10, 1], [10, 30, -5]]))?;
/// assert_eq!(sweep.needs(), [6, 11, 5]);
/// assert_eq!(sweep.push(Grid::from_rows(&[[-2, -3, 3]]))?, 7);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Sweep<'a> {
    level: Level,
    rows: usize,
    needs: &'a mut [u64],
}

impl<'a> Sweep<'a> {
    /// Pushing a multiple of this many rows at a time is fastest.
    pub const BAND_ROWS: usize = BAND_ROWS;

    /// Starts under the bottom row. `scratch` must hold [`scratch_len`] words.
    #[inline]
    pub fn new(cols: usize, scratch: &'a mut [u64]) -> Result<Self, Error> {
        Self::at(best_level(), cols, scratch)
    }

    #[inline]
    pub(crate) fn at(level: Level, cols: usize, scratch: &'a mut [u64]) -> Result<Self, Error> {
        if cols == 0 {
            return Err(Error::Empty);
        }
        let needs = memory::borrow(scratch, scratch_len(cols))?;
        recurrence::start(needs);
        Ok(Self { level, rows: 0, needs })
    }

    /// Puts `rows` on top of those pushed before, and returns the answer for all of them.
    /// Rows of another width are an error.
    #[inline]
    pub fn push<T: Cell>(&mut self, rows: Grid<T>) -> Result<u64, Error> {
        self.climb(rows, self.needs.len())
    }

    /// The last push, after which only the answer is wanted.
    #[inline]
    pub(crate) fn finish<T: Cell>(mut self, rows: Grid<T>) -> Result<u64, Error> {
        self.climb(rows, 1)
    }

    #[inline(always)]
    fn climb<T: Cell>(&mut self, rows: Grid<T>, wanted: usize) -> Result<u64, Error> {
        check_width(rows, self.needs.len())?;
        check_shape(self.rows.saturating_add(rows.rows()), rows.cols())?;
        climb(self.level, rows, self.needs, wanted, None);
        self.rows += rows.rows();
        Ok(self.needs[0])
    }

    /// The needs of the top row so far, left to right. Empty until a row is pushed.
    pub fn needs(&self) -> &[u64] {
        if self.rows == 0 { &[] } else { self.needs }
    }
}

#[inline]
pub(super) fn check_width<T: Cell>(rows: Grid<T>, expected: usize) -> Result<(), Error> {
    let found = rows.cols();
    if found == expected { Ok(()) } else { Err(Error::Width { found, expected }) }
}
