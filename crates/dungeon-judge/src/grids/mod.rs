//! The grids that solutions are tried on.

mod dice;
mod plan;
mod recipe;
mod suite;
mod tradeoff;

pub(crate) use dice::Dice;
pub(crate) use plan::small_cases;
pub use plan::{Depth, cases};
pub use recipe::{Cells, Kind, Recipe};
pub use suite::Suite;

/// The classic limit on rows and on columns.
pub(crate) const MAX_SIDE: usize = 200;

/// The classic limit on a cell, either side of zero.
pub(crate) const MAX_CELL: i32 = 1000;

/// The most cells that a person can still work through by hand.
pub(crate) const SMALL: usize = 12;
