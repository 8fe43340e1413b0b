use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use dungeon_core::{Grid, brute, cross_check, memo, rolling, route, table, try_min_health};
use dungeon_io::{Answer, AnswerWriter, Input};

use crate::input::{Reading, Source};
use crate::output;

/// Print the least starting health for each grid
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route
  dungeon solve --json levels/*.csv")]
pub struct Args {
    /// A file, - for standard input, or the grid itself
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    reading: Reading,
    /// The solver to use
    #[arg(long, value_enum, default_value_t = Solver::Fast)]
    solver: Solver,
    /// Also print the moves, and the health after each step
    #[arg(long)]
    route: bool,
    /// Print one JSON object for each grid
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Solver {
    /// Vectors, 16 rows at a time
    Fast,
    /// Bottom-up, with the whole table
    Table,
    /// Bottom-up, with one row
    Rolling,
    /// Top-down and memoized
    Memo,
    /// Every path, for small grids
    Brute,
    /// Cross-check all solvers, and exit with 1 if they disagree
    All,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    ensure!(
        !(args.route && args.solver == Solver::Brute),
        "brute gives no route; choose another --solver"
    );
    let mut inputs: Vec<_> = args.inputs.iter().map(|input| Some(input.as_os_str())).collect();
    if inputs.is_empty() {
        inputs.push(None);
    }
    let mut code = 0;
    output::print(|out| {
        for &input in &inputs {
            let source = Source::new(input)?;
            let writer = match args.json {
                true => AnswerWriter::json(&source.name()),
                false => AnswerWriter::text((inputs.len() > 1).then(|| source.name()).as_deref()),
            };
            match source.open(args.reading.from, |input| solve(args, input, &writer, out)) {
                Err(error) if !output::is_closed_pipe(&error) => {
                    out.flush()?;
                    code = output::report(&error).max(code);
                }
                result => result?,
            }
        }
        Ok(())
    })?;
    Ok(ExitCode::from(code))
}

fn solve(args: &Args, input: Input, writer: &AnswerWriter, out: &mut dyn Write) -> Result<()> {
    if args.solver == Solver::Fast && !args.route {
        return input.solve(|answer| Ok(writer.write(out, answer)?));
    }
    input.read(|grid| {
        let route = args.route.then(|| route(grid)).transpose()?;
        let min_health = match &route {
            Some(route) if args.solver == Solver::Fast => route.min_health(),
            _ => min_health(args.solver, grid)?,
        };
        match route {
            Some(route) => writer.write_route(out, grid, min_health, route.moves())?,
            None => {
                writer.write(out, Answer { rows: grid.rows(), cols: grid.cols(), min_health })?;
            }
        }
        Ok(())
    })
}

fn min_health(solver: Solver, grid: Grid) -> Result<u64> {
    Ok(match solver {
        Solver::Fast => try_min_health(grid)?,
        Solver::Table => table::solve(grid)?.min_health(),
        Solver::Rolling => rolling::solve(grid)?,
        Solver::Memo => memo::solve(grid)?,
        Solver::Brute => brute::solve(grid)?,
        Solver::All => cross_check(grid)?,
    })
}
