//! Cuts code, JSON and prose into tokens. Spaces and comments are left out.

use unscanny::Scanner;

const OPERATORS: &str = "+-*/%^|~<>=!\\";

/// Strings and the arguments of a type are not searched for their end beyond this many bytes.
const MAX_LOOKAHEAD: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Anything that begins like a number, up to the next delimiter.
    Number,
    /// A word, or a name with its path and type arguments, such as `std::vector<int>`.
    Word,
    Open,
    Close,
    Quote,
    /// An operator, or any other punctuation.
    Symbol,
    Newline,
    #[default]
    End,
}

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Whether it touches the token before it.
    pub glued: bool,
}

/// An opening bracket with what leads up to it, as in `vec![`, `new int[] {` or `List.of(`.
#[derive(Clone, Copy)]
pub struct Open<'a> {
    pub first: Token<'a>,
    pub name: &'a str,
    pub bracket: Token<'a>,
    /// All text before the bracket.
    pub lead: &'a str,
}

impl Open<'_> {
    pub fn is(&self, bracket: &str) -> bool {
        self.bracket.text == bracket
    }

    pub fn closer(&self) -> u8 {
        match self.bracket.text {
            "[" => b']',
            "{" => b'}',
            _ => b')',
        }
    }

    pub fn is_closed_by(&self, token: Token) -> bool {
        token.text.as_bytes() == [self.closer()]
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(pub Scanner<'a>);

impl<'a> Tokens<'a> {
    pub fn next(&mut self) -> Token<'a> {
        let (end_of_last, s) = (self.0.cursor(), &mut self.0);
        while !s.eat_while(|c| c == ' ' || c == '\t').is_empty() || skip_comment(s) {}
        let start = s.cursor();
        let kind = match s.eat() {
            None => Kind::End,
            Some('\n') => Kind::Newline,
            Some(',') => Kind::Symbol,
            Some('[' | '{' | '(') => Kind::Open,
            Some(']' | '}' | ')') => Kind::Close,
            Some('"' | '\'' | '`' | '“' | '”' | '„' | '＂') => Kind::Quote,
            Some('0'..='9') => number(s),
            Some('-' | '+' | '.') if s.at(char::is_ascii_digit) => number(s),
            Some(c) if c.is_alphabetic() || c == '_' || c == '$' => word(s),
            Some(c) => {
                s.eat_while(|next| match c {
                    '.' => next == '.',
                    ':' => next == '=',
                    _ => OPERATORS.contains(c) && OPERATORS.contains(next),
                });
                Kind::Symbol
            }
        };
        Token { kind, text: s.from(start), glued: start == end_of_last }
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// Takes the next token if it is `text`.
    pub fn eat(&mut self, text: &str) -> bool {
        self.attempt(|tokens| (tokens.next().text == text).then_some(())).is_some()
    }

    /// Says whether there were any.
    pub fn skip_newlines(&mut self) -> bool {
        std::iter::from_fn(|| self.eat("\n").then_some(())).count() > 0
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Takes the rest of a string that `quote` has opened, if it ends on this line.
    pub fn string(&mut self, quote: Token) -> Option<&'a str> {
        let end = if quote.text == "“" { "”" } else { quote.text };
        self.attempt(|Self(s)| {
            let start = s.cursor();
            while !s.at(end) {
                s.eat_if('\\');
                s.eat().filter(|&c| {
                    c != '\n' && (end == "\"" || s.cursor() < start + MAX_LOOKAHEAD)
                })?;
            }
            Some(s.from(start)).filter(|_| s.eat_if(end))
        })
    }

    pub fn open(&mut self) -> Option<Open<'a>> {
        self.attempt(|tokens| {
            let first = tokens.next();
            let mut token = first;
            // Two at most, as in `&mut`.
            for _ in 0..2 {
                let is_sigil = matches!(token.text, "&" | "@") && tokens.peek().glued;
                if is_sigil || matches!(token.text, "new" | "mut") {
                    token = tokens.next();
                }
            }
            let name = if token.kind == Kind::Word { token.text } else { "" };
            let is_named = !name.is_empty() || first.text == "new";
            let bracket = match tokens.attempt(|tokens| tokens.array_type(token, is_named)) {
                Some(brace) => brace,
                None if name.is_empty() => token,
                // With a space between, these are a word of prose and a list.
                None => Some(tokens.next()).filter(|next| next.glued || next.text != "[")?,
            };
            let lead = || tokens.0.get(0..tokens.0.cursor() - 1);
            (bracket.kind == Kind::Open).then(|| Open { first, name, bracket, lead: lead() })
        })
    }

    /// Takes the rest of `int[][] {` or `[2][3]int{`, of which `first` has been read.
    fn array_type(&mut self, first: Token, is_named: bool) -> Option<Token<'a>> {
        let s = &mut self.0;
        let mut is_open = first.text == "[" || first.kind == Kind::Word && s.eat_if('[');
        is_open.then_some(())?;
        for _ in 0..4 {
            if is_open {
                s.eat_while(|c: char| c.is_ascii_digit() || is_named && ", ".contains(c));
                is_open = s.eat_if(']').then(|| s.eat_if('['))?;
            }
        }
        (is_named || !s.eat_while(char::is_alphanumeric).is_empty()).then_some(())?;
        self.skip_newlines();
        Some(self.next()).filter(|brace| brace.text == "{")
    }
}

