//! Turns the choices that the front holds by diagonals into bits along the rows.

use fearless_simd::prelude::*;

use super::band::Band;
use super::lanes::{BLOCK, MAX_LANES, block_delay, unroll};
use crate::choices::Choices;

impl<S: Simd, T, const V: usize> Band<'_, S, T, V> {
    /// Hands over the choices of the 32 steps from `first` on, less those made outside a row.
    #[inline(always)]
    pub fn report(&self, downs: [S::i32s; V], first: usize, choices: &mut impl Choices) {
        // Rows that lead by more than `left` had left the grid in the last of these steps. Those
        // that lead by less than `right` had not entered it in the first.
        let left = first.min(2 * Self::SLOTS) as i32;
        let right = (first + 32).saturating_sub(self.cols) as i32;
        let all = S::u32s::splat(self.simd, u32::MAX);
        let mut lanes = [[0; MAX_LANES]; V];
        unroll!(v in 0..V => {
            let lead = self.leads(v) - Self::lead(self.top) as i32;
            let past_left = (lead - left).max(0).cast_unsigned() & 31;
            let past_right = (-lead + right).max(0).cast_unsigned() & 31;
            let inside = downs[v].cast_unsigned() & (all << past_left) & (all >> past_right);
            inside.store_slice(&mut lanes[v][..S::i32s::LEN]);
        });
        let from = Self::slot_at(Self::lead(self.top) + (first + 1).saturating_sub(self.cols));
        let to = Self::slot_at(Self::lead(self.top) + first + 32).min(Self::SLOTS);
        // Neighbouring rows can share a word, so they do not follow each other.
        let corner = (first + Self::lead(self.top)).wrapping_sub(self.top * self.cols);
        for start in from..to.min(from + V) {
            let mut slot = start;
            while slot < to {
                let (place, lead) = Self::PLACES[slot];
                let at = corner.wrapping_add(slot * self.cols) - usize::from(lead);
                choices.put(at, lanes.as_flattened()[usize::from(place)]);
                slot += V;
            }
        }
    }

    /// The first slot with at least this lead.
    #[inline(always)]
    const fn slot_at(lead: usize) -> usize {
        lead - lead / (V * BLOCK + 1) * block_delay::<S>()
    }

    /// Where each slot is, once the vectors are stored [`MAX_LANES`] apart, and its lead.
    const PLACES: [(u8, u8); 4 * MAX_LANES] = {
        let (mut places, mut slot) = ([(0, 0); 4 * MAX_LANES], 0);
        while slot < Self::SLOTS {
            places[slot] = ((slot % V * MAX_LANES + slot / V) as u8, Self::lead(slot) as u8);
            slot += 1;
        }
        places
    };
}
