//! What the start of a text says about its grammar, its separator and its numbers.

use super::cursor::{is_blank, plain};
use super::number::{self, Marks, Meaning};
use crate::{Grammar, Problem};

const OPENERS: [char; 3] = ['[', '{', '('];

/// The first lines of a text in plain characters, without blank lines and comments.
pub(super) struct Sample {
    lines: Vec<String>,
    /// Whether they reach the end of the text.
    whole: bool,
}

impl Sample {
    /// The bytes to look at.
    pub const LEN: usize = 1 << 16;
    const LINES: usize = 1 << 10;

    pub fn new(head: &[u8]) -> Result<Self, Problem> {
        if head.starts_with(b"PK\x03\x04") {
            return Err(Problem::Unsupported("a zip archive, such as .xlsx or .npz,"));
        }
        if head.contains(&0) {
            return Err(Problem::Unsupported("binary data, or UTF-16 with no byte-order mark,"));
        }
        let text = String::from_utf8_lossy(head);
        // Cut short, 1.000 would look like 1.0.
        let text = text.trim_end_matches(|c: char| c.is_ascii_digit() && head.len() == Self::LEN);
        let mut all = text.split(|c| plain(c) == '\n').filter_map(content);
        let mut lines: Vec<String> = all.by_ref().take(Self::LINES).collect();
        if lines.iter().any(|line| line.starts_with("[,1]")) {
            // R's labels are words, for all their brackets and commas.
            let unlabel = |token| if number::is_r_label(token) { "label" } else { token };
            lines = lines
                .iter()
                .map(|line| line.split(' ').map(unlabel).collect::<Vec<_>>().join(" "))
                .collect();
        }
        Ok(Self { lines, whole: head.len() < Self::LEN && all.next().is_none() })
    }

    /// The grammar to read by, given the user's choice if any.
    pub fn grammar(&self, chosen: Option<Grammar>) -> Result<Grammar, Problem> {
        let any = |test: &dyn Fn(&str) -> bool| self.lines.iter().any(|line| test(line));
        match (chosen, &self.lines[..]) {
            (Some(Grammar::Rows), [line]) if is_one_line_matrix(line) => Ok(Grammar::Brackets),
            (Some(grammar), _) => Ok(grammar),
            _ if any(&|line| line.contains("\\begin{")) => Err(Problem::Unsupported("LaTeX")),
            _ if any(&|line| line.contains("<td") || line.contains("<table")) => {
                Err(Problem::Unsupported("HTML"))
            }
            _ if self.is_numbered_list() => Err(Problem::Unsupported("a numbered list")),
            _ if any(&opens_lists) => Ok(Grammar::Brackets),
            _ if any(&|line| line.contains(OPENERS)) && !any(&ends_like_a_row) => {
                Ok(Grammar::Brackets)
            }
            _ if self.is_sized()? => Ok(Grammar::Sized),
            _ => Ok(Grammar::Rows),
        }
    }

    /// Whether the lines begin `1.`, `2.` and so on, which are not floats like their other numbers.
    fn is_numbered_list(&self) -> bool {
        let is_item = |(line, number): (&str, u32)| {
            line.strip_prefix(&format!("{number}. "))
                .is_some_and(|rest| !rest.contains(['.', '[', '{', '(']))
        };
        self.data().zip(1..).all(is_item) && self.data().count() > 1
    }

    /// Whether the first line under any titles is a size or a count, in a text that cannot be rows.
    fn is_sized(&self) -> Result<bool, Problem> {
        let titles =
            self.lines.iter().take_while(|line| line.starts_with(char::is_alphabetic)).count();
        let Some((first, rest)) = self.lines[titles..].split_first() else { return Ok(false) };
        // The sample may end in the middle of a line.
        let complete = &rest[..rest.len().saturating_sub(usize::from(!self.whole))];
        let width = |line: &String| line.split_whitespace().count();
        let size: Option<Vec<u64>> = first
            .split(' ')
            .filter(|side| !side.is_empty())
            .map(|side| side.parse().ok())
            .collect();
        Ok(match size.as_deref() {
            Some([1..=u64::MAX]) => rest.first().is_some_and(|line| width(line) == 2),
            Some(&[rows @ (1..), cols]) => {
                let is_swapped = rows != cols
                    && rows > 2
                    && cols > 1
                    && (complete.len() as u64 == cols || !self.whole && !complete.is_empty())
                    && complete.iter().all(|line| width(line) as u64 == rows);
                if is_swapped {
                    return Err(Problem::SwappedSize { rows, cols });
                }
                complete.iter().any(|line| width(line) != 2)
                    || rest.iter().any(|line| width(line) > 2)
            }
            _ => false,
        })
    }

    /// The lines without words or, failing that, the last. Titles do not get a say.
    fn data(&self) -> impl Iterator<Item = &str> + Clone {
        let is_data = |line: &&String| {
            !line.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E')
                && line.contains(char::is_numeric)
        };
        let fallback = self.lines.last().filter(|_| !self.lines.iter().any(|line| is_data(&line)));
        self.lines.iter().filter(is_data).chain(fallback).map(String::as_str)
    }

