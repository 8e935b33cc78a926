//! A drawn board: a square grid of a few symbols, of which the rare ones are queens.

use std::ops::Range;

use super::numbers::Number;
use super::reading::{Cells, Meaning, Placement, Reading};
use super::rows::{is_rule, pieces, symbols};
use super::symbols::{Queens, Row, is_known, queen};
use super::words::Label;
use super::{FEWEST, Form, MOST_PLACEMENTS};
use crate::problem::Colour::{Black, White};
use crate::text::{Result, message};

const MOST_SYMBOLS: usize = 4_500_000;

/// A row of a drawing, with its bytes.
struct Scanned<'a> {
    place: Range<u32>,
    row: Row<'a>,
    /// Whether it stands under a row of its own length.
    goes_on: bool,
}

/// The drawn rows in a part of a tidy text, without the rules between them.
fn scan<'a>(text: &'a str, part: &'a str) -> impl Iterator<Item = Scanned<'a>> {
    let mut width = None;
    let mut has_queens = false;
    pieces(part).filter(|piece| !is_rule(piece)).filter_map(move |piece| {
        let Some(row) = symbols(piece) else {
            width = None;
            return None;
        };
        let goes_on = width == Some(row.len());
        // A line of one symbol and of another length is a rule, unless the line above it may be one.
        if !goes_on
            && is_uniform(&row)
            && width.is_some_and(|width| has_queens || row.len() > width)
        {
            return None;
        }
        width = Some(row.len());
        has_queens = (goes_on && has_queens) || !is_uniform(&row);
        Some(Scanned { place: bytes(text, piece), row, goes_on })
    })
}

/// The boards that are drawn in a part of a tidy text: a reading for each stack of rows of one length.
pub fn read<'a>(text: &'a str, part: &'a str) -> impl Iterator<Item = Reading<'static>> {
    let mut rows = scan(text, part).peekable();
    std::iter::from_fn(move || {
        loop {
            let Scanned { mut place, row, .. } = rows.next()?;
            let mut stack = vec![row];
            while let Some(next) = rows.next_if(|next| next.goes_on) {
                if stack.len() * next.row.len() <= MOST_SYMBOLS {
                    // With its line's end, it is longer than the lists that its rows may be.
                    place.end = next.place.end + 1;
                    stack.push(next.row);
                }
            }
            if let Some(found) = boards(text, stack).transpose() {
                let meaning = Meaning::Plain;
                return Some(Reading { form: Form::Picture, place, found, meaning });
            }
        }
    })
}

/// Each board of a text that draws very many, with its bytes. It ends as soon as it has its rows.
pub fn one_by_one(text: &str) -> impl Iterator<Item = (Range<u32>, Placement<'static>)> {
    let mut stack = Vec::<Row>::new();
    let mut start = 0;
    scan(text, text).filter_map(move |Scanned { place, row, goes_on }| {
        // A line of one symbol at the top is a rule, if the board does not use that symbol.
        let is_under_rule =
            matches!(&stack[..], [top] if is_uniform(top) && !row.contains(&top[0]) && !is_full(&row));
        if !goes_on || is_under_rule {
            stack.clear();
        }
        if stack.is_empty() {
            start = place.start;
        }
        let width = row.len();
        stack.push(row);
        // A row may have its number at each end.
        if stack.len() + 2 < width || stack.len() * width > MOST_SYMBOLS {
            return None;
        }
        let found = boards(text, stack.clone());
        let board = found.ok().flatten().and_then(|found| found.into_iter().next());
        let board = board.filter(|board| board.n >= FEWEST && board.queens().count() == board.n);
        if board.is_some() || stack.len() == width {
            stack.clear();
        }
        Some((start..place.end, board?))
    })
}

/// Where a slice of the text lies in it.
fn bytes(text: &str, part: &str) -> Range<u32> {
    let start = (part.as_ptr() as usize - text.as_ptr() as usize) as u32;
    start..start + part.len() as u32
}

/// Whether a row is one symbol all along, which is no queen.
fn is_uniform(row: &Row) -> bool {
    row.iter().all(|symbol| *symbol == row[0]) && !is_full(row)
}

fn is_full(row: &Row) -> bool {
    row.iter().all(|symbol| *symbol == "1" || queen(symbol).is_some())
}

