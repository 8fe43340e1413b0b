use core::fmt;

use crate::Error;

/// The most cells that one route may cross, `rows + cols - 1`. Up to here, health fits in 63 bits.
pub const MAX_ROUTE_LEN: u64 = 4_000_000_000;

/// What a grid may hold: `i8`, `i16` or `i32`.
pub trait Cell: Copy + Default + Into<i32> + sealed::Sealed {}

impl Cell for i8 {}
impl Cell for i16 {}
impl Cell for i32 {}

mod sealed {
    pub trait Sealed {}

    impl Sealed for i8 {}
    impl Sealed for i16 {}
    impl Sealed for i32 {}
}

/// A borrowed, row-major view of a rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<'a, T = i32> {
    cells: &'a [T],
    rows: usize,
    cols: usize,
}

impl<'a, T: Cell> Grid<'a, T> {
    /// Views `cells` as rows of `cols`. An empty or ragged grid is an error.
    ///
    /// ```
    /// use dungeon_core::{Error, Grid};
    ///
    /// assert_eq!(Grid::new(&[1, 2, 3, 4, 5, 6], 3)?.rows(), 2);
    /// assert_eq!(Grid::new(&[1, 2, 3], 2), Err(Error::Ragged { cells: 3, cols: 2 }));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn new(cells: &'a [T], cols: usize) -> Result<Self, Error> {
        if cells.is_empty() || cols == 0 {
            return Err(Error::Empty);
        }
        if !cells.len().is_multiple_of(cols) {
            return Err(Error::Ragged { cells: cells.len(), cols });
        }
        let rows = cells.len() / cols;
        if too_long(rows, cols) {
            return Err(Error::TooLong);
        }
        Ok(Self { cells, rows, cols })
    }

    /// Views an array of rows. An empty one does not compile.
    ///
    /// ```
    /// use dungeon_core::Grid;
    ///
    /// const LEVEL: Grid<i8> = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1]]);
    /// assert_eq!((LEVEL.rows(), LEVEL.cols()), (2, 3));
    /// ```
    pub const fn from_rows<const R: usize, const C: usize>(rows: &'a [[T; C]; R]) -> Self {
        const { assert!(R > 0 && C > 0 && !too_long(R, C), "the grid is empty or too long") };
        Self { cells: rows.as_flattened(), rows: R, cols: C }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// All cells, row after row.
    pub const fn cells(self) -> &'a [T] {
        self.cells
    }

    /// The bottom-right cell.
    pub const fn goal(self) -> Pos {
        Pos { row: self.rows - 1, col: self.cols - 1 }
    }

    /// One row. Panics outside the grid.
    pub fn row(self, row: usize) -> &'a [T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// One cell. Panics outside the grid.
    pub fn get(self, at: Pos) -> i32 {
        self.row(at.row)[at.col].into()
    }

    /// Whether `at` is inside the grid.
    pub const fn contains(self, at: Pos) -> bool {
        at.row < self.rows && at.col < self.cols
    }
}

pub(crate) const fn too_long(rows: usize, cols: usize) -> bool {
    (rows as u64).saturating_add(cols as u64) > MAX_ROUTE_LEN + 1
}

/// A cell's place, counted from 0. It prints as `(row,col)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pos {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Pos {
    /// The top-left cell.
    pub const START: Self = Self { row: 0, col: 0 };

    /// Where a move from here ends.
    pub const fn after(self, step: Move) -> Self {
        match step {
            Move::Right => Self { col: self.col + 1, ..self },
            Move::Down => Self { row: self.row + 1, ..self },
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// One of the knight's two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Move {
    /// `R` or `D`.
    pub const fn letter(self) -> char {
        match self {
            Self::Right => 'R',
            Self::Down => 'D',
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recurrence::WALL;

    #[test]
    fn routes_are_limited_to_where_needs_fit_under_the_wall() {
        let longest = MAX_ROUTE_LEN as usize;
        assert!(!too_long(1, longest) && !too_long(longest - 1, 2));
        assert!(too_long(2, longest) && too_long(usize::MAX, usize::MAX));
        assert!(((MAX_ROUTE_LEN << 31) + 1..i64::MAX as u64 - (1 << 31)).contains(&WALL));
    }
}
