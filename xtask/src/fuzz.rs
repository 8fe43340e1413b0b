use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const TARGETS: [&str; 2] = ["solvers", "readers"];

/// There is no unsafe code to sanitize, and without a sanitizer stable Rust will do.
const BUILD: [&str; 2] = ["--sanitizer=none", "--codegen-units=16"];

/// Run a fuzzing campaign, and keep its corpus for the next
#[derive(clap::Args)]
pub struct Campaign {
    /// The target to run [default: each in turn]
    #[arg(value_parser = TARGETS)]
    pub target: Option<String>,
    /// How long to run each target
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    pub seconds: u32,
    /// How many processes to run at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub jobs: u32,
}

impl Campaign {
    pub fn run(&self, sh: &Shell) -> Result<()> {
        if cmd!(sh, "cargo fuzz --version").quiet().ignore_stderr().read().is_err() {
            cmd!(sh, "cargo install --locked cargo-fuzz").run()?;
        }
        let chosen =
            TARGETS.iter().filter(|name| self.target.as_ref().is_none_or(|own| own == *name));
        let outcomes = chosen.map(|name| self.fuzz(sh, name)).collect::<Result<Vec<_>>>()?;
        println!("\ntarget    seconds       runs    edges   corpus  result");
        for (summary, _) in &outcomes {
            println!("{summary}");
        }
        ensure!(outcomes.iter().all(|&(_, passed)| passed), "the fuzzer found a fault; see above");
        Ok(())
    }

    /// Returns a line of the summary, and whether the target passed.
    fn fuzz(&self, sh: &Shell, name: &str) -> Result<(String, bool)> {
        cmd!(sh, "cargo fuzz build {BUILD...} {name}").run()?;
        let log = sh.create_dir("fuzz/target")?.join(format!("{name}.log"));
        println!("Fuzzing {name} for {} s. The log is fuzz/target/{name}.log", self.seconds);

        let (seconds, started) = (self.seconds.to_string(), Instant::now());
        let jobs = (self.jobs > 1).then(|| {
            [format!("-fork={}", self.jobs), "-ignore_timeouts=0".into(), "-ignore_ooms=0".into()]
        });
        let jobs = jobs.into_iter().flatten();
        // Value profiles steer toward equal operands, which is where off-by-one faults hide.
        let flags = ["-use_value_profile=1", "-timeout=10", "-max_len=2048", "-len_control=0"];
        let run = cmd!(
            sh,
            "cargo fuzz run {BUILD...} {name} -- {flags...} {jobs...} -max_total_time={seconds}"
        );
        let passed = Command::from(run).stderr(File::create(&log)?).status()?.success();
        let elapsed = started.elapsed().as_secs();

        let log = String::from_utf8_lossy(&fs::read(log)?).into_owned();
        if !passed {
            let artifact = log.lines().find_map(|line| line.split_once("Test unit written to "));
            let (_, artifact) = artifact.with_context(|| log.clone())?;
            report(sh, name, Path::new(artifact))?;
        }
        let status = log.lines().rfind(|line| line.starts_with('#') && line.contains("cov: "));
        let figure =
            |label| word_after(status.unwrap_or(""), label).unwrap_or("0").trim_end_matches(':');
        let (runs, edges) = (figure("#"), figure("cov: "));
        let corpus = sh.read_dir(format!("fuzz/corpus/{name}"))?.len();
        let result = if passed { "no fault" } else { "FAULT" };
        Ok((format!("{name:9} {elapsed:7} {runs:>10} {edges:>8} {corpus:8}  {result}"), passed))
    }
}

/// Shrinks a failure, and prints it as input for `dungeon`.
fn report(sh: &Shell, name: &str, artifact: &Path) -> Result<()> {
    println!("\nA fault. The fuzzer's input is {}", artifact.display());
    let example = ["--manifest-path=fuzz/Cargo.toml", "--example=report"];
    Ok(cmd!(sh, "cargo run --quiet {example...} -- {name} {artifact}").quiet().run()?)
}

fn word_after<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    text.split_once(label)?.1.split_whitespace().next()
}
