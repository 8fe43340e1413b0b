//! Lines and columns. They are counted in bulk, a chunk at a time, and within one on demand.

use crate::Place;

/// Characters of the line shown on each side of an error.
const EXCERPT: usize = 30;

/// How far into a text: the line breaks passed, and the characters since the last.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    pub lines: u64,
    pub chars: u64,
}

impl Position {
    /// The end of `text`, in which LF, CRLF and a lone CR each break a line.
    pub fn end_of(text: &[u8]) -> Self {
        let Some(last_break) = memchr::memrchr2(b'\n', b'\r', text) else {
            return Self { lines: 0, chars: count(text, text, |byte, _| starts_char(byte)) };
        };
        let breaks = |byte, next| (byte == b'\n') | (byte == b'\r') & (next != b'\n');
        let lines = 1 + count(&text[..last_break], &text[1..], breaks);
        Self { lines, ..Self::end_of(&text[last_break + 1..]) }
    }

    /// Where a text that starts here and has the extent `more` ends.
    pub fn plus(self, more: Self) -> Self {
        let chars = if more.lines == 0 { self.chars + more.chars } else { more.chars };
        Self { lines: self.lines + more.lines, chars }
    }

    /// This position, which lies at `offset` in `text`, with some of its line.
    pub fn place(self, text: &[u8], offset: usize) -> Place {
        let is_break = |c| c == '\n' || c == '\r';
        let before = String::from_utf8_lossy(&text[offset.saturating_sub(4 * EXCERPT)..offset]);
        let after = String::from_utf8_lossy(&text[offset..text.len().min(offset + 4 * EXCERPT)]);
        let before = before.rsplit(is_break).next().unwrap_or_default();
        let after = after.split(is_break).next().unwrap_or_default();
        let shown =
            before.char_indices().nth_back(EXCERPT - 1).map_or(before, |(at, _)| &before[at..]);
        let cut = if (shown.chars().count() as u64) < self.chars { "…" } else { "" };
        let more = if after.chars().nth(EXCERPT).is_some() { "…" } else { "" };
        Place {
            line: self.lines + 1,
            column: self.chars + 1,
            before: format!("{cut}{shown}"),
            after: after.chars().take(EXCERPT).chain(more.chars()).collect(),
        }
    }
}

pub(super) fn starts_char(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

/// Counts matching pairs in 16-bit sums, which the compiler vectorizes well.
#[inline(always)]
fn count(left: &[u8], right: &[u8], matches: impl Fn(u8, u8) -> bool) -> u64 {
    const PER_SUM: usize = 1 << 15;
    fearless_simd::dispatch!(fearless_simd::Level::new(), _ => {
        let mut total = 0;
        for (left, right) in left.chunks(PER_SUM).zip(right.chunks(PER_SUM)) {
            let pairs = left.iter().zip(right);
            total += u64::from(pairs.fold(0, |sum, (&a, &b)| sum + u16::from(matches(a, b))));
        }
        total
    })
}
