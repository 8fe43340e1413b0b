//! Cuts a table into lines, and a line into fields.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};
use unscanny::Scanner;

use crate::error::{Parsed, Problem};
use crate::grids::try_push;
use crate::number::{self, Marks};
use crate::scan::gap::Dialect;
use crate::scan::run::Run;

/// With this many lines and no number, the text is not a table.
const MAX_TITLES: usize = 1000;

const SEPARATORS: &str = "\t|;,";

/// A line that holds something.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    /// The first and the last field that are not empty.
    pub first: &'a str,
    pub last: &'a str,
    /// The empty fields before the first.
    pub indent: usize,
    /// The fields from the first to the last that is not empty.
    pub fields: usize,
    /// Those of them that are numbers, or were meant to be.
    pub numbers: usize,
    pub starts_with_word: bool,
    /// How many blank lines and comments are directly above it.
    pub gap: usize,
    pub is_under_fence: bool,
    /// The rule directly above it in a Markdown or boxed table, if any.
    pub rule: &'a str,
}

impl Line<'_> {
    /// Whether it is a word and then only numbers.
    pub fn is_labelled(&self) -> bool {
        self.starts_with_word && self.numbers > 0 && self.numbers + 1 == self.fields
    }
}

/// A part of a line.
pub enum Piece<'a, 'r> {
    /// One field, with its quotes.
    Field(&'a str),
    /// Fields that are plain numbers. They are never the first or the last that hold something.
    Run(&'r [i32]),
}

impl Piece<'_, '_> {
    fn fields(&self) -> usize {
        match self {
            Self::Field(_) => 1,
            Self::Run(numbers) => numbers.len(),
        }
    }
}

pub struct Splitter {
    /// `None` is spaces.
    pub separator: Option<char>,
    /// What ends a row besides a line break.
    row_end: char,
    csv: RefCell<csv_core::Reader>,
}

impl Splitter {
    /// The separator is the first of tab, `|`, `;` and `,` in the line that has the most numbers.
    pub fn new(text: &str) -> Self {
        let mut lines = text.lines().map(content).filter(|line| !line.is_empty());
        let is_one_line = lines.clone().nth(1).is_none();
        let line = lines.by_ref().take(2 * MAX_TITLES).max_by_key(|line| score(line)).unwrap_or("");
        let unquoted = || line.split('"').step_by(2);
        let has = |piece: &str| unquoted().any(|text| text.contains(piece));
        // A tab after another separator only aligns.
        let tabs_align = [",\t", ";\t", "|\t"].into_iter().any(has);
        let row_end = if is_one_line && is_rows_in_a_line(line) { ';' } else { '\n' };
        let mut separators = SEPARATORS.chars().skip(tabs_align.into());
        let separator =
            separators.find(|&c| c != row_end && unquoted().any(|text| text.contains(c)));
        let csv = ReaderBuilder::new().delimiter(separator.unwrap_or(' ') as u8).build();
        Self { separator, row_end, csv: csv.into() }
    }

    pub fn lines<'a>(&self, text: &'a str) -> Parsed<'a, Vec<Line<'a>>> {
        let (mut lines, mut line, mut has_numbers) = (Vec::new(), Line::default(), false);
        let mut rest = text;
        while !rest.is_empty() {
            let (mut count, mut is_rule) = (0, true);
            let len = self.split(rest, true, |piece| {
                count += piece.fields();
                let Piece::Field(raw) = piece else {
                    (line.numbers, is_rule) = (line.numbers + piece.fields(), false);
                    return Ok(());
                };
                let field = unquoted(raw);
                if !field.is_empty() {
                    let is_word = !number::is_cell_like(field)
                        || field.as_bytes()[0] == b'[' && is_r_label(field);
                    if line.fields == 0 {
                        (line.first, line.indent, line.starts_with_word) =
                            (field, count - 1, is_word);
                    }
                    (line.last, line.fields) = (field, count - line.indent);
                    line.numbers += usize::from(!is_word);
                    is_rule = is_rule && field.bytes().all(|byte| b"-=+:| ".contains(&byte));
                }
                Ok(())
            })?;
            (line.text, rest) = (&rest[..len], rest.get(len + 1..).unwrap_or(""));
            let is_boxed = self.separator == Some('|');
            let above = Line {
                gap: line.gap,
                is_under_fence: line.is_under_fence,
                rule: line.rule,
                ..Line::default()
            };
            // A lone dash is an empty cell, except in the rule under a Markdown header.
            let is_rule = is_rule
                && line.fields > 0
                && !line.text.contains([',', ';'])
                && (line.first.len() > 1
                    || is_boxed
                        && !lines
                            .iter()
                            .rev()
                            .skip(1)
                            .take(1)
                            .any(|line: &Line| line.text.contains('|')));
            line = if line.text.trim_start().starts_with("```") {
                Line { is_under_fence: true, ..above }
            } else if is_rule && (is_boxed || lines.len() == 1) {
                Line { rule: line.text, ..above }
            } else if is_rule || line.fields == 0 {
                Line { gap: line.gap + 1, ..above }
            } else {
                if stated_size(line.text).is_some() {
                    (line.starts_with_word, line.numbers, line.fields) = (true, 0, 0);
                }
                has_numbers |= line.numbers > 0;
                if !has_numbers && lines.len() == MAX_TITLES {
                    return Err(Problem::NoGrid.into());
                }
                try_push(&mut lines, line)?;
                Line::default()
            };
        }
        Ok(lines)
    }

    /// Gives `each` the fields of `line` from its first to its last, with their quotes.
    pub fn fields<'a>(
        &self,
        line: &Line<'a>,
        mut each: impl FnMut(usize, &'a str) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        self.pieces(line, false, |col, piece| match piece {
            Piece::Field(raw) => each(col, raw),
            Piece::Run(_) => unreachable!("no runs were asked for"),
        })
    }

    /// Like `fields`, but `with_runs` it may give many fields at once.
    pub fn pieces<'a>(
        &self,
        line: &Line<'a>,
        with_runs: bool,
        mut each: impl FnMut(usize, Piece<'a, '_>) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        let mut count = 0usize;
        let split = self.split(line.text, with_runs, |piece| {
            let col = count.checked_sub(line.indent).filter(|&col| col < line.fields);
            count += piece.fields();
            col.map_or(Ok(()), |col| each(col, piece))
        });
        split.map(drop)
    }

    /// Whether `test` holds for every field of `line`.
    pub fn all_fields<'a>(
        &self,
        line: &Line<'a>,
        mut test: impl FnMut(usize, &'a str) -> bool,
    ) -> bool {
        self.fields(
            line,
            |col, field| if test(col, field) { Ok(()) } else { Err(Problem::NoGrid.into()) },
        )
        .is_ok()
    }

    /// Gives `each` the fields of the first line of `text`, and returns the length of that line.
    fn split<'a>(
        &self,
        text: &'a str,
        mut with_runs: bool,
        mut each: impl FnMut(Piece<'a, '_>) -> Parsed<'a, ()>,
    ) -> Parsed<'a, usize> {
        let mut s = Scanner::new(text);
        let is_padding = |c: char| (c == ' ' || c == '\t') && Some(c) != self.separator;
        let ends_row = |c: char| c == '\n' || c == self.row_end;
        let may_comment = |c: char| c == '#' || c == '/';
        let stops = |c: char| {
            ends_row(c) || may_comment(c) || self.separator.map_or(is_padding(c), |end| c == end)
        };
        loop {
            s.eat_while(is_padding);
            let start = s.cursor();
            if s.peek() == Some('"') {
                s.jump(start + self.quoted_len(s.after())?);
            }
            s.eat_until(stops);
            while s.at(may_comment) && !self.is_comment(s, s.from(start)) {
                s.eat_while(may_comment);
                s.eat_until(stops);
            }
            if self.separator.is_none() {
                eat_suffix(&mut s, start);
            }
            let field = s.from(start).trim_ascii_end();
            if self.separator.is_some() || s.cursor() > start {
                each(Piece::Field(field))?;
            }
            if s.at(may_comment) {
                s.eat_until('\n');
            }
            if s.peek().is_none_or(ends_row) {
                return Ok(s.cursor());
            }
            s.eat_if(|c| Some(c) == self.separator);
            // The first field may be a label, and those after it are most often plain.
            if with_runs && !unquoted(field).is_empty() {
                with_runs = false;
                if let Some(run) = self.run(s.after()) {
                    each(Piece::Run(run.values()))?;
                    s.jump(s.cursor() + run.len);
                }
            }
        }
    }

    fn run(&self, rest: &str) -> Option<Run> {
        let end = memchr::memchr2(b'\n', self.row_end as u8, rest.as_bytes());
        let separator = self.separator.map(|separator| separator as u8);
        Run::of(&rest[..end.unwrap_or(rest.len())], Dialect { separator, is_bracketed: false })
    }

    /// The length of the quoted field that begins `text`, in which separators are only text.
    fn quoted_len<'a>(&self, text: &'a str) -> Parsed<'a, usize> {
        let (mut csv, mut len) = (self.csv.borrow_mut(), 0);
        csv.reset();
        loop {
            let (result, read, _) = csv.read_field(&text.as_bytes()[len..], &mut [0; 64]);
            len += read;
            match result {
                ReadFieldResult::OutputFull if len < text.len() => {}
                ReadFieldResult::Field { .. } => return Ok(len - 1),
                _ if text.matches('"').count().is_multiple_of(2) => return Ok(len),
                _ => return Err(Problem::CutShort("a quoted field").at(text)),
            }
        }
    }

    /// Whether the `#` or `/` that `s` is at begins a comment. `field` is what came before it.
    fn is_comment(&self, mut s: Scanner, field: &str) -> bool {
        if s.eat_if("//") {
            // `10//2` is a division.
            return field.is_empty() || !s.at(char::is_numeric) && !field.ends_with(':');
        }
        let tag = s.eat_until(|c: char| c.is_whitespace() || Some(c) == self.separator);
        let mut rest = s;
        rest.eat_while(' ');
        let is_field = self.separator.is_some()
            && rest.peek() == self.separator
            && number::is_shouted_tag(tag);
        tag.starts_with('#')
            && !(field.starts_with(char::is_alphabetic)
                || is_field
                || number::is_spreadsheet_error(tag))
    }
}

