//! The tokens of code and prose. Spaces, comments and words such as `vec!` are not among them.

use super::names;
use crate::error::quote;
use crate::text::cursor::{Cursor, Mark, is_blank};
use crate::text::number::{self, Marks};
use crate::{Error, MAX_TOKEN_LEN, Problem};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Open(Opener),
    Close(char),
    /// `[]`.
    Empty,
    Cell(i32),
    /// A name, a string or a faulty number. Its text is in the lexer.
    Word,
    /// A name or a string, and a colon.
    Key,
    /// Any other character, such as a comma.
    Sign(char),
    /// The cursor stands before a line break.
    LineEnd,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Opener {
    pub bracket: char,
    pub lead: Lead,
}

/// What an opening bracket follows directly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    Nothing,
    /// A word such as `vec!`.
    Maker,
    /// Any other name, so that this is a call or an index.
    Name,
    /// A minus, or a name such as `transpose`.
    Change,
}

impl Opener {
    /// Whether it begins a call or an index, and so no row.
    pub fn is_attached(self) -> bool {
        matches!(self.lead, Lead::Name | Lead::Change)
    }
}

pub(super) struct Lexer<'a, 'b> {
    pub cursor: &'a mut Cursor<'b>,
    pub text: String,
    /// Where the last token began.
    pub start: Mark,
    /// Where the last index ended, so that the `[4]` of `a[3][4]` is one too.
    pub index_end: Option<Mark>,
}

impl Lexer<'_, '_> {
    /// Outside all brackets is prose, in which quotes need not pair up.
    #[inline(always)]
    pub fn next(&mut self, in_prose: bool) -> Result<Token, Error> {
        loop {
            let next = self.cursor.skip(is_blank);
            self.start = self.cursor.mark();
            let token = match next {
                None => Some(Token::End),
                Some(bracket @ ('[' | '{' | '(')) => {
                    let is_index = bracket == '[' && self.index_end == Some(self.start);
                    self.open(bracket, if is_index { Lead::Name } else { Lead::Nothing })
                }
                Some(c @ (']' | '}' | ')')) => self.single(Token::Close(c)),
                Some(c @ (',' | ';' | '=' | '*')) => self.single(Token::Sign(c)),
                Some('\n') => Some(Token::LineEnd),
                Some(c @ ('#' | '/')) => self.comment(c, in_prose)?,
                Some(c @ ('"' | '\'')) if in_prose => self.single(Token::Sign(c)),
                Some(c @ ('"' | '\'')) => Some(self.string(c)),
                Some(_) => self.word(in_prose)?,
            };
            if let Some(token) = token {
                return Ok(token);
            }
        }
    }

    #[inline(always)]
    fn single(&mut self, token: Token) -> Option<Token> {
        self.cursor.bump();
        Some(token)
    }

    #[inline(always)]
    fn open(&mut self, bracket: char, lead: Lead) -> Option<Token> {
        self.cursor.bump();
        if bracket != '[' || !self.cursor.eat(']') {
            return Some(Token::Open(Opener { bracket, lead }));
        }
        // The brackets of `int[]` and `[]int` are part of a type.
        let in_type =
            lead == Lead::Name || self.cursor.peek().is_some_and(|c| c.is_alphabetic() || c == '[');
        (!in_type).then_some(Token::Empty)
    }

    fn word(&mut self, in_prose: bool) -> Result<Option<Token>, Error> {
        self.take_word()?;
        let (text, next) = (self.text.as_str(), self.cursor.peek());
        if text.contains(':') && !text.contains("::") {
            // The slashes of a web address begin no comment.
            self.cursor.skip(|c| c == '/');
            return Ok(Some(Token::Key));
        }
        if !in_prose && (text == "--" || text == "%") {
            self.cursor.skip_line();
            return Ok(None);
        }
        if let Some(bracket @ ('[' | '(')) = next
            && names::changes(text)
        {
            return Ok(self.open(bracket, Lead::Change));
        }
        if !in_prose && next == Some('(') && names::keeps_row(text) {
            self.cursor.bump();
            return Ok((!self.cursor.eat(')')).then_some(Token::Word));
        }
        if !in_prose && next == Some('(') && names::makes_number(text) {
            self.cursor.bump();
            self.take_word()?;
            return Ok(Some(if self.cursor.eat(')') { self.cell_or_word() } else { Token::Word }));
        }
        if !text.ends_with(|c: char| c.is_alphanumeric() || "!&@>_".contains(c))
            || number::is_cell_like(text)
        {
            return Ok(Some(self.cell_or_word()));
        }
        let makes_list = names::makes_list(text);
        let lead = |is_maker| if makes_list && is_maker { Lead::Maker } else { Lead::Name };
        Ok(match next {
            Some('[') => self.open('[', lead(!text.ends_with(char::is_alphanumeric))),
            Some('{') => self.open('{', lead(true)),
            // The arguments of `vector<int>(2, 5)` are not its cells.
            Some('(') => self.open('(', lead(!text.ends_with('>'))),
            _ if makes_list && !in_prose => {
                let leads_on = |c: char| c.is_alphabetic() || "[{(".contains(c);
                (!self.cursor.skip(is_blank).is_some_and(leads_on)).then_some(Token::Word)
            }
            _ => Some(Token::Word),
        })
    }

