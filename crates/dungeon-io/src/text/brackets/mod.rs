//! Nested lists, as JSON or code writes them, with any prose around them.

mod flat;
mod kind;
mod list;
mod names;
mod token;

use dungeon_core::Grid;
use flat::FlatGrids;
use kind::{Kind, Last, Row};
use list::parts_rows;
use token::{Lead, Lexer, Opener, Token};

use super::cursor::{Cursor, is_blank};
use crate::cells::Cells;
use crate::input::Sink;
use crate::{Error, Problem};

/// Where a grid lies in the parser's cells.
#[derive(Clone, Copy)]
struct Shape {
    start: usize,
    rows: usize,
    cols: usize,
}

impl Shape {
    fn end(self) -> usize {
        self.start + self.rows * self.cols
    }
}

struct Parser<'a, 'b> {
    lexer: Lexer<'a, 'b>,
    cells: Cells,
    /// Grids that are lent out once their line has ended well.
    found: Vec<Shape>,
    /// What parted the last cells, and will likely part the next.
    separator: Option<u8>,
    /// The line of the first cell of the outermost list.
    flat_line: u64,
    /// `None` once a nested grid has been seen.
    flat: Option<FlatGrids>,
    /// What may be a row of a flat grid, but shares its line or has no brackets.
    stray: Option<Error>,
    /// A flat list alone on its line. Beside a nested grid it is neither prose nor part of it.
    loose: Option<Error>,
    /// Whether the prose on this line has a single quote open.
    in_quotes: bool,
}

pub(super) fn read(cursor: &mut Cursor, cells: Cells, sink: Sink) -> Result<(), Error> {
    let start = cursor.mark();
    let mut parser = Parser {
        lexer: Lexer { cursor, text: String::new(), start, index_end: None },
        cells,
        found: Vec::new(),
        separator: Some(b','),
        flat_line: 0,
        flat: Some(FlatGrids::default()),
        stray: None,
        loose: None,
        in_quotes: false,
    };
    let mut after_row = false;
    while parser.lexer.cursor.peek().is_some() {
        after_row = parser.line(after_row)?;
        parser.lexer.cursor.bump();
        if !(parser.lend(sink)? && parser.lend_plain_lines(sink)?) {
            return Ok(());
        }
    }
    parser.lexer.cursor.finish()?;
    if let Some(mut flat) = parser.flat.take() {
        flat.flaw = flat.flaw.or(parser.stray.take());
        parser.found = flat.finish()?;
        parser.lend(sink)?;
    }
    Ok(())
}

impl Parser<'_, '_> {
    /// Reads up to, but not over, a line break outside all brackets, and says if a flat grid may go on after it.
    #[inline(always)]
    fn line(&mut self, after_row: bool) -> Result<bool, Error> {
        let is_blank_line = self.lexer.cursor.skip(is_blank) == Some('\n');
        let mut last = Last::Nothing;
        self.in_quotes = false;
        // What the line holds, as long as that is a single list.
        let mut alone: Option<(Kind, Opener)> = None;
        let start = self.cells.len();
        // The numbers on the line, as long as it holds nothing else.
        let mut bare = Some(0);
        loop {
            let token = self.lexer.next(true)?;
            match token {
                Token::LineEnd | Token::End => break,
                Token::Sign(',' | ';') if alone.is_some() => continue,
                Token::Close(']' | '}') if last != Last::Other => {
                    return Err(self.lexer.error(self.lexer.problem(token, "a grid or nothing")));
                }
                _ => {}
            }
            bare = match token {
                Token::Cell(_) => bare.map(|count| count + 1),
                _ => bare.filter(|_| token == Token::Sign(',')),
            };
            if let Some((kind, open)) = alone.take() {
                // As in R's `[1] 5 6`.
                if matches!(token, Token::Cell(_)) && open.bracket == '[' {
                    return Err(self.lexer.error(Problem::LooseRow));
                }
                self.in_prose(kind, open, start, after_row);
            }
            last = match token {
                Token::Open(open) => {
                    let start = self.cells.len();
                    match self.list(open, 1)? {
                        Kind::Grid | Kind::Wrapper => self.check_around_grid(last)?,
                        // As in `[[1, 2]], [3, 4]`, whose bracket closed too soon.
                        Kind::Row(_)
                            if last == Last::Comma
                                && open.bracket != '('
                                && !self.found.is_empty() =>
                        {
                            return Err(self.lexer.error(Problem::LooseRow));
                        }
                        kind if last == Last::Nothing => alone = Some((kind, open)),
                        kind => self.in_prose(kind, open, start, after_row),
                    }
                    Last::Row
                }
                Token::Empty if last == Last::Nothing => {
                    alone = Some((
                        Kind::Row(Row::default()),
                        Opener { bracket: '[', lead: Lead::Nothing },
                    ));
                    Last::Row
                }
                Token::Cell(_) => Last::Cell,
                Token::Sign('\'') => {
                    self.in_quotes ^= true;
                    Last::Other
                }
                Token::Sign('*') if last == Last::Cell => Last::Times,
                Token::Sign(',') if last == Last::Row => Last::Comma,
                _ => Last::Other,
            };
        }
        if self.stray.is_none() && bare.is_some_and(|count| count + usize::from(after_row) > 1) {
            self.stray = Some(self.lexer.error(Problem::LooseRow));
        }
        match alone {
            Some((kind, open)) => self.alone(kind, open, start, after_row),
            // A line with only a comment does not end a flat grid.
            None => Ok(after_row && last == Last::Nothing && !is_blank_line),
        }
    }