/// A field without its quotes, or its Markdown for bold or code.
#[inline]
pub fn unquoted(field: &str) -> &str {
    const PAIRS: [(&str, &str); 5] =
        [("\"", "\""), ("“", "”"), ("'", "'"), ("**", "**"), ("`", "`")];
    if field.as_bytes().last().is_none_or(u8::is_ascii_alphanumeric) {
        return field;
    }
    let inside =
        PAIRS.iter().find_map(|(open, close)| field.strip_prefix(open)?.strip_suffix(close));
    inside.map_or(field, str::trim)
}

/// Takes what a space parts from the field that began at `start`: ` (K)`, or the ` 1:` of `Row 1:`.
fn eat_suffix(s: &mut Scanner, start: usize) {
    let (mut rest, is_word) = (*s, s.from(start).starts_with(char::is_alphabetic));
    if !is_word && s.scout(1) != Some('(') {
        return;
    }
    let ends_label = is_word
        && rest.eat_if(' ')
        && !rest.eat_while(char::is_ascii_digit).is_empty()
        && rest.eat_if(':');
    if ends_label {
        *s = rest;
    } else {
        _ = s.eat_if(" (K)") || s.eat_if(" (P)");
    }
}

/// Whether `field` is one of the labels, `[1,]` and `[,1]`, with which R prints a matrix.
fn is_r_label(field: &str) -> bool {
    let inside = field.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or("");
    inside.strip_prefix(',').or(inside.strip_suffix(',')).is_some_and(number::is_digits)
}

