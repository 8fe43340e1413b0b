//! Exact solvers for the Dungeon Game.
//!
//! A knight crosses a grid from the top-left cell to the bottom-right one, moving right or down.
//! Each cell adds its value to his health, which must stay at 1 or more. What is the least health
//! that he can start with?
//!
//! ```
//! use dungeon_core::{Grid, min_health, route};
//!
//! let grid = Grid::new(&[-2, -3, 3, -5, -10, 1, 10, 30, -5], 3)?;
//! assert_eq!(min_health(grid), 7);
//! assert_eq!(route(grid)?.to_string(), "RRDD");
//! # Ok::<(), dungeon_core::Error>(())
//! ```
//!
//! | Feature | What it adds |
//! |---|---|
//! | none | [`min_health_in`], [`route_in`], [`Sweep`], [`replay`], [`rolling::solve_in`], [`brute`] |
//! | `alloc` | The forms that allocate, the `table` and `memo` solvers, and `cross_check` |
//! | `std` (default) | The best vector instructions, chosen at run time |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod brute;
#[cfg(feature = "alloc")]
mod check;
mod error;
mod grid;
#[cfg(feature = "alloc")]
pub mod memo;
mod memory;
mod recurrence;
mod replay;
pub mod rolling;
mod route;
#[cfg(feature = "alloc")]
pub mod table;
mod vector;

pub use error::Error;
pub use grid::{Cell, Grid, MAX_ROUTE_LEN, Move, Pos};
pub use recurrence::Step;
pub use replay::{Visit, replay};
pub use route::{Route, route_in, route_scratch_len};
pub use vector::{Sweep, min_health_in, scratch_len};
#[cfg(feature = "alloc")]
pub use {
    check::{CheckError, cross_check},
    memory::scratch,
    route::route,
    vector::{min_health, try_min_health},
};