/// The boards in a stack of rows of one length. `None` if it is no drawing of a board.
fn boards(text: &str, mut rows: Vec<Row>) -> Result<Option<Vec<Placement<'static>>>> {
    // A single row is taken seriously only if it is plainly drawn.
    let is_plain =
        |row: &Row| row.len() >= FEWEST && row.iter().all(|one| !one.is_empty() && is_known(one));
    if rows.len() < 2 && !is_plain(&rows[0]) {
        return Ok(None);
    }
    drop_margin(&mut rows, |_| 0);
    drop_margin(&mut rows, |row| row.len() - 1);
    let n = rows[0].len();
    // An empty board has no answer, and its rows are no lists.
    if n >= FEWEST && rows.len() == n && rows.iter().all(|row| is_uniform(row) && row == &rows[0]) {
        return Ok(Some(Vec::new()));
    }
    // A line of one symbol is a rule, if the boards have their rows without it.
    if rows.iter().filter(|row| !is_uniform(row)).count() % n == 0 {
        rows.retain(|row| !is_uniform(row));
    }
    let has_letters = rows.iter().flatten().any(|symbol| queen(symbol).is_some());
    if rows.iter().all(is_uniform) || (!has_letters && n.min(rows.len()) < FEWEST) {
        return Ok(None);
    }
    let boards = rows.chunks(n).take(MOST_PLACEMENTS + 1).map(|board| placements(text, board));
    let cause = match rows.len().is_multiple_of(n).then(|| boards.collect::<Option<Vec<_>>>()) {
        Some(Some(boards)) => return Ok(Some(boards.into_iter().flatten().collect())),
        Some(None) => message!("error.symbols"),
        None if rows.len() * n > MOST_SYMBOLS => {
            message!("error.picture-large", max = MOST_SYMBOLS)
        }
        None => message!("error.picture-rows", count = rows.len(), n = n),
    };
    // Rows of other symbols may be anything, such as a bar that shows progress.
    let is_numbers = rows.iter().flatten().all(|symbol| symbol.parse::<f64>().is_ok());
    if has_letters || is_numbers { Err(cause) } else { Ok(None) }
}

/// At a side may stand the rows' numbers or letters, or the blanks of an indent. `side` gives its index.
fn drop_margin(rows: &mut [Row], side: fn(&Row) -> usize) {
    let rank = |row: &Row| row[side(row)].chars().last().map_or(0, |mark| mark as i32);
    let step = |pair: &[Row]| (rank(&pair[1]) - rank(&pair[0])).rem_euclid(10);
    let steps: Vec<_> = rows.windows(2).take(3).map(step).collect();
    let width = rows[0].len();
    let is_blank = rows.iter().all(|row| rank(row) == 0) && !rows.len().is_multiple_of(width);
    let is_square = rows.iter().filter(|row| !is_uniform(row)).count() == width;
    // In the last digit, a count down takes steps of 9.
    let counts_rows = (steps == [1; 3] || steps == [9; 3]) && !is_square;
    if counts_rows || is_blank {
        for row in rows {
            row.remove(side(row));
        }
    }
}

/// The queens of one board. `None` if its symbols do not say which they are, or of what colour.
fn placements(text: &str, board: &[Row]) -> Option<Vec<Placement<'static>>> {
    let n = board.len();
    let Queens { kinds, shared, total } = Queens::of(board);
    let at = bytes(text, board[0][0]).start;
    let placement = |kinds: &[&str], colour| {
        let is_own = |symbol: &str| kinds.contains(&symbol) || shared == Some(symbol);
        let mut numbers = Vec::new();
        for (row, symbols) in (1..).zip(board) {
            for (column, symbol) in (1..).zip(symbols).filter(|(_, symbol)| is_own(symbol)) {
                let last = symbol.char_indices().last().map_or(0, |(at, _)| at as u32);
                let at = bytes(text, symbol).start;
                numbers.push(Number { value: row, at });
                numbers.push(Number { value: column, at: at + last });
            }
        }
        let cells = Cells { width: 2, column: 1, row: Some((0, 1)), shown_from: 0 };
        let mut placement = Placement::new(n, numbers.into(), cells).coloured(colour);
        placement.at = at;
        placement
    };
    let of = |colour| {
        let has_colour = |kind: &&str| queen(kind).is_some_and(|own| own.contains(&colour));
        kinds.iter().copied().filter(has_colour).collect::<Vec<_>>()
    };
    let black = of(Black);
    let white = of(White);
    let all_named = kinds.iter().all(|kind| black.contains(kind) || white.contains(kind));
    Some(match kinds[..] {
        [] => Vec::new(),
        // One colour's symbol may be used for any queen.
        _ if all_named && (black.is_empty() || white.is_empty()) => {
            let colour = if black.is_empty() { White } else { Black };
            let mut placement = placement(&kinds, None);
            placement.label = Some(Label { colour, sure: false });
            vec![placement]
        }
        _ if all_named => vec![placement(&black, Some(Black)), placement(&white, Some(White))],
        [one, other] => {
            let (one, other) =
                if white == [one] || black == [other] { (other, one) } else { (one, other) };
            vec![placement(&[one], Some(Black)), placement(&[other], Some(White))]
        }
        // The queens may be numbered.
        _ if total < 2 * n - 1 && [1, total].contains(&kinds.len()) => {
            vec![placement(&kinds, None)]
        }
        _ => return None,
    })
}
