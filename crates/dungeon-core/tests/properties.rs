//! Seeded properties, on shapes around each boundary inside the vector solver.

use dungeon_core::{Grid, cross_check, min_health};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const WIDTHS: [usize; 22] =
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 17, 18, 19, 20, 31, 32, 33, 49, 100];
const HEIGHTS: [usize; 12] = [1, 2, 3, 4, 5, 15, 16, 17, 18, 32, 33, 70];
const RANGES: [(i32, i32); 8] = [
    (-1, 1),
    (-9, 9),
    (-1000, 1000),
    (-1000, 0),
    (-(1 << 27), 1 << 27),
    (-(1 << 25), -(1 << 23)),
    (-(1 << 28), 1 << 28),
    (i32::MIN, i32::MAX),
];

fn for_each_grid(mut check: impl FnMut(Vec<i32>, usize, &mut Xoshiro256PlusPlus)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(174);
    for (low, high) in RANGES {
        for (rows, cols) in HEIGHTS.iter().flat_map(|rows| WIDTHS.map(|cols| (rows, cols))) {
            check((0..rows * cols).map(|_| rng.random_range(low..=high)).collect(), cols, &mut rng);
        }
    }
}

fn solve(cells: &[i32], cols: usize) -> u64 {
    min_health(Grid::new(cells, cols).unwrap())
}

#[test]
fn solvers_agree() {
    for_each_grid(|cells, cols, _| {
        assert_eq!(cross_check(Grid::new(&cells, cols).unwrap()).err(), None, "{cols}: {cells:?}");
    });
}

#[test]
fn solvers_agree_when_one_extreme_cell_hides_among_mild_ones() {
    for_each_grid(|mut cells, cols, rng| {
        *cells.choose_mut(rng).unwrap() = *[i32::MIN, i32::MAX, -(1 << 30)].choose(rng).unwrap();
        assert_eq!(cross_check(Grid::new(&cells, cols).unwrap()).err(), None, "{cols}: {cells:?}");
    });
}

#[test]
fn cell_types_agree() {
    for_each_grid(|cells, cols, _| {
        let bytes: Vec<i8> = cells.iter().map(|&cell| cell as i8).collect();
        let shorts: Vec<i16> = bytes.iter().map(|&cell| cell.into()).collect();
        let words: Vec<i32> = bytes.iter().map(|&cell| cell.into()).collect();
        assert_eq!(min_health(Grid::new(&bytes, cols).unwrap()), solve(&words, cols));
        assert_eq!(min_health(Grid::new(&shorts, cols).unwrap()), solve(&words, cols));
    });
}

#[test]
fn transposing_keeps_the_answer() {
    for_each_grid(|cells, cols, _| {
        let columns = (0..cols).flat_map(|col| cells[col..].iter().step_by(cols));
        let transposed: Vec<i32> = columns.copied().collect();
        assert_eq!(solve(&transposed, cells.len() / cols), solve(&cells, cols));
    });
}

#[test]
fn raising_a_cell_never_raises_the_answer() {
    for_each_grid(|mut cells, cols, rng| {
        let before = solve(&cells, cols);
        let cell = cells.choose_mut(rng).unwrap();
        *cell = rng.random_range(*cell..=i32::MAX);
        assert!(solve(&cells, cols) <= before);
    });
}
