//! The route, kept as one bit a cell: the best move from there.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt::{self, Write};

use fearless_simd::Level;

use crate::vector::{Choices, best_level};
use crate::{Cell, Error, Grid, Move, Pos, Sweep, memory, scratch_len};

/// The answer and the route that it is enough for. It prints as its moves, such as `RRDD`.
///
/// The route steps to the neighbour with the smaller need, and right on a tie. `W` is the memory
/// that holds it.
#[derive(Clone, Debug)]
pub struct Route<W> {
    words: W,
    goal: Pos,
    min_health: u64,
}

impl<W: AsRef<[u64]>> Route<W> {
    /// The least starting health.
    pub fn min_health(&self) -> u64 {
        self.min_health
    }

    /// The moves from the start to the goal.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone + '_ {
        let (words, cols) = (self.words.as_ref(), self.goal.col + 1);
        walk(self.goal, move |at| choice(words, at.row * cols + at.col))
    }
}

impl<W: AsRef<[u64]>> fmt::Display for Route<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|step| f.write_char(step.letter()))
    }
}

/// Finds the answer and its route with the vector solver.
///
/// ```
/// use dungeon_core::{Grid, route};
///
/// let route = route(Grid::from_rows(&[[0, -5], [-2, 1]]))?;
/// assert_eq!((route.min_health(), route.to_string()), (3, "DR".to_owned()));
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[cfg(feature = "alloc")]
pub fn route<T: Cell>(grid: Grid<T>) -> Result<Route<Vec<u64>>, Error> {
    let words = memory::scratch(route_scratch_len(grid.rows(), grid.cols()))?;
    route_at(best_level(), grid, words)
}

/// Finds the answer and its route in `scratch`, which must hold [`route_scratch_len`] words.
///
/// ```
/// use dungeon_core::{Grid, Move, route_in, route_scratch_len};
///
/// let mut scratch = [0; route_scratch_len(2, 2)];
/// let route = route_in(Grid::from_rows(&[[0, -5], [-2, 1]]), &mut scratch)?;
/// assert!(route.moves().eq([Move::Down, Move::Right]));
/// # Ok::<(), dungeon_core::Error>(())
/// ```
pub fn route_in<'s, T: Cell>(
    grid: Grid<T>,
    scratch: &'s mut [u64],
) -> Result<Route<&'s mut [u64]>, Error> {
    route_at(best_level(), grid, scratch)
}

/// How many words [`route_in`] needs: a bit a cell, and one row.
pub const fn route_scratch_len(rows: usize, cols: usize) -> usize {
    (rows.saturating_mul(cols) / 64 + 2).saturating_add(scratch_len(cols))
}

pub(crate) fn route_at<T: Cell, W: AsMut<[u64]>>(
    level: Level,
    grid: Grid<T>,
    mut words: W,
) -> Result<Route<W>, Error> {
    let lent = memory::borrow(words.as_mut(), route_scratch_len(grid.rows(), grid.cols()))?;
    let (bits, row) = lent.split_at_mut(lent.len() - scratch_len(grid.cols()));
    let mut bits = Bits { words: bytemuck::cast_slice_mut(bits), band_start: 0 };
    let min_health = Sweep::at(level, grid.cols(), row)?.push_choosing(grid, &mut bits)?;
    Ok(Route { words, goal: grid.goal(), min_health })
}

/// The moves from the start to `goal`. `choose` is asked wherever both stay inside the grid.
pub(crate) fn walk(
    goal: Pos,
    choose: impl Fn(Pos) -> Move + Clone,
) -> impl Iterator<Item = Move> + Clone {
    let mut at = Pos::START;
    (0..goal.row + goal.col).map(move |_| {
        let step = match (at.row == goal.row, at.col == goal.col) {
            (true, _) => Move::Right,
            (_, true) => Move::Down,
            _ => choose(at),
        };
        at = at.after(step);
        step
    })
}

/// The best move from the cell with this index, as [`Bits`] left it in `words`.
#[inline]
pub(crate) fn choice(words: &[u64], index: usize) -> Move {
    let word = bytemuck::cast_slice::<u64, u32>(words)[index / 32];
    if word >> (index % 32) & 1 == 1 { Move::Down } else { Move::Right }
}

/// A bit for each cell, in the order of the cells, and a spare word.
struct Bits<'a> {
    words: &'a mut [u32],
    band_start: usize,
}

impl Choices for Bits<'_> {
    #[inline(always)]
    fn start_band(&mut self, start: usize) {
        self.band_start = start;
    }

    #[inline(always)]
    fn put(&mut self, at: usize, downs: u32, count: usize) {
        let at = self.band_start + at;
        let (mask, downs) = (((1u64 << count) - 1) << (at % 32), u64::from(downs) << (at % 32));
        for (word, shift) in self.words[at / 32..][..2].iter_mut().zip([0, 32]) {
            *word ^= (*word ^ (downs >> shift) as u32) & (mask >> shift) as u32;
        }
    }
}
