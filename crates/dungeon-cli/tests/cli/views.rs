//! `show` and `explain` as a user runs them. What they draw is tested in `dungeon-view`.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const EXAMPLE: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

/// A folder with `one.json`, `two.json`, `wide.json` and `bad.json`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let dir = TempDir::new().unwrap();
        let (two, wide) = (format!("{EXAMPLE}\n[[-9]]\n"), format!("{:?}", [[-1; 33]]));
        for (name, text) in [("one", EXAMPLE), ("two", &two), ("wide", &wide), ("bad", "[[1,x]]")] {
            fs::write(dir.path().join(format!("{name}.json")), text).unwrap();
        }
        Self(dir)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
        command.args(line.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command
    }

    /// The standard output of a command that must succeed.
    fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn refuses(&self, line: &str, reason: &str) {
        let output = self.command(line).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(reason), "{line}: {output:?}");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn doc(name: &str) -> String {
    fs::read_to_string(format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_example_picture_is_current() {
    let drawn = Folder::new().run(&format!("show {EXAMPLE} --to svg"));
    assert!(drawn == doc("example.svg"), "run: dungeon show '{EXAMPLE}' -o docs/example.svg");
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    for verb in ["show", "explain --solver rolling"] {
        let printed = Folder::new().run(&format!("{verb} {EXAMPLE}"));
        let block = format!("$ dungeon {verb} '{EXAMPLE}'\n{printed}```");
        assert!(doc("views.md").contains(&block), "docs/views.md lacks:\n{block}");
    }
}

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
    fs::write(folder.0.path().join("kept"), "notes").unwrap();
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
    fs::write(folder.0.path().join("many.json"), format!("{EXAMPLE}\n").repeat(5000)).unwrap();
    let mut command = folder.command("show many.json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
