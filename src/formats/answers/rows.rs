//! Finds the rows of drawn boards, and splits each into its symbols.

use super::FEWEST;
use super::symbols::{Row, is_known};
use super::tokens::UNSEEN;

/// The most bytes in a row.
const LONGEST: usize = 100_000;
const BARS: [char; 10] = ['|', '│', '┃', '║', '⎡', '⎢', '⎣', '⎤', '⎥', '⎦'];
const PADDING: [char; 9] = [' ', '\t', '\n', '\r', '\'', '"', '[', ']', UNSEEN];

/// The parts of a text that may be rows: what follows a line's label, or each bracket or string of several.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let mut inside = false;
    let parts = std::iter::from_fn(move || {
        // A row in brackets may be wrapped. In `[Q][ ]` the brackets are squares.
        let is_square = |at: usize| {
            text[at..].chars().take(3).last() == Some(']') && text[at..].starts_with('[')
        };
        let ends = |&(at, byte): &(usize, u8)| match byte {
            b'\n' | b'\r' => !inside,
            b'[' | b'{' => !is_square(at),
            b']' | b'}' => inside,
            _ => false,
        };
        let end = text.bytes().enumerate().find(ends).map_or(text.len(), |(at, _)| at);
        let part = text.get(..end).filter(|_| !text.is_empty())?;
        inside = text[end..].starts_with('[')
            || (text[end..].starts_with('{') && !text[end + 1..].starts_with(['\n', '\r', '"']));
        text = text.get(end + 1..).unwrap_or_default();
        Some(part)
    });
    parts.flat_map(|part| {
        let first = part.split(',').next().unwrap_or_default().trim();
        let is_string = first.starts_with(['"', '\''])
            && first.chars().count() >= FEWEST + 2
            && !first.contains(['\n', ' ']);
        part.split(move |mark| is_string && mark == ',')
    })
}

/// Whether it has only spaces, or the strokes of a frame.
pub fn is_rule(piece: &str) -> bool {
    let is_blank = |mark| PADDING.contains(&mark) || ",;()}".contains(mark);
    let is_stroke =
        |mark| "+-=:_".contains(mark) || BARS.contains(&mark) || ('─'..='╿').contains(&mark);
    let is_frame = || {
        piece.contains(['+', '─', '━', '═', '=', '⎢'])
            || (piece.contains("--") && piece.contains('|'))
    };
    piece.chars().all(|mark| is_blank(mark) || is_stroke(mark))
        && (piece.chars().all(is_blank) || is_frame())
}

/// The symbols of a row, with its number if it has one. Each is a slice of the text.
/// `None` if most of them differ and are not known, as in a word or a list.
pub fn symbols(piece: &str) -> Option<Row<'_>> {
    if piece.len() > LONGEST || has_many_digits(piece) {
        return None;
    }
    let after_label = piece.rsplit([':', '=']).next()?.trim_matches([' ', UNSEEN]);
    let mut row = cells(after_label);
    // With no separators, each character is a symbol.
    let is_packed = row.len() <= 2 && row.last()?.chars().nth(2).is_some();
    if is_packed {
        row = unpacked(row)?;
    }
    row.iter_mut().for_each(|cell| *cell = without_point(cell));
    if row.len() <= 2 {
        return None;
    }
    // The rows' numbers may stand at the ends.
    let inner = if is_packed { &row[..] } else { &row[1..row.len() - 1] };
    let is_drawn = inner.len() > 1 && inner.iter().all(|cell| is_known(cell));
    let repeats = most_repeats(&row);
    let is_repetitive = repeats > 1 && 2 * repeats >= inner.len();
    let is_symbol = |cell: &&str| cell.chars().nth(5).is_none() || cell.parse::<f64>().is_ok();
    ((is_drawn || is_repetitive) && inner.iter().all(is_symbol)).then_some(row)
}

/// Most lines are no row, and the different digits at the start of one show that quickly.
fn has_many_digits(piece: &str) -> bool {
    let digits = piece.bytes().take(200).filter(u8::is_ascii_digit);
    let kinds = digits.fold(0u64, |seen, digit| seen | 1 << digit).count_ones();
    let most = if piece.len() < 9 { 3 } else { 6 };
    kinds > most
}

/// Splits a row at its bars, its brackets, its separators or else its spaces.
fn cells(piece: &str) -> Row<'_> {
    // What follows a frame's last bar is a remark.
    let is_framed = piece.matches(BARS).count() > FEWEST && !piece.ends_with(BARS);
    let remark = piece.rfind(BARS).filter(|&at| is_framed && piece.len() > at + 8);
    let framed =
        piece[..remark.unwrap_or(piece.len())].trim_matches(['\t', ' ']).trim_matches(BARS);
    let is_often = |marks: &[char]| framed.matches(marks).nth(1).is_some();
    let has_bars = is_often(&BARS) && framed.split(BARS).all(|cell| cell.trim().len() < 8);
    let is_separator = |&mark: &char| piece.matches(mark).nth(1).is_some();
    let mut cells: Row = if has_bars {
        framed.split(BARS).collect()
    } else if is_often(&[']']) {
        framed.split_terminator(']').collect()
    } else if let Some(mark) = [',', ';', '\t'].into_iter().find(is_separator) {
        piece.split(mark).collect()
    } else {
        let parts = framed.split_whitespace().flat_map(|part| part.split(BARS));
        parts.filter(|part| !part.trim_matches(PADDING).is_empty()).collect()
    };
    cells.iter_mut().for_each(|cell| *cell = cell.trim_matches(PADDING));
    cells
}

/// Splits the last cell into its characters. `None` for words, such as `Done....` and `user 0m0.001s`.
fn unpacked(mut row: Row<'_>) -> Option<Row<'_>> {
    let squares = row.pop()?;
    let letters = squares.matches(|mark: char| mark.is_ascii_alphabetic());
    let unknown = letters.filter(|letter| !is_known(letter));
    let kinds = unknown.fold(0u128, |seen, letter| seen | 1 << letter.as_bytes()[0]).count_ones();
    if kinds > 2 || (kinds > 0 && row.first().is_some_and(|lead| lead.len() > 2)) {
        return None;
    }
    row.retain(|number| number.parse::<u32>().is_ok());
    row.extend(squares.matches(|mark: char| mark != UNSEEN && mark != '\u{fe0f}'));
    Some(row)
}

/// How often the commonest of a row's first few symbols comes in it.
fn most_repeats(row: &Row) -> usize {
    let mut kinds = Vec::new();
    for symbol in row.iter().take(40) {
        if kinds.len() < 6 && !kinds.contains(&symbol) {
            kinds.push(symbol);
        }
    }
    let repeats = |symbol: &&str| row.iter().filter(|cell| *cell == symbol).count();
    kinds.into_iter().map(repeats).max().unwrap_or(0)
}

/// `1.0` and `1e+00` are the symbol `1`.
fn without_point(cell: &str) -> &str {
    let Some((whole, _)) = cell.split_once(['.', 'e', 'E']) else { return cell };
    let is_same = whole.parse::<f64>().is_ok_and(|value| cell.parse() == Ok(value));
    if is_same { whole } else { cell }
}
