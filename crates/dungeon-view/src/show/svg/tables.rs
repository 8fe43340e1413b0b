//! The three panels as a picture.

use std::io::{self, Write};

use dungeon_core::{Move, Pos};

use super::{HEAD, caption, diamond, label, swatch};
use crate::heat::{COOL, INK, LEVELS, NEUTRAL, WARM};
use crate::show::panels::{Mark, Panel, Panels};

const CELL_HEIGHT: usize = 46;
/// The space between cells, which holds the route's arrows.
const GAP: usize = 12;
/// The room for a panel's row numbers.
const LEFT: usize = 22;
/// The room for a panel's caption and column numbers.
const TOP: usize = 48;
const GUTTER: usize = 28;
const MIN_PANEL_WIDTH: usize = 200;
const LEGEND: (usize, usize) = (640, 40);

pub(super) struct Layout<'a> {
    panels: &'a Panels,
    cell_width: usize,
    /// From one panel to the next.
    stride: (usize, usize),
    /// The size of all three.
    extent: (usize, usize),
}

impl<'a> Layout<'a> {
    /// Puts the panels in a row or in a column, whichever comes out larger on a 16:9 slide.
    pub fn new(panels: &'a Panels) -> Self {
        let digits = panels.panels.iter().map(Panel::digits).fold(0, usize::max);
        let cell_width = (digits * 12 + 14).max(CELL_HEIGHT);
        let width = (LEFT + panels.cols * (cell_width + GAP) - GAP).max(MIN_PANEL_WIDTH);
        let height = TOP + panels.rows * (CELL_HEIGHT + GAP) - GAP;
        let in_row = ((width + GUTTER, 0), (3 * width + 2 * GUTTER, height));
        let in_column = ((0, height + GUTTER), (width, 3 * height + 2 * GUTTER));
        let slide = |(width, height): (usize, usize)| {
            (width.max(LEGEND.0) * 9).max((HEAD + height + LEGEND.1) * 16)
        };
        let (stride, extent) =
            if slide(in_row.1) <= slide(in_column.1) { in_row } else { in_column };
        Self { panels, cell_width, stride, extent }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.extent.0.max(LEGEND.0), self.extent.1 + LEGEND.1)
    }

    pub fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        for (nth, panel) in self.panels.panels.iter().enumerate() {
            let (x, y) = (nth * self.stride.0, nth * self.stride.1);
            writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
            caption(out, 0, 16, panel.title)?;
            self.draw_cells(out, panel)?;
            self.draw_route(out)?;
            writeln!(out, "</g>")?;
        }
        legend(out, self.size().1)
    }

    fn corner(&self, at: Pos) -> (usize, usize) {
        (LEFT + at.col * (self.cell_width + GAP), TOP + at.row * (CELL_HEIGHT + GAP))
    }

    fn draw_cells(&self, out: &mut impl Write, panel: &Panel) -> io::Result<()> {
        let Panels { rows, cols, .. } = *self.panels;
        let width = self.cell_width;
        for col in 0..cols {
            label(out, (self.corner(Pos { row: 0, col }).0 + width / 2, TOP - 9), "middle", col)?;
        }
        for row in 0..rows {
            label(out, (LEFT - 8, self.corner(Pos { row, col: 0 }).1 + 28), "end", row)?;
        }
        writeln!(out, r#"<g font-size="19" text-anchor="middle">"#)?;
        for at in (0..rows).flat_map(|row| (0..cols).map(move |col| Pos { row, col })) {
            let ((x, y), entry) = (self.corner(at), self.panels.entry(panel, at));
            let shade = entry.map_or(NEUTRAL, |entry| entry.shade);
            let (outline, weight) = match self.panels.mark(at) {
                Mark::Off => (String::new(), ""),
                _ => (format!(r#" stroke="{INK}" stroke-width="3""#), r#" font-weight="bold""#),
            };
            write!(
                out,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}" rx="7" fill="{}"{outline}/>"#,
                shade.fill
            )?;
            if let Some(entry) = entry {
                let (x, y, ink) = (x + width / 2, y + 30, shade.ink());
                write!(
                    out,
                    r#"<text x="{x}" y="{y}" fill="{ink}"{weight}>{}</text>"#,
                    entry.number
                )?;
            }
            writeln!(out)?;
        }
        writeln!(out, "</g>")
    }

    fn draw_route(&self, out: &mut impl Write) -> io::Result<()> {
        let walk = &self.panels.walk;
        for (stop, &step) in walk.stops.iter().zip(&walk.moves) {
            let (x, y) = self.corner(stop.at);
            match step {
                Move::Right => arrow(out, x + self.cell_width, y + CELL_HEIGHT / 2, step)?,
                Move::Down => arrow(out, x + self.cell_width / 2, y + CELL_HEIGHT, step)?,
            }
        }
        let (x, y) = self.corner(walk.lowest.at);
        diamond(out, x + self.cell_width - 2, y + 2)
    }
}

/// An arrowhead whose base is centred on the point.
fn arrow(out: &mut impl Write, x: usize, y: usize, step: Move) -> io::Result<()> {
    let outline = match step {
        Move::Right => "m0-8 11 8-11 8z",
        Move::Down => "m-8 0 8 11 8-11z",
    };
    writeln!(out, r#"<path d="M{x} {y}{outline}"/>"#)
}

fn legend(out: &mut impl Write, y: usize) -> io::Result<()> {
    writeln!(
        out,
        r#"<rect x="1" y="{}" width="18" height="18" rx="4" fill="none" stroke="{INK}" stroke-width="3"/>"#,
        y - 14
    )?;
    arrow(out, 19, y - 5, Move::Right)?;
    label(out, (36, y), "start", "route")?;
    diamond(out, 98, y - 5)?;
    label(out, (112, y), "start", "lowest health")?;
    for (x, ramp, meaning) in [(218, WARM, "more damage or need"), (460, COOL, "more health")] {
        for (level, shade) in ramp.into_iter().enumerate() {
            swatch(out, x + level * 11, y, 11, shade)?;
        }
        label(out, (x + LEVELS * 11 + 7, y), "start", meaning)?;
    }
    Ok(())
}
