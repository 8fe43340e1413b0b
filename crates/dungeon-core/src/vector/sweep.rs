//! Drives the kernel up a grid: in 32 bits while they hold, then in 64.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{Level, dispatch};

use super::kernel::{self, Lane, MAX_LANES};
use super::{Choices, best_level};
use crate::grid::too_long;
use crate::recurrence::{WALL, best_move};
use crate::{Cell, Error, Grid, Move, memory, rolling};

/// Rows between two checks that 32 bits have held.
const BAND_ROWS: usize = 32;

/// Under this width, one row is over before a vector's result arrives.
const MIN_VECTOR_COLS: usize = 12;

/// How many words of scratch memory a grid of `cols` columns needs, however many rows it has.
pub const fn scratch_len(cols: usize) -> usize {
    cols.div_ceil(MAX_LANES).saturating_mul(MAX_LANES)
}

/// The vector solver, fed rows from the bottom up, so that the grid need never be in memory whole.
///
/// ```
/// use dungeon_core::{Grid, Sweep, scratch_len};
///
/// let mut scratch = [0; scratch_len(3)];
/// let mut sweep = Sweep::new(3, &mut scratch)?;
/// sweep.push(Grid::from_rows(&[[-5, -10, 1], [10, 30, -5]]))?;
/// assert!(sweep.needs().eq([6, 11, 5]));
/// assert_eq!(sweep.push(Grid::from_rows(&[[-2, -3, 3]]))?, 7);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Sweep<'a> {
    level: Level,
    rows: usize,
    cols: usize,
    /// A padded row of needs. While `narrow`, two rows of `i32`: the needs, and a copy to go back to.
    scratch: &'a mut [u64],
    narrow: bool,
}

impl<'a> Sweep<'a> {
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
        let scratch = memory::borrow(scratch, scratch_len(cols))?;
        let narrow = cols >= MIN_VECTOR_COLS;
        if narrow {
            let (needs, _) = halves(scratch);
            needs.fill(i32::WALL);
            needs[cols - 1] = 1;
        } else {
            rolling::start(&mut scratch[..cols]);
        }
        Ok(Self { level, rows: 0, cols, scratch, narrow })
    }

    /// Puts `rows` on top of those pushed before, and returns the answer for all of them.
    ///
    /// Several rows at a time are faster than one. Rows of another width are an error.
    #[inline]
    pub fn push<T: Cell>(&mut self, rows: Grid<T>) -> Result<u64, Error> {
        self.push_choosing(rows, &mut ())
    }

    /// The needs of the top row so far, left to right. Empty until a row is pushed.
    pub fn needs(&self) -> impl ExactSizeIterator<Item = u64> + Clone + '_ {
        (0..if self.rows == 0 { 0 } else { self.cols }).map(|col| self.need(col))
    }

    #[inline]
    fn need(&self, col: usize) -> u64 {
        if self.narrow {
            cast_slice::<u64, u32>(self.scratch)[col].into()
        } else {
            self.scratch[col]
        }
    }

    #[inline]
    pub(crate) fn push_choosing<T: Cell>(
        &mut self,
        rows: Grid<T>,
        choices: &mut impl Choices,
    ) -> Result<u64, Error> {
        if rows.cols() != self.cols {
            return Err(Error::Ragged { cells: rows.cols(), cols: self.cols });
        }
        if too_long(self.rows.saturating_add(rows.rows()), self.cols) {
            return Err(Error::TooLong);
        }
        let (cells, cols) = (rows.cells(), self.cols);
        if cols < MIN_VECTOR_COLS {
            climb_scalar(cells, &mut self.scratch[..cols], choices);
            self.rows += rows.rows();
        } else {
            for band in cells.rchunks(cols.saturating_mul(BAND_ROWS)) {
                self.climb_band(band, choices);
                self.rows += band.len() / cols;
            }
        }
        Ok(self.need(0))
    }

    fn climb_band<T: Cell>(&mut self, band: &[T], choices: &mut impl Choices) {
        let cols = self.cols;
        if self.narrow {
            let (needs, copy) = halves(self.scratch);
            copy.copy_from_slice(needs);
            let mark = choices.mark();
            if dispatch!(self.level, simd => kernel::climb(simd, band, cols, needs, choices)) {
                return;
            }
            choices.rewind(mark);
            self.widen();
        }
        let needs = cast_slice_mut::<u64, i64>(self.scratch);
        dispatch!(self.level, simd => kernel::climb(simd, band, cols, needs, choices));
    }

    /// Goes back to the copy, spread over the whole scratch as 64-bit needs.
    fn widen(&mut self) {
        let len = self.scratch.len();
        // Each write lands at or before the word just read, so nothing unread is lost.
        for col in 0..self.cols {
            self.scratch[col] = cast_slice::<u64, u32>(self.scratch)[len + col].into();
        }
        self.scratch[self.cols..].fill(WALL);
        if self.rows == 0 {
            rolling::start(&mut self.scratch[..self.cols]);
        }
        self.narrow = false;
    }
}

#[inline]
fn halves(scratch: &mut [u64]) -> (&mut [i32], &mut [i32]) {
    let len = scratch.len();
    cast_slice_mut(scratch).split_at_mut(len)
}

#[inline(always)]
fn climb_scalar<T: Cell>(cells: &[T], needs: &mut [u64], choices: &mut impl Choices) {
    for row in cells.rchunks_exact(needs.len()) {
        rolling::climb(row, needs, |_, _, right, down, _| {
            choices.push(u64::from(best_move(right, down) == Move::Down), 1);
        });
    }
}
