//! One line of a table: its fields, and its cells if it has any.

use crate::cells::Cells;
use crate::error::quote;
use crate::text::cursor::{Cursor, Mark, is_blank};
use crate::text::number::{self, Marks};
use crate::text::runs::Dialect;
use crate::{Error, Problem};

/// What people call a column of row numbers.
const INDEX_NAMES: [&str; 10] =
    ["#", "id", "idx", "index", "no", "no.", "nr", "r", "row", "unnamed: 0"];

/// What a line held. Its numbers are at the end of the cells.
#[derive(Default)]
pub(super) struct Line {
    /// The empty fields before the first that is not.
    pub indent: usize,
    /// The fields from the first to the last that is not empty.
    pub fields: usize,
    /// Those of them that are numbers, or were meant to be.
    pub cell_like: usize,
    /// Those of them that are numbers.
    pub cells: usize,
    /// Whether the first field is a word.
    pub labelled: bool,
    /// Whether that word is one of [`INDEX_NAMES`].
    pub names_index: bool,
    /// Whether it begins with a space or a quote, as R and pandas print a header over row numbers.
    pub set_off: bool,
    /// Whether a separator ends it.
    pub ends_open: bool,
    /// What is wrong if the line is a row, apart from its label.
    pub flaw: Option<Error>,
    /// The error to raise if the label should have been a cell. Not made once labels are expected.
    pub label_flaw: Option<Error>,
}

pub(super) struct Lines<'a, 'b> {
    pub cursor: &'a mut Cursor<'b>,
    pub cells: Cells,
    pub separator: Option<u8>,
    /// What ends a row besides a line break.
    pub row_end: char,
    pub marks: Marks,
    /// Whether rows have labels, once the heading has been read.
    pub labelled: Option<bool>,
    /// Whether a number has shown that leading zeros only pad.
    pub pads_zeros: bool,
    pub field: String,
}

impl Lines<'_, '_> {
    /// Reads the next line that is not empty, and stops before its line break.
    #[inline]
    pub fn next(&mut self) -> Result<Option<Line>, Error> {
        loop {
            let Some(first) = self.cursor.peek() else { return Ok(None) };
            if first == '\n' || first == self.row_end {
                self.cursor.bump();
                continue;
            }
            let mut line = Line { set_off: first == ' ' || first == '"', ..Line::default() };
            self.fields(&mut line)?;
            if line.fields > 0 {
                return Ok(Some(line));
            }
        }
    }

    /// Takes at once the next lines that are just `len` plain integers, and counts them.
    pub fn plain_rows(&mut self, len: usize) -> Result<usize, Error> {
        let dialect = self.dialect();
        self.cursor.eat('\n');
        let rows = self.cursor.whole_rows(dialect, Some(len), |gap| matches!(gap, b"\n" | b"\r\n"));
        rows.map_or(Ok(0), |(cells, _)| self.cells.extend(cells).map(|()| cells.len() / len))
    }

    fn dialect(&self) -> Dialect {
        Dialect { separator: self.separator, wraps: false, bracketed: false }
    }

    #[inline]
    fn fields(&mut self, line: &mut Line) -> Result<(), Error> {
        let dialect = self.dialect();
        let separator = self.separator.map(char::from);
        let is_padding = |c| is_blank(c) && Some(c) != separator;
        // Empty fields are harmless unless another field follows them.
        let mut empty: Option<Mark> = None;
        while let Some(next) = self.cursor.skip(is_padding) {
            if next == '\n' || next == self.row_end {
                break;
            }
            let (start, before) = (self.cursor.mark(), line.fields);
            let run = self.cursor.run(dialect);
            if run.is_empty() {
                self.field(line, start)?;
            } else {
                self.cells.extend(run)?;
                line.fields += run.len();
                line.cell_like += run.len();
                line.cells += run.len();
            }
            if line.fields == 0 {
                line.indent += 1;
            } else if line.fields == before {
                empty = empty.or(Some(start));
            } else if let Some(mark) = empty.take() {
                self.flaw(line, mark, Problem::EmptyCell);
            }
            if let Some(separator) = separator {
                self.cursor.skip(is_padding);
                line.ends_open = self.cursor.eat(separator);
            }
        }
        Ok(())
    }

