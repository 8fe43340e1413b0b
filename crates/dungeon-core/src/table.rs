//! The 2D solver: keeps the need of every cell.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use crate::recurrence::{WALL, best_move, need};
use crate::{Cell, Error, Grid, Move, Pos, Route, Step, memory};

/// Fills the whole table.
///
/// ```
/// use dungeon_core::{Grid, table};
///
/// let table = table::solve(Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]))?;
/// assert_eq!(table.min_health(), 7);
/// assert_eq!(table.row(1), [6, 11, 5]);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
pub fn solve<T: Cell>(grid: Grid<T>) -> Result<Table, Error> {
    trace(grid, |_| {})
}

/// The answer and its route, read from the table.
pub fn route<T: Cell>(grid: Grid<T>) -> Result<Route<Vec<u64>>, Error> {
    solve(grid)?.route()
}

/// Like [`solve`], and reports each cell as it is filled.
pub fn trace<T: Cell>(grid: Grid<T>, mut report: impl FnMut(Step)) -> Result<Table, Error> {
    let cols = grid.cols();
    let mut needs = memory::scratch(grid.cells().len())?;
    let mut below: &[u64] = &[];
    for (row, needs) in needs.chunks_exact_mut(cols).enumerate().rev() {
        let mut right = None;
        for (col, (slot, &cell)) in needs.iter_mut().zip(grid.row(row)).enumerate().rev() {
            let (at, cell, down) = (Pos { row, col }, cell.into(), below.get(col).copied());
            *slot = fill(at, cell, right, down, &mut report);
            right = Some(*slot);
        }
        below = needs;
    }
    Ok(Table::new(needs, cols))
}

/// Works out and reports the need of a cell from those of its neighbours inside the grid.
#[inline(always)]
pub(crate) fn fill(
    at: Pos,
    cell: i32,
    right: Option<u64>,
    down: Option<u64>,
    report: &mut impl FnMut(Step),
) -> u64 {
    let outside = if right.is_none() && down.is_none() { 1 } else { WALL };
    let need = need(cell, right.unwrap_or(outside), down.unwrap_or(outside));
    report(Step::Fill { at, cell, right, down, need });
    need
}

/// For each cell, the least health with which the knight can enter it and reach the goal.
///
/// It prints as aligned rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    needs: Vec<u64>,
    cols: usize,
}

impl Table {
    pub(crate) fn new(needs: Vec<u64>, cols: usize) -> Self {
        Self { needs, cols }
    }

    /// The need of the top-left cell, which is the answer.
    pub fn min_health(&self) -> u64 {
        self.needs[0]
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.needs.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All needs, row after row.
    pub fn needs(&self) -> &[u64] {
        &self.needs
    }

    /// One row. Panics outside the table.
    pub fn row(&self, row: usize) -> &[u64] {
        &self.needs[row * self.cols..][..self.cols]
    }

    /// One need. Panics outside the table.
    pub fn get(&self, at: Pos) -> u64 {
        self[at]
    }

    /// The route: to the neighbour with the smaller need, and right on a tie.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + Clone + '_ {
        let (goal, mut at) = (Pos { row: self.rows() - 1, col: self.cols - 1 }, Pos::START);
        (0..goal.row + goal.col).map(move |_| {
            let step = match (at.row == goal.row, at.col == goal.col) {
                (true, _) => Move::Right,
                (_, true) => Move::Down,
                _ => self.choice(at),
            };
            at = at.after(step);
            step
        })
    }

    pub(crate) fn route(&self) -> Result<Route<Vec<u64>>, Error> {
        Route::from_moves(self.min_health(), self.moves())
    }

    /// The best move from a cell that has both neighbours.
    pub(crate) fn choice(&self, at: Pos) -> Move {
        best_move(self.get(at.after(Move::Right)), self.get(at.after(Move::Down)))
    }
}

impl Index<Pos> for Table {
    type Output = u64;

    /// Panics outside the table.
    fn index(&self, at: Pos) -> &u64 {
        &self.row(at.row)[at.col]
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.needs.iter().max().map_or(0, |need| need.ilog10() as usize + 1);
        for (index, need) in self.needs.iter().enumerate() {
            let gap = match index {
                0 => "",
                _ if index % self.cols == 0 => "\n",
                _ => "  ",
            };
            write!(f, "{gap}{need:width$}")?;
        }
        Ok(())
    }
}
