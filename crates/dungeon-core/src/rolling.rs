//! The 1D solver: one row of needs, overwritten from the bottom of the grid up.
//!
//! This is the plain reference that the vector solver must agree with.

use crate::recurrence::{WALL, need};
use crate::{Cell, Error, Grid, Pos, Step, memory};

/// The least starting health.
///
/// ```
/// use dungeon_core::{Grid, rolling};
///
/// assert_eq!(rolling::solve(Grid::from_rows(&[[-1000, -1000, 0]])), Ok(2001));
/// ```
#[cfg(feature = "alloc")]
pub fn solve<T: Cell>(grid: Grid<T>) -> Result<u64, Error> {
    trace(grid, |_| {})
}

/// Like [`solve`], and reports each cell as it is filled.
#[cfg(feature = "alloc")]
pub fn trace<T: Cell>(grid: Grid<T>, report: impl FnMut(Step)) -> Result<u64, Error> {
    Ok(sweep(grid, &mut memory::scratch(grid.cols())?, report))
}

/// The least starting health, found in `scratch`, which must hold a word for each column.
///
/// ```
/// use dungeon_core::{Grid, rolling};
///
/// assert_eq!(rolling::solve_in(Grid::from_rows(&[[-3, 5]]), &mut [0; 2]), Ok(4));
/// ```
pub fn solve_in<T: Cell>(grid: Grid<T>, scratch: &mut [u64]) -> Result<u64, Error> {
    Ok(sweep(grid, memory::borrow(scratch, grid.cols())?, |_| {}))
}

fn sweep<T: Cell>(grid: Grid<T>, needs: &mut [u64], mut report: impl FnMut(Step)) -> u64 {
    start(needs);
    let goal = grid.goal();
    for row in (0..grid.rows()).rev() {
        let mut right = WALL;
        for (col, (slot, &cell)) in needs.iter_mut().zip(grid.row(row)).enumerate().rev() {
            let (cell, down) = (cell.into(), *slot);
            *slot = need(cell, right, down);
            report(Step::Fill {
                at: Pos { row, col },
                cell,
                right: (col < goal.col).then_some(right),
                down: (row < goal.row).then_some(down),
                need: *slot,
            });
            right = *slot;
        }
    }
    needs[0]
}

/// Sets up the row under the grid: a wall, with a door under the goal.
#[inline(always)]
pub(crate) fn start(needs: &mut [u64]) {
    needs.fill(WALL);
    needs[needs.len() - 1] = 1;
}
