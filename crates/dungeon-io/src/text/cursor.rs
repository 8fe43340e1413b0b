//! Walks a text once, by characters or by whole runs, and knows where it is.

use super::chunks::{Chunk, Chunks};
use super::position::Position;
use super::runs::{Dialect, Run, is_token};
use crate::{Error, MAX_TOKEN_LEN, Problem};

/// A byte offset into the whole text, kept to place an error that may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(u64);

pub(super) struct Cursor<'a> {
    chunks: Chunks<'a>,
    chunk: Chunk,
    /// The offset into `chunk`.
    at: usize,
    /// Where `chunk` starts in the text.
    origin: (u64, Position),
    /// An offset into `chunk` whose position is known, so that counting never starts over.
    counted: (usize, Position),
    /// The first of the chunk's runs that may lie ahead.
    next_run: usize,
    /// The dialect last asked for, and whether this chunk has been scanned on demand.
    dialect: Option<Dialect>,
    rescanned: bool,
    failure: Option<Error>,
}

impl<'a> Cursor<'a> {
    pub fn new(chunks: Chunks<'a>) -> Self {
        let (chunk, origin, counted) = Default::default();
        let (dialect, failure) = (None, None);
        Self {
            chunks,
            chunk,
            at: 0,
            origin,
            counted,
            next_run: 0,
            dialect,
            rescanned: false,
            failure,
        }
    }

