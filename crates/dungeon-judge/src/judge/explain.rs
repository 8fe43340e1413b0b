//! From a confirmed failure to a small grid and a likely cause.

use std::slice;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::{Progress, Trial};
use crate::grids::{SMALL, small_cases};
use crate::mistakes::Suspects;
use crate::shrink::{shrink, wander};
use crate::{Case, Context, Error, Failure, Reply, Verdict};

/// The least time for each step below. A longer limit for a case makes the steps longer too.
const STEP: Duration = Duration::from_millis(650);

/// How many seeds' small grids to try when shrinking stalls.
const HUNTS: u64 = 4;

/// About how many more cases it takes to tell one known mistake from its relatives.
const QUESTIONS: usize = 300;

impl Trial<'_> {
    /// `failure` came after the first `passed` of `cases`.
    pub(super) fn explain(
        &mut self,
        failure: Failure,
        cases: &[Case],
        passed: usize,
    ) -> Result<Failure, Error> {
        if failure.reply == Reply::TimeOut || failure.context != Context::Alone {
            return Ok(failure);
        }
        let verdict = failure.verdict();
        let suspects = Suspects::new(&failure.case, &failure.reply, &cases[..passed]);
        let mut inquiry = Inquiry { trial: self, suspects, verdict, shared: true };
        let original = (failure.case.rows(), failure.case.cols());
        let mut smallest = failure.clone();
        // State kept between calls can make a candidate seem to fail. Then each gets a new process.
        for shared in [true, false] {
            inquiry.shared = shared;
            let case = inquiry.minimize(failure.case.clone());
            // A large grid that has lost no cell is better given by its recipe.
            let unshrunk = case.len() == failure.case.len() && failure.is_shown_as_recipe();
            if unshrunk || case == failure.case {
                break;
            }
            let limit = inquiry.trial.options.limit;
            let outcome = inquiry.trial.runner.fresh(slice::from_ref(&case), limit)?;
            if outcome.reply.verdict(&case) == verdict {
                smallest = Failure::new(case, outcome, Context::Alone);
                break;
            }
        }
        inquiry.question(&cases[passed..]);
        if inquiry.trial.options.stop.load(Ordering::Relaxed) {
            return Err(Error::Interrupted);
        }
        smallest.behaves_like = inquiry.suspects.likeliest();
        smallest.shrunk_from = (smallest.case.len() < failure.case.len()).then_some(original);
        Ok(smallest)
    }
}

struct Inquiry<'a, 'b> {
    trial: &'a mut Trial<'b>,
    suspects: Suspects,
    verdict: Verdict,
    shared: bool,
}

impl Inquiry<'_, '_> {
    fn minimize(&mut self, mut case: Case) -> Case {
        case = self.shrink(case);
        if case.len() > SMALL {
            // Where no cut keeps the failure, some quite different small grid may still show it.
            case = self.hunt().unwrap_or_else(|| {
                let deadline = self.deadline();
                wander(case, |candidate| self.fails(candidate, deadline))
            });
            case = self.shrink(case);
        }
        case
    }

    fn shrink(&mut self, case: Case) -> Case {
        let deadline = self.deadline();
        shrink(case, |candidate| self.fails(candidate, deadline))
    }

    fn hunt(&mut self) -> Option<Case> {
        let deadline = self.deadline();
        let (seed, depth) = (self.trial.options.seed, self.trial.depth);
        // The largest of the small grids have the most ways to go wrong.
        let of_seed = |nth| small_cases(seed.wrapping_add(nth), depth).into_iter().rev();
        for case in (1..=HUNTS).flat_map(of_seed) {
            if self.fails(&case, deadline)? {
                return Some(case);
            }
        }
        None
    }

    /// Tries a spread of the remaining cases, so that no likeness rests on a few tiny grids.
    fn question(&mut self, cases: &[Case]) {
        let deadline = self.deadline();
        let modest: Vec<_> = cases.iter().filter(|case| case.len() <= 100).collect();
        // A stride that wraps round reaches every size early, in case time runs out.
        for nth in 0..QUESTIONS.min(modest.len()) {
            let case = modest[nth * 1009 % modest.len()];
            if self.suspects.could_learn_from(case) && self.fails(case, deadline).is_none() {
                break;
            }
        }
    }

    fn deadline(&self) -> Instant {
        let step = (self.trial.options.limit / 3).clamp(STEP, 100 * STEP);
        // A command starts anew for every grid.
        Instant::now() + if self.trial.is_file { step } else { 6 * step }
    }

    /// Whether `case` fails in the same way. `None` once there is no going on: the time is up,
    /// or the solution can no longer be run.
    fn fails(&mut self, case: &Case, deadline: Instant) -> Option<bool> {
        let left = deadline.checked_duration_since(Instant::now())?;
        let (cases, limit) = (slice::from_ref(case), self.trial.options.limit.min(left));
        let outcome = if self.shared {
            self.trial.runner.share(cases, limit).ok()?.remove(0)
        } else {
            self.trial.runner.fresh(cases, limit).ok()?
        };
        if outcome.reply != Reply::TimeOut {
            self.suspects.observe(case, &outcome.reply);
        }
        let fails = outcome.reply.verdict(case) == self.verdict;
        if fails {
            (self.trial.progress)(Progress::Shrinking { cells: case.len() });
        }
        Some(fails)
    }
}
