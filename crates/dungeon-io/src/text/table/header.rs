//! Finds the line that names a table's columns.

use std::iter::repeat_n;
use std::ops::Range;

use super::evidence::Header;
use super::line::{Line, Splitter, unquoted};
use super::outline::Outline;
use crate::number::{self, Marks};

/// The header of `rows`, and its line. One that is made of numbers is taken out of `rows`.
pub fn find<'a>(outline: &Outline<'a, '_>, rows: &mut Range<usize>) -> Option<(usize, Header<'a>)> {
    let (lines, splitter) = (outline.lines, outline.splitter);
    if let [first, second, ..] = &lines[rows.clone()]
        && first.fields + 1 == second.fields
        && (counts_columns(splitter, first, 0)
            || is_aligned(splitter, first, second, 0)
            || second.starts_with_word && first.indent == second.indent + 1)
    {
        rows.start += 1;
        return Some((rows.start - 1, Header::Corner));
    }
    let row = &lines[rows.start];
    let above = |up| rows.start.checked_sub(up).filter(|&at| !outline.is_row(at));
    // Under such a header, pandas prints the name of the index on a line of its own.
    let is_name = above(1).is_some_and(|at| lines[at].fields == 1);
    let upper = above(2).filter(|&at| is_name && is_aligned(splitter, &lines[at], row, 0));
    let at = upper.or(above(1))?;
    Some((at, fit(outline, &lines[at], row)?))
}

fn fit<'a>(outline: &Outline, header: &Line<'a>, row: &Line) -> Option<Header<'a>> {
    let (splitter, is_short) = (outline.splitter, header.fields + 1 == row.fields);
    // R quotes the names of rows and columns, and not the cells.
    let is_from_r =
        header.text.starts_with('"') && row.text.starts_with('"') && !row.text.ends_with('"');
    let is_set_off = header.indent == row.indent + 1
        || header.text.starts_with(' ') && !row.text.starts_with(' ');
    let is_title = row.gap > outline.spacing
        || header.numbers > 0
        || header.text.ends_with([':', '.', '?', '!', '=']);
    // A paste often loses the spaces before its first line.
    let lost = row.text.chars().count().saturating_sub(header.text.chars().count());
    if is_short && (is_from_r || is_set_off) || is_aligned(splitter, header, row, 0) {
        Some(Header::Corner)
    } else if is_short && !is_title || row.fields > 2 && is_aligned(splitter, header, row, lost) {
        Some(Header::Short)
    } else if header.fields != row.fields {
        None
    } else if header.is_labelled() && counts_columns(splitter, header, 1) {
        Some(Header::Numbered(header.first))
    } else {
        Some(Header::Full(header.first))
    }
}

/// Whether the fields after the first `skipped` are 0, 1, 2 and so on.
fn counts_columns(splitter: &Splitter, line: &Line, skipped: usize) -> bool {
    splitter.all_fields(line, |col, field| {
        col < skipped
            || number::parse(unquoted(field), Marks::CODE)
                .is_ok_and(|name| name.try_into() == Ok(col - skipped))
    })
}

/// Whether `header`, moved right by `shift`, is blank over the first field of `row` and has a name
/// that ends where each other field does.
fn is_aligned(splitter: &Splitter, header: &Line, row: &Line, shift: usize) -> bool {
    let (mut above, mut done) = (repeat_n(' ', shift).chain(header.text.chars()).peekable(), 0);
    let ends_under_name = |col, field: &str| {
        let end = field.as_ptr().addr() + field.len() - row.text.as_ptr().addr();
        let width = row.text[std::mem::replace(&mut done, end)..end].chars().count();
        match col {
            0 => above.by_ref().take(width).all(|c| c == ' '),
            _ => {
                above.nth(width.saturating_sub(1)).is_some_and(|c| c != ' ')
                    && above.peek().is_none_or(|&c| c == ' ')
            }
        }
    };
    splitter.separator.is_none() && row.fields > 1 && splitter.all_fields(row, ends_under_name)
}
