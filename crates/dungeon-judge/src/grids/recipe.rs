//! Seeded grids of each kind, made a piece at a time.

use std::fmt;
use std::io::{self, Write};

use dungeon_core::Pos;
use dungeon_io::{Format, Writer};

use super::dice::Dice;
use super::tradeoff::{self, Ladder};
use crate::{Case, Error};

/// A family of grids, each aimed at a family of mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`about` describes each")]
pub enum Kind {
    Uniform,
    Ties,
    Worst,
    Hill,
    Valley,
    Route,
    Detour,
    Tradeoff,
    Ladder,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 9] = {
        use Kind::*;
        [Uniform, Ties, Worst, Hill, Valley, Route, Detour, Tradeoff, Ladder]
    };

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What its grids are like, in a line.
    pub fn about(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Uniform => ("uniform", "Every value is as likely as any other"),
            Self::Ties => ("ties", "Zeros and the two extremes, so that many routes tie"),
            Self::Worst => ("worst", "Every cell is the least value: the largest answer"),
            Self::Hill => ("hill", "Healing first, then more damage than it pays for"),
            Self::Valley => ("valley", "Damage first, then healing that comes too late"),
            Self::Route => ("route", "A single good route, hidden among worse cells"),
            Self::Detour => ("detour", "A poor-looking route to the only gap in a wall"),
            Self::Tradeoff => ("tradeoff", "Deeper dips buy richer sums, before a late blow"),
            Self::Ladder => ("ladder", "The same with many more routes, on rungs"),
        }
    }
}

/// All that decides a grid, on every platform. It prints as the command that makes the grid.
///
/// ```
/// use dungeon_judge::{Kind, Recipe};
///
/// let recipe = Recipe { kind: Kind::Worst, rows: 1, cols: 2, min: -9, max: 9, seed: 0 };
/// assert_eq!(recipe.case()?.to_string(), "[[-9,-9]]");
/// # Ok::<(), dungeon_judge::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The family.
    pub kind: Kind,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// No cell is less.
    pub min: i32,
    /// No cell is more.
    pub max: i32,
    /// Seeds the cells. A hidden route also crosses the cell with this index, wrapping round, and
    /// of the routes that trade off, this one wins.
    pub seed: u64,
}

impl Recipe {
    /// Starts on the cells, which take no memory until they are asked for.
    pub fn cells(self) -> Result<Cells, Error> {
        let Self { rows, cols, min, max, seed, .. } = self;
        if min > max {
            return Err(Error::EmptyRange { min, max });
        }
        if rows == 0 || cols == 0 {
            return Err(dungeon_core::Error::Empty.into());
        }
        if (rows as u64).saturating_add(cols as u64) - 1 > dungeon_core::MAX_ROUTE_LEN {
            return Err(dungeon_core::Error::TooLong.into());
        }
        let index = seed % (rows as u64 * cols as u64);
        let via = Pos { row: (index / cols as u64) as usize, col: (index % cols as u64) as usize };
        let ladder = Ladder::fitting(&self).filter(|_| self.kind == Kind::Ladder);
        Ok(Cells {
            ladder,
            recipe: self,
            dice: Dice::new(seed),
            at: Pos::START,
            via,
            route: (0, 0),
        })
    }

    /// The whole grid, in memory.
    pub fn case(self) -> Result<Case, Error> {
        let mut source = self.cells()?;
        let mut cells = vec![0; self.rows * self.cols];
        source.fill(&mut cells);
        Ok(Case::new(cells, self.cols).made_by(self))
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, rows, cols, min, max, seed } = self;
        write!(f, "dungeon gen --kind {} --rows {rows} --cols {cols}", kind.name())?;
        write!(f, " --min {min} --max {max} --seed {seed}")
    }
}

/// The cells of a [`Recipe`], row after row.
#[derive(Debug)]
pub struct Cells {
    recipe: Recipe,
    dice: Dice,
    at: Pos,
    /// A cell that the hidden route must cross.
    via: Pos,
    /// The columns where the hidden route enters and leaves this row.
    route: (usize, usize),
    ladder: Option<Ladder>,
}

/// The cells of this row before column `end` are drawn from `low..=high`.
pub(super) struct Run {
    pub end: usize,
    pub low: i64,
    pub high: i64,
}

