//! Which known mistake a solution behaves like.

use super::{MISTAKES, Mistake, Variant};
use crate::{Case, Reply};

/// The known mistakes that have agreed with a solution on every case so far.
pub(crate) struct Suspects(Vec<Suspect>);

struct Suspect {
    mistake: &'static Mistake,
    solve: Variant,
    /// Whether they have given the same wrong answer. Agreeing on right ones shows nothing.
    erred_alike: bool,
}

impl Suspects {
    /// Starts from a case that the solution failed, after it was right on all of `passed`.
    pub fn new(failed: &Case, reply: &Reply, passed: &[Case]) -> Self {
        let limits = likely_limits(failed, reply);
        let all = MISTAKES.iter().flat_map(|mistake| {
            let suspect = move |solve| Suspect { mistake, solve, erred_alike: false };
            mistake.variants(&limits).into_iter().map(suspect)
        });
        let mut suspects = Self(all.collect());
        suspects.observe(failed, reply);
        for case in passed {
            suspects.observe(case, &Reply::Number(case.answer().into()));
        }
        suspects
    }

    /// Clears those that would have replied otherwise.
    pub fn observe(&mut self, case: &Case, reply: &Reply) {
        let right = case.answer() as i64;
        self.0.retain_mut(|suspect| match (suspect.solve)(case.grid()) {
            Some(answer) => {
                suspect.erred_alike |= answer != right;
                *reply == Reply::Number(answer.into())
            }
            // Outside the grid, anything can happen.
            None => true,
        });
    }

    /// Whether trying `case` could clear any of them.
    pub fn could_learn_from(&self, case: &Case) -> bool {
        self.0.iter().any(|suspect| (suspect.solve)(case.grid()).is_some())
    }

    pub fn likeliest(&self) -> Option<&'static Mistake> {
        self.0.iter().find(|suspect| suspect.erred_alike).map(|suspect| suspect.mistake)
    }
}

/// A bound shows as the wrong answer itself, and a wall as that answer less the cells before it.
fn likely_limits(failed: &Case, reply: &Reply) -> Vec<i64> {
    // Beyond the classic limits a grid may be far too large to solve once for each.
    let (&Reply::Number(got), true) = (reply, failed.is_classic()) else { return Vec::new() };
    let (grid, got) = (failed.grid(), i64::from(got as i32));
    let mut limits = vec![got];
    let top = grid.row(0).to_vec();
    let side = (0..grid.rows()).map(|row| grid.row(row)[0]).collect();
    for edge in [top, side] {
        limits.extend(edge.into_iter().scan(got, |need, cell| {
            *need += i64::from(cell);
            Some(*need)
        }));
    }
    let round = (2..=5).flat_map(|zeros| [1, 2, 3, 4, 5].map(|digit| digit * 10_i64.pow(zeros)));
    limits.extend(round.chain([1 << 15, 1 << 16]).flat_map(|n| [n - 1, n, n + 1]));
    limits.retain(|&limit| limit >= 10);
    limits
}
