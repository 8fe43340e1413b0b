//! The spellings of one number.

use crate::error::{Problem, quote};

/// What a `.` or `,` means where it could go either way, as in `1.000`.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Decimal,
    Thousands,
    Unsure,
}

#[derive(Clone, Copy)]
pub struct Marks {
    pub dot: Meaning,
    pub comma: Meaning,
}

impl Marks {
    /// As in source code and JSON.
    pub const CODE: Self = Self { dot: Meaning::Decimal, comma: Meaning::Thousands };
    pub const UNSURE: Self = Self { dot: Meaning::Unsure, comma: Meaning::Unsure };
}

#[inline]
pub fn parse(token: &str, marks: Marks) -> Result<i32, Problem> {
    token.parse().or_else(|_| parse_other(token, marks))
}

fn parse_other(token: &str, marks: Marks) -> Result<i32, Problem> {
    let digits = unsigned(token);
    let value = match digits.bytes().next() {
        Some(b'0'..=b'9' | b'.') if !is_grouped(digits) => float(token),
        _ => None,
    };
    let value = match value {
        None => without_marks(token, marks)?.and_then(|plain| float(&plain)),
        value => value,
    };
    match value {
        None if is_ellipsis(token) => Err(Problem::Elided),
        None => Err(Problem::NotANumber(quote(token))),
        Some((value, true)) if f64::from(value as i32) == value => Ok(value as i32),
        Some((value, _)) if value.abs() > f64::from(i32::MAX) => {
            Err(Problem::OutOfRange(quote(token)))
        }
        Some(_) => Err(Problem::NotWhole(quote(token))),
    }
}

/// The nearest float, and whether it is close enough to tell a whole number from any other.
fn float(token: &str) -> Option<(f64, bool)> {
    let value: f64 = fast_float2::parse(token).ok()?;
    let bytes = token.as_bytes();
    let mantissa =
        &bytes[..bytes.iter().rposition(|byte| byte | 0x20 == b'e').unwrap_or(bytes.len())];
    let is_significant = |byte: &u8| matches!(byte, b'1'..=b'9');
    let Some(first) = mantissa.iter().position(is_significant) else { return Some((value, true)) };
    let is_short = !mantissa.iter().skip(first + f64::DIGITS as usize).any(is_significant);
    Some((value, is_short && value != 0.0))
}

/// The number with no mark of thousands and with a dot for decimals, if its marks are in order.
fn without_marks(token: &str, marks: Marks) -> Result<Option<String>, Problem> {
    let digits = unsigned(token);
    let (whole, fraction) = match digits.rfind(['.', ',']) {
        None => (digits, ""),
        Some(at) => {
            let mark = char::from(digits.as_bytes()[at]);
            match if mark == '.' { marks.dot } else { marks.comma } {
                _ if !is_grouped(digits) => (&digits[..at], &digits[at + 1..]),
                _ if digits[..at].contains(mark) => (digits, ""),
                Meaning::Decimal => (&digits[..at], &digits[at + 1..]),
                Meaning::Thousands => (digits, ""),
                Meaning::Unsure => {
                    return Err(Problem::AmbiguousMark { token: quote(token), mark });
                }
            }
        }
    };
    let sign = &token[..token.len() - digits.len()];
    let plain = || format!("{sign}{}.{fraction}", whole.replace(|c: char| !c.is_ascii_digit(), ""));
    Ok((whole.split('_').all(is_digits) || is_grouped(whole)).then(plain))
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

fn unsigned(token: &str) -> &str {
    &token[usize::from(matches!(token.as_bytes(), [b'-' | b'+', ..]))..]
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it has a leading zero.
pub fn is_padded(token: &str) -> bool {
    matches!(unsigned(token).as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// Whether it shows that `mark` begins decimals, as `0.5` and `0.000` do.
pub fn shows_decimals(token: &str, mark: char) -> bool {
    let parts = unsigned(token).split_once(mark);
    parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
        && !is_grouped(unsigned(token))
}

pub fn is_ellipsis(token: &str) -> bool {
    token.starts_with("..") || token.starts_with(['…', '⋮', '⋯'])
}

/// Whether `token` was meant as a cell, however badly, and so is never a word.
pub fn is_cell_like(token: &str) -> bool {
    const MISSING: [&str; 8] = ["nan", "inf", "na", "n/a", "null", "none", "<na>", "undefined"];
    unsigned(token).starts_with(|c: char| c.is_ascii_digit())
        || token.starts_with(['-', '+']) && !token.starts_with("--")
        || token.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric)
        || is_ellipsis(token)
        || is_spreadsheet_error(token)
        || MISSING.iter().any(|word| token.eq_ignore_ascii_case(word))
}

/// `#N/A`, `#REF!` and their kin in any language begin like a comment, and stand for a cell.
pub fn is_spreadsheet_error(token: &str) -> bool {
    is_shouted_tag(token) && (token.ends_with(['!', '?']) || token.contains('/'))
}

/// Whether `token` is `#` and capitals, or only `#`s, as in a column that is too narrow.
pub fn is_shouted_tag(token: &str) -> bool {
    token.strip_prefix('#').is_some_and(|rest| {
        !rest.contains(char::is_lowercase)
            && !rest.starts_with(|c: char| c.is_numeric() || "-+\"".contains(c))
    })
}
