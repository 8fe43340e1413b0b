//! Every view, as its reader meets it.

mod browser;
mod common;
mod explain;
mod names;
mod page;
mod show;
mod svg;
