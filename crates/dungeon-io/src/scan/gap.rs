//! What may stand between two numbers of a plain text.

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Cell,
    /// One line break, or `],[`.
    Row,
    /// Blank lines, or `]]` and `[[`.
    Grid,
    End,
}

#[derive(Clone, Copy)]
pub struct Dialect {
    /// One of these parts two cells, with any spaces around it. `None` is spaces alone.
    pub separator: Option<u8>,
    pub is_bracketed: bool,
}

impl Dialect {
    /// Goes by the start of a text. If the rest differs, its gaps will not fit.
    ///
    /// What comes before the first number is checked here, and turned into an ordinary gap.
    pub fn of(text: &mut [u8]) -> Option<Self> {
        let (start, rest) = text.split_at_mut(text.iter().position(|&byte| is_token(byte))?);
        let opening = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
        let is_bracketed = opening.contains(&b'[');
        let separators: &[u8] = if is_bracketed { b"," } else { b"\t;," };
        let separator = separators.iter().copied().find(|separator| rest.contains(separator));
        let dialect = Self { separator, is_bracketed };
        dialect.is_edge(opening, *b"[[").then_some(())?;
        start.fill(b' ');
        start.iter_mut().take(1).for_each(|byte| *byte = separator.unwrap_or(b' '));
        Some(dialect)
    }

    pub fn spaces(self) -> [u8; 4] {
        if self.is_bracketed { *b" \t\r\n" } else { [b' '; 4] }
    }

    #[inline(never)]
    pub fn gap(self, bytes: &[u8]) -> Option<Gap> {
        let mut marks = [0; 4];
        let len = self.marks(bytes).try_fold(0, |len, mark| {
            marks.get_mut(len).map(|slot| *slot = mark).and(Some(len + 1))
        })?;
        match (&marks[..len], self.is_bracketed) {
            (b"", _) if self.separator.is_none() || bytes.is_empty() => Some(Gap::Cell),
            (&[mark], _) if Some(mark) == self.separator => Some(Gap::Cell),
            (b"\n" | b"\r\n", false) | (b"],[" | b"][", true) => Some(Gap::Row),
            (b"\n\n" | b"\r\n\r\n", false) | (b"]][[", true) => Some(Gap::Grid),
            _ => None,
        }
    }

    /// Whether `bytes` can begin or end the text, which a literal does with `brackets`.
    pub fn is_edge(self, bytes: &[u8], brackets: [u8; 2]) -> bool {
        match self.is_bracketed {
            true => self.marks(bytes).eq(brackets),
            false => self.marks(bytes).all(|mark| mark == b'\n' || mark == b'\r'),
        }
    }

    fn marks(self, bytes: &[u8]) -> impl Iterator<Item = u8> {
        let spaces = self.spaces();
        bytes.iter().copied().filter(move |byte| !spaces.contains(byte))
    }
}

/// Whether `byte` can be part of a number.
pub fn is_token(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E')
}
