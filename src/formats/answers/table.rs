//! A table with a column for each colour, and a set of squares, which is a table of rows and columns.

use super::blocks::{Block, Blocks, Kind, Look};
use super::numbers::{Number, base, count_up, fall_short, parts, values};
use super::reading::{Cells, Meaning, Placement, Reading};
use super::words::is_named;
use super::{FEWEST, Form, Hints};
use crate::formats::vocabulary::Word;
use crate::text::{Result, message};

/// What the last two numbers of a line may be.
const COLOURS: ([Word; 2], Meaning) = ([Word::Black, Word::White], Meaning::Plain);
const SQUARE: ([Word; 2], Meaning) = ([Word::Row, Word::Column], Meaning::Squares);

pub fn read<'a>(text: &str, all: &'a Blocks, hints: Hints, readings: &mut Vec<Reading<'a>>) {
    let fewest = if hints.form == Some(Form::Table) { 1 } else { FEWEST };
    let tables = all.blocks.iter().filter_map(|block| {
        let Kind::Rows { width, look } = &block.kind else { return None };
        let is_tall = *width > 1 && block.numbers.len() >= fewest * width;
        (is_tall || matches!(look, Look::Headed(_))).then_some((block, *width, look))
    });
    let is_only = tables.clone().count() == 1;
    for (block, width, look) in tables {
        let numbers = all.of(block);
        let mut offer = |names: &[Word], meaning| {
            let found = placements(block, numbers, names, hints);
            readings.push(Reading { meaning, ..Reading::new(Form::Table, numbers, found) });
        };
        let words = match look {
            Look::Headed(names) => {
                offer(names, Meaning::Plain);
                continue;
            }
            Look::Marked(words) => &words[..],
            Look::Bare { .. } | Look::Set => &[],
        };
        let is_sorted = width == 2 && count_up(values(numbers).step_by(2).take(FEWEST));
        let is_named = is_named(text, numbers[0].at);
        let is_bare = matches!(look, Look::Bare { .. });
        let is_set = *look == Look::Set;
        let ways: &[_] = if COLOURS.0.iter().all(|colour| words.contains(colour)) {
            &[COLOURS]
        } else if hints.one_colour || is_named || !words.is_empty() {
            &[SQUARE]
        } else if !is_sorted && (is_bare || (is_only && !is_set)) {
            &[COLOURS]
        } else if !is_only || fall_short(numbers.len() / width, numbers) || (is_sorted && is_set) {
            &[SQUARE]
        } else if hints.form.is_some() {
            &[COLOURS]
        } else {
            &[COLOURS, SQUARE]
        };
        for &([one, other], meaning) in ways {
            let is_reversed =
                words.iter().skip_while(|&&word| word != other).any(|&word| word == one);
            // A third number counts the lines, and beside two colours those are the rows.
            let count = if one == Word::Row { Word::Unknown } else { Word::Row };
            let names = if is_reversed { [count, other, one] } else { [count, one, other] };
            offer(&names[3 - width..], meaning);
        }
    }
}

/// The colours on each board of a table, whose lines have a number for each of the `names`.
fn placements<'a>(
    block: &Block,
    numbers: &'a [Number],
    names: &[Word],
    hints: Hints,
) -> Result<Vec<Placement<'a>>> {
    let width = names.len();
    let row = names.iter().position(|&name| name == Word::Row);
    let columns =
        || names.iter().enumerate().filter(|(_, name)| !matches!(name, Word::Row | Word::Unknown));
    let is_squares = columns().count() == 1;
    let mut found = Vec::new();
    for board in boards(block, numbers, width, row)? {
        let lines = board.chunks(width);
        // Squares name their rows, so a set that reaches the edge of the board may lack some.
        let reach = values(board).max().map(|most| most.saturating_add(1 - base(values(board))));
        let asked = hints.n.filter(|&n| is_squares && row.is_some() && reach == Some(n as i32));
        let count = board.len() / width;
        let n = asked.map(|n| n as usize).filter(|&n| n < 2 * count).unwrap_or(count);
        let row = row.map(|row| (row, base(lines.clone().map(|line| line[row].value))));
        // Beside two colours, the rows' numbers are no part of the answer, and must be right.
        if !is_squares && let Some((row, first)) = row {
            let mut seen = vec![false; n + 1];
            lines.for_each(|line| seen[n.min(line[row].value.wrapping_sub(first) as usize)] = true);
            if let Some(missing) = seen[..n].iter().position(|seen| !seen) {
                return Err(message!("error.table-rows", row = missing + first as usize));
            }
        }
        for (column, name) in columns() {
            let shown_from = row.filter(|_| is_squares).map_or(column, |(row, _)| row);
            let cells = Cells { width, column, row, shown_from };
            found.push(Placement::new(n, board.into(), cells).coloured(name.colour()));
        }
    }
    Ok(found)
}

/// A table is one board, unless its numbers are too small for that. Then a board ends at an empty
/// line, or where the rows' numbers start again.
fn boards<'a>(
    block: &Block,
    numbers: &'a [Number],
    width: usize,
    row: Option<usize>,
) -> Result<Vec<&'a [Number]>> {
    let is_one = |board: &[Number]| {
        !fall_short(board.len() / width, board)
            || row.is_some_and(|row| count_up(values(board).skip(row).step_by(width)))
    };
    if is_one(numbers) {
        return Ok(vec![numbers]);
    }
    let starts_again =
        |&index: &usize| row.is_some_and(|row| numbers[index + row].value == numbers[row].value);
    let restarts: Vec<_> = (width..numbers.len()).step_by(width).filter(starts_again).collect();
    let is_sorted =
        row.is_some_and(|row| count_up(values(numbers).skip(row).step_by(width).take(FEWEST)));
    let boards = parts(numbers, if is_sorted { &restarts } else { &block.gaps });
    let boards: Vec<_> = boards.take(super::MOST_PLACEMENTS + 1).collect();
    let fit = boards.iter().all(|board| board.len() >= FEWEST * width && is_one(board));
    if fit { Ok(boards) } else { Err(message!("error.maybe-boards")) }
}
