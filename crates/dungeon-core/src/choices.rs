//! The best move from every cell, kept as one bit a cell, and the walk that turns it into a route.

use core::ops::Range;

use bytemuck::cast_slice_mut;

use crate::{Error, Move, Route, memory, scratch_len};

/// How many words a route needs to be found in: a bit a cell, two more, and one row.
pub const fn route_scratch_len(rows: usize, cols: usize) -> usize {
    (rows.saturating_mul(cols) / 64 + 2).saturating_add(scratch_len(cols))
}

/// Divides scratch memory into the words for the choices and a row of needs.
#[inline]
pub(crate) fn split(
    words: &mut [u64],
    rows: usize,
    cols: usize,
) -> Result<(&mut [u32], &mut [u64]), Error> {
    // The cells are numbered in a `usize`.
    rows.checked_mul(cols).ok_or(Error::OutOfMemory { bytes: usize::MAX })?;
    let words = memory::borrow(words, route_scratch_len(rows, cols))?;
    let (bits, needs) = words.split_at_mut(words.len() - scratch_len(cols));
    Ok((cast_slice_mut(bits), needs))
}

/// How a grid is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    RowMajor,
    /// The solver sees the transpose, where the real move right is a move down.
    ColumnMajor,
}

/// Takes the best move of each cell as a solver finds it. `()` drops them at no cost.
pub(crate) trait Choices {
    /// Whether the solver need work the moves out at all.
    const WANTED: bool;

    /// Whether the solver moves down on a tie.
    fn down_on_tie(&self) -> bool;

    /// Forgets the moves of these cells, and returns where to put them, counting from the first.
    /// The moves of later cells are kept.
    fn begin(&mut self, cells: Range<usize>) -> impl Choices;

    /// Takes a set bit for each move down, in the 32 cells from the one with index `at` on.
    fn put(&mut self, at: usize, downs: u32);
}

impl Choices for () {
    const WANTED: bool = false;

    #[inline(always)]
    fn down_on_tie(&self) -> bool {
        false
    }

    #[inline(always)]
    fn begin(&mut self, _: Range<usize>) -> impl Choices {}

    #[inline(always)]
    fn put(&mut self, _: usize, _: u32) {}
}

/// A bit for each cell, in the order of the cells, and a spare word.
pub(crate) struct Bits<'a> {
    pub words: &'a mut [u32],
    /// The index in the whole grid of the first cell that the solver is given.
    pub start: usize,
    pub order: Order,
}

impl Choices for Bits<'_> {
    const WANTED: bool = true;

    #[inline(always)]
    fn down_on_tie(&self) -> bool {
        self.order == Order::ColumnMajor
    }

    #[inline(always)]
    fn begin(&mut self, cells: Range<usize>) -> impl Choices {
        let (start, end) = (self.start + cells.start, self.start + cells.end);
        self.words[start / 32..end / 32].fill(0);
        self.words[end / 32] &= u32::MAX << (end % 32);
        Bits { words: self.words, start, order: self.order }
    }

    #[inline(always)]
    fn put(&mut self, at: usize, downs: u32) {
        let at = self.start + at;
        let downs = u64::from(downs) << (at % 32);
        // In this order the two stay apart. One unaligned write would stall the next row's read.
        self.words[at / 32] |= downs as u32;
        self.words[at / 32 + 1] |= (downs >> 32) as u32;
    }
}

/// Follows the choices in `words` from the start to the goal, and writes the moves over them.
///
/// The knight's cell never has a lower index than his move, so no choice is lost before its turn.
#[inline]
pub(crate) fn follow<W: AsRef<[u64]> + AsMut<[u64]>>(
    mut words: W,
    (rows, cols): (usize, usize),
    order: Order,
    min_health: u64,
) -> Route<W> {
    let bits: &mut [u32] = cast_slice_mut(words.as_mut());
    let (mut downs, mut rights, mut cell) = (rows - 1, cols - 1, 0);
    let len = downs + rights;
    let flip = if order == Order::RowMajor { 0 } else { u32::MAX };
    for word in 0..len.div_ceil(32) {
        let (mut moves, mut bit) = (0, 1u32);
        while bit != 0 && downs > 0 && rights > 0 {
            match Move::from_bit(bits[cell / 32], cell) {
                Move::Down => (moves, downs, cell) = (moves | bit, downs - 1, cell + cols),
                Move::Right => (rights, cell) = (rights - 1, cell + 1),
            }
            bit <<= 1;
        }
        // From the last column, every move that is left goes down.
        if rights == 0 {
            moves |= bit.wrapping_neg();
        }
        bits[word] = moves ^ flip;
    }
    Route::new(min_health, len, words)
}
