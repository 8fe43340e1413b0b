use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use dungeon_core::{Grid, min_health};
use dungeon_io::Format;

use crate::Recipe;
use crate::grids::{MAX_CELL, MAX_SIDE};

/// A grid that owns its cells. It is cheap to clone, and prints in LeetCode's syntax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    cells: Arc<[i32]>,
    cols: usize,

    recipe: Option<Recipe>,
}

impl Case {
    /// `cells` must make whole rows.
    pub(crate) fn new(cells: Vec<i32>, cols: usize) -> Self {
        Self { cells: cells.into(), cols, recipe: None }
    }

    pub(crate) fn from_fn(rows: usize, cols: usize, cell: impl Fn(usize, usize) -> i32) -> Self {
        Self::new((0..rows * cols).map(|nth| cell(nth / cols, nth % cols)).collect(), cols)
    }

    pub(crate) fn made_by(self, recipe: Recipe) -> Self {
        Self { recipe: Some(recipe), ..self }
    }

    /// The grid.
    pub fn grid(&self) -> Grid<'_> {
        Grid::new(&self.cells, self.cols).expect("the cells make whole rows")
    }

    /// The least starting health, worked out on each call.
    pub fn answer(&self) -> u64 {
        min_health(self.grid())
    }

    /// What makes this grid again, if it was generated.
    pub fn recipe(&self) -> Option<Recipe> {
        self.recipe
    }

    /// Whether it has sides of at most 200 and cells of -1000 to 1000.
    pub fn is_classic(&self) -> bool {
        self.rows().max(self.cols) <= MAX_SIDE
            && self.cells.iter().all(|cell| (-MAX_CELL..=MAX_CELL).contains(cell))
    }

    pub(crate) fn cells(&self) -> &[i32] {
        &self.cells
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn rows(&self) -> usize {
        self.len() / self.cols
    }

    pub(crate) fn cols(&self) -> usize {
        self.cols
    }

    pub(crate) fn get(&self, row: usize, col: usize) -> i32 {
        self.cells[row * self.cols + col]
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows(), |row, col| self.get(col, row))
    }

    /// Stands for the grid in a set of those already seen.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.cols, &self.cells).hash(&mut hasher);
        hasher.finish()
    }

    pub(crate) fn to_bytes(&self, format: Format) -> Vec<u8> {
        let mut bytes = Vec::new();
        format.write(self.grid(), &mut bytes).expect("a Vec takes every write");
        bytes
    }
}

impl From<Grid<'_>> for Case {
    fn from(grid: Grid) -> Self {
        Self::new(grid.cells().to_vec(), grid.cols())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.to_bytes(Format::Brackets)).trim_end())
    }
}
