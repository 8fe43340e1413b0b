//! The 64-bit way up: for huge values, for thin or flat grids, and for CPUs without vectors.

use crate::choices::Choices;
use crate::recurrence::{WALL, best_move, need};
use crate::{Cell, Move};

/// Turns the needs of the row under `cells`, which has `rows` rows, into those of its top row.
#[inline]
pub(super) fn climb<T: Cell>(
    cells: &[T],
    mut rows: usize,
    needs: &mut [u64],
    choices: &mut impl Choices,
) {
    // Four rows are quicker as two and two than as three and one.
    while rows > 4 || rows == 3 {
        rows = climb_band::<T, _, 3>(cells, rows, needs, choices);
    }
    while rows >= 2 {
        rows = climb_band::<T, _, 2>(cells, rows, needs, choices);
    }
    if rows == 1 {
        climb_band::<T, _, 1>(cells, rows, needs, choices);
    }
}

/// Climbs the `N` rows above row `end`, and returns how many rows are left.
///
/// Each row is a chain of dependent needs, and the CPU overlaps the chains of a band.
#[inline(always)]
fn climb_band<T: Cell, C: Choices, const N: usize>(
    cells: &[T],
    end: usize,
    needs: &mut [u64],
    choices: &mut C,
) -> usize {
    let (cols, tie) = (needs.len(), u64::from(choices.down_on_tie()));
    let start = (end - N) * cols;
    let mut rest = &cells[start..];
    let rows: [&[T]; N] = core::array::from_fn(|_| {
        let row;
        (row, rest) = rest.split_at(cols);
        row
    });
    let (mut rights, mut downs) = ([WALL; N], [0; N]);
    for col in (0..cols).rev() {
        // A debug build runs this, and there a range would cost as much as the recurrence.
        let (mut row, mut down) = (N, needs[col]);
        while row > 0 {
            row -= 1;
            if C::WANTED {
                let best = best_move(rights[row] + tie, down);
                downs[row] = downs[row] << 1 | u32::from(best == Move::Down);
            }
            down = need(rows[row][col].into(), rights[row], down);
            rights[row] = down;
        }
        needs[col] = down;
        if C::WANTED && col % 32 == 0 {
            for (row, downs) in downs.iter_mut().enumerate() {
                choices.put(start + row * cols + col, core::mem::take(downs));
            }
        }
    }
    end - N
}
