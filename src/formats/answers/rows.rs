//! Finds the rows of drawn boards, and splits each into its symbols.

use super::FEWEST;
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
/// `None` if most of them differ and are not `known`, as in a word or a list.
pub fn symbols(piece: &str, is_known: impl Fn(&str) -> bool) -> Option<Vec<&str>> {
    if piece.len() > LONGEST {
        return None;
    }
    // Most lines are no row, and the start of one shows that.
    let seen = piece
        .bytes()
        .take(200)
        .filter(u8::is_ascii_digit)
        .fold(0u64, |seen, byte| seen | 1 << byte);
    if seen.count_ones() > if piece.len() < 9 { 3 } else { 6 } {
        return None;
    }
    let piece = piece.rsplit([':', '=']).next()?.trim_matches([' ', UNSEEN]);
    // What follows a frame's last bar is a remark.
    let is_framed = piece.matches(BARS).count() > FEWEST && !piece.ends_with(BARS);
    let remark = piece.rfind(BARS).filter(|&at| is_framed && piece.len() > at + 8);
    let framed =
        piece[..remark.unwrap_or(piece.len())].trim_matches(['\t', ' ']).trim_matches(BARS);
    let is_often = |marks: &[char]| framed.matches(marks).nth(1).is_some();
    let mut row: Vec<_> = if is_often(&BARS) && framed.split(BARS).all(|cell| cell.trim().len() < 8)
    {
        framed.split(BARS).collect()
    } else if is_often(&[']']) {
        framed.split_terminator(']').collect()
    } else if let Some(mark) =
        [',', ';', '\t'].into_iter().find(|&mark| piece.matches(mark).nth(1).is_some())
    {
        piece.split(mark).collect()
    } else {
        let parts = framed.split_whitespace().flat_map(|part| part.split(BARS));
        parts.filter(|part| !part.trim_matches(PADDING).is_empty()).collect()
    };
    row.iter_mut().for_each(|cell| *cell = cell.trim_matches(PADDING));
    // With no separators, each character is a symbol.
    let packed = row.len() <= 2 && row.last()?.chars().nth(2).is_some();
    if packed {
        let squares = row.pop()?;
        // `Done....` and `user 0m0.001s` are words.
        let is_letter = |symbol: &&str| {
            symbol.starts_with(char::is_alphabetic) && symbol.is_ascii() && !is_known(symbol)
        };
        let letters = squares.matches(|_| true).filter(is_letter);
        let kinds =
            letters.fold(0u128, |kinds, letter| kinds | 1 << letter.as_bytes()[0]).count_ones();
        if kinds > 2 || (kinds > 0 && row.first().is_some_and(|lead| lead.len() > 2)) {
            return None;
        }
        row.retain(|number| number.parse::<u32>().is_ok());
        row.extend(squares.matches(|mark: char| mark != UNSEEN && mark != '\u{fe0f}'));
    }
    row.iter_mut().for_each(|cell| *cell = without_point(cell));
    // The rows' numbers may stand at the ends.
    let (inner, ends) = if packed { (&row[..], 0) } else { (row.get(1..row.len() - 1)?, 2) };
    let repeats = |symbol: &&str| row.iter().filter(|cell| *cell == symbol).count();
    let mut kinds = Vec::new();
    for symbol in row.iter().take(40) {
        if kinds.len() < 6 && !kinds.contains(&symbol) {
            kinds.push(symbol);
        }
    }
    let most = kinds.into_iter().map(repeats).max()?;
    let is_drawn = inner.len() > 1 && inner.iter().all(|cell| is_known(cell));
    let is_symbol = |cell: &&str| cell.chars().nth(5).is_none() || cell.parse::<f64>().is_ok();
    let is_row = row.len() > 2 && (is_drawn || (most > 1 && 2 * most + ends >= row.len()));
    (is_row && inner.iter().all(is_symbol)).then_some(row)
}

/// `1.0` and `1e+00` are the symbol `1`.
fn without_point(cell: &str) -> &str {
    let Some((whole, _)) = cell.split_once(['.', 'e', 'E']) else { return cell };
    let is_same = whole.parse::<f64>().is_ok_and(|value| cell.parse() == Ok(value));
    if is_same { whole } else { cell }
}
