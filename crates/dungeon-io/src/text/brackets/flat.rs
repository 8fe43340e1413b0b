//! Grids printed a row at a time: flat lists, each alone on its line, on consecutive lines.

use super::Shape;
use crate::{Error, Problem};

/// They count only if the text has no nested grid, which shows at its end.
#[derive(Default)]
pub(super) struct FlatGrids {
    grids: Vec<Shape>,
    /// Whether the last grid's rows go on over line breaks.
    wraps: bool,
    /// The first thing wrong with the grids.
    pub flaw: Option<Error>,
}

impl FlatGrids {
    /// Adds the `len` cells from `start` as a row, under the last if it `continues` that grid.
    pub fn add(
        &mut self,
        start: usize,
        len: usize,
        continues: bool,
        wraps: bool,
    ) -> Result<(), Problem> {
        self.wraps |= wraps;
        match self.grids.last_mut().filter(|_| continues) {
            Some(grid) if len != grid.cols => {
                return Err(Problem::Ragged {
                    row: grid.rows + 1,
                    found: len,
                    expected: grid.cols,
                });
            }
            Some(grid) => grid.rows += 1,
            None if len == 0 => return Err(dungeon_core::Error::Empty.into()),
            None => self.grids.push(Shape { start, rows: 1, cols: len }),
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Shape>, Error> {
        // A lone row beside others may belong with them, and one over several lines may be several.
        let is_doubtful = self.grids.len() > 1 || self.wraps;
        match self.flaw {
            Some(flaw) => Err(flaw),
            None if self.grids.is_empty() => Err(Problem::NoGrid.into()),
            None if is_doubtful && self.grids.iter().any(|grid| grid.rows == 1) => {
                Err(Problem::LooseRow.into())
            }
            None => Ok(self.grids),
        }
    }
}
