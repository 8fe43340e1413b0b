//! The help and the docs say what the command does.

use std::fs;

use crate::common::{EXAMPLE, Folder};

fn doc(path: &str) -> String {
    fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each `$ dungeon` line of a console block, with the lines that follow it.
fn commands(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let commands = blocks.flat_map(|block| block.split("$ dungeon ").skip(1));
    commands.map(|command| command.split_once('\n').unwrap()).collect()
}

#[test]
fn the_docs_show_what_the_commands_print() {
    for path in ["README.md", "docs/formats.md", "docs/views.md"] {
        let (page, folder) = (doc(path), Folder::new());
        assert!(!commands(&page).is_empty(), "{path}");
        for (line, shown) in commands(&page) {
            // These need Python, and have a test of their own.
            if !line.starts_with("judge") {
                assert_eq!(folder.transcript(line).1, shown, "{path}: dungeon {line}");
            }
        }
    }
}

#[test]
fn the_first_command_of_the_readme_prints_7() {
    assert!(doc("README.md").contains(&format!("cargo run --release -- solve '{EXAMPLE}'")));
    assert_eq!(Folder::new().run(&format!("solve {EXAMPLE}")), "7\n");
}

#[test]
#[ignore = "needs python3"]
fn the_readme_shows_what_the_judge_prints() {
    let (page, folder) = (doc("README.md"), Folder::new());
    let solution = page.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    folder.write("solution.py", solution);
    let (line, shown) =
        commands(&page).into_iter().find(|(line, _)| line.starts_with("judge")).unwrap();
    assert_eq!(folder.transcript(line), (1, shown.to_owned()));
}

#[test]
fn the_example_picture_is_current() {
    let drawn = Folder::new().run(&format!("show {EXAMPLE} --to svg"));
    assert!(drawn == doc("docs/example.svg"), "run: dungeon show '{EXAMPLE}' -o docs/example.svg");
}

#[test]
fn every_verb_has_help_with_an_example() {
    let folder = Folder::new();
    let mut all = folder.run("--help");
    let listed = all
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    for verb in listed.filter(|verb| *verb != "help").map(str::to_owned).collect::<Vec<_>>() {
        let help = folder.run(&format!("{verb} --help"));
        let (_, examples) = help.split_once("\nExample").unwrap();
        assert!(examples.contains(&format!("dungeon {verb}")), "{verb}");
        all += &format!("\n$ dungeon {verb} --help\n{help}");
    }
    insta::assert_snapshot!(all.replace("dungeon.exe", "dungeon"));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Folder::new().run(&format!("completions {shell}")).contains("solver"), "{shell}");
    }
}
