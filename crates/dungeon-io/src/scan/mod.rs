//! Finds many plain numbers at once, with vector instructions.
//!
//! The `plain` reader scans whole texts this way. The general reader scans the long runs of numbers
//! within its rows, and keeps its care for what is around them.

pub mod chunk;
mod digits;
pub mod gap;
pub mod run;
