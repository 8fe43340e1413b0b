//! Answers and routes, as lines of text or of JSON.

use std::io::{self, Write};

use dungeon_core::{Grid, Move, replay};

use crate::escape;

/// A grid's size and least starting health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The least starting health.
    pub min_health: u64,
}

/// Writes the answers for one input.
#[derive(Clone, Debug)]
pub struct AnswerWriter {
    json: bool,
    /// What each line starts with.
    prefix: String,
}

impl AnswerWriter {
    /// A bare number a line, after `name:` if there is one.
    pub fn text(name: Option<&str>) -> Self {
        Self { json: false, prefix: name.map_or(String::new(), |name| escape(name) + ":") }
    }

    /// An object a line, with `source`, `rows`, `cols` and `min_health`.
    pub fn json(source: &str) -> Self {
        Self { json: true, prefix: format!("{{\"source\":{},", serde_json::Value::from(source)) }
    }

    /// Writes one answer.
    pub fn write(&self, out: &mut dyn Write, answer: Answer) -> io::Result<()> {
        self.begin(out, answer)?;
        out.write_all(if self.json { b"}\n" } else { b"\n" })
    }

    /// Writes one answer with its moves and, in text, the health after each step.
    pub fn write_route(
        &self,
        out: &mut dyn Write,
        grid: Grid,
        min_health: u64,
        moves: impl Iterator<Item = Move> + Clone,
    ) -> io::Result<()> {
        let prefix = &self.prefix;
        self.begin(out, Answer { rows: grid.rows(), cols: grid.cols(), min_health })?;
        match self.json {
            true => write!(out, ",\"route\":\"")?,
            false => write!(out, "\n{prefix}route: ")?,
        }
        for step in moves.clone() {
            out.write_all(&[step.letter() as u8])?;
        }
        if self.json {
            return out.write_all(b"\"}\n");
        }
        write!(out, "\n{prefix}health: {min_health} ->")?;
        for visit in replay(grid, min_health, moves) {
            number(out, " ", visit.health)?;
        }
        out.write_all(b"\n")
    }

    fn begin(&self, out: &mut dyn Write, answer: Answer) -> io::Result<()> {
        if !self.json {
            return number(out, &self.prefix, answer.min_health);
        }
        out.write_all(self.prefix.as_bytes())?;
        number(out, "\"rows\":", answer.rows)?;
        number(out, ",\"cols\":", answer.cols)?;
        number(out, ",\"min_health\":", answer.min_health)
    }
}

fn number(out: &mut dyn Write, before: &str, number: impl itoa::Integer) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}
