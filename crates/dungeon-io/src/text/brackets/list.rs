//! Reads one pair of brackets.
//!
//! What they hold shows only at its end. So a list is read on past a flaw, and the first flaw becomes
//! an error if the list turns out to have been meant as a grid.

use super::Parser;
use super::kind::{Kind, Last, List, Row};
use super::token::{Lead, Opener, Token};
use crate::text::cursor::is_blank;
use crate::text::number::is_cell_like;
use crate::text::runs::Dialect;
use crate::{Error, MAX_NESTING, Problem};

impl Parser<'_, '_> {
    /// Reads the list that the last token opened.
    pub(super) fn list(&mut self, open: Opener, depth: usize) -> Result<Kind, Error> {
        if depth > MAX_NESTING {
            return Err(self.lexer.error(Problem::TooDeep));
        }
        let (start, found) = (self.cells.len(), self.found.len());
        let mut list = List {
            bracket: open.bracket,
            is_prose: open.is_attached() && open.bracket == '(',
            ..List::default()
        };
        loop {
            self.run(&mut list, depth)?;
            match self.lexer.next(false)? {
                Token::LineEnd => self.lexer.cursor.bump(),
                Token::Sign(',') if matches!(list.last, Last::Cell | Last::Row) => {
                    list.last = Last::Comma;
                }
                Token::Cell(cell) => {
                    self.cells.extend(&[cell])?;
                    self.add_cells(&mut list, 1);
                }
                Token::Open(inner) => self.inner(&mut list, inner, depth)?,
                Token::Empty => self.add_row(&mut list, Row::default(), '['),
                Token::Close(close) if closes(open.bracket, close) => break,
                token @ (Token::Close(_) | Token::End) => {
                    self.unclosed(&mut list, token)?;
                    break;
                }
                token => self.other(&mut list, token),
            }
        }

        if open.is_attached() {
            self.lexer.index_end = Some(self.lexer.cursor.mark());
        }
        if list.rows == 0 && !list.is_prose && !open.is_attached() && self.found.len() == found {
            let is_words = !list.has_cell_like && list.last != Last::Nothing;
            let is_scalar = list.cells == 1 && list.last == Last::Cell && list.flaw.is_none();
            return Ok(Kind::Row(Row {
                len: list.cells,
                flaw: list.flaw,
                is_words,
                is_scalar,
                nests: false,
            }));
        }
        let kind = self.decide(list, start, found)?;
        if open.lead == Lead::Change && self.found.len() > found {
            return Err(self.lexer.error(Problem::Code));
        }
        Ok(kind)
    }