fn skip_comment(s: &mut Scanner) -> bool {
    let last = |s: &Scanner| s.before().trim_end_matches([' ', '\t']).chars().next_back();
    let is_comment = match s.peek() {
        Some('\\') => return s.eat_if("\\\n"),
        Some('/') if s.at("/*") && !s.scout(-1).is_some_and(char::is_alphabetic) => {
            // One that never ends is left as a symbol, to be refused.
            return s.after().find("*/").map(|end| s.jump(s.cursor() + end + 2)).is_some();
        }
        // In Python, `10 // 2` is a division.
        Some('/') if s.at("//") => {
            let mut rest = Scanner::new(s.after()[2..].trim_start_matches([' ', '-', '(']));
            let is_number =
                !rest.eat_while(char::is_ascii_digit).is_empty() && !rest.at(char::is_alphabetic);
            !(is_number && last(s).is_some_and(|c| c.is_ascii_digit() || c == ']' || c == ')'))
        }
        Some('#') => !last(s).is_some_and(char::is_alphabetic),
        Some('%') => matches!(last(s), Some(';')),
        Some('-') => s.at("-- ") && matches!(last(s), Some(',' | '{')),
        _ => false,
    };
    if is_comment {
        let fills_line = matches!(last(s), None | Some('\n'));
        s.eat_until('\n');
        _ = fills_line && s.eat_if('\n');
    }
    is_comment
}

fn number(s: &mut Scanner) -> Kind {
    loop {
        s.eat_while(|c: char| {
            c.is_alphanumeric() || matches!(c, '.' | '_' | '+' | '-' | '*' | '%' | '^')
        });
        // These may also end a string or begin a comment.
        let mut rest = *s;
        if rest.eat_while(|c| c == '/' || c == '\'').is_empty() || !rest.at(char::is_ascii_digit) {
            return Kind::Number;
        }
        *s = rest;
    }
}

fn word(s: &mut Scanner) -> Kind {
    loop {
        s.eat_while(|c: char| c.is_alphanumeric() || c == '_');
        if s.at("://") {
            s.eat_until(|c: char| c.is_whitespace() || ")]\"'".contains(c));
        } else if s.at('<') {
            let mut depth = 0;
            let end = s.after().bytes().take(MAX_LOOKAHEAD).position(|byte| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0 || b"\n({=".contains(&byte)
            });
            s.jump(s.cursor() + end.filter(|_| depth == 0).map_or(0, |end| end + 1));
        }
        let mut rest = *s;
        if !((rest.eat_if("::") || rest.eat_if(['.', '\''])) && rest.at(char::is_alphabetic)) {
            s.eat_if('!');
            return Kind::Word;
        }
        *s = rest;
    }
}
