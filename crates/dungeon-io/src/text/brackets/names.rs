//! The little that the reader knows of programming languages.

/// Whether this word can begin a list, as `vec!`, `new int[]`, `List.of` and `np.array` do.
pub(super) fn makes_list(word: &str) -> bool {
    const WHOLE: [&str; 6] = ["&", "@", "&mut", "c", "new", "rbind"];
    const PARTS: [&str; 8] = ["array", "list", "vec", "seq", "tuple", "int", "long", "short"];
    let has = |part: &str| {
        word.as_bytes().windows(part.len()).any(|text| text.eq_ignore_ascii_case(part.as_bytes()))
    };
    WHOLE.contains(&word) || word.starts_with(char::is_alphabetic) && PARTS.into_iter().any(has)
}

/// Whether this word names a number type, as in NumPy's `np.int64(5)`.
pub(super) fn makes_number(word: &str) -> bool {
    let name = word.rsplit('.').next().unwrap_or(word).trim_end_matches(char::is_numeric);
    word.starts_with(char::is_alphabetic)
        && ["int", "uint", "float"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether this word, before or after a grid, makes another grid of it.
pub(super) fn changes(word: &str) -> bool {
    const NAMES: [&str; 12] = [
        "T",
        "t",
        "abs",
        "negative",
        "transpose",
        "reshape",
        "repeat",
        "tile",
        "rot90",
        "zip",
        "reverse",
        "reversed",
    ];
    let name = word.rsplit('.').next().unwrap_or(word);
    let negates = word.strip_prefix('-').is_some_and(|rest| rest.is_empty() || makes_list(rest));
    negates || NAMES.contains(&name) || name.starts_with("flip")
}

/// Whether this method, as in `[1, 2].to_vec()`, leaves a row's cells as they are.
pub(super) fn keeps_row(word: &str) -> bool {
    matches!(word, ".to_vec" | ".into" | ".tolist")
}

/// A number without its type, as in `5i32`, `5_i64`, `5L` or `5n`.
pub(super) fn without_type(word: &str) -> &str {
    const TYPES: [&str; 10] = ["i8", "i16", "i32", "i64", "isize", "f32", "f64", "LL", "L", "n"];
    let bare = TYPES.iter().find_map(|name| word.strip_suffix(name));
    let bare = bare.map(|bare| bare.strip_suffix('_').unwrap_or(bare));
    bare.filter(|bare| bare.ends_with(char::is_numeric)).unwrap_or(word)
}
