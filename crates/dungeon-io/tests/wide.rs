//! Long rows, most of whose numbers the general reader takes all at once.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::common::read;

/// What is before the rows, before a row's cells, between them, after them, and after the rows.
const LAYOUTS: [[&str; 5]; 12] = [
    ["# made by a script\n", "", " ", "\n", ""],
    ["The level:\n", "  ", "   ", "  # a row\n", ""],
    ["The level:\n", "", ",", ",\n", ""],
    ["The level:\n", "", "; ", "\r\n", ""],
    ["The level:\n", "", "\t", "\n", "That is all.\n"],
    ["The level:\n", "\"a, b\",", ",", "\n", ""],
    ["The level:\n", "| ", " | ", " |\n", ""],
    ["dungeon = [", "[", ", ", "],\n", "]"],
    ["dungeon = [", "[\n ", ",\n ", ",\n],", "]"],
    ["int dungeon[][N] = {", "{", ",", "}, // a row\n", "};"],
    ["dungeon = (", "(", ", ", "), ", ")"],
    ["The level: [", "[ ", " ", "]\n ", "]"],
];

fn text([start, before, between, after, end]: [&str; 5], rows: &[Vec<String>]) -> String {
    let rows = rows.iter().map(|row| format!("{before}{}{after}", row.join(between)));
    format!("{start}{}{end}", rows.collect::<String>())
}

fn grid(rng: &mut Xoshiro256PlusPlus) -> Vec<Vec<String>> {
    let (cols, shift) = (rng.random_range(30..90), rng.random_range(0..28));
    (0..3)
        .map(|_| (0..cols).map(|_| (rng.random::<i32>() >> shift).to_string()).collect())
        .collect()
}

#[test]
fn every_cell_is_read_whatever_stands_among_the_plain_ones() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    for layout in LAYOUTS {
        for spelling in ["7", "+7", "7.0", "7e0", "\"7\""] {
            let mut rows = grid(&mut rng);
            let col = rng.random_range(0..rows[1].len());
            rows[1][col] = "7".into();
            let json: Vec<_> = rows.iter().map(|row| row.join(",")).collect();
            rows[1][col] = spelling.into();
            let got = read(text(layout, &rows), None);
            let got = got.split(" (").next().unwrap();
            assert_eq!(got, format!("[[{}]]", json.join("],[")), "{layout:?} {spelling}");
        }
    }
}

#[test]
fn a_bad_cell_is_named_wherever_it_is() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    for layout in LAYOUTS {
        let rows = grid(&mut rng);
        for col in [1, 20, rows[1].len() - 2, rows[1].len() - 1] {
            for bad in ["2.5", "3000000000", "4x"] {
                let mut rows = rows.clone();
                rows[1][col] = bad.into();
                let got = read(text(layout, &rows), None);
                assert!(got.starts_with("error") && got.contains(bad), "{layout:?} {bad}: {got}");
            }
        }
    }
}

#[test]
fn a_missing_cell_makes_a_row_short() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    for layout in LAYOUTS {
        let mut rows = grid(&mut rng);
        rows[1].pop();
        let got = read(text(layout, &rows), None);
        let counts = format!("{} cells", rows[1].len());
        assert!(got.starts_with("error") && got.contains(&counts), "{layout:?}: {got}");
    }
}

#[test]
fn thousands_without_quotes_are_noticed_at_the_end_of_a_row() {
    let row = "12,".repeat(40);
    let got = read(format!("The level:\n{row}1,050\n{row}3,4\n"), None);
    assert!(got.starts_with("error 2:") && got.contains("050"), "{got}");
}
