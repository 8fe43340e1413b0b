//! The fast reader, for texts that hold only numbers: JSON, CSV, spaces and a judge's input.
//!
//! It names no faults and knows no titles or labels. At anything that it does not expect it gives
//! up, and the general reader starts again. What it does read, that reader would read the same.

mod chunks;
mod solve;

use std::io::Read;

use chunks::{Chunks, Stop};
pub use solve::solve;

use crate::error::Problem;
use crate::grids::Grids;
use crate::options::{Grammar, Options};
use crate::scan::chunk::Chunk;
use crate::scan::gap::Gap;
use crate::text::bare;
use crate::text::sized::Sized;

/// Tells giving up, which is `None`, from a failure that the general reader would meet too.
pub fn or_give_up<T>(result: Result<T, Stop>) -> Result<Option<T>, Problem> {
    match result {
        Err(Some(problem @ (Problem::Io(_) | Problem::OutOfMemory))) => Err(problem),
        result => Ok(result.ok()),
    }
}

/// Reads all grids into memory. `len` is the text's length, if that is known.
pub fn read(
    reader: &mut (dyn Read + Send),
    len: Option<u64>,
    options: &Options,
) -> Result<Grids, Stop> {
    let (chunks, first, dialect) = Chunks::new(reader)?;
    // The lengths of the first two lines. The second may go on in the next chunk.
    let line_end = |line: usize| first.gaps.get(line).map(|&(end, _)| end as usize);
    let one = line_end(0).unwrap_or(usize::MAX);
    let two = line_end(1).or(Some(first.values().len()).filter(|&len| len.saturating_sub(one) > 2));
    let is_sized = two.is_some_and(|end| Sized::is_announced(one, end - one))
        || one == 2 && dialect.separator.is_none() && options.grammar == Some(Grammar::Sized);

    let (grids, is_bracketed) = (Grids::for_text(len), dialect.is_bracketed);
    if is_sized && !is_bracketed {
        expect(admits(options, Grammar::Sized))?;
        let mut sized = Sized::new(grids, one == 1, options.grammar.is_none());
        chunks.forwards(first, dialect, |chunk| push_sized(&mut sized, chunk))?;
        return Ok(sized.finish()?);
    }
    expect(admits(options, if is_bracketed { Grammar::Brackets } else { Grammar::Rows }))?;
    let mut rows = Rows { grids, is_bracketed, row_start: 0, size: (0, 0), has_ended: false };
    chunks.forwards(first, dialect, |chunk| rows.push(chunk))?;
    let grids = rows.finish()?;
    let is_sure = |grid| !bare::is_doubtful(grid, dialect.separator.is_none());
    expect(is_bracketed || options.grammar.is_some() || grids.iter().all(is_sure))?;
    Ok(grids)
}

/// Whether the options ask for nothing but `grammar`.
fn admits(options: &Options, grammar: Grammar) -> bool {
    options.grammar.is_none_or(|chosen| chosen == grammar)
        && options.skip.is_empty()
        && !options.split
}

fn expect(holds: bool) -> Result<(), Stop> {
    if holds { Ok(()) } else { Err(None) }
}

fn push_sized(sized: &mut Sized, chunk: &Chunk) -> Result<(), Stop> {
    let mut done = 0;
    for &(end, _) in &chunk.gaps {
        sized.push(&chunk.values()[done..end as usize])?;
        sized.end_line()?;
        done = end as usize;
    }
    Ok(sized.push(&chunk.values()[done..])?)
}

/// Rows of equal length. Only brackets can part them into several grids.
struct Rows {
    grids: Grids,
    is_bracketed: bool,
    /// The index of the current row's first cell.
    row_start: usize,
    size: (usize, usize),
    has_ended: bool,
}

impl Rows {
    fn push(&mut self, chunk: &Chunk) -> Result<(), Stop> {
        let start = self.grids.cells.len();
        self.grids.cells.extend(chunk.values())?;
        for &(end, gap) in &chunk.gaps {
            self.end_row(start + end as usize, gap)?;
        }
        Ok(())
    }

    #[inline]
    fn end_row(&mut self, end: usize, gap: Gap) -> Result<(), Stop> {
        let len = end - std::mem::replace(&mut self.row_start, end);
        expect(len > 0 && (len == self.size.1 || self.size.0 == 0))?;
        self.size = (self.size.0 + 1, len);
        if gap != Gap::Row {
            expect(gap == Gap::End || gap == Gap::Grid && self.is_bracketed)?;
            self.grids.push(std::mem::take(&mut self.size))?;
            self.has_ended = gap == Gap::End;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Grids, Stop> {
        if !self.has_ended {
            expect(!self.is_bracketed)?;
            self.end_row(self.grids.cells.len(), Gap::End)?;
        }
        Ok(self.grids)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    /// Giving up is never wrong, so only a test from inside can show that it does not.
    #[test]
    fn reads_common_texts_of_several_chunks_without_giving_up() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
        let layouts = [
            ["[[", ",", "],[", "]]\n"],
            ["[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]"],
            ["[[ ", "   ", "]\n [ ", "]]"],
            ["\u{feff}", ";", "\r\n", "\r\n"],
            ["\n", " ", " \n", ""],
            ["", "\t", "\n", "\n\n"],
            ["SIZE\n", " ", "\n", "\n"],
            ["1\nSIZE\n", "\n", "\n", "\n"],
        ];
        for [start, between_cells, between_rows, end] in layouts {
            for (shift, is_float) in [(10, false), (0, false), (0, true)] {
                let (rows, cols) = (rng.random_range(200..300), rng.random_range(200..300));
                let cells: Vec<i32> = (0..rows * cols)
                    .map(|_| rng.random::<i32>() >> rng.random_range(shift..32))
                    .collect();
                let write = |&cell: &i32| {
                    if is_float { format!("{:.18e}", f64::from(cell)) } else { cell.to_string() }
                };
                let lines = cells
                    .chunks(cols)
                    .map(|row| row.iter().map(write).collect::<Vec<_>>().join(between_cells));
                let text = start.replace("SIZE", &format!("{rows} {cols}"))
                    + &lines.collect::<Vec<_>>().join(between_rows)
                    + end;
                let grids = read(&mut text.as_bytes(), None, &Options::default()).expect(start);
                assert!(
                    grids.iter().map(|grid| (grid.cols(), grid.cells())).eq([(cols, &cells[..])]),
                    "{start}"
                );
            }
        }
    }
}
