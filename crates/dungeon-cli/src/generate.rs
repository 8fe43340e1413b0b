use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use dungeon_judge::{DEFAULT_SEED, Kind, Recipe, Suite};

use crate::convert::Writing;
use crate::output;

/// Write a seeded grid, or a suite of tests that catches every known mistake
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Examples:
  dungeon gen --kind route --rows 5 --cols 8 --min -9 --max 9 --to rows
  dungeon gen --rows 20000 --cols 25000 -o large.npy
  dungeon gen --suite tests")]
pub struct Args {
    /// The kind of grid
    #[arg(long, default_value = "uniform", value_parser = kinds())]
    kind: Kind,
    /// The number of rows
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = side())]
    rows: usize,
    /// The number of columns
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = side())]
    cols: usize,
    /// No cell is less
    #[arg(long, value_name = "N", default_value_t = -1000)]
    min: i32,
    /// No cell is more
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max: i32,
    /// The same seed gives the same grid, on every platform
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    writing: Writing,
    /// Write NAME.in and NAME.ans for each test of the suite, and overwrite nothing
    #[arg(long, value_name = "DIR")]
    #[arg(conflicts_with_all = ["kind", "rows", "cols", "min", "max", "to", "output"])]
    suite: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let &Args { kind, rows, cols, min, max, seed, .. } = args;
    if let Some(dir) = &args.suite {
        let suite = Suite::new(seed);
        suite.write(dir)?;
        return output::print(|out| Ok(write!(out, "{suite}")?));
    }
    let cells = Recipe { kind, rows, cols, min, max, seed }.cells()?;
    let format = args.writing.format()?;
    args.writing.destination.write(None, |out| Ok(cells.write(format, out)?))
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let described = Kind::ALL.map(|kind| PossibleValue::new(kind.name()).help(kind.about()));
    PossibleValuesParser::new(described).map(|name| {
        Kind::ALL.into_iter().find(|kind| kind.name() == name).expect("clap has checked the name")
    })
}

fn side() -> RangedU64ValueParser<usize> {
    (1..=dungeon_core::MAX_ROUTE_LEN).into()
}
