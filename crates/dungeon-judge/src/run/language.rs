//! The languages of LeetCode-style files. Another is one row here and one file in `harness/`.
//!
//! A harness loads the solution and writes `ready`. It then reads grids in the `sized` format and
//! writes an answer for each. Its messages are lines on standard output that start with
//! `\x1edungeon:`. It exits with 65 if the solution does not compile, and while `DUNGEON_MUTE` is
//! set it drops the solution's prints.

use std::path::Path;

pub(super) struct Language {
    name: &'static str,
    /// The first is the one that our copy of the solution gets.
    extensions: &'static [&'static str],
    /// Text that gives the language away in a file with any other extension.
    sign: &'static str,
    /// The harness's file name and text.
    pub harness: (&'static str, &'static str),
    /// Goes before the solution, on its first line.
    pub prelude: &'static str,
    /// Fits the solution to the harness, and moves none of its lines.
    pub adapt: fn(&str) -> String,
    /// Commands, split at spaces. They run beside the two files.
    pub build: Option<&'static str>,
    pub run: &'static str,
    pub install: &'static str,
}

macro_rules! harness {
    ($name:literal) => {
        ($name, include_str!(concat!("../../harness/", $name)))
    };
}

static LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py", "py3"],
        sign: "def calculateMinimumHP",
        harness: harness!("harness.py"),
        prelude: "",
        adapt: str::to_owned,
        build: None,
        run: if cfg!(windows) {
            "python -B -u -X utf8 harness.py"
        } else {
            "python3 -B -u -X utf8 harness.py"
        },
        install: "Python 3.9 or later (on Debian: apt install python3)",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
        sign: "vector<",
        harness: harness!("harness.cpp"),
        prelude: "",
        adapt: str::to_owned,
        build: Some(
            "g++ -std=c++2b -O1 -w -fmax-errors=5 -fwrapv -D_GLIBCXX_ASSERTIONS \
             -fsanitize=bounds,return -fsanitize-undefined-trap-on-error harness.cpp -o program.exe",
        ),
        run: "./program.exe",
        install: "g++ 11 or later (on Debian: apt install g++)",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        sign: "int[]",
        harness: harness!("Harness.java"),
        prelude: "package dungeon; import dungeon.Harness.*; import java.io.*; import java.math.*; \
            import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
            import java.util.function.*; import java.util.regex.*; import java.util.stream.*;",
        adapt: adapt_java,
        build: Some(
            "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 \
             -nowarn -proc:none -Xmaxerrs 5 -d . solution.java Harness.java",
        ),
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -cp . dungeon.Harness",
        install: "a JDK, 11 or later (on Debian: apt install default-jdk-headless)",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        sign: "fn calculate_minimum_hp",
        harness: harness!("harness.rs"),
        prelude: "",
        adapt: |source| format!("{source}\nadopt_solution!();\n"),
        build: Some(
            "rustc --edition=2021 -Copt-level=2 --cap-lints=allow harness.rs -o program.exe",
        ),
        run: "./program.exe",
        install: "Rust 1.80 or later (https://rustup.rs)",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        sign: "calculateMinimumHP",
        harness: harness!("harness.cjs"),
        prelude: "",
        adapt: str::to_owned,
        build: None,
        run: "node --stack-size=6000 harness.cjs",
        install: "Node.js 18 or later (on Debian: apt install nodejs)",
    },
];

impl Language {
    pub fn of(path: &Path, source: &str) -> Option<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let named = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        let signed = |language: &&Self| source.contains(language.sign);
        let plain_text = ["", "txt"].iter().any(|plain| extension.eq_ignore_ascii_case(plain))
            || !extension.to_string_lossy().chars().all(char::is_alphabetic);
        // A file such as main.go has a language of its own, whatever its text looks like.
        LANGUAGES
            .iter()
            .find(named)
            .or_else(|| LANGUAGES.iter().find(signed).filter(|_| plain_text))
    }

    pub fn file_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }
}

pub(crate) fn language_names() -> String {
    let [others @ .., last] = &LANGUAGES.each_ref().map(|language| language.name);
    format!("{} or {last}", others.join(", "))
}

/// Frees the file from its package, from JavaFX and from being named after a public class.
fn adapt_java(source: &str) -> String {
    let mut adapted = String::new();
    for line in source.split_inclusive('\n') {
        let ours = ["package ", "import javafx.util."].map(|s| line.trim_start().starts_with(s));
        adapted +=
            line.split_once(';').filter(|_| ours.contains(&true)).map_or(line, |(_, rest)| rest);
    }
    let types = ["class ", "final class ", "abstract class ", "interface ", "record ", "enum "];
    types.iter().fold(adapted, |text, kind| text.replace(&format!("public {kind}"), kind))
}