    /// The first present of tab, bar, semicolon and comma. `None` is spaces.
    pub fn separator(&self) -> Option<u8> {
        let unquoted = || self.data().flat_map(|line| line.split('"').step_by(2));
        let has = |separator: u8| unquoted().any(|text| text.as_bytes().contains(&separator));
        // A tab after another separator only aligns.
        let tabs_align =
            unquoted().any(|text| [",\t", ";\t", "|\t"].iter().any(|pair| text.contains(pair)));
        b"\t|;,".iter().copied().skip(tabs_align.into()).find(|&separator| has(separator))
    }

    /// Whether the text is one line such as `1 2; 3 4`, in which a semicolon ends a row.
    pub fn is_one_line_of_rows(&self) -> bool {
        let [line] = &self.lines[..] else { return false };
        line.split_once(';').is_some_and(|(first, _)| {
            let mut cells = first.split([' ', ',']).filter(|cell| !cell.is_empty());
            let is_integer = |cell: &str| cell.parse::<i64>().is_ok();
            let whole = number::parse(first.trim(), Marks::UNSURE);
            matches!(whole, Err(Problem::NotANumber(_)))
                && cells.clone().count() > 1
                && cells.all(is_integer)
        })
    }

    pub fn has_commas(&self) -> bool {
        self.data().any(|line| line.contains(','))
    }

    /// What `.` and `,` mean before three digits, going by the separator and the other numbers.
    pub fn marks(&self, separator: Option<u8>) -> Marks {
        let tokens = || {
            let parts =
                move |c: char| c == '"' || separator.map_or(is_blank(c), |byte| c == byte.into());
            self.data().flat_map(move |line| line.split(parts)).map(str::trim)
        };
        let meaning = |mark: char, usual: Meaning| {
            let is_decimal = |token: &str| {
                let unsigned = token.trim_start_matches(['-', '+']);
                unsigned.split_once(mark).is_some_and(|(whole, fraction)| {
                    number::is_digits(whole) && number::is_digits(fraction)
                }) && number::parse(token, Marks::UNSURE).is_ok()
            };
            let is_used = self.data().any(|line| line.contains(mark));
            if is_used && tokens().any(is_decimal) { Meaning::Decimal } else { usual }
        };
        // Where commas separate, dots are decimal. Where semicolons do, commas often are.
        let has_integer = || tokens().any(|token| token.parse::<i32>().is_ok());
        match separator {
            Some(b',') => Marks::CODE,
            _ => {
                let groups = separator != Some(b';') && has_integer();
                let comma = if groups { Meaning::Thousands } else { Meaning::Unsure };
                Marks { dot: meaning('.', Meaning::Unsure), comma: meaning(',', comma) }
            }
        }
    }
}

/// A line in plain characters without its comment, unless nothing is left.
fn content(line: &str) -> Option<String> {
    let mut line =
        if line.is_ascii() { line.to_owned() } else { line.chars().map(plain).collect() };
    let comment = [line.find('#'), line.find("//")].into_iter().flatten().min();
    // After a word it may be part of a label, or of prose before a grid.
    if let Some(at) = comment
        .filter(|&at| !line[..at].trim_end().ends_with(|c: char| c.is_alphabetic() || c == ':'))
    {
        line.truncate(at);
    }
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}

/// Whether this line begins a list of numbers, opens a list in a list, or leaves one open.
fn opens_lists(line: &str) -> bool {
    let starts_list = line.strip_prefix(OPENERS).map(str::trim_start).is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit() || "-+\"".contains(c))
            && (!line.starts_with('(') || is_tuple(line))
    });
    let mut brackets = line.bytes().filter(|byte| b"[{()}]".contains(byte));
    let mut last = b')';
    let nests = brackets
        .any(|next| b"[{(".contains(&std::mem::replace(&mut last, next)) && b"[{(".contains(&next));
    starts_list || nests || line.ends_with(OPENERS) || is_one_line_matrix(line)
}

/// Whether the line is `(1, 2)` or the like. Accounts write a negative number as `(1)`.
fn is_tuple(line: &str) -> bool {
    let (inside, rest) = line.split_once(')').unwrap_or((line, ""));
    inside.contains([',', ' ']) && rest.trim_end_matches([',', ';']).is_empty()
}

/// Whether the line holds `[1 2; 3 4]` or the like.
fn is_one_line_matrix(line: &str) -> bool {
    line.split('[').skip(1).any(|list| {
        let list = list.split(']').next().unwrap_or(list).trim_start();
        list.contains(';') && list.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
    })
}

/// Whether the line ends in a number, and has no `=` or `:` as statements do.
fn ends_like_a_row(line: &str) -> bool {
    let end = line.trim_end_matches([',', ';', '|', '"', ' ', '.', ')']);
    end.ends_with(|c: char| c.is_ascii_digit()) && !line.contains(['=', ':'])
}
