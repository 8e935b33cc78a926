//! Splits a text into numbers, words and the few marks that mean something.

use std::borrow::Cow;
use std::ops::Range;

use crate::text::number::narrow;

/// What `null`, `None` and `NaN` are read as.
pub const NO_QUEEN: i32 = i32::MIN;
/// Stands for a character that a terminal does not show.
pub const UNSEEN: char = '\0';

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Whole(i32),
    Fraction,
    /// Anything else of letters and digits: `black`, `12ms`, `2026-01-31`.
    Word(&'a str),
    /// `?`, or two separators with nothing between them.
    Hole,
    /// `...` or `…`.
    Dots,
    Open(char),
    Close,
    /// `:` or `=`.
    Colon,
    LineEnd,
}

impl<'a> Token<'a> {
    pub fn word(self) -> Option<&'a str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

/// Makes full-width characters narrow and hides colour codes. Every character keeps its place.
pub fn tidy(text: Cow<str>) -> Cow<str> {
    if text.is_ascii() && !text.contains('\x1b') {
        return text;
    }
    let mut in_code = false;
    let tidy = |mark: char| {
        let hidden = in_code || mark == '\x1b' || mark == '\u{feff}';
        in_code = mark == '\x1b' || (in_code && matches!(mark, '[' | ';' | '?' | '0'..='9'));
        if hidden && mark.len_utf16() == 1 && mark != '\n' { UNSEEN } else { narrow(mark) }
    };
    text.chars().map(tidy).collect()
}

/// The tokens from the byte `at` on, each with its place. Other punctuation only parts them.
pub fn tokens(text: &str, mut at: usize) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let rest = &text[at..];
            let first = rest.chars().next()?;
            let follows_number = || text[..start].ends_with(|mark: char| mark.is_ascii_digit());
            let (token, length) = match (first, &rest.as_bytes()[1..]) {
                ('0'..='9', _) => number(rest, text[..start].ends_with('-')),
                ('-', [b'0'..=b'9', ..]) if !follows_number() => number(rest, false),
                ('\r', [b'\n', ..]) => (Token::LineEnd, 2),
                ('\r' | '\n', _) => (Token::LineEnd, 1),
                (',', [b',', ..]) | (';', [b';', ..]) | ('?', _) => (Token::Hole, 1),
                ('.', [b'.', ..]) => (Token::Dots, rest.len() - rest.trim_start_matches('.').len()),
                ('…' | '⋮', _) => (Token::Dots, first.len_utf8()),
                ('[' | '(' | '{', _) => (Token::Open(first), 1),
                (']' | ')' | '}', _) => (Token::Close, 1),
                (':' | '=', _) => (Token::Colon, 1),
                _ if first.is_alphabetic() => word(rest, first),
                _ => {
                    at += first.len_utf8();
                    continue;
                }
            };
            at += length;
            return Some((token, start..at));
        }
    })
}

fn word(text: &str, first: char) -> (Token<'_>, usize) {
    // NumPy prints each number of a list as `np.int64(3)`.
    if let Some([b'n' | b'N', b'p' | b'P', b'.', name @ ..]) = text.as_bytes().first_chunk::<12>()
        && let Some(bracket) = name.windows(2).position(|pair| matches!(pair, [b'(', b'0'..=b'9']))
    {
        let (token, length) = number(&text[bracket + 4..], false);
        let end = bracket + 4 + length;
        return (token, end + usize::from(text[end..].starts_with(')')));
    }
    let letters = text.bytes().take(10).take_while(u8::is_ascii_alphanumeric).count();
    let names = ["null", "none", "nan", "nil", "undefined"];
    if names.iter().any(|name| text[..letters].eq_ignore_ascii_case(name)) {
        return (Token::Whole(NO_QUEEN), letters);
    }
    // A capital after a small letter begins a new word, as in `blackQueens`. So does another script.
    let is_latin = |mark: char| mark <= 'ɏ';
    let mut before = first;
    let ends = |mark: char| {
        let capital = before.is_lowercase() && mark.is_uppercase();
        before = mark;
        let goes_on = mark.is_alphabetic() || (mark.is_ascii_digit() && is_latin(first));
        capital || !goes_on || is_latin(mark) != is_latin(first)
    };
    let word = &text[..text.find(ends).unwrap_or(text.len())];
    (Token::Word(word), word.len())
}

/// What begins with a digit. `dashed` says that it is inside a list such as `1-5-8-6`.
fn number(text: &str, dashed: bool) -> (Token<'_>, usize) {
    let bytes = text.as_bytes();
    let end_of = |from: usize, goes_on: &dyn Fn(usize) -> bool| {
        (from..bytes.len()).find(|&index| !goes_on(index)).unwrap_or(bytes.len())
    };
    let mut digits = usize::from(bytes[0] == b'-');
    let mut value = 0i64;
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits) {
        digits += 1;
        value = (10 * value + i64::from(digit - b'0')).min(i32::MAX.into());
    }
    let whole = || (Token::Whole(if bytes[0] == b'-' { -value } else { value } as i32), digits);
    let end = match bytes[digits..] {
        [b'.', b'.', ..] => return whole(),
        [b'.' | b'a'..=b'z' | b'A'..=b'Z', ..] => end_of(digits, &|index| match bytes[index] {
            b'+' | b'-' => bytes[index - 1].eq_ignore_ascii_case(&b'e'),
            byte => byte == b'.' || byte.is_ascii_alphanumeric(),
        }),
        // A date or a clock has three parts.
        [mark @ (b'-' | b':' | b'/'), b'0'..=b'9', ..] if !dashed => {
            let goes_on = |index: usize| bytes[index] == mark || bytes[index].is_ascii_digit();
            let end = end_of(digits, &|index| index < 40 && goes_on(index));
            if text[..end].matches(char::from(mark)).count() != 2 {
                return whole();
            }
            end
        }
        _ => return whole(),
    };
    match text[..end].parse::<f64>() {
        Ok(value) if value.fract() == 0.0 => (Token::Whole(value as i32), end),
        Ok(_) => (Token::Fraction, end),
        Err(_) => (Token::Word(&text[..end]), end),
    }
}
