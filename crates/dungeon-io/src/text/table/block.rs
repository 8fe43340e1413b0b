//! Reads one block of rows as a grid, without its header, labels and totals.
//!
//! The shape of the lines shows some of those. The rest shows only in the numbers, so `evidence`
//! weighs them, and what is less than sure is a doubt for the options to settle.

use std::ops::Range;

use dungeon_core::Grid;

use super::cell::CellReader;
use super::evidence::{self, Evidence, Header, ends_in_sums, names_total};
use super::header;
use super::line::Line;
use super::outline::Outline;
use crate::error::{Doubt, Parsed, Problem};
use crate::grids::Grids;
use crate::number::{self, Marks};
use crate::options::{Grammar, Margin, Options};
use crate::text::bare;

struct Block<'a, 't> {
    outline: &'t Outline<'a, 't>,
    options: &'t Options,
    rows: &'t [Line<'a>],
    /// The line above the rows, if it is words or a header.
    above: Option<&'t Line<'a>>,
    header: Option<Header<'a>>,
    has_title: bool,
    has_labels: bool,
    has_index: bool,
}

/// Adds the grid in the lines of `span` to `grids`.
pub fn read<'a>(
    outline: &Outline<'a, '_>,
    cells: &CellReader<'a, '_>,
    options: &Options,
    span: Range<usize>,
    grids: &mut Grids,
) -> Parsed<'a, ()> {
    let mut block = Block::new(outline, cells, options, span)?;
    let skips_last_row = block.trim_last_row()?;
    let columns = block.columns();
    let start = grids.cells.len();
    let knight = cells.rows(block.rows, &columns, &mut grids.cells)?;
    block.check_empty_column()?;

    let numbers = Grid::new(&grids.cells[start..], columns.len())?;
    let top = usize::from(block.weigh_header(numbers)?);
    let numbers = Grid::new(&numbers.cells()[top * numbers.cols()..], numbers.cols())?;
    let left = usize::from(block.weigh_index(numbers)?);
    block.weigh_totals(numbers, left)?;
    if let Some((_, misplaced)) = knight.filter(|&(col, _)| col != columns.start + left) {
        cells.cell(misplaced, "")?;
    }

    let (rows, cols) = (numbers.rows(), numbers.cols() - left);
    for row in (0..rows).take_while(|_| top + left > 0) {
        let from = start + (top + row) * columns.len() + left;
        grids.cells.as_mut_slice().copy_within(from..from + cols, start + row * cols);
    }
    grids.cells.truncate(start + rows * cols);
    for (is_passed_over, part) in [
        (block.has_title || block.header.is_some() && !block.has_header(), "a title"),
        (block.has_header(), "a header"),
        (block.has_labels, "a column of labels"),
        (block.has_index, "a column of row numbers"),
        (skips_last_row, "the last row"),
        (block.skips(Margin::LastColumn), "the last column"),
    ] {
        if is_passed_over {
            grids.pass_over(part);
        }
    }
    Ok(grids.push((rows, cols))?)
}

