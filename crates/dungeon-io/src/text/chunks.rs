//! Reads text in chunks, ahead of the cursor, while worker threads scan them.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::position::{Position, starts_char};
use super::runs::{Dialect, PADDING, Runs};
use crate::{Buffering, Error, Problem};

/// More would wait for the one thread that reads and follows the grammar.
const MAX_WORKERS: usize = 8;

/// The most chunks read ahead, and the most waiting for one worker.
const READ_AHEAD: usize = 12;
const QUEUE: usize = 4;

/// How far back from a chunk's end a gap between tokens is looked for.
const MAX_CARRY: usize = 256;

#[derive(Default)]
pub(super) struct Chunk {
    buffer: Vec<u8>,
    len: usize,
    pub extent: Position,
    pub runs: Runs,
}

impl Chunk {
    fn with_room(len: usize) -> Option<Self> {
        let buffer = bytemuck::try_zeroed_vec(PADDING.0 + len + PADDING.1).ok()?;
        Some(Self { buffer, runs: Runs::with_room(len)?, ..Self::default() })
    }

    #[inline]
    pub fn text(&self) -> &[u8] {
        self.buffer.get(PADDING.0..PADDING.0 + self.len).unwrap_or_default()
    }

    /// The byte at `at` if it is a character as it stands. The padding after the text is not.
    #[inline(always)]
    pub fn plain_byte(&self, at: usize) -> Option<u8> {
        self.buffer
            .get(PADDING.0 + at)
            .copied()
            .filter(|&byte| byte.cast_signed() > 0 && byte != b'\r')
    }

    pub fn scan(&mut self, dialect: Dialect) {
        self.runs.scan(&self.buffer[..PADDING.0 + self.len + PADDING.1], dialect);
    }

    fn prepare(mut self, dialect: Option<Dialect>) -> Self {
        self.extent = Position::end_of(self.text());
        match dialect {
            Some(dialect) => self.scan(dialect),
            None => self.runs.dialect = None,
        }
        self
    }
}

struct Worker {
    jobs: Sender<(Chunk, Option<Dialect>)>,
    done: Receiver<Chunk>,
}

impl Worker {
    /// The thread ends when the worker is dropped.
    fn spawn() -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<(Chunk, _)>();
        let (outbox, done) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            inbox.iter().all(|(chunk, dialect)| outbox.send(chunk.prepare(dialect)).is_ok())
        })?;
        Ok(Self { jobs, done })
    }
}

enum Pending {
    Ready(Chunk),
    WithWorker(usize),
}

pub(super) struct Chunks<'a> {
    reader: &'a mut dyn Read,
    buffering: Buffering,
    /// What was read past the end of the last chunk.
    carry: Vec<u8>,
    read: usize,
    ended: bool,
    workers: Vec<Worker>,
    /// The chunks read ahead, in order, and how many of them workers have.
    pending: VecDeque<Pending>,
    lent: usize,
    spare: Vec<Chunk>,
}

impl<'a> Chunks<'a> {
    pub fn new(reader: &'a mut dyn Read, buffering: Buffering) -> Self {
        // The least holds any character; the most keeps offsets within 32 bits.
        let buffering = Buffering { chunk_len: buffering.chunk_len.clamp(8, 1 << 30), ..buffering };
        let (carry, workers, pending, spare) = Default::default();
        Self { reader, buffering, carry, read: 0, ended: false, workers, pending, lent: 0, spare }
    }

    /// The next chunk. Those read from now on are scanned in `dialect`.
    pub fn next(&mut self, dialect: Option<Dialect>) -> Result<Option<Chunk>, Error> {
        // By the second chunk the grammar knows its dialect, and the input has proved long.
        if self.read == 1 && !self.ended {
            let cores = || thread::available_parallelism().map_or(1, usize::from);
            let wanted = self.buffering.workers.unwrap_or_else(|| cores() - 1).min(MAX_WORKERS);
            self.workers = (0..wanted).map_while(|_| Worker::spawn().ok()).collect();
        }
        loop {
            let may_read = !self.ended && self.pending.len() < READ_AHEAD;
            if may_read && self.lent < QUEUE * self.workers.len() {
                let (chunk, worker) = (self.fill()?, self.read % self.workers.len());
                self.workers[worker].jobs.send((chunk, dialect)).expect("workers outlive jobs");
                self.pending.push_back(Pending::WithWorker(worker));
                self.lent += 1;
                continue;
            }
            match self.pending.pop_front() {
                Some(Pending::Ready(chunk)) => return Ok(Some(chunk)),
                Some(Pending::WithWorker(worker)) => {
                    let done = &self.workers[worker].done;
                    let scanned = || done.recv().expect("a scan does not fail");
                    if let Some(chunk) =
                        if may_read { done.try_recv().ok() } else { Some(scanned()) }
                    {
                        self.lent -= 1;
                        return Ok(Some(chunk));
                    }
                    self.pending.push_front(Pending::WithWorker(worker));
                }
                None if self.ended => return Ok(None),
                None => {}
            }
            // Rather than wait, scan one more.
            let chunk = self.fill()?.prepare(dialect);
            self.pending.push_back(Pending::Ready(chunk));
        }
    }

    /// Takes back a chunk, to use its memory again.
    pub fn recycle(&mut self, chunk: Chunk) {
        if !chunk.buffer.is_empty() {
            self.spare.push(chunk);
        }
    }

    fn fill(&mut self) -> Result<Chunk, Error> {
        let room = self.buffering.chunk_len;
        let chunk = self.spare.pop().or_else(|| Chunk::with_room(room));
        let mut chunk = chunk.ok_or(Problem::Io(io::ErrorKind::OutOfMemory.into()))?;
        let mut len = self.carry.len();
        let buffer = &mut chunk.buffer[PADDING.0..];
        buffer[..len].copy_from_slice(&self.carry);
        while len < room && !self.ended {
            match self.reader.read(&mut buffer[len..room]) {
                Ok(0) => self.ended = true,
                Ok(count) => len += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        chunk.len = if self.ended { len } else { cut(&buffer[..len]) };
        self.carry.clear();
        self.carry.extend_from_slice(&buffer[chunk.len..len]);
        buffer[chunk.len..][..PADDING.1].fill(0);
        self.read += 1;
        Ok(chunk)
    }
}

/// Where to end a chunk: after a gap if one is near, and never inside a character or a CRLF.
fn cut(text: &[u8]) -> usize {
    let near = || (1..text.len()).rev().take(MAX_CARRY);
    let after_gap = near().find(|&at| b"\n\t ,;|".contains(&text[at - 1]) && starts_char(text[at]));
    let between_chars =
        || near().find(|&at| starts_char(text[at]) && &text[at - 1..=at] != b"\r\n");
    after_gap.or_else(between_chars).unwrap_or(text.len())
}