    /// Reads one field by the general rules, and the comment after it if there is one.
    fn field(&mut self, line: &mut Line, start: Mark) -> Result<(), Error> {
        let quoted = self.take_field()?;
        let field = self.field.trim();
        if field.is_empty()
            || self.separator == Some(b'|') && self.labelled.is_none() && is_rule(field)
        {
            return Ok(());
        }
        line.fields += 1;
        let parsed = match number::parse(field, self.marks) {
            // Unquoted, 1,050 or 1 050 is two cells, and the second gives that away.
            Ok(_)
                if matches!(self.separator, None | Some(b','))
                    && !quoted
                    && self.splits_thousands(line) =>
            {
                Err(Problem::LeadingZero(quote(field)))
            }
            parsed => parsed,
        };
        match parsed {
            Ok(cell) => {
                self.pads_zeros |=
                    matches!(field.trim_start_matches('-').as_bytes(), [b'0', b'0'..=b'9', ..]);
                self.cells.extend(&[cell])?;
                line.cell_like += 1;
                line.cells += 1;
            }
            Err(problem) if number::is_cell_like(field) => {
                line.cell_like += 1;
                self.flaw(line, start, problem);
            }
            Err(problem) if line.fields == 1 => {
                line.labelled = true;
                if self.labelled != Some(true) {
                    line.names_index =
                        INDEX_NAMES.iter().any(|name| field.eq_ignore_ascii_case(name));
                    line.label_flaw = Some(self.cursor.error(start, problem));
                }
            }
            Err(problem) => self.flaw(line, start, problem),
        }
        Ok(())
    }

    fn splits_thousands(&self, line: &Line) -> bool {
        let follows_small_cell = line.cells > 0
            && self.cells.last().is_some_and(|cell| (1..1000).contains(&cell.unsigned_abs()));
        follows_small_cell
            && !self.pads_zeros
            && self.field.len() == 3
            && self.field.starts_with('0')
            && number::is_digits(&self.field)
    }

    /// Puts the field's text in `self.field`, and says whether it was quoted.
    fn take_field(&mut self) -> Result<bool, Error> {
        let (separator, row_end) = (self.separator.map(char::from), self.row_end);
        let ends = |c| c == '\n' || c == row_end || separator.map_or(is_blank(c), |end| c == end);
        self.field.clear();
        let quoted = self.cursor.peek() == Some('"');
        while self.cursor.eat('"') {
            self.cursor.take(&mut self.field, |c| c == '"')?;
            if !self.cursor.eat('"') {
                return Err(self.cursor.error_here(Problem::CutShort("a quoted field")));
            }
            if self.cursor.peek() == Some('"') {
                self.field.push('"');
            }
        }
        loop {
            self.cursor.take(&mut self.field, |c| ends(c) || matches!(c, '#' | '/' | '`'))?;
            let Some(c @ ('#' | '/' | '`')) = self.cursor.peek() else { return Ok(quoted) };
            let (kept, in_word) = (self.field.len(), self.field.starts_with(char::is_alphabetic));
            self.cursor.bump();
            self.field.push(c);
            let is_comment = match c {
                '#' => {
                    self.cursor.take(&mut self.field, |c| ends(c) || is_blank(c))?;
                    let tag = &self.field[kept..];
                    let fills_field = separator.is_some()
                        && self.cursor.peek() == separator
                        && number::is_shouted_tag(tag);
                    !(in_word || fills_field || number::is_spreadsheet_error(tag))
                }
                // A Markdown code fence is passed over like a comment.
                _ => self.cursor.peek() == Some(c) && (c == '/' || kept == 0),
            };
            if is_comment {
                self.field.truncate(kept);
                self.cursor.skip_line();
                return Ok(quoted);
            }
        }
    }

    fn flaw(&mut self, line: &mut Line, mark: Mark, problem: Problem) {
        if line.flaw.is_none() {
            line.flaw = Some(self.cursor.error(mark, problem));
        }
    }
}

/// Whether this is a field of the line under a Markdown header, such as `---:`.
fn is_rule(field: &str) -> bool {
    field.contains('-') && field.chars().all(|c| c == '-' || c == ':')
}
