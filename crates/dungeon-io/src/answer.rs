//! Answers and routes, as lines of text or of JSON.

use std::io::{self, Write};

use dungeon_core::{Grid, Move, replay};

use crate::escape;
use crate::speller::Speller;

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
        moves: impl Iterator<Item = Move>,
    ) -> io::Result<()> {
        let prefix = self.prefix.as_bytes();
        let mut letters = Vec::new();
        letters.try_reserve_exact(grid.rows() + grid.cols())?;
        letters.extend(moves.map(|step| step.letter() as u8));
        self.begin(out, Answer { rows: grid.rows(), cols: grid.cols(), min_health })?;
        if self.json {
            return [b",\"route\":\"", &letters[..], b"\"}\n"]
                .iter()
                .try_for_each(|part| out.write_all(part));
        }
        for part in [b"\n", prefix, b"route: ", &letters, b"\n", prefix, b"health: "] {
            out.write_all(part)?;
        }
        let mut speller = Speller::new(letters.len() + 2);
        speller.push(min_health.cast_signed(), b" -> ", out)?;
        let moves =
            letters.iter().map(|&letter| if letter == b'D' { Move::Down } else { Move::Right });
        for visit in replay(grid, min_health, moves) {
            // From the least start, health never passes what a route's cells can add up to.
            speller.push(
                visit.health as i64,
                if visit.at == grid.goal() { b"\n" } else { b" " },
                out,
            )?;
        }
        speller.flush(out)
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
