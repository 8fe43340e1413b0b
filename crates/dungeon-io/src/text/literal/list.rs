//! The grammar of one literal.
//!
//! ```text
//! grid   = open row ("," | ";" | nothing) row ... close
//! matrix = "[" cells (";" | line break) cells ... "]"
//! row    = open cells close | call "(" row ")"
//! cell   = number | quote number quote | type "(" number ")"
//! ```

use super::names;
use super::token::{Kind, Open, Token, Tokens};
use super::wrapper::skip_methods;
use crate::cells::Cells;
use crate::error::{Fault, Parsed, Problem, quote};
use crate::number::{self, Marks};
use crate::scan::gap::Dialect;
use crate::scan::run::Run;

/// Whether the list that `open` has begun is meant as a grid. If so, any fault in it is an error.
pub fn begins_grid(open: Open, mut tokens: Tokens) -> bool {
    tokens.skip_newlines();
    let Some(mut row) = open_row(&mut tokens) else { return false };
    let is_call = open.is("(") && !open.name.is_empty() && open.bracket.glued;
    let converts = names::keeps_list(open.name) && row.name.is_empty();
    if is_call && (converts || !names::makes_list(open.name)) {
        return false;
    }
    row = converted(row, &mut tokens).unwrap_or(row);
    tokens.skip_newlines();
    if cell(&mut tokens).is_some() {
        return tokens.next().text != ":";
    }
    // A first cell that is missing or mistyped. Types such as `[[i32; 2]; 2]` are not grids.
    let (first, second) = (tokens.next(), tokens.next());
    let is_flawed = first.kind == Kind::Word && second.text == ","
        || first.kind != Kind::Open && number::is_cell_like(first.text)
        || matches!(first.text, "," | "]");
    is_flawed && row.name.is_empty() && row.is(open.bracket.text) && !row.is("(")
}

/// Reads the rest of a list of rows, and returns its size.
pub fn grid<'a>(
    open: Open,
    tokens: &mut Tokens<'a>,
    cells: &mut Cells,
) -> Parsed<'a, (usize, usize)> {
    let (mut size, mut parted_by_semicolon) = ((0, 0), false);
    loop {
        tokens.skip_newlines();
        let Some(row_open) = open_row(tokens) else {
            let token = tokens.next();
            return match token.kind {
                _ if open.is_closed_by(token) => Ok(size),
                Kind::Number | Kind::Word if parted_by_semicolon => {
                    Err(Problem::Code(";".into()).at(token.text))
                }
                Kind::Number => Err(Problem::CellAmongRows.at(token.text)),
                _ => Err(unexpected(token)),
            };
        };
        let len = row(row_open, tokens, cells)?;
        add_row(&mut size, len, row_open.first.text)?;
        skip_methods(tokens)?;
        tokens.skip_newlines();
        parted_by_semicolon = !tokens.eat(",") && tokens.eat(";");
    }
}

/// Whether the list that `open` has begun is a matrix as MATLAB and Julia write it.
pub fn begins_matrix(open: Open, mut tokens: Tokens, is_assigned: bool) -> bool {
    tokens.skip_newlines();
    if !open.is("[") || !open.name.is_empty() || cell(&mut tokens).is_none() {
        return false;
    }
    // In Rust, `let a = [0; 4]` is four zeros.
    let statement = || open.lead.rsplit(['\n', ';', '{']).next().unwrap_or("").trim_start();
    if is_assigned && statement().starts_with("let ") {
        return false;
    }
    // NumPy wraps a long flat list, so a line break alone ends a row only in an assignment.
    loop {
        let is_broken = tokens.skip_newlines() && is_assigned;
        if tokens.eat(";") {
            return true;
        } else if tokens.eat(",") {
            tokens.skip_newlines();
        } else if cell(&mut tokens).is_none() {
            return false;
        } else if is_broken {
            return true;
        }
        cell(&mut tokens);
    }
}

/// Reads the rest of a matrix, and returns its size.
pub fn matrix<'a>(
    open: Open,
    tokens: &mut Tokens<'a>,
    cells: &mut Cells,
) -> Parsed<'a, (usize, usize)> {
    let mut size = (0, 0);
    loop {
        tokens.skip_newlines();
        let first = tokens.peek();
        let (len, end) = run_of_cells(tokens, cells, None)?;
        if !(open.is_closed_by(end) || len > 0 && matches!(end.text, ";" | "\n")) {
            return Err(unexpected(end));
        } else if len > 0 {
            add_row(&mut size, len, first.text)?;
        }
        if open.is_closed_by(end) {
            return Ok(size);
        }
    }
}

/// Reads the rest of a flat list, and returns its length.
pub fn row<'a>(open: Open<'a>, tokens: &mut Tokens<'a>, cells: &mut Cells) -> Parsed<'a, usize> {
    let inner = converted(open, tokens);
    let list = inner.unwrap_or(open);
    let (len, end) = run_of_cells(tokens, cells, Some(list))?;
    if !list.is_closed_by(end) {
        return Err(unexpected(end));
    }
    if inner.is_some() {
        if tokens.eat(",") && tokens.eat("dtype") && tokens.eat("=") {
            tokens.attempt(|tokens| names::is_number_type(tokens.next().text).then_some(()));
        }
        let end = tokens.next();
        open.is_closed_by(end).then_some(()).ok_or_else(|| unexpected(end))?;
    } else if open.name == "Array" && len == 1 {
        // In JavaScript that number is a length.
        return Err(Problem::Code("Array".into()).at(open.name));
    }
    Ok(len)
}

