//! Reads a field as a cell. Where its spelling leaves doubt, the other fields may settle it.

use std::cell::OnceCell;
use std::ops::Range;

use super::line::{Line, Piece, Splitter, unquoted};
use crate::cells::Cells;
use crate::error::{Parsed, Problem, quote};
use crate::number::{self, Marks, Meaning};

pub struct CellReader<'a, 't> {
    pub splitter: &'t Splitter,
    lines: &'t [Line<'a>],
    marks: OnceCell<Marks>,
    pads_zeros: OnceCell<bool>,
}

impl<'a, 't> CellReader<'a, 't> {
    pub fn new(splitter: &'t Splitter, lines: &'t [Line<'a>]) -> Self {
        Self { splitter, lines, marks: OnceCell::new(), pads_zeros: OnceCell::new() }
    }

    /// Adds the cells in `columns`. Returns the column and field of the knight's mark, if any.
    pub fn rows(
        &self,
        rows: &[Line<'a>],
        columns: &Range<usize>,
        cells: &mut Cells,
    ) -> Parsed<'a, Option<(usize, &'a str)>> {
        let mut knight = None;
        for (index, row) in rows.iter().enumerate() {
            let mut last = "";
            self.splitter.pieces(row, true, |col, piece| {
                let field = match piece {
                    Piece::Field(field) => field,
                    Piece::Run(numbers) => return Ok(cells.extend(numbers)?),
                };
                // The problem's first statement marks the knight and the princess.
                let unmarked = |mark, is_here: bool| {
                    Some(self.cell(field.strip_suffix(mark).filter(|_| is_here)?.trim_end(), ""))
                };
                let cell = match self.cell(field, std::mem::replace(&mut last, field)) {
                    _ if col < columns.start || col == columns.end && col + 1 == rows[0].fields => {
                        return Ok(());
                    }
                    Ok(cell) => cell,
                    Err(fault) => unmarked("(K)", index == 0 && knight.is_none())
                        .inspect(|_| knight = Some((col, field)))
                        .or_else(|| {
                            unmarked("(P)", index + 1 == rows.len() && col + 1 == columns.end)
                        })
                        .unwrap_or(Err(fault))?,
                };
                Ok(cells.push(cell)?)
            })?;
            let (found, expected) = (row.fields - columns.start, rows[0].fields - columns.start);
            if index == 1 && row.indent < rows[0].indent {
                return Err(Problem::EmptyCorner.into());
            } else if row.indent != rows[0].indent {
                return Err(Problem::EmptyCell.at(row.text));
            } else if found != expected {
                return Err(Problem::Ragged { row: index + 1, found, expected }.at(row.text));
            }
        }
        Ok(knight)
    }

    /// Gives `each` the cell in each field of `line`, or what is wrong with that field.
    pub fn row(
        &self,
        line: &Line<'a>,
        mut each: impl FnMut(usize, &'a str, Parsed<'a, i32>) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        let mut last = "";
        self.splitter.fields(line, |col, raw| {
            each(col, raw, self.cell(raw, std::mem::replace(&mut last, raw)))
        })
    }

    #[inline]
    pub fn cell(&self, raw: &'a str, last: &str) -> Parsed<'a, i32> {
        let field = unquoted(raw);
        let cell = match number::parse(field, Marks::UNSURE) {
            Ok(_) if self.may_end_thousands(raw, last) && !self.pads_zeros() => {
                Err(Problem::LeadingZero(quote(field)))
            }
            Err(Problem::AmbiguousMark { .. }) => number::parse(field, self.marks()),
            Err(_) if field.is_empty() => Err(Problem::EmptyCell),
            cell => cell,
        };
        cell.map_err(|problem| problem.at(raw))
    }

    /// Unquoted, `1,050` or `1 050` is two fields, and the second gives that away.
    fn may_end_thousands(&self, field: &str, last: &str) -> bool {
        field.len() == 3
            && field.starts_with('0')
            && number::is_digits(field)
            && matches!(self.splitter.separator, None | Some(','))
            && last.parse::<i32>().is_ok_and(|last| (1..1000).contains(&last.unsigned_abs()))
    }

    fn pads_zeros(&self) -> bool {
        // After `1,000`, the next `000` may be thousands too.
        *self.pads_zeros.get_or_init(|| {
            self.any(|field, last| {
                number::is_padded(field) && (field.len() != 3 || last.is_empty())
            })
        })
    }

    /// Where commas separate, dots are decimal. Where semicolons do, commas often are.
    fn marks(&self) -> Marks {
        let meaning = |mark, usual| {
            if self.any(|field, _| number::shows_decimals(field, mark)) {
                Meaning::Decimal
            } else {
                usual
            }
        };
        *self.marks.get_or_init(|| match self.splitter.separator {
            Some(',') => Marks::CODE,
            separator => {
                let groups =
                    separator != Some(';') && self.any(|field, _| field.parse::<i32>().is_ok());
                let comma = if groups { Meaning::Thousands } else { Meaning::Unsure };
                Marks { dot: meaning('.', Meaning::Unsure), comma: meaning(',', comma) }
            }
        })
    }

    /// Whether `test` holds for some field of a row and the field before it. Titles have no say.
    fn any(&self, test: impl Fn(&str, &str) -> bool) -> bool {
        let widest = self.lines.iter().map(|line| line.numbers).max();
        self.lines.iter().filter(|line| Some(line.numbers) == widest).any(|line| {
            let mut last = "";
            !self
                .splitter
                .all_fields(line, |_, raw| !test(unquoted(raw), std::mem::replace(&mut last, raw)))
        })
    }
}
