use anyhow::Result;
use xshell::{Shell, cmd};

use crate::fuzz::Campaign;

/// Each workspace, and the targets in it that build for the host.
const WORKSPACES: [(&str, &str); 5] = [
    (".", "--all-targets"),
    ("fuzz", "--all-targets"),
    ("xtask/bench", "--all-targets"),
    ("examples/no-alloc", "--lib"),
    ("examples/firmware", "--bins"),
];

pub fn run(sh: &Shell, full: bool) -> Result<()> {
    sh.set_var("INSTA_UPDATE", "no");
    sh.set_var("RUSTDOCFLAGS", "--deny=warnings");

    for (dir, targets) in WORKSPACES {
        let manifest = format!("--manifest-path={dir}/Cargo.toml");
        cmd!(sh, "cargo fmt {manifest} --all --check").run()?;
        cmd!(sh, "cargo clippy {manifest} --locked --workspace {targets} -- --deny=warnings")
            .run()?;
    }
    let ignored_too = full.then_some("--include-ignored");
    cmd!(sh, "cargo test --locked --workspace -- {ignored_too...}").run()?;
    cmd!(sh, "cargo doc --locked --workspace --no-deps").run()?;

    for features in ["--features=", "--features=alloc"] {
        let core = ["--package=dungeon-core", "--no-default-features", features];
        cmd!(sh, "cargo clippy {core...} -- --deny=warnings").run()?;
    }
    // This links only if nothing in the core asks for `std` or an allocator.
    cmd!(sh, "cargo build --locked --manifest-path=examples/no-alloc/Cargo.toml").run()?;

    if full {
        lint_other_languages(sh)?;
    }
    Campaign { target: None, seconds: 10, jobs: 1 }.run(sh)
}

fn lint_other_languages(sh: &Shell) -> Result<()> {
    let strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror"];
    cmd!(sh, "cc {strict...} xtask/bench/baseline.c").run()?;
    let harness = "crates/dungeon-judge/harness";
    cmd!(sh, "g++ -std=c++2b {strict...} {harness}/harness.cpp").run()?;
    cmd!(
        sh,
        "javac -Xlint:all -Werror -d target/java {harness}/Harness.java {harness}/Solution.java"
    )
    .run()?;
    cmd!(sh, "ruff check --no-cache {harness}").run()?;
    cmd!(sh, "ruff format --no-cache --check --line-length=100 {harness}").run()?;
    cmd!(sh, "mypy --strict --cache-dir=target/mypy {harness}/harness.py").run()?;
    cmd!(sh, "npm ci --no-audit --no-fund").run()?;
    cmd!(sh, "npm run lint").run()?;
    cmd!(sh, "shellcheck .ci/run").run()?;
    cmd!(sh, "actionlint").run()?;
    Ok(())
}
