//! Files as people save them. `inputs/expected.tsv` has the cells of each, or its fault.

use std::fmt::Write;
use std::io::{self, Read};
use std::path::Path;

use dungeon_io::Input;

use crate::common::outcome;

#[test]
fn files_give_their_cells_or_name_their_fault() {
    let mut errors = String::new();
    for line in include_str!("inputs/expected.tsv").lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        match outcome(Input::open(&Path::new("tests/inputs").join(name)).unwrap()) {
            Ok(grids) => assert_eq!(grids.split(" (").next(), Some(expected), "{name}"),
            Err(error) => {
                assert!(expected.starts_with("error"), "{name}: {error}");
                writeln!(errors, "{name}: {error}").unwrap();
            }
        }
    }
    insta::assert_snapshot!(errors);
}

#[test]
fn an_error_deep_in_a_long_line_shows_a_short_safe_excerpt() {
    let text = format!("é\r\n[[{}\x1b[2J,{}]]", "-12,".repeat(100_000), "34,".repeat(100));
    insta::assert_snapshot!(outcome(Input::stream(text.as_bytes())).unwrap_err(), @r#"
    line 2, column 400003: "\u{1b}" is not a number
      | …2,-12,-12,-12,-12,-12,-12,-12,\u{1b}[2J,34,34,34,34,34,34,34,34,3…
      |                                ^
    "#);
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    for line in ["5,6\n", "[5,6]\n"] {
        let text = line.repeat(100_000);
        let mut input = Input::stream(text.as_bytes().chain(Broken));
        input.buffering.workers = Some(0);
        let result =
            input.read(|_| -> Result<(), dungeon_io::Error> { panic!("half a grid was lent") });
        assert_eq!(result.unwrap_err().to_string(), "unplugged");
    }
}
