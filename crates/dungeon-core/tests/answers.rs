//! Grids with known answers, the limits of each solver, and grids that the fuzzer found.

use dungeon_core::Move::{Down, Right};
use dungeon_core::*;

fn parse(json: &str) -> (Vec<i32>, usize) {
    let rows: Vec<Vec<i32>> = serde_json::from_str(json).unwrap();
    (rows.concat(), rows[0].len())
}

#[track_caller]
fn check(cells: &[i32], cols: usize, answer: u64) {
    assert_eq!(cross_check(Grid::new(cells, cols).unwrap()), Ok(answer));
}

#[test]
fn tables() {
    let cases = [
        ("example", "[[-2,-3,3],[-5,-10,1],[10,30,-5]]", 7, "RRDD"),
        ("one_cell", "[[-5]]", 6, ""),
        ("one_row", "[[-1000,-1000,0]]", 2001, "RR"),
        ("one_column", "[[3],[-7],[20],[-1]]", 5, "DDD"),
        ("all_healing", "[[1,2],[3,4]]", 1, "RD"),
        ("all_damage", "[[-1,-2,-3],[-4,-5,-6]]", 13, "RRD"),
        ("ties", "[[0,-1,0],[-1,0,-1],[0,-1,0]]", 3, "RRDD"),
        ("forward_trap", "[[1,-3,3],[0,-2,0],[-3,-3,-3]]", 3, "RRDD"),
        ("extremes", "[[-2147483648,2147483647],[-2147483648,-2147483648]]", 2147483650, "RD"),
    ];
    for (name, json, answer, moves) in cases {
        let (cells, cols) = parse(json);
        check(&cells, cols, answer);
        let grid = Grid::new(&cells, cols).unwrap();
        assert_eq!(route(grid).unwrap().to_string(), moves, "{name}");
        insta::assert_snapshot!(name, table::solve(grid).unwrap(), json);
    }
}

#[test]
fn a_table_knows_its_shape_and_prints_with_no_margin() {
    let table = table::solve(Grid::from_rows(&[[-9, 0, 5], [0, 0, 0]])).unwrap();
    assert_eq!((table.rows(), table.cols(), table.needs()), (2, 3, &[10, 1, 1, 1, 1, 1][..]));
    assert_eq!(table.to_string(), "10   1   1\n 1   1   1");
}

#[test]
fn large_answers_and_deep_grids() {
    check(&[-2_000_000_000; 2], 2, 4_000_000_001);
    check(&[-1000; 200 * 200], 200, 399_001);
    check(&vec![-1; 1_000_000], 1_000_000, 1_000_001);
    for rows in [8, 9] {
        check(&vec![-1; rows << 17], 1 << 17, (rows + (1 << 17)) as u64);
    }
    check(&vec![i32::MIN; 1_000_000], 1, 1 + 1_000_000 * (1 << 31));
}

/// A band's needs end just under, at and over the most that 32 bits hold.
#[test]
fn needs_at_the_edge_of_32_bits() {
    let (rows, cols, damage) = (17, 20, (1 << 27) - 1);
    for last in [13, 14, 15, 16] {
        let mut cells = vec![-damage; rows * cols];
        cells[(rows - 1) * cols..].fill(0);
        cells[rows * cols - 1] = -last;
        check(&cells, cols, 16 * damage as u64 + last as u64 + 1);
    }
}

#[test]
fn grids_that_the_fuzzer_found() {
    let lines: Vec<_> = include_str!("regressions.jsonl").lines().collect();
    assert!(!lines.is_empty());
    for line in lines {
        let (cells, cols) = parse(line);
        assert_eq!(cross_check(Grid::new(&cells, cols).unwrap()).err(), None, "{line}");
    }
}

#[test]
fn a_grid_is_a_rectangle_of_cells() {
    assert_eq!(Grid::<i8>::new(&[], 1), Err(Error::Empty));
    assert_eq!(Grid::new(&[1], 0), Err(Error::Empty));
    assert_eq!(Grid::new(&[1, 2, 3], 2), Err(Error::Ragged { cells: 3, cols: 2 }));
    assert_eq!(Pos { row: 1, col: 2 }.to_string(), "(1,2)");
}

