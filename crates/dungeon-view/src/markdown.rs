//! Markdown tables that are also aligned as plain text.

use std::io::{self, Write};

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Writes `rows`, the first of which is the header.
pub(crate) fn table(out: &mut impl Write, align: Align, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |col: usize| rows.iter().map(|row| row[col].chars().count()).fold(3, usize::max);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    for (index, row) in rows.iter().enumerate() {
        for (text, &width) in row.iter().zip(&widths) {
            match align {
                Align::Left => write!(out, "| {text:<width$} ")?,
                Align::Right => write!(out, "| {text:>width$} ")?,
            }
        }
        writeln!(out, "|")?;
        if index == 0 {
            for &width in &widths {
                match align {
                    Align::Left => write!(out, "| {:-<width$} ", "")?,
                    Align::Right => write!(out, "| {:->width$} ", ":")?,
                }
            }
            writeln!(out, "|")?;
        }
    }
    Ok(())
}