    /// Passes over a list that shares its line.
    fn in_prose(&mut self, kind: Kind, open: Opener, start: usize, after_row: bool) {
        if let Kind::Row(Row { is_words: false, flaw, .. }) = kind
            && self.stray.is_none()
            && (open.bracket != '(' || after_row)
        {
            self.stray = Some(flaw.unwrap_or_else(|| self.lexer.error(Problem::LooseRow)));
        }
        self.drop_cells(start);
    }

    /// Takes a list that has its line to itself and is no grid. Says if it is a row of a flat one.
    fn alone(
        &mut self,
        kind: Kind,
        open: Opener,
        start: usize,
        after_row: bool,
    ) -> Result<bool, Error> {
        let mut row = match kind {
            Kind::Object => return Err(self.lexer.error(Problem::GridsInObject(0))),
            Kind::Row(row) if !row.is_words || after_row || row.nests && open.bracket == '[' => row,
            _ => {
                self.drop_cells(start);
                return Ok(false);
            }
        };
        if open.bracket != '(' {
            row.flaw.take().map_or(Ok(()), Err)?;
            self.loose.get_or_insert_with(|| self.lexer.error(Problem::LooseRow));
        }
        let Some(flat) = &mut self.flat else {
            self.drop_cells(start);
            return self.loose.take().map_or(Ok(false), Err);
        };
        let wraps = self.lexer.cursor.line() > self.flat_line;
        let added = flat.add(start, row.len, after_row, wraps);
        if flat.flaw.is_none() {
            flat.flaw = row.flaw.or_else(|| Some(self.lexer.error(added.err()?)));
        }
        Ok(true)
    }

    /// Refuses code that changes the grid just read, such as `3 * grid` or `grid.T`.
    #[inline(always)]
    fn check_around_grid(&mut self, before: Last) -> Result<(), Error> {
        let cursor = &mut *self.lexer.cursor;
        let touches = cursor.peek();
        let is_changed = match cursor.skip(is_blank) {
            _ if before == Last::Times || touches == Some('[') => true,
            _ if touches == Some('\'') => !self.in_quotes,
            Some('*') => {
                cursor.bump();
                cursor.skip(is_blank).is_some_and(|c| c.is_alphanumeric() || "(-".contains(c))
            }
            Some('.' | '-' | '+') => {
                self.lexer.take_word()?;
                match self.lexer.text.as_str() {
                    "-" | "+" => self.lexer.cursor.skip(is_blank).is_some_and(char::is_numeric),
                    ".'" => !self.in_quotes,
                    word => names::changes(word) || word.parse::<i64>().is_ok(),
                }
            }
            _ => false,
        };
        if is_changed { Err(self.lexer.cursor.error_here(Problem::Code)) } else { Ok(()) }
    }

    /// Forgets the cells from `start` on, but for those of grids.
    #[inline(always)]
    fn drop_cells(&mut self, start: usize) {
        self.cells.truncate(start.max(self.found.last().map_or(0, |grid| grid.end())));
    }

    /// After a nested grid, lends out at once the lines that are just JSON of plain integers.
    #[inline(always)]
    fn lend_plain_lines(&mut self, sink: Sink) -> Result<bool, Error> {
        let (dialect, ends) = (self.dialect(), [b"[[".as_slice(), b"]]\n"]);
        while self.flat.is_none()
            && let Some((cells, cols)) =
                self.lexer.cursor.whole_grid(dialect, ends, |gap| parts_rows(gap, '['))
        {
            if !sink(Grid::new(cells, cols)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Lends out the grids found, and says whether to read on.
    #[inline(always)]
    fn lend(&mut self, sink: Sink) -> Result<bool, Error> {
        if self.found.is_empty() {
            return Ok(true);
        }
        if self.flat.take().is_some()
            && let Some(loose) = self.loose.take()
        {
            return Err(loose);
        }
        for grid in self.found.drain(..) {
            if !sink(Grid::new(&self.cells[grid.start..grid.end()], grid.cols)?) {
                return Ok(false);
            }
        }
        self.cells.truncate(0);
        Ok(true)
    }
}
