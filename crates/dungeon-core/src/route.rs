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
        let (words, goal): (&[u32], _) = (bytemuck::cast_slice(self.words.as_ref()), self.goal);
        walk(goal, move |at| {
            let nth = (goal.row - at.row) * (goal.col + 1) + (goal.col - at.col);
            if words[nth / 32] << (nth % 32) >> 31 == 1 { Move::Down } else { Move::Right }
        })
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
    (rows.saturating_mul(cols) / 64 + 1).saturating_add(scratch_len(cols))
}

pub(crate) fn route_at<T: Cell, W: AsMut<[u64]>>(
    level: Level,
    grid: Grid<T>,
    mut words: W,
) -> Result<Route<W>, Error> {
    let lent = memory::borrow(words.as_mut(), route_scratch_len(grid.rows(), grid.cols()))?;
    let (bits, row) = lent.split_at_mut(lent.len() - scratch_len(grid.cols()));
    let mut bits = Bits { words: bytemuck::cast_slice_mut(bits), tail: Tail::default() };
    let min_health = Sweep::at(level, grid.cols(), row)?.push_choosing(grid, &mut bits)?;
    bits.finish();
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

/// Packs choices in the order that they are made, the goal's first, from each word's top bit down.
struct Bits<'a> {
    words: &'a mut [u32],
    tail: Tail,
}

/// How many bits have been pushed, and the latest of them.
#[derive(Clone, Copy, Default)]
struct Tail {
    len: usize,
    latest: u64,
}

impl Bits<'_> {
    fn finish(&mut self) {
        self.push(0, 32 - self.tail.len % 32);
    }
}

impl Choices for Bits<'_> {
    type Mark = Tail;

    #[inline(always)]
    fn push(&mut self, downs: u64, count: usize) {
        let Tail { len, latest } = self.tail;
        self.tail = Tail { len: len + count, latest: latest << count | downs };
        // Storing every time saves a branch. The last store to a word is the one that fills it.
        self.words[len / 32] = (self.tail.latest >> (self.tail.len % 32)) as u32;
    }

    fn mark(&self) -> Tail {
        self.tail
    }

    fn rewind(&mut self, mark: Tail) {
        self.tail = mark;
    }
}
