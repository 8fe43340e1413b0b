//! Which grids the judge tries. All are within the classic limits.

use std::collections::HashSet;

use super::dice::Dice;
use super::{Kind, MAX_CELL, MAX_SIDE, Recipe, SMALL};
use crate::{Case, MISTAKES, Mistake};

type Range = (i32, i32);
type Shape = (usize, usize);

pub(super) const WIDE: Range = (-MAX_CELL, MAX_CELL);
pub(super) const DAMAGE: Range = (-MAX_CELL, 0);

/// The best route about breaks even, so its lowest point may lie anywhere. With more healing than
/// this, the first few cells decide the answer and a mistake in the rest goes unseen.
pub(super) const EVEN: Range = (-MAX_CELL, 250);

const RANGES: [Range; 10] =
    [(-1, 1), (-2, 2), (-3, 1), (-5, 5), (-9, 6), (-30, 20), (-100, 100), WIDE, EVEN, DAMAGE];

/// How many grids to try. Both depths have every kind, every bound and the same large grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Thousands, for cases that share a process.
    Full,
    /// Hundreds, for a program that starts anew for each.
    Brief,
}

/// The grids for a seed, smallest first, none twice.
pub fn cases(seed: u64, depth: Depth) -> Vec<Case> {
    let mut plan = Plan::new(seed, depth);
    plan.tiny();
    plan.small();
    plan.every_shape();
    plan.route_through_every_cell();
    plan.thin();
    plan.medium();
    plan.ladders();
    plan.maximal();
    plan.finish()
}

/// Only grids small enough to work through by hand.
pub(crate) fn small_cases(seed: u64, depth: Depth) -> Vec<Case> {
    let mut plan = Plan::new(seed, depth);
    plan.tiny();
    plan.small();
    plan.cases.retain(|case| case.len() <= SMALL);
    plan.finish()
}

struct Plan {
    dice: Dice,
    depth: Depth,
    cases: Vec<Case>,
}

impl Plan {
    fn new(seed: u64, depth: Depth) -> Self {
        Self { dice: Dice::new(seed), depth, cases: Vec::new() }
    }

    fn finish(mut self) -> Vec<Case> {
        self.cases.sort_by_key(Case::len);
        let mut seen = HashSet::new();
        self.cases.retain(|case| seen.insert(case.fingerprint()));
        self.cases
    }

    fn amount(&self, full: usize, brief: usize) -> usize {
        if self.depth == Depth::Full { full } else { brief }
    }

    fn add(&mut self, kind: Kind, shape: Shape, range: Range) {
        let seed = self.dice.below(1 << 30);
        self.aim(kind, shape, range, seed);
    }

    /// Adds a grid whose seed picks `target`: the cell to cross, or the route that wins.
    fn aim(&mut self, kind: Kind, (rows, cols): Shape, (min, max): Range, target: usize) {
        let seed = target as u64 + (2 * rows * cols * self.dice.below(1000)) as u64;
        self.push(Recipe { kind, rows, cols, min, max, seed });
    }

    fn push(&mut self, recipe: Recipe) {
        self.cases.push(recipe.case().expect("the plan has no empty shape or range"));
    }

    fn add_any(&mut self, shape: Shape) {
        use Kind::*;
        let kind =
            self.dice.pick(&[Uniform, Uniform, Uniform, Uniform, Uniform, Ties, Hill, Valley]);
        let range = self.dice.pick(&RANGES);
        self.add(kind, shape, range);
    }

    /// Every grid of a few cells and a few values, where off-by-one mistakes live.
    fn tiny(&mut self) {
        let all = [
            (1, &[0, 1, -1, 2, -2, 5, -5, MAX_CELL, -MAX_CELL][..]),
            (2, &[0, 1, -1]),
            (self.amount(2, 0), &[0, 1, -1, 2, -2, MAX_CELL, -MAX_CELL]),
            (self.amount(4, 0), &[0, 1, -1, -2]),
        ];
        for (most, values) in all {
            for (rows, cols) in shapes(most).filter(|(rows, cols)| rows * cols <= most) {
                let len = (rows * cols) as u32;
                for nth in 0..values.len().pow(len) {
                    let digit = |place| values[nth / values.len().pow(place) % values.len()];
                    self.cases.push(Case::new((0..len).map(digit).collect(), cols));
                }
            }
        }
    }

    /// Many grids that need next to no shrinking.
    fn small(&mut self) {
        for shape @ (rows, cols) in shapes(SMALL).filter(|(rows, cols)| rows * cols <= SMALL) {
            self.add(Kind::Worst, shape, WIDE);
            let has_choices = rows > 1 && cols > 1;
            for _ in 0..if has_choices { self.amount(200, 10) } else { self.amount(15, 1) } {
                self.add_any(shape);
            }
        }
        // Chance seldom builds these traps. Blurred, they also catch the known mistakes' relatives:
        // those that break a tie another way, or keep the route that another last blow would need.
        for trap in MISTAKES.iter().map(Mistake::smallest) {
            for trap in [trap.transposed(), trap] {
                let copies = if (5..=SMALL).contains(&trap.len()) { self.amount(20, 3) } else { 0 };
                for blow in [1, 0, 3].into_iter().cycle().take(copies) {
                    let blur = |cell: &i32| cell * 40 + self.dice.between(-6, 6);
                    let mut cells: Vec<_> = trap.cells().iter().map(blur).collect();
                    cells[trap.len() - 1] *= blow;
                    self.cases.push(Case::new(cells, trap.cols()));
                }
                self.cases.push(trap);
            }
        }
    }

