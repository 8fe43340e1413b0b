use anyhow::Result;
use dungeon_view::show::{self, Screen};

/// Show a grid, the health needed in each cell, and the route
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon show '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon show level.csv -o level.svg")]
pub struct Args {
    #[command(flatten)]
    view: crate::view::Viewing,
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
    Svg,
}

pub fn run(args: &Args) -> Result<()> {
    let format = args.view.format(args.to)?;
    let mut screen = Screen::default();
    if args.view.destination.file().is_none() {
        let size = console::Term::stdout().size_checked();
        screen.size = size.map(|(lines, columns)| (columns.into(), lines.into()));
        screen.color = anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi;
    }
    args.view.write(format == Format::Svg, |out, name, grid| match format {
        Format::Text => show::text(out, name, grid, screen),
        Format::Markdown => show::markdown(out, name, grid),
        Format::Svg => show::svg(out, name, grid),
    })
}
