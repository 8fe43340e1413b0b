//! The mistakes that people are known to make, each with a grid that breaks it.

mod backward;
mod forward;
mod suspects;

use std::fmt;

use dungeon_core::{Grid, Move, min_health};

use crate::Case;
use backward::{clamp_at_zero, low_bound, narrow, no_clamp, square_only, to_leave};
use forward::{Pair, Rank, Tie, greedy, one_pair, two_pairs};
pub(crate) use suspects::Suspects;

/// A wrong way to solve the problem.
#[derive(Debug)]
pub struct Mistake {
    /// A short name for programs and file lists.
    pub id: &'static str,
    /// Completes "It behaves like ...".
    pub name: &'static str,
    /// Why it fails.
    pub why: &'static str,
    smallest: &'static [&'static [i32]],
    model: Model,
}

#[derive(Debug)]
enum Model {
    /// The ways that people write it, the usual one first.
    Spellings(&'static [fn(Grid) -> i64]),
    /// The same, for one that on some grids reads outside them.
    Partial(&'static [fn(Grid) -> Option<i64>]),
    /// A forward DP with one pair a cell, and the ways that people choose that pair.
    Ranked(&'static [Rank]),
    /// It hangs on a number that is too small, such as this one.
    Limit(i64, &'static [fn(Grid, i64) -> i64]),
}

/// What a time-out on a large grid most often means.
pub(crate) const EXPONENTIAL: &str = "A search that tries every route takes exponential time: a \
    20x20 grid has 35 billion. What the knight needs from a cell on does not depend on how he got \
    there, so work it out once for each cell and keep it.";

/// Every known mistake that gives wrong answers.
pub static MISTAKES: [Mistake; 14] = [
    Mistake {
        id: "forward-one-pair",
        name: "a forward DP with one (lowest, sum) pair a cell",
        why: "It keeps the route with the shallowest dip so far, but one that dipped deeper may \
              carry the health that a later blow calls for. Work back from the goal instead.",
        smallest: &[&[0, -1, 2, 0], &[0, 0, 1, -3]],
        model: Model::Ranked(&[
            |pair, cell| (pair.enter(cell).dip(), pair.sum),
            |pair, cell| (pair.enter(cell).dip(), 0),
            |pair, _| (pair.dip(), pair.sum),
            |pair, _| (pair.dip(), 0),
            |pair, cell| (pair.enter(cell).lowest, pair.sum),
            |pair, cell| (pair.enter(cell).lowest, 0),
            |pair, _| (pair.lowest, pair.sum),
            |pair, _| (pair.lowest, 0),
        ]),
    },
    Mistake {
        id: "forward-two-tables",
        name: "a forward DP with two tables, for the shallowest route and the richest",
        why: "The route that wins may be neither the shallowest nor the richest, and only the \
              cells still ahead can tell. Work back from the goal instead.",
        smallest: &[&[-4, -4, 4, 5], &[4, -5, 5, -4], &[-3, -1, 1, -5]],
        model: Model::Spellings(&[
            |grid| two_pairs(grid, Pair::dip),
            |grid| two_pairs(grid, |pair| pair.lowest),
        ]),
    },
    Mistake {
        id: "forward-mixed-tables",
        name: "a forward DP with one table of best dips and one of best sums",
        why: "The best dip and the best sum may belong to different routes, and the knight can \
              walk only one.",
        smallest: &[&[0, -1, 2], &[0, 0, -1]],
        model: Model::Spellings(&[forward::mixed_tables]),
    },
    Mistake {
        id: "richest-path",
        name: "taking the route with the richest sum",
        why: "The health to start with depends on a route's lowest point, not on its total. A \
              poorer route may never dip as low.",
        smallest: &[&[0, -1, 2], &[0, 0, 0]],
        model: Model::Ranked(&[|pair, _| (pair.sum, 0), |pair, _| (pair.sum, pair.lowest)]),
    },
    Mistake {
        id: "final-sum",
        name: "looking at the final sum alone",
        why: "The knight must be alive in every cell, not just the last: healing comes too late \
              once he is dead. Clamp each cell's need to 1, not only the answer.",
        smallest: &[&[-1, 1]],
        model: Model::Spellings(&[forward::final_sum]),
    },
    Mistake {
        id: "recurrence-forward",
        name: "the right recurrence run forward",
        why: "A cell's need comes from the cells after it. Filled from the start, the table solves \
              the walk from the goal back to the entrance.",
        smallest: &[&[1, -1]],
        model: Model::Spellings(&[forward::recurrence]),
    },
    Mistake {
        id: "greedy",
        name: "a greedy step to the better neighbour",
        why: "The better neighbour may lead only to worse cells. Compare what the rest of the walk \
              needs from each neighbour, not their values.",
        smallest: &[&[0, -1, 0], &[0, -2, 0]],
        model: Model::Spellings(&[
            |grid| greedy(grid, Move::Right),
            |grid| greedy(grid, Move::Down),
        ]),
    },
    Mistake {
        id: "last-cell-ignored",
        name: "ignoring the last cell",
        why: "The goal hurts like any other cell, so the knight may need more than 1 to enter it.",
        smallest: &[&[-1]],
        model: Model::Spellings(&[backward::last_cell_ignored]),
    },
    Mistake {
        id: "clamp-missing",
        name: "the recurrence without its max(1, ...)",
        why: "A need below 1 lets later healing pay for earlier damage, which the knight does not \
              live to collect.",
        smallest: &[&[1]],
        model: Model::Spellings(&[
            |grid| no_clamp(grid, to_leave(grid)),
            |grid| no_clamp(grid, to_leave(grid).max(1)),
            |grid| no_clamp(grid, to_leave(grid).max(1)).max(1),
        ]),
    },
    Mistake {
        id: "clamp-at-zero",
        name: "clamping the need at 0",
        why: "At 0 health the knight is dead. He needs at least 1 before and after every cell.",
        smallest: &[&[1]],
        model: Model::Spellings(&[
            |grid| clamp_at_zero(grid, to_leave(grid)),
            |grid| clamp_at_zero(grid, to_leave(grid)).max(1),
            |grid| clamp_at_zero(grid, to_leave(grid).max(1)),
            |grid| clamp_at_zero(grid, to_leave(grid).max(1)).max(1),
            |grid| clamp_at_zero(grid, to_leave(grid) - 1),
            |grid| clamp_at_zero(grid, to_leave(grid) - 1).max(1),
        ]),
    },
    Mistake {
        id: "low-search-bound",
        name: "a binary search whose upper bound is too small",
        why: "A route crosses up to 399 cells of -1000, so the answer can reach 399001.",
        smallest: &[&[-1000, -1000]],
        model: Model::Limit(
            2000,
            &[
                |grid, bound| low_bound(grid, bound).unwrap_or(bound),
                |grid, bound| low_bound(grid, bound).unwrap_or(-1),
                |grid, bound| low_bound(grid, bound).unwrap_or(0),
                |grid, bound| low_bound(grid, bound).unwrap_or(i32::MAX.into()),
            ],
        ),
    },
    Mistake {
        id: "low-wall",
        name: "a wall value that is too small",
        why: "Needs along the edge can reach 200001. Once one passes the value that stands for \
              \"outside the grid\", walking through the wall looks cheaper.",
        smallest: &[&[0, -1000]],
        model: Model::Limit(1000, &[backward::low_wall]),
    },
    Mistake {
        id: "square-only",
        name: "taking the grid for a square",
        why: "Rows and columns may differ in number, and it uses one count for both.",
        smallest: &[&[0, -1]],
        model: Model::Partial(&[
            |grid| square_only(grid, grid.rows()),
            |grid| square_only(grid, grid.cols()),
        ]),
    },
    Mistake {
        id: "16-bit",
        name: "keeping needs in 16 bits",
        why: "A cell fits in 16 bits, but a need can reach 399001, and wraps round.",
        smallest: &[&[-1000; 33]],
        model: Model::Spellings(&[
            |grid| narrow(grid, |need| (need.max(1) as i16).into()),
            |grid| narrow(grid, |need| (need as i16).max(1).into()),
            |grid| narrow(grid, |need| (need.max(1) as u16).into()),
            |grid| (min_health(grid) as i16).into(),
        ]),
    },
];

/// One way to make a mistake. It gives no answer where it would read outside the grid.
type Variant = Box<dyn Fn(Grid) -> Option<i64>>;

impl Mistake {
    /// Its answer, as it is usually written, or `None` where it would read outside the grid.
    pub fn solve(&self, grid: Grid) -> Option<i64> {
        self.variants(&[])[0](grid)
    }

    /// A grid that breaks it, with as few cells as any.
    pub fn smallest(&self) -> Case {
        Case::new(self.smallest.concat(), self.smallest[0].len())
    }

    /// Whether `case` breaks it, however it is written.
    pub fn is_caught_by(&self, case: &Case) -> bool {
        let right = Some(case.answer() as i64);
        self.variants(&[]).iter().all(|solve| solve(case.grid()) != right)
    }

    /// The usual way first. One that hangs on a number is also tried with each of `limits`.
    fn variants(&self, limits: &[i64]) -> Vec<Variant> {
        fn boxed(solve: impl Fn(Grid) -> Option<i64> + 'static) -> Variant {
            Box::new(solve)
        }
        match self.model {
            Model::Spellings(all) => {
                all.iter().map(|solve| boxed(|grid| Some(solve(grid)))).collect()
            }
            Model::Partial(all) => all.iter().map(boxed).collect(),
            Model::Ranked(all) => {
                let with = |rank, tie| boxed(move |grid| Some(one_pair(grid, rank, tie)));
                all.iter()
                    .flat_map(|&rank| [with(rank, Tie::Above), with(rank, Tie::Left)])
                    .collect()
            }
            Model::Limit(usual, all) => {
                let with = |&limit: &i64| {
                    all.iter().map(move |solve| boxed(move |grid| Some(solve(grid, limit))))
                };
                [usual].iter().chain(limits).flat_map(with).collect()
            }
        }
    }
}

/// Prints every known mistake, with why it fails and a smallest grid that shows it.
#[derive(Clone, Copy, Debug)]
pub struct Catalogue;

impl fmt::Display for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for mistake @ Mistake { id, name, why, model, .. } in &MISTAKES {
            let case = mistake.smallest();
            let got = mistake.solve(case.grid()).map_or("nothing".into(), |got| got.to_string());
            writeln!(f, "{id}: {name}\n{}", crate::report::paragraph(why, "  "))?;
            write!(f, "  {case} needs {}, and it says {got}", case.answer())?;
            if let Model::Limit(usual, _) = model {
                write!(f, " when that value is {usual}")?;
            }
            writeln!(f, "\n")?;
        }
        writeln!(
            f,
            "exponential: trying every route\n{}",
            crate::report::paragraph(EXPONENTIAL, "  ")
        )?;
        writeln!(f, "  `dungeon gen --kind worst --rows 20 --cols 20` runs it out of time")
    }
}
