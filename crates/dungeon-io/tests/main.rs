//! The readers and writers, tested by the cells that come out.

mod brackets;
mod common;
mod doubts;
mod files;
mod npy;
mod numbers;
mod rows;
mod sized;
mod wide;
mod writers;