/// Counts a row of `len` cells, which must be as long as those before it.
pub fn add_row<'a>((rows, cols): &mut (usize, usize), len: usize, at: &'a str) -> Parsed<'a, ()> {
    *rows += 1;
    if *rows > 1 && len != *cols {
        return Err(Problem::Ragged { row: *rows, found: len, expected: *cols }.at(at));
    }
    *cols = len;
    Ok(())
}

/// Reads cells, parted by commas or else by spaces, and returns their count and the token after.
/// A row with no bracket of its own to `open` it ends with its line.
fn run_of_cells<'a>(
    tokens: &mut Tokens<'a>,
    cells: &mut Cells,
    open: Option<Open>,
) -> Parsed<'a, (usize, Token<'a>)> {
    let (mut len, mut commas) = (0, 0);
    if let Some((run, has_commas)) = open.and_then(|open| plain_run(open, tokens.0.after())) {
        cells.extend(run.values())?;
        tokens.0.jump(tokens.0.cursor() + run.len);
        len = run.values().len();
        commas = if has_commas { len } else { 0 };
    }
    loop {
        let Some(text) = cell(tokens) else {
            let token = tokens.next();
            match token.text {
                "\n" if open.is_some() || len == commas && len > 0 => {}
                "," if commas + 1 == len => commas += 1,
                "," if commas == len => return Err(Problem::EmptyCell.at(token.text)),
                "," => return Err(Problem::MissingComma.at(token.text)),
                _ => return Ok((len, token)),
            }
            continue;
        };
        if commas > 0 && commas < len {
            return Err(Problem::MissingComma.at(text));
        } else if number::is_padded(text) {
            return Err(Problem::LeadingZero(quote(text)).at(text));
        }
        let typed =
            |problem| number::parse(names::without_type(text), Marks::CODE).or(Err(problem));
        cells.push(
            number::parse(text, Marks::CODE)
                .or_else(typed)
                .map_err(|problem: Problem| problem.at(text))?,
        )?;
        len += 1;
    }
}

/// The plain numbers with which the `rest` of a long row begins, and whether commas part them.
fn plain_run(open: Open, rest: &str) -> Option<(Run, bool)> {
    // Stopping at another opening bracket keeps this linear in a text that closes none.
    let end = memchr::memchr2(open.bracket.text.as_bytes()[0], open.closer(), rest.as_bytes())?;
    let separator = rest[..end].contains(',').then_some(b',');
    Some((Run::of(&rest[..end], Dialect { separator, is_bracketed: true })?, separator.is_some()))
}

/// Takes a cell, and returns the text of its number.
pub fn cell<'a>(tokens: &mut Tokens<'a>) -> Option<&'a str> {
    tokens.attempt(|tokens| {
        let first = tokens.next();
        match first.kind {
            Kind::Number => Some(first.text),
            Kind::Quote => tokens
                .string(first)
                .filter(|text| text.trim_start_matches(['-', '+']).starts_with(char::is_numeric)),
            Kind::Open | Kind::Word
                if first.text == "(" || names::is_number_type(first.text) && tokens.eat("(") =>
            {
                Some(tokens.next())
                    .filter(|number| number.kind == Kind::Number && tokens.eat(")"))
                    .map(|number| number.text)
            }
            _ => None,
        }
    })
}

/// Takes an opening bracket that can begin a row.
fn open_row<'a>(tokens: &mut Tokens<'a>) -> Option<Open<'a>> {
    cell(&mut { *tokens }).is_none().then_some(())?;
    tokens.attempt(|tokens| {
        let open = tokens.open()?;
        let converts = || converted(open, &mut { *tokens }).is_some();
        // `vector<int>(2, 5)` is a length and a value.
        let lists = || names::makes_list(open.name) && !(open.is("(") && open.name.ends_with('>'));
        (open.name.is_empty() || open.is("{") || lists() || converts()).then_some(open)
    })
}

/// Takes the opening of the list that a call such as `array(` converts.
fn converted<'a>(call: Open, tokens: &mut Tokens<'a>) -> Option<Open<'a>> {
    let is_call = call.is("(") && names::keeps_list(call.name) && cell(&mut { *tokens }).is_none();
    let is_list = |open: &Open| is_call && (open.name.is_empty() || names::makes_list(open.name));
    tokens.attempt(|tokens| tokens.open().filter(is_list))
}

fn unexpected(token: Token) -> Fault {
    let text = quote(token.text);
    let problem = match token.kind {
        Kind::End => Problem::CutShort("a list"),
        Kind::Close => Problem::UnmatchedBracket(text),
        Kind::Open => Problem::CellAmongRows,
        _ if number::is_ellipsis(token.text) => Problem::Elided,
        Kind::Symbol if token.text == "," => Problem::EmptyCell,
        Kind::Symbol if token.text == "/*" => Problem::CutShort("a comment"),
        Kind::Symbol => Problem::Code(text),
        _ if token.text == "for" => Problem::Code(text),
        Kind::Quote => Problem::TextAmongCells,
        _ => Problem::NotANumber(text),
    };
    problem.at(token.text)
}
