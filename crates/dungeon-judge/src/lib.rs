//! Finds the smallest grid that breaks a solution to the Dungeon Game, and says why.
//!
//! ```no_run
//! use dungeon_judge::{Options, Solution, Verdict, judge};
//!
//! let report = judge(&Solution::File("solution.py".into()), &Options::default(), |_| {})?;
//! if report.verdict() != Verdict::Accepted {
//!     print!("{report}");
//! }
//! # Ok::<(), dungeon_judge::Error>(())
//! ```
//!
//! The solution runs with the caller's rights: this is no sandbox. `docs/judge.md` is the guide.

mod case;
mod error;
mod grids;
mod judge;
mod mistakes;
mod report;
mod run;
mod shrink;

pub use case::Case;
pub use error::Error;
pub use grids::{Cells, Depth, Kind, Recipe, Suite, cases};
pub use judge::{DEFAULT_SEED, Options, Progress, judge};
pub use mistakes::{Catalogue, MISTAKES, Mistake};
pub use report::{Context, Failure, Finding, Report, Verdict};
pub use run::{Feed, Printed, Reply, Solution};
pub use shrink::shrink;
