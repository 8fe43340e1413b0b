//! The recurrence for vectors: one diagonal of a band, and the step to the next.

use fearless_simd::prelude::*;

use super::lanes::{BLOCK, block_delay, push_is_less};
use super::narrow::WALL;

/// A diagonal of a band, in the slots that [`super::band`] describes.
pub(super) struct Front<S: Simd, const V: usize> {
    pub needs: [S::i32s; V],
    /// For each row's last 32 cells, a bit that is set if the best move is down.
    pub downs: [S::i32s; V],
    /// The first vector of needs, a step ago.
    earlier: S::i32s,
    /// Negative if a need before the last step was.
    signs: S::i32s,
    /// 1 if a tie goes down, and 0 if it goes right.
    tie: i32,
}

impl<S: Simd, const V: usize> Front<S, V> {
    /// The front to the right of the grid.
    #[inline(always)]
    pub fn new(simd: S, down_on_tie: bool) -> Self {
        let (zero, wall) = (S::i32s::splat(simd, 0), S::i32s::splat(simd, WALL));
        let tie = down_on_tie.into();
        Self { needs: [wall; V], downs: [zero; V], earlier: wall, signs: zero, tie }
    }

    /// Moves a column to the left, onto `cells`. `under` is the need below the bottom row.
    #[inline(always)]
    pub fn step(&mut self, cells: [S::i32s; V], under: i32) {
        let last = self.needs;
        let moved_up = if const { block_delay::<S>() == 0 } {
            last[0].slide::<1>(under)
        } else {
            last[0].slide_within_blocks::<1>(self.earlier.slide::<BLOCK>(under))
        };
        self.earlier = last[0];
        for v in 0..V {
            let (right, down) = (last[v], if v + 1 < V { last[v + 1] } else { moved_up });
            let next = right.min(down);
            self.needs[v] = next.max(cells[v]) - cells[v];
            // `next` covers two vectors of needs.
            if v % 2 == 0 {
                self.signs |= next;
            }
            self.downs[v] = push_is_less::<S>(self.downs[v], down - self.tie, right);
        }
    }

    /// Whether every need so far has fitted its lane. A need lies between 0 and 2³², so the first
    /// one that does not fit looks negative.
    #[inline(always)]
    pub fn is_exact(&self) -> bool {
        let mut signs = self.signs;
        for needs in self.needs {
            signs |= needs;
        }
        signs.reduce_min() >= 0
    }
}