impl<'a, 't> Block<'a, 't> {
    /// Finds the header, and checks that the words around the rows are not rows themselves.
    fn new(
        outline: &'t Outline<'a, 't>,
        cells: &CellReader<'a, '_>,
        options: &'t Options,
        span: Range<usize>,
    ) -> Parsed<'a, Self> {
        let (lines, mut rows) = (outline.lines, span.clone());
        let mut found = header::find(outline, &mut rows);
        // The first line of all has been taken as the header already, unless it is plainly a title.
        let is_title =
            !number::is_cell_like(lines[0].first) && lines[0].fields < lines[span.start].fields;
        let lacks_header = found.is_none() && (span.start != 1 || is_title) && rows.len() > 1;
        if lacks_header && options.skip.contains(&Margin::Header) {
            (found, rows.start) = (Some((rows.start, Header::Full(""))), rows.start + 1);
        }
        // A full line of names may be a row with typos. Any other header is not.
        let is_sure = |&(_, header): &_| options.has_header() || !matches!(header, Header::Full(_));
        outline.check_words(cells, &span, rows.start, found.filter(is_sure).map(|(at, _)| at))?;
        let top = found.map_or(rows.start, |(at, _)| at);
        Ok(Self {
            outline,
            options,
            above: lines[..rows.start].last().filter(|line| line.starts_with_word),
            rows: &lines[rows],
            header: found.map(|(_, header)| header),
            has_title: top > 0 && !outline.is_row(top - 1),
            has_labels: false,
            has_index: false,
        })
    }

    fn skips(&self, margin: Margin) -> bool {
        self.options.skip.contains(&margin)
    }

    /// A line that is one name short is a title, unless the first column has turned out to be no cells.
    fn has_header(&self) -> bool {
        self.header
            .is_some_and(|header| header != Header::Short || self.has_labels || self.has_index)
    }

    /// Refuses a doubt that holds, unless the caller has said that doubtful numbers are cells.
    fn doubt(&self, holds: bool, doubt: Doubt) -> Result<(), Problem> {
        if holds && self.options.grammar != Some(Grammar::Rows) {
            Err(doubt.into())
        } else {
            Ok(())
        }
    }

    fn trim_last_row(&mut self) -> Result<bool, Problem> {
        match self.rows {
            [others @ .., _] if !others.is_empty() && self.skips(Margin::LastRow) => {
                self.rows = others;
            }
            [_, .., last] => {
                return self.doubt(names_total(last.first), Doubt::LastRow).map(|()| false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The fields to read as numbers.
    fn columns(&mut self) -> Range<usize> {
        let is_text = |row: &Line| {
            matches!(number::parse(row.first, Marks::CODE), Err(Problem::NotANumber(_)))
        };
        self.has_labels = match self.outline.is_labelled() {
            true => self.rows.len() > 1 || self.header.is_some(),
            false => self.header == Some(Header::Corner) && self.rows.iter().all(is_text),
        };
        self.has_index = self.skips(Margin::Index) && !self.has_labels;
        let end = self.rows[0].fields - usize::from(self.skips(Margin::LastColumn));
        usize::from(self.has_labels || self.has_index)..end
    }

    /// Refuses a name over a field that the rows leave empty.
    fn check_empty_column(&self) -> Result<(), Problem> {
        let (Some(above), row) = (self.above, &self.rows[0]) else { return Ok(()) };
        let separator = self.outline.splitter.separator;
        let ends_open = separator.is_some_and(|end| row.text.trim_end_matches(' ').ends_with(end));
        let is_longer = above.indent + above.fields > row.indent + row.fields;
        let is_empty =
            above.fields > row.fields && (is_longer && ends_open || above.indent < row.indent);
        if is_empty { Err(Problem::EmptyColumn) } else { Ok(()) }
    }

    /// Says whether the first row of `numbers` is the header.
    fn weigh_header(&mut self, numbers: Grid) -> Result<bool, Problem> {
        let may_be = !self.has_header() && evidence::of_header(numbers, self.rows, self.has_labels);
        if may_be && self.options.has_header() {
            self.has_title |= self.header.replace(Header::Full("")).is_some();
            return Ok(true);
        }
        self.doubt(may_be, Doubt::Header)?;
        // With spaces, any title of two words looks like a header over a size.
        let is_spaced = self.outline.is_spaced();
        let is_bare = match self.header {
            None | Some(Header::Short) => true,
            Some(header) => is_spaced && matches!(header, Header::Full(_)),
        };
        let is_bare = is_bare && !self.has_labels && !self.has_index && !self.options.has_header();
        self.doubt(is_bare && bare::has_size(numbers, is_spaced), Doubt::Size).map(|()| false)
    }

    /// Says whether the first column of `numbers` names the rows.
    fn weigh_index(&mut self, numbers: Grid) -> Result<bool, Problem> {
        let is_under_words = self.outline.is_spaced()
            && (self.has_labels || self.has_title && self.rows[0].gap == 0);
        let header = self.header.filter(|_| !self.has_labels);
        match evidence::of_index(numbers, header, self.rows, is_under_words) {
            _ if self.has_index => return Ok(false),
            Evidence::None => {}
            Evidence::Sure => self.has_index = true,
            Evidence::Likely if self.options.grammar == Some(Grammar::Headed) => {
                self.has_index = true;
            }
            _ if self.skips(Margin::Index) => self.has_index = true,
            _ => self.doubt(true, Doubt::Index)?,
        }
        Ok(self.has_index)
    }

    /// The cells are `numbers` without their `left` columns. A bare rectangle never has totals.
    fn weigh_totals(&self, numbers: Grid, left: usize) -> Result<(), Problem> {
        if !(self.has_header() || self.has_labels || self.has_index) {
            return Ok(());
        }
        let (rows, cols) = (numbers.rows(), numbers.cols() - left);
        let cell = |row: usize, col: usize| numbers.row(row)[left + col];
        let sums_columns = ends_in_sums(cols, rows, |col, row| cell(row, col));
        self.doubt(sums_columns && !self.skips(Margin::LastRow), Doubt::LastRow)?;
        let is_named = self.has_header()
            && cols > 1
            && self.above.is_some_and(|names| names_total(names.last));
        let sums_rows = is_named || ends_in_sums(rows, cols, cell);
        self.doubt(sums_rows && !self.skips(Margin::LastColumn), Doubt::LastColumn)
    }
}
