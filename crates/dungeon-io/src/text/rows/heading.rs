//! The lines above the first row, and whether the first row and column are really cells.

use super::line::{Line, Lines};
use crate::{Error, Grammar, Problem};

/// With this many lines and no row, the text is not a table.
const MAX_LINES: usize = 1000;

/// A first column that counts this far is unlikely to do so by chance.
const LONG_COUNT: usize = 5;

pub(super) struct Heading {
    lines: Vec<Line>,
    chosen: Option<Grammar>,
    /// Whether spaces separate, so that an empty field cannot be seen.
    spaced: bool,
}

impl Heading {
    /// Reads up to the first row, and returns it with the line after it.
    pub fn read(
        lines: &mut Lines,
        chosen: Option<Grammar>,
    ) -> Result<(Self, Line, Option<Line>), Error> {
        let mut heading = Self { lines: Vec::new(), chosen, spaced: lines.separator.is_none() };
        let mut next = lines.next()?;
        while let Some(mut line) = next.filter(|_| heading.lines.len() < MAX_LINES) {
            let counts = counts_from(0, lines.cells[lines.cells.len() - line.cells..].iter());
            next = lines.next()?;
            if chosen == Some(Grammar::Headed) && heading.lines.is_empty() {
                line.cell_like = 0;
            } else if !heading.takes(&line, counts, next.as_ref()) {
                if let Some(flaw) = heading.mistyped_row(&line).or(line.flaw.take()) {
                    return Err(flaw);
                }
                let names_more =
                    |header: &Line| header.indent + header.fields > line.indent + line.fields;
                if line.ends_open && heading.lines.last().is_some_and(names_more) {
                    return Err(Problem::EmptyColumn.into());
                }
                return Ok((heading, line, next));
            }
            heading.lines.push(line);
        }
        let suspect = heading.lines.into_iter().find(|line| line.cell_like > 0);
        Err(suspect.and_then(|line| line.label_flaw).unwrap_or_else(|| Problem::NoGrid.into()))
    }

    /// Whether `line` belongs above the rows. `counts` says that its numbers are 0, 1, 2...
    fn takes(&self, line: &Line, counts: bool, next: Option<&Line>) -> bool {
        if line.labelled {
            let has_company = match next {
                Some(next) => next.labelled && next.cell_like > 0,
                None => self.has_header(line),
            };
            return line.cells == 0 || line.flaw.is_some() || !has_company;
        }
        let under_title =
            self.chosen == Some(Grammar::Headed) && self.header(line.fields).is_none();
        counts
            && line.flaw.is_none()
            && next.is_some_and(|next| {
                self.leaves_corner(line, next) || under_title && line.fields > 1
            })
    }

    /// The flaw of a line passed over that has the shape of a row, and so is no title.
    fn mistyped_row(&mut self, row: &Line) -> Option<Error> {
        let is_shaped = |line: &Line| {
            line.fields == row.fields
                || line.cell_like == row.cells && row.cells > 1
                || 2 * line.cell_like > line.fields
        };
        let mut suspects = self.lines.iter_mut().filter(|line| line.labelled && line.cell_like > 0);
        let line = suspects.find(|line| is_shaped(line))?;
        line.flaw.take().filter(|_| row.labelled).or(line.label_flaw.take())
    }

    /// Whether the columns of `row` are named, with or without the first.
    fn has_header(&self, row: &Line) -> bool {
        self.header(row.fields).or(self.corner(row)).is_some()
    }

    /// The last line, if it names this many columns.
    fn header(&self, fields: usize) -> Option<&Line> {
        self.lines.last().filter(|line| line.fields == fields)
    }

    /// The last line, if it names each column of `row` but the first.
    fn corner(&self, row: &Line) -> Option<&Line> {
        // Under such a header, pandas prints the name of the row numbers on a line of its own.
        let is_named = matches!(&self.lines[..], [.., header, name] if header.set_off && name.fields == 1 && row.fields > 2);
        self.lines.iter().nth_back(is_named.into()).filter(|line| self.leaves_corner(line, row))
    }

    fn leaves_corner(&self, header: &Line, row: &Line) -> bool {
        header.fields + 1 == row.fields && (self.spaced || header.indent == row.indent + 1)
    }

    /// Whether the first column of `cells` holds row numbers.
    pub fn numbers_rows(&self, first: &Line, cells: &[i32]) -> Result<bool, Problem> {
        let column = cells.iter().step_by(first.cells);
        let counts = || counts_from(0, column.clone()) || counts_from(1, column.clone());
        let (is_sure, may_be) = match (self.corner(first), self.header(first.fields)) {
            (Some(header), _) if !self.spaced || !header.labelled => {
                (cells[0] >= 0 && column.clone().is_sorted_by(|a, b| a < b), true)
            }
            // With spaces, a title can have one word fewer than a row has cells by chance.
            (Some(header), _) if header.set_off => (counts(), false),
            (Some(header), _) => {
                (false, header.fields > 1 && cells.len() > first.cells && counts())
            }
            (_, Some(header)) => {
                let is_suspect = header.names_index || cells.len() >= LONG_COUNT * first.cells;
                (false, is_suspect && first.cells > 1 && counts())
            }
            _ => (false, false),
        };
        match self.chosen {
            None if may_be && !is_sure => Err(Problem::LabelsOrCells),
            chosen => Ok(is_sure || may_be && chosen == Some(Grammar::Headed)),
        }
    }

    /// Refuses a first row that may as well be a size or column numbers.
    pub fn check_first_row(&self, first: &Line, cells: &[i32]) -> Result<(), Problem> {
        if self.chosen.is_some() || first.labelled || cells.len() == first.cells {
            return Ok(());
        }
        match cells[..first.cells] {
            [rows @ (1..), cols]
                if self.spaced && i64::from(rows) * i64::from(cols) == cells.len() as i64 - 2 =>
            {
                Err(Problem::SizeOrRow)
            }
            [_, _, ..]
                if !self.has_header(first) && counts_from(0, cells[..first.cells].iter()) =>
            {
                Err(Problem::HeaderOrRow)
            }
            _ => Ok(()),
        }
    }

    /// One line on what was passed over, if anything was.
    pub fn note(&self, first: &Line, numbered: bool) -> Option<String> {
        let headers = usize::from(self.has_header(first));
        let parts = [
            (self.lines.len() > headers, "a title"),
            (headers > 0, "a header"),
            (first.labelled, "a column of labels"),
            (numbered, "a column of row numbers"),
        ];
        let parts: Vec<_> = parts.into_iter().filter_map(|(is, part)| is.then_some(part)).collect();
        Some(match parts.split_last()? {
            (only, []) => format!("passed over {only}"),
            (last, others) => format!("passed over {} and {last}", others.join(", ")),
        })
    }
}

fn counts_from<'a>(start: i32, numbers: impl Iterator<Item = &'a i32>) -> bool {
    numbers.zip(i64::from(start)..).all(|(&number, expected)| i64::from(number) == expected)
}
