//! Runs the vector solver on each instruction set and each cell type.

use alloc::vec::Vec;

use fearless_simd::Level;

use super::calls::Calls;
use super::error::CheckError;
use super::expected::Expected;
use crate::choices::Order;
use crate::vector::best_level;
use crate::{
    Cell, Error, Grid, RouteSweep, Sweep, memory, route_scratch_len, scratch, scratch_len,
};

/// The name of the solver on one instruction set, for each form in which it is given the grid.
macro_rules! names {
    ($set:literal) => {
        [
            concat!("vector (", $set, ")"),
            concat!("vector (", $set, ", i16 cells)"),
            concat!("vector (", $set, ", i8 cells)"),
            concat!("vector (", $set, ", by columns)"),
        ]
    };
}

pub(super) fn check<T: Cell>(
    grid: Grid<T>,
    calls: &Calls,
    expected: &Expected,
) -> Result<(), CheckError> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let needed = route_scratch_len(rows, cols).max(route_scratch_len(cols, rows));
    let memory = &mut scratch(calls.memory_len(needed))?;
    let (words, columns) = (convert::<i32, T>(grid)?, transpose(grid)?);
    let (shorts, bytes) = (convert::<i16, T>(grid)?, convert::<i8, T>(grid)?);
    for ([words_name, shorts_name, bytes_name, columns_name], level) in levels() {
        let mut run = Run { level, calls, expected, memory, grid };
        run.check(words_name, &words)?;
        run.check(shorts_name, &shorts)?;
        run.check(bytes_name, &bytes)?;
        run.route(columns_name, Grid::new(&columns, rows)?, Order::ColumnMajor)?;
    }
    Ok(())
}

