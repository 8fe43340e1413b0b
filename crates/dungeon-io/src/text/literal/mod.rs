//! Finds the literals in JSON, code or prose, and accounts for all that stands around them.
//!
//! Each opening bracket begins a grid, a flat list or a [`Group`]. Both sides of a grid are checked
//! by `wrapper`, and so are both sides of each group around it.

mod flat;
mod group;
mod list;
mod names;
mod size;
mod token;
mod wrapper;

use flat::FlatLists;
use group::Group;
use size::NamedSize;
use token::{Kind, Open, Token, Tokens};
use unscanny::Scanner;
use wrapper::Context;

use crate::error::{Fault, MAX_NESTING, Parsed, Problem};
use crate::grids::Grids;
use crate::number;
use crate::options::Options;

/// Returns the grids, and whether the text has a list of lists, which rules out a table.
pub fn read<'a>(text: &'a str, options: &Options) -> (Parsed<'a, Grids>, bool) {
    let grids = || Grids::for_text(Some(text.len() as u64));
    let mut reader = Reader {
        tokens: Tokens(Scanner::new(text)),
        options,
        context: Context::default(),
        key: "",
        bare_numbers: Some(0),
        groups: Vec::new(),
        named_size: NamedSize::default(),
        nested: grids(),
        is_nested: false,
        flat: FlatLists::new(grids()),
        stray: None,
        loose: None,
    };
    let (result, is_nested) = (reader.read(), reader.is_nested);
    (result.and_then(|()| reader.finish()), is_nested)
}