    /// Takes a run of plain integers, if one is next.
    #[inline(always)]
    fn run(&mut self, list: &mut List, depth: usize) -> Result<(), Error> {
        let dialect = self.dialect();
        let cursor = &mut *self.lexer.cursor;
        if matches!(cursor.skip(is_blank), Some('0'..='9' | '-')) {
            if depth == 1 && list.cells == 0 {
                self.flat_line = cursor.line();
            }
            self.lexer.start = cursor.mark();
            let run = cursor.run(dialect);
            let len = run.len();
            if len > 0 {
                self.cells.extend(run)?;
                list.commas |= len > 1 && self.separator.is_some();
                list.spaces |= len > 1 && self.separator.is_none();
                self.add_cells(list, len);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_cells(&mut self, list: &mut List, count: usize) {
        list.commas |= list.last == Last::Comma;
        list.spaces |= list.last == Last::Cell;
        if list.rows > 0 && list.row_bracket != ';' {
            let repeats = list.last == Last::Semicolon;
            self.flaw(list, |_| if repeats { Problem::Code } else { Problem::CellAmongRows });
        } else if list.commas && list.spaces {
            self.flaw(list, |_| Problem::MissingComma);
        } else if list.commas || list.spaces {
            self.separator = list.commas.then_some(b',');
        }
        (list.cells, list.last, list.has_cell_like) = (list.cells + count, Last::Cell, true);
    }

    /// Reads a list inside `list`, and fits it in.
    #[inline(always)]
    fn inner(&mut self, list: &mut List, open: Opener, depth: usize) -> Result<(), Error> {
        let is_item = !matches!(list.last, Last::Other | Last::Times) && !list.is_prose;
        if is_item && !open.is_attached() && depth < MAX_NESTING {
            self.plain_rows(list, open.bracket)?;
        }
        let start = self.cells.len();
        match self.list(open, depth + 1)? {
            Kind::Row(Row { is_scalar: true, .. })
                if is_item && (list.bracket, open.bracket) == ('[', '(') =>
            {
                // `(-2)` is a number, and `Array(2)` a length.
                if open.lead == Lead::Maker {
                    self.flaw(list, |_| Problem::Code);
                }
                self.add_cells(list, 1);
                return Ok(());
            }
            // The length in the type `[2]int`.
            Kind::Row(Row { is_scalar: true, .. })
                if self.lexer.cursor.peek().is_some_and(char::is_alphabetic) =>
            {
                self.drop_cells(start);
                return Ok(());
            }
            Kind::Row(row) if is_item => {
                self.add_row(list, row, open.bracket);
                return Ok(());
            }
            kind @ (Kind::Grid | Kind::Wrapper) => {
                self.check_around_grid(list.last)?;
                list.grids += usize::from(matches!(kind, Kind::Grid));
                list.grids_as_rows += usize::from(matches!(kind, Kind::Grid) && is_item);
                self.flaw(list, |_| Problem::ThreeDeep);
            }
            _ => self.flaw(list, |_| Problem::Code),
        }
        list.last = Last::Other;
        self.drop_cells(start);
        Ok(())
    }

    /// Takes at once the rows of plain integers that begin here, up to the last one's bracket.
    #[inline(always)]
    fn plain_rows(&mut self, list: &mut List, bracket: char) -> Result<(), Error> {
        let (dialect, len) = (self.dialect(), (list.rows > 0).then_some(list.cols));
        // In square brackets, `(1)` is a cell.
        if list.cells == 0
            && (list.bracket, bracket) != ('[', '(')
            && list.row_bracket != ';'
            && let Some((cells, len)) =
                self.lexer.cursor.whole_rows(dialect, len, |gap| parts_rows(gap, bracket))
        {
            self.cells.extend(cells)?;
            let more = cells.len() / len - 1;
            self.add_row(list, Row { len, ..Row::default() }, bracket);
            list.rows += more;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn dialect(&self) -> Dialect {
        Dialect { separator: self.separator, wraps: true, bracketed: true }
    }

    #[inline(always)]
    fn add_row(&mut self, list: &mut List, row: Row, bracket: char) {
        list.has_cell_like |= !row.is_words;
        list.has_clean_row |= row.flaw.is_none() && row.len > 0;
        if list.flaw.is_none() {
            list.flaw = row.flaw;
        }
        list.rows += 1;
        if list.rows == 1 {
            (list.cols, list.row_bracket) = (row.len, bracket);
        }
        let (number, found, expected) = (list.rows, row.len, list.cols);
        if list.cells > 0 || (bracket == ';') != (list.row_bracket == ';') {
            self.flaw(list, |_| Problem::CellAmongRows);
        } else if found != expected {
            self.flaw(list, |_| Problem::Ragged { row: number, found, expected });
        }
        list.last = Last::Row;
    }

    /// Handles a token that is rare in a grid, or has no place in one.
    fn other(&mut self, list: &mut List, token: Token) {
        let bracket = list.bracket;
        list.is_object |= bracket == '{' && token == Token::Key && !list.is_prose;
        list.is_prose |= bracket == '{' && matches!(token, Token::Key | Token::Sign('='));
        // As in the type `[i32; 4]`.
        list.is_prose |= token == Token::Sign(';') && !list.has_cell_like && list.rows == 0;
        list.has_cell_like |= token == Token::Word && is_cell_like(&self.lexer.text);
        let last = match (token, list.last) {
            (Token::Sign(';'), Last::Cell) if bracket == '[' => {
                self.end_matrix_row(list);
                Last::Semicolon
            }
            (Token::Sign(';'), Last::Row) => Last::Semicolon,
            (Token::Sign(','), _) => {
                self.flaw(list, |_| Problem::EmptyCell);
                Last::Comma
            }
            (_, last) => {
                let repeats = last == Last::Semicolon && list.rows == 1 && list.cols == 1;
                self.flaw(list, |parser| {
                    if repeats { Problem::Code } else { parser.lexer.problem(token, "a cell") }
                });
                if (token, last) == (Token::Sign('*'), Last::Cell) {
                    Last::Times
                } else {
                    Last::Other
                }
            }
        };
        list.last = last;
    }

    pub(super) fn end_matrix_row(&mut self, list: &mut List) {
        let len = std::mem::take(&mut list.cells);
        self.add_row(list, Row { len, ..Row::default() }, ';');
    }

    /// Prose may leave a parenthesis open, or close an interval with the other bracket.
    fn unclosed(&mut self, list: &mut List, token: Token) -> Result<(), Error> {
        if token == Token::End && list.bracket != '(' {
            let inside = if list.rows == 0 && list.cells > 0 { "a row" } else { "a list" };
            let flaw = list.flaw.take().filter(|_| list.rows > 0);
            return Err(flaw.unwrap_or_else(|| self.lexer.error(Problem::CutShort(inside))));
        }
        self.flaw(list, |parser| parser.lexer.problem(token, "the matching bracket"));
        Ok(())
    }

    /// Notes a flaw at the last token, unless the list has one or is prose.
    #[inline(always)]
    pub(super) fn flaw(&mut self, list: &mut List, problem: impl FnOnce(&Self) -> Problem) {
        if list.flaw.is_none() && !list.is_prose {
            let problem = problem(self);
            list.flaw = Some(self.lexer.error(problem));
        }
    }
}

/// Whether `gap` is no more than the end of one row and the start of the next.
#[inline(always)]
pub(super) fn parts_rows(gap: &[u8], bracket: char) -> bool {
    let [close, between @ .., open] = gap else { return false };
    let spaces = between.strip_prefix(b",").unwrap_or(between);
    char::from(*open) == bracket
        && closes(bracket, char::from(*close))
        && spaces.iter().all(|byte| b" \n".contains(byte))
}

fn closes(open: char, close: char) -> bool {
    matches!((open, close), ('[', ']') | ('{', '}') | ('(', ')'))
}
