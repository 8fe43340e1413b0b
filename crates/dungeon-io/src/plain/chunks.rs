//! Cuts a text into chunks that end where a number does, from its start or from its end.

use std::fs::File;
use std::io::{self, Read};

use crate::error::Problem;
use crate::parallel::{ReadAt, in_order};
use crate::scan::chunk::Chunk;
use crate::scan::gap::{Dialect, is_token};

/// Why reading stops early. With no problem, the text is not plain.
pub type Stop = Option<Problem>;

/// A fuzzer's inputs are short, and must still cross from chunk to chunk.
#[allow(unexpected_cfgs, reason = "cargo-fuzz sets it")]
const CHUNK_LEN: usize = if cfg!(fuzzing) { 512 } else { 1 << 17 };

/// How far chunks that are read backwards overlap, so that both find the same place to meet.
const OVERLAP: usize = 256;

pub struct Chunks<'a> {
    reader: &'a mut (dyn Read + Send),
    /// What was read past the end of the last chunk.
    carry: Vec<u8>,
    pub has_ended: bool,
}

impl<'a> Chunks<'a> {
    /// Also returns the first chunk, scanned, and the dialect that it shows.
    pub fn new(reader: &'a mut (dyn Read + Send)) -> Result<(Self, Chunk, Dialect), Stop> {
        let (mut chunks, mut first) =
            (Self { reader, carry: Vec::new(), has_ended: false }, new_chunk()?);
        chunks.fill(&mut first)?;
        let dialect = Dialect::of(first.text()).ok_or(None)?;
        first.scan(dialect).ok_or(None)?;
        Ok((chunks, first, dialect))
    }

    /// Gives `each` the `first` chunk, and then all others in order.
    pub fn forwards(
        mut self,
        first: Chunk,
        dialect: Dialect,
        mut each: impl FnMut(&Chunk) -> Result<(), Stop> + Send,
    ) -> Result<(), Stop> {
        each(&first)?;
        if self.has_ended {
            return Ok(());
        }
        let mut filled = Ok(());
        let fetch = |_, chunk: &mut Chunk| {
            filled.is_ok()
                && !self.has_ended
                && self.fill(chunk).map_err(|stop| filled = Err(stop)).is_ok()
        };
        let taken = in_order(
            first,
            || new_chunk().ok(),
            fetch,
            |_, chunk| chunk.scan(dialect).ok_or(None),
            each,
        );
        // A failed read must not be lost behind a chunk that is not plain.
        filled.and(taken)
    }

    fn fill(&mut self, chunk: &mut Chunk) -> Result<(), Stop> {
        let (room, mut len) = (chunk.room(), self.carry.len());
        room[..len].copy_from_slice(&self.carry);
        while len < room.len() && !self.has_ended {
            match self.reader.read(&mut room[len..]) {
                Ok(count) => (len, self.has_ended) = (len + count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Some(error.into())),
            }
        }
        let cut = if self.has_ended {
            len
        } else {
            (1..len).rfind(|&at| ends_number(room, at)).ok_or(None)?
        };
        self.carry.clear();
        self.carry.extend_from_slice(&room[cut..len]);
        chunk.set_len(cut);
        Ok(())
    }
}

/// Gives `each` the chunks of `file` between `start`, where a number ends, and `end`, last first.
pub fn backwards(
    file: &File,
    start: u64,
    end: u64,
    dialect: Dialect,
    each: impl FnMut(&Chunk) -> Result<(), Stop> + Send,
) -> Result<(), Stop> {
    const STEP: usize = CHUNK_LEN - OVERLAP;
    let count = end.saturating_sub(start).div_ceil(STEP as u64);
    let prepare = |index, chunk: &mut Chunk| {
        // With the byte before it, which shows whether a number ends just there.
        let offset = start - 1 + (count - 1 - index as u64) * STEP as u64;
        let room = &mut chunk.room()[..(end - offset).min(CHUNK_LEN as u64) as usize];
        ReadAt(file, offset).read_exact(room).map_err(Problem::from)?;
        let last = (offset + room.len() as u64 == end).then_some(room.len());
        let cut = |from| (from..room.len()).find(|&at| ends_number(room, at)).or(last).ok_or(None);
        let (from, to) = (cut(1)?, cut(1 + STEP)?);
        room[..from].fill(b' ');
        chunk.set_len(if from < to { to } else { 0 });
        chunk.scan(dialect).ok_or(None)
    };
    in_order(new_chunk()?, || new_chunk().ok(), |index, _| (index as u64) < count, prepare, each)
}

fn new_chunk() -> Result<Chunk, Problem> {
    Chunk::with_room(CHUNK_LEN).ok_or(Problem::OutOfMemory)
}

fn ends_number(text: &[u8], at: usize) -> bool {
    is_token(text[at - 1]) && !is_token(text[at])
}
