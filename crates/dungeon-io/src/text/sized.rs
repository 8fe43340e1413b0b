//! Judge input: `rows cols` and then the cells, with or without a leading count of cases.

use dungeon_core::Grid;

use super::cursor::{Cursor, is_blank};
use super::number::{self, Marks};
use super::runs::Dialect;
use crate::cells::Cells;
use crate::input::Sink;
use crate::{Error, Event, MAX_CELLS, Problem};

const DIALECT: Dialect = Dialect { separator: None, wraps: true, bracketed: false };

/// Reads all numbers before it lends any grid, since one missing cell would shift all that follow.
pub(super) fn read(
    cursor: &mut Cursor,
    mut numbers: Cells,
    marks: Marks,
    listener: &dyn Fn(Event),
    sink: Sink,
) -> Result<(), Error> {
    let mut token = String::new();
    let mut layout = Layout { cases: 1, begun: 0, next: 0, size: (0, 0) };
    let (mut is_first, mut has_title) = (true, false);
    while skip_to_token(cursor) {
        let (start, before) = (cursor.mark(), numbers.len());
        if !is_first {
            numbers.extend(cursor.run(DIALECT))?;
        }
        if numbers.len() == before {
            token.clear();
            cursor.take(&mut token, |c| is_blank(c) || c == '\n' || c == '#')?;
            if is_first && token.starts_with(char::is_alphabetic) && !number::is_cell_like(&token) {
                cursor.skip_line();
                has_title = true;
                continue;
            }
            let number =
                number::parse(&token, marks).map_err(|problem| cursor.error(start, problem))?;
            let is_count = is_first && matches!(cursor.skip(is_blank), Some('\n' | '#'));
            match number {
                1.. if is_count => layout.cases = number.unsigned_abs().into(),
                _ => numbers.extend(&[number])?,
            }
            is_first = false;
        }
        if let Err((index, problem)) = layout.follow(&numbers) {
            let mark =
                if index > before { cursor.mark_in_run(start, index - before) } else { start };
            return Err(cursor.error(mark, problem));
        }
    }
    cursor.finish()?;
    if is_first {
        return Err(Problem::NoGrid.into());
    }
    layout.finish(numbers.len())?;

    if has_title {
        listener(Event::Note("passed over a title"));
    }

    let mut rest = &numbers[..];
    while let [rows, cols, cells @ ..] = rest {
        let grid;
        (grid, rest) = cells.split_at(*rows as usize * *cols as usize);
        if !sink(Grid::new(grid, *cols as usize)?) {
            break;
        }
    }
    Ok(())
}

fn skip_to_token(cursor: &mut Cursor) -> bool {
    while cursor.skip(|c| is_blank(c) || c == '\n') == Some('#') {
        cursor.skip_line();
    }
    cursor.peek().is_some()
}

/// Where the grids lie among the numbers.
struct Layout {
    cases: u64,
    begun: u64,
    /// The index after the last grid begun.
    next: u64,
    /// That grid's rows and columns.
    size: (u64, u64),
}

impl Layout {
    /// Checks the sizes among newly added numbers. An error comes with the index at fault.
    fn follow(&mut self, numbers: &[i32]) -> Result<(), (usize, Problem)> {
        while self.next < numbers.len() as u64 {
            let at = self.next as usize;
            if self.begun == self.cases {
                return Err((at, Problem::LeftOver { rows: self.size.0, cols: self.size.1 }));
            }
            let side = |at: usize| match numbers.get(at) {
                Some(&side) if side < 1 => Err((at, Problem::BadSize(side))),
                side => Ok(side.map(|side| u64::from(side.unsigned_abs()))),
            };
            let (Some(rows), Some(cols)) = (side(at)?, side(at + 1)?) else { break };
            if rows * cols > MAX_CELLS {
                return Err((at, Problem::TooManyCells));
            }
            self.size = (rows, cols);
            self.begun += 1;
            self.next += 2 + rows * cols;
        }
        Ok(())
    }

    fn finish(&self, len: usize) -> Result<(), Problem> {
        let (rows, cols) = self.size;
        match self.next.checked_sub(len as u64) {
            None => Err(Problem::CutShort("a size")),
            Some(0) if self.begun == self.cases => Ok(()),
            Some(0) => Err(Problem::MissingGrids { announced: self.cases, found: self.begun }),
            Some(missing) => {
                Err(Problem::MissingCells { rows, cols, found: rows * cols - missing })
            }
        }
    }
}
