//! Each step of a solver, in the order that it takes them, and then the walk along the route.

mod html;
mod lines;
mod markdown;
mod text;

use dungeon_core::table::{self, Table};
use dungeon_core::{Grid, Step, memo, rolling};
pub use html::html;
pub use markdown::markdown;
pub use text::text;

use crate::Error;

/// The most rows, and the most columns, that a grid may have to be explained.
pub const MAX_SIDE: usize = 32;

const RULE: &str = "need = max(1, min(right, down) - cell)";
const RULE_IN_WORDS: &str = "A cell's need is the least health with which the knight can enter \
    it and still reach the goal. Past the goal, he needs 1.";

/// A solver whose steps can be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    /// Fills a whole table, from the goal.
    Table,
    /// Overwrites one row.
    Rolling,
    /// Calls itself from the start, with a cache.
    Memo,
}

impl Solver {
    /// Each solver and its name.
    pub const NAMED: [(&str, Self); 3] =
        [("table", Self::Table), ("rolling", Self::Rolling), ("memo", Self::Memo)];

    fn idea(self) -> &'static str {
        match self {
            Self::Table => "The table solver fills in every need, from the goal back to the start.",
            Self::Rolling => {
                "The rolling solver keeps one row. Each need overwrites the one from below it."
            }
            Self::Memo => {
                "The memo solver asks for the start's need, and caches each need that this takes."
            }
        }
    }

    fn steps(self, grid: Grid) -> Result<Vec<Step>, Error> {
        let mut steps = Vec::new();
        let record = |step| steps.push(step);
        match self {
            Self::Table => table::trace(grid, record).map(drop),
            Self::Rolling => rolling::trace(grid, record).map(drop),
            Self::Memo => memo::trace(grid, record).map(drop),
        }?;
        Ok(steps)
    }
}

/// The table of a grid that is small enough to explain.
fn solve(grid: Grid) -> Result<Table, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    if rows.max(cols) > MAX_SIDE {
        return Err(Error::TooLarge { rows, cols });
    }
    Ok(table::solve(grid)?)
}
