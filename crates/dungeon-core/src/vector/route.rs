//! The vector solver, keeping the best move of each cell.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use fearless_simd::Level;

use super::climb::{best_level, climb};
use super::sweep::check_width;
use crate::choices::{self, Bits, Order};
use crate::grid::check_shape;
use crate::{Cell, Error, Grid, Route, recurrence};
#[cfg(feature = "alloc")]
use crate::{Move, Pos, memory, route_scratch_len};

/// Finds the answer and its route with the vector solver.
///
/// ```
/// use dungeon_core::{Grid, route};
///
/// let route = route(Grid::from_rows(&[[0, -5], [-2, 1]]))?;
/// assert_eq!((route.min_health(), route.to_string()), (3, "DR".to_owned()));
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[cfg(feature = "alloc")]
pub fn route<T: Cell>(grid: Grid<T>) -> Result<Route<Vec<u64>>, Error> {
    let mut sweep = RouteSweep::new(grid.rows(), grid.cols())?;
    sweep.push(grid)?;
    sweep.finish().map(Route::shrink)
}

/// Finds the answer and its route in `scratch`, which must hold
/// [`route_scratch_len`](crate::route_scratch_len) words.
///
/// ```
/// use dungeon_core::{Grid, Move, route_in, route_scratch_len};
///
/// let mut scratch = [0; route_scratch_len(2, 2)];
/// let route = route_in(Grid::from_rows(&[[0, -5], [-2, 1]]), &mut scratch)?;
/// assert!(route.moves().eq([Move::Down, Move::Right]));
/// # Ok::<(), dungeon_core::Error>(())
/// ```
pub fn route_in<'s, T: Cell>(
    grid: Grid<T>,
    scratch: &'s mut [u64],
) -> Result<Route<&'s mut [u64]>, Error> {
    let mut sweep = RouteSweep::new_in(grid.rows(), grid.cols(), scratch)?;
    sweep.push(grid)?;
    sweep.finish()
}

/// A [`Sweep`](crate::Sweep) that also finds the route. It keeps one bit for each cell.
///
/// ```
/// use dungeon_core::{Grid, RouteSweep};
///
/// let mut sweep = RouteSweep::new(3, 3)?;
/// sweep.push(Grid::from_rows(&[[-5, -10, 1], [10, 30, -5]]))?;
/// sweep.push(Grid::from_rows(&[[-2, -3, 3]]))?;
/// assert_eq!(sweep.finish()?.to_string(), "RRDD");
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RouteSweep<W> {
    level: Level,
    order: Order,
    /// The shape as it is pushed, which in column-major order is the transpose.
    rows: usize,
    cols: usize,
    pushed: usize,
    words: W,
}

#[cfg(feature = "alloc")]
impl RouteSweep<Vec<u64>> {
    /// Starts under the bottom row of a grid of this shape.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::at(best_level(), rows, cols, Order::RowMajor, allocate(rows, cols)?)
    }

    /// Starts to the right of a grid that is stored column after column, as in Fortran.
    ///
    /// Each row of what is pushed is one column of the grid, and the last columns come first.
    /// The route is the same as if the grid had been pushed in rows.
    ///
    /// ```
    /// use dungeon_core::{Grid, RouteSweep};
    ///
    /// let mut sweep = RouteSweep::column_major(2, 3)?;
    /// sweep.push(Grid::from_rows(&[[0, 0], [0, 0], [0, 0]]))?;
    /// assert_eq!(sweep.finish()?.to_string(), "RRD");
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    pub fn column_major(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::at(best_level(), rows, cols, Order::ColumnMajor, allocate(cols, rows)?)
    }
}

#[cfg(feature = "alloc")]
#[inline]
fn allocate(rows: usize, cols: usize) -> Result<Vec<u64>, Error> {
    check_shape(rows, cols)?;
    memory::scratch(route_scratch_len(rows, cols))
}

impl<'a> RouteSweep<&'a mut [u64]> {
    /// Like `new`, in `scratch`, which must hold [`route_scratch_len`](crate::route_scratch_len)
    /// words.
    pub fn new_in(rows: usize, cols: usize, scratch: &'a mut [u64]) -> Result<Self, Error> {
        Self::at(best_level(), rows, cols, Order::RowMajor, scratch)
    }
}

impl<W: AsRef<[u64]> + AsMut<[u64]>> RouteSweep<W> {
    /// In column-major order, `words` must hold `route_scratch_len(cols, rows)` words.
    #[inline]
    pub(crate) fn at(
        level: Level,
        rows: usize,
        cols: usize,
        order: Order,
        mut words: W,
    ) -> Result<Self, Error> {
        check_shape(rows, cols)?;
        let (rows, cols) = if order == Order::RowMajor { (rows, cols) } else { (cols, rows) };
        recurrence::start(choices::split(words.as_mut(), rows, cols)?.1);
        Ok(Self { level, order, rows, cols, pushed: 0, words })
    }

    /// Puts `rows` on top of those pushed before, and returns the answer for all of them.
    /// Rows of another width are an error, and so are more rows than the grid has.
    #[inline]
    pub fn push<T: Cell>(&mut self, rows: Grid<T>) -> Result<u64, Error> {
        check_width(rows, self.cols)?;
        let pushed = self.pushed.saturating_add(rows.rows());
        let too_many = Error::Height { found: pushed, expected: self.rows };
        let above = self.rows.checked_sub(pushed).ok_or(too_many)?;
        let (words, needs) = choices::split(self.words.as_mut(), self.rows, self.cols)?;
        let bits = Bits { words, start: above * self.cols, order: self.order };
        let wanted = if above == 0 { 1 } else { self.cols };
        climb(self.level, rows, needs, wanted, Some(bits));
        self.pushed = pushed;
        Ok(needs[0])
    }

    /// The answer and its route. It is an error if some rows have not been pushed.
    #[inline]
    pub fn finish(mut self) -> Result<Route<W>, Error> {
        if self.pushed != self.rows {
            return Err(Error::Height { found: self.pushed, expected: self.rows });
        }
        let min_health = choices::split(self.words.as_mut(), self.rows, self.cols)?.1[0];
        Ok(choices::follow(self.words, (self.rows, self.cols), self.order, min_health))
    }

    /// The best move from a cell that has been pushed.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn choice(&self, at: Pos) -> Move {
        let stored = |row, col| crate::route::move_at(self.words.as_ref(), row * self.cols + col);
        match self.order {
            Order::RowMajor => stored(at.row, at.col),
            Order::ColumnMajor if stored(at.col, at.row) == Move::Down => Move::Right,
            Order::ColumnMajor => Move::Down,
        }
    }
}