impl Cells {
    /// Writes the grid a piece at a time, so that its size and shape cost no memory.
    pub fn write(mut self, format: Format, out: impl Write) -> io::Result<()> {
        let Recipe { rows, cols, .. } = self.recipe;
        let mut writer = Writer::new(out, format, rows, cols)?;
        let (mut buffer, mut left) = (vec![0; 1 << 14], rows as u64 * cols as u64);
        while left > 0 {
            let len = left.min(buffer.len() as u64);
            let piece = &mut buffer[..len as usize];
            self.fill(piece);
            writer.write(piece)?;
            left -= len;
        }
        Ok(())
    }

    /// Writes the next cells, of which there must be enough. How they are split up changes none.
    fn fill(&mut self, mut cells: &mut [i32]) {
        let Recipe { kind, rows, cols, min, max, .. } = self.recipe;
        let fit = |value: i64| value.clamp(min.into(), max.into()) as i32;
        while !cells.is_empty() {
            assert!(self.at.row < rows, "the grid has no more cells");
            if self.at.col == 0 && matches!(kind, Kind::Route | Kind::Detour) {
                self.extend_route();
            }
            let Run { end, low, high } = self.run();
            let piece;
            (piece, cells) = cells.split_at_mut(cells.len().min(end.min(cols) - self.at.col));
            match (kind, fit(low), fit(high)) {
                (_, low, high) if low == high => piece.fill(low),
                (Kind::Ties, ..) => piece.fill_with(|| self.dice.pick(&[min, fit(0), fit(0), max])),
                (_, low, high) => piece.fill_with(|| self.dice.between(low, high)),
            }
            self.at.col += piece.len();
            if self.at.col == cols {
                self.at = Pos { row: self.at.row + 1, col: 0 };
            }
        }
    }

    /// Takes the hidden route across this row: a random walk to `via`, and from there to the goal.
    fn extend_route(&mut self) {
        let (row, enter) = (self.at.row, self.route.1);
        let goal = Pos { row: self.recipe.rows - 1, col: self.recipe.cols - 1 };
        let target = if row < self.via.row { self.via } else { goal };
        let mut col = if row == self.via.row { self.via.col } else { enter };
        let downs = target.row - row;
        while col < target.col && self.dice.below(target.col - col + downs) >= downs {
            col += 1;
        }
        self.route = (enter, col);
    }

    fn run(&self) -> Run {
        let Recipe { kind, rows, cols, .. } = self.recipe;
        let (min, max) = (i64::from(self.recipe.min), i64::from(self.recipe.max));
        let zero = 0.clamp(min, max);
        let Pos { row, col } = self.at;
        let until = |end, (low, high)| Run { end, low, high };
        // Every route crosses each diagonal once. This is where one of them meets this row.
        let diagonal = |nth: usize| nth.saturating_sub(row);
        let (healing, damage) = (((zero + max) / 2, max), (min, (min + zero) / 2));
        let (turn, third) = (diagonal((rows + cols) / 3), (zero - min) / 3);
        let (enter, leave) = self.route;
        let off_route = if col < enter { enter } else { cols };
        let gap = self.via.row + self.via.col;

        match kind {
            Kind::Uniform | Kind::Ties => until(cols, (min, max)),
            Kind::Worst => until(cols, (min, min)),
            Kind::Hill if col < turn => until(turn, healing),
            Kind::Hill => until(cols, damage),
            Kind::Valley if col < turn => until(turn, damage),
            Kind::Valley => until(cols, healing),
            Kind::Route if (enter..=leave).contains(&col) => until(leave + 1, (zero - third, zero)),
            Kind::Route => until(off_route, (min, min + third)),
            Kind::Detour if (enter..=leave).contains(&col) => {
                until(leave + 1, (zero - 2, zero - 1))
            }
            Kind::Detour if row + col < gap => until(off_route.min(diagonal(gap)), (zero, zero)),
            Kind::Detour if row + col == gap => until(col + 1, (min, min)),
            Kind::Detour => until(off_route, (zero, zero)),
            Kind::Tradeoff | Kind::Ladder => match &self.ladder {
                Some(ladder) => ladder.run(&self.recipe, self.at),
                None => tradeoff::diagonal(&self.recipe, self.at),
            },
        }
    }
}