struct Reader<'a, 'o> {
    tokens: Tokens<'a>,
    options: &'o Options,
    context: Context<'a>,
    /// The last word or string, which may name the next value.
    key: &'a str,
    /// How many numbers this line has, if it has nothing else.
    bare_numbers: Option<usize>,
    groups: Vec<Group<'a>>,
    named_size: NamedSize,
    nested: Grids,
    is_nested: bool,
    flat: FlatLists<'a>,
    /// Numbers that are plainly no cells beside a nested grid, but may be beside flat lists.
    stray: Option<Fault<'a>>,
    /// Numbers that may be cells beside any grid. A later fault is likely to be the cause.
    loose: Option<Fault<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self) -> Parsed<'a, ()> {
        loop {
            if let Some(open) = self.tokens.open() {
                self.open(open)?;
                continue;
            }
            let token = self.tokens.next();
            match token.kind {
                Kind::End if self.groups.iter().any(Group::must_close) && self.is_nested => {
                    return Err(Problem::CutShort("a list").at(token.text));
                }
                Kind::End => return self.end_line(token),
                Kind::Newline => self.end_line(token)?,
                Kind::Close => self.close(token)?,
                _ => self.other(token)?,
            }
        }
    }

    fn finish(mut self) -> Parsed<'a, Grids> {
        self.named_size.settle()?;
        if self.nested.cells.is_empty() {
            // With no list beside them, lines of bare numbers are for the table's grammar to judge.
            let is_bare = |fault: &Fault| {
                matches!(fault.problem, Problem::LooseRow)
                    && !fault.at.is_some_and(|at| at.starts_with(['[', '{', '(', '\n']))
            };
            let fault = self
                .loose
                .into_iter()
                .chain(self.stray)
                .find(|fault| !(self.flat.is_empty() && is_bare(fault)));
            fault.map_or_else(|| Ok(self.flat.finish(self.options)?), Err)
        } else {
            let row = self.flat.first_list.map(|row| Problem::LooseRow.at(row));
            self.loose.or(row).map_or(Ok(self.nested), Err)
        }
    }

    /// Moves on over something that begins with `first` and counts as `last` for what follows.
    fn pass(&mut self, first: Token<'a>, last: Token<'a>) {
        self.context = Context { last, line_start: self.context.line_start.or(Some(first)) };
        let is_number = first.kind == Kind::Number;
        let is_bare = is_number || matches!(first.text, "," | ";" | "|");
        self.bare_numbers =
            self.bare_numbers.filter(|_| is_bare).map(|count| count + usize::from(is_number));
    }

    fn end_line(&mut self, end: Token<'a>) -> Parsed<'a, ()> {
        let (first, count) = (self.context.line_start.take(), self.bare_numbers.replace(0));
        if !self.groups.is_empty() {
            return Ok(());
        }
        if let (Some(first), Some(count @ 1..)) = (first, count) {
            let fault = Problem::LooseRow.at(first.text);
            // One number is an answer or a count, and two above a grid are its size.
            let is_size = count == 2 && !self.is_nested;
            if is_size {
                self.named_size.set("rows", first.text.parse().ok().or(Some(0)));
                self.named_size.set("cols", self.context.last.text.parse().ok().or(Some(0)));
            }
            if count == 1 || is_size { &mut self.stray } else { &mut self.loose }
                .get_or_insert(fault);
        }
        self.named_size.settle().map_err(|problem| problem.at(end.text))?;
        match self.flat.end_line(self.options) {
            Err(Problem::LooseRow) => _ = self.loose.get_or_insert(Problem::LooseRow.at(end.text)),
            result => result?,
        }
        Ok(())
    }

    fn other(&mut self, token: Token<'a>) -> Parsed<'a, ()> {
        let (last, key) = (self.context.last, self.key);
        match (token.kind, token.text) {
            (Kind::Word, word) => self.key = word,
            (Kind::Number, number) if matches!(last.text, "=" | ":") => {
                self.named_size.set(key, number.parse().ok());
            }
            (Kind::Quote, _) => {
                // Prose may quote a grid, but a string in JSON is only text.
                let in_data = self.groups.last().is_some_and(Group::is_data);
                let is_text = |string: &&str| in_data || !string.contains(['[', '{']);
                self.key = self
                    .tokens
                    .attempt(|tokens| tokens.string(token).filter(is_text))
                    .unwrap_or("");
            }
            (_, ";") => self.named_size.settle().map_err(|problem| problem.at(token.text))?,
            (_, "/*") if !token.glued || last.kind != Kind::Word => {
                return Err(Problem::CutShort("a comment").at(token.text));
            }
            _ => {}
        }
        if let Some(group) = self.groups.last_mut() {
            group.see(token, key);
        }
        self.pass(token, token);
        Ok(())
    }

    fn open(&mut self, open: Open<'a>) -> Parsed<'a, ()> {
        let (mut tokens, start) = (self.tokens, self.nested.cells.len());
        let is_grid = list::begins_grid(open, tokens);
        let in_list = self.groups.last().is_some_and(|group| group.open.is("["));
        if is_grid || !in_list && list::begins_matrix(open, tokens, self.context.is_assignment()) {
            self.is_nested = true;
            let read = if is_grid { list::grid } else { list::matrix };
            let size = read(open, &mut tokens, &mut self.nested.cells)?;
            // Parentheses make a list of one row only with a comma.
            let has_comma = || tokens.0.before().trim_end_matches([')', ' ', '\n']).ends_with(',');
            if size.0 > 1 || !open.is("(") || names::makes_list(open.name) || has_comma() {
                self.tokens = tokens;
                return self.grid(open, size);
            }
        } else {
            match list::row(open, &mut tokens, &mut self.nested.cells) {
                Ok(1..) => {
                    self.tokens = tokens;
                    return self.row(open, start);
                }
                Err(fault) if matches!(fault.problem, Problem::OutOfMemory) => return Err(fault),
                Err(fault) if self.is_broken_row(open) => self.set_aside(open, fault),
                Ok(0) if self.context.line_start.is_none() && open.is("[") => {
                    _ = self.stray.get_or_insert(Problem::EMPTY.at(open.first.text));
                }
                _ => {}
            }
        }
        if self.groups.len() == MAX_NESTING {
            return Err(Problem::TooDeep.at(open.bracket.text));
        }
        self.nested.cells.truncate(start);
        self.groups.push(Group::new(open, self.context));
        self.pass(open.bracket, open.bracket);
        Ok(())
    }

    fn grid(&mut self, mut open: Open<'a>, size: (usize, usize)) -> Parsed<'a, ()> {
        let here = |problem: Problem| problem.at(open.bracket.text);
        self.nested.push(size).map_err(here)?;
        size::check_type(open.lead, open.is("{"), size).map_err(here)?;
        self.named_size.settle().map_err(here)?;
        self.named_size.grid = Some(size);
        if !open.bracket.glued {
            open.name = "";
        }
        self.wrap(open, self.context, Some(2))
    }

    /// Checks both sides of a grid, or of a group that holds one, and counts it in the next group.
    fn wrap(
        &mut self,
        open: Open<'a>,
        context: Context<'a>,
        depth: Option<usize>,
    ) -> Parsed<'a, ()> {
        wrapper::check_before(open, context)?;
        let in_expression = self.groups.last().is_some_and(|group| !group.open.is("{"));
        wrapper::check_after(&mut self.tokens, context, in_expression)?;
        if let Some(group) = self.groups.last_mut() {
            group.hold(context, depth);
        }
        // Another grid may follow directly.
        self.pass(open.bracket, Token { kind: Kind::Symbol, text: ",", glued: true });
        Ok(())
    }

    fn close(&mut self, token: Token<'a>) -> Parsed<'a, ()> {
        let here = |problem: Problem| problem.at(token.text);
        self.pass(token, token);
        let Some(mut group) = self.groups.pop() else {
            // Prose has `1)` and `:)`, and a piece of code may end a block that it did not begin.
            let follows_grid = self.named_size.grid.is_some() && token.text != ")";
            return if follows_grid {
                Err(here(Problem::UnmatchedBracket(token.text.into())))
            } else {
                Ok(())
            };
        };
        if let Some(count) = group.grids_in_object() {
            self.named_size.settle().map_err(here)?;
            let is_record = self.groups.is_empty() && group.context.line_start.is_none();
            if count > 1 || count == 0 && is_record {
                self.loose.get_or_insert(here(Problem::GridsInObject(count)));
            }
        }
        if group.close(token)? { self.wrap(group.open, group.context, group.depth) } else { Ok(()) }
    }

    /// Gives a role to the flat list just read, whose cells begin at `start`.
    fn row(&mut self, open: Open<'a>, start: usize) -> Parsed<'a, ()> {
        let Context { last, line_start } = self.context;
        let (text, cells) = (self.tokens.0.from(open.lead.len()), &self.nested.cells[start..]);
        if let ("shape" | "size", ":" | "=", &[rows, cols]) = (self.key, last.text, cells) {
            self.named_size.set("rows", rows.try_into().ok());
            self.named_size.set("cols", cols.try_into().ok());
        }
        let mut ahead = self.tokens;
        _ = ahead.eat(",") || ahead.eat(";");
        let next = ahead.next().kind;
        let is_alone = line_start.is_none() && matches!(next, Kind::Newline | Kind::End);
        let is_item =
            matches!(last.text, "," | "[" | "{") || line_start.is_none() && next != Kind::Word;
        let is_list = match open.name {
            // Not the index in `a[1][2]`, nor `(4)`, with which accounts write a negative number.
            "" if open.is("(") => cells.len() > 1 || text.contains(','),
            "" => !(open.first.glued && line_start.is_some() && last.kind == Kind::Close),
            name => names::makes_list(name) || names::keeps_list(name),
        };
        let loose = Problem::LooseRow.at(text);
        if is_list && is_alone && self.groups.is_empty() {
            match self.flat.push(cells, text) {
                Err(fault) if matches!(fault.problem, Problem::OutOfMemory) => return Err(fault),
                Err(fault) => _ = self.stray.get_or_insert(fault),
                Ok(()) => {}
            }
        } else if is_list && is_item && self.groups.last().is_none_or(Group::is_data) {
            self.set_aside(open, loose);
        } else if is_list && !open.is("(") {
            self.stray.get_or_insert(loose);
        }
        self.nested.cells.truncate(start);
        self.pass(open.bracket, Token { kind: Kind::Close, ..open.bracket });
        Ok(())
    }

    /// Whether a list that is no row has a line to itself, and numbers in it or rows above it.
    fn is_broken_row(&self, open: Open) -> bool {
        if self.context.line_start.is_some() || !self.groups.is_empty() || !open.name.is_empty() {
            return false;
        }
        let line = self.tokens.0.after().lines().next().unwrap_or("").trim_end_matches([',', ' ']);
        let inside = line.strip_suffix([']', '}', ')']);
        if inside.unwrap_or(line).contains(['[', '{', '(', ']', '}', ')', ':']) {
            return false;
        }
        let items = || inside.unwrap_or(line).split([',', ' ']).filter(|item| !item.is_empty());
        let numbers = items()
            .filter(|item| number::is_cell_like(item) && !item.starts_with(['"', '\'']))
            .count();
        let has_rows = !self.flat.is_empty() && (inside.is_some() || numbers > 0);
        (!open.is("(") || line.contains(','))
            && (has_rows || numbers > 0 && (inside.is_some() || numbers == items().count()))
    }

    /// Keeps a fault for the end. Beside a nested grid, numbers in parentheses are a place in it.
    fn set_aside(&mut self, open: Open, fault: Fault<'a>) {
        if open.is("(") { &mut self.stray } else { &mut self.loose }.get_or_insert(fault);
    }
}
