//! The route that every solver gives, kept as one bit a move.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::iter::{self, FusedIterator};
use core::ops::Range;

use crate::{Move, Pos};

/// The answer and the route that it is enough for. It prints as its moves, such as `RRDD`.
///
/// The route steps to the neighbour with the smaller need, and right on a tie. `W` is the memory
/// that holds it.
#[derive(Clone, Copy)]
pub struct Route<W> {
    min_health: u64,
    len: usize,
    words: W,
}

impl<W: AsRef<[u64]>> Route<W> {
    /// The first `len` bits of `words` are the moves.
    pub(crate) fn new(min_health: u64, len: usize, words: W) -> Self {
        Self { min_health, len, words }
    }

    /// The least starting health.
    pub fn min_health(&self) -> u64 {
        self.min_health
    }

    /// The moves from the start to the goal. `into_iter` gives moves that outlive the route.
    pub fn moves(&self) -> Moves<&[u64]> {
        Moves { left: 0..self.len, words: self.words.as_ref() }
    }

    /// The cells on the route, the start and the goal included.
    ///
    /// ```
    /// use dungeon_core::{Grid, route};
    ///
    /// let grid = Grid::from_rows(&[[0, -5], [-2, 1]]);
    /// assert!(route(grid)?.positions().map(|at| grid[at]).eq([0, -2, 1]));
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        let mut moves = self.moves();
        iter::successors(Some(Pos::START), move |at| Some(at.after(moves.next()?)))
    }
}

#[cfg(feature = "alloc")]
impl Route<Vec<u64>> {
    pub(crate) fn from_moves(
        min_health: u64,
        moves: impl ExactSizeIterator<Item = Move>,
    ) -> Result<Self, crate::Error> {
        let len = moves.len();
        let mut words = crate::scratch(len.div_ceil(64))?;
        let bits: &mut [u32] = bytemuck::cast_slice_mut(&mut words);
        for (index, step) in moves.enumerate() {
            bits[index / 32] |= u32::from(step == Move::Down) << (index % 32);
        }
        Ok(Self { min_health, len, words })
    }

    /// Frees the memory in which the route was found.
    #[inline]
    pub(crate) fn shrink(mut self) -> Self {
        // Below a page, that costs more than it saves. Freeing the whole lets the next route reuse
        // it, which shrinking it in place does not.
        let len = self.len.div_ceil(64);
        if size_of_val(&self.words[..]) > 4096
            && let Ok(mut words) = crate::memory::with_capacity(len)
        {
            words.extend_from_slice(&self.words[..len]);
            self.words = words;
        }
        self
    }
}

impl<W: AsRef<[u64]>> fmt::Display for Route<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|step| f.write_char(step.letter()))
    }
}

impl<W: AsRef<[u64]>> fmt::Debug for Route<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route")
            .field("min_health", &self.min_health)
            .field("moves", &format_args!("{self}"))
            .finish()
    }
}

impl<W: AsRef<[u64]>, V: AsRef<[u64]>> PartialEq<Route<V>> for Route<W> {
    fn eq(&self, other: &Route<V>) -> bool {
        self.min_health == other.min_health && self.moves().eq(other.moves())
    }
}

impl<W: AsRef<[u64]>> Eq for Route<W> {}

impl<W: AsRef<[u64]>> Hash for Route<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.min_health, self.len).hash(state);
        self.moves().for_each(|step| step.hash(state));
    }
}

impl<W: AsRef<[u64]>> IntoIterator for Route<W> {
    type Item = Move;
    type IntoIter = Moves<W>;

    fn into_iter(self) -> Moves<W> {
        Moves { left: 0..self.len, words: self.words }
    }
}

impl<'a, W: AsRef<[u64]>> IntoIterator for &'a Route<W> {
    type Item = Move;
    type IntoIter = Moves<&'a [u64]>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves()
    }
}

/// The moves of a [`Route`], in order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Moves<W> {
    left: Range<usize>,
    words: W,
}

impl<W: AsRef<[u64]>> Iterator for Moves<W> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.left.next().map(|index| move_at(self.words.as_ref(), index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<W: AsRef<[u64]>> DoubleEndedIterator for Moves<W> {
    fn next_back(&mut self) -> Option<Move> {
        self.left.next_back().map(|index| move_at(self.words.as_ref(), index))
    }
}

impl<W: AsRef<[u64]>> ExactSizeIterator for Moves<W> {}

impl<W: AsRef<[u64]>> FusedIterator for Moves<W> {}

/// The move that bit `index` of `words` stands for.
#[inline]
pub(crate) fn move_at(words: &[u64], index: usize) -> Move {
    Move::from_bit(bytemuck::cast_slice(words)[index / 32], index)
}
