//! One read of some bytes, and what must hold of it.

use arbitrary::{Result, Unstructured};
use dungeon_io::{Buffering, Error, Format, Grammar, Input, Problem};

use crate::{Level, style};

/// Few runs of plain integers fit in so short a chunk, so the general rules do most of the work.
const TINY: Buffering = Buffering { chunk_len: 8, workers: Some(0) };

#[derive(Debug)]
pub struct Reading {
    pub bytes: Vec<u8>,
    pub grammar: Option<Grammar>,
    pub buffering: Buffering,
    /// The grid as JSON, if the bytes were written from one.
    pub expected: Option<String>,
}

impl Reading {
    /// After three bytes of settings, `data` is either the input itself or steers a writer.
    pub fn new(data: &[u8]) -> Self {
        let ([mode, chunk_len, workers], rest) =
            data.split_first_chunk().map_or(([0; 3], data), |(&settings, rest)| (settings, rest));
        let workers = Some(usize::from(workers).saturating_sub(253));
        let buffering = Buffering { chunk_len: 8 + usize::from(chunk_len).pow(2) / 16, workers };
        if mode % 2 == 1
            && let Ok((bytes, grammar, json)) = Self::written(&mut Unstructured::new(rest))
        {
            let grammar = (mode % 4 == 1).then_some(grammar);
            return Self { bytes, grammar, buffering, expected: Some(json) };
        }
        let grammar = Grammar::NAMED.get(usize::from(mode / 2 % 8)).map(|&(_, grammar)| grammar);
        Self { bytes: rest.to_vec(), grammar, buffering, expected: None }
    }

    fn written(u: &mut Unstructured) -> Result<(Vec<u8>, Grammar, String)> {
        let level = Level::within(u, 6, 24)?;
        let (bytes, grammar) = style::write(u, level.grid())?;
        let mut json = Vec::new();
        Format::Brackets.write(level.grid(), &mut json).expect("memory takes any write");
        Ok((bytes, grammar, String::from_utf8_lossy(&json).into_owned()))
    }

    /// The result must not depend on how the bytes are cut up, and a written grid must read back.
    pub fn check(&self) -> Result<(), String> {
        let (got, in_tiny_chunks) = (self.read(self.buffering), self.read(TINY));
        match (&got, &in_tiny_chunks) {
            (Ok(got), Ok(other)) if got == other => {}
            (Err(_), Err(_)) => {}
            _ => return Err(format!("{got:?}, but in chunks of 8 bytes {in_tiny_chunks:?}")),
        }
        let is_doubt = |error: &Error| {
            use Problem::{HeaderOrRow, LabelsOrCells, SizeOrRow};
            self.grammar.is_none()
                && matches!(error.problem(), HeaderOrRow | LabelsOrCells | SizeOrRow)
        };
        match (&self.expected, got) {
            (Some(expected), Ok(got)) if got != *expected => {
                Err(format!("read {got}, not {expected}"))
            }
            (Some(expected), Err(error)) if !is_doubt(&error) => {
                Err(format!("refused {expected}: {error}"))
            }
            (_, Err(error))
                if error.to_string().contains(|c: char| c.is_control() && c != '\n') =>
            {
                Err(format!("a control character in {error:?}"))
            }
            _ => Ok(()),
        }
    }

    fn read(&self, buffering: Buffering) -> Result<String, Error> {
        let mut input = Input::stream(self.bytes.as_slice());
        (input.grammar, input.buffering) = (self.grammar, buffering);
        let mut json = Vec::new();
        input.read(|grid| Format::Brackets.write(grid, &mut json).map_err(Error::from))?;
        Ok(String::from_utf8_lossy(&json).into_owned())
    }
}
