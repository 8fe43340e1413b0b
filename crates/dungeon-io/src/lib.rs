//! Grids from and to text and `.npy`, as people really have them.
//!
//! ```
//! let text = "int a[2][2] = {{-2, 3}, {5, -10}};";
//! let grids = dungeon_io::Input::stream(text.as_bytes()).read()?;
//! assert_eq!(grids.iter().next().unwrap().cells(), [-2, 3, 5, -10]);
//! # Ok::<(), dungeon_io::Error>(())
//! ```
//!
//! An input is read right or refused with the cause. `docs/formats.md` has the rules.
//!
//! [`Input`] gives a text first to the `plain` reader, which is fast and knows only numbers. If
//! that gives up, the `text` reader starts again. [`parse`] uses the second alone.

mod answer;
mod cells;
mod decimal;
mod error;
mod escape;
mod grids;
mod input;
mod npy;
mod number;
mod options;
mod parallel;
mod plain;
mod scan;
mod text;
mod write;

pub use answer::{Answer, AnswerWriter};
pub use error::{Doubt, Error, MAX_CELLS, MAX_NESTING, MAX_TEXT_LEN, Place, Problem};
pub use escape::{escape, write_json};
pub use grids::Grids;
pub use input::Input;
pub use npy::StoredGrid;
pub use options::{Grammar, Margin, Options};
pub use text::{parse, parse_with};
pub use write::{Batch, Format, Writer};

#[cfg(target_endian = "big")]
compile_error!("dungeon-io reads digits and writes .npy as little-endian words");