    /// The next character, in its [`plain`] form. A failed read ends the text; see [`Self::finish`].
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        match self.chunk.plain_byte(self.at) {
            Some(byte) => Some(byte.into()),
            None => self.decode().map(|(c, _)| c),
        }
    }

    /// Steps over the next character.
    #[inline]
    pub fn bump(&mut self) {
        self.at += match self.chunk.plain_byte(self.at) {
            Some(_) => 1,
            None => self.decode().map_or(0, |(_, len)| len),
        };
    }

    /// Steps over the next character if it is `expected`.
    #[inline]
    pub fn eat(&mut self, expected: char) -> bool {
        let found = self.peek() == Some(expected);
        if found {
            self.bump();
        }
        found
    }

    /// Steps to the first character that is not `skipped`, and returns it.
    #[inline]
    pub fn skip(&mut self, skipped: impl Fn(char) -> bool) -> Option<char> {
        loop {
            match self.peek() {
                Some(c) if skipped(c) => self.bump(),
                other => return other,
            }
        }
    }

    /// Steps to the end of the line, and stays before the break.
    pub fn skip_line(&mut self) {
        self.skip(|c| c != '\n');
    }

    /// Adds characters to `token` until one `ends` it.
    #[inline]
    pub fn take(&mut self, token: &mut String, ends: impl Fn(char) -> bool) -> Result<(), Error> {
        while let Some(c) = self.peek().filter(|&c| !ends(c)) {
            token.push(c);
            self.bump();
            if token.len() > MAX_TOKEN_LEN {
                return Err(self.error_here(Problem::TokenTooLong));
            }
        }
        Ok(())
    }

    /// Steps over the plain integers that start here, at the start of a token, and returns them.
    /// There may be none even so, and they need not reach the end of the row.
    #[inline(always)]
    pub fn run(&mut self, dialect: Dialect) -> &[i32] {
        if self.chunk.runs.dialect != Some(dialect) && !self.rescan(dialect) {
            return &[];
        }
        let found = &self.chunk.runs;
        let at = self.at as u32;
        while let Some(run) = found.runs.get(self.next_run).filter(|run| run.start <= at) {
            self.next_run += 1;
            let values = &found.values[run.first as usize..][..run.count as usize];
            let passed = match at {
                _ if at == run.start => 0,
                _ if at >= run.end => continue,
                // The grammar took the run's start for something else, such as part of a label.
                _ => match token_starts(&self.chunk.text()[run.start as usize..=self.at])
                    .position(|start| run.start as usize + start == self.at)
                {
                    Some(passed) => passed,
                    None => continue,
                },
            };
            self.at = run.end as usize;
            return &values[passed..];
        }
        &[]
    }

    /// Steps over runs of one length, `len` if given, for as long as `parts_rows` holds of the text
    /// between each and the next. Returns their values and that length, and stops before a run.
    #[inline(always)]
    pub fn whole_rows(
        &mut self,
        dialect: Dialect,
        len: Option<usize>,
        parts_rows: impl Fn(&[u8]) -> bool,
    ) -> Option<(&[i32], usize)> {
        let (first, last, rows) =
            self.rows_ahead(dialect, b"", len, parts_rows).filter(|&(.., rows)| rows > 1)?;
        (self.at, self.next_run) = (last.start as usize, self.next_run + rows - 1);
        Some((
            &self.chunk.runs.values[first.first as usize..last.first as usize],
            first.count as usize,
        ))
    }

    /// Steps over such rows, the last included, if just `before` and `after` stand around them.
    #[inline(always)]
    pub fn whole_grid(
        &mut self,
        dialect: Dialect,
        [before, after]: [&[u8]; 2],
        parts_rows: impl Fn(&[u8]) -> bool,
    ) -> Option<(&[i32], usize)> {
        let (first, last, rows) = self.rows_ahead(dialect, before, None, parts_rows)?;
        self.chunk.text()[last.end as usize..].strip_prefix(after)?;
        (self.at, self.next_run) = (last.end as usize + after.len(), self.next_run + rows);
        let len = first.count as usize;
        Some((&self.chunk.runs.values[first.first as usize..][..rows * len], len))
    }

    /// The first and last of the rows that begin after `before`, and their number.
    #[inline(always)]
    fn rows_ahead(
        &self,
        dialect: Dialect,
        before: &[u8],
        len: Option<usize>,
        parts_rows: impl Fn(&[u8]) -> bool,
    ) -> Option<(Run, Run, usize)> {
        let (found, text) = (&self.chunk.runs, self.chunk.text());
        let runs = found.runs.get(self.next_run..).filter(|_| found.dialect == Some(dialect))?;
        let first = *runs.first().filter(|run| len.is_none_or(|len| len == run.count as usize))?;
        text.get(self.at..first.start as usize).filter(|&text| text == before)?;
        let goes_on = |pair: &&[Run]| {
            pair[1].count == first.count
                && parts_rows(&text[pair[0].end as usize..pair[1].start as usize])
        };
        let more = runs.windows(2).take_while(goes_on).count();
        Some((first, runs[more], more + 1))
    }

    /// Scans the chunk in a dialect that the workers did not foresee, but only once.
    #[cold]
    fn rescan(&mut self, dialect: Dialect) -> bool {
        self.dialect = Some(dialect);
        if self.rescanned || self.at == self.chunk.text().len() {
            return false;
        }
        self.chunk.scan(dialect);
        (self.next_run, self.rescanned) = (0, true);
        true
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark(self.origin.0 + self.at as u64)
    }

    /// Where the value with this index is, in the run just taken from `start`.
    pub fn mark_in_run(&self, start: Mark, index: usize) -> Mark {
        let run = &self.chunk.text()[(start.0 - self.origin.0) as usize..];
        Mark(start.0 + token_starts(run).nth(index).unwrap_or(0) as u64)
    }

    /// The number of line breaks passed.
    pub fn line(&mut self) -> u64 {
        self.position(self.at).lines
    }

    #[cold]
    pub fn error_here(&mut self, problem: Problem) -> Error {
        self.error(self.mark(), problem)
    }

    /// An error at `mark`, which must be on the cursor's line or in the run just taken.
    #[cold]
    pub fn error(&mut self, mark: Mark, problem: Problem) -> Error {
        let offset = mark.0.saturating_sub(self.origin.0) as usize;
        let mut position = self.position(offset);
        position.chars = position.chars.saturating_sub(self.origin.0.saturating_sub(mark.0));
        Error::at(position.place(self.chunk.text(), offset), problem)
    }

    /// Fails if the text ended because it could not be read.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn position(&mut self, offset: usize) -> Position {
        let (from, position) =
            if offset < self.counted.0 { (0, self.origin.1) } else { self.counted };
        self.counted = (offset, position.plus(Position::end_of(&self.chunk.text()[from..offset])));
        self.counted.1
    }

    /// The next character and its length in bytes, from the next chunk if need be.
    #[inline(never)]
    fn decode(&mut self) -> Option<(char, usize)> {
        while self.at == self.chunk.text().len() {
            self.next_chunk()?;
        }
        let rest = &self.chunk.text()[self.at..];
        if rest.starts_with(b"\r\n") {
            return Some(('\n', 2));
        }
        let start = rest[..rest.len().min(4)].utf8_chunks().next()?;
        Some(match start.valid().chars().next() {
            Some(c) => (plain(c), c.len_utf8()),
            None => (char::REPLACEMENT_CHARACTER, 1),
        })
    }

    fn next_chunk(&mut self) -> Option<()> {
        if self.failure.is_some() {
            return None;
        }
        let next = self.chunks.next(self.dialect).map_err(|error| self.failure = Some(error));
        let used = std::mem::replace(&mut self.chunk, next.ok()??);
        self.origin = (self.origin.0 + used.text().len() as u64, self.origin.1.plus(used.extent));
        (self.at, self.counted, self.next_run, self.rescanned) = (0, (0, self.origin.1), 0, false);
        self.chunks.recycle(used);
        Some(())
    }
}

fn token_starts(run: &[u8]) -> impl Iterator<Item = usize> {
    (0..run.len()).filter(|&at| is_token(run[at]) && (at == 0 || !is_token(run[at - 1])))
}

/// The ASCII character that `c` is a typographic or full-width form of, or else `c`.
pub(super) fn plain(c: char) -> char {
    match c {
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='\x7f' => c,
        '\u{2010}'..='\u{2013}' | '\u{2212}' | '\u{fe63}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// A space that is not a line break.
pub(super) fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t'
}
