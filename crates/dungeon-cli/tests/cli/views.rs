//! `show` and `explain` as a user runs them. What they draw is tested in `dungeon-view`.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::common::{EXAMPLE, Folder};

#[test]
fn the_extension_chooses_the_format_unless_to_does() {
    let folder = Folder::new();
    for (verb, file, start) in [
        ("show", "a.SVG", "<svg "),
        ("show", "a.md", "## `one.json`: 3x3"),
        ("show", "a.txt", "one.json: 3x3"),
        ("show", "a", "one.json: 3x3"),
        ("show --to svg", "b.md", "<svg "),
        ("explain", "a.html", "<!doctype html>"),
        ("explain", "a.markdown", "## `one.json`: 3x3"),
    ] {
        assert_eq!(folder.run(&format!("{verb} one.json -o {file}")), "");
        assert!(folder.read(file).starts_with(start), "{verb} {file}");
    }
    folder.refuses("show one.json -o a.png", "--to");
    folder.refuses("explain one.json -o a.svg", "--to");
}

#[test]
fn several_grids_are_each_shown_or_refused() {
    let folder = Folder::new();
    for verb in ["show", "explain", "show --to markdown", "explain --to markdown"] {
        let shown = folder.run(&format!("{verb} two.json"));
        let (first, second) = shown.split_once("two.json, grid 2").unwrap();
        assert!(first.contains("starting health: 7.") && second.contains("starting health: 10."));
    }
    folder.refuses("show two.json --to svg", "holds one grid");
    folder.refuses("explain two.json --to html", "holds one grid");
}

#[test]
fn a_failure_leaves_the_output_file_whole() {
    let folder = Folder::new();
    folder.write("kept", "notes");
    folder.refuses("show bad.json -o kept", "bad.json");
    folder.refuses("show two.json --to svg -o kept", "holds one grid");
    folder.refuses("explain wide.json -o kept", "32 rows and 32 columns; use `dungeon show`");
    assert_eq!(folder.read("kept"), "notes");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 5);
}

#[test]
fn the_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.refuses("show one.json --to text -o ./one.json", "is the input");
    folder.refuses("explain one.json --to html -o one.json", "is the input");
    assert_eq!(folder.read("one.json"), EXAMPLE);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new();
    folder.write("many.json", &format!("{EXAMPLE}\n").repeat(50_000));
    for line in ["show many.json", "solve --route many.json", "convert many.json"] {
        let mut command = folder.command(line);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
