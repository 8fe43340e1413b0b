//! The tokenizer's inner loop: finds and converts runs of plain integers, 64 bytes at a time.
//!
//! A plain integer is an optional `-` and digits with no leading zero, in the range of a cell. A
//! run is plain integers with one separator between them. Anything else is left to the general
//! rules, so the scan needs no context and any thread can do it on any chunk.
//!
//! Each class of byte becomes a mask, with bit 0 for the first byte. Adding a bit to a stretch of
//! set bits carries it to the stretch's end, which steps over all gaps of a window at once.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::digits::{BEFORE, Converter, WINDOW, Window};

/// The zero bytes that must stand before and after the text, so that no load runs out.
pub(super) const PADDING: (usize, usize) = (BEFORE, WINDOW);

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dialect {
    /// One of these, with any spaces around it. `None` is spaces alone.
    pub separator: Option<u8>,
    /// Whether a line break is a space.
    pub wraps: bool,
    /// Whether a closing bracket may follow a cell.
    pub bracketed: bool,
}

impl Dialect {
    fn spaces(self) -> [u8; 4] {
        let tab = if self.separator == Some(b'\t') { b' ' } else { b'\t' };
        if self.wraps { [b' ', tab, b'\n', b'\r'] } else { [b' ', tab, b' ', b' '] }
    }

    /// Whether `rest` shows that the integer before it is a whole cell.
    #[inline(always)]
    fn ends_cell(self, rest: &[u8]) -> bool {
        for &byte in rest {
            match byte {
                b']' | b'}' | b')' => return self.bracketed,
                b'\n' | b'\r' => return true,
                _ if Some(byte) == self.separator => return true,
                b' ' | b'\t' if self.separator.is_none() => return true,
                b' ' | b'\t' => {}
                _ => break,
            }
        }
        false
    }
}

/// Where a run is in the text, and where its values are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub start: u32,
    pub end: u32,
    pub first: u32,
    pub count: u32,
}

/// The runs of one chunk.
#[derive(Default)]
pub(super) struct Runs {
    pub dialect: Option<Dialect>,
    pub runs: Vec<Run>,
    pub values: Vec<i32>,
}

impl Runs {
    /// With all the memory that a scan of `len` bytes can take.
    pub fn with_room(len: usize) -> Option<Self> {
        let mut runs = Vec::new();
        runs.try_reserve_exact(len / 2 + 1).ok()?;
        Some(Self {
            dialect: None,
            runs,
            values: bytemuck::try_zeroed_vec(len / 2 + 2 * WINDOW).ok()?,
        })
    }

    /// Finds the runs in `padded`, which has [`PADDING`] around it.
    pub fn scan(&mut self, padded: &[u8], dialect: Dialect) {
        self.dialect = Some(dialect);
        self.runs.clear();
        dispatch!(Level::new(), simd => scan(simd, padded, dialect, self));
    }
}

#[inline(always)]
fn scan<S: Simd>(simd: S, padded: &[u8], dialect: Dialect, out: &mut Runs) {
    let text = &padded[BEFORE..];
    let mut converter = Converter::new(&mut out.values);
    let mut run = Run::default();
    // The tokens so far, where the last of them ends, and whether it is plain.
    let (mut count, mut last_end, mut last_plain) = (0, 0, false);
    let mut at = 0;
    while let Some(window) = padded[at..].first_chunk() {
        let masks = Masks::new(simd, window, dialect);
        let token = masks.digit | masks.minus;
        let (starts, ends) = (token & !(token << 1), !token & token << 1);
        if ends == 0 {
            at += if starts > 1 { starts.trailing_zeros() as usize } else { WINDOW };
            continue;
        }
        // A token that the window cuts short is left for the next.
        let taken = ends.ilog2() as usize;
        let starts = starts & below(taken);
        let too_large = converter.push(simd, window, ends, masks.digit);
        let plain_ends = ends & !too_large & !token.wrapping_add(masks.odd(starts));

        let linked = masks.after_gap(plain_ends | u64::from(last_plain && last_end == at), dialect);
        let mut run_starts = starts & !linked;
        while run_starts != 0 {
            let start = run_starts.trailing_zeros() as usize;
            let index = count + (starts & below(start)).count_ones() as usize;
            if let Some(end) = (ends & below(start)).checked_ilog2() {
                (last_end, last_plain) = (at + end as usize, plain_ends >> end & 1 == 1);
            }
            close(run, index, last_end, last_plain, text, dialect, &mut out.runs);
            run = Run { start: (at + start) as u32, first: index as u32, ..run };
            run_starts &= run_starts - 1;
        }
        count += starts.count_ones() as usize;
        at += taken;
        (last_end, last_plain) = (at, plain_ends >> taken == 1);
    }
    converter.flush(simd);
    close(run, count, last_end, last_plain, text, dialect, &mut out.runs);
}

/// Keeps `run`, whose last token ends at `end`. Only that token can be unfit, and is then cut off.
#[inline(always)]
fn close(
    run: Run,
    tokens: usize,
    mut end: usize,
    plain: bool,
    text: &[u8],
    dialect: Dialect,
    runs: &mut Vec<Run>,
) {
    let mut count = tokens as u32 - run.first;
    if count > 0 && !(plain && dialect.ends_cell(&text[end..])) {
        count -= 1;
        let kept = &text[run.start as usize..end];
        let gap = kept.iter().rposition(|&byte| !is_token(byte)).unwrap_or(0);
        end =
            run.start as usize + kept[..gap].iter().rposition(u8::is_ascii_digit).unwrap_or(0) + 1;
    }
    if count > 0 {
        runs.push(Run { end: end as u32, count, ..run });
    }
}

/// Whether `byte` can be part of a plain integer.
pub(super) fn is_token(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'-'
}

struct Masks {
    digit: u64,
    zero: u64,
    minus: u64,
    space: u64,
    separator: u64,
}

impl Masks {
    #[inline(always)]
    fn new<S: Simd>(simd: S, window: &Window, dialect: Dialect) -> Self {
        let bytes = u8x64::from_slice(simd, &window[BEFORE..][..WINDOW]);
        let [a, b, c, d] = dialect.spaces();
        let space = bytes.simd_eq(a) | bytes.simd_eq(b) | bytes.simd_eq(c) | bytes.simd_eq(d);
        Self {
            digit: (bytes - b'0').simd_lt(10).to_bitmask(),
            zero: bytes.simd_eq(b'0').to_bitmask(),
            minus: bytes.simd_eq(b'-').to_bitmask(),
            space: space.to_bitmask(),
            separator: bytes.simd_eq(dialect.separator.unwrap_or(0)).to_bitmask(),
        }
    }

    /// The bytes that keep a token from being plain: a misplaced minus, or a leading zero.
    #[inline(always)]
    fn odd(&self, starts: u64) -> u64 {
        let before_digit = self.digit >> 1;
        self.minus & !(starts & before_digit) | self.zero & !(self.digit << 1) & before_digit
    }

    /// The first byte after each proper gap that begins at one of `ends`.
    #[inline(always)]
    fn after_gap(&self, ends: u64, dialect: Dialect) -> u64 {
        let skip_spaces = |from: u64| from.wrapping_add(self.space) & !self.space;
        match dialect.separator {
            Some(_) => skip_spaces((skip_spaces(ends) & self.separator) << 1),
            None => skip_spaces(ends),
        }
    }
}

#[inline(always)]
fn below(bit: usize) -> u64 {
    (1 << bit) - 1
}
