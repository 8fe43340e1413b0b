//! NumPy's `.npy` format: read whole from any reader, or solved band by band from a file's end.

mod element;
mod header;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use dungeon_core::{Grid, Sweep, scratch, scratch_len};
use header::Header;
pub(crate) use header::{MAGIC, header_for};

use crate::cells::Cells;
use crate::input::Sink;
use crate::{Answer, Error, Event, MAX_CELLS, Problem};

/// Cells read at a time: enough to make system calls cheap, and few enough to stay in the cache.
const PIECE: usize = 1 << 15;

/// A band takes fewer rows than the solver would like, rather than more cells than this.
const MAX_BAND: usize = 1 << 22;

/// Reads the array into memory and lends it to `sink`.
pub(crate) fn read(reader: &mut dyn Read, len: Option<u64>, sink: Sink) -> Result<(), Error> {
    let mut array = Array::open(reader, len)?;
    let Header { rows, cols, fortran_order, .. } = array.header;
    if array.count as u64 > MAX_CELLS {
        return Err(Problem::TooManyCells.into());
    }
    let mut cells = Cells::new(len.map(|_| array.count as u64));
    for start in (0..array.count).step_by(PIECE) {
        array.fill(reader, start, cells.grow(PIECE.min(array.count - start))?)?;
    }
    if reader.read(&mut [0])? > 0 {
        return Err(wrong_length(&array.header, "longer").into());
    }
    if fortran_order {
        cells = transpose(&cells, rows)?;
    }
    sink(Grid::new(&cells, cols)?);
    Ok(())
}

/// Solves the array as it is stored. In Fortran order that is its transpose, with the same answer.
pub(crate) fn solve(file: &mut File, len: u64, listener: &dyn Fn(Event)) -> Result<Answer, Error> {
    let mut array = Array::open(file, Some(len))?;
    let Header { rows, cols, fortran_order, element, len: data_start } = array.header;
    let stored_cols = if fortran_order { rows } else { cols };
    // A single row is a single column too, and that needs no memory.
    let width = if stored_cols == array.count { 1 } else { stored_cols };
    let height = PIECE.div_ceil(width).next_multiple_of(Sweep::BAND_ROWS);
    let band_len = height.min(MAX_BAND / width).max(1) * width;

    let mut needs = scratch(scratch_len(width))?;
    let mut sweep = Sweep::new(width, &mut needs)?;
    let mut band = Cells::new(Some(band_len as u64));
    let mut min_health = 0;
    for start in (0..array.count).step_by(band_len).rev() {
        band.truncate(0);
        let band = band.grow(band_len.min(array.count - start))?;
        file.seek(SeekFrom::Start(data_start + start as u64 * element.size as u64))?;
        array.fill(file, start, band)?;
        min_health = sweep.push(Grid::new(band, width)?)?;
        listener(Event::Read((band.len() * element.size) as u64));
    }
    Ok(Answer { rows, cols, min_health })
}

struct Array {
    header: Header,
    count: usize,
    bytes: Vec<u8>,
}

impl Array {
    /// Reads the header, and checks it against the input's length if that is known.
    fn open(reader: &mut dyn Read, len: Option<u64>) -> Result<Self, Error> {
        let header = Header::read(reader)?;
        let count = header.rows.checked_mul(header.cols).ok_or(Problem::TooManyCells)?;
        let claimed = u128::from(header.len) + count as u128 * header.element.size as u128;
        match len.map(u128::from) {
            Some(len) if len < claimed => Err(wrong_length(&header, "shorter").into()),
            Some(len) if len > claimed => Err(wrong_length(&header, "longer").into()),
            _ => Ok(Self { header, count, bytes: Vec::new() }),
        }
    }

    /// Fills `cells` from `reader`, which stands at the element with index `start`.
    fn fill(
        &mut self,
        reader: &mut dyn Read,
        start: usize,
        cells: &mut [i32],
    ) -> Result<(), Problem> {
        let header = &self.header;
        let mut read = |bytes: &mut [u8]| {
            reader.read_exact(bytes).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => wrong_length(header, "shorter"),
                _ => error.into(),
            })
        };
        if header.element.is_cell {
            return read(bytemuck::cast_slice_mut(cells));
        }
        for (start, cells) in (start..).step_by(PIECE).zip(cells.chunks_mut(PIECE)) {
            self.bytes.resize(cells.len() * header.element.size, 0);
            read(&mut self.bytes)?;
            header.element.convert(&mut self.bytes, cells).map_err(|(index, problem)| {
                let index = start + index;
                let (row, col) = match header.fortran_order {
                    true => (index % header.rows, index / header.rows),
                    false => (index / header.cols, index % header.cols),
                };
                Problem::NpyCell { row, col, problem: problem.into() }
            })?;
        }
        Ok(())
    }
}

fn wrong_length(header: &Header, relation: &'static str) -> Problem {
    Problem::NpyLength { relation, rows: header.rows, cols: header.cols }
}

/// Turns columns of `rows` cells into rows, in tiles that are read and written in whole cache lines.
fn transpose(columns: &[i32], rows: usize) -> Result<Cells, Error> {
    const TILE: (usize, usize) = (256, 16);
    let cols = columns.len() / rows;
    let mut cells = Cells::new(Some(columns.len() as u64));
    for (strip_index, strip) in cells.grow(columns.len())?.chunks_mut(TILE.0 * cols).enumerate() {
        for (tile_index, tile) in columns.chunks(TILE.1 * rows).enumerate() {
            let (left, width) = (tile_index * TILE.1, tile.len() / rows);
            for (row, cells) in (strip_index * TILE.0..).zip(strip.chunks_exact_mut(cols)) {
                for (col, cell) in cells[left..left + width].iter_mut().enumerate() {
                    *cell = tile[col * rows + row];
                }
            }
        }
    }
    Ok(cells)
}
