//! `show` for a terminal or a text file.

mod map;
mod tables;

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use dungeon_core::Grid;
pub(super) use map::write_map;

use super::MAX_LISTED_CELLS;
use super::panels::Panels;
use crate::heat::{NEUTRAL, Shade};
use crate::{Error, title, walk};

/// Where text goes. The default is a file: no size and no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The terminal's columns and lines.
    pub size: Option<(usize, usize)>,
    /// Whether to use ANSI colours.
    pub color: bool,
}

impl Screen {
    /// The columns and lines to lay text out for.
    fn room(self) -> (usize, usize) {
        self.size.unwrap_or((100, 50))
    }

    fn paint(self, style: Style, text: &str) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// Writes a paragraph, wrapped on a terminal.
    fn say(self, out: &mut impl Write, style: Style, text: &str) -> io::Result<()> {
        self.wrap(text).iter().try_for_each(|line| writeln!(out, "{}", self.paint(style, line)))
    }

    fn wrap(self, text: &str) -> Vec<std::borrow::Cow<'_, str>> {
        textwrap::wrap(text, self.size.map_or(usize::MAX, |(columns, _)| columns))
    }
}

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const LOWEST: Style = colors(231, 162).bold();

/// Sets both colours, so that a light theme and a dark one look alike.
const fn colors(text: u8, background: u8) -> Style {
    Color::Ansi256(Ansi256Color(text))
        .on_default()
        .bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

fn heat_style(shade: Shade) -> Style {
    colors(if shade.dark { 231 } else { 16 }, shade.xterm)
}

/// The route is a dark channel through the heat, whose shade moves to the digits.
fn route_style(shade: Shade) -> Style {
    if shade.dark { heat_style(shade) } else { colors(shade.xterm, 233) }.bold()
}

/// Writes the grid, its needs and the health along the route as aligned tables, side by side where
/// they fit. If one table would not fit on the screen, or has more than [`MAX_LISTED_CELLS`], it
/// writes an overview that does fit.
///
/// ```
/// use dungeon_core::Grid;
/// use dungeon_view::show::{self, Screen};
///
/// let mut out = Vec::new();
/// show::text(&mut out, "", Grid::from_rows(&[[-3, 5]]), Screen::default())?;
/// assert!(String::from_utf8(out)?.contains("Least starting health: 4."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn text(out: &mut impl Write, name: &str, grid: Grid, screen: Screen) -> Result<(), Error> {
    let heading = title::plain(name, grid);
    if grid.cells().len() > MAX_LISTED_CELLS {
        return write_map(out, &heading, grid, screen);
    }
    let panels = Panels::new(grid)?;
    let Some(lines) = tables::lay_out(&panels, screen) else {
        return write_map(out, &heading, grid, screen);
    };
    screen.say(out, BOLD, &heading)?;
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out)?;
    let (route, lowest) = (screen.paint(route_style(NEUTRAL), "[ ]"), screen.paint(LOWEST, "* *"));
    screen.say(out, PLAIN, &format!("{route} the route   {lowest} lowest health"))?;
    screen.say(out, PLAIN, &panels.walk.route_sentence())?;
    Ok(screen.say(out, BOLD, &walk::verdict(panels.walk.start, panels.walk.lowest))?)
}
