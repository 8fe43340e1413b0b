use anyhow::Result;
use dungeon_view::explain::{self, MAX_SIDE, Solver};

/// Go through a solver's steps with the numbers filled in, then walk the route
#[derive(clap::Args)]
#[command(after_help = format!("A grid may have up to {MAX_SIDE} rows and {MAX_SIDE} columns.\n
Examples:
  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --solver memo
  dungeon explain level.csv -o lesson.html"))]
pub struct Args {
    #[command(flatten)]
    view: crate::view::Viewing,
    /// The solver to follow
    #[arg(long, default_value = "table", value_parser = crate::named(&Solver::NAMED))]
    solver: Solver,
    /// The format to write [default: by FILE's extension, or else text]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "htm")]
    Html,
}

pub fn run(args: &Args) -> Result<()> {
    let format = args.view.format(args.to)?;
    args.view.write(format == Format::Html, |out, name, grid| match format {
        Format::Text => explain::text(out, name, grid, args.solver),
        Format::Markdown => explain::markdown(out, name, grid, args.solver),
        Format::Html => explain::html(out, name, grid, args.solver),
    })
}
