//! Grids shaped to reach the solvers' edges. Random cells alone would nearly all need 64 bits.

use arbitrary::{Arbitrary, Result, Unstructured};
use dungeon_core::Grid;

/// Past three bands of 16 rows, and past two words of 32 choices with a band's skew.
const MAX_ROWS: usize = 52;
const MAX_COLS: usize = 70;

/// A grid that owns its cells.
#[derive(Debug)]
pub struct Level {
    cells: Vec<i32>,
    cols: usize,
}

impl Level {
    pub fn grid(&self) -> Grid<'_> {
        Grid::new(&self.cells, self.cols).expect("the sides are at least 1")
    }

    /// A ground of `base` plus noise, with patches and single cells laid over it.
    pub(crate) fn within(u: &mut Unstructured, rows: usize, cols: usize) -> Result<Self> {
        let (rows, cols) = (u.int_in_range(1..=rows)?, u.int_in_range(1..=cols)?);
        let (base, spread, mut noise) = (cell(u)?, cell(u)?, u64::from(u.arbitrary::<u16>()?));
        let mut cells = vec![base; rows * cols];
        for cell in &mut cells {
            noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            *cell = cell.saturating_add((((noise as i64 >> 32) * i64::from(spread)) >> 31) as i32);
        }
        for _ in 0..u.int_in_range(0..=24)? {
            let (top, left, value) = (u.choose_index(rows)?, u.choose_index(cols)?, cell(u)?);
            let (height, width) = match u.int_in_range(0..=3)? {
                0 => (1, 1),
                1 => (1, cols),
                2 => (rows, 1),
                _ => (u.int_in_range(1..=rows)?, u.int_in_range(1..=cols)?),
            };
            for row in cells.chunks_mut(cols).skip(top).take(height) {
                row[left..cols.min(left + width)].fill(value);
            }
        }
        Ok(Self { cells, cols })
    }
}

impl Arbitrary<'_> for Level {
    fn arbitrary(u: &mut Unstructured) -> Result<Self> {
        Self::within(u, MAX_ROWS, MAX_COLS)
    }
}

fn cell(u: &mut Unstructured) -> Result<i32> {
    Ok(match u.int_in_range(0..=5)? {
        0 => u.int_in_range(0..=4)? * if u.arbitrary()? { 1 } else { -1 },
        1 => u.arbitrary::<i8>()?.into(),
        2 => u.arbitrary::<i16>()?.into(),
        3 => u.arbitrary()?,
        // So many of these just fill 32 bits.
        4 => (i32::MIN / u.int_in_range(1..=20)?).saturating_add(u.int_in_range(-2..=2)?),
        _ => *u.choose(&[i32::MIN, i32::MAX, -(1 << 27), -(1 << 30)])?,
    })
}