/// Roughly, a line without its comment and without R's labels.
fn content(line: &str) -> &str {
    let line = line.trim();
    let find = |sign: &str| memchr::memmem::find(line.as_bytes(), sign.as_bytes());
    let end =
        [find(" # "), find("//"), line.starts_with('#').then_some(0)].into_iter().flatten().min();
    let line = &line[..end.unwrap_or(line.len())];
    line.split(' ')
        .take_while(|field| field.is_empty() || is_r_label(field))
        .fold(line, |rest, label| rest.trim_start().strip_prefix(label).unwrap_or(rest))
}

/// How much a line looks like a row: its numbers count for it, and its words against it.
fn score(line: &str) -> (isize, bool) {
    let tokens =
        line.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty()).take(64);
    let (numbers, words) = tokens.fold((0, 0), |(numbers, words), token| {
        match token.starts_with(char::is_numeric) || token == "e" {
            true => (numbers + 1, words),
            false => (numbers, words + 1),
        }
    });
    let has_separator = SEPARATORS.chars().any(|separator| line.contains(separator));
    (if numbers > 0 { numbers - words } else { isize::MIN }, has_separator)
}

/// Whether the line is `1 2; 3 4` or the like, in which a semicolon ends a row.
fn is_rows_in_a_line(line: &str) -> bool {
    line.split_once(';').is_some_and(|(first, _)| {
        let mut cells = first.split([' ', ',']).filter(|cell| !cell.is_empty());
        matches!(number::parse(first.trim(), Marks::UNSURE), Err(Problem::NotANumber(_)))
            && cells.clone().count() > 1
            && cells.all(|cell| cell.parse::<i64>().is_ok())
    })
}

/// The size in a line such as `3x4 grid`, or `[3 rows x 4 columns]` as pandas prints it.
pub fn stated_size(line: &str) -> Option<(usize, usize)> {
    let mut s = Scanner::new(line);
    s.eat_while([' ', '[']);
    let rows = s.eat_while(char::is_ascii_digit);
    s.eat_if(" rows");
    (s.eat_if(['x', '×']) || s.eat_if(" x ")).then_some(())?;
    let size = (rows.parse().ok()?, s.eat_while(char::is_ascii_digit).parse().ok()?);
    (s.done() || s.eat_if(' ') && s.at(char::is_alphabetic)).then_some(size)
}
