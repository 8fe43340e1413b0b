//! Solves a file of one large grid from its last row to its first, and so never stores the cells.

use std::fs::File;

use dungeon_core::{Grid, Sweep, scratch, scratch_len};

use super::chunks::{Chunks, Stop, backwards};
use super::{admits, expect};
use crate::answer::Answer;
use crate::error::Problem;
use crate::options::{Grammar, Options};
use crate::parallel::ReadAt;
use crate::scan::gap::Gap;
use crate::text::bare;

pub fn solve(
    file: &File,
    len: u64,
    options: &Options,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Answer, Stop> {
    let mut reader = ReadAt(file, 0);
    let (chunks, first, dialect) = Chunks::new(&mut reader)?;
    let start = first.len() as u64;
    let (size, gaps) = match (&first.gaps[..], first.values()) {
        ([(2, Gap::Row), gaps @ ..], &[rows, cols, ..]) if !dialect.is_bracketed => {
            (Some([rows, cols]), gaps)
        }
        (gaps, _) => (None, gaps),
    };
    let skipped = size.map_or(0, |size| size.len());
    let (cells, &[(row_end, _), _, _, ..]) = (&first.values()[skipped..], gaps) else {
        return Err(None);
    };
    let cols = row_end as usize - skipped;
    // Of the doubts, only a size does not show in three rows, and it needs two columns or one.
    let top = Grid::new(cells.get(..3 * cols).ok_or(None)?, cols).map_err(Problem::from)?;
    let is_table = size.is_none() && !dialect.is_bracketed;
    let is_doubtful =
        !dialect.is_bracketed && cols <= 2 || is_table && bare::is_doubtful(top, true);
    let grammar =
        if is_table { Grammar::Rows } else { size.map_or(Grammar::Brackets, |_| Grammar::Sized) };
    expect(!chunks.has_ended && !is_doubtful && admits(options, grammar))?;

    let mut needs = scratch(scratch_len(cols)).map_err(Problem::from)?;
    let height = (1usize << 13).div_ceil(cols).next_multiple_of(Sweep::BAND_ROWS);
    let mut climb = Climb {
        sweep: Sweep::new(cols, &mut needs).map_err(Problem::from)?,
        band: bytemuck::try_zeroed_vec(height * cols).map_err(|()| Problem::OutOfMemory)?,
        free: height * cols,
        cols,
        cells: 0,
        rows: 1,
        is_closed: !dialect.is_bracketed,
        min_health: 0,
    };
    backwards(file, start, len, dialect, |chunk| {
        progress(chunk.len() as u64);
        climb.push(chunk.values(), &chunk.gaps, 0)
    })?;
    climb.push(cells, gaps, skipped)?;
    let rows = climb.rows;
    let fits = size.is_none_or(|size| size.map(i64::from) == [rows as i64, cols as i64]);
    expect(climb.is_closed && climb.cells == rows as u64 * cols as u64 && fits)?;
    climb.flush()?;
    progress(0);
    Ok(Answer { rows, cols, min_health: climb.min_health })
}

struct Climb<'a> {
    sweep: Sweep<'a>,
    /// It is filled from its end, down to `free`.
    band: Vec<i32>,
    free: usize,
    cols: usize,
    /// How many cells have been seen, and how many rows have been begun.
    cells: u64,
    rows: usize,
    /// Whether the text ends as it must.
    is_closed: bool,
    min_health: u64,
}

impl Climb<'_> {
    /// Takes the cells before those taken so far. `gaps` count `skipped` more numbers before them.
    fn push(&mut self, mut cells: &[i32], gaps: &[(u32, Gap)], skipped: usize) -> Result<(), Stop> {
        self.cells += cells.len() as u64;
        for &(before, gap) in gaps.iter().rev() {
            let after = self.cells - (before as usize - skipped) as u64;
            match gap {
                Gap::Row if after == self.rows as u64 * self.cols as u64 => self.rows += 1,
                Gap::End if after == 0 => self.is_closed = true,
                _ => return Err(None),
            }
        }
        while !cells.is_empty() {
            let last;
            (cells, last) = cells.split_at(cells.len().saturating_sub(self.free));
            self.free -= last.len();
            self.band[self.free..][..last.len()].copy_from_slice(last);
            if self.free == 0 {
                self.flush()?;
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Problem> {
        if self.free < self.band.len() {
            self.min_health = self.sweep.push(Grid::new(&self.band[self.free..], self.cols)?)?;
            self.free = self.band.len();
        }
        Ok(())
    }
}