    pub fn take_word(&mut self) -> Result<(), Error> {
        self.text.clear();
        self.cursor.take(&mut self.text, |c| {
            matches!(c, ' ' | '\t' | '\n' | '[' | ']' | '{' | '}' | '(' | ')')
                || matches!(c, ',' | ';' | '=' | '*' | '"' | '#' | '/')
        })
    }

    fn comment(&mut self, first: char, in_prose: bool) -> Result<Option<Token>, Error> {
        self.cursor.bump();
        match (first, self.cursor.peek()) {
            // As in "Example #2".
            ('#', Some('0'..='9')) if in_prose => return Ok(Some(Token::Sign(first))),
            ('#', _) | ('/', Some('/')) => self.cursor.skip_line(),
            ('/', Some('*')) => {
                self.cursor.bump();
                while !(self.cursor.eat('*') && self.cursor.eat('/')) {
                    if self.cursor.skip(|c| c != '*').is_none() {
                        return Err(self.cursor.error_here(Problem::CutShort("a comment")));
                    }
                }
            }
            _ => return Ok(Some(Token::Sign(first))),
        }
        Ok(None)
    }

    /// Reads to the closing quote or the end of the line. A long string is cut, and is no cell.
    fn string(&mut self, quote: char) -> Token {
        self.text.clear();
        self.cursor.bump();
        while let Some(c) = self.cursor.peek().filter(|&c| c != '\n' && c != quote) {
            self.cursor.bump();
            if c == '\\' {
                self.cursor.bump();
            }
            if self.text.len() < MAX_TOKEN_LEN {
                self.text.push(c);
            }
        }
        let is_whole = self.cursor.eat(quote) && self.text.len() < MAX_TOKEN_LEN;
        self.cursor.skip(is_blank);
        match self.cursor.eat(':') {
            true => Token::Key,
            false if is_whole => self.cell_or_word(),
            false => Token::Word,
        }
    }

    fn cell_or_word(&self) -> Token {
        let may_be_number = !self.text.starts_with(char::is_alphabetic);
        may_be_number.then(|| self.cell().ok()).flatten().map_or(Token::Word, Token::Cell)
    }

    fn cell(&self) -> Result<i32, Problem> {
        let text = self.text.trim();
        if let [b'0', b'0'..=b'9', ..] = text.trim_start_matches(['-', '+']).as_bytes() {
            return Err(Problem::LeadingZero(quote(text)));
        }
        number::parse(names::without_type(text), Marks::CODE)
    }

    /// Why `token`, the last one, has no place in a grid.
    pub fn problem(&self, token: Token, expected: &'static str) -> Problem {
        let found = match token {
            Token::Sign('*') => return Problem::Code,
            Token::Word if self.text == "for" => return Problem::Code,
            Token::Word | Token::Key => {
                return self.cell().err().unwrap_or_else(|| Problem::NotANumber(quote(&self.text)));
            }
            Token::LineEnd | Token::End => return Problem::CutShort("a list"),
            Token::Open(Opener { bracket: c, .. }) | Token::Close(c) | Token::Sign(c) => c.into(),
            Token::Empty => "[]".to_owned(),
            Token::Cell(cell) => cell.to_string(),
        };
        Problem::Unexpected { found, expected }
    }

    /// An error at the last token.
    pub fn error(&mut self, problem: Problem) -> Error {
        self.cursor.error(self.start, problem)
    }
}
