//! A line for each row, under any titles and a header, and after a column of labels.

mod heading;
mod line;

use dungeon_core::Grid;
use heading::Heading;
use line::{Line, Lines};

use super::cursor::Cursor;
use super::recognise::Sample;
use crate::cells::Cells;
use crate::input::Sink;
use crate::{Error, Event, Grammar, Problem};

pub(super) fn read(
    cursor: &mut Cursor,
    cells: Cells,
    sample: &Sample,
    chosen: Option<Grammar>,
    listener: &dyn Fn(Event),
    sink: Sink,
) -> Result<(), Error> {
    let (separator, row_end) = match sample.is_one_line_of_rows() {
        true => (sample.has_commas().then_some(b','), ';'),
        false => (sample.separator(), '\n'),
    };
    let marks = sample.marks(separator);
    let field = String::new();
    let mut lines = Lines {
        cursor,
        cells,
        separator,
        row_end,
        marks,
        labelled: None,
        pads_zeros: false,
        field,
    };

    let (heading, mut first, mut next) = Heading::read(&mut lines, chosen)?;
    lines.labelled = Some(first.labelled);
    let mut rows = 1;
    while let Some(line) = next {
        rows += 1;
        check_row(line, rows, &mut first, lines.cursor)?;
        if !first.labelled && first.indent == 0 {
            rows += lines.plain_rows(first.cells)?;
        }
        next = lines.next()?;
    }
    lines.cursor.finish()?;

    let (start, mut cols) = (lines.cells.len() - rows * first.cells, first.cells);
    let mut cells = &mut lines.cells.as_mut_slice()[start..];
    let numbered = !first.labelled && heading.numbers_rows(&first, cells)?;
    if !numbered {
        heading.check_first_row(&first, cells)?;
    } else {
        cols -= 1;
        for row in 0..rows {
            cells.copy_within(row * (cols + 1) + 1..(row + 1) * (cols + 1), row * cols);
        }
        cells = &mut cells[..rows * cols];
    }

    if let Some(note) = heading.note(&first, numbered) {
        listener(Event::Note(&note));
    }
    sink(Grid::new(cells, cols)?);
    Ok(())
}

/// Checks that the line that the cursor has just read is a row like the first.
#[inline]
fn check_row(line: Line, row: usize, first: &mut Line, cursor: &mut Cursor) -> Result<(), Error> {
    let problem = match line {
        Line { label_flaw: Some(flaw), .. } if !first.labelled => return Err(flaw),
        Line { flaw: Some(flaw), .. } => return Err(flaw),
        _ if first.labelled && !line.labelled => {
            return Err(first
                .label_flaw
                .take()
                .expect("the first row was read expecting no label"));
        }
        _ if row == 2 && line.indent < first.indent => return Err(Problem::EmptyCorner.into()),
        _ if line.indent != first.indent => Problem::EmptyCell,
        _ if row == 2 && first.cells < line.cells.min(3) && !first.labelled => {
            Problem::RaggedOrSize(line.cells)
        }
        _ if line.cells != first.cells => {
            Problem::Ragged { row, found: line.cells, expected: first.cells }
        }
        _ => return Ok(()),
    };
    Err(cursor.error_here(problem))
}
