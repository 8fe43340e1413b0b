//! Results go to standard output or `-o`, and everything else to standard error.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, bail};
use dungeon_core::CheckError;
use dungeon_io::escape;

use crate::input::Source;

const BUFFER: usize = 1 << 16;

/// The exit code after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Destination {
    /// The file that `-o` names. As elsewhere, `-` is none.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// Runs `write` on that file, which must not be `input`, or else on standard output.
    pub fn write<T>(
        &self,
        input: Option<Source>,
        write: impl FnOnce(&mut dyn Write) -> Result<T>,
    ) -> Result<T> {
        match self.file() {
            Some(path) => replace(path, input, write),
            None => print(write),
        }
    }
}

/// Runs `write` on standard output.
pub fn print<T>(write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    buffered(io::stdout().lock(), write)
}

/// Runs `write` on a temporary file that then replaces the one at `path`.
fn replace<T>(
    path: &Path,
    input: Option<Source>,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let name = || escape(&path.display().to_string());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe cannot be replaced, and has nothing to lose.
        return buffered(File::options().write(true).open(path).with_context(name)?, write);
    }
    if input.is_some_and(|input| is_same_file(input, path)) {
        bail!("{} is the input; give -o another file", name());
    }
    // Following links keeps them links.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).with_context(name)?;
    let mut builder = tempfile::Builder::new();
    let create = |path: &Path| File::create_new(path);
    let file = builder
        .prefix(".dungeon")
        .make_in(path.parent().unwrap_or(&path), create)
        .with_context(name)?;
    let temporary = file.path().to_owned();
    ctrlc::set_handler(move || {
        let _ = fs::remove_file(&temporary);
        std::process::exit(INTERRUPTED.into());
    })?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions()).with_context(name)?;
    }
    let result = buffered(file.as_file(), write)?;
    file.persist(&path).map_err(|failure| failure.error).with_context(name)?;
    Ok(result)
}

fn buffered<T>(out: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn is_same_file(input: Source, path: &Path) -> bool {
    let input = match input {
        Source::Stdin => same_file::Handle::stdin(),
        Source::File(input) if input.is_file() => same_file::Handle::from_path(input),
        _ => return false,
    };
    input.is_ok_and(|input| same_file::Handle::from_path(path).is_ok_and(|output| input == output))
}

/// Prints an error, and returns the exit code for it.
pub fn report(error: &anyhow::Error) -> u8 {
    tell("error", AnsiColor::Red, &format!("{error:#}"));
    match error.downcast_ref() {
        None | Some(CheckError::Solver(_)) => 2,
        Some(_) => 1,
    }
}

pub fn note(text: &str) {
    tell("note", AnsiColor::Cyan, text);
}

fn tell(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

/// Whether the reader of our output has had enough, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
