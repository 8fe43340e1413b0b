//! The general rules for one number. They are exact: no float is involved.

use crate::Problem;
use crate::error::quote;

/// What a `.` or `,` means where it could go either way, as in `1.000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Decimal,
    Thousands,
    Unsure,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Marks {
    pub dot: Meaning,
    pub comma: Meaning,
}

impl Marks {
    /// As in source code and JSON.
    pub const CODE: Self = Self { dot: Meaning::Decimal, comma: Meaning::Thousands };
    pub const UNSURE: Self = Self { dot: Meaning::Unsure, comma: Meaning::Unsure };
}

pub(super) fn parse(token: &str, marks: Marks) -> Result<i32, Problem> {
    if let Ok(cell) = token.parse() {
        return Ok(cell);
    }
    if is_ellipsis(token) {
        return Err(Problem::Elided);
    }
    let not_a_number = || Problem::NotANumber(quote(token));
    let unsigned = token.strip_prefix(['-', '+']).unwrap_or(token);
    let (digits, exponent) = match unsigned.bytes().rposition(|byte| byte | 0x20 == b'e') {
        Some(at) => (&unsigned[..at], unsigned[at + 1..].parse().map_err(|_| not_a_number())?),
        None => (unsigned, 0i16),
    };
    let mantissa = Marks { dot: Meaning::Decimal, comma: Meaning::Decimal };
    let marks = if digits.len() < unsigned.len() { mantissa } else { marks };
    let (whole, fraction) = match decimal_mark(digits, marks) {
        Ok(Some(at)) => (&digits[..at], &digits[at + 1..]),
        Ok(None) => (digits, ""),
        Err(mark) => return Err(Problem::AmbiguousMark { token: quote(token), mark }),
    };
    let well_formed = match whole {
        "" => !fraction.is_empty(),
        _ => whole.split('_').all(is_digits) || is_grouped(whole),
    };
    if !well_formed || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_number());
    }
    let size = scale(whole, fraction, exponent).ok_or_else(|| Problem::NotWhole(quote(token)))?;
    let value = if token.starts_with('-') { -size } else { size };
    value.try_into().map_err(|_| Problem::OutOfRange(quote(token)))
}

/// Where the decimals begin, or the mark that leaves this open.
fn decimal_mark(digits: &str, marks: Marks) -> Result<Option<usize>, char> {
    let Some(at) = digits.bytes().rposition(|byte| byte == b'.' || byte == b',') else {
        return Ok(None);
    };
    let mark = char::from(digits.as_bytes()[at]);
    match if mark == '.' { marks.dot } else { marks.comma } {
        _ if !is_grouped(digits) => Ok(Some(at)),
        _ if digits[..at].contains(mark) => Ok(None),
        Meaning::Decimal => Ok(Some(at)),
        Meaning::Thousands => Ok(None),
        Meaning::Unsure => Err(mark),
    }
}

/// Whether one mark parts these digits into thousands.
fn is_grouped(digits: &str) -> bool {
    let bytes = digits.as_bytes();
    let Some(first @ 1..=3) = bytes.iter().position(|byte| !byte.is_ascii_digit()) else {
        return false;
    };
    let (groups, rest) = bytes[first..].as_chunks::<4>();
    let is_group =
        |group: &[u8; 4]| group[0] == bytes[first] && group[1..].iter().all(u8::is_ascii_digit);
    bytes[0] != b'0'
        && b",.' ".contains(&bytes[first])
        && rest.is_empty()
        && groups.iter().all(is_group)
}

/// `whole.fraction` times ten to the `exponent`, if that is whole. Huge values saturate.
fn scale(whole: &str, fraction: &str, exponent: i16) -> Option<i64> {
    let whole_digits = || whole.bytes().filter(u8::is_ascii_digit);
    let places = (whole_digits().count() as i64 + i64::from(exponent)).max(0) as usize;
    let mut digits = whole_digits().chain(fraction.bytes()).map(|digit| i64::from(digit - b'0'));
    let mut size = 0i64;
    for _ in 0..places {
        size = size.saturating_mul(10).saturating_add(digits.next().unwrap_or(0));
    }
    digits.all(|digit| digit == 0).then_some(size)
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_ellipsis(token: &str) -> bool {
    token.starts_with("..") || token.starts_with(['…', '⋮', '⋯'])
}

/// Whether `token` was meant as a cell, however badly, and so is never a title, header or label.
pub(super) fn is_cell_like(token: &str) -> bool {
    const MISSING: [&str; 7] = ["nan", "inf", "na", "n/a", "null", "none", "<na>"];
    let is_signed = token.starts_with(['-', '+']) && !token.starts_with("--");
    let first_is_digit = token.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric);
    is_signed
        || first_is_digit && !is_r_label(token)
        || is_ellipsis(token)
        || is_spreadsheet_error(token)
        || MISSING.iter().any(|word| token.eq_ignore_ascii_case(word))
}

/// `#N/A`, `#REF!` and their kin in any language begin like a comment, and stand for a cell.
pub(super) fn is_spreadsheet_error(token: &str) -> bool {
    is_shouted_tag(token) && (token.ends_with(['!', '?']) || token.contains('/'))
}

/// Whether `token` is `#` and capitals, or only `#`s, as in a column that is too narrow.
pub(super) fn is_shouted_tag(token: &str) -> bool {
    token.strip_prefix('#').is_some_and(|rest| {
        !rest.contains(char::is_lowercase)
            && !rest.starts_with(|c: char| c.is_numeric() || "-+\"".contains(c))
    })
}

/// Whether `token` is one of the labels, `[1,]` and `[,1]`, with which R prints a matrix.
pub(super) fn is_r_label(token: &str) -> bool {
    let inside = token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or("");
    inside.strip_prefix(',').or(inside.strip_suffix(',')).is_some_and(is_digits)
}