#[test]
fn lent_memory_must_be_long_enough_and_may_be_dirty() {
    let grid = Grid::from_rows(&[[-1i16; 70]; 30]);
    let too_small = |needed| Some(Error::ScratchTooSmall { needed, lent: needed - 1 });
    let mut scratch = [u64::MAX; route_scratch_len(30, 70)];
    assert_eq!(scratch.len(), 104);
    assert_eq!(route_in(grid, &mut scratch[1..]).err(), too_small(104));
    assert_eq!(route_in(grid, &mut scratch).unwrap().to_string(), "R".repeat(69) + &"D".repeat(29));
    for solve in [min_health_in, rolling::solve_in] {
        assert_eq!(solve(grid, &mut scratch[..69]).err(), too_small(70));
        assert_eq!(solve(grid, &mut scratch[..70]), Ok(100));
    }
    assert_eq!(
        dungeon_core::scratch(usize::MAX / 8),
        Err(Error::OutOfMemory { bytes: usize::MAX - 7 })
    );
}

#[test]
fn a_sweep_takes_rows_of_its_own_width() {
    assert_eq!(Sweep::new(0, &mut []).err(), Some(Error::Empty));
    let mut scratch = [0; 2];
    let mut sweep = Sweep::new(2, &mut scratch).unwrap();
    assert!(sweep.push(Grid::from_rows(&[[1, 2, 3]])).is_err());
    assert!(sweep.needs().is_empty());
}

#[test]
fn the_brute_force_has_a_limit_but_no_depth() {
    let solve =
        |rows: usize, cols| brute::solve(Grid::new(&vec![-1i8; rows * cols], cols).unwrap());
    assert_eq!(solve(13, 13), Ok(26));
    assert_eq!(solve(1, 1_000_000), Ok(1_000_001));
    assert_eq!(solve(1_000_000, 1), Ok(1_000_001));
    assert_eq!(solve(1, 100_000_000), Ok(100_000_001));
    for (rows, cols) in [(14, 14), (2, 10_000), (300, 300)] {
        assert_eq!(solve(rows, cols), Err(Error::TooManyPaths));
    }
}

#[test]
fn a_replay_ends_at_death_or_at_the_edge() {
    let grid = Grid::from_rows(&[[5, -9], [-1, 0]]);
    let walk = |start, moves: &[Move]| -> Vec<i128> {
        replay(grid, start, moves.iter().copied()).map(|visit| visit.health).collect()
    };
    assert_eq!(walk(1, &[Down, Right]), [6, 5, 5]);
    assert_eq!(walk(4, &[Right, Down]), [9, 0]);
    assert_eq!(walk(0, &[Down, Right]), [0]);
    assert_eq!(walk(1, &[Down, Down]), [6, 5]);
    assert_eq!(walk(u64::MAX, &[]), [i128::from(u64::MAX) + 5]);
}

#[test]
fn solvers_report_their_steps() {
    let grid = Grid::from_rows(&[[-1, 5], [-2, -3]]);
    let at = |row, col| Pos { row, col };
    let fill = |at, right, down, need| Step::Fill { at, cell: grid.get(at), right, down, need };
    let goal = fill(at(1, 1), None, None, 4);
    let left = fill(at(1, 0), Some(4), None, 6);
    let top = fill(at(0, 1), None, Some(4), 1);
    let start = fill(at(0, 0), Some(1), Some(6), 2);

    let mut steps = [Vec::new(), Vec::new(), Vec::new()];
    table::trace(grid, |step| steps[0].push(step)).unwrap();
    rolling::trace(grid, |step| steps[1].push(step)).unwrap();
    memo::trace(grid, |step| steps[2].push(step)).unwrap();
    assert_eq!(steps[0], [goal, left, top, start]);
    assert_eq!(steps[1], steps[0]);
    let call = |row, col| Step::Call { at: at(row, col) };
    let hit = Step::Hit { at: at(1, 1), need: 4 };
    assert_eq!(
        steps[2],
        [call(0, 0), call(1, 0), call(1, 1), goal, left, call(0, 1), hit, top, start]
    );
}
