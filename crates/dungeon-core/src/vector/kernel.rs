//! Works out a band of rows at once, one row in each vector lane.
//!
//! A need waits for the cell to its right and the one below, so no two cells of a row can be
//! worked out together. The cells of a diagonal can. Each row therefore runs one column behind the
//! row under it, and one step moves this whole front a column to the left:
//!
//! ```text
//!                       front
//!                         v
//!   row 0     .  .  .  .  0  #  #       # is done, and a digit is this step's cell.
//!   row 1     .  .  .  1  #  #  #       To its right is the row's own last result.
//!   row 2     .  .  2  #  #  #  #       Below it is the next row's last result.
//!   row 3     .  3  #  #  #  #  #
//!   below     #  #  #  #  #  #  #
//! ```
//!
//! ```text
//! front = walls
//! for each step, from right to left:
//!     down  = front, moved up a row, with the next need of `below` at the bottom
//!     front = max(min(front, down), cells) - cells
//!     the top of front is the next need of `above`
//! ```
//!
//! That is the usual recurrence for needs that are one too small, as in [`super::narrow`].
//! This file is the loop. [`super::front`] takes a step, [`super::band`] says which row is in which
//! lane, [`super::tile`] brings the cells, and [`super::report`] takes away the best moves.
//!
//! The rest is for speed:
//! - Cells are loaded for several steps at a time, which make a *tile*.
//! - The ends of the band run in vectors too. To the right of the grid a row meets zeros, and so
//!   stays a wall. To the left it meets the cells of another row, and nobody reads its result.
//! - Most tiles are of two plain kinds, which need no test at each step.
//! - Everything is inlined, or it would lose the caller's instruction set.

use core::hint::black_box;

use fearless_simd::prelude::*;

use super::band::Band;
use super::front::Front;
use super::lanes::{get_lane, unroll};
use super::tile::Tile;
use crate::Cell;
use crate::choices::Choices;

/// Works out `above`, the first needs of the band's top row, from `below`, the needs of the row
/// under it. Returns false if a need did not fit its lane.
#[inline(always)]
pub(super) fn climb<S: Simd, T: Cell, C: Choices, const V: usize>(
    band: &Band<S, T, V>,
    below: &[i32],
    above: &mut [i32],
    choices: &mut C,
) -> bool {
    let front = Front::new(band.simd, choices.down_on_tie());
    let mut climb = Climb { band, below: &below[..band.cols], above, front, end: band.steps() };
    while climb.end > 0 {
        // The front holds the choices of 32 steps.
        let stop = if C::WANTED { climb.end.saturating_sub(u32::BITS as usize) } else { 0 };
        while climb.end > stop {
            climb.advance(stop);
        }
        if C::WANTED {
            band.report(climb.front.downs, stop, choices);
        }
    }
    climb.front.is_exact()
}

/// A front on its way across a band. The steps before `end` are still to take.
struct Climb<'a, S: Simd, T, const V: usize> {
    band: &'a Band<'a, S, T, V>,
    below: &'a [i32],
    above: &'a mut [i32],
    front: Front<S, V>,
    end: usize,
}

impl<'a, S: Simd, T: Cell, const V: usize> Climb<'a, S, T, V> {
    const STEPS: usize = Band::<S, T, V>::TILE_STEPS;

    /// Takes one or more tiles of steps, down to `stop` at most.
    #[inline(always)]
    fn advance(&mut self, stop: usize) {
        // A plain tile does not cross the step at which the bottom row ends.
        let skew = self.band.skew();
        let stop = if self.end > skew { stop.max(skew) } else { stop };
        while self.end >= stop.max(self.above.len()) + Self::STEPS {
            self.silent_tile();
        }
        if self.band.is_full() && self.end <= self.above.len() {
            while self.end >= stop + Self::STEPS {
                self.full_tile();
            }
        }
        if self.end > stop {
            self.any_tile(stop);
        }
    }

    /// A tile in which the top row gives no need that is wanted.
    #[inline(always)]
    fn silent_tile(&mut self) {
        let (first, mut tile, below) = self.next_tile();
        self.band.clear_right_of_grid(first, &mut tile);
        unroll!(turn in 0..Self::STEPS => {
            let step = Self::STEPS - 1 - turn;
            self.front.step(tile[step], below[step]);
        });
    }

    /// A tile in which the top row is in the first lane, and every row has entered the grid.
    #[inline(always)]
    fn full_tile(&mut self) {
        let (first, tile, below) = self.next_tile();
        let above = &mut self.above[first..][..Self::STEPS];
        unroll!(turn in 0..Self::STEPS => {
            let step = Self::STEPS - 1 - turn;
            self.front.step(tile[step], below[step]);
            above[step] = get_lane::<S>(self.front.needs[0], 0);
            // Otherwise the compiler joins the writes, and runs out of registers for them.
            black_box(());
        });
    }

    /// The first step, the cells and the needs below of a plain tile.
    #[inline(always)]
    fn next_tile(&mut self) -> (usize, Tile<S, V>, &'a [i32]) {
        self.end -= Self::STEPS;
        // If the compiler sees a counter, it gives each row one of its own.
        let first = black_box(self.end);
        // To the left of the grid, any needs will do.
        let col = first.wrapping_sub(self.band.skew()).min(self.below.len() - Self::STEPS);
        (first, self.band.load(first), &self.below[col..][..Self::STEPS])
    }

    /// A tile of any kind, or as much of it as lies before `stop`. Being cold leaves the registers
    /// to the plain tiles.
    #[cold]
    #[inline(always)]
    fn any_tile(&mut self, stop: usize) {
        let first = self.end.saturating_sub(Self::STEPS);
        let mut tile = self.band.load(first);
        self.band.clear_right_of_grid(first, &mut tile);
        unroll!(turn in 0..Self::STEPS => {
            let step = Self::STEPS - 1 - turn;
            let at = first + step;
            if (stop..self.end).contains(&at) {
                let under = self.below.get(at.wrapping_sub(self.band.skew()));
                self.front.step(tile[step], *under.unwrap_or(&0));
                if let Some(need) = self.above.get_mut(at) {
                    *need = self.band.top_row(self.front.needs);
                }
            }
        });
        self.end = first.max(stop);
    }
}
