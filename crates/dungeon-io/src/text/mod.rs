//! The general reader, which has the whole text before it and gives every number a role.
//!
//! A text is either `literal`s or a `table`, and [`decide`] chooses. The `plain` reader, which is
//! only a faster way to the same result, shares `sized` and `bare`.

pub mod bare;
mod literal;
pub mod sized;
mod table;

use std::borrow::Cow;

use crate::error::{Error, Fault, Parsed, Problem};
use crate::grids::Grids;
use crate::options::{Grammar, Options};

/// Reads the grids in a text that someone typed or pasted. It uses no threads and no files.
///
/// ```
/// let grids = dungeon_io::parse("Input: dungeon = [[-2, 3], [5, -10]]")?;
/// assert_eq!(grids.iter().next().unwrap().cells(), [-2, 3, 5, -10]);
/// # Ok::<(), dungeon_io::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Grids, Error> {
    parse_with(text, &Options::default())
}

/// As [`parse`], with the caller's word on what the text holds.
pub fn parse_with(text: &str, options: &Options) -> Result<Grids, Error> {
    check_start(text.as_bytes())?;
    let text = normalize(text)?;
    decide(&text, options).map_err(|fault| fault.locate(&text))
}

fn decide<'a>(text: &'a str, options: &Options) -> Parsed<'a, Grids> {
    let may_be_literal = matches!(options.grammar, None | Some(Grammar::Brackets | Grammar::Rows));
    let has_brackets = memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_some();
    let (literal, is_nested) = match may_be_literal && has_brackets {
        true => literal::read(text, options),
        false => (Err(Problem::NoGrid.into()), false),
    };
    let fault = match literal {
        Ok(_) if !options.skip.is_empty() => return Err(Problem::NotATable.into()),
        Err(fault) if !is_nested && options.grammar != Some(Grammar::Brackets) => fault,
        result => return result,
    };
    // The lists may be part of a title or of labels, as in R's `[1,]`.
    let is_about_lists = |other: &Fault| match &other.problem {
        Problem::NotANumber(token) => token.contains(['[', ']', '{', '}', '(', ')']),
        problem => matches!(problem, Problem::NoGrid),
    };
    match fault.problem {
        Problem::NoGrid => table::read(text, options),
        Problem::OutOfMemory | Problem::Doubt(_) => Err(fault),
        _ => table::read(text, options)
            .map_err(|other| if is_about_lists(&other) { fault } else { other }),
    }
}

/// Names the formats that people try and that are not read.
pub fn check_start(text: &[u8]) -> Result<(), Problem> {
    const SIGNS: [(&str, &str); 6] = [
        ("PK\x03\x04", "a zip archive, such as .xlsx or .npz,"),
        ("\0", "binary data, or UTF-16 with no byte-order mark,"),
        ("\\begin{", "LaTeX"),
        ("<table", "HTML"),
        ("<td", "HTML"),
        ("%%MatrixMarket", "Matrix Market"),
    ];
    let start = &text[..text.len().min(1 << 16)];
    let has = |sign: &str| start.windows(sign.len()).any(|bytes| bytes == sign.as_bytes());
    SIGNS
        .iter()
        .find(|(sign, _)| has(sign))
        .map_or(Ok(()), |(_, name)| Err(Problem::Unsupported(name)))
}

/// Gives characters their plain forms, one for one, and ends every line with `\n`.
fn normalize(text: &str) -> Result<Cow<'_, str>, Problem> {
    if text.is_ascii() && !text.contains('\r') {
        return Ok(text.into());
    }
    let mut plain = String::new();
    plain.try_reserve_exact(text.len() + 1)?;
    for line in text.trim_start_matches('\u{feff}').lines() {
        match line.is_ascii() && !line.contains('\r') {
            true => plain.push_str(line),
            false => plain.extend(line.chars().map(plain_form)),
        }
        plain.push('\n');
    }
    Ok(plain.into())
}

/// Quotes are left as they are: within a string, a curly quote does not end it.
fn plain_form(c: char) -> char {
    match c {
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='\x7f' | '＂' | '＼' => c,
        '\u{2010}'..='\u{2013}' | '\u{2212}' | '\u{fe63}' => '-',
        '‘' | '’' => '\'',
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '═' | '━' => '=',
        '\u{2500}'..='\u{257f}' => '-',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
