use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use dungeon_core::{Grid, try_min_health};

use crate::{Answer, Error, npy, text};

/// A family of ways to write a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    /// JSON, JSON Lines, and nested list literals from code.
    Brackets,
    /// A line for each row: CSV, TSV, Markdown or spaces.
    Rows,
    /// `Rows` whose first line is a header, whatever it holds.
    Headed,
    /// `rows cols` and then the cells, with or without a leading count of cases.
    Sized,
    /// NumPy's binary format.
    Npy,
}

impl Grammar {
    /// Each grammar with its name.
    pub const NAMED: [(&str, Self); 5] = [
        ("brackets", Self::Brackets),
        ("rows", Self::Rows),
        ("headed", Self::Headed),
        ("sized", Self::Sized),
        ("npy", Self::Npy),
    ];
}

/// Something to tell the user while an input is read.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// This many more bytes have been read.
    Read(u64),
    /// A grid is about to be handed over.
    Grid,
    /// One line on what was passed over: a title, a header or labels.
    Note(&'a str),
}

/// How text is cut up and shared out. It changes the speed, never the result.
#[derive(Clone, Copy, Debug)]
pub struct Buffering {
    /// The bytes in a chunk.
    pub chunk_len: usize,
    /// The threads that scan chunks beside the caller's. `None` suits the machine.
    pub workers: Option<usize>,
}

/// A source of grids, and how to read it.
pub struct Input<'a> {
    source: Source<'a>,
    /// The grammar to read by. `None` recognises it from the content.
    pub grammar: Option<Grammar>,
    /// Hears of progress, and of what was passed over.
    pub listener: &'a dyn Fn(Event),
    /// How text is cut up and shared out.
    pub buffering: Buffering,
}

enum Source<'a> {
    Seekable { file: File, len: u64 },
    Stream(Box<dyn Read + 'a>),
}

/// Takes a grid, and says whether to read on.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Grid) -> bool;

impl<'a> Input<'a> {
    /// Opens a file. One named `*.in` is read as [`Grammar::Sized`].
    pub fn open(path: &Path) -> io::Result<Self> {
        let is_judge_input = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        let input = match metadata.len() {
            len @ 1.. if metadata.is_file() => Self::new(Source::Seekable { file, len }),
            _ => Self::stream(file),
        };
        Ok(Self { grammar: is_judge_input.then_some(Grammar::Sized), ..input })
    }

    /// Reads from a pipe, a slice of bytes or any other reader. It needs no buffering.
    pub fn stream(reader: impl Read + 'a) -> Self {
        Self::new(Source::Stream(Box::new(reader)))
    }

    fn new(source: Source<'a>) -> Self {
        let buffering = Buffering { chunk_len: 1 << 17, workers: None };
        Self { source, grammar: None, listener: &|_| {}, buffering }
    }

    /// The length in bytes, if it is known.
    pub fn byte_len(&self) -> Option<u64> {
        match self.source {
            Source::Seekable { len, .. } => Some(len),
            Source::Stream(_) => None,
        }
    }

    /// Lends each grid to `each` in turn, and stops at the first error of either.
    pub fn read<E: From<Error>>(
        self,
        mut each: impl FnMut(Grid) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut outcome, listener) = (Ok(()), self.listener);
        let read = self.read_into(&mut |grid| {
            listener(Event::Grid);
            outcome = each(grid);
            outcome.is_ok()
        });
        outcome.and(read.map_err(E::from))
    }

    /// Gives each grid's answer to `each`. A seekable `.npy` file is never in memory whole.
    pub fn solve<E: From<Error>>(
        mut self,
        mut each: impl FnMut(Answer) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Source::Seekable { file, len } = &mut self.source {
            let is_npy = is_npy(self.grammar, &magic(&mut *file)?);
            file.rewind().map_err(Error::from)?;
            if is_npy {
                return each(npy::solve(file, *len, self.listener)?);
            }
        }
        self.read(|grid| {
            let min_health = try_min_health(grid).map_err(Error::from)?;
            each(Answer { rows: grid.rows(), cols: grid.cols(), min_health })
        })
    }

    fn read_into(self, sink: Sink) -> Result<(), Error> {
        let len = self.byte_len();
        let reader = match self.source {
            Source::Seekable { file, .. } => Box::new(file),
            Source::Stream(reader) => reader,
        };
        let mut reader = Counted { reader, listener: self.listener };
        let magic = magic(&mut reader)?;
        let reader = &mut magic.as_slice().chain(reader);
        if is_npy(self.grammar, &magic) {
            npy::read(reader, len, sink)
        } else {
            text::read(reader, len, self.grammar, self.buffering, self.listener, sink)
        }
    }
}

fn magic(reader: impl Read) -> Result<Vec<u8>, Error> {
    let mut magic = Vec::new();
    reader.take(npy::MAGIC.len() as u64).read_to_end(&mut magic)?;
    Ok(magic)
}

fn is_npy(grammar: Option<Grammar>, magic: &[u8]) -> bool {
    grammar.map_or(magic == npy::MAGIC, |grammar| grammar == Grammar::Npy)
}

struct Counted<'a, R> {
    reader: R,
    listener: &'a dyn Fn(Event),
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&count| (self.listener)(Event::Read(count as u64)))
    }
}
