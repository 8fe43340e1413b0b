//! Reading a text every way that it can be cut up, and comparing cells.

use std::cell::RefCell;

use dungeon_io::{Buffering, Error, Event, Format, Grammar, Input};

/// The grids as JSON with spaces between, then any note in parentheses; or the error.
pub fn outcome(input: Input) -> Result<String, Error> {
    let notes = RefCell::new(String::new());
    let listener = |event: Event| {
        if let Event::Note(note) = event {
            notes.borrow_mut().push_str(&format!(" ({note})"));
        }
    };
    let (mut input, mut json) = (input, Vec::new());
    input.listener = &listener;
    input.read(|grid| Format::Brackets.write(grid, &mut json).map_err(Error::from))?;
    Ok(String::from_utf8(json).unwrap().trim_end().replace('\n', " ") + &notes.take())
}

/// The outcome, with an error as `line:column problem`. It must not depend on the buffering.
pub fn read(bytes: impl AsRef<[u8]>, grammar: Option<Grammar>) -> String {
    let [whole, cut @ ..] = [(1 << 17, 0), (8, 0), (13, 1), (71, 2)].map(|(chunk_len, workers)| {
        let mut input = Input::stream(bytes.as_ref());
        (input.grammar, input.buffering) =
            (grammar, Buffering { chunk_len, workers: Some(workers) });
        outcome(input)
    });
    let brief = |outcome: &Result<String, Error>| match outcome {
        Ok(grids) => grids.clone(),
        Err(error) => format!("{:?} {}", error.place().map(|place| place.line), error.problem()),
    };
    for other in &cut {
        assert_eq!(brief(other), brief(&whole), "{}", String::from_utf8_lossy(bytes.as_ref()));
    }
    whole.unwrap_or_else(|error| match error.place() {
        Some(place) => format!("error {}:{} {}", place.line, place.column, error.problem()),
        None => format!("error {}", error.problem()),
    })
}

/// Each text must give just the expected grids, or an error that starts as expected.
#[track_caller]
pub fn check(grammar: Option<Grammar>, cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|&(text, expected)| (text, expected, read(text, grammar)))
        .filter(|(_, expected, got)| {
            !(got == expected || got.starts_with("error") && got.starts_with(expected))
        })
        .map(|(text, expected, got)| format!("{text:?}\n  expected {expected}\n  got      {got}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
