//! The `dungeon` command, as a user runs it.

mod common;
mod convert;
mod manual;
mod solve;
mod views;
