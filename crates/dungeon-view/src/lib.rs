//! Tables, solver steps and pictures of the Dungeon Game, written to any writer.
//!
//! [`show`] draws a solved grid, and [`explain`] goes through a solver's steps. Both replay what
//! `dungeon_core` computed. Each function takes a title, which may be any text or empty, and
//! makes many small writes, so give it a buffered writer.
//!
//! ```
//! use dungeon_core::Grid;
//! use dungeon_view::explain::{self, Solver};
//!
//! let grid = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]);
//! let mut out = Vec::new();
//! explain::text(&mut out, "example", grid, Solver::Table)?;
//! assert!(String::from_utf8(out)?.contains("need(1,2) = max(1, 6 - 1) = 5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod explain;
mod heat;
mod markdown;
pub mod show;
mod title;
mod walk;

/// Why a view could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side of the grid is longer than [`explain::MAX_SIDE`].
    #[error(
        "a {rows}x{cols} grid has too many steps to explain: the limit is {0} rows and {0} columns; \
        use `dungeon show` for a larger one",
        explain::MAX_SIDE
    )]
    TooLarge {
        /// The grid's rows.
        rows: usize,
        /// The grid's columns.
        cols: usize,
    },
    /// The solver ran out of memory.
    #[error(transparent)]
    Solve(#[from] dungeon_core::Error),
    /// The writer failed.
    #[error("the view could not be written")]
    Write(#[from] std::io::Error),
}