    fn every_shape(&mut self) {
        for shape @ (rows, cols) in shapes(self.amount(12, 6)) {
            self.add(Kind::Uniform, shape, EVEN);
            for _ in 0..self.amount(6, 1) {
                self.add_any(shape);
            }
            if self.depth == Depth::Full {
                self.add(Kind::Worst, shape, WIDE);
                self.add(Kind::Uniform, shape, (0, 0));
                self.add(Kind::Uniform, shape, (1, 9));
                self.add(Kind::Detour, shape, WIDE);
            }
            if rows.min(cols) >= 3 {
                for _ in 0..self.amount(3, 1) {
                    self.add(Kind::Tradeoff, shape, WIDE);
                }
            }
        }
    }

    fn route_through_every_cell(&mut self) {
        for shape @ (rows, cols) in shapes(self.amount(8, 4)).filter(|&(r, c)| r > 1 && c > 1) {
            for cell in 0..rows * cols {
                let range = self.dice.pick(&[(-1, 0), (-9, 0), DAMAGE]);
                self.aim(Kind::Route, shape, range, cell);
            }
        }
    }

    /// Every length of side, and the longest in every kind.
    fn thin(&mut self) {
        let both_ways = |long, short| [(short, long), (long, short)];
        for long in (SMALL + 1..=MAX_SIDE).step_by(self.amount(1, 29)) {
            for shape in both_ways(long, 1 + self.dice.below(3)) {
                let range = self.dice.pick(&[(-9, 3), EVEN, DAMAGE]);
                self.add(Kind::Uniform, shape, range);
            }
        }
        for short in [1, 2, 5].into_iter().take(self.amount(3, 2)) {
            for shape in both_ways(MAX_SIDE, short) {
                for kind in Kind::ALL {
                    self.add(kind, shape, WIDE);
                }
                self.along_the_edges(Kind::Route, shape);
            }
        }
    }

    /// Most are just past the small shapes. A few are much larger.
    fn medium(&mut self) {
        for (count, least, most) in [(self.amount(12, 2), 7, 30), (self.amount(2, 1), 30, 90)] {
            for _ in 0..count {
                for kind in [Kind::Route, Kind::Route, Kind::Detour, Kind::Tradeoff, Kind::Hill] {
                    let shape = self.shape(least, most);
                    self.add(kind, shape, WIDE);
                }
                for range in [(-3, 1), EVEN] {
                    let shape = self.shape(least, most);
                    self.add(Kind::Uniform, shape, range);
                }
            }
        }
        for shape in [(17, 17), (20, 35), (35, 20)] {
            self.add(Kind::Worst, shape, WIDE);
            self.along_the_edges(Kind::Route, shape);
            self.along_the_edges(Kind::Detour, shape);
        }
    }

    fn ladders(&mut self) {
        for shape in [(3, 12), (3, 40), (3, MAX_SIDE), (MAX_SIDE, 4), (15, MAX_SIDE)] {
            for _ in 0..self.amount(8, 2) {
                self.add(Kind::Ladder, shape, WIDE);
            }
        }
        // The winner is lost whether a forward DP keeps the richest, both ends or the shallowest.
        for seed in [2, 660, 1317] {
            let (kind, (min, max)) = (Kind::Ladder, WIDE);
            self.push(Recipe { kind, rows: MAX_SIDE, cols: MAX_SIDE, min, max, seed });
        }
    }

    /// These cost most of the time, so each has a job of its own.
    fn maximal(&mut self) {
        let full = (MAX_SIDE, MAX_SIDE);
        self.add(Kind::Uniform, full, (MAX_CELL, MAX_CELL));
        self.add(Kind::Uniform, (MAX_SIDE - 1, MAX_SIDE), WIDE);
        self.add(Kind::Uniform, (MAX_SIDE, MAX_SIDE - 1), (-3, 1));
        self.add(Kind::Hill, full, WIDE);
        self.add(Kind::Route, full, WIDE);
        self.along_the_edges(Kind::Route, full);
        self.along_the_edges(Kind::Detour, full);
        self.aim(Kind::Tradeoff, full, WIDE, MAX_SIDE / 2);
        // Healing at the start lifts the health on the way above the answer, and near the largest.
        let heal_first = |row, col| if row + col < 3 { MAX_CELL } else { -MAX_CELL };
        self.cases.push(Case::from_fn(MAX_SIDE, MAX_SIDE, heal_first));
        // A slow solution meets the last ones first. These leave a search the least to prune.
        self.add(Kind::Uniform, full, (0, 0));
        self.add(Kind::Worst, full, WIDE);
        self.add(Kind::Uniform, full, EVEN);
        self.add(Kind::Uniform, full, DAMAGE);
    }

    fn along_the_edges(&mut self, kind: Kind, shape @ (rows, cols): Shape) {
        for corner in [cols - 1, (rows - 1) * cols] {
            self.aim(kind, shape, WIDE, corner);
        }
    }

    fn shape(&mut self, least: usize, most: usize) -> Shape {
        let mut side = || least + self.dice.below(most - least + 1);
        (side(), side())
    }
}

fn shapes(longest: usize) -> impl Iterator<Item = Shape> {
    (1..=longest).flat_map(move |rows| (1..=longest).map(move |cols| (rows, cols)))
}
