//! What a pair of brackets is: a row, a grid, or prose that may hold grids.

use super::{Parser, Shape};
use crate::{Error, Problem};

/// What a list turned out to be.
pub(super) enum Kind {
    /// It holds no lists. Its cells are at the end of the parser's.
    Row(Row),
    /// A grid, which the parser has noted.
    Grid,
    /// It has grids somewhere inside.
    Wrapper,
    /// It has keys, and no grid inside.
    Object,
    Prose,
}

#[derive(Default)]
pub(super) struct Row {
    pub len: usize,
    pub flaw: Option<Error>,
    /// Whether it held nothing but words.
    pub is_words: bool,
    /// Whether those words were in lists of their own.
    pub nests: bool,
    /// Whether it held one number and no comma.
    pub is_scalar: bool,
}

/// What came last in a list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Last {
    #[default]
    Nothing,
    Comma,
    Semicolon,
    Cell,
    Row,
    /// A number and `*`.
    Times,
    Other,
}

/// What is known of a list so far.
#[derive(Default)]
pub(super) struct List {
    pub bracket: char,
    pub last: Last,
    /// The cells directly inside, since the last semicolon.
    pub cells: usize,
    pub commas: bool,
    pub spaces: bool,
    pub rows: usize,
    pub cols: usize,
    /// What opened its first row: a bracket, or `;` in `[1 2; 3 4]`.
    pub row_bracket: char,
    /// Whether anything directly inside, or inside a row, was meant as a cell.
    pub has_cell_like: bool,
    pub has_clean_row: bool,
    /// The grids directly inside, and those of them that stand where a row would.
    pub grids: usize,
    pub grids_as_rows: usize,
    /// An object, a block of code or a type is no row or grid, whatever else it holds.
    pub is_prose: bool,
    pub is_object: bool,
    pub flaw: Option<Error>,
}

impl Parser<'_, '_> {
    /// Says what a finished list is, if it is more than a row. `start` and `found` are the numbers
    /// of cells and grids that the parser had before it.
    #[inline(always)]
    pub(super) fn decide(
        &mut self,
        mut list: List,
        start: usize,
        found: usize,
    ) -> Result<Kind, Error> {
        let bracket = list.bracket;
        if list.row_bracket == ';' && list.cells > 0 {
            self.end_matrix_row(&mut list);
        }
        let is_repeat = (list.row_bracket, list.rows, list.cols) == (';', 2, 1)
            || list.row_bracket == ';' && list.rows == 1 && list.flaw.is_some();
        // As in `array([1, 2])`.
        let wraps_row = bracket == '(' && list.rows == 1 && list.row_bracket != '(';
        let is_meant = if bracket == '(' { list.has_clean_row } else { list.has_cell_like };
        if list.is_object && list.grids > 1 {
            return Err(self.lexer.error(Problem::GridsInObject(list.grids)));
        }
        match (bracket, list.grids_as_rows) {
            ('[', 1..) | ('{', 2..) => return Err(self.lexer.error(Problem::ThreeDeep)),
            _ if list.rows == 0 || list.is_prose => {}
            _ if (is_repeat || wraps_row || !is_meant) && self.found.len() == found => {
                if is_repeat {
                    self.flaw(&mut list, |_| Problem::Code);
                }
                let (len, flaw) = (list.cols, list.flaw);
                return Ok(Kind::Row(Row {
                    len,
                    flaw,
                    is_words: !is_meant,
                    nests: true,
                    is_scalar: false,
                }));
            }
            _ if !is_meant => {}
            _ => {
                list.flaw.map_or(Ok(()), Err)?;
                if list.cols == 0 {
                    return Err(self.lexer.error(dungeon_core::Error::Empty.into()));
                }
                self.found.push(Shape { start, rows: list.rows, cols: list.cols });
                return Ok(Kind::Grid);
            }
        }
        self.drop_cells(start);
        Ok(match self.found.len() > found {
            true => Kind::Wrapper,
            false if list.is_object => Kind::Object,
            false => Kind::Prose,
        })
    }
}
