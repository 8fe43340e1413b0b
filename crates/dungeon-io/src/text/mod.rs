//! The text grammars, and the one tokenizer under them.
//!
//! `chunks` reads ahead while other threads find the `runs` of plain integers. The `cursor` walks
//! the text once, in order. A grammar that expects a cell asks it for a run, and where none starts
//! reads a token by the general rules in `number`. Runs only save time: no result depends on them.

mod brackets;
mod chunks;
mod cursor;
mod digits;
mod number;
mod position;
mod recognise;
mod rows;
mod runs;
mod sized;

use std::io::Read;

use chunks::Chunks;
use cursor::Cursor;
use encoding_rs_io::DecodeReaderBytesBuilder;
use recognise::Sample;

use crate::cells::Cells;
use crate::input::Sink;
use crate::{Buffering, Error, Event, Grammar};

pub(crate) fn read(
    reader: &mut dyn Read,
    len: Option<u64>,
    chosen: Option<Grammar>,
    buffering: Buffering,
    listener: &dyn Fn(Event),
    sink: Sink,
) -> Result<(), Error> {
    let mut text =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
    let mut head = Vec::new();
    (&mut text).take(Sample::LEN as u64).read_to_end(&mut head)?;
    let sample = Sample::new(&head)?;
    let grammar = sample.grammar(chosen)?;

    // A short input is not worth a whole chunk's buffers.
    let chunk_len = if head.len() < Sample::LEN { head.len() + 1 } else { usize::MAX };
    let buffering = Buffering { chunk_len: chunk_len.min(buffering.chunk_len), ..buffering };
    let mut text = head.as_slice().chain(text);
    let mut cursor = Cursor::new(Chunks::new(&mut text, buffering));
    let cells = Cells::new(len.map(|len| len / 2 + 1));

    let result = match grammar {
        Grammar::Brackets => brackets::read(&mut cursor, cells, sink),
        Grammar::Sized => sized::read(&mut cursor, cells, sample.marks(None), listener, sink),
        _ => rows::read(&mut cursor, cells, &sample, chosen, listener, sink),
    };
    // A failed read looks like an early end, so it is the cause of whatever came of that.
    cursor.finish().and(result)
}
