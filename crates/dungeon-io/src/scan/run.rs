//! The numbers that fill most of a long row.

use super::chunk::Chunk;
use super::gap::Dialect;
use crate::number::is_padded;

/// A shorter run is as quickly read one number at a time, and a longer one would take much memory.
const LEN: std::ops::RangeInclusive<usize> = 64..=1 << 24;

/// Plain numbers, and the gaps after them.
pub struct Run {
    chunk: Chunk,
    /// The length in bytes.
    pub len: usize,
}

impl Run {
    /// Takes all but the last number of `row`, unless anything else is among them.
    ///
    /// What follows the run always begins like a number, and with no leading zero.
    #[inline]
    pub fn of(row: &str, dialect: Dialect) -> Option<Self> {
        LEN.contains(&row.len()).then(|| Self::scan(row, dialect))?
    }

    fn scan(row: &str, dialect: Dialect) -> Option<Self> {
        let is_space = |c: char| c.is_ascii() && dialect.spaces().contains(&(c as u8));
        let is_separator = |c: char| dialect.separator.map_or(is_space(c), |end| c == end.into());
        let row = row.trim_end_matches(|c| is_space(c) || is_separator(c));
        let (numbers, last) = row.rsplit_once(is_separator)?;
        let (numbers, last) = (numbers.trim_matches(is_space), last.trim_start_matches(is_space));
        let is_number =
            |text: &str| matches!(text.as_bytes(), [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]);
        (is_number(numbers) && is_number(last) && !is_padded(last)).then_some(())?;

        let mut chunk = Chunk::with_room(numbers.len())?;
        chunk.room().copy_from_slice(numbers.as_bytes());
        chunk.set_len(numbers.len());
        chunk.scan(dialect)?;
        chunk.gaps.is_empty().then_some(Self { chunk, len: row.len() - last.len() })
    }

    pub fn values(&self) -> &[i32] {
        self.chunk.values()
    }
}
