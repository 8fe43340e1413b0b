//! A small set of tests for a problem setter.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::{fmt, iter};

use dungeon_core::Grid;
use dungeon_io::Format;

use super::plan::{DAMAGE, EVEN, WIDE};
use super::{Kind, MAX_CELL, MAX_SIDE, Recipe};
use crate::{Case, Error, MISTAKES};

/// Tests that reach every classic bound and catch every known mistake. It prints as which test
/// catches which.
#[derive(Clone, Debug)]
pub struct Suite(Vec<(String, Case)>);

impl Suite {
    /// The tests for a seed, smallest first.
    pub fn new(seed: u64) -> Self {
        let grid = |kind, (rows, cols), (min, max), seed| {
            Recipe { kind, rows, cols, min, max, seed }.case().expect("no empty shape or range")
        };
        let (n, full) = (MAX_SIDE, (MAX_SIDE, MAX_SIDE));
        // The seed's remainder aims a grid, and the rest of it varies the cells.
        let aimed = |target: usize| (seed % (1 << 32)) * (2 * n * n) as u64 + target as u64;
        let example = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]);
        let mut tests = vec![
            ("one-cell-zero", Case::new(vec![0], 1)),
            ("one-cell-least", Case::new(vec![-MAX_CELL], 1)),
            ("one-cell-most", Case::new(vec![MAX_CELL], 1)),
            ("example", example.into()),
            ("ties", grid(Kind::Ties, (6, 9), (-2, 0), seed)),
            ("valley", grid(Kind::Valley, (30, 20), WIDE, seed)),
            ("one-row", grid(Kind::Uniform, (1, n), EVEN, seed)),
            ("one-column", grid(Kind::Uniform, (n, 1), EVEN, seed.wrapping_add(1))),
            ("largest-answer", grid(Kind::Worst, full, WIDE, seed)),
            ("all-zero", grid(Kind::Uniform, full, (0, 0), seed)),
            ("all-most", grid(Kind::Uniform, full, (MAX_CELL, MAX_CELL), seed)),
            ("damage", grid(Kind::Uniform, full, DAMAGE, seed)),
            ("hill", grid(Kind::Hill, full, WIDE, seed)),
            ("hidden-route", grid(Kind::Route, full, WIDE, aimed(n * n / 3))),
            ("top-edge", grid(Kind::Route, full, WIDE, aimed(n - 1))),
            ("left-edge", grid(Kind::Detour, full, WIDE, aimed(n * (n - 1)))),
            ("tradeoff", grid(Kind::Tradeoff, full, WIDE, aimed(n / 2))),
            ("ladder", grid(Kind::Ladder, full, WIDE, 660)),
        ];
        for mistake in &MISTAKES {
            // Each is shown by a grid that a contestant can work through.
            let small = |(_, case): &(_, Case)| case.len() <= n && mistake.is_caught_by(case);
            if !tests.iter().any(small) {
                let mut candidates = iter::once(mistake.smallest())
                    .chain(super::small_cases(seed, super::Depth::Full));
                tests.extend(
                    candidates
                        .find(|case| mistake.is_caught_by(case))
                        .map(|case| (mistake.id, case)),
                );
            }
        }
        tests.sort_by_key(|(_, case)| case.len());
        Self(
            iter::zip(1.., tests)
                .map(|(nth, (name, case))| (format!("{nth:02}-{name}"), case))
                .collect(),
        )
    }

    /// Each test's name and case.
    pub fn tests(&self) -> &[(String, Case)] {
        &self.0
    }

    /// Writes `NAME.in` and `NAME.ans` for each test. If any of them exists, it writes none.
    pub fn write(&self, dir: &Path) -> Result<(), Error> {
        let files = self.0.iter().flat_map(|(name, case)| {
            let answer = format!("{}\n", case.answer()).into_bytes();
            [("in", case.to_bytes(Format::Sized)), ("ans", answer)]
                .map(|(extension, bytes)| (dir.join(format!("{name}.{extension}")), bytes))
        });
        let files: Vec<_> = files.collect();
        if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            let refusal = "it exists, so nothing was written; give --suite another folder";
            return Err(Error::in_file(path)(io::Error::new(ErrorKind::AlreadyExists, refusal)));
        }
        fs::create_dir_all(dir).map_err(Error::in_file(dir))?;
        files.iter().try_for_each(|(path, bytes)| {
            let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
            written.map_err(Error::in_file(path))
        })
    }
}

impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:24} {:>7} {:>7}  catches", "test", "size", "answer")?;
        for (name, case) in &self.0 {
            let caught = MISTAKES.iter().filter(|mistake| mistake.is_caught_by(case));
            let mut ids: Vec<_> = caught.map(|mistake| mistake.id).collect();
            if case.rows().min(case.cols()) >= 20 {
                ids.push("exponential");
            }
            let size = format!("{}x{}", case.rows(), case.cols());
            let line = format!("{name:24} {size:>7} {:>7}  {}", case.answer(), ids.join(", "));
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