/// The instruction sets that this CPU has.
fn levels() -> impl Iterator<Item = ([&'static str; 4], Level)> {
    let best = best_level();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        (names!("AVX2"), best.as_avx2().map(Level::Avx2)),
        (names!("SSE4.2"), best.as_sse4_2().map(Level::Sse4_2)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [];
    [(names!("best"), Some(best)), (names!("baseline"), Some(Level::baseline()))]
        .into_iter()
        .chain(lesser)
        .filter_map(|(names, level)| Some((names, level?)))
}

/// The top rows of `grid` as cells of type `N`, as far down as they fit.
fn convert<N: Cell + TryFrom<i32>, T: Cell>(grid: Grid<T>) -> Result<Vec<N>, Error> {
    let mut cells = memory::with_capacity(grid.cells().len())?;
    cells.extend(grid.cells().iter().map_while(|&cell| N::try_from(cell.into()).ok()));
    cells.truncate(cells.len() / grid.cols() * grid.cols());
    Ok(cells)
}

fn transpose<T: Cell>(grid: Grid<T>) -> Result<Vec<i32>, Error> {
    let mut cells = memory::with_capacity(grid.cells().len())?;
    for col in 0..grid.cols() {
        cells.extend(grid.cells()[col..].iter().step_by(grid.cols()).map(|&cell| cell.into()));
    }
    Ok(cells)
}

/// The calls on one instruction set.
struct Run<'a, T> {
    level: Level,
    grid: Grid<'a, T>,
    calls: &'a Calls<'a>,
    expected: &'a Expected,
    memory: &'a mut [u64],
}

impl<T: Cell> Run<'_, T> {
    /// `top` is a copy of the grid's top rows, or of all of them.
    fn check<N: Cell>(&mut self, solver: &'static str, top: &[N]) -> Result<(), CheckError> {
        if top.len() == self.grid.cells().len() {
            let grid = Grid::new(top, self.grid.cols())?;
            self.route(solver, grid, Order::RowMajor)?;
            self.finish(solver, grid)?;
        }
        let last_push = self.calls.pushes(self.grid.rows()).last();
        if last_push.is_some_and(|rows| rows.end * self.grid.cols() <= top.len()) {
            self.sweep(solver, top)?;
        }
        Ok(())
    }

    /// `stored` is the grid or its transpose, as `order` says.
    fn route<N: Cell>(
        &mut self,
        solver: &'static str,
        stored: Grid<N>,
        order: Order,
    ) -> Result<(), CheckError> {
        let (level, rows, cols, width) =
            (self.level, self.grid.rows(), self.grid.cols(), stored.cols());
        let needed = route_scratch_len(stored.rows(), width);
        if RouteSweep::at(level, rows, cols, order, &mut self.memory[..needed - 1]).is_ok() {
            return Err(CheckError::Accepts { solver, what: "too little scratch memory" });
        }
        let lent = self.calls.lend(self.memory, needed);
        let mut sweep = RouteSweep::at(level, rows, cols, order, lent)?;
        let mut answer = 0;
        for rows in self.calls.pushes(stored.rows()) {
            let cells = &stored.cells()[rows.start * width..rows.end * width];
            answer = sweep.push(Grid::new(cells, width)?)?;
        }
        if sweep.push(Grid::new(stored.row(0), width)?).is_ok() {
            return Err(CheckError::Accepts { solver, what: "a row too many" });
        }
        self.expected.answer(solver, answer)?;
        self.expected.choices(solver, |at| sweep.choice(at))?;
        self.expected.route(solver, &sweep.finish()?)
    }

    /// Pushes rows from `top` where it has them, so that narrow cells also meet large needs.
    fn sweep<N: Cell>(&mut self, solver: &'static str, top: &[N]) -> Result<(), CheckError> {
        let cols = self.grid.cols();
        let needed = scratch_len(cols);
        if Sweep::at(self.level, cols, &mut self.memory[..needed - 1]).is_ok() {
            return Err(CheckError::Accepts { solver, what: "too little scratch memory" });
        }
        let mut sweep = Sweep::at(self.level, cols, self.calls.lend(self.memory, needed))?;
        let mut answer = 0;
        for rows in self.calls.pushes(self.grid.rows()) {
            // A refused push must leave the sweep as it was.
            if cols > 1 && sweep.push(Grid::new(&top[..cols], 1)?).is_ok() {
                return Err(CheckError::Accepts { solver, what: "rows of another width" });
            }
            let cells = rows.start * cols..rows.end * cols;
            answer = match top.get(cells.clone()) {
                Some(cells) => sweep.push(Grid::new(cells, cols)?)?,
                None => sweep.push(Grid::new(&self.grid.cells()[cells], cols)?)?,
            };
            self.expected.needs(solver, rows.start, sweep.needs())?;
        }
        self.expected.answer(solver, answer)
    }

    /// A last push works out no more than the answer takes.
    fn finish<N: Cell>(&mut self, solver: &'static str, grid: Grid<N>) -> Result<(), CheckError> {
        let lent = self.calls.lend(self.memory, scratch_len(grid.cols()));
        self.expected.answer(solver, Sweep::at(self.level, grid.cols(), lent)?.finish(grid)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds the vector solver on `grid` to the table of `other`.
    fn against(grid: [[i32; 3]; 3], other: [[i32; 3]; 3]) -> Result<(), CheckError> {
        let expected = Expected::new(Grid::from_rows(&other))?;
        check(Grid::from_rows(&grid), &Calls::default(), &expected)
    }

    #[test]
    fn a_solver_that_differs_from_the_table_is_caught() {
        let (grid, solver) = ([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]], "vector (best)");
        assert_eq!(against(grid, grid), Ok(()));
        assert_eq!(
            against(grid, [[-3, -3, 3], [-5, -10, 1], [10, 30, -5]]),
            Err(CheckError::Answer { solver, got: 7, expected: 8 })
        );
        assert_eq!(
            against(grid, [[-2, -9, 3], [-4, -10, 1], [10, 30, -5]]),
            Err(CheckError::Route { solver })
        );
        assert_eq!(
            against(grid, [[-3, -2, 3], [-5, -10, 1], [10, 30, -5]]),
            Err(CheckError::Needs { solver, row: 0 })
        );
    }

    #[test]
    fn a_wrong_choice_off_the_route_is_caught() {
        assert_eq!(
            against([[0, 0, 0], [-9, -1, 0], [-2, 0, 0]], [[0, 0, 0], [-9, -3, 0], [-2, 0, 0]]),
            Err(CheckError::Route { solver: "vector (best)" })
        );
    }

    #[test]
    fn a_narrow_copy_holds_the_whole_rows_that_fit() {
        let grid = Grid::from_rows(&[[1, -128], [2, 128], [3, 4]]);
        assert_eq!(convert::<i8, i32>(grid).unwrap(), [1, -128]);
        assert_eq!(convert::<i16, i32>(grid).unwrap(), [1, -128, 2, 128, 3, 4]);
    }
}
